"""Combines elements with the region of a reduction or a scatter, in few NumPy calls."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from mlir_core import Region, Type
from mlir_runner import Unsupported
from mlir_stablehlo import stablehlo
from mlir_stablehlo.evaluation.kernels import with_ordered_zeros
from mlir_stablehlo.evaluation.numbers import converter, numbers_of
from mlir_stablehlo.evaluation.table import Function, Tensor, owned, read_only
from mlir_stablehlo.stablehlo.dimensions import other_axes
from mlir_stablehlo.stablehlo.shapes import shape_of

SHORT = 32
"""Up to this many elements are combined one after the other, and rounded at each step, as XLA does."""

_UFUNCS: dict[type, np.ufunc] = {
    stablehlo.AddOp: np.add,
    stablehlo.MulOp: np.multiply,
    stablehlo.MaxOp: np.maximum,
    stablehlo.MinOp: np.minimum,
    stablehlo.AndOp: np.bitwise_and,
    stablehlo.OrOp: np.bitwise_or,
    stablehlo.XorOp: np.bitwise_xor,
}


class Combiner:
    """What is known of a region from some accumulators and as many elements to the new accumulators.

    The methods take the compiled region as `body`. They leave it unused where NumPy has a ufunc for it.
    """

    def __init__(self, region: Region, input_types: Sequence[Type]) -> None:
        arguments, (*ops, terminator) = list(region.arguments), region.entry
        if any(shape_of(argument) for argument in arguments):
            raise Unsupported("has a region that combines whole tensors")
        count = len(arguments) // 2
        self._converters = [converter(a, b.type) for a, b in zip(input_types, arguments[:count], strict=True)]
        self._overwrites = not ops and list(terminator.operands) == arguments[count:]
        self.numbers = numbers_of(arguments[0].type)
        self.ufunc: np.ufunc | None = None
        if len(ops) == 1 and list(terminator.operands) == list(ops[0].results) and {*ops[0].operands} == {*arguments}:
            ufunc = _UFUNCS.get(type(ops[0]))
            is_ordered = self.numbers.kind != "c" or ufunc in (np.add, np.multiply)
            is_quantized = self.numbers.kind == "f" and self.numbers.dtype.kind in "iu"
            self.ufunc = ufunc if is_ordered and not is_quantized else None

    def promoted(self, arrays: Sequence[Tensor]) -> list[Tensor]:
        """One array for each input, with the elements of the accumulators."""
        return [convert(array) for convert, array in zip(self._converters, arrays, strict=True)]

    def apply(self, method: Function, *arrays: Tensor) -> Tensor:
        """`method(ufunc, *arrays)` on the numbers of the arrays."""
        assert self.ufunc is not None
        return self.numbers.store(with_ordered_zeros(method, self.ufunc, *map(self.numbers.load, arrays)))

    def reduce(
        self, body: Function, arrays: Sequence[Tensor], inits: Sequence[Tensor], axes: Sequence[int]
    ) -> list[Tensor]:
        """New arrays, without the dimensions `axes`."""
        shape, kept = arrays[0].shape, other_axes(arrays[0].ndim, axes)
        count, outer = math.prod(shape[axis] for axis in axes), [shape[axis] for axis in kept]
        if self.ufunc is not None and (self.numbers.is_native or count > SHORT):
            return [self.apply(partial(reduce_axes, axes=axes), *arrays, *inits)]
        arrays = [array.transpose(*sorted(axes), *kept) for array in arrays]
        totals: Sequence[Tensor] = [np.broadcast_to(init, outer) for init in inits]
        if math.prod(outer):
            if count > max(SHORT, math.prod(outer)):
                arrays = _in_pairs(body, [array.reshape(count, *outer) for array in arrays])
            for place in np.ndindex(arrays[0].shape[: arrays[0].ndim - len(outer)]):
                totals = body(*totals, *(array[(*place, ...)] for array in arrays))
        return [np.array(total) for total in totals]

    def scatter(
        self, body: Function, targets: Sequence[Tensor], places: Tensor, updates: Sequence[Tensor]
    ) -> list[Tensor]:
        """Combine each update, in order, with the element of a target at its place in row-major order.

        Targets that are writeable are changed in place.
        """
        shape, flats = targets[0].shape, [target.reshape(-1) for target in targets]
        if self.ufunc is not None and self.numbers.is_native:

            def combine(ufunc: np.ufunc, flat: Tensor, values: Tensor) -> Tensor:
                ufunc.at(flat := owned(flat), places, values)
                return flat

            # The signs of the operands are read again after a maximum or a minimum of floats.
            is_read_again = self.numbers.kind == "f" and self.ufunc in (np.maximum, np.minimum)
            return [self.apply(combine, read_only(flats[0]) if is_read_again else flats[0], *updates).reshape(shape)]
        flats = [*map(owned, flats)]
        for chosen in [slice(None)] if self._overwrites else _rounds(places):
            at, values = places[chosen], [update[chosen] for update in updates]
            results = values if self._overwrites else body(*(flat[at] for flat in flats), *values)
            for flat, result in zip(flats, results, strict=True):
                flat[at] = result
        return [flat.reshape(shape) for flat in flats]


def accumulator(ufunc: np.ufunc, dtype: np.dtype[Any], count: int) -> np.dtype[Any]:
    """The dtype in which to combine `count` elements. NumPy may add one after the other, which drifts in a long sum."""
    return np.promote_types(dtype, np.float64) if ufunc is np.add and dtype.kind in "fc" and count > 1024 else dtype


def reduce_axes(ufunc: np.ufunc, array: Tensor, init: Tensor, axes: Sequence[int]) -> Any:
    dtype = accumulator(ufunc, array.dtype, math.prod(array.shape[axis] for axis in axes))
    return ufunc.reduce(array, tuple(axes), dtype, initial=init[()])


def _in_pairs(body: Function, arrays: Sequence[Tensor]) -> Sequence[Tensor]:
    """Combine neighbours along the first dimension, which keeps their order, until one is left."""
    while (count := len(arrays[0])) > 1:
        pairs = body(*(array[: count - 1 : 2] for array in arrays), *(array[1::2] for array in arrays))
        arrays = [np.concatenate([p, a[-1:]]) for p, a in zip(pairs, arrays, strict=True)] if count % 2 else pairs
    return arrays


def _rounds(places: Tensor) -> list[Any]:
    """Which updates are the first for their place, which are the second, and so on."""
    order, steps = np.argsort(places, kind="stable"), np.arange(places.size)
    is_first = np.diff(places[order], prepend=-1) != 0
    turns = steps - np.maximum.accumulate(steps * is_first)
    return np.split(order[np.argsort(turns, kind="stable")], np.cumsum(np.bincount(turns))[:-1])
