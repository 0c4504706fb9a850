"""The contracts of folds, patterns, passes and pipelines."""

from mlir_core.rewrite.folding import try_fold

__all__ = ["try_fold"]
