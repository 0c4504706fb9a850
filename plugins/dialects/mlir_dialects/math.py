"""The `math` dialect: functions beyond basic arithmetic, on numbers and on vectors and tensors of them."""

from __future__ import annotations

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
from mlir_core import Dialect, Operand, Operation, Property, Pure, Result, SameOperandsAndResultType, Traits, Value
from mlir_dialects.arith import FastMathAttr, FastMathFlags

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

math = Dialect("math")

_FASTMATH = "(`fastmath` `` $fastmath^)?"


class _MathOp(Operation):
    traits: ClassVar[Traits] = (Pure, Elementwise)


# Functions of one float


class FloatUnaryOp(_MathOp):
    """A float operand and a result of the same type."""

    operand = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(FloatLike)
    traits = (SameOperandsAndResultType,)
    syntax = f"$operand {_FASTMATH} attr-dict `:` type($result)"


@math.op("absf")
class AbsFOp(FloatUnaryOp):
    """Clear the sign."""


@math.op("ceil")
class CeilOp(FloatUnaryOp):
    """Round up to a whole number."""


@math.op("floor")
class FloorOp(FloatUnaryOp):
    """Round down to a whole number."""


@math.op("trunc")
class TruncOp(FloatUnaryOp):
    """Round towards zero to a whole number."""


@math.op("round")
class RoundOp(FloatUnaryOp):
    """Round to the nearest whole number, and a tie away from zero."""


@math.op("roundeven")
class RoundEvenOp(FloatUnaryOp):
    """Round to the nearest whole number, and a tie to the even one."""


@math.op("sqrt")
class SqrtOp(FloatUnaryOp):
    """Give the square root."""


@math.op("rsqrt")
class RsqrtOp(FloatUnaryOp):
    """Give `1 / sqrt(x)`."""


@math.op("cbrt")
class CbrtOp(FloatUnaryOp):
    """Give the cube root."""


@math.op("exp")
class ExpOp(FloatUnaryOp):
    """Give `e ** x`."""


@math.op("exp2")
class Exp2Op(FloatUnaryOp):
    """Give `2 ** x`."""


@math.op("expm1")
class ExpM1Op(FloatUnaryOp):
    """Give `e ** x - 1`, precisely also near zero."""


@math.op("log")
class LogOp(FloatUnaryOp):
    """Give the natural logarithm."""


@math.op("log2")
class Log2Op(FloatUnaryOp):
    """Give the logarithm to base 2."""


@math.op("log10")
class Log10Op(FloatUnaryOp):
    """Give the logarithm to base 10."""


@math.op("log1p")
class Log1pOp(FloatUnaryOp):
    """Give `log(1 + x)`, precisely also near zero."""


@math.op("sin")
class SinOp(FloatUnaryOp):
    """Give the sine."""


@math.op("cos")
class CosOp(FloatUnaryOp):
    """Give the cosine."""


@math.op("tan")
class TanOp(FloatUnaryOp):
    """Give the tangent."""


@math.op("asin")
class AsinOp(FloatUnaryOp):
    """Give the inverse sine."""


@math.op("acos")
class AcosOp(FloatUnaryOp):
    """Give the inverse cosine."""


@math.op("atan")
class AtanOp(FloatUnaryOp):
    """Give the inverse tangent."""


@math.op("sinh")
class SinhOp(FloatUnaryOp):
    """Give the hyperbolic sine."""


@math.op("cosh")
class CoshOp(FloatUnaryOp):
    """Give the hyperbolic cosine."""


@math.op("tanh")
class TanhOp(FloatUnaryOp):
    """Give the hyperbolic tangent."""


@math.op("asinh")
class AsinhOp(FloatUnaryOp):
    """Give the inverse hyperbolic sine."""


@math.op("acosh")
class AcoshOp(FloatUnaryOp):
    """Give the inverse hyperbolic cosine."""


@math.op("atanh")
class AtanhOp(FloatUnaryOp):
    """Give the inverse hyperbolic tangent."""


@math.op("erf")
class ErfOp(FloatUnaryOp):
    """Give the error function's value."""


@math.op("erfc")
class ErfcOp(FloatUnaryOp):
    """Give `1 - erf(x)`, precisely also for a large `x`."""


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


@math.op("isinf")
class IsInfOp(FloatClassificationOp):
    """Tell whether it is an infinity of either sign."""


@math.op("isnan")
class IsNaNOp(FloatClassificationOp):
    """Tell whether it is NaN."""


@math.op("isnormal")
class IsNormalOp(FloatClassificationOp):
    """Tell whether it is finite, and neither zero nor subnormal."""


# Functions of several floats


class FloatBinaryOp(_MathOp):
    """Two float operands and a result, all of one type."""

    lhs = Operand(FloatLike)
    rhs = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(FloatLike)
    traits = (SameOperandsAndResultType,)
    syntax = f"$lhs `,` $rhs {_FASTMATH} attr-dict `:` type($result)"


@math.op("atan2")
class Atan2Op(FloatBinaryOp):
    """Give the angle of the point whose y is `lhs` and whose x is `rhs`."""


@math.op("copysign")
class CopySignOp(FloatBinaryOp):
    """Give `lhs` with the sign of `rhs`."""


@math.op("powf")
class PowFOp(FloatBinaryOp):
    """Give `lhs ** rhs`."""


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
    traits = (SameOperandsAndResultType,)
    syntax = "$operand attr-dict `:` type($result)"


@math.op("absi")
class AbsIOp(IntegerUnaryOp):
    """Give the magnitude of a signed integer."""


@math.op("ctlz")
class CountLeadingZerosOp(IntegerUnaryOp):
    """Count the zero bits above the highest one bit."""


@math.op("cttz")
class CountTrailingZerosOp(IntegerUnaryOp):
    """Count the zero bits below the lowest one bit."""


@math.op("ctpop")
class CtPopOp(IntegerUnaryOp):
    """Count the one bits."""


@math.op("ipowi")
class IPowIOp(_MathOp):
    """Give `lhs ** rhs` for signed integers."""

    lhs = Operand(SignlessIntegerOrIndexLike)
    rhs = Operand(SignlessIntegerOrIndexLike)
    result = Result(SignlessIntegerOrIndexLike)
    traits = (SameOperandsAndResultType,)
    syntax = "$lhs `,` $rhs attr-dict `:` type($result)"
