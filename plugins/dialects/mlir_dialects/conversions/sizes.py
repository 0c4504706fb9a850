"""The sizes of tensors and buffers, and sums of them. Call those that give a size inside `insert_at`."""

from collections.abc import Iterable, Sequence
from typing import Any

from mlir_builtin import DYNAMIC, TensorType, index
from mlir_core import InsertionPoint, Operation, Value
from mlir_dialects import arith, cf, memref, tensor
from mlir_dialects.building import insert_at
from mlir_dialects.common.interfaces import HasDynamicSizes
from mlir_dialects.common.mixed_sizes import Mixed, mixed_shape
from mlir_dialects.common.shaped_rewrites import producer
from mlir_dialects.common.structured import StructuredLike

__all__ = ["assert_sizes_agree", "index_value", "plus", "size_of"]


def index_value(entry: Mixed) -> Value:
    """`entry`, as a new constant if it is a number."""
    return entry if isinstance(entry, Value) else arith.ConstantOp(entry, result=index).result


def size_of(shaped: Value[Any], axis: int) -> Mixed:
    """The size of a dimension: a number if it is static."""
    if (size := shaped.type.shape[axis]) != DYNAMIC:
        return int(size)
    if sized := producer(shaped, HasDynamicSizes):
        return mixed_shape(shaped.type, sized.dynamic_result_sizes)[axis]
    dim = tensor.DimOp if isinstance(shaped.type, TensorType) else memref.DimOp
    return dim(shaped, index_value(axis)).result


def sizes_of(shaped: Value[Any]) -> list[Mixed]:
    return [size_of(shaped, axis) for axis in range(shaped.type.rank)]


def fitted(sizes: Iterable[Mixed], shape: Sequence[int]) -> list[Mixed]:
    """`sizes`, as numbers where `shape` is static and as values where it is not."""
    return [index_value(size) if static == DYNAMIC else static for size, static in zip(sizes, shape, strict=True)]


def plus(a: Mixed, b: Mixed) -> Mixed:
    """The sum: a number if both are, and else a value. Call it inside `insert_at`."""
    if isinstance(a, int) and isinstance(b, int):
        return a + b
    return b if a == 0 else a if b == 0 else arith.AddIOp(index_value(a), index_value(b)).result


def assert_sizes_agree(root: Operation) -> None:
    """Assert that each structured op's sizes agree: its loops take their bounds from one operand alone."""
    for op in list(root.walk()):
        if (structured := StructuredLike.of(op)) is None:
            continue
        with insert_at(InsertionPoint.before(op), op.location):
            for places in structured.loop_dimensions:
                first, *others = [size_of(*place) for place in places]
                for size in others:
                    if size != first:
                        agree = arith.CmpIOp("eq", index_value(first), index_value(size))
                        cf.AssertOp(agree, f"the sizes of the operands of '{op.name}' must agree")
