"""The `arith.constant` ops that the patterns of other dialects build."""

from mlir_builtin import IntegerAttr, index
from mlir_core import Rewriter, Value
from mlir_dialects import arith
from mlir_dialects.common.mixed_sizes import Mixed

__all__ = ["as_value"]


def as_value(entry: Mixed, rewriter: Rewriter) -> Value:
    """`entry` if it is a value, or else a new `index` constant at the insertion point."""
    return entry if isinstance(entry, Value) else rewriter.insert(arith.ConstantOp(IntegerAttr(entry, index))).result
