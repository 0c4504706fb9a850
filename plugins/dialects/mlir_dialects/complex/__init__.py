"""The `complex` dialect: arithmetic on complex numbers."""

from __future__ import annotations

import builtins
from collections.abc import Mapping
from typing import ClassVar, Self

from mlir_builtin import (
    AnyFloat,
    ArrayAttr,
    ComplexOf,
    ComplexType,
    Elementwise,
    FloatAttr,
    FloatType,
    IntegerAttr,
    IntegerType,
    SignlessInteger,
    TypedAttr,
    f64,
    i1,
)
from mlir_core import (
    Attribute,
    AttributeParser,
    AttributePrinter,
    ConstantLike,
    Dialect,
    Folded,
    Involution,
    Operand,
    Operation,
    OptionalProperty,
    Parameter,
    Property,
    Pure,
    Result,
    Traits,
    Type,
    Value,
    constant_of,
)
from mlir_dialects.arith import FastMathAttr, FastMathFlags, arith
from mlir_dialects.common.numbers.floats import exactly

__all__ = [
    "AbsOp",
    "AddOp",
    "AngleOp",
    "Atan2Op",
    "BinaryOp",
    "BitcastOp",
    "ComparisonOp",
    "ConjOp",
    "ConstantOp",
    "CosOp",
    "CreateOp",
    "DivOp",
    "EqualOp",
    "ExpOp",
    "Expm1Op",
    "ImOp",
    "Log1pOp",
    "LogOp",
    "MulOp",
    "NegOp",
    "NotEqualOp",
    "NumberAttr",
    "PowOp",
    "PowiOp",
    "ReOp",
    "RsqrtOp",
    "SignOp",
    "SinOp",
    "SqrtOp",
    "SubOp",
    "TanOp",
    "TanhOp",
    "ToFloatOp",
    "UnaryOp",
    "complex",
]


class _ComplexDialect(Dialect):
    def materialize_constant(self, constant: Attribute, type: Type) -> Operation | None:
        if isinstance(constant, ArrayAttr):
            return super().materialize_constant(constant, type)
        return arith.materialize_constant(constant, type)


complex = _ComplexDialect("complex", pure=True)

_Complex = ComplexOf(AnyFloat)
_FASTMATH = "(`fastmath` `` $fastmath^)?"
_REGROUPING = FastMathFlags.reassoc | FastMathFlags.nsz
"""What `(a + b) - b` needs to be `a`: the sum is rounded, and a zero may come back with the other sign."""
_ORDINARY_PARTS = FastMathFlags.nnan | FastMathFlags.ninf | FastMathFlags.nsz
"""What `z * 1` needs to be `z`: each part gains 0 times the other, which may be NaN or flip the sign of a zero."""


def _part_type(type: Type) -> Type | None:
    return type.element_type if isinstance(type, ComplexType) else None


def _complex_type(part: Type) -> Type | None:
    return ComplexType(part) if isinstance(part, FloatType) else None


def _allow(flags: FastMathFlags, *ops: UnaryOp | BinaryOp) -> bool:
    return all(flags in op.fastmath.value for op in ops)


def _has_rhs(op: BinaryOp, real: float, imaginary: float) -> bool:
    """Whether the right operand is this constant. The sign of a zero counts, unless the op has `nsz`."""
    parts = constant_of(op.rhs)
    if not isinstance(parts, ArrayAttr):
        return False
    return all(
        isinstance(part, FloatAttr)
        and (
            part.bits == exactly(wanted)(part.type.format)
            or (wanted == 0 and part.type.format.is_zero(part.bits) and _allow(FastMathFlags.nsz, op))
        )
        for part, wanted in zip(parts, (real, imaginary), strict=True)
    )


def _part(number: Value, position: int) -> Folded:
    if isinstance(parts := constant_of(number), ArrayAttr):
        return parts[position]
    return op.operands[position] if isinstance(op := number.defining_op, CreateOp) else None


# Making and converting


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


@complex.op("constant")
class ConstantOp(Operation):
    """Give the number with these two parts: `ConstantOp([1.0, 2.0], result=ComplexType(f64))`."""

    value = Property(ArrayAttr)
    result = Result(ComplexType)
    traits = (ConstantLike, Pure)
    syntax = "$value attr-dict `:` type($result)"

    def check(self) -> None:
        type = self.result.type.element_type
        if len(self.value) != 2:
            raise self.error(f"needs a real and an imaginary part, but holds {self.value}")
        for part in self.value:
            if not (isinstance(part, FloatAttr | IntegerAttr) and part.type is type):
                raise self.error(f"needs parts that are numbers of type {type}, but holds {part}")

    def result_names(self) -> Mapping[Value, str]:
        return {self.result: "cst"}


@complex.op("create")
class CreateOp(Operation):
    """Join a real and an imaginary part."""

    real = Operand(AnyFloat, derived=("result", _part_type))
    imaginary = Operand(same_as=real)
    result = Result(_Complex, derived=(real, _complex_type))
    traits = (Pure,)
    syntax = "$real `,` $imaginary attr-dict `:` type($result)"

    def fold(self) -> Folded:
        real, imaginary = self.real.defining_op, self.imaginary.defining_op
        if isinstance(real, ReOp) and isinstance(imaginary, ImOp) and real.operand is imaginary.operand:
            return real.operand
        return None


@complex.op("bitcast")
class BitcastOp(Operation):
    """Read the bits of a complex number as an integer or a float, or the reverse: `BitcastOp(z, result=i64)`."""

    operand = Operand()
    result = Result()
    traits = (Pure,)
    syntax = "$operand attr-dict `:` type($operand) `to` type($result)"

    def check(self) -> None:
        source, target = self.operand.type, self.result.type
        if source is target:
            return
        whole, scalar = (source, target) if isinstance(source, ComplexType) else (target, source)
        part = _part_type(whole)
        if not (isinstance(part, IntegerType | FloatType) and isinstance(scalar, IntegerType | FloatType)):
            raise self.error(f"converts between a complex and a plain number, but has {source} and {target}")
        if 2 * part.width != scalar.width:
            raise self.error(f"keeps the number of bits, so it cannot turn {source} into {target}")

    def fold(self) -> Folded:
        return self.operand if self.operand.type is self.result.type else None


# Functions of one number


class _OfOneNumber(Operation):
    operand = Operand(_Complex)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    traits: ClassVar[Traits] = (Pure, Elementwise)
    syntax = f"$operand {_FASTMATH} attr-dict `:` type($operand)"


class ToFloatOp(_OfOneNumber):
    """A complex operand gives a float of the type of its parts."""

    result = Result(AnyFloat, derived=("operand", _part_type))


@complex.op("re")
class ReOp(ToFloatOp):
    """Give the real part."""

    def fold(self) -> Folded:
        return _part(self.operand, 0)


@complex.op("im")
class ImOp(ToFloatOp):
    """Give the imaginary part."""

    def fold(self) -> Folded:
        return _part(self.operand, 1)


@complex.op("abs")
class AbsOp(ToFloatOp):
    """Give the distance from zero."""


@complex.op("angle")
class AngleOp(ToFloatOp):
    """Give the angle from the positive real axis."""


class UnaryOp(_OfOneNumber):
    """A complex operand and a result of the same type."""

    result = Result(same_as="operand")


@complex.op("neg")
class NegOp(UnaryOp):
    """Flip the sign of both parts."""

    traits = (Involution,)


@complex.op("conj")
class ConjOp(UnaryOp):
    """Flip the sign of the imaginary part."""

    traits = (Involution,)


@complex.op("sign")
class SignOp(UnaryOp):
    """Give `z / abs(z)`."""


@complex.op("sqrt")
class SqrtOp(UnaryOp):
    """Give the square root."""


@complex.op("rsqrt")
class RsqrtOp(UnaryOp):
    """Give `1 / sqrt(z)`."""


@complex.op("exp")
class ExpOp(UnaryOp):
    """Give `e ** z`."""

    def fold(self) -> Folded:
        inner = self.operand.defining_op
        if isinstance(inner, LogOp) and _allow(FastMathFlags.afn | _ORDINARY_PARTS, self, inner):
            return inner.operand
        return None


@complex.op("expm1")
class Expm1Op(UnaryOp):
    """Give `e ** z - 1`."""


@complex.op("log")
class LogOp(UnaryOp):
    """Give the natural logarithm. Its imaginary part lies between -pi and pi, so it does not undo `exp`."""


@complex.op("log1p")
class Log1pOp(UnaryOp):
    """Give `log(1 + z)`."""


@complex.op("sin")
class SinOp(UnaryOp):
    """Give the sine."""


@complex.op("cos")
class CosOp(UnaryOp):
    """Give the cosine."""


@complex.op("tan")
class TanOp(UnaryOp):
    """Give the tangent."""


@complex.op("tanh")
class TanhOp(UnaryOp):
    """Give the hyperbolic tangent."""


# Functions of two numbers


class BinaryOp(Operation):
    """Two complex operands and a result, all of one type."""

    lhs = Operand(_Complex)
    rhs = Operand(same_as=lhs)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(same_as=lhs)
    traits = (Pure, Elementwise)
    syntax = f"$lhs `,` $rhs {_FASTMATH} attr-dict `:` type($result)"


@complex.op("add")
class AddOp(BinaryOp):
    """Add."""

    def fold(self) -> Folded:
        for value, other in ((self.lhs, self.rhs), (self.rhs, self.lhs)):
            difference = value.defining_op
            if isinstance(difference, SubOp) and difference.rhs is other and _allow(_REGROUPING, self, difference):
                return difference.lhs
        return self.lhs if _has_rhs(self, -0.0, -0.0) else None


@complex.op("sub")
class SubOp(BinaryOp):
    """Subtract."""

    def fold(self) -> Folded:
        total = self.lhs.defining_op
        if isinstance(total, AddOp) and total.rhs is self.rhs and _allow(_REGROUPING, self, total):
            return total.lhs
        return self.lhs if _has_rhs(self, 0.0, 0.0) else None


@complex.op("mul")
class MulOp(BinaryOp):
    """Multiply."""

    def fold(self) -> Folded:
        return self.lhs if _has_rhs(self, 1.0, 0.0) and _allow(_ORDINARY_PARTS, self) else None


@complex.op("div")
class DivOp(BinaryOp):
    """Divide."""

    def fold(self) -> Folded:
        return self.lhs if _has_rhs(self, 1.0, 0.0) and _allow(_ORDINARY_PARTS, self) else None


@complex.op("pow")
class PowOp(BinaryOp):
    """Give `lhs ** rhs`."""


@complex.op("atan2")
class Atan2Op(BinaryOp):
    """Give the inverse tangent of `lhs / rhs`, extended from that of two floats."""


@complex.op("powi")
class PowiOp(Operation):
    """Raise a complex number to the power of an integer."""

    lhs = Operand(_Complex)
    rhs = Operand(SignlessInteger)
    fastmath = OptionalProperty(FastMathAttr)
    result = Result(same_as=lhs)
    traits = (Pure, Elementwise)
    syntax = f"$lhs `,` $rhs {_FASTMATH} attr-dict `:` type($result) `,` type($rhs)"


class ComparisonOp(Operation):
    """Two complex operands of one type give an `i1`."""

    lhs = Operand(_Complex)
    rhs = Operand(same_as=lhs)
    result = Result(i1)
    traits = (Pure, Elementwise)
    syntax = "$lhs `,` $rhs attr-dict `:` type($lhs)"


@complex.op("eq")
class EqualOp(ComparisonOp):
    """Tell whether both parts are equal."""


@complex.op("neq")
class NotEqualOp(ComparisonOp):
    """Tell whether either part differs."""
