"""`gather` and `scatter`, with one NumPy index for all their slices."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from mlir_builtin.shapes import row_major_strides
from mlir_core.interfaces import Trap
from mlir_runner import Machine
from mlir_stablehlo import stablehlo
from mlir_stablehlo.evaluation.combining import Combiner
from mlir_stablehlo.evaluation.layout import broadcast_in_dim
from mlir_stablehlo.evaluation.numbers import converter
from mlir_stablehlo.evaluation.table import EVALUATORS, Function, Tensor, evaluates, require_equal
from mlir_stablehlo.evaluation.windows import sliding
from mlir_stablehlo.stablehlo.dimensions import entries, other_axes


def _starts(
    shape: Sequence[int],
    indices: Tensor,
    vector_axis: int,
    indexed_axes: Sequence[int],
    batching: tuple[Sequence[int], Sequence[int]],
) -> tuple[list[Tensor], tuple[int, ...]]:
    """Where each slice starts in each dimension of `shape`, as arrays that broadcast to the batch; and its shape."""
    if indices.dtype == np.uint64:
        indices = np.minimum(indices, np.uint64(np.iinfo(np.int64).max))
    vectors = indices[None] if vector_axis == indices.ndim else np.moveaxis(indices, vector_axis, 0)
    batch, starts = vectors.shape[1:], [np.zeros((), np.int64)] * len(shape)
    for axis, component in zip(indexed_axes, vectors.astype(np.int64, copy=False), strict=True):
        starts[axis] = component
    for axis, paired in zip(*batching, strict=True):
        require_equal([shape[axis]], [indices.shape[paired]])
        starts[axis] = broadcast_in_dim(np.arange(shape[axis]), [paired - (paired > vector_axis)], batch)
    return starts, batch


@evaluates(stablehlo.GatherOp, stablehlo.DynamicGatherOp, fresh=True)
def _gather(op: Any, machine: Machine) -> Function:
    numbers, convert = op.dimension_numbers, converter(op.operand.type, op.result.type)
    batching = numbers.operand_batching_dims, numbers.start_indices_batching_dims
    dropped = (*numbers.collapsed_slice_dims, *numbers.operand_batching_dims)
    fixed = entries(op.slice_sizes) if isinstance(op, stablehlo.GatherOp) else []

    def gather(array: Tensor, indices: Tensor, dynamic: Tensor | None = None) -> Any:
        sizes = fixed if dynamic is None else dynamic.tolist()
        if not all(0 <= size <= whole for size, whole in zip(sizes, array.shape, strict=True)):
            raise Trap(f"cannot take slices of the sizes {sizes} from {list(array.shape)}")
        starts, batch = _starts(array.shape, indices, numbers.index_vector_dim, numbers.start_index_map, batching)
        shape = (*batch, *(sizes[axis] for axis in other_axes(array.ndim, dropped)))
        machine.check_size(shape, op.result.type)
        if not math.prod(shape):
            slices = np.empty(shape, array.dtype)
        elif any(sizes[axis] != 1 for axis in dropped):
            raise Trap(f"needs the size 1 in each dimension that it collapses, but has {sizes}")
        else:
            ones = [1] * array.ndim
            windows = sliding(array, sizes, ones, ones)
            key = [np.broadcast_to(np.clip(s, 0, n - 1), batch) for s, n in zip(starts, windows.shape, strict=False)]
            slices = windows[None][(np.zeros((1, *batch), np.int64), *key)].reshape(shape)
        return convert(np.moveaxis(slices, range(len(batch), len(shape)), numbers.offset_dims))

    return gather


@evaluates(stablehlo.TorchIndexSelectOp, fresh=True)
def _torch_index_select(op: stablehlo.TorchIndexSelectOp, machine: Machine) -> Function:
    def select(array: Tensor, indices: Tensor) -> Tensor:
        axis = op.dim.value + array.ndim * (op.dim.value < 0)
        shared = op.batch_dims.value + indices.ndim * (op.batch_dims.value < 0)
        if not 0 <= shared <= axis < array.ndim or indices.dtype.kind not in "iu":
            raise Trap(f"cannot index dimension {axis} of {op.operand.type} with {op.index.type}")
        require_equal(array.shape[:shared], indices.shape[:shared])
        if indices.size and not 0 <= indices.min() <= indices.max() < array.shape[axis]:
            raise Trap(f"has an index that is out of bounds for the size {array.shape[axis]}")
        key = np.expand_dims(indices, (*range(shared, axis),))
        outer: tuple[Tensor, ...] = np.indices(array.shape[:axis], sparse=True)
        return np.array(array[(*(grid[(..., *[None] * (key.ndim - axis))] for grid in outer), key)])

    return select


@evaluates(stablehlo.ScatterOp, consumes=["inputs"], at_once=True)
def _scatter(op: stablehlo.ScatterOp, machine: Machine) -> Function:
    numbers = op.scatter_dimension_numbers
    combiner = Combiner(op.update_computation, [value.type for value in op.inputs])
    converters = [converter(update.type, result.type) for update, result in zip(op.updates, op.outputs, strict=True)]
    batching = numbers.input_batching_dims, numbers.scatter_indices_batching_dims
    window_axes = other_axes(op.inputs[0].type.rank, (*numbers.inserted_window_dims, *numbers.input_batching_dims))
    batch_axes = other_axes(op.updates[0].type.rank, numbers.update_window_dims)

    def scatter(arrays: Sequence[Tensor], indices: Tensor, updates: Sequence[Tensor], body: Function) -> list[Tensor]:
        for group in (arrays, updates):
            require_equal(*(array.shape for array in group))
        shape, indexed = arrays[0].shape, numbers.scatter_dims_to_operand_dims
        starts, batch = _starts(shape, indices, numbers.index_vector_dim, indexed, batching)
        updates = [update.transpose(*batch_axes, *numbers.update_window_dims) for update in updates]
        require_equal(batch, updates[0].shape[: len(batch)])
        sizes = dict(zip(window_axes, updates[0].shape[len(batch) :], strict=True))
        fits, corners, offsets = np.ones(batch, bool), np.zeros(batch, np.int64), np.zeros(1, np.int64)
        for axis, stride in enumerate(row_major_strides(shape)):
            size = sizes.get(axis, 1)
            # As in XLA, a window that is partly outside is skipped as a whole.
            fits &= (starts[axis] >= 0) & (starts[axis] <= shape[axis] - size)
            corners += starts[axis] * stride
            offsets = np.add.outer(offsets, np.arange(size) * stride).reshape(-1)
        places = np.add.outer(corners[fits], offsets).reshape(-1)
        values = [convert(update[fits]).reshape(-1) for convert, update in zip(converters, updates, strict=True)]
        return combiner.scatter(body, combiner.promoted(arrays), places, values)

    return scatter


EVALUATORS.reassociates(stablehlo.ScatterOp)
