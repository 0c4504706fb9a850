"""The ops that make, move, cut and join elements. Their results are views wherever NumPy has one."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from mlir_builtin import ElementsAttr
from mlir_core.interfaces import Trap
from mlir_runner import Machine, Unsupported
from mlir_stablehlo import chlo, sdy, stablehlo
from mlir_stablehlo.evaluation.numbers import converter, numbers_of
from mlir_stablehlo.evaluation.table import (
    EVALUATORS,
    Function,
    Tensor,
    evaluates,
    owned,
)
from mlir_stablehlo.stablehlo.dimensions import entries


def broadcast_in_dim(array: Tensor, dimensions: Sequence[int], shape: Sequence[int]) -> Tensor:
    ordered = array.transpose(sorted(range(array.ndim), key=dimensions.__getitem__))
    key = [slice(None) if axis in dimensions else None for axis in range(len(shape))]
    return np.broadcast_to(ordered[(*key, ...)], shape)


def _shape(sizes: Tensor, op: Any, machine: Machine) -> list[int]:
    shape: list[int] = sizes.tolist()
    machine.check_size(shape, op.result.type)
    return shape


@evaluates(stablehlo.BroadcastInDimOp)
def _broadcast_in_dim(op: stablehlo.BroadcastInDimOp, machine: Machine) -> Function:
    dimensions, shape = entries(op.broadcast_dimensions), op.result.type.shape
    if op.result.type.has_static_shape:
        return partial(broadcast_in_dim, dimensions=dimensions, shape=shape)

    def bounded(array: Tensor) -> Tensor:
        sizes = dict(zip(dimensions, array.shape, strict=True))
        return broadcast_in_dim(array, dimensions, [sizes.get(a, n) if n < 0 else n for a, n in enumerate(shape)])

    return bounded


@evaluates(stablehlo.DynamicBroadcastInDimOp)
def _dynamic_broadcast_in_dim(op: stablehlo.DynamicBroadcastInDimOp, machine: Machine) -> Function:
    dimensions = entries(op.broadcast_dimensions)

    def broadcast(array: Tensor, sizes: Tensor) -> Tensor:
        shape = _shape(sizes, op, machine)
        if any(size not in (1, shape[axis]) for axis, size in zip(dimensions, array.shape, strict=True)):
            raise Trap(f"cannot broadcast the shape {list(array.shape)} to {shape}")
        return broadcast_in_dim(array, dimensions, shape)

    return broadcast


@evaluates(stablehlo.BroadcastOp)
def _broadcast(op: stablehlo.BroadcastOp, machine: Machine) -> Function:
    sizes = entries(op.broadcast_sizes)
    return lambda array: np.broadcast_to(array, (*sizes, *array.shape))


@EVALUATORS.on_arrays(stablehlo.BroadcastInDimOp, stablehlo.BroadcastOp, stablehlo.ReshapeOp)
def _scalar_to_scalar(op: Any, machine: Machine) -> Function:
    return lambda array: array


@evaluates(stablehlo.ReshapeOp, consumes=["operand"])
def _reshape(op: stablehlo.ReshapeOp, machine: Machine) -> Function:
    shape = [max(size, -1) for size in op.result.type.shape]
    return lambda array: array.reshape(shape)


@evaluates(stablehlo.DynamicReshapeOp, consumes=["operand"])
def _dynamic_reshape(op: stablehlo.DynamicReshapeOp, machine: Machine) -> Function:
    def reshape(array: Tensor, sizes: Tensor) -> Tensor:
        if min(shape := sizes.tolist(), default=0) < 0 or np.prod(shape, dtype=object) != array.size:
            raise Trap(f"cannot give the shape {shape} to {array.size} elements")
        return array.reshape(shape)

    return reshape


@evaluates(stablehlo.TransposeOp, consumes=["operand"])
def _transpose(op: stablehlo.TransposeOp, machine: Machine) -> Function:
    permutation = entries(op.permutation)
    return lambda array: array.transpose(permutation)


@evaluates(stablehlo.ReverseOp)
def _reverse(op: stablehlo.ReverseOp, machine: Machine) -> Function:
    return partial(np.flip, axis=tuple(entries(op.dimensions)))


@evaluates(stablehlo.ConcatenateOp, fresh=True)
def _concatenate(op: stablehlo.ConcatenateOp, machine: Machine) -> Function:
    axis, converters = op.dimension.value, [converter(value.type, op.result.type) for value in op.inputs]
    return lambda arrays: np.concatenate([convert(a) for convert, a in zip(converters, arrays, strict=True)], axis)


def _iota(op: Any, shape: Sequence[int]) -> Tensor:
    axis = op.iota_dimension.value
    counts = np.arange(0 if 0 in shape else shape[axis])
    if not counts.size:
        return np.empty(shape, numbers_of(op.result.type).dtype)
    return broadcast_in_dim(numbers_of(op.result.type).convert(counts), [axis], shape)


@evaluates(stablehlo.IotaOp)
def _static_iota(op: stablehlo.IotaOp, machine: Machine) -> Function:
    return partial(_iota, op, op.output.type.shape)


@evaluates(stablehlo.DynamicIotaOp)
def _dynamic_iota(op: stablehlo.DynamicIotaOp, machine: Machine) -> Function:
    return lambda sizes: _iota(op, _shape(sizes, op, machine))


@evaluates(sdy.ConstantOp)
def _constant(op: sdy.ConstantOp, machine: Machine) -> Function:
    elements = ElementsAttr.of(op.value)
    if elements is None or (array := elements.try_values()) is None:
        raise Unsupported("holds a constant whose elements are not available")
    return lambda: array


@evaluates(chlo.ConstantLikeOp)
def _constant_like(op: Any, machine: Machine) -> Function:
    element = numbers_of(op.result.type).convert(np.asarray(op.value.value))
    return lambda array: np.broadcast_to(element, array.shape)


@evaluates(stablehlo.GetDimensionSizeOp, fresh=True)
def _get_dimension_size(op: stablehlo.GetDimensionSizeOp, machine: Machine) -> Function:
    axis = op.dimension.value
    return lambda array: np.array(array.shape[axis], np.int32)


@evaluates(stablehlo.SetDimensionSizeOp)
def _set_dimension_size(op: stablehlo.SetDimensionSizeOp, machine: Machine) -> Function:
    axis = op.dimension.value

    def resize(array: Tensor, size: Tensor) -> Tensor:
        machine.check_size([*array.shape[:axis], int(size), *array.shape[axis + 1 :]], op.result.type)
        high = [int(size) - have if at == axis else 0 for at, have in enumerate(array.shape)]
        return padded(array, np.zeros((), array.dtype), [0] * array.ndim, high, [0] * array.ndim)

    return resize


def _sliced(array: Tensor, starts: Sequence[int], limits: Sequence[int], strides: Sequence[int]) -> Tensor:
    bounds = zip(starts, limits, strides, array.shape, strict=True)
    if not all(0 <= start <= limit <= size and stride > 0 for start, limit, stride, size in bounds):
        raise Trap(f"cannot slice the shape {list(array.shape)} from {starts} to {limits} in steps of {strides}")
    key: tuple[Any, ...] = (*map(slice, starts, limits, strides), ...)
    return np.asarray(array[key])


@evaluates(stablehlo.SliceOp)
def _slice(op: stablehlo.SliceOp, machine: Machine) -> Function:
    bounds = [*map(entries, (op.start_indices, op.limit_indices, op.strides))]
    return lambda array: _sliced(array, *bounds)


@evaluates(stablehlo.RealDynamicSliceOp)
def _real_dynamic_slice(op: stablehlo.RealDynamicSliceOp, machine: Machine) -> Function:
    return lambda array, *bounds: _sliced(array, *(each.tolist() for each in bounds))


def _clamped_window(shape: Sequence[int], starts: Sequence[Tensor], sizes: Sequence[int]) -> tuple[Any, ...]:
    key = []
    for whole, start, size in zip(shape, starts, sizes, strict=True):
        if size > whole:
            raise Trap(f"cannot fit the sizes {list(sizes)} into {list(shape)}")
        first = min(max(int(start), 0), whole - size)
        key.append(slice(first, first + size))
    return (*key, ...)


@evaluates(stablehlo.DynamicSliceOp, fresh=True)
def _dynamic_slice(op: stablehlo.DynamicSliceOp, machine: Machine) -> Function:
    sizes = entries(op.slice_sizes)

    def take(array: Tensor, starts: Sequence[Tensor]) -> Tensor:
        window: Tensor = array[_clamped_window(array.shape, starts, sizes)]
        # A view would keep a loop from updating the whole in place.
        return window.copy() if array.flags.writeable else window

    return take


@evaluates(stablehlo.DynamicUpdateSliceOp, consumes=["operand"])
def _dynamic_update_slice(op: stablehlo.DynamicUpdateSliceOp, machine: Machine) -> Function:
    whole, part = (converter(value.type, op.result.type) for value in (op.operand, op.update))

    def update(array: Tensor, values: Tensor, starts: Sequence[Tensor]) -> Tensor:
        result = owned(whole(array))
        result[_clamped_window(array.shape, starts, values.shape)] = part(values)
        return result

    return update


def padded_shape(shape: Sequence[int], low: Sequence[int], high: Sequence[int], gaps: Sequence[int]) -> list[int]:
    return [a + n + max(n - 1, 0) * gap + b for n, a, b, gap in zip(shape, low, high, gaps, strict=True)]


def padded(array: Tensor, value: Tensor, low: Sequence[int], high: Sequence[int], gaps: Sequence[int]) -> Tensor:
    """`array` with `value` around and between its elements, or itself without any. A negative edge cuts."""
    if not any((*low, *high, *gaps)):
        return array
    shape = [max(size, 0) for size in padded_shape(array.shape, low, high, gaps)]
    source, target = [], []
    for size, room, before, gap in zip(array.shape, shape, low, gaps, strict=True):
        step = gap + 1
        first = max(-(before // step), 0)
        count = max(min(size, -((before - room) // step)) - first, 0)
        source.append(slice(first, first + count))
        target.append(slice(start := before + first * step, start + count * step, step))
    result = np.empty_like(array, shape=shape, order="C" if 0 in array.strides else "K")
    if any(gaps):
        result[...] = value
    else:
        for axis in range(array.ndim):
            edges = result.swapaxes(0, axis)
            edges[: target[axis].start] = edges[target[axis].stop :] = value
    result[tuple(target)] = array[tuple(source)]
    return result


@evaluates(stablehlo.PadOp, stablehlo.DynamicPadOp, consumes=["operand"])
def _pad(op: Any, machine: Machine) -> Function:
    whole, edge = (converter(value.type, op.result.type) for value in (op.operand, op.padding_value))
    fields = op.edge_padding_low, op.edge_padding_high, op.interior_padding
    fixed = [*map(entries, fields)] if isinstance(op, stablehlo.PadOp) else None

    def pad(array: Tensor, value: Tensor, *amounts: Tensor) -> Tensor:
        low, high, gaps = fixed or [each.tolist() for each in amounts]
        if min(gaps, default=0) < 0:
            raise Trap(f"has a negative interior padding: {gaps}")
        machine.check_size(padded_shape(array.shape, low, high, gaps), op.result.type)
        return padded(whole(array), edge(value), low, high, gaps)

    return pad
