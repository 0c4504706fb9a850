"""How the runner evaluates vector ops. A scalable dimension is `vscale` times as long as its type says."""

from mlir_dialects.vector.evaluation import lanes, memory, reductions
from mlir_dialects.vector.evaluation.table import EVALUATORS

__all__ = ["EVALUATORS", "lanes", "memory", "reductions"]
