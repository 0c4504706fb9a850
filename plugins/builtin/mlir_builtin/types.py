"""The builtin types that have no shape."""

from __future__ import annotations

import enum
import operator
from collections.abc import Iterable
from typing import Self

from mlir_builtin.floats import FLOAT_FORMATS, FloatFormat
from mlir_builtin.verbatim import Verbatim
from mlir_core import AttributePrinter, Parameter, TupleOf, Type

MAX_INTEGER_WIDTH = (1 << 24) - 1
_LONGEST_INLINE_TUPLE = 16


class Signedness(enum.Enum):
    """How the bits of an integer are to be read. A case's value is the prefix of the type's name."""

    SIGNLESS = "i"
    SIGNED = "si"
    UNSIGNED = "ui"


class IntegerType(Type):
    """An integer of any width: `i32`, `si8`, `ui1`."""

    width = Parameter(int)
    signedness = Parameter(Signedness)

    def __new__(cls, width: int, signedness: Signedness = Signedness.SIGNLESS) -> Self:
        return cls.intern(int(operator.index(width)), signedness)

    def verify(self) -> None:
        if not 0 <= self.width <= MAX_INTEGER_WIDTH:
            raise ValueError(f"the width of an integer type must be between 0 and {MAX_INTEGER_WIDTH}")

    @property
    def is_signless(self) -> bool:
        return self.signedness is Signedness.SIGNLESS

    @property
    def is_signed(self) -> bool:
        return self.signedness is Signedness.SIGNED

    @property
    def is_unsigned(self) -> bool:
        return self.signedness is Signedness.UNSIGNED

    def print(self, printer: AttributePrinter) -> None:
        printer.write(f"{self.signedness.value}{self.width}")


class IndexType(Type):
    """An integer as wide as the target's addresses."""

    opening = "index"
    width = 64
    """The number of bits in which a constant is stored."""

    def print(self, printer: AttributePrinter) -> None:
        printer.write("index")


class FloatType(Type):
    """A floating-point number in the format with this name: `f32`, `bf16`, `f8E4M3FN`."""

    name = Parameter(str)

    def __new__(cls, name: str) -> Self:
        return cls.intern(name)

    def verify(self) -> None:
        if self.name not in FLOAT_FORMATS:
            raise ValueError(f"'{self.name}' is not a float type; choose from {', '.join(FLOAT_FORMATS)}")

    @property
    def format(self) -> FloatFormat:
        return FLOAT_FORMATS[self.name]

    @property
    def width(self) -> int:
        return FLOAT_FORMATS[self.name].width

    def print(self, printer: AttributePrinter) -> None:
        printer.write(self.name)


class NoneType(Type):
    """The type of a value that holds no data."""

    opening = "none"

    def print(self, printer: AttributePrinter) -> None:
        printer.write("none")


class ComplexType(Type):
    """A real and an imaginary part: `complex<f32>`."""

    opening = "complex"
    element_type = Parameter(Type)

    def __new__(cls, element_type: Type) -> Self:
        return cls.intern(element_type)

    def verify(self) -> None:
        if not (isinstance(self.element_type, IntegerType | FloatType) or self.element_type.is_opaque):
            raise ValueError(f"the parts of a complex number must be integers or floats, but got {self.element_type}")

    def print(self, printer: AttributePrinter) -> None:
        printer.write("complex<", self.element_type, ">")


class TupleType(Type):
    """A fixed number of values of any types: `tuple<i32, f32>`."""

    opening = "tuple"
    types = Parameter(TupleOf(Type))

    def __new__(cls, types: Iterable[Type] = ()) -> Self:
        return cls.intern(tuple(types))

    @property
    def alias(self) -> str | None:
        return "tuple" if len(self.types) > _LONGEST_INLINE_TUPLE else None

    def print(self, printer: AttributePrinter) -> None:
        printer.write("tuple<", self.types, ">")


class FunctionType(Type):
    """What a function takes and gives: `(i32, i32) -> i1`."""

    opening = "("
    inputs = Parameter(TupleOf(Type))
    results = Parameter(TupleOf(Type))

    def __new__(cls, inputs: Iterable[Type] = (), results: Iterable[Type] = ()) -> Self:
        return cls.intern(tuple(inputs), tuple(results))

    def print(self, printer: AttributePrinter) -> None:
        printer.print_signature(self.inputs, self.results)


class OpaqueType(Type):
    """A type of an unregistered dialect, kept as it was written."""

    is_opaque = True
    dialect_name = Parameter(str)
    body = Parameter(Verbatim)

    def __new__(cls, dialect_name: str, body: Verbatim | str) -> Self:
        return cls.intern(dialect_name, Verbatim((body,)) if isinstance(body, str) else body)

    def print(self, printer: AttributePrinter) -> None:
        self.body.print_as(printer, "!", self.dialect_name)


i1 = IntegerType(1)
i2 = IntegerType(2)
i4 = IntegerType(4)
i8 = IntegerType(8)
i16 = IntegerType(16)
i32 = IntegerType(32)
i64 = IntegerType(64)
i128 = IntegerType(128)
bf16 = FloatType("bf16")
f16 = FloatType("f16")
f32 = FloatType("f32")
f64 = FloatType("f64")
index = IndexType()
none = NoneType()
