"""`#complex.number`."""

from __future__ import annotations

import builtins
from typing import Self

from mlir_builtin import ComplexType, FloatAttr, FloatType, TypedAttr, f64
from mlir_core import Attribute, AttributeParser, AttributePrinter, Parameter, Type
from mlir_dialects.complex.dialect import complex


@complex.attribute("number")
class NumberAttr(Attribute, TypedAttr):
    """`#complex.number<:f32 1.0, 2.0>`, which is `NumberAttr(FloatAttr(1, f32), FloatAttr(2, f32))`."""

    real = Parameter(FloatAttr)
    imaginary = Parameter(FloatAttr)

    def verify(self) -> None:
        if self.real.type is not self.imaginary.type:
            raise ValueError(f"both parts must have one type, but got {self.real.type} and {self.imaginary.type}")

    @property
    def value(self) -> builtins.complex:
        """The number as Python's, which rounds `f80` and `f128`."""
        return builtins.complex(self.real.value, self.imaginary.value)

    @property
    def type(self) -> ComplexType:
        return ComplexType(self.real.type)

    @property
    def trailing_type(self) -> Type:
        return self.type

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        parser.expect(":")
        start, part = parser.position, parser.parse_type()
        if not isinstance(part, FloatType):
            raise parser.error(f"the parts of a complex number must be floats, but got {part}", start)
        real = _parse_part(parser, part)
        parser.expect(",")
        imaginary = _parse_part(parser, part)
        parser.expect(">")
        return cls(real, imaginary)

    def print(self, printer: AttributePrinter) -> None:
        part = self.real.type
        printer.write("<:", part, f" {part.format.spell(self.real.bits)}, {part.format.spell(self.imaginary.bits)}>")


def _parse_part(parser: AttributeParser, type: FloatType) -> FloatAttr:
    """LLVM reads hex as a double's bits, but prints the part's own. Here, bits that fit the part are the part's."""
    start, number = parser.position, parser.parse_optional_number()
    if number is None or not (number.startswith("0x") or "." in number):
        raise parser.error("expected a float, written with a decimal point or as its bits in hex", start)
    if "." in number:
        return FloatAttr(float(number), type)
    bits = int(number, 16)
    if bits.bit_length() <= type.width:
        return FloatAttr.from_bits(bits, type)
    if bits.bit_length() > f64.width:
        raise parser.error(f"these bits fit neither {type} nor f64", start)
    return FloatAttr(FloatAttr.from_bits(bits, f64).value, type)
