"""Making, copying and casting buffers. Call these inside `insert_at`."""

from collections.abc import Iterable
from typing import Any

from mlir_builtin import DYNAMIC, BaseMemRefType, MemRefType, StridedLayoutAttr, TensorType, UnrankedMemRefType, index
from mlir_core import Attribute, Type, Value
from mlir_dialects import arith, memref, scf
from mlir_dialects.building import for_range
from mlir_dialects.conversions.sizes import index_value, size_of


def is_tensor(type: Type) -> bool:
    return isinstance(type, TensorType)


def is_buffer(type: Type) -> bool:
    return isinstance(type, BaseMemRefType)


def buffer_type(shaped: Any, layout: Attribute | None = None, space: Attribute | None = None) -> BaseMemRefType:
    """The memref type with the shape and elements of another type."""
    if shaped.has_rank:
        return MemRefType(shaped.shape, shaped.element_type, layout, space)
    return UnrankedMemRefType(shaped.element_type, space)


def strided_type(shaped: Any, space: Attribute | None = None) -> BaseMemRefType:
    """Like `buffer_type`, with any strides and offset."""
    return buffer_type(shaped, StridedLayoutAttr([DYNAMIC] * shaped.rank, DYNAMIC) if shaped.has_rank else None, space)


def allocate(type: Any, dynamic_sizes: Iterable[Value] = (), space: Attribute | None = None) -> Value[Any]:
    """A new, contiguous buffer for a tensor of this type."""
    return memref.AllocOp(MemRefType(type.shape, type.element_type, None, space), dynamic_sizes, alignment=64).result


def allocate_like(buffer: Value[Any], type: Any = None) -> Value[Any]:
    """A new, contiguous buffer with the sizes of another, and the static shape and memory space of `type`, if given."""
    type = type or buffer.type
    if not buffer.type.has_rank:
        return _allocate_unranked(buffer, type.memory_space)
    sizes = [index_value(size_of(buffer, axis)) for axis, size in enumerate(type.shape) if size == DYNAMIC]
    return allocate(type, sizes, type.memory_space)


def _allocate_unranked(like: Value[Any], space: Attribute | None) -> Value[Any]:
    rank = memref.RankOp(like).result
    shape = allocate(MemRefType([DYNAMIC], index), [rank])
    with (loop := for_range(0, rank, inits=[index_value(1)])) as (axis, count):
        size = memref.DimOp(like, axis)
        memref.StoreOp(size, shape, [axis])
        scf.YieldOp([arith.MulIOp(count, size)])
    flat = allocate(MemRefType([DYNAMIC], like.type.element_type), loop.results, space)
    shaped = memref.ReshapeOp(flat, shape, result=buffer_type(like.type, None, space)).result
    memref.DeallocOp(shape)
    return shaped


def copy_of(buffer: Value[Any], type: Any = None) -> Value[Any]:
    """`allocate_like`, with the elements of `buffer`."""
    copy = allocate_like(buffer, type)
    memref.CopyOp(buffer, copy)
    return copy


def cast(buffer: Value[Any], type: Type) -> Value[Any]:
    return buffer if buffer.type is type else memref.CastOp(buffer, result=type).result


def layout_fits(have: Any, wanted: Any) -> bool:
    """Whether each buffer of the type `have` has the layout and memory space of `wanted`."""
    if have.memory_space is not wanted.memory_space:
        return False
    if not (have.has_rank and wanted.has_rank) or have.layout is wanted.layout:
        return True
    found, demanded = have.strides_and_offset(), wanted.strides_and_offset()
    # The identity layout also says that there are no gaps, which dynamic strides do not show.
    if found is None or demanded is None or (wanted.layout is None and DYNAMIC in demanded[0]):
        return False
    return all(b in (a, DYNAMIC) for a, b in zip((*found[0], found[1]), (*demanded[0], demanded[1]), strict=True))


def copy_as(buffer: Value[Any], type: Any) -> Value[Any]:
    """A new buffer of just this type, with the elements of another. Raises `ValueError` if none can be allocated."""
    shaped = type if type.has_rank else buffer.type
    contiguous = buffer_type(shaped, None, type.memory_space)
    if layout_fits(contiguous, type):
        return cast(copy_of(buffer, contiguous), type)
    if not type.has_static_shape or type.layout_symbol_count != 0:
        raise ValueError(f"no buffer of type {type} can be allocated")
    copy = memref.AllocOp(type).result
    memref.CopyOp(buffer, copy)
    return copy


def converted(buffer: Value[Any], type: Type) -> Value[Any]:
    """`buffer` under another type of the same shape: a cast where that is sure to hold, and else a copy."""
    return cast(buffer, type) if layout_fits(buffer.type, type) else copy_as(buffer, type)
