"""The ops that run a region over dimensions or windows."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from mlir_runner import Machine
from mlir_stablehlo import stablehlo
from mlir_stablehlo.evaluation.combining import SHORT, Combiner, accumulator, reduce_axes
from mlir_stablehlo.evaluation.numbers import converter
from mlir_stablehlo.evaluation.table import EVALUATORS, Function, Tensor, evaluates, require_equal
from mlir_stablehlo.evaluation.windows import Window
from mlir_stablehlo.stablehlo.dimensions import entries
from mlir_stablehlo.stablehlo.windows import cumulative_axis


def _init_converters(op: Any) -> list[Function]:
    return [converter(init.type, result.type) for init, result in zip(op.init_values, op.outputs, strict=True)]


@evaluates(stablehlo.ReduceOp, fresh=True, at_once=True)
def _reduce(op: stablehlo.ReduceOp, machine: Machine) -> Function:
    combiner, axes = Combiner(op.body, [value.type for value in op.inputs]), entries(op.dimensions)
    converters = _init_converters(op)

    def reduce(arrays: Sequence[Tensor], inits: Sequence[Tensor], body: Function) -> list[Tensor]:
        require_equal(*(array.shape for array in arrays))
        inits = [convert(init) for convert, init in zip(converters, inits, strict=True)]
        return combiner.reduce(body, combiner.promoted(arrays), inits, axes)

    return reduce


@evaluates(stablehlo.MapOp, at_once=True)
def _map(op: stablehlo.MapOp, machine: Machine) -> Function:
    def apply(arrays: Sequence[Tensor], body: Function) -> Any:
        require_equal(*(array.shape for array in arrays))
        return body(*arrays)[0]

    return apply


def _window(op: Any, rank: int, base_dilations: Any = None, dilations: Any = None) -> Window:
    sizes, strides, spreads, gaps = (
        entries(each, rank) for each in (op.window_dimensions, op.window_strides, base_dilations, dilations)
    )
    padding = entries(op.padding, 2 * rank, 0)
    return Window(sizes, strides, padding[::2], padding[1::2], spreads, gaps)


def _accumulate(ufunc: np.ufunc, array: Tensor, init: Tensor, axis: int, step: int) -> Any:
    """Each window holds `init` once, and once more for each place of padding."""
    rows = np.moveaxis(array, axis, -1)[..., ::step]
    dtype = accumulator(ufunc, array.dtype, rows.shape[-1])
    padding = ufunc.accumulate(np.broadcast_to(init, rows.shape[-1:]), dtype=dtype)[::-1]
    totals = ufunc.accumulate(rows, -1, dtype)
    return np.moveaxis(ufunc(padding, totals)[..., ::step], -1, axis)


def _place_by_place(ufunc: np.ufunc, windows: Tensor, init: Tensor) -> Tensor:
    """NumPy's own reduction is slow over many short windows."""
    first, *rest = (windows[(..., *place)] for place in np.ndindex(windows.shape[windows.ndim // 2 :]))
    total = np.asarray(ufunc(first, init))
    for part in rest:
        ufunc(total, part, out=total)
    return total


def reduce_window(
    combiner: Combiner, body: Function, window: Window, arrays: Sequence[Tensor], inits: Sequence[Tensor]
) -> list[Tensor]:
    require_equal(*(array.shape for array in arrays))
    rank, is_short = arrays[0].ndim, math.prod(window.sizes) <= SHORT
    if combiner.ufunc and not is_short and (axis := cumulative_axis(window, arrays[0].shape)) is not None:
        step = 1 if window.low[axis] else -1
        return [combiner.apply(lambda ufunc, a, init: _accumulate(ufunc, a, init, axis, step), *arrays, *inits)]
    if combiner.ufunc and (combiner.numbers.is_native or not is_short):

        def combine(ufunc: np.ufunc, array: Tensor, init: Tensor) -> Any:
            if is_short:
                return _place_by_place(ufunc, window.over(array, init), init)
            return reduce_axes(ufunc, window.over(array, init), init, range(rank, 2 * rank))

        return [combiner.apply(combine, *arrays, *inits)]
    return combiner.reduce(body, [*map(window.over, arrays, inits)], inits, range(rank, 2 * rank))


@evaluates(stablehlo.ReduceWindowOp, fresh=True, at_once=True)
def _reduce_window(op: stablehlo.ReduceWindowOp, machine: Machine) -> Function:
    combiner, converters = Combiner(op.body, [value.type for value in op.inputs]), _init_converters(op)
    window = _window(op, op.inputs[0].type.rank, op.base_dilations, op.window_dilations)

    def reduce(arrays: Sequence[Tensor], inits: Sequence[Tensor], body: Function) -> list[Tensor]:
        inits = [convert(init) for convert, init in zip(converters, inits, strict=True)]
        return reduce_window(combiner, body, window, combiner.promoted(arrays), inits)

    return reduce


@evaluates(stablehlo.SelectAndScatterOp, fresh=True, at_once=True)
def _select_and_scatter(op: stablehlo.SelectAndScatterOp, machine: Machine) -> Function:
    combiner, window = Combiner(op.scatter, [op.source.type]), _window(op, op.operand.type.rank)
    convert_init = converter(op.init_value.type, op.result.type)

    def evaluate(array: Tensor, source: Tensor, init: Tensor, select: Function, scatter: Function) -> Tensor:
        values = window.over(array, np.zeros((), array.dtype))
        places = window.over(np.arange(array.size).reshape(array.shape), np.array(-1))
        require_equal(source.shape, places.shape[: array.ndim])
        first, *rest = ((..., *place) for place in np.ndindex(*window.sizes))
        best, chosen = values[first], places[first]
        for key in rest:
            keeps = (places[key] < 0) | ((chosen >= 0) & select(best, values[key])[0])
            best, chosen = np.where(keeps, best, values[key]), np.where(keeps, chosen, places[key])
        is_inside = chosen >= 0
        targets = [np.full(array.shape, convert_init(init))]
        return combiner.scatter(scatter, targets, chosen[is_inside], combiner.promoted([source[is_inside]]))[0]

    return evaluate


EVALUATORS.reassociates(stablehlo.ReduceOp, stablehlo.ReduceWindowOp, stablehlo.SelectAndScatterOp)
