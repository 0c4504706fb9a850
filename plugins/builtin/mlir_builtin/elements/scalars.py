"""One integer or float in each of its forms: bit pattern, Python value, attribute, text and bytes."""

from __future__ import annotations

import operator
import struct
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from mlir_builtin.attributes import FloatAttr, IntegerAttr
from mlir_builtin.types import FloatType, IndexType, IntegerType
from mlir_core import Attribute, Type, check_expansion
from mlir_core.asm import integer_value
from mlir_core.support import spell_decimal

if TYPE_CHECKING:
    from fractions import Fraction

_INDEX_WIDTH = 64
_UNSIGNED_CODES = {8: "B", 16: "H", 32: "I", 64: "Q"}
_FLOAT_CODES = {"f16": "e", "f32": "f", "f64": "d"}
_LARGEST_USUAL_SIZE = 16
BOOLEANS = ("false", "true")


class ScalarCodec(ABC):
    """Converts the scalars of one type. As bytes, each is little-endian and padded to a whole byte."""

    def __init__(self, type: Type, width: int, value_code: str | None) -> None:
        self.type = type
        self.width = width
        self.size = (width + 7) // 8
        self._mask = (1 << width) - 1
        self._bits_code = _UNSIGNED_CODES.get(8 * self.size)
        self._value_code = value_code
        """The code by which `struct` converts between Python values and bytes, if it has one."""

    @abstractmethod
    def bits_of(self, value: Any) -> int:
        """The bits of a Python number or of an attribute of this type."""

    @abstractmethod
    def value_of(self, bits: int) -> Any:
        """The `bool`, `int` or `float` that the bits stand for."""

    @abstractmethod
    def attribute_of(self, bits: int) -> Attribute:
        """The bits as an attribute of this type."""

    @abstractmethod
    def spell(self, bits: int) -> str:
        """The bits as a literal."""

    @abstractmethod
    def read(self, spelling: str) -> int:
        """The bits of a literal. Raises `ValueError` if it does not suit the type."""

    @abstractmethod
    def read_decimals(self, spellings: Sequence[str]) -> bytes | None:
        """The bytes of many literals at once, or `None` if any needs a closer look by `read`."""

    def exact_value_of(self, bits: int) -> Any:
        """Like `value_of`, but a `Fraction` where a `float` would round."""
        return self.value_of(bits)

    def checked_bits(self, bits: Any) -> int:
        """A caller's bit pattern, which must fit the type."""
        pattern = operator.index(bits)
        if not 0 <= pattern <= self._mask:
            raise ValueError(f"{pattern:#x} is not a bit pattern of {self.type}")
        return pattern

    def check_count(self, count: int) -> None:
        """Raise `LimitError` if scalars so wide that a digit stands for many bytes would take too much."""
        if self.size > _LARGEST_USUAL_SIZE:
            check_expansion(count * self.size, f"{count} elements of {self.type}")

    def pack(self, bits: Sequence[int]) -> bytes:
        if self._bits_code:
            return struct.pack(f"<{len(bits)}{self._bits_code}", *bits)
        self.check_count(len(bits))
        return b"".join([pattern.to_bytes(self.size, "little") for pattern in bits])

    def unpack(self, data: bytes, count: int) -> tuple[int, ...]:
        """The bits of `count` scalars, without whatever their padding holds."""
        size = self.size
        if self._bits_code:
            bits = struct.unpack(f"<{count}{self._bits_code}", data)
        else:
            bits = tuple([int.from_bytes(data[i * size : (i + 1) * size], "little") for i in range(count)])
        return bits if self.width == 8 * size else tuple(map(self._mask.__and__, bits))

    def pack_values(self, values: Sequence[Any]) -> bytes:
        return self._pack_natively(values) or self.pack([self.bits_of(value) for value in values])

    def unpack_values(self, data: bytes, count: int) -> tuple[Any, ...]:
        if self._value_code:
            return struct.unpack(f"<{count}{self._value_code}", data)
        return tuple(map(self.value_of, self.unpack(data, count)))

    def _pack_natively(self, values: Sequence[Any]) -> bytes | None:
        if self._value_code:
            with suppress(struct.error, OverflowError):
                return struct.pack(f"<{len(values)}{self._value_code}", *values)
        return None

    def _check_type_of(self, attribute: IntegerAttr | FloatAttr) -> None:
        if attribute.type is not self.type:
            raise ValueError(f"expected an element of type {self.type}, but got {attribute}")


class IntegerCodec(ScalarCodec):
    """A signless integer takes the values of both the signed and the unsigned one, and gives the signed."""

    type: IntegerType | IndexType

    def __init__(self, type: IntegerType | IndexType) -> None:
        width = type.width if isinstance(type, IntegerType) else _INDEX_WIDTH
        signless = isinstance(type, IntegerType) and type.is_signless
        self.is_unsigned = isinstance(type, IntegerType) and type.is_unsigned
        self._is_bool = signless and width == 1
        code = _UNSIGNED_CODES.get(width)
        super().__init__(type, width, code and (code if self.is_unsigned else code.lower()))
        self._sign = 0 if self.is_unsigned else 1 << width >> 1
        self._range = range(-self._sign, self._mask + 1 if signless else self._mask + 1 - self._sign)

    def bits_of(self, value: Any) -> int:
        if isinstance(value, IntegerAttr):
            self._check_type_of(value)
            return value.unsigned_value
        number = operator.index(value)
        if number not in self._range:
            raise ValueError(f"{spell_decimal(number)} does not fit in {self.type}")
        return number & self._mask

    def value_of(self, bits: int) -> int:
        return bool(bits) if self._is_bool else (bits ^ self._sign) - self._sign

    def attribute_of(self, bits: int) -> Attribute:
        return IntegerAttr(self.value_of(bits), self.type)

    def spell(self, bits: int) -> str:
        return BOOLEANS[bits] if self.width == 1 else spell_decimal(self.value_of(bits))

    def read(self, spelling: str) -> int:
        if spelling in BOOLEANS and self.width == 1:
            return BOOLEANS.index(spelling)
        if spelling in BOOLEANS or "." in spelling:
            raise ValueError(f"expected an integer for an element of type {self.type}, but found {spelling}")
        number = integer_value(spelling)
        if not number and spelling[0] == "-":
            raise ValueError("an integer cannot be a negative zero")
        return self.bits_of(number)

    def read_decimals(self, spellings: Sequence[str]) -> bytes | None:
        if not spellings or "-0" in "".join(spellings):
            return None
        try:
            numbers = list(map(int, spellings))
        except ValueError:
            return None
        if packed := self._pack_natively(numbers):
            return packed
        if min(numbers) in self._range and max(numbers) in self._range:
            return self.pack(list(map(self._mask.__and__, numbers)))
        return None


class FloatCodec(ScalarCodec):
    type: FloatType

    def __init__(self, type: FloatType) -> None:
        super().__init__(type, type.width, _FLOAT_CODES.get(type.format.name))
        self._format = type.format

    def bits_of(self, value: Any) -> int:
        if isinstance(value, FloatAttr):
            self._check_type_of(value)
            return value.bits
        if not hasattr(value, "__float__"):
            raise TypeError(f"expected a real number for an element of type {self.type}, but got {value!r}")
        return self._format.from_number(value)

    def value_of(self, bits: int) -> float:
        return self._format.to_float(bits)

    def exact_value_of(self, bits: int) -> float | Fraction:
        rounded = self.value_of(bits)
        if self.width > 64:
            with suppress(ValueError):  # An infinity or a NaN.
                exact = self._format.to_fraction(bits)
                return rounded if exact == rounded else exact
        return rounded

    def attribute_of(self, bits: int) -> Attribute:
        return FloatAttr.from_bits(bits, self.type)

    def spell(self, bits: int) -> str:
        return self._format.spell(bits)

    def read(self, spelling: str) -> int:
        if "." in spelling:
            return self._format.parse(spelling)
        if spelling.startswith("0x"):
            return self.checked_bits(int(spelling, 16))
        if "x" in spelling:
            raise ValueError("a float in hex is a bit pattern, which takes no minus sign")
        hint = "" if spelling in BOOLEANS else f"; write {spelling}.0"
        raise ValueError(f"expected a float for an element of type {self.type}, but found {spelling}{hint}")

    def read_decimals(self, spellings: Sequence[str]) -> bytes | None:
        if "".join(spellings).count(".") != len(spellings):
            return None
        return super()._pack_natively(list(map(float, spellings)))

    def _pack_natively(self, values: Sequence[Any]) -> bytes | None:
        # `struct` would round an int twice, and what it does to a NaN's payload depends on the Python version.
        if set(map(type, values)) != {float} or (total := sum(values)) != total:
            return None
        return super()._pack_natively(values)


@lru_cache(maxsize=256)
def scalar_codec(type: Type) -> ScalarCodec:
    """The codec of an integer, index or float type. Raises `ValueError` for any other."""
    if isinstance(type, FloatType):
        return FloatCodec(type)
    if isinstance(type, IntegerType | IndexType):
        return IntegerCodec(type)
    raise ValueError(f"expected elements of an integer, index or float type, but got {type}")
