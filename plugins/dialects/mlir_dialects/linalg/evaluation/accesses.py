"""Which elements of an operand the iterations of a structured op reach."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

import numpy as np

from mlir_builtin import (
    AffineAddExpr,
    AffineCeilDivExpr,
    AffineConstantExpr,
    AffineDimExpr,
    AffineExpr,
    AffineFloorDivExpr,
    AffineMap,
    AffineMulExpr,
)
from mlir_core.interfaces import Trap
from mlir_dialects.common.array_math import aligned, strided
from mlir_runner import Array, rearranged

Box = Sequence[slice]
"""A range of the counter of each loop."""


def counters(box: Box) -> tuple[Any, ...]:
    """The values of each counter, along an axis of its own."""
    return np.ix_(*(np.arange(part.start, part.stop, dtype=np.int64) for part in box))


def boxes(sizes: Sequence[int], steps: Sequence[int]) -> Iterator[Box]:
    """The iterations in row-major order, `steps` at a time."""
    pairs = zip(sizes, steps, strict=True)
    yield from product(*([slice(at, min(at + step, n)) for at in range(0, n, step)] for n, step in pairs))


def within(view: Array, box: Box) -> Array:
    """The part of an array with an axis for each loop. An axis of size 1 stands for all iterations."""
    key = [part if size > 1 else slice(None) for part, size in zip(box, view.shape, strict=True)]
    return rearranged(lambda data: data[(*key, ...)], view)


def _index(expression: AffineExpr, at: Sequence[Any]) -> Any:
    def leaf(part: AffineExpr) -> Any:
        if isinstance(part, AffineDimExpr):
            return at[part.position]
        return part.value if isinstance(part, AffineConstantExpr) else None

    def combine(part: AffineExpr, a: Any, b: Any) -> Any:
        if isinstance(part, AffineAddExpr | AffineMulExpr):
            return a + b if isinstance(part, AffineAddExpr) else a * b
        if np.any(b < 1):
            raise Trap("divides by a number that is not positive")
        if isinstance(part, AffineCeilDivExpr):
            return -(-a // b)
        return a // b if isinstance(part, AffineFloorDivExpr) else a % b

    return expression.fold(leaf, combine)


def _is_linear(expression: AffineExpr) -> bool:
    return all(
        isinstance(part, AffineDimExpr | AffineConstantExpr | AffineAddExpr)
        or (isinstance(part, AffineMulExpr) and isinstance(part.rhs, AffineConstantExpr))
        for part in expression.walk()
    )


class Access:
    """An indexing map. Where it is linear, the elements of all iterations are a view of the operand."""

    def __init__(self, map: AffineMap) -> None:
        self.map, self._count = map, map.dim_count
        self.loops = map.dim_positions if map.is_projected_permutation() else None
        """The loop along each dimension, if each is indexed by a counter of its own."""
        self.is_linear = all(_is_linear(result) for result in map.results)
        if self.is_linear:
            self._origin = map.evaluate([0] * self._count)
            units = [map.evaluate(unit) for unit in np.eye(self._count, dtype=int).tolist()]
            self._slopes = [[at - start for at, start in zip(unit, self._origin, strict=True)] for unit in units]

    def separates(self, loop: int) -> bool:
        """Whether iterations that differ in this loop never reach the same element."""
        only = {AffineDimExpr(loop)}
        return any(
            {part for part in result.walk() if isinstance(part, AffineDimExpr)} == only
            and _is_linear(result)
            and result.evaluate([0] * self._count) != result.evaluate([1] * self._count)
            for result in self.map.results
        )

    def key(self, shape: Sequence[int], box: Box) -> tuple[Any, ...]:
        """The NumPy index for some iterations. Traps if it is out of bounds."""
        at = counters(box)
        key = [np.asarray(_index(result, at)) for result in self.map.results]
        for axis, index in enumerate(key):
            _require_inside(shape, axis, index.min(), index.max())
        return tuple(index.reshape(index.shape or (1,) * self._count) for index in key)

    def view(self, array: Array, sizes: Sequence[int]) -> Array:
        """For a linear map: the elements, with an axis for each loop. It has size 1 if the map lacks the loop."""
        if self.loops is not None:
            return aligned(array, self.loops, self._count)
        for axis, start in enumerate(self._origin):
            reaches = [slopes[axis] * (size - 1) for slopes, size in zip(self._slopes, sizes, strict=True)]
            ends = (start + sum(bound(reach, 0) for reach in reaches) for bound in (min, max))
            _require_inside(array.shape, axis, *ends)
        shape = [size if any(slopes) else 1 for slopes, size in zip(self._slopes, sizes, strict=True)]

        def reached(data: Any) -> Any:
            steps = [sum(map(operator.mul, slopes, data.strides)) for slopes in self._slopes]
            return strided(data[tuple(slice(start, None) for start in self._origin)], shape, steps)

        return rearranged(reached, array)

    def read(self, array: Array, sizes: Sequence[int], box: Box) -> Array:
        """The elements for some iterations."""
        if self.is_linear:
            return within(self.view(array, sizes), box)
        key = self.key(array.shape, box)
        return rearranged(lambda data: data[key], array)


def _require_inside(shape: Sequence[int], axis: int, *indices: int) -> None:
    for index in indices:
        if not 0 <= index < shape[axis]:
            raise Trap(f"is out of bounds: it reaches the index {index} in dimension {axis} of {list(shape)}")
