"""Dominance, visibility and the verifier."""

from mlir_core.verify.verifier import is_valid

__all__ = ["is_valid"]
