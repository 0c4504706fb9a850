"""Runs the ops that read and write buffers and tensors. Only the lanes that take part must be in bounds."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from mlir_builtin import AffineDimExpr, VectorType
from mlir_builtin.shapes import row_major_strides
from mlir_core.interfaces import POISON, Poison, Trap
from mlir_dialects.common.array_math import broadcast, defined
from mlir_dialects.common.numbers.arrays import Numbers, signed
from mlir_dialects.vector import memory, transfers
from mlir_dialects.vector.evaluation.table import EVALUATORS, Run, as_array, in_vector_order, outer_mask
from mlir_runner import (
    Array,
    Machine,
    MemRef,
    Unsupported,
    assigned,
    element_of,
    rearranged,
    signed_index,
)

Places = list[Any]
"""For each dimension of a base, the index of each lane. The arrays broadcast to the shape of the lanes."""


def _places(indices: Sequence[int], along: Sequence[int | None], shape: Sequence[int]) -> Places:
    """Dimension `i` of the lanes runs from `indices` on along the dimension `along[i]` of the base, or along none."""
    places: Places = [np.int64(signed_index(index)) for index in indices]
    for dim, steps in zip(along, np.indices(shape, np.int64, sparse=True), strict=True):
        if dim is not None:
            places[dim] = places[dim] + steps
    return places


def _trailing_places(indices: Sequence[int], shape: Sequence[int]) -> Places:
    if len(shape) > len(indices) and math.prod(shape) > 1:
        raise Trap(f"is out of bounds: {list(shape)} has more dimensions than the buffer")
    return _places(
        indices, [dim if dim >= 0 else None for dim in range(len(indices) - len(shape), len(indices))], shape
    )


def _box(base: Any, indices: Sequence[int], sizes: Sequence[int]) -> tuple[Any, ...] | None:
    """The NumPy index for lanes along the last dimensions, if all are in bounds. It is far quicker than `Places`."""
    outer = len(indices) - len(sizes)
    spans = zip(indices, (1,) * outer + tuple(sizes), base.shape, strict=False)
    if outer < 0 or any(start + size > extent for start, size, extent in spans):
        return None
    return (*indices[:outer], *(slice(start, start + n) for start, n in zip(indices[outer:], sizes, strict=True)), ...)


def _require_base(base: Any) -> None:
    if type(base) is Poison:
        raise Trap("depends on a buffer that is poison")


def _inside(places: Places, base: Any, dims: Sequence[int], lanes: Numbers) -> Numbers:
    """Those of `lanes` that are in bounds in these dimensions."""
    for dim in dims:
        lanes = lanes & (places[dim] >= 0) & (places[dim] < base.shape[dim])
    return np.asarray(lanes)


def _key(base: Any, places: Places, lanes: Numbers) -> tuple[Any, ...]:
    """The NumPy index for the lanes that are set. Traps if one of them is out of bounds."""
    key = [np.broadcast_to(place, lanes.shape)[lanes] for place in places]
    for index, size in zip(key, base.shape, strict=True):
        if (outside := (index < 0) | (index >= size)).any():
            shown = [int(each[outside.argmax()]) for each in key]
            raise Trap(f"is out of bounds: a lane has the index {shown}, but the shape is {list(base.shape)}")
    return (*key, ...)


def _copy_of(base: Any, key: tuple[Any, ...]) -> Array:
    return base.read(key) if isinstance(base, MemRef) else rearranged(lambda data: data[key].copy(), base)


def _put(base: Any, key: tuple[Any, ...], value: Array) -> list[Array]:
    """The op's results: the changed tensor, or nothing for a buffer."""
    if not isinstance(base, MemRef):
        return [assigned(base, key, value)]
    base.write(value, key)
    return []


def _read(base: Any, places: Places, lanes: Numbers, others: Array) -> Array:
    """`others`, with the elements of `base` in the lanes that are set."""
    key = _key(base, places, lanes)
    return assigned(rearranged(np.copy, others), lanes, _copy_of(base, key))


def _write(base: Any, places: Places, lanes: Numbers, vector: Array) -> list[Array]:
    """`_put` for the lanes that are set. Of lanes with one place, the last wins."""
    key = _key(base, places, lanes)
    if not lanes.any():
        return [] if isinstance(base, MemRef) else [base]
    return _put(base, key, rearranged(lambda data: data[lanes] if places else data[lanes][-1, ...], vector))


@EVALUATORS.of(memory.LoadOp, fresh=True)
def _load(op: memory.LoadOp, machine: Machine) -> Run:
    """Nothing is known about the lanes beyond the end of a dimension, so they are poison."""
    if isinstance(op.base.type.element_type, VectorType):
        return MemRef.load
    shape = machine.shape_of(op.result.type)
    unknown = element_of(op.result.type).filled(POISON, shape)

    def load(base: MemRef, indices: Sequence[int]) -> Array:
        if (box := _box(base, indices, shape)) is not None:
            return base.read(box)
        places = _trailing_places(indices, shape)
        return _read(base, places, _inside(places, base, range(len(places)), np.ones(shape, bool)), unknown)

    return load


@EVALUATORS.of(memory.StoreOp, takes_poison=["value"], fresh=True)
def _store(op: memory.StoreOp, machine: Machine) -> Run:
    if isinstance(op.base.type.element_type, VectorType):
        return lambda value, base, indices: base.store(value, indices)

    def store(value: Array, base: MemRef, indices: Sequence[int]) -> None:
        if (box := _box(base, indices, value.shape)) is None:
            raise Trap(f"is out of bounds: it writes {list(value.shape)} from {[*map(signed_index, indices)]} on")
        base.write(value, box)

    return store


def _masked_places(op: Any, indices: Sequence[int], lanes: Numbers, vector: Array) -> Places:
    if not isinstance(op, memory.ExpandLoadOp | memory.CompressStoreOp):
        return _trailing_places(indices, lanes.shape)
    if lanes.shape != vector.shape:
        raise Unsupported("has a mask of another shape than its vector")
    places = _trailing_places(indices, lanes.shape)
    if places:
        places[-1] = signed_index(indices[-1]) + lanes.cumsum(-1) - 1
    return places


@EVALUATORS.of(memory.MaskedLoadOp, memory.ExpandLoadOp, takes_poison=["mask", "pass_thru"], fresh=True)
def _masked_load(op: Any, machine: Machine) -> Run:
    def load(base: MemRef, indices: Sequence[int], mask: Array, others: Array) -> Array:
        lanes = defined(mask, "a mask")
        return _read(base, _masked_places(op, indices, lanes, others), lanes, others)

    return load


@EVALUATORS.of(memory.MaskedStoreOp, memory.CompressStoreOp, takes_poison=["mask", "value"], fresh=True)
def _masked_store(op: Any, machine: Machine) -> Run:
    def store(base: MemRef, indices: Sequence[int], mask: Array, value: Array) -> None:
        lanes = defined(mask, "a mask")
        _write(base, _masked_places(op, indices, lanes, value), lanes, value)

    return store


def _scattered_places(base: Any, offsets: Sequence[int], distances: Array, lanes: Numbers) -> Places:
    """The distances count along the last dimension, and go on into other rows if there are no gaps between them."""
    _require_base(base)
    steps = np.zeros(lanes.shape, np.int64)
    steps[lanes] = signed(defined(rearranged(lambda data: data[lanes], distances), "an index"))
    places = _places(offsets, (), ())
    if not places:
        if steps.any():
            raise Trap("is out of bounds: its base has only one element")
        return places
    places[-1] = places[-1] + steps
    if 0 not in base.shape and (not isinstance(base, MemRef) or base.strides == row_major_strides(base.shape)):
        for dim in range(len(places) - 1, 0, -1):
            carry, places[dim] = np.divmod(places[dim], base.shape[dim])
            places[dim - 1] = places[dim - 1] + carry
    return places


@EVALUATORS.of(memory.GatherOp, takes_poison=["base", "indices", "mask", "pass_thru"], fresh=True)
def _gather(op: memory.GatherOp, machine: Machine) -> Run:
    outer = outer_mask(op, machine)

    def gather(base: Any, offsets: Sequence[int], distances: Array, mask: Array, others: Array) -> Array:
        lanes = defined(mask, "a mask") if outer() is None else defined(mask, "a mask") & outer()
        return _read(base, _scattered_places(base, offsets, distances, lanes), lanes, others)

    return gather


@EVALUATORS.of(memory.ScatterOp, takes_poison=["base", "indices", "mask", "value"], consumes=["base"])
def _scatter(op: memory.ScatterOp, machine: Machine) -> Run:
    def scatter(base: Any, offsets: Sequence[int], distances: Array, mask: Array, value: Array) -> list[Array]:
        lanes = defined(mask, "a mask")
        return _write(base, _scattered_places(base, offsets, distances, lanes), lanes, value)[: len(op.results)]

    return scatter


@EVALUATORS.of(memory.TypeCastOp)
def _type_cast(op: memory.TypeCastOp, machine: Machine) -> Run:
    type = op.result.type
    size = element_of(type).dtype.itemsize * math.prod(machine.shape_of(op.memref.type.element_type))
    return lambda m: MemRef(m.allocation, type.element_type, type.shape, start=m.start + m.offset * size)


def _transfer_box(op: transfers.TransferReadOp | transfers.TransferWriteOp, machine: Machine) -> Run:
    """From the base and the indices to `_box`, or to `None` for an op that masks, permutes or broadcasts."""
    map = op.permutation_map.value
    is_plain = op.mask is None and op.masking_op is None and map.is_minor_identity
    sizes = machine.shape_of(op.vector_type)[: len(map.results)]

    def box(base: Any, indices: Sequence[int]) -> tuple[Any, ...] | None:
        _require_base(base)
        return _box(base, indices, sizes) if is_plain else None

    return box


def _transfer_lanes(op: transfers.TransferReadOp | transfers.TransferWriteOp, machine: Machine) -> Run:
    """From the base, the indices and the op's own mask to the places of the lanes, and those that take part."""
    type, cell = op.vector_type, op.base.type.element_type
    results, outer = op.permutation_map.value.results, outer_mask(op, machine)
    whole = machine.shape_of(type)
    if element_of(cell).type is not type.element_type or whole[len(results) :] != machine.shape_of(cell):
        raise Unsupported(f"takes the bits of {cell} for {type}, which depends on the target")
    shape, along = whole[: len(results)], [at.position if isinstance(at, AffineDimExpr) else None for at in results]
    clipped = [dim for dim, promised in zip(along, op.dims_in_bounds, strict=True) if dim is not None and not promised]

    def lanes_for(base: Any, indices: Sequence[int], mask: Array | None) -> tuple[Places, Numbers]:
        places, lanes = _places(indices, along, shape), np.ones(shape, bool)
        for each in mask, outer():
            if each is not None:
                lanes = lanes & in_vector_order(op, defined(each, "a mask"))
        return places, _inside(places, base, clipped, lanes)

    return lanes_for


@EVALUATORS.of(transfers.TransferReadOp, takes_poison=["base", "padding", "mask"], fresh=True)
def _transfer_read(op: transfers.TransferReadOp, machine: Machine) -> Run:
    lanes, shape, lift = _transfer_lanes(op, machine), machine.shape_of(op.result.type), as_array(op.padding.type)
    box = _transfer_box(op, machine)

    def read(base: Any, indices: Sequence[int], padding: Any, mask: Array | None) -> Array:
        if (key := box(base, indices)) is not None:
            return _copy_of(base, key)
        places, active = lanes(base, indices, mask)
        return _read(base, places, active, broadcast(lift(padding), shape))

    return read


@EVALUATORS.of(transfers.TransferWriteOp, takes_poison=["value", "base", "mask"], consumes=["base"])
def _transfer_write(op: transfers.TransferWriteOp, machine: Machine) -> Run:
    lanes, box = _transfer_lanes(op, machine), _transfer_box(op, machine)

    def write(value: Array, base: Any, indices: Sequence[int], mask: Array | None) -> list[Array]:
        if (key := box(base, indices)) is not None:
            return _put(base, key, value)
        places, active = lanes(base, indices, mask)
        return _write(base, places, active, value)

    return write
