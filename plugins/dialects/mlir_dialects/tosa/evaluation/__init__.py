"""How the runner evaluates TOSA. A `!tosa.shape` is a tuple of numbers, and a quantized tensor holds its integers."""

from mlir_dialects.tosa.evaluation import conversions, elementwise, layout, programs, windows
from mlir_dialects.tosa.evaluation.table import EVALUATORS

__all__ = ["EVALUATORS", "conversions", "elementwise", "layout", "programs", "windows"]
