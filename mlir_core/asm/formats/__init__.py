"""MLIR's assembly-format language. A class's `syntax` is compiled on first use into a parser and a printer."""

from mlir_core.asm.formats.ops import OpFormat, op_format
from mlir_core.asm.formats.parameters import ParameterFormat, parameter_format

__all__ = ["OpFormat", "ParameterFormat", "op_format", "parameter_format"]
