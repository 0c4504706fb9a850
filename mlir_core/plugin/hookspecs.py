"""The kernel's hooks. Each runs once, and registers references that load on first use.

A reference is the object itself, or `"package.module:name"`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

import pluggy

PROJECT = "mlir_core"
hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)

Spec = TypeVar("Spec", bound=Callable[..., None])


class Register(Protocol):
    """Registers a reference under a name. What the keywords mean depends on the hook."""

    def __call__(self, name: str, reference: Any, /, **details: Any) -> None: ...


class HookRules(NamedTuple):
    """How the registry treats a hook's entries. The fields are the keywords of `register_hookspecs`."""

    keywords: Sequence[str] | None = None
    """The keywords that the hook's `register` takes; by default, any."""
    shared: bool = False
    """Whether several entries may have one name."""
    per_dialect: bool = False
    """Whether each name is that of a dialect or of something in one, so that bundled entries go with their dialect."""


KERNEL_HOOKS: dict[str, HookRules] = {}
"""By their names without `register_`."""


def _hook(*keywords: str, **rules: bool) -> Callable[[Spec], Spec]:
    def declare(spec: Spec) -> Spec:
        KERNEL_HOOKS[spec.__name__.removeprefix("register_")] = HookRules(keywords, **rules)
        return hookspec(spec)

    return declare


class KernelHooks:
    """What any plugin may implement. The docs on plugins have an example of each."""

    @_hook()
    def register_hookspecs(self, register: Callable[..., None]) -> None:
        """`register(specs, **rules)`: a class or module with `@hookspec` functions, which become hooks like these."""

    @_hook()
    def register_dialects(self, register: Register) -> None:
        """`register(prefix, dialect)`: a `Dialect`, loaded when its prefix is first met."""

    @_hook()
    def register_core_syntax(self, register: Callable[[Any], None]) -> None:
        """`register(syntax)`: the `CoreSyntax`. Exactly one plugin supplies it."""

    @_hook(shared=True, per_dialect=True)
    def register_interfaces(self, register: Register) -> None:
        """`register(target, model)`: a `Model` for the op `"toy.add"`, type `"!toy.list"` or class `"module:Class"`."""

    @_hook("help", "print_options")
    def register_printers(self, register: Register) -> None:
        """`register(name, printer)`: a function `(op, state) -> str` that shows IR in another notation."""

    @_hook("magic", "help", "opt_flag", "translate_flag", "suffix", "print_options", "lossless")
    def register_serializers(self, register: Register) -> None:
        """`register(name, serializer, magic=[...])`: a `Serializer`, and the bytes that its files start with."""

    @_hook()
    def register_resource_sections(self, register: Register) -> None:
        """`register(name, section)`: the `ResourceSection` that reads and writes `external_resources: {NAME: ...}`."""

    @_hook("help")
    def register_commands(self, register: Register) -> None:
        """`register(name, command)`: a function `(arguments, context) -> int` run by `mlir-core NAME`."""

    @_hook("default")
    def register_flags(self, register: Register) -> None:
        """`register(name, help, default=False)`: a flag `--NAME`, whose value reaches `context.options[NAME]`."""

    @_hook("flag")
    def register_parser_listeners(self, register: Register) -> None:
        """`register(name, factory, flag=None)`: `factory(document)` gives a `ParserListener`, while `flag` is set."""

    @_hook("flag")
    def register_name_providers(self, register: Register) -> None:
        """`register(name, factory, flag=None)`: `factory(document)` gives a `NameProvider` or `None`."""

    @_hook("help", "anchor")
    def register_passes(self, register: Register) -> None:
        """`register(name, function, anchor=None)`: a pass, `function(op, *, option: int = 0)`."""

    @_hook("help")
    def register_pipelines(self, register: Register) -> None:
        """`register(name, function)`: `function(*, option: int = 0)` gives the text of a pipeline."""

    @_hook("flag")
    def register_pass_listeners(self, register: Register) -> None:
        """`register(name, factory, flag=None)`: `factory(context)` gives a `PassListener` for an input of `opt`."""
