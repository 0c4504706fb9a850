"""`array<i32: 1, 2>`: a flat list of integers or floats."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self

from mlir_builtin.elements.interface import ElementsAttr
from mlir_builtin.elements.scalars import ScalarCodec, scalar_codec
from mlir_builtin.shaped_types import RankedTensorType, ShapedType
from mlir_builtin.types import FloatType, IntegerType
from mlir_core import Attribute, Parameter, Type

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

    from mlir_core import AttributePrinter


def array_codec(element_type: Type) -> ScalarCodec:
    """The codec of a type that an array can hold. Raises `ValueError` for any other."""
    if not isinstance(element_type, IntegerType | FloatType):
        raise ValueError(f"an array holds integers or floats, but got {element_type}")
    codec = scalar_codec(element_type)
    if codec.width % 8 and codec.width != 1:
        raise ValueError(f"an array's elements must be one bit or whole bytes wide, but got {element_type}")
    return codec


class DenseArrayAttr(Attribute, ElementsAttr):
    """`DenseArrayAttr([1, 2], i32)`. Never a splat: `data` has every element, little-endian, a byte per bool."""

    element_type = Parameter(Type)
    size = Parameter(int)
    """The number of elements."""
    data = Parameter(bytes)

    opening = "array"
    is_splat = False

    def __new__(cls, values: Iterable[Any], element_type: Type) -> Self:
        listed = tuple(values)
        return cls.intern(element_type, len(listed), array_codec(element_type).pack_values(listed))

    @classmethod
    def from_bits(cls, bits: Iterable[int], element_type: Type) -> Self:
        """From the unsigned bit pattern of every element."""
        codec = array_codec(element_type)
        listed = [*map(codec.checked_bits, bits)]
        return cls.intern(element_type, len(listed), codec.pack(listed))

    @classmethod
    def from_bytes(cls, data: bytes | bytearray | memoryview, element_type: Type) -> Self:
        """From the bytes of every element."""
        raw = data if isinstance(data, bytes) else memoryview(data).tobytes()
        return cls.intern(element_type, len(raw) // (array_codec(element_type).size or 1), raw)

    @classmethod
    def from_numpy(cls, array: ArrayLike, element_type: Type | None = None) -> Self:
        """A copy of an array of one dimension. A given `element_type` must hold the array's dtype."""
        import numpy as np

        from mlir_builtin.elements.ndarrays import encode, typed

        shape = np.shape(array)
        if len(shape) != 1:
            raise ValueError(f"a dense array is flat, but got an array of shape {list(shape)}")
        flat, type = typed(array, None if element_type is None else RankedTensorType(shape, element_type))
        return cls.intern(type.element_type, flat.size, encode(flat, type.element_type))

    def verify(self) -> None:
        codec = array_codec(self.element_type)
        if self.size < 0 or len(self.data) != self.size * codec.size:
            raise ValueError(f"{len(self.data)} bytes are not {self.size} elements of type {self.element_type}")
        if codec.width == 1 and self.data.strip(b"\0\1"):
            raise ValueError(f"each byte in an array of {self.element_type} must be 0 or 1")

    @property
    def shaped_type(self) -> ShapedType:
        return RankedTensorType((self.size,), self.element_type)

    def try_load(self) -> NDArray[Any]:
        from mlir_builtin.elements.ndarrays import decode

        return decode(self.data, self.element_type, self.size)

    def _load_one(self, offset: int) -> NDArray[Any]:
        from mlir_builtin.elements.ndarrays import decode

        size = scalar_codec(self.element_type).size
        return decode(self.data[offset * size : (offset + 1) * size], self.element_type, 1)

    @property
    def elements(self) -> tuple[Any, ...]:
        """Every element as a `bool`, `int` or `float`."""
        return scalar_codec(self.element_type).unpack_values(self.data, self.size)

    @property
    def element_bits(self) -> tuple[int, ...]:
        """The unsigned bit pattern of every element."""
        return scalar_codec(self.element_type).unpack(self.data, self.size)

    @property
    def element_attributes(self) -> tuple[Attribute, ...]:
        """Every element as an attribute, which is exact for all types."""
        return tuple(map(scalar_codec(self.element_type).attribute_of, self.element_bits))

    def print(self, printer: AttributePrinter) -> None:
        spelled = ", ".join(map(scalar_codec(self.element_type).spell, self.element_bits))
        printer.write("array<", self.element_type, f": {spelled}>" if spelled else ">")
