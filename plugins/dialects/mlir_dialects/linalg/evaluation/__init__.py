"""How the runner evaluates linalg's ops. A named op runs as `linalg.generic` does, from its maps and its payload."""

from mlir_dialects.linalg.evaluation import aggregates, structured, winograd
from mlir_dialects.linalg.evaluation.table import EVALUATORS

__all__ = ["EVALUATORS", "aggregates", "structured", "winograd"]
