"""The text form: the parser, the printer and assembly formats."""

from mlir_core.asm.parser.lexer import BARE_NAME, STRING, SUFFIX_NAME, integer_value
from mlir_core.asm.parser.parser import Argument, OperandName
from mlir_core.asm.printer.alias_state import AliasState, with_dialect_prefix
from mlir_core.asm.printer.attribute_printer import AliasUse, HexDigits, Piece, keyword_or_string, quote

__all__ = [
    "BARE_NAME",
    "STRING",
    "SUFFIX_NAME",
    "AliasState",
    "AliasUse",
    "Argument",
    "HexDigits",
    "OperandName",
    "Piece",
    "integer_value",
    "keyword_or_string",
    "quote",
    "with_dialect_prefix",
]
