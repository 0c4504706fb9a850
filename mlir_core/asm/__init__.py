"""The text form: the parser, the printer and assembly formats."""

from mlir_core.asm.formats import OpFormat, ParameterFormat
from mlir_core.asm.formats.assembler import Assembler
from mlir_core.asm.parser.lexer import BARE_NAME, STRING, SUFFIX_NAME, integer_value
from mlir_core.asm.parser.parser import Argument, OperandName
from mlir_core.asm.printer.alias_state import AliasState, PrintedForm, with_dialect_prefix
from mlir_core.asm.printer.attribute_printer import AliasUse, BulkText, Piece, keyword_or_string, quote
from mlir_core.asm.printer.ssa_name_state import SSANameState, legal_name
from mlir_core.dialect.fields import Field

__all__ = [
    "BARE_NAME", "STRING", "SUFFIX_NAME", "AliasState", "AliasUse", "Argument", "Assembler", "BulkText", "Field",
    "OpFormat", "OperandName", "ParameterFormat", "Piece", "PrintedForm", "SSANameState", "integer_value",
    "keyword_or_string", "legal_name", "quote", "with_dialect_prefix",
]  # fmt: skip
