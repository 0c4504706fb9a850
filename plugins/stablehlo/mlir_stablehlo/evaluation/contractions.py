"""Products and convolutions, as matrix multiplications for BLAS."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from mlir_core.interfaces import Trap
from mlir_dialects.common.array_math import sum_of_products
from mlir_runner import Machine, data_of
from mlir_stablehlo import chlo, stablehlo
from mlir_stablehlo.evaluation.layout import broadcast_in_dim, padded_shape
from mlir_stablehlo.evaluation.numbers import numbers_of
from mlir_stablehlo.evaluation.table import EVALUATORS, Function, Tensor, evaluates, require_equal
from mlir_stablehlo.evaluation.windows import Window
from mlir_stablehlo.stablehlo.dimensions import entries, other_axes


def _contracting(op: Any, function: Function, factors: int = 2, count_terms: Function = max) -> Function:
    """The evaluator for sums of products of the first operands. Integers go to BLAS as doubles where that is exact.

    From the numbers of their elements, `count_terms` gives a bound on the length of one sum.
    """
    inputs, output = [*map(numbers_of, op.operand_types[:factors])], numbers_of(op.result.type)
    inexact = [each.working for each in (output, *inputs) if each.kind in "fc"]
    # As in XLA, numbers become the integers or booleans of a less general result only after they are summed.
    summed = inputs[0] if output.kind == "b" else output

    def evaluate(*operands: Tensor) -> Tensor:
        arrays = [numbers.load(array) for numbers, array in zip(inputs, operands, strict=False)]
        if inexact:
            dtype = np.result_type(*inexact)
            return output.convert(function(*(a.astype(dtype, copy=False) for a in arrays), *operands[factors:]))
        arrays = [*map(summed.convert, arrays)]
        largest = math.prod(max(int(array.max(initial=0)), -int(array.min(initial=0))) for array in arrays)
        if largest * count_terms(array.size for array in arrays) >= 2**53:
            sums = function(*arrays, *operands[factors:])
        else:
            sums = function(*(a.astype(np.float64) for a in arrays), *operands[factors:]).astype(np.int64)
        return summed.store(sums) if summed is output else output.convert(summed.store(sums))

    return evaluate


def dot_general(
    lhs: Tensor, rhs: Tensor, batch: tuple[Sequence[int], Sequence[int]], summed: tuple[Sequence[int], Sequence[int]]
) -> Tensor:
    require_equal(*([a.shape[axis] for axis in (*b, *s)] for a, b, s in zip((lhs, rhs), batch, summed, strict=True)))
    paired = dict(zip((*batch[1], *summed[1]), (*batch[0], *summed[0]), strict=True))
    loops = [paired.get(axis, lhs.ndim + axis) for axis in range(rhs.ndim)]
    kept = [*batch[0], *other_axes(lhs.ndim, [*paired.values()]), *(loop for loop in loops if loop >= lhs.ndim)]
    return data_of(sum_of_products(lhs, range(lhs.ndim), rhs, loops, kept))


def _paired_axes(numbers: Any) -> tuple[Any, Any]:
    return (
        (numbers.lhs_batching_dimensions, numbers.rhs_batching_dimensions),
        (numbers.lhs_contracting_dimensions, numbers.rhs_contracting_dimensions),
    )


@evaluates(stablehlo.DotGeneralOp, fresh=True)
def _dot_general(op: stablehlo.DotGeneralOp, machine: Machine) -> Function:
    batch, summed = _paired_axes(op.dot_dimension_numbers)
    return _contracting(op, lambda lhs, rhs: dot_general(lhs, rhs, batch, summed))


@evaluates(stablehlo.DotOp, fresh=True)
def _dot(op: stablehlo.DotOp, machine: Machine) -> Function:
    return _contracting(op, lambda lhs, rhs: dot_general(lhs, rhs, ((), ()), ([lhs.ndim - 1], [0])))


@evaluates(stablehlo.EinsumOp, stablehlo.UnaryEinsumOp)
def _einsum(op: Any, machine: Machine) -> Function:
    def einsum(*arrays: Tensor) -> Tensor:
        try:
            return np.asarray(np.einsum(op.einsum_config.value, *arrays, optimize=True))
        except ValueError as problem:
            raise Trap(f"has a formula that does not fit its operands: {problem}") from None

    return _contracting(op, einsum, len(op.operands), math.prod)


@evaluates(chlo.RaggedDotOp, fresh=True)
def _ragged_dot(op: chlo.RaggedDotOp, machine: Machine) -> Function:
    numbers = op.ragged_dot_dimension_numbers
    (ragged,), (batch, summed) = numbers.lhs_ragged_dimensions, _paired_axes(numbers)

    def ragged_dot(lhs: Tensor, rhs: Tensor, sizes: Tensor) -> Tensor:
        if ragged in batch[0]:
            return dot_general(lhs, rhs, batch, summed)
        free = other_axes(lhs.ndim, (*batch[0], *summed[0]))
        order = [*batch[0], *(summed[0] if ragged in summed[0] else free)]
        outer = order[: order.index(ragged)] if sizes.ndim > 1 else []
        groups = (np.arange(lhs.shape[ragged])[:, None] >= np.cumsum(sizes, -1)[..., None, :]).sum(-1)
        if ragged in summed[0]:
            left = broadcast_in_dim(groups, [*outer, ragged], lhs.shape)
            partner = dict(zip((*batch[0], *summed[0]), (*batch[1], *summed[1]), strict=True))
            right = broadcast_in_dim(groups, [partner[axis] for axis in (*outer, ragged)], rhs.shape)
            parts = ((np.where(left == n, lhs, 0), np.where(right == n, rhs, 0)) for n in range(sizes.shape[-1]))
            return np.stack([dot_general(*part, batch, summed) for part in parts])
        (axis,) = numbers.rhs_group_dimensions
        paired = [(left, [each - (each > axis) for each in right]) for left, right in (batch, summed)]
        matrices = np.moveaxis(rhs, axis, 0)
        result = np.zeros_like(dot_general(lhs, matrices.sum(0, rhs.dtype), *paired))
        members = broadcast_in_dim(groups, [*map(order.index, (*outer, ragged))], result.shape)
        for group, matrix in enumerate(matrices):
            np.copyto(result, dot_general(lhs, matrix, *paired), where=members == group)
        return result

    return _contracting(op, ragged_dot)


def _convolve(windows: Tensor, kernel: Tensor) -> Tensor:
    """From `[batch, *positions, *places, group, input]` and `[*places, input, group, output]` to
    `[batch, *positions, group, output]`."""
    places = range(kernel.ndim - 3)
    outer = [-1 - axis for axis in range(len(places) + 1)]
    return data_of(sum_of_products(windows, [*outer, *places, *"gi"], kernel, [*places, *"igo"], [*outer, *"go"]))


@evaluates(stablehlo.ConvolutionOp, stablehlo.DynamicConvOp, fresh=True)
def _convolution(op: Any, machine: Machine) -> Function:
    numbers, batch_groups = op.dimension_numbers, op.batch_group_count.value
    groups, rank = batch_groups * op.feature_group_count.value, len(numbers.input_spatial_dimensions)
    strides, spreads, gaps = (entries(each, rank) for each in (op.window_strides, op.lhs_dilation, op.rhs_dilation))
    fixed = entries(op.padding, 2 * rank, 0) if isinstance(op, stablehlo.ConvolutionOp) else []
    flipped = tuple(axis for axis, is_reversed in enumerate(entries(op.window_reversal)) if is_reversed)
    inputs = numbers.input_batch_dimension, *numbers.input_spatial_dimensions, numbers.input_feature_dimension
    features = numbers.kernel_input_feature_dimension, numbers.kernel_output_feature_dimension
    outputs = numbers.output_batch_dimension, *numbers.output_spatial_dimensions, numbers.output_feature_dimension

    def convolve(lhs: Tensor, rhs: Tensor, dynamic: Tensor | None = None) -> Tensor:
        padding = fixed if dynamic is None else dynamic.reshape(-1).tolist()
        kernel = np.flip(rhs.transpose(*numbers.kernel_spatial_dimensions, *features), flipped)
        *sizes, depth, width = kernel.shape
        image = lhs.transpose(inputs)
        require_equal([image.shape[-1] * batch_groups], [depth * groups])
        if batch_groups > 1:
            parts = np.moveaxis(image.reshape(groups, len(image) // groups, *image.shape[1:]), 0, -2)
            image = parts.reshape(*parts.shape[:-2], groups * depth)
        low, high = (0, *padding[::2], 0), (0, *padding[1::2], 0)
        window = Window((1, *sizes, groups * depth), (1, *strides, 1), low, high, (1, *spreads, 1), (1, *gaps, 1))
        whole = padded_shape(image.shape, low, high, [each - 1 for each in window.base_dilations])
        machine.check_size([max(size, 0) for size in whole], op.result.type)
        windows = window.over(np.ascontiguousarray(image), np.zeros((), image.dtype))
        outer = windows.shape[: rank + 1]
        windows = windows.reshape(*outer, *sizes, groups, depth)
        result = _convolve(windows, kernel.reshape(*sizes, depth, groups, width // groups))
        return result.reshape(*outer, width).transpose(np.argsort(outputs))

    return _contracting(op, convolve)


EVALUATORS.reassociates(
    stablehlo.DotGeneralOp,
    stablehlo.DotOp,
    stablehlo.EinsumOp,
    stablehlo.UnaryEinsumOp,
    chlo.RaggedDotOp,
    stablehlo.ConvolutionOp,
    stablehlo.DynamicConvOp,
)
