"""Reductions over axes and over windows. Elements are combined in row-major order."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mlir_builtin import i1
from mlir_dialects import scf
from mlir_dialects.building import if_then
from mlir_stablehlo import stablehlo
from mlir_stablehlo.lowering.elementwise import apply_region, scalar_of
from mlir_stablehlo.lowering.numbers import Number, constant, working_type
from mlir_stablehlo.lowering.tensors import (
    Array,
    Indices,
    dims,
    empty,
    entries,
    full,
    iterate,
    lowers,
    result_of,
    structured,
)


def _is_plain_sum(op: Any) -> bool:
    match list(op.body.entry):
        case [stablehlo.AddOp() as add, terminator]:
            return set(add.operands) == set(op.body.arguments) and list(terminator.operands) == [add.result]
    return False


def _reduce(op: Any, loops: int, inputs: Sequence[tuple[Array, Indices]], kept: Indices) -> list[Array]:
    """`inputs` may end with one that only gives the ranges of loops. A sum of narrow floats is kept in `f32`."""
    count, is_sum = len(op.outputs), _is_plain_sum(op)
    elements = [value.type.element_type for value in op.outputs]
    starts = [scalar_of(value).to(element) for value, element in zip(op.init_values, elements, strict=True)]
    starts = [start.to(working_type(start.type)) if is_sum else start for start in starts]

    def combine(*numbers: Number) -> list[Number]:
        if is_sum:
            return [numbers[-1] + numbers[0].to(numbers[-1].type)]
        return apply_region(op.body, [*numbers[-count:], *numbers[:count]])

    totals = structured(loops, inputs, [(full(result_of(op).shape, start), kept) for start in starts], combine)
    return [total.to(element) for total, element in zip(totals, elements, strict=True)]


@lowers(stablehlo.ReduceOp)
def _reduce_axes(op: stablehlo.ReduceOp, *operands: Array) -> list[Array]:
    loops, axes = dims(operands[0].rank), entries(op.dimensions)
    kept = [loop for axis, loop in enumerate(loops) if axis not in axes]
    return _reduce(op, len(loops), [(array, loops) for array in operands[: len(op.outputs)]], kept)


@lowers(stablehlo.ReduceWindowOp)
def _reduce_window(op: stablehlo.ReduceWindowOp, *operands: Array) -> list[Array]:
    rank, window = operands[0].rank, entries(op.window_dimensions)
    strides, steps, gaps = (
        entries(each, [1] * rank) for each in (op.window_strides, op.base_dilations, op.window_dilations)
    )
    edges, sliding = entries(op.padding, [0, 0] * rank), [axis for axis in range(rank) if window[axis] > 1]
    loops = dims(rank + len(sliding))
    indices = [loop * stride for loop, stride in zip(loops, strides, strict=False)]
    for axis, offset in zip(sliding, loops[rank:], strict=True):
        indices[axis] += offset * gaps[axis]
    inputs = [
        (array.padded(scalar_of(init), edges[::2], edges[1::2], steps), indices)
        for array, init in zip(operands, op.init_values, strict=False)
    ]
    extent = empty([window[axis] for axis in sliding], operands[0].element)
    return _reduce(op, len(loops), [*inputs, (extent, loops[rank:])], loops[:rank])


@lowers(stablehlo.SelectAndScatterOp)
def _select_and_scatter(op: stablehlo.SelectAndScatterOp, operand: Array, source: Array, _: Array) -> Sequence[Array]:
    rank = operand.rank
    window, strides = entries(op.window_dimensions, [1] * rank), entries(op.window_strides, [1] * rank)
    low = entries(op.padding, [0, 0] * rank)[::2]

    def scatter(place: list[Number], result: Array) -> list[Array]:
        def select(offsets: list[Number], found: Number, *best: Number) -> list[Number]:
            inside, indices = constant(True, i1), []
            for axis, size in enumerate(operand.shape):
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

    start = full(operand.shape, scalar_of(op.init_value).to(result_of(op).element_type))
    return iterate(source.shape, [start], scatter)
