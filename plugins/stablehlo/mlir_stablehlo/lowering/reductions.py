"""Reductions over axes and over windows. Elements are combined in row-major order, except in a cumulative one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from mlir_builtin import i1
from mlir_core import Commutative, Operation, Region, Value
from mlir_dialects import linalg, scf
from mlir_dialects.building import if_then
from mlir_stablehlo import stablehlo
from mlir_stablehlo.lowering.elementwise import apply_region, scalar_of
from mlir_stablehlo.lowering.numbers import Number, constant
from mlir_stablehlo.lowering.sizes import Size, product, require_equal, window_count
from mlir_stablehlo.lowering.sums import Sum
from mlir_stablehlo.lowering.tensors import (
    Array,
    Indices,
    dims,
    empty,
    full,
    iterate,
    lowers,
    mapped,
    result_of,
    structured,
)
from mlir_stablehlo.stablehlo.dimensions import entries, other_axes
from mlir_stablehlo.stablehlo.shapes import shape_of
from mlir_stablehlo.stablehlo.windows import cumulative_axis


class Window(NamedTuple):
    """How a window moves over a tensor. Each list has an entry for each dimension."""

    sizes: Sequence[Size]
    strides: Sequence[Size]
    base_dilations: Sequence[Size]
    dilations: Sequence[Size]
    low: Sequence[Size]
    high: Sequence[Size]


def _only_op(region: Region) -> Operation | None:
    """The op that combines the two arguments, if that is all the region does."""
    match list(region.entry):
        case [op, terminator] if set(op.operands) == set(region.arguments) and terminator.operands == op.results:
            return op
    return None


class Reduction:
    """Combines elements by a region, `terms` of them for each result, starting from `inits`."""

    def __init__(self, op: Any, region: Region, inits: Sequence[Value], terms: Size) -> None:
        if any(shape_of(init) for init in inits):
            raise op.error("cannot be lowered to linalg with a region that combines whole tensors")
        self._region, self._only_op = region, _only_op(region)
        self._elements = [value.type.element_type for value in op.outputs]
        self._inits = [*map(scalar_of, inits)]
        starts = [init.to(element) for init, element in zip(self._inits, self._elements, strict=True)]
        self._sum = Sum(self._elements[0], terms) if isinstance(self._only_op, stablehlo.AddOp) else None
        self._starts = self._sum.start(starts[0]) if self._sum else starts

    def _combine(self, totals: Sequence[Number], numbers: Sequence[Number]) -> list[Number]:
        """The next totals. Those of a sum are its whole state."""
        if self._sum:
            return self._sum.add(totals, numbers[0])
        return apply_region(self._region, [*totals, *numbers])

    def over_loops(
        self,
        loops: int,
        inputs: Sequence[tuple[Array, Indices]],
        sizes: Sequence[Size],
        kept: Indices,
        read: Callable[[], Sequence[Number]] | None = None,
    ) -> list[Array]:
        """The elements are those of the first `inputs`, or what `read` builds. Other inputs give the loops' ranges."""

        def payload(*numbers: Number) -> list[Number]:
            elements = [*map(Number.to, read() if read else numbers, self._elements)]
            return self._combine(numbers[len(inputs) :], elements)

        totals = structured(loops, inputs, [(full(sizes, start), kept) for start in self._starts], payload)
        return [total.to(element) for total, element in zip(totals, self._elements, strict=False)]

    def over_windows(self, arrays: Sequence[Array], window: Window) -> list[Array]:
        axis, rank = cumulative_axis(window, arrays[0].shape), arrays[0].rank
        if axis is not None and self._only_op is not None and self._only_op.has_trait(Commutative):
            return [self._cumulative(arrays[0], axis, is_reverse=window.low[axis] == 0)]
        pairs = zip(arrays, self._inits, strict=True)
        padded = [array.padded(init, window.low, window.high, window.base_dilations) for array, init in pairs]
        sizes = [*map(window_count, padded[0].sizes, window.sizes, window.strides, window.dilations)]
        sliding = [axis for axis in range(rank) if window.sizes[axis] != 1]
        loops = dims(rank + len(sliding))
        extent = empty([window.sizes[axis] for axis in sliding], arrays[0].element), loops[rank:]

        def indices(counters: Sequence[Any]) -> list[Any]:
            found = [counter * stride for counter, stride in zip(counters, window.strides, strict=False)]
            for axis, offset in zip(sliding, counters[rank:], strict=True):
                found[axis] += offset * window.dilations[axis]
            return found

        def read() -> list[Number]:
            place = indices([Number(linalg.IndexOp(loop)) for loop in range(len(loops))])
            return [array.at(place) for array in padded]

        if all(isinstance(each, int) for each in (*window.strides, *window.dilations)):
            return self.over_loops(len(loops), [*((x, indices(loops)) for x in padded), extent], sizes, loops[:rank])
        return self.over_loops(len(loops), [extent], sizes, loops[:rank], read)

    def _running(self, array: Array, axis: int, is_reverse: bool) -> Array:
        """Each element combined with all before it along `axis`, or with all after it."""
        last = array.shape[axis] - 1

        def step(place: list[Number], *totals: Array) -> list[Array]:
            before, here = (
                [*place[:axis], last - at if is_reverse else at, *place[axis + 1 :]]
                for at in (place[axis], place[axis] + 1)
            )
            numbers = self._combine([each.at(before) for each in totals], [totals[0].at(here)])
            return [each.updated(here, number) for each, number in zip(totals, numbers, strict=True)]

        sizes = [last if each == axis else size for each, size in enumerate(array.sizes)]
        starts = [array.to(self._starts[0].type), *(full(array.sizes, start) for start in self._starts[1:])]
        totals: Array = iterate(sizes, starts, step)[0]
        return totals

    def _cumulative(self, array: Array, axis: int, is_reverse: bool) -> Array:
        """In linear time. Each window holds the initial value once, and once more for each place of padding."""
        padding = self._running(full([array.shape[axis]], self._starts[0]), 0, not is_reverse)
        [element] = self._elements
        totals, loops = self._running(array.to(element), axis, is_reverse), dims(array.rank)
        inputs = [(padding, [loops[axis]]), (totals, loops)]
        rest = self._starts[1:]
        return mapped(array.sizes, element, inputs, lambda a, b: self._combine([a, *rest], [b])[0].to(element))


@lowers(stablehlo.ReduceOp)
def _reduce(op: stablehlo.ReduceOp, *operands: Array) -> list[Array]:
    loops, kept = dims(operands[0].rank), other_axes(operands[0].rank, entries(op.dimensions))
    inputs, sizes = [(array, loops) for array in operands[: len(op.outputs)]], [*map(operands[0].size, kept)]
    reduction = Reduction(op, op.body, op.init_values, product(map(operands[0].size, entries(op.dimensions))))
    return reduction.over_loops(len(loops), inputs, sizes, [loops[axis] for axis in kept])


@lowers(stablehlo.ReduceWindowOp)
def _reduce_window(op: stablehlo.ReduceWindowOp, *operands: Array) -> list[Array]:
    rank, lists = operands[0].rank, (op.window_dimensions, op.window_strides, op.base_dilations, op.window_dilations)
    sizes, strides, steps, gaps = (entries(each, rank) for each in lists)
    edges = entries(op.padding, 2 * rank, 0)
    window = Window(sizes, strides, steps, gaps, edges[::2], edges[1::2])
    return Reduction(op, op.body, op.init_values, product(sizes)).over_windows(operands[: len(op.outputs)], window)


@lowers(stablehlo.SelectAndScatterOp)
def _select_and_scatter(op: stablehlo.SelectAndScatterOp, operand: Array, source: Array, _: Array) -> Sequence[Array]:
    rank = operand.rank
    window, strides = entries(op.window_dimensions, rank), entries(op.window_strides, rank)
    edges, sizes = entries(op.padding, 2 * rank, 0), operand.sizes
    low, padded = edges[::2], [size + sum(edges[2 * axis : 2 * axis + 2]) for axis, size in enumerate(sizes)]
    require_equal(op, source.sizes, [*map(window_count, padded, window, strides, [1] * rank)])

    def scatter(place: list[Number], result: Array) -> list[Array]:
        def select(offsets: list[Number], found: Number, *best: Number) -> list[Number]:
            inside, indices = constant(True, i1), []
            for axis, size in enumerate(sizes):
                at = place[axis] * strides[axis] + offsets[axis] - low[axis]
                indices.append(at.to_index(0, size - 1))
                inside &= at.equals(indices[-1])
            [keeps] = apply_region(op.select, [operand.at(best), operand.at(indices)])
            takes = inside & ~(found & keeps)
            return [found | inside, *(takes.select(new, old) for new, old in zip(indices, best, strict=True))]

        found, *best = iterate(window, [constant(False, i1), *[constant(0)] * rank], select)
        with if_then(found.value) as branch:
            [total] = apply_region(op.scatter, [result.at(best), source.at(place)])
            scf.YieldOp([result.updated(best, total).value])
        with branch.otherwise():
            scf.YieldOp([result.value])
        return [Array(branch.results[0], result.element)]

    start = full(sizes, scalar_of(op.init_value).to(result_of(op).element_type))
    return iterate(source.sizes, [start], scatter)
