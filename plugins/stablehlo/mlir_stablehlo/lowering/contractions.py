"""Matrix products, convolutions and triangular systems."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Any

from mlir_builtin import AffineExpr
from mlir_core import Operation, Type
from mlir_dialects import complex, linalg, scf
from mlir_dialects.building import for_range
from mlir_stablehlo import stablehlo
from mlir_stablehlo.lowering.numbers import Number, constant, kind_of, working_type
from mlir_stablehlo.lowering.tensors import Array, dims, entries, full, iterate, lowers, result_of, structured


def _sum_type(op: Operation) -> Type:
    """The widest of the most general kind among the op's element types. Narrow floats add up in `f32`."""

    def generality(type: Any) -> tuple[int, int]:
        return "bifc".index(kind_of(type).replace("u", "i")), getattr(type, "element_type", type).width

    types: Sequence[Any] = (*op.result_types, *op.operand_types)
    return working_type(max((type.element_type for type in types), key=generality))


def _product(op: Operation, lhs: Array, rhs: Array, batches: Sequence[Any], summed: Sequence[Any]) -> Array:
    """`batches` and `summed` each list axes of `lhs` and axes of `rhs`."""
    element = _sum_type(op)

    def as_matrices(array: Array, side: int) -> Array:
        free = [axis for axis in range(array.rank) if axis not in (*batches[side], *summed[side])]
        groups = [summed[side], free] if side else [free, summed[side]]
        groups = [batches[side], *groups] if batches[side] else groups
        moved = array.to(element).transposed([axis for group in groups for axis in group])
        return moved.reshaped([prod(array.shape[axis] for axis in group) for group in groups])

    lhs, rhs = as_matrices(lhs, 0), as_matrices(rhs, 1)
    zeros = full([*lhs.shape[:-1], rhs.shape[-1]], constant(0, element))
    product = (linalg.BatchMatmulOp if batches[0] else linalg.MatmulOp)([lhs.value, rhs.value], [zeros.value])
    return Array(product, element).reshaped(result_of(op).shape).to(result_of(op).element_type)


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


def _convolution_operands(op: stablehlo.ConvolutionOp, image: Array, kernel: Array) -> tuple[Array, Array]:
    """The image with its padding and dilation, and the kernel in the direction in which it is applied."""
    axes = op.dimension_numbers
    count = len(axes.input_spatial_dimensions)

    def spread(numbers: Sequence[int], default: int) -> list[int]:
        by_axis = dict(zip(axes.input_spatial_dimensions, numbers, strict=True))
        return [by_axis.get(axis, default) for axis in range(image.rank)]

    edges, steps = entries(op.padding, [0, 0] * count), entries(op.lhs_dilation, [1] * count)
    image = image.padded(constant(0, image.element), spread(edges[::2], 0), spread(edges[1::2], 0), spread(steps, 1))
    flipped = [axes.kernel_spatial_dimensions[at] for at, flag in enumerate(entries(op.window_reversal)) if flag]
    return image, kernel.reversed(flipped)


@lowers(stablehlo.ConvolutionOp)
def _convolution(op: stablehlo.ConvolutionOp, image: Array, kernel: Array) -> Array:
    """The loops are those of the result, whose features are split into groups, then the window and the channels."""
    axes, element, shape = op.dimension_numbers, _sum_type(op), list(result_of(op).shape)
    if 0 in kernel.shape:
        return full(shape, constant(0, result_of(op).element_type))
    image, kernel = _convolution_operands(op, image.to(element), kernel.to(element))
    count, at = image.rank - 2, axes.output_feature_dimension
    strides, gaps = entries(op.window_strides, [1] * count), entries(op.rhs_dilation, [1] * count)
    groups = op.feature_group_count.value * op.batch_group_count.value
    grouped = [*shape[:at], groups, shape[at] // groups, *shape[at + 1 :]] if groups > 1 else shape

    loops = dims(len(grouped) + count + 1)
    outer, window, channel = loops[: len(grouped)], loops[len(grouped) : -1], loops[-1]
    place = list(outer)
    group: AffineExpr | int = place.pop(at) if groups > 1 else 0
    batch, feature = place[axes.output_batch_dimension], channel
    if op.batch_group_count.value > 1:
        batch += group * shape[axes.output_batch_dimension]
    else:
        feature += group * kernel.shape[axes.kernel_input_feature_dimension]
    in_image = {axes.input_batch_dimension: batch, axes.input_feature_dimension: feature}
    in_kernel = {axes.kernel_input_feature_dimension: channel}
    in_kernel[axes.kernel_output_feature_dimension] = place[at] + group * (shape[at] // groups)
    for n, offset in enumerate(window):
        position = place[axes.output_spatial_dimensions[n]]
        in_image[axes.input_spatial_dimensions[n]] = position * strides[n] + offset * gaps[n]
        in_kernel[axes.kernel_spatial_dimensions[n]] = offset

    inputs = [(image, _in_order(in_image)), (kernel, _in_order(in_kernel))]
    zeros = full(grouped, constant(0, element))
    [sums] = structured(len(loops), inputs, [(zeros, outer)], lambda a, b, total: [total + a * b])
    return sums.reshaped(shape).to(result_of(op).element_type)


@lowers(stablehlo.TriangularSolveOp)
def _triangular_solve(op: stablehlo.TriangularSolveOp, a: Array, b: Array) -> Array:
    """Substitution. A system on the right is the transpose of one on the left."""
    element, size, is_left = working_type(b.element), a.shape[-1], bool(op.left_side.value)
    is_swapped = (op.transpose_a.value is stablehlo.Transpose.NO_TRANSPOSE) != is_left
    is_conjugated = op.transpose_a.value is stablehlo.Transpose.ADJOINT and kind_of(element) == "c"

    def solve(indices: list[Number], x: Array) -> list[Array]:
        *batch, column, step = indices

        def row(step: Number) -> Number:
            return step if bool(op.lower.value) != is_swapped else size - 1 - step

        def place(step: Number) -> list[Number]:
            return [*batch, row(step), column] if is_left else [*batch, column, row(step)]

        def factor(other: Number) -> Number:
            number = a.at([*batch, *[row(step), row(other)][:: -1 if is_swapped else 1]]).to(element)
            return number.apply(complex.ConjOp) if is_conjugated else number

        with (loop := for_range(0, step.value, inits=[x.at(place(step)).value])) as (known, rest):
            scf.YieldOp([(Number(rest) - factor(Number(known)) * x.at(place(Number(known)))).value])
        total = Number(loop.results[0])
        return [x.updated(place(step), total if op.unit_diagonal.value else total / factor(step))]

    solved: Array = iterate([*b.shape[:-2], b.shape[-1 if is_left else -2], size], [b.to(element)], solve)[0]
    return solved.to(b.element)
