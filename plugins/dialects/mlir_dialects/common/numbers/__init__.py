"""Evaluating and folding ops on numbers, exactly and without NumPy.

A number is its unsigned bit pattern, beside a width or a float format. `integers`, `floats`, `functions` and
`complexes` hold the arithmetic on them; the last two are loaded only when they are imported by name.
"""

from mlir_dialects.common.numbers import floats, integers
from mlir_dialects.common.numbers.constants import WhollyPoisoned, bits_of, filled, is_poison, measure
from mlir_dialects.common.numbers.evaluation import Computes, Converts, GivesConstant, MayTrap
from mlir_dialects.common.numbers.folding import FoldsElementwise, Identities, evaluate_constants

__all__ = [
    "Computes",
    "Converts",
    "FoldsElementwise",
    "GivesConstant",
    "Identities",
    "MayTrap",
    "WhollyPoisoned",
    "bits_of",
    "complexes",
    "evaluate_constants",
    "filled",
    "floats",
    "functions",
    "integers",
    "is_poison",
    "measure",
]
