"""Canonical forms of bufferization ops, and of the ops that ask about their results."""

from mlir_builtin import BaseMemRefType, MemRefType, RankedTensorType, TensorType, false
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import PatternSet, Rewriter, Rewritten, Value, is_speculatable
from mlir_dialects import arith, memref, tensor
from mlir_dialects.arith.materialization import as_value
from mlir_dialects.bufferization import AllocTensorOp, CloneOp, DeallocOp, ToBufferOp, ToTensorOp
from mlir_dialects.common.mixed_sizes import dynamic_entries, known_axis, mixed_shape, with_constants
from mlir_dialects.common.shaped_rewrites import (
    bypass_casts,
    cast_back,
    if_valid,
    producer,
    update,
    with_shape,
)

PATTERNS = PatternSet()


def _as_type(buffer: Value, type: BaseMemRefType) -> Value | memref.CastOp | None:
    """`buffer` under another type, if no cast is needed or one cannot fail."""
    if buffer.type is type:
        return buffer
    cast = if_valid(memref.CastOp, buffer, result=type)
    if cast is None or is_speculatable(cast):
        return cast
    cast.erase()
    return None


@PATTERNS.add
def inline_constant_sizes(op: AllocTensorOp, rewriter: Rewriter) -> Rewritten:
    if not op.dynamic_sizes:
        return None
    sizes = with_constants(mixed_shape(op.result.type, op.dynamic_sizes), 0)
    if (type := with_shape(op.result.type, sizes)) in (None, op.result.type):
        return None
    new = AllocTensorOp(
        dynamic_entries(sizes), None, op.size_hint, op.memory_space, result=type, attributes=op.attributes
    )
    return cast_back(op, new, tensor.CastOp, rewriter)


@PATTERNS.add
def size_of_tensor(op: tensor.DimOp, rewriter: Rewriter) -> Rewritten:
    if view := producer(op.source, ToTensorOp):
        return if_valid(memref.DimOp, view.buffer, op.dimension) if op.source.type.has_rank else None
    allocation, axis = producer(op.source, AllocTensorOp), known_axis(op.source.type, op.dimension)
    if allocation is None or axis is None:
        return None
    if allocation.copy is not None:
        return update(op, rewriter, source=allocation.copy)
    return as_value(mixed_shape(op.source.type, allocation.dynamic_sizes)[axis], rewriter)


@PATTERNS.add
def ask_the_tensor(op: memref.DimOp | memref.LoadOp, rewriter: Rewriter) -> Rewritten:
    buffer = op.operands[0]
    view = producer(buffer, ToBufferOp)
    if view is None or not isinstance(view.tensor.type, RankedTensorType) or not isinstance(buffer.type, MemRefType):
        return None
    if isinstance(op, memref.DimOp):
        return tensor.DimOp(view.tensor, op.dimension)
    # The tensor does not see what is written to its buffer, through this memref or the one that it was made of.
    is_unchanged = view.read_only or buffer.has_one_use
    return tensor.ExtractOp(view.tensor, op.indices) if is_unchanged and not producer(view.tensor, ToTensorOp) else None


@PATTERNS.add
def buffer_before_conversion(op: ToBufferOp, rewriter: Rewriter) -> Rewritten:
    type = op.buffer.type
    if not (isinstance(type, BaseMemRefType) and isinstance(op.tensor.type, TensorType)):
        return None
    if view := producer(op.tensor, ToTensorOp):
        return _as_type(view.buffer, type)
    cast = producer(op.tensor, tensor.CastOp)
    if cast is None or not cast.source.type.has_rank:
        return None
    shape = cast.source.type.shape
    earlier = (
        with_shape(type, shape) if type.has_rank else MemRefType(shape, type.element_type, None, type.memory_space)
    )
    if earlier is None:
        return None
    new = ToBufferOp(cast.source, op.read_only, buffer=earlier, attributes=op.attributes)
    return cast_back(op, new, memref.CastOp, rewriter)


@PATTERNS.add
def simplify_clone(op: CloneOp, rewriter: Rewriter) -> Rewritten:
    """A clone is needless if it is only freed, or if the original is freed at once."""
    users = list(op.output.users)
    if all(isinstance(user, memref.DeallocOp) for user in users):
        rewriter.erase(*users, op)
        return True
    release = op.next_op
    if isinstance(release, memref.DeallocOp) and release.memref is op.input:
        if (original := _as_type(op.input, op.output.type)) is not None:
            rewriter.erase(release)
        return original
    return bypass_casts(op, rewriter)


@PATTERNS.add
def simplify_dealloc(op: DeallocOp, rewriter: Rewriter) -> Rewritten:
    """Leave out what is never freed, and name each memref once."""
    conditions: dict[Value, Value] = {}
    for buffer, condition in zip(op.memrefs, op.conditions, strict=True):
        if constant_integer(condition) != 0 and conditions.setdefault(buffer, condition) is not condition:
            conditions[buffer] = rewriter.insert(arith.OrIOp(conditions[buffer], condition)).result
    if not conditions:
        return [rewriter.insert(arith.ConstantOp(false)).result for _ in op.results]
    retained = list(dict.fromkeys(op.retained))
    if (len(conditions), len(retained)) == (len(op.memrefs), len(op.retained)):
        return None
    new = rewriter.insert(DeallocOp([*conditions], [*conditions.values()], retained, attributes=op.attributes))
    updated = dict(zip(retained, new.results, strict=True))
    return [updated[buffer] for buffer in op.retained]
