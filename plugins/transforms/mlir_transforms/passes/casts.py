"""The pass `reconcile-unrealized-casts`."""

from __future__ import annotations

from mlir_builtin import UnrealizedConversionCastOp
from mlir_core import Operation
from mlir_transforms.drivers.conversion.casts import reconcile


def reconcile_unrealized_casts(op: Operation) -> None:
    """Remove the chains of casts that end in the types they began with, and the casts that nothing needs."""
    reconcile(cast for cast in op.walk(UnrealizedConversionCastOp) if cast is not op)
