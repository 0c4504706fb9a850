"""The `arith.constant` ops that the patterns of other dialects build."""

from collections.abc import Sequence

from mlir_builtin import DenseElementsAttr, IntegerAttr, SparseElementsAttr, index
from mlir_core import Attribute, Operation, Rewriter, Value
from mlir_dialects import arith
from mlir_dialects.common.mixed_sizes import Mixed, is_surely_inside, static_entries, with_constants

__all__ = ["as_value", "element_as_constant"]


def as_value(entry: Mixed, rewriter: Rewriter) -> Value:
    """`entry` if it is a value, or else a new `index` constant at the insertion point."""
    return entry if isinstance(entry, Value) else rewriter.insert(arith.ConstantOp(IntegerAttr(entry, index))).result


def element_as_constant(contents: Attribute | None, position: Sequence[Mixed] | None) -> Operation | None:
    """A new constant for one element of `contents`, if they are all alike or the position is known and inside."""
    if not isinstance(contents, DenseElementsAttr | SparseElementsAttr):
        return None
    element = contents.splat_attribute if isinstance(contents, DenseElementsAttr) else None
    known = static_entries(with_constants(position or ()))
    if element is None and position is not None and is_surely_inside(position, contents.shape):
        element = contents.attribute_at(tuple(known))
    return None if element is None else arith.arith.materialize_constant(element, contents.shaped_type.element_type)
