"""`dense<...>`: a value for every element of a shaped type."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, chain
from typing import TYPE_CHECKING, Any, Self

from mlir_builtin.attributes import ArrayAttr, StringAttr, TypedAttr
from mlir_builtin.elements.interface import ElementsAttr
from mlir_builtin.elements.layout import Layout, is_numeric, layout_of
from mlir_builtin.hex_digits import print_hex
from mlir_builtin.shaped_types import ShapedType
from mlir_builtin.types import FloatType
from mlir_core import AnyOf, Attribute, LimitError, Parameter, SelfType, TupleOf, check_expansion
from mlir_core.support import MAX_NESTING

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

    from mlir_core import AttributePrinter, Type

ELIDED = "dense_resource<__elided__>"
_MOST_ELEMENTS_IN_DECIMAL = 100
_BYTES_IN_A_LIST = 8
_FEWEST_SHARED_BYTES = 512


def static_count(type: Type) -> int:
    """The number of elements of a type that a constant can have. Raises `ValueError` for any other."""
    if not isinstance(type, ShapedType):
        raise ValueError(f"elements need a shaped type such as tensor<2xi32>, but got {type}")
    if not type.has_static_shape:
        raise ValueError(f"elements need a type with a static shape, but got {type}")
    return type.element_count


def listable_count(type: ShapedType) -> int:
    """The number of elements. Raises `LimitError` if they are too many to make a list of, out of a short form."""
    check_expansion(type.element_count * _BYTES_IN_A_LIST, f"listing the elements of {type}")
    return type.element_count


def _one_per_element(values: Iterable[Any], type: ShapedType) -> tuple[Any, ...]:
    listed, count = tuple(values), static_count(type)
    if len(listed) != count:
        raise ValueError(f"{type} has {count} elements, but got {len(listed)}")
    return listed


class DenseAttr(Attribute, TypedAttr, ElementsAttr):
    """What dense numbers and dense strings share. Elements are flat, in row-major order."""

    type = SelfType(ShapedType)

    @property
    def is_splat(self) -> bool:
        """Whether one stored element stands for all. That is so whenever they all have the same bits."""
        raise NotImplementedError

    @property
    def elements(self) -> tuple[Any, ...]:
        """Every element as a Python value. For a large splat, ask for `splat_value` instead."""
        return self._expanded(self._stored_values())

    @property
    def element_attributes(self) -> tuple[Attribute, ...]:
        """Every element as an attribute, which is exact for all types. A complex one is an array of two."""
        return self._expanded(self._stored_attributes())

    @property
    def splat_value(self) -> Any:
        """The Python value of all elements; `None` unless this is a splat."""
        return self._stored_values()[0] if self.is_splat else None

    @property
    def splat_attribute(self) -> Attribute | None:
        """The value of all elements as an attribute; `None` unless this is a splat."""
        return self._stored_attributes()[0] if self.is_splat else None

    def print(self, printer: AttributePrinter) -> None:
        if is_elided(self, printer):
            printer.write(ELIDED)
        else:
            printer.write("dense<")
            print_literal(self, printer)
            printer.write(">")

    def _expanded(self, stored: tuple[Any, ...]) -> tuple[Any, ...]:
        return stored * listable_count(self.type) if self.is_splat else stored

    def _stored_values(self) -> tuple[Any, ...]:
        raise NotImplementedError

    def _stored_attributes(self) -> tuple[Attribute, ...]:
        raise NotImplementedError

    def _element_printer(self, printer: AttributePrinter) -> Callable[[int], object]:
        """A function that writes the stored element at an index."""
        raise NotImplementedError


class DenseElementsAttr(DenseAttr):
    """Integers, indices, floats or complex numbers: `DenseElementsAttr([1, 2], RankedTensorType((2,), i32))`.

    An element is a Python number or an attribute. A complex one is a `complex` or a pair, and reads as a `complex`
    if its parts are floats. `data` has LLVM's raw layout; see `from_bytes`.
    """

    raw: Parameter[bytes | memoryview] = Parameter(AnyOf(bytes, memoryview))
    """`data`, or a view of the file that it was read from. Looking at it never makes a copy."""

    def __new__(cls, elements: Iterable[Any], type: ShapedType) -> Self:
        return cls._from_values(_one_per_element(elements, type), type)

    @classmethod
    def splat(cls, element: Any, type: ShapedType) -> Self:
        """The same value everywhere. It costs one element, whatever the shape."""
        return cls._from_values((element,), type)

    @classmethod
    def from_bits(cls, bits: Iterable[int | tuple[int, int]], type: ShapedType) -> Self:
        """From the unsigned bit pattern of every element; a pair of them for a complex one."""
        listed = _one_per_element(bits, type)
        layout = layout_of(type.element_type)
        scalars = _flattened(listed) if layout.is_complex else listed
        return cls.from_bytes(layout.from_scalars(layout.codec.pack([*map(layout.codec.checked_bits, scalars)])), type)

    @classmethod
    def from_bytes(cls, data: bytes | bytearray | memoryview, type: ShapedType) -> Self:
        """From the raw data of all elements, or of one for a splat. `bytes`, and long views of them, are not copied.

        Each scalar is little-endian and padded to a whole byte. Elements of one bit are packed eight to a byte, lowest
        bit first, and their splat is 0x00 or 0xFF.
        """
        count, layout = static_count(type), layout_of(type.element_type)
        raw = data if isinstance(data, bytes) else _immutable(memoryview(data))
        return cls.intern(type, layout.shortened(raw, count) if len(raw) == layout.size_of(count) else raw)

    @classmethod
    def from_numpy(cls, array: ArrayLike, type: ShapedType | None = None) -> Self:
        """A copy of an array of any layout, by default as a tensor. A given `type` must hold the array's dtype."""
        from mlir_builtin.elements import ndarrays

        array, type = ndarrays.typed(array, type)
        layout = layout_of(type.element_type)
        data = ndarrays.encode(ndarrays.distinct_part(array), type.element_type)
        if layout.is_bit_packed:
            data = ndarrays.pack_bits(data) if len(data) > 1 else layout.from_scalars(data)
        return cls.from_bytes(data, type)

    @classmethod
    def _from_values(cls, values: Sequence[Any], type: ShapedType) -> Self:
        static_count(type)
        layout = layout_of(type.element_type)
        scalars = _flattened(values) if layout.is_complex else values
        return cls.from_bytes(layout.from_scalars(layout.codec.pack_values(scalars)), type)

    def verify(self) -> None:
        count = static_count(self.type)
        size = self._layout.size_of(count)
        if len(self.raw) != size and not self.is_splat:
            raise ValueError(f"the data of {self.type} takes {size} bytes, but got {len(self.raw)}")

    @property
    def data(self) -> bytes:
        """The raw data. If it is still in the file that it was read from, the first call copies it."""
        if not isinstance(raw := self.raw, bytes):
            object.__setattr__(self, "raw", raw := bytes(raw))
        return raw

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).intern, (self.type, bytes(self.raw))

    @property
    def is_splat(self) -> bool:
        return self._layout.is_splat(self.raw)

    @property
    def element_bits(self) -> tuple[Any, ...]:
        """The unsigned bit pattern of every element; a pair of them for a complex one."""
        bits = self._scalar_bits()
        return self._expanded(_paired(bits) if self._layout.is_complex else bits)

    def try_load(self) -> NDArray[Any]:
        from mlir_builtin.elements.ndarrays import decode, unpack_bits

        count = 1 if self.is_splat else self.element_count
        scalars = unpack_bits(self.data, count) if self._layout.is_bit_packed else self.data
        return decode(scalars, self.type.element_type, count)

    def _load_one(self, offset: int) -> NDArray[Any]:
        from mlir_builtin.elements.ndarrays import decode

        offset, size = 0 if self.is_splat else offset, self._layout.size_of(1)
        if self._layout.is_bit_packed:
            return decode(bytes([self.data[offset // 8] >> offset % 8 & 1]), self.type.element_type, 1)
        return decode(self.data[offset * size : (offset + 1) * size], self.type.element_type, 1)

    @property
    def _layout(self) -> Layout:
        return layout_of(self.type.element_type)

    def _scalars(self) -> tuple[bytes, int]:
        """The stored scalars as the codec packs them, and their number."""
        layout = self._layout
        count = 1 if layout.is_splat(self.data) else self.type.element_count
        return layout.to_scalars(self.data, count), count * layout.scalars_per_element

    @property
    def prints_packed(self) -> bool:
        """Whether its text is in hex with eight elements to a byte, which LLVM 23 no longer reads."""
        return self._layout.is_bit_packed and self.element_count > _MOST_ELEMENTS_IN_DECIMAL and not self.is_splat

    def print_listed(self, printer: AttributePrinter) -> None:
        """Write it with its type and never in hex, as every version of LLVM reads it."""
        if is_elided(self, printer):
            printer.write(self)
        else:
            printer.write("dense<")
            print_nested_lists(self, printer)
            printer.write("> : ", self.type)

    def print_unpacked(self, printer: AttributePrinter) -> None:
        """Write it with its type as LLVM 23 does, whose hex form gives each one-bit element a byte."""
        if self.prints_packed and not is_elided(self, printer):
            printer.write("dense<")
            print_hex(printer, self._scalars()[0])
            printer.write("> : ", self.type)
        else:
            printer.write(self)

    def _scalar_bits(self) -> tuple[int, ...]:
        return self._layout.codec.unpack(*self._scalars())

    def _stored_values(self) -> tuple[Any, ...]:
        layout = self._layout
        values = layout.codec.unpack_values(*self._scalars())
        if not layout.is_complex:
            return values
        if isinstance(layout.codec.type, FloatType):
            return tuple(map(complex, values[::2], values[1::2]))
        return _paired(values)

    def _stored_attributes(self) -> tuple[Attribute, ...]:
        scalars = tuple(map(self._layout.codec.attribute_of, self._scalar_bits()))
        return tuple(map(ArrayAttr, _paired(scalars))) if self._layout.is_complex else scalars

    def _element_printer(self, printer: AttributePrinter) -> Callable[[int], object]:
        spelled = [*map(self._layout.codec.spell, self._scalar_bits())]
        if self._layout.is_complex:
            spelled = [f"({real},{imaginary})" for real, imaginary in _paired(spelled)]
        return lambda index: printer.write(spelled[index])


class DenseStringElementsAttr(DenseAttr):
    """Strings, as the elements of a type that is not a number, such as `tensor<2x!tf.string>`."""

    strings = Parameter(TupleOf(str))
    """The stored strings: one for a splat."""

    def __new__(cls, elements: Iterable[str], type: ShapedType) -> Self:
        strings = _one_per_element(elements, type)
        return cls.intern(type, strings[:1] if len(set(strings)) == 1 else strings)

    @classmethod
    def splat(cls, element: str, type: ShapedType) -> Self:
        """The same string everywhere."""
        return cls.intern(type, (element,))

    @classmethod
    def from_numpy(cls, array: ArrayLike, type: ShapedType) -> Self:
        """From an array of `str` or `bytes` that has the shape of `type`."""
        from mlir_builtin.elements.ndarrays import distinct_part, typed

        items = distinct_part(typed(array, type)[0]).tolist()
        strings = [StringAttr(item).value if isinstance(item, bytes) else item for item in items]
        return cls.splat(strings[0], type) if len(strings) == 1 else cls(strings, type)

    def verify(self) -> None:
        if len(self.strings) not in (1, static_count(self.type)):
            raise ValueError(f"{self.type} has {self.type.element_count} elements, but got {len(self.strings)}")
        if is_numeric(self.type.element_type):
            raise ValueError(f"the elements of {self.type} are numbers, not strings")

    @property
    def is_splat(self) -> bool:
        return len(self.strings) == 1

    def try_load(self) -> NDArray[Any]:
        from mlir_builtin.elements.ndarrays import objects

        return objects(self.strings)

    def _load_one(self, offset: int) -> NDArray[Any]:
        from mlir_builtin.elements.ndarrays import objects

        return objects([self.strings[0 if self.is_splat else offset]])

    def _stored_values(self) -> tuple[str, ...]:
        return self.strings

    def _stored_attributes(self) -> tuple[Attribute, ...]:
        return tuple([StringAttr(string, self.type.element_type) for string in self.strings])

    def _element_printer(self, printer: AttributePrinter) -> Callable[[int], object]:
        return lambda index: printer.print_string(self.strings[index])


def _immutable(view: memoryview) -> bytes | memoryview:
    """The data of `view`, shared if that is safe and worth keeping its owner alive for."""
    is_shared = view.nbytes >= _FEWEST_SHARED_BYTES and type(view.obj) is bytes and view.c_contiguous
    return view.cast("B") if is_shared else view.tobytes()


def _parts(number: Any) -> Sequence[Any]:
    if isinstance(number, complex):
        return number.real, number.imag
    parts = number.elements if isinstance(number, ArrayAttr) else number
    if not isinstance(parts, tuple | list) or len(parts) != 2:
        raise ValueError(f"a complex element must be a complex number or a pair, but got {number!r}")
    return parts


def _flattened(numbers: Iterable[Any]) -> Sequence[Any]:
    return [*chain.from_iterable(map(_parts, numbers))]


def _paired(scalars: Sequence[Any]) -> tuple[Any, ...]:
    return tuple(zip(scalars[::2], scalars[1::2], strict=True))


def from_hex_data(data: bytes, type: ShapedType) -> DenseElementsAttr:
    """The elements in a hex literal. LLVM 23, and so JAX, prints long runs of one-bit elements with a byte for each."""
    layout = layout_of(type.element_type)
    is_unpacked = layout.is_bit_packed and len(data) == static_count(type) > _MOST_ELEMENTS_IN_DECIMAL
    if is_unpacked and not data.translate(None, b"\0\1"):
        data = layout.from_scalars(data)
    return DenseElementsAttr.from_bytes(data, type)


def is_elided(attribute: DenseAttr, printer: AttributePrinter) -> bool:
    """Whether the printer's options leave out this attribute's data."""
    limit = printer.options.elide_elements_larger_than
    return limit is not None and attribute.type.element_count > limit and not attribute.is_splat


def print_literal(attribute: DenseAttr, printer: AttributePrinter) -> None:
    """Write what goes inside `dense<...>`."""
    count = attribute.type.element_count
    if attribute.is_splat:
        attribute._element_printer(printer)(0)
    elif isinstance(attribute, DenseElementsAttr) and (
        count > _MOST_ELEMENTS_IN_DECIMAL or attribute.type.rank > MAX_NESTING
    ):
        print_hex(printer, attribute.raw)
    elif count:
        print_nested_lists(attribute, printer)


def print_nested_lists(attribute: DenseAttr, printer: AttributePrinter) -> None:
    """Write every element, with a level of brackets for each dimension."""
    print_element = attribute._element_printer(printer)
    is_splat, shape = attribute.is_splat, attribute.type.shape
    if len(shape) > MAX_NESTING:
        raise LimitError(f"a list of elements nests deeper than the limit of {MAX_NESTING} levels")
    list_lengths = [*accumulate(reversed(shape), operator.mul)]
    printer.write("[" * len(shape))
    for index in range(listable_count(attribute.type) if is_splat else attribute.type.element_count):
        if index:
            ended = 0
            while index % list_lengths[ended] == 0:
                ended += 1
            printer.write("]" * ended + ", " + "[" * ended)
        print_element(0 if is_splat else index)
    printer.write("]" * len(shape))
