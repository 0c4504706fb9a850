"""Runs `softmax`, `pack` and `unpack`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from mlir_builtin import FloatType
from mlir_core.interfaces import Poison, Trap
from mlir_dialects.common.array_math import elementwise, reduced
from mlir_dialects.common.numbers import floats, functions
from mlir_dialects.linalg.aggregates import SoftmaxOp
from mlir_dialects.linalg.evaluation.table import EVALUATORS
from mlir_dialects.linalg.packing import PackOp, RelayoutOp, UnPackOp
from mlir_runner import Array, Machine, MemRef, Unsupported, assigned, element_of, mixed_numbers, rearranged

Run = Callable[..., Any]


@EVALUATORS.of(SoftmaxOp, takes_poison=True)
def _softmax(op: SoftmaxOp, machine: Machine) -> Run:
    type, axis = op.input.type.element_type, op.dimension.value
    if not isinstance(type, FloatType):
        raise Unsupported(f"is not defined for {type}")
    subtract, exp, divide = (elementwise(each, type) for each in (floats.subtract, functions.exp, floats.divide))

    def along(compute: Run, terms: Array) -> Array:
        return rearranged(lambda data: np.expand_dims(data, axis), reduced(compute, type, terms, [axis]))

    def softmax(input: Any, output: Any) -> list[Array]:
        if Poison in (input.__class__, output.__class__):
            raise Trap("depends on a buffer that is poison")
        if input.shape != output.shape:
            raise Trap(f"has an input of the shape {list(input.shape)}, and an output of {list(output.shape)}")
        result = input.read() if isinstance(input, MemRef) else input
        if 0 not in result.shape:
            powers = exp(subtract(result, along(floats.max_number, result)))
            result = divide(powers, along(floats.add, powers))
        if not isinstance(output, MemRef):
            return [result]
        output.write(result)
        return []

    return softmax


class _Tiling:
    """Between the two layouts lies the split one, in which each tiled dimension is followed by that of its tile."""

    def __init__(self, op: RelayoutOp) -> None:
        self._axes, self._outer = list(op.inner_dims_pos.elements), op.outer_order
        self._tiles = mixed_numbers(op.static_inner_tiles)
        split = [axis + sum(tiled < axis for tiled in self._axes) for axis in range(len(self._outer))]
        self.order = [split[axis] for axis in self._outer] + [split[axis] + 1 for axis in self._axes]
        """For each dimension of the packed layout, its place in the split one."""

    def padded_shape(self, plain: Sequence[int], packed: Sequence[int], operands: Sequence[int]) -> list[int]:
        """The plain shape, rounded up to whole tiles. Traps unless the packed shape goes with it."""
        tiles = self._tiles(operands)
        if min(tiles, default=1) < 1:
            raise Trap(f"has the tile sizes {tiles}, which are not all positive")
        counts, padded = list(plain), list(plain)
        for axis, tile in zip(self._axes, tiles, strict=True):
            counts[axis] = -(-plain[axis] // tile)
            padded[axis] = counts[axis] * tile
        if list(packed) != (wanted := [counts[axis] for axis in self._outer] + tiles):
            raise Trap(f"needs the shape {wanted} for the tiles of {list(plain)}, but has {list(packed)}")
        return padded


@EVALUATORS.of(PackOp, takes_poison=["source", "dest", "padding_value"])
def _pack(op: PackOp, machine: Machine) -> Run:
    tiling, element = _Tiling(op), element_of(op.result.type)

    def pack(source: Array, dest: Array, padding: Any, tiles: Sequence[int]) -> Array:
        shape = tiling.padded_shape(source.shape, dest.shape, tiles)
        if shape != list(source.shape):
            if padding is None:
                raise Trap(f"has no padding value, but whole tiles do not fill {list(source.shape)}")
            source = assigned(element.filled(padding, shape), tuple(map(slice, source.shape)), source)
        split = [dest.shape[axis] for axis in np.argsort(tiling.order)]
        return rearranged(lambda data: data.reshape(split).transpose(tiling.order), source)

    return pack


@EVALUATORS.of(UnPackOp, takes_poison=["source", "dest"])
def _unpack(op: UnPackOp, machine: Machine) -> Run:
    tiling = _Tiling(op)

    def unpack(source: Array, dest: Array, tiles: Sequence[int]) -> Array:
        shape, kept = tiling.padded_shape(dest.shape, source.shape, tiles), (*map(slice, dest.shape), ...)
        return rearranged(lambda data: data.transpose(np.argsort(tiling.order)).reshape(shape)[kept], source)

    return unpack


EVALUATORS.reassociates(SoftmaxOp)
