"""The kernel's side of assembly formats. The language is the `CoreSyntax`'s, which compiles a format into these."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from mlir_core.asm.parser.attribute_parser import AttributeParser
    from mlir_core.asm.parser.parser import Parser
    from mlir_core.asm.printer.attribute_printer import AttributePrinter
    from mlir_core.asm.printer.printer import Printer
    from mlir_core.dialect.operation import Operation


class OpFormat(NamedTuple):
    """Reads and writes what follows an op's name."""

    parse: Callable[[Parser], Any]
    print: Callable[[Printer, Operation], object]
    is_declarative: bool
    """Whether custom directives get only types and attributes, so that no hand-written code sees a value or a block."""
    has_directives: bool
    is_ambiguous: bool
    """Whether one field decides if another is shown, or an absent one may take the text after it for its own."""


class ParameterFormat(NamedTuple):
    """Reads and writes what follows the mnemonic of a type or attribute."""

    parse: Callable[[AttributeParser], Any]
    print: Callable[[AttributePrinter, Any], object]
    opening: str | None
    """The literal that the text starts with unless it is empty, if always the same."""
