"""Runs matrix products, convolutions, pooling and resizing."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np

from mlir_builtin import FloatType, f64, i64
from mlir_core import Type, Value
from mlir_core.interfaces import Trap
from mlir_dialects.common.array_math import (
    can_contract,
    conversion,
    elementwise,
    poisoned_by,
    reduced,
    stored_integers,
    sum_of_products,
    windows,
)
from mlir_dialects.common.numbers import floats, integers
from mlir_dialects.common.running import neutral_of
from mlir_dialects.tosa import windows as ops
from mlir_dialects.tosa.attributes import ResizeMode
from mlir_dialects.tosa.evaluation.table import (
    EVALUATORS,
    Run,
    extremum,
    float_type,
    integer_type,
    number_type,
    require_rank,
    saturated,
    scaled,
    wide,
)
from mlir_dialects.tosa.matrices import MatMulOp
from mlir_runner import Array, Machine, Unsupported, assigned, data_of, element_of, rearranged


def _centring(value: Value, accumulator: Type) -> Run:
    """From an array and its zero point to their difference, in the accumulator's type."""
    if not can_contract(accumulator):
        raise Unsupported(f"cannot sum in {accumulator}")
    convert = conversion(number_type(value), accumulator)
    if isinstance(accumulator, FloatType):
        return lambda x, zero_point: convert(x)
    subtract = elementwise(integers.subtract, accumulator)
    return lambda x, zero_point: subtract(convert(x), convert(zero_point.reshape(())))


@EVALUATORS.of(MatMulOp, takes_poison=["a", "b"])
def _matmul(op: MatMulOp, machine: Machine) -> Run:
    type = number_type(op.output)
    lhs, rhs = _centring(op.a, type), _centring(op.b, type)

    def multiply(a: Array, b: Array, a_zero: Any, b_zero: Any) -> Array:
        require_rank(a, 3)
        require_rank(b, 3)
        return sum_of_products(lhs(a, a_zero), "nhc", rhs(b, b_zero), "ncw", "nhw", type)

    return multiply


def _padded(image: Array, edges: Sequence[int], filler: Any, type: Type, machine: Machine, steps: Any = None) -> Array:
    """`image` with `filler` before and after each spatial dimension, and with its pixels `steps` apart."""
    if not any(edges) and steps is None:
        return image
    batch, *sizes, channels = image.shape
    spans = zip(edges[::2], sizes, steps or [1] * len(sizes), strict=True)
    inside = [slice(start, start + (size - 1) * step + 1, step) for start, size, step in spans]
    shape = [batch, *(part.stop + after for part, after in zip(inside, edges[1::2], strict=True)), channels]
    machine.check_size(shape, type)
    return assigned(element_of(type).filled(filler, shape), (slice(None), *inside), image)


def _windows(image: Array, axes: Sequence[int], kernel: Sequence[int], *steps: Sequence[int]) -> Array:
    if 0 in (view := windows(image, axes, kernel, *steps)).shape:
        raise Trap(f"has a kernel of {list(kernel)}, which does not fit in {list(image.shape)}")
    return view


@EVALUATORS.of(ops.ConvOp, takes_poison=["input", "weight", "bias"])
def _convolution(op: Any, machine: Machine) -> Run:
    accumulator, type, strides = op.acc_type.value, number_type(op.output), op.stride.elements
    centre_image, centre_weights = _centring(op.input, accumulator), _centring(op.weight, accumulator)
    from_sum, from_bias = conversion(accumulator, type), conversion(number_type(op.bias), type)
    add = elementwise(floats.add if isinstance(type, FloatType) else integers.add, type)
    places, taps, axes = "dhw"[-len(strides) :], "zyx"[-len(strides) :], range(1, len(strides) + 1)
    is_depthwise = isinstance(op, ops.DepthwiseConv2DOp)
    layout, channels = (f"{taps}cm", "cm") if is_depthwise else (f"f{taps}c", "f")

    def convolve(image: Array, weights: Array, bias: Array, image_zero: Any, weight_zero: Any) -> Any:
        for tensor, rank in (image, len(layout)), (weights, len(layout)), (bias, 1):
            require_rank(tensor, rank)
        image, weights = centre_image(image, image_zero), centre_weights(weights, weight_zero)
        kernel = [weights.shape[layout.index(tap)] for tap in taps]
        if isinstance(op, ops.TransposeConv2DOp):
            edges = [kernel[at // 2] - 1 + edge for at, edge in enumerate(op.out_pad.elements)]
            if min(edges) < 0:
                raise Trap(f"has more negative padding than its kernel of {kernel} allows")
            view = _windows(_padded(image, edges, 0, accumulator, machine, strides), axes, kernel, (1, 1), (1, 1))
            weights = rearranged(lambda data: data[:, ::-1, ::-1], weights)
        else:
            image = _padded(image, op.pad.elements, 0, accumulator, machine)
            view = _windows(image, axes, kernel, strides, op.dilation.elements)
        sums = sum_of_products(view, f"n{places}c{taps}", weights, layout, f"n{places}{channels}", accumulator)
        sums = rearranged(lambda data: data.reshape(*data.shape[: len(axes) + 1], -1), sums)
        if bias.shape[0] not in (1, sums.shape[-1]):
            raise Trap(f"has {bias.shape[0]} biases for {sums.shape[-1]} channels")
        return add(from_sum(sums), from_bias(bias))

    return convolve


def _pooling(op: ops.PoolOp, compute: Run, type: Type, machine: Machine) -> Run:
    """The function that combines the elements under each window."""

    def pool(image: Array) -> Array:
        require_rank(image, 4)
        padded = _padded(image, op.pad.elements, neutral_of(compute, type), type, machine)
        return reduced(compute, type, _windows(padded, (1, 2), op.kernel.elements, op.stride.elements, (1, 1)), (4, 5))

    return pool


@EVALUATORS.of(ops.MaxPool2dOp, takes_poison=True)
def _max_pool(op: ops.MaxPool2dOp, machine: Machine) -> Run:
    type = number_type(op.output)
    return _pooling(op, extremum(op, type, True), type, machine)


@EVALUATORS.of(ops.AvgPool2dOp, takes_poison=["input"])
def _average_pool(op: ops.AvgPool2dOp, machine: Machine) -> Run:
    accumulator, type = op.acc_type.value, number_type(op.output)
    centre, count = _centring(op.input, accumulator), _pooling(op, integers.add, i64, machine)
    total = _pooling(op, floats.add if isinstance(type, FloatType) else integers.add, accumulator, machine)

    def average(image: Array, before: Any, after: Any) -> Any:
        sums, counts = total(centre(image, before)), count(np.ones((1, *image.shape[1:3], 1), np.int64))
        if isinstance(type, FloatType):
            means = elementwise(floats.divide, accumulator)(sums, conversion(i64, accumulator)(counts))
            return conversion(accumulator, type)(means)
        bits = np.frexp(counts - 1)[1].astype(np.int64)  # TOSA multiplies by a reciprocal of 30 bits more than these.
        means = scaled(wide(sums), ((1 << 30) + 1 << bits) // counts, 30 + bits)
        return poisoned_by(saturated(data_of(means) + wide(after)[0], integer_type(op.output)), sums)

    return average


@EVALUATORS.of(ops.ResizeOp, takes_poison=["input"])
def _resize(op: ops.ResizeOp, machine: Machine) -> Run:
    source, target = number_type(op.input), number_type(op.output)
    is_float, stated = isinstance(target, FloatType), op.output.type.shape[1:3] if op.output.type.has_rank else (0, 0)

    def resize(image: Array, scale: Sequence[int], offset: Sequence[int], border: Sequence[int]) -> Any:
        require_rank(image, 4)
        if min(scale) < 1:
            raise Trap(f"needs a positive scale, but has {list(scale)}")
        units, extents = scale[::2], image.shape[1:3]
        sizes = [
            size if extent == 1 and size > 0 else ((extent - 1) * unit - start + edge) // step + 1
            for size, extent, unit, step, start, edge in zip(stated, extents, units, scale[1::2], offset, border)  # noqa: B905
        ]
        machine.check_size([image.shape[0], *sizes, image.shape[3]], target)
        grid = np.indices(sizes, np.int64, sparse=True)
        (y, dy), (x, dx) = (np.divmod(grid[at] * scale[2 * at + 1] + offset[at], units[at]) for at in (0, 1))

        def pixels(rows: Any, columns: Any) -> Array:
            key = slice(None), rows.clip(0, extents[0] - 1), columns.clip(0, extents[1] - 1)
            return rearranged(lambda data: data[key], image)

        if op.mode.value is ResizeMode.NEAREST_NEIGHBOR:
            return conversion(source, target)(pixels(y + (2 * dy >= units[0]), x + (2 * dx >= units[1])))
        corners = [pixels(row, column) for row, column in product((y, y + 1), (x, x + 1))]
        weights = [(height * width)[..., None] for height, width in product((units[0] - dy, dy), (units[1] - dx, dx))]
        dtype = np.float64 if is_float else np.int64
        total: Any = sum(data_of(near).astype(dtype) * weight for near, weight in zip(corners, weights, strict=True))
        if is_float:
            return poisoned_by(conversion(f64, float_type(op.output))(total / (units[0] * units[1])), *corners)
        return poisoned_by(stored_integers(total, integer_type(op.output)), *corners)

    return resize


EVALUATORS.reassociates(MatMulOp, ops.ConvOp, ops.AvgPool2dOp)
