"""How the runner evaluates `stablehlo`, `chlo` and `sdy`. This package imports NumPy, and loads when something runs."""

from importlib import import_module

from mlir_stablehlo.evaluation.table import EVALUATORS

__all__ = ["EVALUATORS"]

for _module in (
    "contractions",
    "control_flow",
    "custom_calls",
    "devices",
    "elementwise",
    "indexing",
    "layout",
    "linear_algebra",
    "random_numbers",
    "reductions",
    "sorting",
):
    import_module(f"{__name__}.{_module}")
