"""The ops that repeat elements along dimensions, and the elementwise ops of `chlo` that do so first."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import Any

from mlir_builtin import DYNAMIC, AffineDimExpr
from mlir_core import Operation
from mlir_stablehlo import stablehlo
from mlir_stablehlo.chlo.counterparts import WITHOUT_BROADCAST
from mlir_stablehlo.lowering.elementwise import requested_sizes
from mlir_stablehlo.lowering.numbers import Number, constant
from mlir_stablehlo.lowering.scalars import ELEMENTWISE, compute
from mlir_stablehlo.lowering.sizes import Size, as_number, equal, require, require_equal
from mlir_stablehlo.lowering.tensors import Array, dims, lowers, mapped, result_of, tabulated
from mlir_stablehlo.stablehlo.dimensions import entries


def _broadcast(
    op: Operation, operand: Array, sizes: Sequence[Size], axes: Sequence[int], nonexpanding: Container[int] = ()
) -> Array:
    """Dimension `n` of the operand becomes `axes[n]`. If it is dynamic, it may turn out to be 1, and is repeated."""
    own = operand.sizes
    repeats: dict[int, Number] = {}
    for n, axis in enumerate(axes):
        if isinstance(size := own[n], Number) and size is not sizes[axis] and n not in nonexpanding:
            repeats[n] = size.equals(1)
            require(op, "can repeat only a dimension of size 1", repeats[n] | size.equals(sizes[axis]))
        elif size != 1:
            require_equal(op, [size], [sizes[axis]])
    if not repeats:
        indices = [0 if size == 1 != sizes[axis] else AffineDimExpr(axis) for size, axis in zip(own, axes, strict=True)]
        return mapped(sizes, operand.element, [(operand, indices)], lambda number: number)

    def element(place: list[Number]) -> Number:
        return operand.at(
            repeats[n].select(0, place[axis]) if n in repeats else constant(0) if own[n] == 1 else place[axis]
            for n, axis in enumerate(axes)
        )

    return tabulated(sizes, operand.element, element)


@lowers(stablehlo.BroadcastInDimOp)
def _broadcast_in_dim(op: stablehlo.BroadcastInDimOp, operand: Array) -> Array:
    return _broadcast(op, operand, result_of(op).shape, entries(op.broadcast_dimensions))


@lowers(stablehlo.DynamicBroadcastInDimOp)
def _dynamic_broadcast_in_dim(op: stablehlo.DynamicBroadcastInDimOp, operand: Array, _: Array) -> Array:
    sizes, axes = requested_sizes(op, op.output_dimensions), entries(op.broadcast_dimensions)
    return _broadcast(op, operand, sizes, axes, entries(op.known_nonexpanding_dimensions))


@lowers(stablehlo.BroadcastOp)
def _broadcast_leading(op: stablehlo.BroadcastOp, operand: Array) -> Array:
    sizes = [*entries(op.broadcast_sizes), *operand.sizes]
    return _broadcast(op, operand, sizes, range(len(sizes) - operand.rank, len(sizes)), range(operand.rank))


def _joint_size(a: Size, b: Size) -> Size:
    """What two sizes broadcast to, if they do."""
    if isinstance(b, int) and b != 1:
        return b
    is_one = equal(a, 1)
    if isinstance(is_one, bool):
        return b if is_one else a
    return a if b == 1 else is_one.select(as_number(b), a)


@lowers(*(op for op, plain in WITHOUT_BROADCAST.items() if plain in ELEMENTWISE))
def _elementwise(op: Any, *operands: Array) -> Array:
    rank, given = max(array.rank for array in operands), getattr(op, "broadcast_dimensions", None)
    placements = [
        range(rank - array.rank, rank) if given is None or array.rank == rank else entries(given) for array in operands
    ]
    sizes: list[Size] = [1] * rank
    for array, axes in zip(operands, placements, strict=True):
        for axis, size in zip(axes, array.sizes, strict=True):
            sizes[axis] = _joint_size(sizes[axis], size)
    whole = [
        array if DYNAMIC not in array.shape and [*array.shape] == sizes else _broadcast(op, array, sizes, axes)
        for array, axes in zip(operands, placements, strict=True)
    ]
    inputs, plain = [(array, dims(rank)) for array in whole], WITHOUT_BROADCAST[type(op)]
    return mapped(sizes, result_of(op).element_type, inputs, lambda *numbers: compute(op, numbers, plain))
