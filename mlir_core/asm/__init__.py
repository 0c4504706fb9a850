"""The text form: the parser, the printer and assembly formats."""

from mlir_core.asm.parser.parser import Argument, OperandName
from mlir_core.asm.parser.scanner import integer_value
from mlir_core.asm.printer.attribute_printer import Speller
from mlir_core.asm.verbatim import Verbatim

__all__ = ["Argument", "OperandName", "Speller", "Verbatim", "integer_value"]
