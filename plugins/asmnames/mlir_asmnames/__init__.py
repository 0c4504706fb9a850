"""Keeps the names that a person wrote, beside the IR."""

from mlir_asmnames.table import NameTable

__all__ = ["NameTable"]
