"""The hooks that a plugin may implement. Each runs once, and registers references that load on first use.

A reference is the object itself, or `"package.module:name"`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

import pluggy

hookspec = pluggy.HookspecMarker("mlir_core")
hookimpl = pluggy.HookimplMarker("mlir_core")

Spec = TypeVar("Spec")


class Register(Protocol):
    """Registers a reference under a name. What the keywords mean depends on the hook."""

    def __call__(self, name: str, reference: Any, /, **details: Any) -> None: ...


def _details(*keywords: str) -> Callable[[Spec], Spec]:
    """Declares the keywords that a hook's `register` takes."""

    def declare(spec: Spec) -> Spec:
        vars(spec)["details"] = keywords
        return spec

    return declare


@hookspec
def register_dialects(register: Register) -> None:
    """`register(prefix, dialect)`: a `Dialect`, loaded when its prefix is first met."""


@hookspec
def register_core_syntax(register: Callable[[Any], None]) -> None:
    """`register(syntax)`: the `CoreSyntax`. Exactly one plugin supplies it."""


@hookspec
def register_interfaces(register: Register) -> None:
    """`register(target, model)`: a `Model` for the op `"toy.add"`, type `"!toy.list"` or class `"module:Class"`."""


@hookspec
@_details("help", "print_options")
def register_printers(register: Register) -> None:
    """`register(name, printer, help=...)`: a function `(op, state) -> str` that shows IR in another notation.

    `print_options=[...]` lists the fields of `PrintOptions` that it follows, if it does not follow them all.
    """


@hookspec
@_details("magic", "help", "opt_flag", "suffix", "print_options")
def register_serializers(register: Register) -> None:
    """`register(name, serializer, magic=[...], help=...)`: a `Serializer`, and the bytes its files start with.

    With `opt_flag="emit-x"`, `mlir-core opt --emit-x` writes this format. `suffix=".x"` names its files in a batch.
    `print_options=[...]` lists the fields of `PrintOptions` whose wish the format meets anyway.
    """


@hookspec
def register_dialect_encodings(register: Register) -> None:
    """`register(prefix, encoding)`: a dialect's `mlir_bytecode.DialectEncoding`, loaded when bytecode needs it."""


@hookspec
def register_resource_sections(register: Register) -> None:
    """`register(name, section)`: the `ResourceSection` that reads and writes `external_resources: {NAME: ...}`."""


@hookspec
@_details("help")
def register_commands(register: Register) -> None:
    """`register(name, command, help=...)`: a function `(arguments, context) -> int` run by `mlir-core NAME`."""


@hookspec
@_details("default")
def register_flags(register: Register) -> None:
    """`register(name, help, default=False)`: a flag `--NAME`, whose value reaches `context.options[NAME]`."""


@hookspec
@_details("flag")
def register_parser_listeners(register: Register) -> None:
    """`register(name, factory, flag=None)`: `factory(document)` gives a `ParserListener`; with a flag, only if set."""


@hookspec
@_details("flag")
def register_name_providers(register: Register) -> None:
    """`register(name, factory, flag=None)`: `factory(document)` gives a `NameProvider` or `None`."""


@hookspec
@_details("help", "anchor")
def register_passes(register: Register) -> None:
    """`register(name, function, help=..., anchor=None)`: a pass, `function(op, *, option: int = 0)`."""


@hookspec
@_details("help")
def register_pipelines(register: Register) -> None:
    """`register(name, function, help=...)`: `function(*, option: int = 0)` gives the text of a pipeline."""


@hookspec
def register_canonicalizations(register: Register) -> None:
    """`register(prefix, patterns)`: a `PatternSet`, loaded when `canonicalize` meets an op of that dialect."""
