"""Canonical forms of affine ops."""

from mlir_core import PatternSet
from mlir_dialects.affine.patterns import bases, control_flow, maps

__all__ = ["PATTERNS"]

PATTERNS = PatternSet([*maps.PATTERNS, *control_flow.PATTERNS, *bases.PATTERNS])
