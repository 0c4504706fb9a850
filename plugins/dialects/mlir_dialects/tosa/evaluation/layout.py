"""Runs the ops that move elements, and those on shapes."""

from __future__ import annotations

import math
import operator
from collections.abc import Sequence
from typing import Any

import numpy as np

from mlir_core.interfaces import Trap
from mlir_dialects.common.array_math import broadcast, defined
from mlir_dialects.common.running import (
    INDEX_MASK,
    Numbers,
    dimension_size,
    require_same_elements,
    require_slice_in_bounds,
)
from mlir_dialects.tosa import layout, shapes
from mlir_dialects.tosa.base import MAX_SIZE, known_integers
from mlir_dialects.tosa.evaluation.table import EVALUATORS, Run, require_axis, require_rank
from mlir_runner import Array, Machine, assigned, rearranged, signed_index


@EVALUATORS.of(layout.IdentityOp, takes_poison=True)
def _identity(op: layout.IdentityOp, machine: Machine) -> Run:
    require_same_elements(op.input1.type, op.output.type)
    return lambda tensor: tensor


@EVALUATORS.of(layout.ConcatOp, takes_poison=True, fresh=True)
def _concat(op: layout.ConcatOp, machine: Machine) -> Run:
    axis = op.axis.value

    def concat(inputs: Sequence[Array]) -> Array:
        for tensor in inputs:
            require_axis(tensor, axis)
        if len({(x.shape[:axis], x.shape[axis + 1 :]) for x in inputs}) > 1:
            raise Trap(f"has inputs whose shapes differ outside axis {axis}")
        return rearranged(lambda *parts: np.concatenate(parts, axis), *inputs)

    return concat


@EVALUATORS.of(layout.PadOp, takes_poison=True, fresh=True)
def _pad(op: layout.PadOp, machine: Machine) -> Run:
    def pad(tensor: Array, padding: Numbers, filler: Array) -> Array:
        require_rank(tensor, len(padding) // 2)
        if min(padding) < 0:
            raise Trap(f"has negative padding: {list(padding)}")
        inside = tuple(slice(start, start + size) for start, size in zip(padding[::2], tensor.shape, strict=True))
        shape = [part.stop + after for part, after in zip(inside, padding[1::2], strict=True)]
        machine.check_size(shape, op.output.type)
        return assigned(broadcast(filler, shape), inside, tensor)

    return pad


@EVALUATORS.of(layout.ReshapeOp, takes_poison=True)
def _reshape(op: layout.ReshapeOp, machine: Machine) -> Run:
    def reshape(tensor: Array, entries: Numbers) -> Array:
        count, placed = math.prod(tensor.shape), abs(math.prod(entries))
        shape = [count // placed if size == layout.UNKNOWN and placed else size for size in entries]
        if min(shape, default=0) < 0 or math.prod(shape) != count:
            raise Trap(f"cannot reshape {list(tensor.shape)} to {list(entries)}")
        return rearranged(lambda data: data.reshape(shape), tensor)

    return reshape


@EVALUATORS.of(layout.ReverseOp, takes_poison=True)
def _reverse(op: layout.ReverseOp, machine: Machine) -> Run:
    def reverse(tensor: Array) -> Array:
        require_axis(tensor, op.axis.value)
        return rearranged(lambda data: np.flip(data, op.axis.value), tensor)

    return reverse


@EVALUATORS.of(layout.SliceOp, takes_poison=True)
def _slice(op: layout.SliceOp, machine: Machine) -> Run:
    def take(tensor: Array, starts: Numbers, entries: Numbers) -> Array:
        require_rank(tensor, len(starts))
        triples = zip(tensor.shape, starts, entries, strict=True)
        sizes = [extent - start if size == layout.UNKNOWN else size for extent, start, size in triples]
        require_slice_in_bounds(tensor.shape, starts, sizes, [1] * len(sizes))
        key = tuple(slice(start, start + size) for start, size in zip(starts, sizes, strict=True))
        return rearranged(lambda data: data[key], tensor)

    return take


@EVALUATORS.of(layout.TileOp, takes_poison=True)
def _tile(op: layout.TileOp, machine: Machine) -> Run:
    def tile(tensor: Array, multiples: Numbers) -> Array:
        require_rank(tensor, len(multiples))
        machine.check_size([*map(operator.mul, tensor.shape, multiples)], op.output.type)
        return rearranged(lambda data: np.tile(data, multiples), tensor)

    return tile


@EVALUATORS.of(layout.TransposeOp, takes_poison=True)
def _transpose(op: layout.TransposeOp, machine: Machine) -> Run:
    def transpose(tensor: Array) -> Array:
        require_rank(tensor, op.perms.size)
        return rearranged(lambda data: data.transpose(op.perms.elements), tensor)

    return transpose


def _rows(values: Array, indices: Array) -> tuple[Any, Any]:
    """The NumPy index for the rows that `indices` name in each batch."""
    numbers = defined(indices, "an index")
    require_rank(values, 3)
    if numbers.dtype.kind not in "iu":  # The verifier lets indices without a rank have any type.
        raise Trap("has indices that are not integers")
    if numbers.shape[:-1] != values.shape[:1]:
        raise Trap(f"has indices of the shape {list(numbers.shape)} for values of {list(values.shape)}")
    if (outside := (numbers < 0) | (numbers >= values.shape[1])).any():
        raise Trap(f"is out of bounds: an index is {numbers[outside][0]}, but there are {values.shape[1]} rows")
    return np.arange(len(numbers))[:, None], numbers


@EVALUATORS.of(layout.GatherOp, takes_poison=True, fresh=True)
def _gather(op: layout.GatherOp, machine: Machine) -> Run:
    return lambda values, indices: rearranged(lambda data: data[_rows(values, indices)], values)


@EVALUATORS.of(layout.ScatterOp, takes_poison=True, consumes=["values_in"])
def _scatter(op: layout.ScatterOp, machine: Machine) -> Run:
    def scatter(values: Array, indices: Array, rows: Array) -> Array:
        key = _rows(values, indices)
        if rows.shape != (*indices.shape, values.shape[2]):
            raise Trap(f"has an input of the shape {list(rows.shape)} for indices of {list(indices.shape)}")
        if not np.diff(np.sort(key[1])).all():
            raise Trap("has indices that are not unique")
        return assigned(values, key, rows)

    return scatter


@EVALUATORS.of(shapes.ConstShapeOp)
def _const_shape(op: shapes.ConstShapeOp, machine: Machine) -> Run:
    entries = known_integers(op.output)
    return lambda: entries


@EVALUATORS.of(shapes.DimOp, takes_poison=True, fresh=True)
def _dim(op: shapes.DimOp, machine: Machine) -> Run:
    return lambda tensor: (dimension_size(tensor, op.axis.value % (1 << 64)),)


@EVALUATORS.of(shapes.ConcatShapeOp)
def _concat_shape(op: shapes.ConcatShapeOp, machine: Machine) -> Run:
    return lambda parts: tuple(entry for part in parts for entry in part)


@EVALUATORS.of(shapes.SliceShapeOp)
def _slice_shape(op: shapes.SliceShapeOp, machine: Machine) -> Run:
    def take(entries: Numbers, start: Any, size: Any) -> Numbers:
        if size.item() != op.output.type.rank:
            raise Trap(f"cannot give {size.item()} entries as {op.output.type}")
        require_slice_in_bounds([len(entries)], [start.item()], [size.item()], [1])
        return entries[start.item() :][: size.item()]

    return take


def _can_divide(a: int, b: int) -> bool:
    return a >= 0 and b > 0


_ENTRYWISE: dict[type, tuple[Run, Run | None]] = {
    shapes.AddShapeOp: (operator.add, None),
    shapes.SubShapeOp: (operator.sub, None),
    shapes.MulShapeOp: (operator.mul, None),
    shapes.MaxShapeOp: (max, None),
    shapes.MinShapeOp: (min, None),
    shapes.DivFloorShapeOp: (operator.floordiv, _can_divide),
    shapes.DivCeilShapeOp: (lambda a, b: -(-a // b), _can_divide),
    shapes.ModShapeOp: (operator.mod, _can_divide),
    shapes.Exp2ShapeOp: (lambda a: 1 << a, lambda a: 0 <= a < MAX_SIZE.bit_length()),
    shapes.Log2FloorShapeOp: (lambda a: a.bit_length() - 1, lambda a: a > 0),
    shapes.Log2CeilShapeOp: (lambda a: (a - 1).bit_length(), lambda a: a > 0),
}
"""What each op computes, and where that is defined."""


@EVALUATORS.of(*_ENTRYWISE)
def _entrywise(op: shapes.ShapeOp, machine: Machine) -> Run:
    compute, is_defined = _ENTRYWISE[type(op)]

    def apply(*operands: Numbers) -> Numbers:
        if is_defined is not None and not all(map(is_defined, *operands)):
            raise Trap(f"is not defined for {' and '.join(str(list(entries)) for entries in operands)}")
        return tuple(signed_index(entry & INDEX_MASK) for entry in map(compute, *operands))

    return apply
