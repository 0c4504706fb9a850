"""Rounding, classifying and combining floats."""

from __future__ import annotations

from typing import Any

from mlir_builtin import BoolLike, FloatFormat, FloatLike, bool_like
from mlir_core import Operand, Property, Result, SameOperandsAndResultType
from mlir_dialects.arith import FastMathAttr, FastMathFlags, HasFastMathFlags
from mlir_dialects.common.numbers import floats
from mlir_dialects.math.dialect import FASTMATH, FloatBinaryOp, FloatUnaryOp, MathOp, NativeFunction, math


@math.op("absf")
class AbsFOp(FloatUnaryOp):
    """Clear the sign."""

    compute = staticmethod(floats.absolute)


@math.op("ceil")
class CeilOp(FloatUnaryOp):
    """Round up to a whole number."""

    compute = staticmethod(floats.ceil)


@math.op("floor")
class FloorOp(FloatUnaryOp):
    """Round down to a whole number."""

    compute = staticmethod(floats.floor)


@math.op("trunc")
class TruncOp(FloatUnaryOp, NativeFunction):
    """Round towards zero to a whole number."""

    compute = staticmethod(floats.trunc)


@math.op("round")
class RoundOp(FloatUnaryOp, NativeFunction):
    """Round to the nearest whole number, and a tie away from zero."""

    compute = staticmethod(floats.round_away)


@math.op("roundeven")
class RoundEvenOp(FloatUnaryOp):
    """Round to the nearest whole number, and a tie to the even one."""

    compute = staticmethod(floats.round_even)


class FloatClassificationOp(MathOp, HasFastMathFlags):
    """Tells whether a float is of a certain kind."""

    operand = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(BoolLike, derived=(operand, bool_like))
    syntax = "$operand attr-dict `:` type($operand)"


@math.op("isfinite")
class IsFiniteOp(FloatClassificationOp):
    """Tell whether it is neither infinite nor NaN."""

    compute = staticmethod(floats.is_finite)


@math.op("isinf")
class IsInfOp(FloatClassificationOp):
    """Tell whether it is an infinity of either sign."""

    compute = staticmethod(lambda bits, format: format.is_infinite(bits))


@math.op("isnan")
class IsNaNOp(FloatClassificationOp):
    """Tell whether it is NaN."""

    compute = staticmethod(lambda bits, format: format.is_nan(bits))


@math.op("isnormal")
class IsNormalOp(FloatClassificationOp):
    """Tell whether it is finite, and neither zero nor subnormal."""

    compute = staticmethod(lambda bits, format: format.is_normal(bits))


@math.op("copysign")
class CopySignOp(FloatBinaryOp):
    """Give `lhs` with the sign of `rhs`."""

    compute = staticmethod(floats.copy_sign)


@math.op("fma")
class FmaOp(MathOp, HasFastMathFlags):
    """Give `a * b + c`, rounded only once."""

    a = Operand(FloatLike)
    b = Operand(FloatLike)
    c = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(FloatLike)
    compute = staticmethod(floats.fused_multiply_add)
    folds = False
    traits = (SameOperandsAndResultType,)
    syntax = f"$a `,` $b `,` $c {FASTMATH} attr-dict `:` type($result)"


@math.op("clampf")
class ClampFOp(MathOp, HasFastMathFlags):
    """Give the number from `min` to `max` that is nearest to `value`."""

    value = Operand(FloatLike)
    min = Operand(FloatLike)
    max = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(FloatLike)
    traits = (SameOperandsAndResultType,)
    syntax = f"$value `to` ` ` `[` $min `,` $max `]` {FASTMATH} attr-dict `:` type($result)"
    folds = False

    def compute(self, value: int, least: int, greatest: int, format: FloatFormat) -> Any:
        capped: Any = floats.minimum(value, greatest, format)
        return floats.maximum(capped, least, format)
