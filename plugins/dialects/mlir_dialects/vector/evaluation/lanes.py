"""Runs the ops that make vectors and masks, move lanes about, and print."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from mlir_builtin import IndexType, IntegerType, Signedness, VectorType
from mlir_core.interfaces import POISON, Poison, Trap
from mlir_dialects.common.array_math import broadcast
from mlir_dialects.vector import elements, masks, shapes, slices
from mlir_dialects.vector.dialect import POISON_INDEX, PrintPunctuation, element_width, integers_in
from mlir_dialects.vector.evaluation.table import EVALUATORS, Run, as_array, as_value
from mlir_dialects.vector.memory import PrintOp
from mlir_runner import (
    Array,
    Machine,
    Unsupported,
    assigned,
    data_of,
    element_of,
    format_number,
    mask_of,
    mixed_numbers,
    rearranged,
    signed_index,
    with_poison,
)


def _moving(move: Run) -> Run:
    return lambda *vectors: rearranged(move, *vectors)


def _position_reader(op: elements.ExtractOp | elements.InsertOp) -> Run:
    """From the indices and the vector's shape to the position, or to `None` where the result is poison."""
    read = mixed_numbers(op.static_position)

    def position(indices: Sequence[Any], shape: Sequence[int]) -> list[int] | None:
        if Poison in map(type, indices):
            return None
        numbers = read(indices)
        return numbers if all(0 <= at < size for at, size in zip(numbers, shape, strict=False)) else None

    return position


@EVALUATORS.of(elements.ExtractOp, takes_poison=True, fresh=True)
def _extract(op: elements.ExtractOp, machine: Machine) -> Run:
    type, position = op.result.type, _position_reader(op)
    element, shape, value = element_of(type), machine.shape_of(type), as_value(type)

    def extract(source: Array, indices: Sequence[Any]) -> Any:
        if (at := position(indices, source.shape)) is None:
            return value(element.filled(POISON, shape))
        return value(rearranged(lambda data: data[(*at, ...)].reshape(shape).copy(), source))

    return extract


@EVALUATORS.of(elements.InsertOp, takes_poison=True, consumes=["dest"])
def _insert(op: elements.InsertOp, machine: Machine) -> Run:
    if not op.is_exact:
        raise Unsupported(f"puts {op.value.type} in the place of another shape")
    element, position, lift = element_of(op.result.type), _position_reader(op), as_array(op.value.type)

    def insert(value: Any, dest: Array, indices: Sequence[Any]) -> Array:
        at = position(indices, dest.shape)
        return element.filled(POISON, dest.shape) if at is None else assigned(dest, (*at, ...), lift(value))

    return insert


@EVALUATORS.of(elements.FromElementsOp, takes_poison=True, fresh=True)
def _from_elements(op: elements.FromElementsOp, machine: Machine) -> Run:
    element, shape = element_of(op.result.type), op.result.type.shape
    return lambda scalars: element.array(scalars, shape)


@EVALUATORS.of(elements.ToElementsOp, takes_poison=True, fresh=True)
def _to_elements(op: elements.ToElementsOp, machine: Machine) -> Run:
    element, count = element_of(op.source.type), len(op.results)
    return lambda source: element.scalars(source)[:count]


@EVALUATORS.of(elements.StepOp, fresh=True)
def _step(op: elements.StepOp, machine: Machine) -> Run:
    (size,) = machine.shape_of(op.result.type)
    return lambda: np.arange(size, dtype=np.int64)


@EVALUATORS.of(elements.VectorScaleOp)
def _vscale(op: elements.VectorScaleOp, machine: Machine) -> Run:
    return lambda: machine.options.vscale


@EVALUATORS.of(shapes.BroadcastOp, takes_poison=True)
def _broadcast(op: shapes.BroadcastOp, machine: Machine) -> Run:
    shape, lift = machine.shape_of(op.result.type), as_array(op.source.type)
    return lambda source: broadcast(lift(source), shape)


@EVALUATORS.of(shapes.ShapeCastOp, takes_poison=True)
def _shape_cast(op: shapes.ShapeCastOp, machine: Machine) -> Run:
    shape = machine.shape_of(op.result.type)
    return _moving(lambda data: data.reshape(shape))


@EVALUATORS.of(shapes.BitCastOp, takes_poison=True)
def _bitcast(op: shapes.BitCastOp, machine: Machine) -> Run:
    """The first lane has the lowest bits."""
    source, target, shape = element_of(op.source.type), element_of(op.result.type), machine.shape_of(op.result.type)
    old, new = element_width(source.type), element_width(target.type)
    if not old or not new or isinstance(source.zero, tuple) or isinstance(target.zero, tuple):
        raise Unsupported(f"cannot regroup the bits of {source.type} as {target.type}")
    is_bytes = (old, new) == (8 * source.dtype.itemsize, 8 * target.dtype.itemsize) and not (
        source.word is None or target.word is None
    )
    common = math.gcd(old, new)

    def bitcast(vector: Array) -> Array:
        data = data_of(vector).flatten()
        if is_bytes:
            cast: Array = data.view(target.dtype).reshape(shape)
        else:
            digits = "".join(f"{bits:0{old}b}"[::-1] for bits in source.scalars(data))
            cast = target.array((int(digits[at : at + new][::-1], 2) for at in range(0, len(digits), new)), shape)
        return with_poison(cast, mask_of(vector).repeat(old // common).reshape(*shape, new // common).any(-1))

    return bitcast


@EVALUATORS.of(shapes.TransposeOp, takes_poison=True)
def _transpose(op: shapes.TransposeOp, machine: Machine) -> Run:
    order = op.permutation.elements
    return _moving(lambda data: data.transpose(order))


@EVALUATORS.of(shapes.ShuffleOp, takes_poison=True, fresh=True)
def _shuffle(op: shapes.ShuffleOp, machine: Machine) -> Run:
    picks = np.array(op.mask.elements)
    is_poison = (picks == POISON_INDEX).reshape(-1, *[1] * (op.result.type.rank - 1))
    pick = _moving(lambda a, b: np.concatenate(np.atleast_1d(a, b))[picks])
    return lambda a, b: with_poison(pick(a, b), is_poison)


@EVALUATORS.of(shapes.InterleaveOp, takes_poison=True, fresh=True)
def _interleave(op: shapes.InterleaveOp, machine: Machine) -> Run:
    shape = machine.shape_of(op.result.type)
    return _moving(lambda a, b: np.stack([a, b], -1).reshape(shape))


@EVALUATORS.of(shapes.DeinterleaveOp, takes_poison=True)
def _deinterleave(op: shapes.DeinterleaveOp, machine: Machine) -> Run:
    even, odd = _moving(lambda data: data[..., ::2]), _moving(lambda data: data[..., 1::2])
    return lambda source: (even(source), odd(source))


def _box(corner: Sequence[int], sizes: Sequence[int]) -> tuple[slice, ...]:
    return tuple(slice(start, start + size) for start, size in zip(corner, sizes, strict=True))


@EVALUATORS.of(slices.ExtractStridedSliceOp, takes_poison=True, fresh=True)
def _extract_slice(op: slices.ExtractStridedSliceOp, machine: Machine) -> Run:
    key = _box(op.corner, machine.shape_of(op.result.type))
    return _moving(lambda data: data[key].copy())


@EVALUATORS.of(slices.InsertStridedSliceOp, takes_poison=True, consumes=["dest"])
def _insert_slice(op: slices.InsertStridedSliceOp, machine: Machine) -> Run:
    sizes = (1,) * (op.dest.type.rank - op.value.type.rank) + machine.shape_of(op.value.type)
    key = _box(integers_in(op.offsets), sizes)
    return lambda value, dest: assigned(dest, key, value)


def _scalable_part(op: Any, part: VectorType, whole: Array, machine: Machine) -> slice:
    start, (size,) = op.pos.value * (machine.options.vscale if part.is_scalable else 1), machine.shape_of(part)
    if not 0 <= start <= whole.shape[0] - size:
        raise Trap(f"is out of bounds: it takes {size} lanes from {start} on, but there are {whole.shape[0]}")
    return slice(start, start + size)


@EVALUATORS.of(slices.ScalableExtractOp, takes_poison=True)
def _scalable_extract(op: slices.ScalableExtractOp, machine: Machine) -> Run:
    return _moving(lambda data: data[_scalable_part(op, op.result.type, data, machine)])


@EVALUATORS.of(slices.ScalableInsertOp, takes_poison=True, consumes=["dest"])
def _scalable_insert(op: slices.ScalableInsertOp, machine: Machine) -> Run:
    return lambda value, dest: assigned(dest, _scalable_part(op, op.value.type, dest, machine), value)


def _leading_lanes(sizes: Sequence[int], shape: Sequence[int]) -> Array:
    mask = np.zeros(shape or (1,), bool)
    mask[tuple(slice(max(size, 0)) for size in sizes)] = True
    return mask.reshape(shape)


@EVALUATORS.of(masks.ConstantMaskOp, fresh=True)
def _constant_mask(op: masks.ConstantMaskOp, machine: Machine) -> Run:
    type = op.result.type
    pairs = zip(op.mask_dim_sizes.elements, type.scalable or (False,), strict=True)
    sizes = [size * machine.options.vscale if scales else size for size, scales in pairs]
    return lambda: _leading_lanes(sizes, machine.shape_of(type))


@EVALUATORS.of(masks.CreateMaskOp, takes_poison=True, fresh=True)
def _create_mask(op: masks.CreateMaskOp, machine: Machine) -> Run:
    element, shape = element_of(op.result.type), machine.shape_of(op.result.type)

    def create(sizes: Sequence[Any]) -> Array:
        if Poison in map(type, sizes):
            return element.filled(POISON, shape)
        return _leading_lanes([*map(signed_index, sizes)], shape)

    return create


_PUNCTUATION = {
    PrintPunctuation.no_punctuation: "",
    PrintPunctuation.newline: "\n",
    PrintPunctuation.comma: ", ",
    PrintPunctuation.open: "( ",
    PrintPunctuation.close: " )",
}


@EVALUATORS.of(PrintOp, takes_poison=True, fresh=True)
def _print(op: PrintOp, machine: Machine) -> Run:
    end = _PUNCTUATION[op.punctuation.value] if op.string_literal is None else op.string_literal.value
    if op.source is None:
        return lambda source: machine.write(end)
    element = element_of(op.source.type)
    shown = element.type
    if isinstance(shown, IndexType) or (isinstance(shown, IntegerType) and shown.width == 1):
        shown = IntegerType(shown.width, Signedness.UNSIGNED)
    if not isinstance(op.source.type, VectorType):
        return lambda scalar: machine.write(format_number(scalar, shown) + end)

    def print_vector(vector: Array) -> None:
        items = [format_number(scalar, shown) for scalar in element.scalars(vector)]
        for size in reversed(vector.shape or (1,)):
            items = [f"( {', '.join(items[at : at + size])} )" for at in range(0, len(items), size)]
        machine.write(items[0] + end)

    return print_vector
