"""LLVM's raw layout of dense elements.

Scalars follow each other in row-major order, the real part of a complex number before the imaginary. Elements of one
bit are packed eight to a byte, lowest bit first. A splat holds a single element, which for one bit is 0x00 or 0xFF.
"""

from __future__ import annotations

from functools import lru_cache

from mlir_builtin.elements.scalars import scalar_codec
from mlir_builtin.types import ComplexType, FloatType, IndexType, IntegerType
from mlir_core import Type

_BIT_SPLATS = (b"\x00", b"\xff")
_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")
_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")


def is_numeric(element_type: Type) -> bool:
    """Whether dense elements of this type are numbers. Those of any other type are strings."""
    return isinstance(element_type, IntegerType | FloatType | IndexType | ComplexType)


class Layout:
    """Elements that take whole bytes."""

    is_bit_packed = False

    def __init__(self, element_type: Type) -> None:
        self.is_complex = isinstance(element_type, ComplexType)
        self.codec = scalar_codec(element_type.element_type if isinstance(element_type, ComplexType) else element_type)
        self.scalars_per_element = 2 if self.is_complex else 1
        self._element_size = self.codec.size * self.scalars_per_element

    def size_of(self, count: int) -> int:
        """How many bytes `count` elements take."""
        return count * self._element_size

    def is_splat(self, data: bytes | memoryview) -> bool:
        """Whether `data` is one element that stands for all."""
        return len(data) == self._element_size > 0

    def shortened(self, data: bytes | memoryview, count: int) -> bytes | memoryview:
        """The splat form of the data of `count` elements if they all have the same bits, and else `data`."""
        size = self._element_size
        # Data repeats its first element exactly if it equals itself shifted by one. This copies nothing.
        view = memoryview(data)
        is_repeated = (
            data.startswith(view[size:]) if isinstance(data, bytes) else view[size:] == view[: len(view) - size]
        )
        return bytes(data[:size]) if is_repeated else data

    def from_scalars(self, scalars: bytes) -> bytes:
        """Raw data from scalars as the codec packs them."""
        return scalars

    def to_scalars(self, data: bytes, count: int) -> bytes:
        """The inverse of `from_scalars`, for `count` elements."""
        return data


class _BitLayout(Layout):
    is_bit_packed = True

    def size_of(self, count: int) -> int:
        return (count + 7) // 8

    def is_splat(self, data: bytes | memoryview) -> bool:
        return len(data) == 1 and data in _BIT_SPLATS

    def shortened(self, data: bytes | memoryview, count: int) -> bytes | memoryview:
        if count < 2:
            return _BIT_SPLATS[data[0] != 0] if count else data
        view, last_bits = memoryview(data), (1 << (count - 1) % 8 + 1) - 1
        for splat in _BIT_SPLATS:
            if view[-1] == splat[0] & last_bits and (len(view) == 1 or (view[:1] == splat and view[:-2] == view[1:-1])):
                return splat
        return data

    def from_scalars(self, scalars: bytes) -> bytes:
        if len(scalars) == 1:
            return _BIT_SPLATS[scalars[0]]
        return int(scalars.translate(_TO_DIGITS)[::-1] or b"0", 2).to_bytes(self.size_of(len(scalars)), "little")

    def to_scalars(self, data: bytes, count: int) -> bytes:
        return f"{int.from_bytes(data, 'little'):0{count}b}"[::-1][:count].encode().translate(_FROM_DIGITS)


@lru_cache(maxsize=256)
def layout_of(element_type: Type) -> Layout:
    """The layout for an integer, index, float or complex type. Raises `ValueError` for any other."""
    layout = Layout(element_type)
    return _BitLayout(element_type) if layout.codec.width == 1 and not layout.is_complex else layout
