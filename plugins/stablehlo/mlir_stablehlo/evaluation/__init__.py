"""How the runner evaluates `stablehlo`, `chlo` and `sdy`. This package imports NumPy, and loads when something runs."""

from mlir_stablehlo.evaluation import (  # noqa: F401 - each adds its ops to the table
    contractions,
    control_flow,
    custom_calls,
    devices,
    elementwise,
    indexing,
    layout,
    linear_algebra,
    random_numbers,
    reductions,
    sorting,
)
from mlir_stablehlo.evaluation.table import EVALUATORS

__all__ = ["EVALUATORS"]
