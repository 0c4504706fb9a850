"""Canonical forms of structured control flow."""

from mlir_core import PatternSet
from mlir_dialects.scf.patterns import branches, flow, loops, parallel

__all__ = ["PATTERNS"]

PATTERNS = PatternSet([*branches.PATTERNS, *loops.PATTERNS, *parallel.PATTERNS, *flow.PATTERNS])
