"""The contracts of folds, patterns, passes and pipelines."""

from mlir_core.rewrite.folding import materialize

__all__ = ["materialize"]
