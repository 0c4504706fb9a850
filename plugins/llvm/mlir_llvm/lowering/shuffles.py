"""The ops of `vector` that make vectors or move their elements. NumPy says where each element goes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from mlir_builtin import DenseElementsAttr, VectorType, i1, i64
from mlir_core import Operation, Type
from mlir_dialects import vector
from mlir_llvm import llvm
from mlir_llvm.lowering.builder import Builder, lowers
from mlir_llvm.lowering.rows import Lanes, Numbers, in_rows, joined, row_positions, row_type, rows_of, shape_of
from mlir_llvm.lowering.terms import Condition, Index, Term


def _integers(array: Any) -> list[int]:
    return [item.value for item in array]


def _extract_slice(op: Any, source: Numbers) -> Numbers:
    corner = zip(_integers(op.offsets), _integers(op.sizes), strict=True)
    return source[tuple(slice(start, start + size) for start, size in corner)]


def _insert_slice(op: Any, part: Numbers, whole: Numbers) -> Numbers:
    corner = zip(_integers(op.offsets), (1,) * (whole.ndim - part.ndim) + part.shape, strict=True)
    whole[tuple(slice(start, start + size) for start, size in corner)] = part
    return whole


_MOVES: dict[type[Operation], Callable[..., Any]] = {
    vector.BroadcastOp: lambda op, source: np.broadcast_to(source, shape_of(op.result.type)),
    vector.ShapeCastOp: lambda op, source: source,
    vector.TransposeOp: lambda op, source: source.transpose(op.permutation.elements),
    vector.ShuffleOp: lambda op, *both: np.concatenate(np.atleast_1d(*both))[[*op.mask.elements]],
    vector.InterleaveOp: lambda op, *both: np.stack(both, axis=-1),
    vector.DeinterleaveOp: lambda op, source: [source[..., 0::2], source[..., 1::2]],
    vector.ExtractStridedSliceOp: _extract_slice,
    vector.InsertStridedSliceOp: _insert_slice,
    vector.FromElementsOp: lambda op, *elements: np.array(elements),
    vector.ToElementsOp: lambda op, source: [*source.reshape(-1, 1)],
}


@lowers(*_MOVES)
def _move(op: Operation, b: Builder) -> Sequence[Term]:
    lanes = Lanes(b)
    moved = _MOVES[type(op)](op, *map(lanes.of, op.operands))
    return [*map(lanes.value, moved if isinstance(moved, list) else [moved], op.result_types)]


def _choices(op: Any, b: Builder, shape: Sequence[int]) -> list[tuple[Condition, tuple[int, ...]]]:
    """Each position that the op may have, with the condition that it does. One out of bounds gives poison: any."""
    choices: list[tuple[Condition, tuple[int, ...]]] = [(True, ())]
    for entry, size in zip(b.mixed(op.position), shape, strict=False):
        options = [(True, max(entry, 0))] if isinstance(entry, int) else [(b.equal(entry, n), n) for n in range(size)]
        choices = [(so_far & holds, (*position, n)) for so_far, position in choices for holds, n in options]
    return choices


def _dynamic_lane(op: Any, b: Builder, shape: Sequence[int]) -> Term | None:
    """The last index, if it is a value that chooses within a row. LLVM has instructions for that."""
    is_lane = shape and len(op.position) == len(shape) and not isinstance(op.position[-1], int)
    return b.term(op.position[-1]) if is_lane else None


@lowers(vector.ExtractOp)
def _extract(op: vector.ExtractOp, b: Builder) -> Term:
    lanes = Lanes(b)
    source = lanes.of(op.source)
    lane = _dynamic_lane(op, b, source.shape)
    result: Term | None = None
    for holds, position in _choices(op, b, source.shape[: -1 if lane else None]):
        part = lanes.row(source[position]) if lane else lanes.value(np.asarray(source[position]), op.result.type)
        result = part if result is None else b.condition(holds).select(part, result)
    assert result is not None
    if lane is None:
        return result
    return lanes.value(lanes.add([b.settled(result.lane(lane))], ()), op.result.type)


@lowers(vector.InsertOp)
def _insert(op: vector.InsertOp, b: Builder) -> Term:
    lanes = Lanes(b)
    part, whole = lanes.of(op.value), lanes.of(op.dest)
    lane = _dynamic_lane(op, b, whole.shape)
    for holds, position in _choices(op, b, whole.shape[: -1 if lane else None]):
        old = np.asarray(whole[position])
        if holds is True and lane is None:
            whole[position] = part.reshape(old.shape)
            continue
        before = [*map(lanes.row, in_rows(old))]
        if lane is None:
            after = [*map(lanes.row, in_rows(part.reshape(old.shape)))]
        else:
            after = [b.settled(before[0].with_lane(lane, lanes.scalar(part.item())))]
        chosen = after if holds is True else [*map(b.condition(holds).select, after, before)]
        whole[position] = lanes.add(chosen, old.shape)
    return lanes.value(whole, op.result.type)


@lowers(vector.BitCastOp)
def _bitcast(op: vector.BitCastOp, b: Builder) -> Term:
    lowered = b.type(op.result.type)
    return joined([b.op(llvm.BitcastOp, row, result=row_type(lowered)) for row in rows_of(b.term(op.source))], lowered)


def steps(b: Builder, length: int) -> Term:
    """The vector 0, 1, 2..."""
    type = VectorType([length], i64)
    return b.result(llvm.ConstantOp, DenseElementsAttr(range(length), type), result=type)


@lowers(vector.StepOp)
def _step(op: vector.StepOp, b: Builder) -> Term:
    return steps(b, *shape_of(op.result.type))


def _corner_mask(b: Builder, sizes: Sequence[Index], type: Type) -> Term:
    *_, length = shape_of(type) or (1,)
    lowered, none = b.type(type), b.constant(0, VectorType([length], i1))
    last = steps(b, length).compare("slt", b.index(sizes[-1]).splat(length))
    rows = []
    for position in row_positions(lowered):
        inside: Condition = True
        for index, size in zip(position, sizes, strict=False):
            inside = inside & (index < size if isinstance(size, int) else size.compare("sgt", index))
        rows.append((last if inside else none) if isinstance(inside, bool) else inside.select(last, none))
    return joined(rows, lowered)


@lowers(vector.CreateMaskOp)
def _create_mask(op: vector.CreateMaskOp, b: Builder) -> Term:
    return _corner_mask(b, b.terms(op.sizes), op.result.type)


@lowers(vector.ConstantMaskOp)
def _constant_mask(op: vector.ConstantMaskOp, b: Builder) -> Term:
    return _corner_mask(b, op.mask_dim_sizes.elements, op.result.type)
