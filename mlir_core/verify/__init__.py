"""Dominance, visibility and the verifier."""

from mlir_core.verify.dominance import walk_dominator_tree
from mlir_core.verify.verifier import is_valid, verify

__all__ = ["is_valid", "verify", "walk_dominator_tree"]
