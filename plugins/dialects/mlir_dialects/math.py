"""The `math` dialect: functions beyond basic arithmetic, on numbers and on vectors and tensors of them."""

from __future__ import annotations

import math as libm
from collections.abc import Mapping
from typing import ClassVar

from mlir_builtin import (
    BoolLike,
    Elementwise,
    FloatLike,
    SameOperandsAndResultShape,
    SignlessIntegerOrIndexLike,
    bool_like,
)
from mlir_core import (
    Attribute,
    ConditionallySpeculatable,
    Dialect,
    NoMemoryEffect,
    Operand,
    Operation,
    Property,
    Pure,
    Result,
    SameOperandsAndResultType,
    Traits,
    Type,
    Value,
)
from mlir_dialects.arith import FastMathAttr, FastMathFlags, arith
from mlir_dialects.common.numbers import floats, functions, integers
from mlir_dialects.common.numbers.folding import Computes, is_known

__all__ = [
    "AbsFOp",
    "AbsIOp",
    "AcosOp",
    "AcoshOp",
    "AsinOp",
    "AsinhOp",
    "Atan2Op",
    "AtanOp",
    "AtanhOp",
    "CbrtOp",
    "CeilOp",
    "ClampFOp",
    "CopySignOp",
    "CosOp",
    "CoshOp",
    "CountLeadingZerosOp",
    "CountTrailingZerosOp",
    "CtPopOp",
    "ErfOp",
    "ErfcOp",
    "Exp2Op",
    "ExpM1Op",
    "ExpOp",
    "FPowIOp",
    "FloatBinaryOp",
    "FloatClassificationOp",
    "FloatUnaryOp",
    "FloorOp",
    "FmaOp",
    "IPowIOp",
    "IntegerUnaryOp",
    "IsFiniteOp",
    "IsInfOp",
    "IsNaNOp",
    "IsNormalOp",
    "Log1pOp",
    "Log2Op",
    "Log10Op",
    "LogOp",
    "PowFOp",
    "RoundEvenOp",
    "RoundOp",
    "RsqrtOp",
    "SinOp",
    "SincosOp",
    "SinhOp",
    "SqrtOp",
    "TanOp",
    "TanhOp",
    "TruncOp",
    "math",
]


class _MathDialect(Dialect):
    def materialize_constant(self, constant: Attribute, type: Type) -> Operation | None:
        return arith.materialize_constant(constant, type)


math = _MathDialect("math", pure=True)

_FASTMATH = "(`fastmath` `` $fastmath^)?"


class _MathOp(Operation):
    traits: ClassVar[Traits] = (Pure, Elementwise)


# Functions of one float


class FloatUnaryOp(_MathOp):
    """A float operand and a result of the same type."""

    operand = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(FloatLike)
    traits: ClassVar[Traits] = (SameOperandsAndResultType,)
    syntax = f"$operand {_FASTMATH} attr-dict `:` type($result)"


@math.op("absf")
class AbsFOp(FloatUnaryOp):
    """Clear the sign."""

    traits = (Computes(lambda bits, format: floats.copy_sign(bits, 0, format)),)


@math.op("ceil")
class CeilOp(FloatUnaryOp):
    """Round up to a whole number."""

    traits = (Computes(functions.ceil),)


@math.op("floor")
class FloorOp(FloatUnaryOp):
    """Round down to a whole number."""

    traits = (Computes(functions.floor),)


@math.op("trunc")
class TruncOp(FloatUnaryOp):
    """Round towards zero to a whole number."""

    traits = (Computes(functions.trunc),)


@math.op("round")
class RoundOp(FloatUnaryOp):
    """Round to the nearest whole number, and a tie away from zero."""

    traits = (Computes(functions.round_away),)


@math.op("roundeven")
class RoundEvenOp(FloatUnaryOp):
    """Round to the nearest whole number, and a tie to the even one."""

    traits = (Computes(functions.round_even),)


@math.op("sqrt")
class SqrtOp(FloatUnaryOp):
    """Give the square root."""

    traits = (Computes(functions.sqrt),)


@math.op("rsqrt")
class RsqrtOp(FloatUnaryOp):
    """Give `1 / sqrt(x)`."""


@math.op("cbrt")
class CbrtOp(FloatUnaryOp):
    """Give the cube root."""


@math.op("exp")
class ExpOp(FloatUnaryOp):
    """Give `e ** x`."""

    traits = (Computes(functions.native(libm.exp)),)


@math.op("exp2")
class Exp2Op(FloatUnaryOp):
    """Give `2 ** x`."""

    traits = (Computes(functions.native(libm.exp2)),)


@math.op("expm1")
class ExpM1Op(FloatUnaryOp):
    """Give `e ** x - 1`, precisely also near zero."""

    traits = (Computes(functions.native(libm.expm1)),)


@math.op("log")
class LogOp(FloatUnaryOp):
    """Give the natural logarithm."""

    traits = (Computes(functions.log),)


@math.op("log2")
class Log2Op(FloatUnaryOp):
    """Give the logarithm to base 2."""

    traits = (Computes(functions.log2),)


@math.op("log10")
class Log10Op(FloatUnaryOp):
    """Give the logarithm to base 10."""

    traits = (Computes(functions.log10),)


@math.op("log1p")
class Log1pOp(FloatUnaryOp):
    """Give `log(1 + x)`, precisely also near zero."""

    traits = (Computes(functions.log1p),)


@math.op("sin")
class SinOp(FloatUnaryOp):
    """Give the sine."""

    traits = (Computes(functions.native(libm.sin)),)


@math.op("cos")
class CosOp(FloatUnaryOp):
    """Give the cosine."""

    traits = (Computes(functions.native(libm.cos)),)


@math.op("tan")
class TanOp(FloatUnaryOp):
    """Give the tangent."""

    traits = (Computes(functions.native(libm.tan)),)


@math.op("asin")
class AsinOp(FloatUnaryOp):
    """Give the inverse sine."""

    traits = (Computes(functions.native(libm.asin)),)


@math.op("acos")
class AcosOp(FloatUnaryOp):
    """Give the inverse cosine."""

    traits = (Computes(functions.native(libm.acos)),)


@math.op("atan")
class AtanOp(FloatUnaryOp):
    """Give the inverse tangent."""

    traits = (Computes(functions.native(libm.atan)),)


@math.op("sinh")
class SinhOp(FloatUnaryOp):
    """Give the hyperbolic sine."""

    traits = (Computes(functions.sinh),)


@math.op("cosh")
class CoshOp(FloatUnaryOp):
    """Give the hyperbolic cosine."""

    traits = (Computes(functions.native(libm.cosh)),)


@math.op("tanh")
class TanhOp(FloatUnaryOp):
    """Give the hyperbolic tangent."""

    traits = (Computes(functions.native(libm.tanh)),)


@math.op("asinh")
class AsinhOp(FloatUnaryOp):
    """Give the inverse hyperbolic sine."""

    traits = (Computes(functions.native(libm.asinh)),)


@math.op("acosh")
class AcoshOp(FloatUnaryOp):
    """Give the inverse hyperbolic cosine."""

    traits = (Computes(functions.native(libm.acosh)),)


@math.op("atanh")
class AtanhOp(FloatUnaryOp):
    """Give the inverse hyperbolic tangent."""

    traits = (Computes(functions.atanh),)


@math.op("erf")
class ErfOp(FloatUnaryOp):
    """Give the error function's value."""

    traits = (Computes(functions.native(libm.erf)),)


@math.op("erfc")
class ErfcOp(FloatUnaryOp):
    """Give `1 - erf(x)`, precisely also for a large `x`."""

    traits = (Computes(functions.native(libm.erfc)),)


@math.op("sincos")
class SincosOp(_MathOp):
    """Give both the sine and the cosine."""

    operand = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    sin = Result(same_as=operand)
    cos = Result(same_as=operand)
    syntax = f"$operand {_FASTMATH} attr-dict `:` type($operand)"

    def result_names(self) -> Mapping[Value, str]:
        return {self.sin: "sin", self.cos: "cos"}


class FloatClassificationOp(_MathOp):
    """Tells whether a float is of a certain kind."""

    operand = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(BoolLike, derived=(operand, bool_like))
    syntax = "$operand attr-dict `:` type($operand)"


@math.op("isfinite")
class IsFiniteOp(FloatClassificationOp):
    """Tell whether it is neither infinite nor NaN."""

    traits = (Computes(floats.is_finite),)


@math.op("isinf")
class IsInfOp(FloatClassificationOp):
    """Tell whether it is an infinity of either sign."""

    traits = (Computes(lambda bits, format: format.is_infinite(bits)),)


@math.op("isnan")
class IsNaNOp(FloatClassificationOp):
    """Tell whether it is NaN."""

    traits = (Computes(lambda bits, format: format.is_nan(bits)),)


@math.op("isnormal")
class IsNormalOp(FloatClassificationOp):
    """Tell whether it is finite, and neither zero nor subnormal."""

    traits = (Computes(lambda bits, format: format.is_normal(bits)),)


# Functions of several floats


class FloatBinaryOp(_MathOp):
    """Two float operands and a result, all of one type."""

    lhs = Operand(FloatLike)
    rhs = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(FloatLike)
    traits: ClassVar[Traits] = (SameOperandsAndResultType,)
    syntax = f"$lhs `,` $rhs {_FASTMATH} attr-dict `:` type($result)"


@math.op("atan2")
class Atan2Op(FloatBinaryOp):
    """Give the angle of the point whose y is `lhs` and whose x is `rhs`."""

    traits = (Computes(functions.native(libm.atan2)),)


@math.op("copysign")
class CopySignOp(FloatBinaryOp):
    """Give `lhs` with the sign of `rhs`."""

    traits = (Computes(floats.copy_sign),)


@math.op("powf")
class PowFOp(FloatBinaryOp):
    """Give `lhs ** rhs`."""

    traits = (Computes(functions.power),)


@math.op("fpowi")
class FPowIOp(_MathOp):
    """Raise a float to the power of a signed integer."""

    lhs = Operand(FloatLike)
    rhs = Operand(SignlessIntegerOrIndexLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(same_as=lhs)
    traits = (SameOperandsAndResultShape,)
    syntax = f"$lhs `,` $rhs {_FASTMATH} attr-dict `:` type($lhs) `,` type($rhs)"


@math.op("fma")
class FmaOp(_MathOp):
    """Give `a * b + c`, rounded only once."""

    a = Operand(FloatLike)
    b = Operand(FloatLike)
    c = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(FloatLike)
    traits = (SameOperandsAndResultType,)
    syntax = f"$a `,` $b `,` $c {_FASTMATH} attr-dict `:` type($result)"


@math.op("clampf")
class ClampFOp(_MathOp):
    """Give the number from `min` to `max` that is nearest to `value`."""

    value = Operand(FloatLike)
    min = Operand(FloatLike)
    max = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(FloatLike)
    traits = (SameOperandsAndResultType,)
    syntax = f"$value `to` ` ` `[` $min `,` $max `]` {_FASTMATH} attr-dict `:` type($result)"


# Functions of integers


class IntegerUnaryOp(_MathOp):
    """An integer operand and a result of the same type."""

    operand = Operand(SignlessIntegerOrIndexLike)
    result = Result(SignlessIntegerOrIndexLike)
    traits: ClassVar[Traits] = (SameOperandsAndResultType,)
    syntax = "$operand attr-dict `:` type($result)"


@math.op("absi")
class AbsIOp(IntegerUnaryOp):
    """Give the magnitude of a signed integer."""

    traits = (Computes(lambda bits, width: abs(integers.signed(bits, width))),)


@math.op("ctlz")
class CountLeadingZerosOp(IntegerUnaryOp):
    """Count the zero bits above the highest one bit."""

    traits = (Computes(lambda bits, width: width - bits.bit_length()),)


@math.op("cttz")
class CountTrailingZerosOp(IntegerUnaryOp):
    """Count the zero bits below the lowest one bit."""

    traits = (Computes(lambda bits, width: (bits & -bits).bit_length() - 1 if bits else width),)


@math.op("ctpop")
class CtPopOp(IntegerUnaryOp):
    """Count the one bits."""

    traits = (Computes(lambda bits, width: bits.bit_count()),)


@math.op("ipowi")
class IPowIOp(Operation, ConditionallySpeculatable):
    """Give `lhs ** rhs` for signed integers. A negative power of zero divides by zero."""

    lhs = Operand(SignlessIntegerOrIndexLike)
    rhs = Operand(SignlessIntegerOrIndexLike)
    result = Result(SignlessIntegerOrIndexLike)
    traits = (NoMemoryEffect, Elementwise, SameOperandsAndResultType, Computes(integers.power))
    syntax = "$lhs `,` $rhs attr-dict `:` type($result)"

    def is_speculatable(self) -> bool:
        return is_known(self.lhs, lambda base: base != 0) or is_known(self.rhs, lambda exponent: exponent >= 0)
