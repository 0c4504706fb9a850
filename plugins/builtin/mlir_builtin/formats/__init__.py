"""MLIR's assembly-format language. A class's `syntax` is compiled on first use into a parser and a printer."""

from mlir_builtin.formats.ops import op_format
from mlir_builtin.formats.parameters import parameter_format

__all__ = ["op_format", "parameter_format"]
