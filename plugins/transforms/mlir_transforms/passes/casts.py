"""The pass `reconcile-unrealized-casts`."""

from __future__ import annotations

from mlir_builtin import UnrealizedConversionCastOp
from mlir_core import Operation
from mlir_transforms.debug.statistics import Statistic
from mlir_transforms.drivers.conversion.casts import reconcile

_REMOVED = Statistic("num-removed", "casts removed")


def reconcile_unrealized_casts(op: Operation) -> None:
    """Remove the chains of casts that end in the types they began with, and the casts that nothing needs."""
    casts = [cast for cast in op.walk(UnrealizedConversionCastOp) if cast is not op]
    _REMOVED.add(len(casts) - len(reconcile(casts)))
