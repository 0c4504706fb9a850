"""How the runner evaluates the ops on buffers."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from mlir_builtin import DYNAMIC, ElementsAttr, MemRefType, StridedLayoutAttr, VectorType
from mlir_builtin.shapes import row_major_strides
from mlir_core.interfaces import Poison, Trap
from mlir_dialects.common.atomic_kinds import AtomicRMWKind
from mlir_dialects.common.running import (
    INDEX_MASK,
    Numbers,
    combination,
    dimension_size,
    require_all_in_bounds,
    require_grouping,
    require_same_elements,
    require_slice_in_bounds,
    require_subscripts,
    slice_reader,
    transfer,
)
from mlir_dialects.memref import access, allocation, casts, dma, metadata, views
from mlir_dialects.memref.globals import GetGlobalOp
from mlir_runner import (
    Array,
    Evaluators,
    Machine,
    MemRef,
    Unsupported,
    data_of,
    mask_of,
    mixed_numbers,
    signed_index,
)

EVALUATORS = Evaluators()
Run = Callable[..., Any]


def _allocator(op: allocation.AllocationOp, machine: Machine, kind: str) -> Run:
    type = op.result.type
    shape, layout = mixed_numbers(type.shape), type.strides_and_offset()
    if layout is None or not op.symbols:
        return lambda sizes, symbols: machine.allocate_like(type, shape(sizes), kind)
    if not isinstance(type.layout, StridedLayoutAttr):
        raise Unsupported("has a layout map with symbols")
    offset_and_strides = mixed_numbers([layout[1], *layout[0]])

    def allocate(sizes: Numbers, symbols: Numbers) -> MemRef:
        offset, *strides = offset_and_strides(symbols)
        stated = MemRefType(type.shape, type.element_type, StridedLayoutAttr(strides=strides, offset=offset))
        return machine.allocate_like(stated, shape(sizes), kind)

    return allocate


@EVALUATORS.of(allocation.AllocOp)
def _alloc(op: allocation.AllocOp, machine: Machine) -> Run:
    return _allocator(op, machine, "heap")


@EVALUATORS.of(allocation.AllocaOp, uses_stack=True)
def _alloca(op: allocation.AllocaOp, machine: Machine) -> Run:
    return _allocator(op, machine, "stack")


@EVALUATORS.of(allocation.AllocaScopeOp, consumes=["body"])
def _alloca_scope(op: allocation.AllocaScopeOp, machine: Machine) -> Run:
    return lambda body: body()


@EVALUATORS.of(allocation.DeallocOp)
def _dealloc(op: allocation.DeallocOp, machine: Machine) -> Run:
    return machine.free


@EVALUATORS.of(allocation.ReallocOp)
def _realloc(op: allocation.ReallocOp, machine: Machine) -> Run:
    type = op.result.type

    def reallocate(source: MemRef, size: int | None) -> MemRef:
        result = machine.allocate(type.element_type, type.shape if size is None else [signed_index(size)])
        kept = slice(min(source.shape[0], result.shape[0]))
        result.write(source.read(kept), kept)
        machine.free(source)
        return result

    return reallocate


@EVALUATORS.of(GetGlobalOp)
def _get_global(op: GetGlobalOp, machine: Machine) -> Run:
    definition, type = machine.symbol(op, op.symbol), op.result.type
    if definition not in machine.globals:
        if definition.initial_value is None:
            raise Unsupported(f"refers to {op.symbol}, which is defined elsewhere")
        buffer = machine.allocate_like(type, type.shape, "global")
        if (elements := ElementsAttr.of(definition.initial_value)) is not None:
            if (contents := elements.try_values()) is None or isinstance(type.element_type, VectorType):
                raise Unsupported(f"refers to {op.symbol}, whose elements are not available")
            buffer.write(contents)
        if definition.constant:
            buffer.allocation.kind = "constant"
        machine.globals[definition] = buffer
    found = machine.globals[definition]
    return lambda: found


@EVALUATORS.of(access.LoadOp, fresh=True)
def _load(op: access.LoadOp, machine: Machine) -> Run:
    return MemRef.load


@EVALUATORS.on_arrays(access.LoadOp, takes_poison=True)
def _load_many(op: access.LoadOp, machine: Machine) -> Run:
    def load(memref: MemRef | Poison, *indices: Array) -> Array:
        if isinstance(memref, Poison):
            raise Trap("depends on a buffer that is poison")
        require_all_in_bounds(indices, memref.shape)
        return memref.read((*map(data_of, indices), ...))

    return load


@EVALUATORS.of(access.StoreOp, takes_poison=["value"], fresh=True)
def _store(op: access.StoreOp, machine: Machine) -> Run:
    return lambda value, memref, indices: memref.store(value, indices)


@EVALUATORS.of(access.CopyOp)
def _copy(op: access.CopyOp, machine: Machine) -> Run:
    def copy(source: MemRef, target: MemRef) -> None:
        if source.shape != target.shape:
            raise Trap(f"copies from the shape {list(source.shape)} to {list(target.shape)}")
        target.write(source.read())

    return copy


@EVALUATORS.of(access.PrefetchOp, dma.DmaWaitOp, takes_poison=True)
def _nothing(op: Any, machine: Machine) -> Run:
    return lambda *operands: None


@EVALUATORS.of(dma.DmaStartOp)
def _dma_start(op: dma.DmaStartOp, machine: Machine) -> Run:
    if op.transfer.striding:
        raise Unsupported("has a stride, whose meaning depends on the target")
    target = 1 + len(op.transfer.source_indices)
    require_same_elements(op.operands[0].type, op.operands[target].type)
    count = target + 1 + len(op.transfer.target_indices)
    return lambda all: transfer(all[0], all[1:target], all[target], all[target + 1 : count], all[count])


@EVALUATORS.of(access.AtomicRMWOp, takes_poison=["value"])
def _atomic_rmw(op: access.AtomicRMWOp, machine: Machine) -> Run:
    combine, _ = combination(AtomicRMWKind(op.kind.value), op.result.type)

    def update(value: Any, memref: MemRef, indices: Numbers) -> Any:
        memref.store(combine(old := memref.load(indices), value), indices)
        return old

    return update


@EVALUATORS.of(access.GenericAtomicRMWOp)
def _generic_atomic_rmw(op: access.GenericAtomicRMWOp, machine: Machine) -> Run:
    def update(memref: MemRef, indices: Numbers, body: Run) -> Any:
        require_subscripts(indices, memref.shape)
        memref.store(body(old := memref.load(indices))[0], indices)
        return old

    return update


def _typed(view: Run, type: Any) -> Run:
    """`view`, which traps unless the sizes, the strides and the offset are those that the result's type states."""
    if not isinstance(type, MemRefType):
        return view
    strides, offset = type.strides_and_offset() or ((DYNAMIC,) * type.rank, DYNAMIC)

    def check(*operands: Any) -> MemRef:
        memref: MemRef = view(*operands)
        if len(memref.shape) != type.rank or not all(map(_agrees, type.shape, memref.shape)):
            raise Trap(f"gives the shape {list(memref.shape)}, which is not that of {type}")
        steps = [pair for size, *pair in zip(memref.shape, strides, memref.strides, strict=True) if size > 1]
        if 0 not in memref.shape and not all(_agrees(*pair) for pair in [*steps, (offset, memref.offset)]):
            raise Trap(f"gives the strides {list(memref.strides)} and the offset {memref.offset}, unlike {type}")
        return memref

    return check


def _agrees(stated: int, actual: int) -> bool:
    return stated in (DYNAMIC, actual)


@EVALUATORS.of(casts.CastOp, casts.MemorySpaceCastOp)
def _cast(op: Any, machine: Machine) -> Run:
    return _typed(lambda source: source, op.result.type)


@EVALUATORS.of(metadata.AssumeAlignmentOp, metadata.DistinctObjectsOp, takes_poison=True)
def _same(op: Any, machine: Machine) -> Run:
    return lambda operand: operand


def _require_sizes(sizes: Numbers) -> Numbers:
    if min(sizes, default=0) < 0:
        raise Trap(f"has a negative size: {list(sizes)}")
    return sizes


@EVALUATORS.of(casts.ReinterpretCastOp)
def _reinterpret_cast(op: casts.ReinterpretCastOp, machine: Machine) -> Run:
    read = slice_reader(op)

    def cast(source: MemRef, *operands: Numbers) -> MemRef:
        (offset,), sizes, strides = read(*operands)
        return source.view(offset, _require_sizes(sizes), strides)

    return _typed(cast, op.result.type)


@EVALUATORS.of(casts.ReshapeOp)
def _reshape(op: casts.ReshapeOp, machine: Machine) -> Run:
    def reshape(source: MemRef, sizes: MemRef) -> MemRef:
        if mask_of(stored := sizes.read()).any():
            raise Trap("depends on a size that is poison")
        shape = _require_sizes(data_of(stored).tolist())
        if math.prod(shape) != math.prod(source.shape):
            raise Trap(f"cannot reshape {list(source.shape)} to {shape}")
        return source.view(source.offset, shape, row_major_strides(shape))

    return _typed(reshape, op.result.type)


@EVALUATORS.of(casts.ViewOp)
def _view(op: casts.ViewOp, machine: Machine) -> Run:
    element_type, shape = op.result.type.element_type, mixed_numbers(op.result.type.shape)

    def view(source: MemRef, shift: int, sizes: Numbers) -> MemRef:
        if shift > source.shape[0]:
            raise Trap(f"is out of bounds: it starts at byte {signed_index(shift)} of {source.shape[0]}")
        start = source.start + source.offset + shift
        return MemRef(source.allocation, element_type, _require_sizes(shape(sizes)), start=start)

    return view


@EVALUATORS.of(views.SubViewOp)
def _subview(op: views.SubViewOp, machine: Machine) -> Run:
    read, dropped = slice_reader(op), op.dropped_dimensions
    kept = [dim for dim in range(op.source.type.rank) if dim not in dropped]

    def subview(source: MemRef, *operands: Numbers) -> MemRef:
        offsets, sizes, steps = read(*operands)
        require_slice_in_bounds(source.shape, offsets, sizes, steps)
        offset = source.offset + sum(start * stride for start, stride in zip(offsets, source.strides, strict=True))
        return source.view(offset, [sizes[dim] for dim in kept], [steps[dim] * source.strides[dim] for dim in kept])

    return subview


@EVALUATORS.of(views.TransposeOp)
def _transpose(op: views.TransposeOp, machine: Machine) -> Run:
    results: Any = op.permutation.value.results
    order = [result.position for result in results]
    return lambda m: m.view(m.offset, [m.shape[dim] for dim in order], [m.strides[dim] for dim in order])


@EVALUATORS.of(views.ExpandShapeOp)
def _expand_shape(op: views.ExpandShapeOp, machine: Machine) -> Run:
    groups, read = op.groups, mixed_numbers(op.static_output_shape)

    def expand(source: MemRef, sizes: Numbers) -> MemRef:
        require_grouping(groups, shape := read(sizes), source.shape)
        strides = [
            stride * inner
            for group, stride in zip(groups, source.strides, strict=True)
            for inner in row_major_strides([shape[dim] for dim in group])
        ]
        return source.view(source.offset, shape, strides or [1] * len(shape))

    return expand


@EVALUATORS.of(views.CollapseShapeOp)
def _collapse_shape(op: views.CollapseShapeOp, machine: Machine) -> Run:
    groups = op.groups

    def merged_stride(source: MemRef, group: Sequence[int]) -> int:
        dims = [dim for dim in group if source.shape[dim] != 1] or group[-1:]
        has_gaps = any(source.strides[a] != source.strides[b] * source.shape[b] for a, b in pairwise(dims))
        if has_gaps and 0 not in source.shape:
            raise Trap(f"merges dimensions that are not contiguous: the strides are {list(source.strides)}")
        return source.strides[dims[-1]]

    def collapse(source: MemRef) -> MemRef:
        shape = [math.prod(source.shape[dim] for dim in group) for group in groups]
        return source.view(source.offset, shape, [merged_stride(source, group) for group in groups])

    return collapse


@EVALUATORS.of(metadata.DimOp)
def _dim(op: metadata.DimOp, machine: Machine) -> Run:
    return dimension_size


@EVALUATORS.of(metadata.RankOp)
def _rank(op: metadata.RankOp, machine: Machine) -> Run:
    return lambda memref: len(memref.shape)


@EVALUATORS.of(metadata.ExtractStridedMetadataOp)
def _extract_strided_metadata(op: metadata.ExtractStridedMetadataOp, machine: Machine) -> Run:
    return lambda m: [m.view(0, (), ()), *(number & INDEX_MASK for number in (m.offset, *m.shape, *m.strides))]


@EVALUATORS.of(metadata.ExtractAlignedPointerAsIndexOp)
def _extract_pointer(op: metadata.ExtractAlignedPointerAsIndexOp, machine: Machine) -> Run:
    return lambda memref: machine.address_of(memref.allocation) + memref.start
