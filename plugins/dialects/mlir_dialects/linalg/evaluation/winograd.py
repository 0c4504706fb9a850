"""Runs the three transforms of a Winograd convolution. Each multiplies by a matrix along the height and the width."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from mlir_builtin import FloatType, f64
from mlir_core.interfaces import Trap
from mlir_dialects.common.array_math import conversion, elementwise, sum_of_products, windows
from mlir_dialects.common.numbers import floats
from mlir_dialects.linalg.aggregates import (
    WinogradConv2DFmr,
    WinogradFilterTransformOp,
    WinogradInputTransformOp,
    WinogradOutputTransformOp,
)
from mlir_dialects.linalg.evaluation.table import EVALUATORS
from mlir_runner import Array, Machine, Unsupported, rearranged

Run = Callable[..., Any]


class _Matrices(NamedTuple):
    """A tile of the result is `output @ ((filter @ weights) * (input @ pixels))`."""

    filter: Any
    input: Any
    output: Any


def _matrix(rows: str, divisor: int = 1) -> Any:
    return np.array([row.split() for row in rows.split(",")], np.float64) / divisor


# The transformed tensors are visible, so the order and the scale of the rows are those that LLVM gives them.
_MATRICES = {
    WinogradConv2DFmr.F_2_3: _Matrices(
        _matrix("-2 0 0, 1 -1 1, 1 1 1, 0 0 2", 2),
        _matrix("-1 0 1 0, 0 -1 1 0, 0 1 1 0, 0 -1 0 1"),
        _matrix("1 1 1 0, 0 -1 1 1"),
    ),
    WinogradConv2DFmr.F_4_3: _Matrices(
        _matrix("12 0 0, -4 4 -4, -4 -4 -4, 1 -2 4, 1 2 4, 0 0 12", 12),
        _matrix("4 0 -5 0 1 0, 0 4 -4 -1 1 0, 0 -4 -4 1 1 0, 0 4 -2 -4 2 0, 0 -4 -2 4 2 0, 0 4 0 -5 0 1", 16),
        _matrix("4 8 8 4 4 0, 0 -8 8 -8 8 0, 0 8 8 16 16 0, 0 -8 8 -32 32 16"),
    ),
    WinogradConv2DFmr.F_2_5: _Matrices(
        _matrix("60 0 0 0 0, 10 -10 10 -10 10, -10 -10 -10 -10 -10, -16 8 -4 2 -1, 1 2 4 8 16, 0 0 0 0 60", 60),
        _matrix("2 3 -4 -3 2 0, 0 2 1 -5 2 0, 0 -2 -5 -1 2 0, 0 4 -2 -4 2 0, 0 -2 -4 2 4 0, 0 2 3 -4 -3 2", 16),
        _matrix("8 16 16 32 16 0, 0 -16 16 -16 32 8"),
    ),
}


def _transformer(op: Any, matrix: Any) -> Callable[[Array, str, str], Array]:
    """Multiplies along the dimensions `y` and `x` of a layout, unless their size is 1, and gives another layout."""
    if not isinstance(type := op.result.type.element_type, FloatType) or type.width > 64:
        raise Unsupported(f"is not defined for {type}")
    widen, narrow = conversion(type, f64), conversion(f64, type)

    def transform(array: Array, layout: str, wanted: str) -> Any:
        array = widen(array)
        for dim in "yx":
            if array.shape[layout.index(dim)] != 1:
                array = sum_of_products(matrix, f"{dim}_", array, layout.replace(dim, "_"), layout, f64)
        return narrow(rearranged(lambda data: data.transpose([*map(layout.index, wanted)]), array))

    return transform


def _require_shape(output: Array, shape: Sequence[int]) -> None:
    if output.shape != tuple(shape):
        raise Trap(f"needs an output of the shape {list(shape)}, but has {list(output.shape)}")


@EVALUATORS.of(WinogradFilterTransformOp, takes_poison=True)
def _filter(op: WinogradFilterTransformOp, machine: Machine) -> Run:
    transform = _transformer(op, _MATRICES[WinogradConv2DFmr(op.fmr.value)].filter)

    def run(weights: Array, output: Array) -> Array:
        result = transform(weights, "fyxc", "yxcf")
        _require_shape(output, result.shape)
        return result

    return run


@EVALUATORS.of(WinogradInputTransformOp, takes_poison=True)
def _input(op: WinogradInputTransformOp, machine: Machine) -> Run:
    matrices = _MATRICES[WinogradConv2DFmr(op.fmr.value)]
    transform, (step, size) = _transformer(op, matrices.input), matrices.output.shape

    def run(image: Array, output: Array) -> Array:
        sizes, steps = zip(*((1, 1) if given == 1 else (size, step) for given in output.shape[:2]), strict=True)
        result = transform(windows(image, (1, 2), sizes, steps, (1, 1)), "nhwcyx", "yxhwnc")
        _require_shape(output, result.shape)
        return result

    return run


@EVALUATORS.of(WinogradOutputTransformOp, takes_poison=True)
def _output(op: WinogradOutputTransformOp, machine: Machine) -> Run:
    transform = _transformer(op, _MATRICES[WinogradConv2DFmr(op.fmr.value)].output)
    add = elementwise(floats.add, op.result.type)

    def run(tiles: Array, output: Array) -> Any:
        result = transform(tiles, "yxhwnf", "nhywxf")
        n, h, y, w, x, f = result.shape
        _require_shape(output, (n, h * y, w * x, f))
        return add(output, rearranged(lambda data: data.reshape(output.shape), result))

    return run
