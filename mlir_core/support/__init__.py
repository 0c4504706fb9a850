"""What every layer needs: diagnostics, limits, source text, files, the uniquer and resources."""

from mlir_core.support.diagnostics import counted, suggestion
from mlir_core.support.files import decode_text, read_input, write_output
from mlir_core.support.limits import MAX_NESTING, spell_decimal
from mlir_core.support.source import LazyLocations
from mlir_core.support.uniquer import Recursive, Uniqued

__all__ = [
    "MAX_NESTING",
    "LazyLocations",
    "Recursive",
    "Uniqued",
    "counted",
    "decode_text",
    "read_input",
    "spell_decimal",
    "suggestion",
    "write_output",
]
