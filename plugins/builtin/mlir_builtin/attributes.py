"""The builtin scalar and container attributes."""

from __future__ import annotations

import operator
import sys
from collections.abc import ItemsView, Iterable, Iterator, KeysView, Mapping, Sequence, ValuesView
from typing import TYPE_CHECKING, Any, Self, overload

from mlir_builtin.types import FloatType, IndexType, IntegerType, f64, i1, i64, none
from mlir_builtin.verbatim import Verbatim
from mlir_core import Attribute, AttributePrinter, Interface, Parameter, SymbolReference, TupleOf, Type
from mlir_core.support import spell_decimal


def _as_python_scalar(value: Any) -> Any:
    """A NumPy scalar as the `bool`, `int` or `float` that it holds; any other value as it is. It imports nothing."""
    numpy = sys.modules.get("numpy")
    return value.item() if numpy is not None and isinstance(value, numpy.generic) else value


class TypedAttr(Interface):
    """An attribute that is a constant of some type."""

    __slots__ = ()

    if TYPE_CHECKING:  # An implementer may have a parameter or a property of this name.

        @property
        def type(self) -> Type: ...


def _wrap(bits: int, type: IntegerType | IndexType) -> int:
    """The value that an `IntegerAttr` holds for the low bits of `bits`."""
    modulus = 1 << type.width
    bits &= modulus - 1
    if 2 * bits < modulus or type is i1 or (isinstance(type, IntegerType) and type.is_unsigned):
        return bits
    return bits - modulus


class IntegerAttr(Attribute, TypedAttr):
    """An integer: `42 : i32`, `true`. Its `value` is signed, except for unsigned types and `i1`.

    A signless type takes a value from either range, so `IntegerAttr(255, i8)` is `IntegerAttr(-1, i8)`.
    """

    value = Parameter(int)
    type: Parameter[IntegerType | IndexType] = Parameter(Type)  # type: ignore[arg-type]

    def __new__(cls, value: int, type: Type = i64) -> Self:
        if value.__class__ is not int:
            value = int(operator.index(_as_python_scalar(value)))
        if isinstance(type, IntegerType) and value.bit_length() >= type.width and type.is_signless:
            value = _wrap(value, type) if -(1 << type.width >> 1) <= value < 1 << type.width else value
        return cls.intern(value, type)

    @classmethod
    def from_bits(cls, bits: int, type: IntegerType | IndexType) -> Self:
        """The integer made of the low bits of `bits`, as arithmetic that wraps around would give it."""
        return cls.intern(_wrap(bits, type), type)

    @classmethod
    def from_python(cls, value: Any) -> Self:
        return cls(value, i1 if isinstance(_as_python_scalar(value), bool) else i64)

    def verify(self) -> None:
        if not isinstance(self.type, (IntegerType, IndexType)):
            raise ValueError(f"an integer must have an integer or index type, but got {self.type}")
        if _wrap(self.value, self.type) != self.value:
            shown = self.value if self.value.bit_length() <= 256 else "this integer"
            raise ValueError(f"{shown} is outside the range of {self.type}")

    @property
    def unsigned_value(self) -> int:
        """The bits, read as a number without a sign."""
        return self.value & (1 << self.type.width) - 1

    @property
    def trailing_type(self) -> Type | None:
        return None if self.type is i1 else self.type

    def print(self, printer: AttributePrinter) -> None:
        printer.write(bool(self.value) if self.type is i1 else spell_decimal(self.value))


class FloatAttr(Attribute, TypedAttr):
    """A floating-point number, held exactly by its bits: `1.5 : f32`. The constructor rounds to the nearest."""

    bits = Parameter(int)
    type = Parameter(FloatType)

    def __new__(cls, value: float, type: Type = f64) -> Self:
        if not isinstance(type, FloatType):
            raise ValueError(f"a floating-point number must have a float type, but got {type}")
        return cls.intern(type.format.from_number(value), type)

    @classmethod
    def from_bits(cls, bits: int, type: FloatType) -> Self:
        """The number with exactly this bit pattern."""
        return cls.intern(bits, type)

    @classmethod
    def from_python(cls, value: Any) -> Self:
        return cls(value)

    def verify(self) -> None:
        if self.bits >> self.type.width:
            raise ValueError(f"the bit pattern does not fit in the {self.type.width} bits of {self.type}")

    @property
    def value(self) -> float:
        """The number as a Python float, which rounds `f80` and `f128`."""
        return self.type.format.to_float(self.bits)

    @property
    def trailing_type(self) -> Type | None:
        return self.type

    def print(self, printer: AttributePrinter) -> None:
        printer.write(self.type.format.spell(self.bits))


class StringAttr(Attribute, TypedAttr):
    """Text or bytes: `"hello"`. Bytes that are not UTF-8 are surrogates in `value`. The default type is `none`."""

    opening = '"'
    value = Parameter(str)
    type = Parameter(Type)

    def __new__(cls, value: str | bytes, type: Type | None = None) -> Self:
        if isinstance(value, bytes):
            value = value.decode("utf-8", "surrogateescape")
        return cls.intern(value, none if type is None else type)

    @classmethod
    def from_python(cls, value: Any) -> Self:
        return cls(value)

    @property
    def trailing_type(self) -> Type | None:
        return None if self.type is none else self.type

    def print(self, printer: AttributePrinter) -> None:
        printer.print_string(self.value)


class UnitAttr(Attribute):
    """An attribute without a value, whose presence is its meaning: `unit`."""

    is_unit = True

    opening = "unit"

    @classmethod
    def from_python(cls, value: Any) -> Self:
        if value is not True:
            raise TypeError(f"expected True for a unit attribute, but got {value!r}")
        return cls()

    def print(self, printer: AttributePrinter) -> None:
        printer.write("unit")


class TypeAttr(Attribute):
    """A type in the place of an attribute."""

    value = Parameter(Type)

    def __new__(cls, value: Type) -> Self:
        return cls.intern(value)

    def print(self, printer: AttributePrinter) -> None:
        printer.write(self.value)


@Sequence.register
class ArrayAttr(Attribute):
    """A sequence of attributes: `[1, "two"]`. The constructor converts Python values as `as_attribute` does."""

    opening = "["
    elements = Parameter(TupleOf(Attribute))

    def __new__(cls, elements: Iterable[object] = ()) -> Self:
        if isinstance(elements, str | bytes | Mapping):
            raise TypeError(f"expected a list for an array attribute, but got {elements!r}")
        return cls.intern(tuple(map(as_attribute, elements)))

    def __len__(self) -> int:
        return len(self.elements)

    def __iter__(self) -> Iterator[Attribute]:
        return iter(self.elements)

    @overload
    def __getitem__(self, index: int) -> Attribute: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Attribute, ...]: ...
    def __getitem__(self, index: int | slice) -> Attribute | tuple[Attribute, ...]:
        return self.elements[index]

    def index(self, element: Attribute) -> int:
        return self.elements.index(element)

    def count(self, element: Attribute) -> int:
        return self.elements.count(element)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("[")
        printer.print_list(self.elements, lambda element: print_without_default_type(printer, element))
        printer.write("]")


def _name_bytes(entry: tuple[str, Attribute]) -> bytes:
    return str.encode(entry[0], "utf-8", "surrogateescape")


@Mapping.register
class DictionaryAttr(Attribute):
    """A mapping from names to attributes, sorted by name: `{a = 1 : i64, flag}`."""

    __slots__ = ("_by_name",)
    _by_name: dict[str, Attribute]

    opening = "{"
    entries: Parameter[tuple[tuple[str, Attribute], ...]] = Parameter(tuple)

    def __new__(cls, entries: Mapping[str, object] | Iterable[tuple[str, object]] = ()) -> Self:
        pairs = entries.items() if isinstance(entries, Mapping) else entries
        return cls.intern(tuple(sorted([(name, as_attribute(value)) for name, value in pairs], key=_name_bytes)))

    def verify(self) -> None:
        object.__setattr__(self, "_by_name", dict(self.entries))
        if len(self._by_name) != len(self.entries):
            raise ValueError("a dictionary cannot have the same name twice")
        if "" in self._by_name:
            raise ValueError("an attribute name cannot be empty")

    def __len__(self) -> int:
        return len(self.entries)

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_name)

    def __contains__(self, name: object) -> bool:
        return name in self._by_name

    def __getitem__(self, name: str) -> Attribute:
        return self._by_name[name]

    def get(self, name: str, default: Attribute | None = None) -> Attribute | None:
        return self._by_name.get(name, default)

    def keys(self) -> KeysView[str]:
        return self._by_name.keys()

    def values(self) -> ValuesView[Attribute]:
        return self._by_name.values()

    def items(self) -> ItemsView[str, Attribute]:
        return self._by_name.items()

    def print(self, printer: AttributePrinter) -> None:
        printer.print_dictionary(self.entries)


class SymbolRefAttr(SymbolReference):
    """A reference to a symbol, possibly inside others: `@f`, `@outer::@f`."""

    opening = "@"
    path = Parameter(TupleOf(str))

    def __new__(cls, *path: str) -> Self:
        return cls.intern(path)

    @classmethod
    def from_python(cls, value: Any) -> Self:
        return cls(value) if isinstance(value, str) else cls(*value)

    def verify(self) -> None:
        if not self.path:
            raise ValueError("a symbol reference needs at least one name")

    @property
    def root(self) -> str:
        """The outermost name."""
        return self.path[0]

    @property
    def leaf(self) -> str:
        """The name of the symbol itself."""
        return self.path[-1]

    @property
    def is_flat(self) -> bool:
        """Whether there is just one name."""
        return len(self.path) == 1

    def with_path(self, path: tuple[str, ...]) -> SymbolRefAttr:
        return SymbolRefAttr(*path)

    def print(self, printer: AttributePrinter) -> None:
        printer.print_list(self.path, printer.print_symbol_name, "::")


class DistinctAttr(Attribute):
    """An attribute with an identity of its own: `distinct[0]<"payload">`. Each construction gives a new one."""

    opening = "distinct"
    referenced = Parameter(Attribute)
    identity = Parameter(object)

    def __new__(cls, referenced: object = None) -> Self:
        return cls.intern(unit if referenced is None else as_attribute(referenced), object())

    @property
    def alias(self) -> str | None:
        return None if self.referenced is unit else "distinct"

    def print(self, printer: AttributePrinter) -> None:
        printer.write("distinct[")
        numbers = printer.file_state.setdefault(DistinctAttr, {})
        printer.print_deferred(lambda: str(numbers.setdefault(self, len(numbers))))
        printer.write("]<", "" if self.referenced is unit else self.referenced, ">")


class OpaqueAttr(Attribute, TypedAttr):
    """An attribute of an unregistered dialect, kept as it was written. The default type is `none`."""

    is_opaque = True
    dialect_name = Parameter(str)
    body = Parameter(Verbatim)
    type = Parameter(Type)

    def __new__(cls, dialect_name: str, body: Verbatim | str, type: Type | None = None) -> Self:
        verbatim = Verbatim((body,)) if isinstance(body, str) else body
        return cls.intern(dialect_name, verbatim, none if type is None else type)

    @property
    def trailing_type(self) -> Type | None:
        return None if self.type is none else self.type

    def print(self, printer: AttributePrinter) -> None:
        self.body.print_as(printer, "#", self.dialect_name)


true = IntegerAttr(1, i1)
false = IntegerAttr(0, i1)
unit = UnitAttr()


def as_attribute(value: object) -> Attribute:
    """The attribute that a Python value means: an `int` is an `i64`, a `float` an `f64`; lists and dicts nest."""
    if isinstance(value, Attribute):
        return value
    match value := _as_python_scalar(value):
        case Type():
            return TypeAttr(value)
        case int():
            return IntegerAttr.from_python(value)
        case float():
            return FloatAttr(value)
        case str() | bytes():
            return StringAttr(value)
        case Mapping():
            return DictionaryAttr(value)
        case Sequence():
            return ArrayAttr(value)
    raise TypeError(f"cannot make an attribute of {value!r}")


def print_without_default_type(printer: AttributePrinter, attribute: Attribute) -> None:
    """An attribute, without the `: i64` or `: f64` that a reader would assume."""
    if isinstance(attribute, FloatAttr):
        # Bits in hex would read back as an integer.
        is_default = attribute.type is f64 and "x" not in f64.format.spell(attribute.bits)
    else:
        is_default = isinstance(attribute, IntegerAttr) and attribute.type is i64
    printer.print_attribute(attribute, elide_type=is_default)
