"""Dominance, visibility and the verifier."""

from mlir_core.verify.dominance import walk_dominator_tree
from mlir_core.verify.verifier import is_valid

__all__ = ["is_valid", "walk_dominator_tree"]
