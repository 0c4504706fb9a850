"""Pieces of syntax that the ops at the top of a module share."""

from __future__ import annotations

from typing import TypeVar

from mlir_builtin import SymbolRefAttr
from mlir_core import BitEnum, KeywordEnum, Parser

E = TypeVar("E", bound=KeywordEnum | BitEnum)


def parse_quoted_case(parser: Parser, enumeration: type[E]) -> E:
    """A case of an enumeration, which must stand in quotes."""
    if not parser.peek('"'):
        raise parser.error(f"expected a case of {enumeration.__name__}, in quotes")
    return parser.parse_enum(enumeration)


def parse_reference(parser: Parser) -> SymbolRefAttr:
    """`@name`."""
    return SymbolRefAttr(parser.parse_symbol_name())


def parse_further_references(parser: Parser) -> list[SymbolRefAttr]:
    """`, @a, @b`, or nothing."""
    return parser.parse_list(lambda: parse_reference(parser)) if parser.accept(",") else []
