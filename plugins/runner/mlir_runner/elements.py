"""Converts between a scalar, which is a bit pattern, and an element of an array, which has the type's dtype."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlir_builtin import (
    BaseMemRefType,
    ComplexType,
    FloatAttr,
    FloatType,
    FunctionType,
    IndexType,
    IntegerType,
    ShapedType,
    StoredAs,
    TupleType,
    dtype_of,
)
from mlir_core import Type
from mlir_core.interfaces import POISON, Poison
from mlir_runner.values import Array, PoisonedArray, data_of, with_poison


class Element:
    """How arrays hold the scalars of one type. This base class keeps them as they are, in arrays of objects."""

    zero: Any = None
    word: np.dtype[Any] | None = None
    """The unsigned dtype that shows an array's elements as their bit patterns, if there is one."""

    def __init__(self, type: Type) -> None:
        self.type = type
        self.dtype = dtype_of(type)

    def _encode(self, scalars: Sequence[Any]) -> NDArray[Any]:
        return np.fromiter(scalars, object, len(scalars))

    def _decode(self, flat: NDArray[Any]) -> list[Any]:
        return list(flat)

    def array(self, scalars: Iterable[Any], shape: Sequence[int] = (-1,)) -> Array:
        """A new array of these scalars, in row-major order."""
        listed = list(scalars)
        if Poison not in map(type, listed):
            return self._encode(listed).reshape(shape)
        mask = np.array([type(scalar) is Poison for scalar in listed]).reshape(shape)
        return PoisonedArray(self._encode([*map(self.without_poison, listed)]).reshape(shape), mask)

    def without_poison(self, scalar: Any) -> Any:
        """The scalar itself, or an arbitrary scalar if it is poison."""
        if type(scalar) is not Poison:
            return scalar
        return self.zero if scalar.without_flags is None else scalar.without_flags

    def scalars(self, array: Array) -> list[Any]:
        """All elements, in row-major order."""
        listed = self._decode(data_of(array).reshape(-1))
        if isinstance(array, PoisonedArray):
            for place in np.flatnonzero(array.mask):
                listed[place] = POISON
        return listed

    def lifted(self, scalar: Any) -> Array:
        """The scalar as an array of rank 0."""
        return self.array((scalar,), ())

    def at(self, array: Array, indices: Sequence[int] = ()) -> Any:
        """The scalar at indices that are in bounds."""
        if isinstance(array, PoisonedArray):
            return POISON if array.mask[tuple(indices)] else self.at(array.data, indices)
        if self.word is not None:
            return array.view(self.word).item(*indices)
        return self._decode(array[(*indices, None)])[0]

    def filled(self, scalar: Any, shape: Sequence[int]) -> Array:
        """A read-only array with `scalar` everywhere. It takes no memory."""
        data = np.broadcast_to(data_of(self.lifted(scalar)), tuple(shape))
        return with_poison(data, type(scalar) is Poison)

    def zeros(self, shape: Sequence[int]) -> NDArray[Any]:
        """A new array whose elements have no bit set."""
        if self.dtype.hasobject:
            return data_of(self.filled(self.zero, shape)).copy()
        return np.zeros(tuple(shape), self.dtype)


class _Integer(Element):
    zero = 0

    def __init__(self, type: IntegerType | IndexType) -> None:
        super().__init__(type)
        self._mask = (1 << type.width) - 1
        is_unsigned = self.dtype.kind == "b" or (isinstance(type, IntegerType) and type.is_unsigned)
        self._sign = 0 if is_unsigned else 1 << type.width >> 1
        if self.dtype.kind == "b" or (type.width == 8 * self.dtype.itemsize and not self.dtype.hasobject):
            self.word = np.dtype(f"u{self.dtype.itemsize}")

    def _encode(self, scalars: Sequence[Any]) -> NDArray[Any]:
        return np.array([(bits ^ self._sign) - self._sign for bits in scalars], self.dtype)

    def _decode(self, flat: NDArray[Any]) -> list[Any]:
        return [number & self._mask for number in flat.tolist()]


class _Float(Element):
    zero = 0
    type: FloatType

    def __init__(self, type: FloatType) -> None:
        super().__init__(type)
        self._storage = np.dtype(f"u{self.dtype.itemsize}")
        # A format that borrows the dtype of `f32` has its bits at the top.
        self._shift = 32 - type.width if self.dtype == np.float32 else 0
        if not (self.dtype.hasobject or self._shift):
            self.word = self._storage

    def _encode(self, scalars: Sequence[Any]) -> NDArray[Any]:
        if self.dtype.hasobject:
            return super()._encode([FloatAttr.from_bits(bits, self.type) for bits in scalars])
        return np.array([bits << self._shift for bits in scalars], self._storage).view(self.dtype)

    def _decode(self, flat: NDArray[Any]) -> list[Any]:
        if self.dtype.hasobject:
            return [number.bits for number in flat]
        return [bits >> self._shift for bits in flat.view(self._storage).tolist()]


class _Complex(Element):
    zero = (0, 0)

    def __init__(self, type: ComplexType) -> None:
        super().__init__(type)
        self._part = element_of(type.element_type)

    def _parts(self, array: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        return (array["real"], array["imag"]) if self.dtype.names else (array.real, array.imag)

    def _encode(self, scalars: Sequence[Any]) -> NDArray[Any]:
        flat = np.empty(len(scalars), self.dtype)
        for which, part in enumerate(self._parts(flat)):
            part[:] = self._part._encode([pair[which] for pair in scalars])
        return flat

    def _decode(self, flat: NDArray[Any]) -> list[Any]:
        return list(zip(*map(self._part._decode, self._parts(flat)), strict=True))


def is_number_type(type: Type) -> bool:
    return isinstance(type, IntegerType | IndexType | FloatType | ComplexType)


def is_opaque(type: Type) -> bool:
    """Whether only a dialect's evaluators know what a value of this type is, as for a token."""
    return not isinstance(type, ShapedType | TupleType | FunctionType) and not is_number_type(element_of(type).type)


@lru_cache(maxsize=256)
def element_of(type: Type) -> Element:
    """The `Element` for a scalar type, or for the scalars inside a shaped type."""
    if isinstance(type, ShapedType):
        return element_of(type.element_type)
    if isinstance(type, IntegerType | IndexType):
        return _Integer(type)
    if isinstance(type, FloatType):
        return _Float(type)
    if (stored := StoredAs.of(type)) is not None:
        return element_of(stored.stored_as)
    return _Complex(type) if isinstance(type, ComplexType) else Element(type)


def stored_element(element_type: Type) -> Element:
    """The `Element` for what a memref of this element type holds, which may be other memrefs."""
    return Element(element_type) if isinstance(element_type, BaseMemRefType) else element_of(element_type)
