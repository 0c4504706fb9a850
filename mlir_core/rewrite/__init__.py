"""The contracts of folds, patterns, passes and pipelines."""

from mlir_core.dialect.traits import needs_constant
from mlir_core.rewrite.folding import has_fold, try_fold
from mlir_core.rewrite.pipelines import Nest, Step, pass_names, steps_of

__all__ = ["Nest", "Step", "has_fold", "needs_constant", "pass_names", "steps_of", "try_fold"]
