"""The canonicalization patterns of `linalg`."""

from mlir_core import PatternSet
from mlir_dialects.linalg.patterns import casts, dead_code, movement

__all__ = ["PATTERNS"]

PATTERNS = PatternSet([*dead_code.PATTERNS, *casts.PATTERNS, *movement.PATTERNS])
