"""`gather`, `scatter`, `sort` and `top_k`: ops whose data say where elements go."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from mlir_builtin import i1, i32, i64, index
from mlir_core import Operation
from mlir_dialects import math, scf
from mlir_dialects.building import if_then
from mlir_stablehlo import chlo, stablehlo
from mlir_stablehlo.lowering.elementwise import apply_region, integers_of
from mlir_stablehlo.lowering.numbers import Number, constant
from mlir_stablehlo.lowering.scalars import total_order
from mlir_stablehlo.lowering.sizes import Size, as_number, greatest, require, require_equal
from mlir_stablehlo.lowering.tensors import Array, iterate, lowers, rewrapped, tabulated
from mlir_stablehlo.stablehlo.dimensions import entries, other_axes


def _locate(
    place: Sequence[Number],
    table: Array,
    rank: int,
    *,
    window_axes: Sequence[int],
    collapsed: Sequence[int],
    batches: Sequence[int],
    table_batches: Sequence[int],
    started: Sequence[int],
    vector_axis: int,
) -> tuple[dict[int, Number], list[Number]]:
    """For a place among the slices: where its slice starts along some axes of the operand, and its offset along all."""
    row = [at for axis, at in enumerate(place) if axis not in window_axes]
    starts = {
        axis: table.at([*row[:vector_axis], constant(n), *row[vector_axis:]] if vector_axis < table.rank else row)
        for n, axis in enumerate(started)
    }
    spanned = other_axes(rank, (*collapsed, *batches))
    offsets = {axis: place[own] for axis, own in zip(spanned, window_axes, strict=True)}
    offsets |= {axis: row[own - (own > vector_axis)] for axis, own in zip(batches, table_batches, strict=True)}
    return starts, [offsets[axis] if axis in offsets else constant(0) for axis in range(rank)]


@lowers(stablehlo.GatherOp, stablehlo.DynamicGatherOp)
def _gather(op: Any, operand: Array, table: Array, *dynamic: Array) -> Array:
    axes, sizes = op.dimension_numbers, integers_of(op.slice_sizes) if dynamic else entries(op.slice_sizes)
    if 0 in operand.shape:
        raise op.error("cannot take elements from a tensor that has none")
    room = [whole - size for whole, size in zip(operand.sizes, sizes, strict=True)]
    require(op, "needs slices that fit into its operand", *(each >= 0 for each in (*sizes, *room)))
    spanned = other_axes(operand.rank, (*axes.collapsed_slice_dims, *axes.operand_batching_dims))
    shape = [size for axis, size in enumerate(table.sizes) if axis != axes.index_vector_dim]
    for own, axis in zip(axes.offset_dims, spanned, strict=True):
        shape.insert(own, sizes[axis])

    def element(place: list[Number]) -> Number:
        starts, indices = _locate(
            place,
            table,
            operand.rank,
            window_axes=axes.offset_dims,
            collapsed=axes.collapsed_slice_dims,
            batches=axes.operand_batching_dims,
            table_batches=axes.start_indices_batching_dims,
            started=axes.start_index_map,
            vector_axis=axes.index_vector_dim,
        )
        for axis, start in starts.items():
            indices[axis] += start.to_index(0, operand.size(axis) - greatest(sizes[axis], 1))
        return operand.at(indices)

    return tabulated(shape, operand.element, element)


@lowers(stablehlo.ScatterOp)
def _scatter(op: stablehlo.ScatterOp, *operands: Array) -> Sequence[Array]:
    """As in XLA, a window that does not fit is skipped whole."""
    axes, count = op.scatter_dimension_numbers, len(op.outputs)
    table, updates, shape = operands[count], operands[count + 1 :], operands[0].sizes
    spanned, extent = other_axes(len(shape), (*axes.inserted_window_dims, *axes.input_batching_dims)), updates[0].sizes
    rows = [size for axis, size in enumerate(table.sizes) if axis != axes.index_vector_dim]
    require_equal(op, rows, [extent[axis] for axis in other_axes(len(extent), axes.update_window_dims)])
    window = {axis: extent[own] for axis, own in zip(spanned, axes.update_window_dims, strict=True)}

    def update(place: list[Number], *results: Array) -> list[Array]:
        starts, indices = _locate(
            place,
            table,
            len(shape),
            window_axes=axes.update_window_dims,
            collapsed=axes.inserted_window_dims,
            batches=axes.input_batching_dims,
            table_batches=axes.scatter_indices_batching_dims,
            started=axes.scatter_dims_to_operand_dims,
            vector_axis=axes.index_vector_dim,
        )
        fits = constant(True, i1)
        for axis, start in starts.items():
            first = start.to_index(-1, shape[axis])
            fits &= (first >= 0) & (first <= shape[axis] - window.get(axis, 1))
            indices[axis] += first
        with if_then(fits.value) as branch:
            arguments = [*(array.at(indices) for array in results), *(array.at(place) for array in updates)]
            numbers = apply_region(op.update_computation, arguments)
            scf.YieldOp([array.updated(indices, number).value for array, number in zip(results, numbers, strict=True)])
        with branch.otherwise():
            scf.YieldOp([array.value for array in results])
        return rewrapped(branch.results, results)

    inputs = [array.to(value.type.element_type) for array, value in zip(operands, op.outputs, strict=False)]
    return iterate(extent, inputs, update)


_Place = list[Number]


def _bit_length(size: Size) -> Size:
    return (
        size.bit_length()
        if isinstance(size, int)
        else 64 - size.to(i64).apply(math.CountLeadingZerosOp).to_index(0, 64)
    )


def _sorted_places(
    shape: Sequence[Size], axis: int, less: Callable[[_Place, _Place], Number]
) -> Callable[[_Place], _Place]:
    """Sort by stable merges, and give a function from a place in the result to where its element comes from.

    The two halves of one tensor of indices take turns as the source and the target of a round of merges.
    """
    size = shape[axis]
    rounds = _bit_length(greatest(size - 1, 0))

    def moved(place: _Place, at: Number) -> _Place:
        return [*place[:axis], at, *place[axis + 1 :]]

    def merge_row(indices: list[Number], order: Array) -> Sequence[Array]:
        round, *row = indices
        source, width = round & 1, constant(1) << round

        def take(counter: list[Number], left: Number, right: Number, order: Array) -> list[Number | Array]:
            [at] = counter
            start = at - (at & width * 2 - 1)
            middle, end = (start + width).minimum(size), (start + width * 2).minimum(size)
            left, right = at.equals(start).select(start, left), at.equals(start).select(middle, right)
            first, second = (order.at([source, *moved(row, each.minimum(size - 1))]) for each in (left, right))
            takes_second = (right < end) & ((left >= middle) | less(moved(row, second), moved(row, first)))
            order = order.updated([1 - source, *moved(row, at)], takes_second.select(second, first))
            return [takes_second.select(left, left + 1), takes_second.select(right + 1, right), order]

        return iterate([size], [constant(0), constant(0), order], take)[2:]

    identity = tabulated([2, *shape], index, lambda place: place[axis + 1])
    [order] = iterate([rounds, *shape[:axis], 1, *shape[axis + 1 :]], [identity], merge_row)
    return lambda place: moved(place, order.at([as_number(rounds % 2), *place]))


def _permuted(array: Array, shape: Sequence[Size], origin: Callable[[_Place], _Place]) -> Array:
    return tabulated(shape, array.element, lambda place: array.at(origin(place)))


@lowers(stablehlo.SortOp)
def _sort(op: stablehlo.SortOp, *arrays: Array) -> list[Array]:
    def less(first: _Place, second: _Place) -> Number:
        return apply_region(op.comparator, [array.at(place) for array in arrays for place in (first, second)])[0]

    shape = arrays[0].sizes
    require_equal(op, shape, *(array.sizes for array in arrays[1:]))
    origin = _sorted_places(shape, (-1 if op.dimension is None else op.dimension.value) % len(shape), less)
    return [_permuted(array, shape, origin) for array in arrays]


def top_k(op: Operation, array: Array, count: Size, is_largest: bool = True) -> list[Array]:
    """The first `count` elements of each sorted row, and their indices."""

    def is_before(a: _Place, b: _Place) -> Number:
        return total_order(array.at(a)).compare("gt" if is_largest else "lt", total_order(array.at(b)))

    sizes = array.sizes
    require(op, "needs a count from 0 to the length of a row", count >= 0, count <= sizes[-1])
    origin, shape = _sorted_places(sizes, array.rank - 1, is_before), [*sizes[:-1], count]
    return [_permuted(array, shape, origin), tabulated(shape, i32, lambda place: origin(place)[-1].to(i32))]


@lowers(chlo.TopKOp)
def _top_k(op: chlo.TopKOp, array: Array) -> list[Array]:
    return top_k(op, array, op.k.value)
