"""`stablehlo-legalize-to-linalg`: StableHLO and CHLO to `linalg`, `tensor`, `scf` and scalar arithmetic."""

from mlir_stablehlo.lowering.legalize import legalize_to_linalg

__all__ = ["legalize_to_linalg"]
