"""Matrix products and convolutions."""

from __future__ import annotations

from collections.abc import Sequence
from operator import mul
from typing import Any

from mlir_builtin import AffineDimExpr, AffineExpr
from mlir_core import Operation
from mlir_dialects import linalg
from mlir_stablehlo import stablehlo
from mlir_stablehlo.lowering.elementwise import integers_of
from mlir_stablehlo.lowering.numbers import constant
from mlir_stablehlo.lowering.sizes import Size, product, require_equal, window_count
from mlir_stablehlo.lowering.sums import Sum
from mlir_stablehlo.lowering.tensors import Array, dims, full, lowers, result_of
from mlir_stablehlo.stablehlo.arithmetic import kind_of
from mlir_stablehlo.stablehlo.dimensions import entries, other_axes

_MOST_PRODUCTS_IN_SINGLES = 1 << 16
"""More than for a plain sum, because doubles would halve the speed of ordinary layers."""


def _sum_of(op: Operation, terms: Size) -> Sum:
    """Its type is at least the widest of the most general kind among the op's element types."""

    def generality(type: Any) -> tuple[int, int]:
        return "bifc".index(kind_of(type).replace("u", "i")), getattr(type, "element_type", type).width

    types: Sequence[Any] = (*op.result_types, *op.operand_types[:2])
    return Sum(max((type.element_type for type in types), key=generality), terms, _MOST_PRODUCTS_IN_SINGLES)


def _matmul(lhs: Array, rhs: Array, sum: Sum) -> Array:
    """Both are matrices, or batches of them."""
    sizes = [*lhs.sizes[:-1], rhs.size(rhs.rank - 1)]
    if sum.is_compensated:
        *batch, row, column, inner = loops = dims(lhs.rank + 1)
        inputs = [(lhs, [*batch, row, inner]), (rhs, [*batch, inner, column])]
        return sum.over_loops(len(loops), inputs, sizes, loops[:-1], mul)
    matmul = linalg.BatchMatmulOp if lhs.rank > 2 else linalg.MatmulOp
    return Array(matmul([lhs.value, rhs.value], [full(sizes, constant(0, sum.type)).value]), sum.type)


def _product(op: Operation, lhs: Array, rhs: Array, batches: Sequence[Any], summed: Sequence[Any]) -> Array:
    """`batches` and `summed` each list axes of `lhs` and axes of `rhs`."""
    sum = _sum_of(op, product(map(lhs.size, summed[0])))
    arrays = lhs, rhs
    free = [other_axes(arrays[side].rank, (*batches[side], *summed[side])) for side in (0, 1)]
    left, right = lhs.sizes, rhs.sizes
    require_equal(op, *([sizes[axis] for axis in (*batches[n], *summed[n])] for n, sizes in enumerate((left, right))))

    def as_matrices(side: int, sizes: Sequence[Size]) -> Array:
        groups = [summed[side], free[side]] if side else [free[side], summed[side]]
        groups = [batches[side], *groups] if batches[side] else groups
        moved = arrays[side].to(sum.type).transposed([axis for group in groups for axis in group])
        if all(len(group) == 1 for group in groups):
            return moved
        return moved.reshaped([product(sizes[axis] for axis in group) for group in groups])

    result = _matmul(as_matrices(0, left), as_matrices(1, right), sum)
    if len(batches[0]) > 1 or any(len(axes) != 1 for axes in free):
        result = result.reshaped(
            [*(left[axis] for axis in (*batches[0], *free[0])), *(right[axis] for axis in free[1])]
        )
    return result.to(result_of(op).element_type)


@lowers(stablehlo.DotGeneralOp)
def _dot_general(op: stablehlo.DotGeneralOp, lhs: Array, rhs: Array) -> Array:
    axes = op.dot_dimension_numbers
    batches = (axes.lhs_batching_dimensions, axes.rhs_batching_dimensions)
    return _product(op, lhs, rhs, batches, (axes.lhs_contracting_dimensions, axes.rhs_contracting_dimensions))


@lowers(stablehlo.DotOp)
def _dot(op: stablehlo.DotOp, lhs: Array, rhs: Array) -> Array:
    return _product(op, lhs, rhs, ((), ()), ([lhs.rank - 1], [0]))


def _in_order(by_axis: dict[int, Any]) -> list[Any]:
    return [by_axis[axis] for axis in range(len(by_axis))]


def _convolution_operands(op: Any, image: Array, kernel: Array) -> tuple[Array, Array]:
    """The image with its padding and dilation, and the kernel in the direction in which it is applied."""
    axes = op.dimension_numbers
    count = len(axes.input_spatial_dimensions)

    def spread(numbers: Sequence[Size], default: int) -> list[Size]:
        by_axis = dict(zip(axes.input_spatial_dimensions, numbers, strict=True))
        return [by_axis.get(axis, default) for axis in range(image.rank)]

    edges = integers_of(op.padding) if isinstance(op, stablehlo.DynamicConvOp) else entries(op.padding, 2 * count, 0)
    steps = entries(op.lhs_dilation, count)
    image = image.padded(constant(0, image.element), spread(edges[::2], 0), spread(edges[1::2], 0), spread(steps, 1))
    flipped = [axes.kernel_spatial_dimensions[at] for at, flag in enumerate(entries(op.window_reversal)) if flag]
    return image, kernel.reversed(flipped)


def _convolved_sizes(op: Any, image: Array, kernel: Array, strides: Sequence[int], gaps: Sequence[int]) -> list[Size]:
    """The sizes of the result, for an image that has its padding."""
    axes, have, window = op.dimension_numbers, image.sizes, kernel.sizes
    depth = window[axes.kernel_input_feature_dimension] * op.feature_group_count.value
    require_equal(op, [have[axes.input_feature_dimension]], [depth])
    sizes = {
        axes.output_batch_dimension: have[axes.input_batch_dimension] // op.batch_group_count.value,
        axes.output_feature_dimension: window[axes.kernel_output_feature_dimension],
    }
    for n, axis in enumerate(axes.output_spatial_dimensions):
        size, width = have[axes.input_spatial_dimensions[n]], window[axes.kernel_spatial_dimensions[n]]
        sizes[axis] = window_count(size, width, strides[n], gaps[n])
    return _in_order(sizes)


@lowers(stablehlo.ConvolutionOp, stablehlo.DynamicConvOp)
def _convolution(op: Any, image: Array, kernel: Array, *_: Array) -> Array:
    """The loops are those of the result, whose features are split into groups, then the window and the channels."""
    axes, type = op.dimension_numbers, result_of(op)
    sum = _sum_of(op, product(map(kernel.size, other_axes(kernel.rank, [axes.kernel_output_feature_dimension]))))
    if 0 in kernel.shape and type.has_static_shape:
        return full(type.shape, constant(0, type.element_type))
    image, kernel = _convolution_operands(op, image.to(sum.type), kernel.to(sum.type))
    count, at = image.rank - 2, axes.output_feature_dimension
    strides, gaps = entries(op.window_strides, count), entries(op.rhs_dilation, count)
    shape = _convolved_sizes(op, image, kernel, strides, gaps)
    groups = op.feature_group_count.value * op.batch_group_count.value
    grouped = [*shape[:at], groups, shape[at] // groups, *shape[at + 1 :]] if groups > 1 else shape

    def start_of_group(size: Size) -> AffineExpr | int:
        if groups == 1:
            return 0
        if not isinstance(size, int):
            raise op.error("cannot be lowered to linalg with groups along a dynamic dimension")
        return AffineDimExpr(at) * size

    loops = dims(len(grouped) + count + 1)
    outer, window, channel = loops[: len(grouped)], loops[len(grouped) : -1], loops[-1]
    place = [*outer[:at], *outer[at + 1 :]] if groups > 1 else outer
    batch, feature = place[axes.output_batch_dimension], channel
    if op.batch_group_count.value > 1:
        batch += start_of_group(shape[axes.output_batch_dimension])
    else:
        feature += start_of_group(kernel.size(axes.kernel_input_feature_dimension))
    in_image = {axes.input_batch_dimension: batch, axes.input_feature_dimension: feature}
    in_kernel = {axes.kernel_input_feature_dimension: channel}
    in_kernel[axes.kernel_output_feature_dimension] = place[at] + start_of_group(shape[at] // groups)
    for n, offset in enumerate(window):
        position = place[axes.output_spatial_dimensions[n]]
        in_image[axes.input_spatial_dimensions[n]] = position * strides[n] + offset * gaps[n]
        in_kernel[axes.kernel_spatial_dimensions[n]] = offset

    inputs = [(image, _in_order(in_image)), (kernel, _in_order(in_kernel))]
    sums = sum.over_loops(len(loops), inputs, grouped, outer, mul)
    return (sums.reshaped(shape) if groups > 1 else sums).to(type.element_type)
