"""The table that the modules of this package fill."""

from mlir_runner import Evaluators

EVALUATORS = Evaluators()
