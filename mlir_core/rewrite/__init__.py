"""The contracts of folds, patterns, passes and pipelines."""

from mlir_core.rewrite.folding import try_fold
from mlir_core.rewrite.pipelines import Nest, Step, steps_of

__all__ = ["Nest", "Step", "steps_of", "try_fold"]
