"""The ops that only move elements."""

from __future__ import annotations

from collections.abc import Sequence

from mlir_builtin import AffineDimExpr, i32
from mlir_core import Value
from mlir_dialects import linalg, tensor
from mlir_stablehlo import stablehlo
from mlir_stablehlo.lowering.elementwise import scalar_of
from mlir_stablehlo.lowering.numbers import Number, constant
from mlir_stablehlo.lowering.tensors import Array, empty, entries, full, lowers, mapped, result_of


@lowers(stablehlo.IotaOp)
def _iota(op: stablehlo.IotaOp) -> Array:
    shape, element = result_of(op).shape, result_of(op).element_type
    return mapped(shape, element, [], lambda: Number(linalg.IndexOp(op.iota_dimension.value)).to(element))


def _broadcast(operand: Array, shape: Sequence[int], axes: Sequence[int]) -> Array:
    indices = [
        AffineDimExpr(axis) if size == shape[axis] else 0 for size, axis in zip(operand.shape, axes, strict=True)
    ]
    return mapped(shape, operand.element, [(operand, indices)], lambda number: number)


@lowers(stablehlo.BroadcastInDimOp)
def _broadcast_in_dim(op: stablehlo.BroadcastInDimOp, operand: Array) -> Array:
    return _broadcast(operand, result_of(op).shape, entries(op.broadcast_dimensions))


@lowers(stablehlo.BroadcastOp)
def _broadcast_leading(op: stablehlo.BroadcastOp, operand: Array) -> Array:
    shape = result_of(op).shape
    return _broadcast(operand, shape, range(len(shape) - operand.rank, len(shape)))


@lowers(stablehlo.ReshapeOp)
def _reshape(op: stablehlo.ReshapeOp, operand: Array) -> Array:
    return operand.reshaped(result_of(op).shape)


@lowers(stablehlo.TransposeOp)
def _transpose(op: stablehlo.TransposeOp, operand: Array) -> Array:
    return operand.transposed(entries(op.permutation))


@lowers(stablehlo.ReverseOp)
def _reverse(op: stablehlo.ReverseOp, operand: Array) -> Array:
    return operand.reversed(entries(op.dimensions))


@lowers(stablehlo.ConcatenateOp)
def _concatenate(op: stablehlo.ConcatenateOp, *parts: Array) -> Array:
    joined, axis = empty(result_of(op).shape, parts[0].element), op.dimension.value
    offsets = [0] * joined.rank
    for part in parts:
        joined = joined.with_slice(part, offsets)
        offsets[axis] += part.shape[axis]
    return joined


@lowers(stablehlo.SliceOp)
def _slice(op: stablehlo.SliceOp, operand: Array) -> Array:
    return operand.slice(entries(op.start_indices), result_of(op).shape, entries(op.strides))


def _clamped(starts: Sequence[Value], whole: Sequence[int], part: Sequence[int]) -> list[Value | int]:
    return [
        scalar_of(start).to_index(0, size - taken).value if size > taken else 0
        for start, size, taken in zip(starts, whole, part, strict=True)
    ]


@lowers(stablehlo.DynamicSliceOp)
def _dynamic_slice(op: stablehlo.DynamicSliceOp, operand: Array, *_: Array) -> Array:
    sizes = result_of(op).shape
    return operand.slice(_clamped(op.start_indices, operand.shape, sizes), sizes)


@lowers(stablehlo.DynamicUpdateSliceOp)
def _dynamic_update_slice(op: stablehlo.DynamicUpdateSliceOp, operand: Array, update: Array, *_: Array) -> Array:
    return operand.with_slice(update, _clamped(op.start_indices, operand.shape, update.shape))


@lowers(stablehlo.PadOp)
def _pad(op: stablehlo.PadOp, operand: Array, _: Array) -> Array:
    steps = [gap + 1 for gap in entries(op.interior_padding)]
    low, high = entries(op.edge_padding_low), entries(op.edge_padding_high)
    return operand.padded(scalar_of(op.padding_value), low, high, steps)


@lowers(stablehlo.GetDimensionSizeOp)
def _get_dimension_size(op: stablehlo.GetDimensionSizeOp, operand: Array) -> Array:
    return full([], Number(tensor.DimOp(operand.value, constant(op.dimension.value).value)).to(i32))
