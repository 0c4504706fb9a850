"""A vector of any rank is nested arrays of rows, which are LLVM's vectors. This takes it apart and moves its lanes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlir_builtin import VectorType
from mlir_core import Type, Value
from mlir_llvm import llvm
from mlir_llvm.lowering.builder import Builder, Position
from mlir_llvm.lowering.terms import Term
from mlir_llvm.lowering.types import Unlowerable

Numbers = NDArray[np.intp]
MAX_ROWS = 1 << 14


def row_positions(lowered: Type) -> list[Position]:
    counts = []
    while isinstance(lowered, llvm.ArrayType):
        counts.append(lowered.count)
        lowered = lowered.element_type
    if np.prod(counts, dtype=object) > MAX_ROWS:
        raise Unlowerable(f"has a vector of more than {MAX_ROWS} rows, each of which would be an op")
    return [*product(*map(range, counts))]


def row_type(lowered: Type) -> Any:
    return row_type(lowered.element_type) if isinstance(lowered, llvm.ArrayType) else lowered


def rows_of(term: Term) -> list[Term]:
    """The rows of a vector. A scalar is its own only row."""
    return term.builder.members(term, row_positions(term.type)) if isinstance(term.type, llvm.ArrayType) else [term]


def joined(rows: Sequence[Term], lowered: Type) -> Term:
    if not isinstance(lowered, llvm.ArrayType):
        return rows[0]
    return rows[0].builder.aggregate(lowered, zip(row_positions(lowered), rows, strict=True))


def shape_of(type: Type) -> tuple[int, ...]:
    if isinstance(type, VectorType) and type.is_scalable:
        raise Unlowerable(f"has the scalable {type}, on which only elementwise ops are lowered")
    return tuple(type.shape) if isinstance(type, VectorType) else ()


def in_rows(numbers: Numbers) -> Numbers:
    return numbers.reshape(-1, numbers.shape[-1] if numbers.ndim else 1)


class Lanes:
    """Numbers the elements of some values. NumPy then moves the numbers, and this builds the shuffles that follow."""

    def __init__(self, builder: Builder) -> None:
        self._builder = builder
        self._rows: list[Term] = []
        self._places: list[tuple[int, int]] = []
        """For each number, its row and its lane."""
        self._picked: dict[tuple[int, ...], Term] = {}

    def of(self, value: Value) -> Numbers:
        return self.add(rows_of(self._builder.term(value)), shape_of(value.type))

    def add(self, rows: Sequence[Term], shape: Sequence[int]) -> Numbers:
        first = len(self._places)
        for row in rows:
            self._places += [(len(self._rows), lane) for lane in range(_length(row))]
            self._rows.append(row)
        return np.arange(first, len(self._places)).reshape(shape)

    def scalar(self, number: Any) -> Term:
        row, lane = self._places[int(number)]
        return self._rows[row].lane(lane) if isinstance(self._rows[row].type, VectorType) else self._rows[row]

    def row(self, numbers: Numbers) -> Term:
        """A vector of these elements."""
        if (key := tuple(numbers.reshape(-1).tolist())) not in self._picked:
            self._picked[key] = self._pick(key)
        return self._picked[key]

    def value(self, numbers: Numbers, type: Type) -> Term:
        """The elements as a value of `type`, which is not yet lowered."""
        if not isinstance(type, VectorType):
            return self.scalar(numbers.item())
        return joined([*map(self.row, in_rows(numbers.reshape(shape_of(type))))], self._builder.type(type))

    def _pick(self, numbers: tuple[int, ...]) -> Term:
        places = [self._places[number] for number in numbers]
        used = [*dict.fromkeys(row for row, _ in places)]
        first, last = self._rows[used[0]], self._rows[used[-1]]
        if len(used) <= 2 and first.type is last.type and isinstance(first.type, VectorType):
            mask = [lane + used.index(row) * _length(first) for row, lane in places]
            is_same = mask == [*range(_length(first))]
            return first if is_same else self._builder.op(llvm.ShuffleVectorOp, first, last, mask)
        if len(set(numbers)) == 1:
            return first.splat(len(numbers))
        return vector_from([*map(self.scalar, numbers)])


def vector_from(scalars: Sequence[Term]) -> Term:
    vector = scalars[0].builder.poison(VectorType([len(scalars)], scalars[0].type))
    for lane, scalar in enumerate(scalars):
        vector = vector.with_lane(lane, scalar)
    return vector


def lane_by_lane(function: Callable[..., Term], *operands: Term) -> Term:
    """Apply a function of scalars to scalars or to rows."""
    if not isinstance(operands[0].type, VectorType):
        return function(*operands)
    (length,) = shape_of(operands[0].type)
    return vector_from([function(*(operand.lane(lane) for operand in operands)) for lane in range(length)])


def _length(row: Term) -> int:
    return int(row.type.shape[0]) if isinstance(row.type, VectorType) else 1
