"""Seeded arguments for a function: moderate numbers, the edges of each type, and several dynamic sizes."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from mlir_builtin import (
    DYNAMIC,
    BaseMemRefType,
    ComplexType,
    FloatType,
    IndexType,
    IntegerType,
    ShapedType,
    TupleType,
    VectorType,
)
from mlir_core import Type
from mlir_runner.elements import element_of, is_number_type
from mlir_runner.errors import Unsupported
from mlir_runner.values import data_of

_SIZES = (3, 4, 1, 2, 8, 0, 5)
_FEWEST_INPUTS = 3
_ELEMENTS_FOR_ALL_INPUTS = 1 << 20
_MOST_ELEMENTS = 1 << 27


class Input(NamedTuple):
    """The arguments for one call. Two that are the same object are one buffer."""

    arguments: tuple[Any, ...]
    has_edge_values: bool


def inputs_for(types: Sequence[Type], count: int, seed: int, may_alias: bool) -> Iterator[Input]:
    """Up to `count` inputs, and fewer if they are large. The first is moderate, and two in three have edge values."""
    elements = sum(_element_count(type) for type in types)
    if elements > _MOST_ELEMENTS:
        raise Unsupported(f"its arguments have more than {_MOST_ELEMENTS} elements")
    count = min(count, max(_FEWEST_INPUTS, _ELEMENTS_FOR_ALL_INPUTS // elements) if elements else 1)
    stated = sorted({size for type in types for size in _shape(type) if 0 < size <= 64})
    for number in range(count):
        draw = Draw([seed, number], number, stated)
        arguments = [draw.value(type) for type in types]
        for place, type in enumerate(types):
            first = types.index(type)
            if number % 5 == 4 and first != place:
                # Equal tensors are not one buffer, even once they are memrefs.
                is_shared = may_alias and isinstance(type, BaseMemRefType)
                arguments[place] = arguments[first] if is_shared else copy(arguments[first])
        yield Input(tuple(arguments), draw.has_edge_values)


class Draw:
    """The values for the input with this `number`. Dynamic sizes mostly agree, as most functions need."""

    def __init__(self, seed: Sequence[int], number: int = 0, stated_sizes: Sequence[int] = ()) -> None:
        self._random = np.random.default_rng(seed)
        self._number, self._places = number, 0
        self.has_edge_values = number % 3 != 0
        sizes = stated_sizes if stated_sizes and number % 4 == 1 else _SIZES
        self._size = sizes[number // 2 % len(sizes)]

    def value(self, type: Type, shape: Sequence[int] | None = None) -> Any:
        """An array for a value of `type`, which has rank 0 for a scalar."""
        if isinstance(type, TupleType):
            return tuple(map(self.value, type.types))
        number_type = element_of(type).type
        if not is_number_type(number_type):
            raise Unsupported(f"no value of {type} can be made up")
        if shape is None:
            shape = [self._dynamic_size() if size == DYNAMIC else size for size in _shape(type)]
        pool = _moderate(number_type, self._size, self._number % 2 == 0)
        array = pool[self._random.integers(len(pool), size=math.prod(shape))]
        self._places += 1
        if self.has_edge_values and array.size and self._takes_edges(number_type):
            edges = _edges(number_type)
            chosen = self._random.random(array.size) < 0.4
            array[chosen] = edges[self._random.integers(len(edges), size=np.count_nonzero(chosen))]
            # Each argument goes through all the edges in turn, at a pace of its own.
            turn = self._number - self._number // 3
            array[0] = edges[(turn + (self._places - 1) * (turn // 2)) % len(edges)]
        return array.reshape(shape)

    def _takes_edges(self, type: Type) -> bool:
        """A huge bound or index often leaves a call undefined, so some inputs have edge values only in floats."""
        if isinstance(type, IndexType):
            return bool(self._random.random() < 0.4)
        return not isinstance(type, IntegerType) or self._places == 1 or bool(self._random.random() < 0.7)

    def _dynamic_size(self) -> int:
        return int(self._random.choice(_SIZES)) if self._number % 7 == 6 else self._size


def _shape(type: Type) -> tuple[int, ...]:
    if not isinstance(type, ShapedType):
        return ()
    cell = type.element_type.shape if isinstance(type.element_type, VectorType) else ()
    return (*(type.shape if type.has_rank else (DYNAMIC, DYNAMIC)), *cell)


def _element_count(type: Type) -> int:
    return math.prod(max(_SIZES) if size == DYNAMIC else size for size in _shape(type)) or 1


@lru_cache(maxsize=256)
def _moderate(type: Type, size: int, is_tame: bool) -> Any:
    """Numbers whose sums round little. Tame ones are positive floats, and integers that index a dimension of `size`."""
    if isinstance(type, ComplexType):
        return _pairs(type, _moderate(type.element_type, size, is_tame))
    if isinstance(type, FloatType):
        return _array(type, [quarters / 4 for quarters in range(1 if is_tame and size % 2 == 0 else -9, 10)])
    if is_tame:
        return _array(type, range(max(size, 1)))
    return _array(type, range(size + 2) if isinstance(type, IndexType) else range(-9, 10))


@lru_cache(maxsize=256)
def _edges(type: Any) -> Any:
    if isinstance(type, ComplexType):
        return _pairs(type, _edges(type.element_type))
    if isinstance(type, FloatType):
        largest, least = map(type.format.to_float, (type.format.largest, 1))
        numbers = [-0.0, math.nan, math.inf, 0.0, -math.inf, 1, -1, largest, -largest, least, 0.1, -1 / 3, 2.5, 1e10]
        return _array(type, numbers)
    half = 1 << type.width >> 1
    return _array(type, [half, -1, 0, half - 1, 1, half + 1, 2, -2, type.width, type.width - 1, half >> 1, half // 3])


def _pairs(type: ComplexType, parts: Any) -> Any:
    return data_of(element_of(type).array(product(element_of(type.element_type).scalars(parts), repeat=2)))


def _array(type: Any, numbers: Sequence[Any]) -> Any:
    if isinstance(type, FloatType):
        scalars = [*_float_bits(type, numbers)]
    else:
        scalars = [number & (1 << type.width) - 1 for number in numbers]
    return data_of(element_of(type).array(scalars))


def _float_bits(type: FloatType, numbers: Sequence[float]) -> Iterator[int]:
    for number in numbers:
        try:
            yield type.format.from_number(number)
        except ValueError:  # The format has no NaN, no sign or no zero.
            continue
