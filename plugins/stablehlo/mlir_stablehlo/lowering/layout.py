"""The ops that only move elements."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mlir_builtin import i32
from mlir_core import Operation, Value
from mlir_dialects import linalg
from mlir_stablehlo import stablehlo
from mlir_stablehlo.lowering.elementwise import integers_of, requested_sizes, scalar_of
from mlir_stablehlo.lowering.numbers import Number
from mlir_stablehlo.lowering.sizes import Size, as_number, equal, greatest, product, require
from mlir_stablehlo.lowering.tensors import Array, empty, full, lowers, mapped, result_of
from mlir_stablehlo.stablehlo.dimensions import entries


@lowers(stablehlo.IotaOp, stablehlo.DynamicIotaOp)
def _iota(op: Any, *shape: Array) -> Array:
    sizes, element = requested_sizes(op, op.output_shape) if shape else result_of(op).shape, result_of(op).element_type
    return mapped(sizes, element, [], lambda: Number(linalg.IndexOp(op.iota_dimension.value)).to(element))


@lowers(stablehlo.ReshapeOp, stablehlo.DynamicReshapeOp)
def _reshape(op: Any, operand: Array, *shape: Array) -> Array:
    sizes = requested_sizes(op, op.output_shape) if shape else result_of(op).shape
    require(op, "must keep the number of elements", equal(product(operand.sizes), product(sizes)))
    return operand.reshaped(sizes)


@lowers(stablehlo.TransposeOp)
def _transpose(op: stablehlo.TransposeOp, operand: Array) -> Array:
    return operand.transposed(entries(op.permutation))


@lowers(stablehlo.ReverseOp)
def _reverse(op: stablehlo.ReverseOp, operand: Array) -> Array:
    return operand.reversed(entries(op.dimensions))


@lowers(stablehlo.ConcatenateOp)
def _concatenate(op: stablehlo.ConcatenateOp, *parts: Array) -> Array:
    axis, shapes = op.dimension.value, [part.sizes for part in parts]
    starts: list[Size] = [0]
    for sizes in shapes:
        starts.append(starts[-1] + sizes[axis])
    whole = [starts[-1] if each == axis else size for each, size in enumerate(shapes[0])]
    joined = empty(whole, parts[0].element)
    for part, sizes, start in zip(parts, shapes, starts, strict=False):
        others = [equal(size, whole[each]) for each, size in enumerate(sizes) if each != axis]
        require(op, "needs sizes that agree", *others)
        joined = joined.with_slice(part, [start if each == axis else 0 for each in range(part.rank)])
    return joined


@lowers(stablehlo.SliceOp, stablehlo.RealDynamicSliceOp)
def _slice(op: Any, operand: Array, *dynamic: Array) -> Array:
    starts, limits, strides = (
        integers_of(each) if dynamic else entries(each) for each in (op.start_indices, op.limit_indices, op.strides)
    )
    sizes = []
    for start, limit, stride, whole in zip(starts, limits, strides, operand.sizes, strict=True):
        require(op, "needs a slice inside its operand", start >= 0, start <= limit, limit <= whole, stride > 0)
        sizes.append((limit - start + stride - 1) // stride)
    return operand.slice(starts, sizes, strides)


def _clamped(op: Operation, starts: Sequence[Value], whole: Sequence[Size], part: Sequence[Size]) -> list[Size]:
    room = [size - taken for size, taken in zip(whole, part, strict=True)]
    require(op, "needs a slice that fits into its operand", *(each >= 0 for each in room))
    return [0 if last == 0 else scalar_of(start).to_index(0, last) for start, last in zip(starts, room, strict=True)]


@lowers(stablehlo.DynamicSliceOp)
def _dynamic_slice(op: stablehlo.DynamicSliceOp, operand: Array, *_: Array) -> Array:
    sizes = entries(op.slice_sizes)
    return operand.slice(_clamped(op, op.start_indices, operand.sizes, sizes), sizes)


@lowers(stablehlo.DynamicUpdateSliceOp)
def _dynamic_update_slice(op: stablehlo.DynamicUpdateSliceOp, operand: Array, update: Array, *_: Array) -> Array:
    return operand.with_slice(update, _clamped(op, op.start_indices, operand.sizes, update.sizes))


@lowers(stablehlo.PadOp, stablehlo.DynamicPadOp)
def _pad(op: Any, operand: Array, _: Array, *dynamic: Array) -> Array:
    amounts = op.edge_padding_low, op.edge_padding_high, op.interior_padding
    low, high, gaps = (integers_of(each) if dynamic else entries(each) for each in amounts)
    require(op, "cannot have a negative interior padding", *(gap >= 0 for gap in gaps))
    for size, before, after, gap in zip(operand.sizes, low, high, gaps, strict=True):
        require(op, "cuts more elements than there are", before + size + greatest(size - 1, 0) * gap + after >= 0)
    return operand.padded(scalar_of(op.padding_value), low, high, [gap + 1 for gap in gaps])


@lowers(stablehlo.GetDimensionSizeOp)
def _get_dimension_size(op: stablehlo.GetDimensionSizeOp, operand: Array) -> Array:
    return full([], as_number(operand.size(op.dimension.value)).to(i32))
