"""The flags that any command on IR has, and the reading and printing that follow them."""

from __future__ import annotations

import os
from argparse import Namespace
from typing import TYPE_CHECKING, Any

from mlir_core.asm.printer.attribute_printer import PrintOptions
from mlir_core.cli.arguments import CommandLine, count
from mlir_core.cli.files import read_with

if TYPE_CHECKING:
    from mlir_core.context import Context
    from mlir_core.dialect.operation import Operation

_ELIDE = "--mlir-elide-elementsattrs-if-larger"
_PRINT_SWITCHES = (
    ("--mlir-print-op-generic", "generic", "print every op in the generic form"),
    ("--mlir-print-debuginfo", "debug_info", "print locations"),
    ("--mlir-print-local-scope", "local_scope", "print types, attributes and locations in place, without aliases"),
    ("--mlir-use-nameloc-as-prefix", "use_nameloc_as_prefix", "name values after their name locations"),
)


def add_input_flags(line: CommandLine, context: Context) -> None:
    """The flags that `read_op` follows, and those that plugins register."""
    line.add_switch("--allow-unregistered-dialect", "keep the ops, types and attributes of unknown dialects")
    line.add_switch("--no-implicit-module", "demand one top-level op, and do not wrap it in a module")
    line.add_plugin_flags(context)


def read_op(path: str | os.PathLike[str], flags: Namespace, context: Context) -> Operation:
    """The verified top-level op of a file in any format, or of standard input for `"-"`.

    Each call reads in a sibling of `context`, so that two inputs share no resources or identified types.
    """
    context = context.sibling()
    context.allow_unregistered |= flags.allow_unregistered_dialect
    data, name = read_with(context._contents_of, path)
    if isinstance(data, str):
        return context.parse(data, name, implicit_module=not flags.no_implicit_module)
    return context.read(data, name, implicit_module=not flags.no_implicit_module)


def add_print_flags(line: CommandLine) -> None:
    """The flags that shape printed IR, which `print_options` reads."""
    for flag, option, summary in _PRINT_SWITCHES:
        line.add_switch(flag, summary, dest=option)
    line.add_argument(
        _ELIDE,
        dest="elide_elements_larger_than",
        type=count,
        metavar="N",
        help="leave out the data of constants with more than N elements",
    )


def print_options(flags: Namespace) -> dict[str, Any]:
    """The keywords for `Operation.to_text` that the flags ask for."""
    return {option: getattr(flags, option) for option in PrintOptions._fields}


def given_print_flags(flags: Namespace) -> dict[str, str]:
    """The print flags that are set, by their fields in `PrintOptions`."""
    given = {option: flag for flag, option, _ in _PRINT_SWITCHES if getattr(flags, option)}
    if flags.elide_elements_larger_than is not None:
        given["elide_elements_larger_than"] = _ELIDE
    return given
