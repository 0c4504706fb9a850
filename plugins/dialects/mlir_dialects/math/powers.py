"""Roots, powers, logarithms and the error function."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mlir_builtin import FloatLike, SameOperandsAndResultShape, SignlessIntegerOrIndexLike
from mlir_core import Operand, Property, Result
from mlir_core.interfaces import Target
from mlir_dialects.arith import FastMathAttr, FastMathFlags, HasFastMathFlags
from mlir_dialects.common.numbers import functions, measure
from mlir_dialects.math.dialect import FASTMATH, FloatBinaryOp, FloatUnaryOp, MathOp, NativeFunction, math


class _OfNonNegative(FloatUnaryOp, NativeFunction):
    """As in LLVM, the op stays if the operand has its sign bit set."""

    def may_fold(self, *operands: int) -> bool:
        return super().may_fold(*operands) and not measure(self.result.type).is_negative(operands[0])


@math.op("sqrt")
class SqrtOp(_OfNonNegative):
    """Give the square root."""

    compute = staticmethod(functions.sqrt)


@math.op("rsqrt")
class RsqrtOp(FloatUnaryOp):
    """Give `1 / sqrt(x)`."""

    compute = staticmethod(functions.rsqrt)
    folds = False


@math.op("cbrt")
class CbrtOp(FloatUnaryOp):
    """Give the cube root."""

    compute = staticmethod(functions.cbrt)
    folds = False


@math.op("exp")
class ExpOp(FloatUnaryOp, NativeFunction):
    """Give `e ** x`."""

    compute = staticmethod(functions.exp)


@math.op("exp2")
class Exp2Op(FloatUnaryOp, NativeFunction):
    """Give `2 ** x`."""

    compute = staticmethod(functions.exp2)


@math.op("expm1")
class ExpM1Op(FloatUnaryOp, NativeFunction):
    """Give `e ** x - 1`, precisely also near zero."""

    compute = staticmethod(functions.expm1)


@math.op("log")
class LogOp(_OfNonNegative):
    """Give the natural logarithm."""

    compute = staticmethod(functions.log)


@math.op("log2")
class Log2Op(_OfNonNegative):
    """Give the logarithm to base 2."""

    compute = staticmethod(functions.log2)


@math.op("log10")
class Log10Op(_OfNonNegative):
    """Give the logarithm to base 10."""

    compute = staticmethod(functions.log10)


@math.op("log1p")
class Log1pOp(FloatUnaryOp, NativeFunction):
    """Give `log(1 + x)`, precisely also near zero."""

    compute = staticmethod(functions.log1p)

    def may_fold(self, *operands: int) -> bool:
        return super().may_fold(*operands) and not measure(self.result.type).to_float(operands[0]) < -1


@math.op("powf")
class PowFOp(FloatBinaryOp, NativeFunction):
    """Give `lhs ** rhs`."""

    compute = staticmethod(functions.power)


@math.op("fpowi")
class FPowIOp(MathOp, HasFastMathFlags):
    """Raise a float to the power of a signed integer."""

    lhs = Operand(FloatLike)
    rhs = Operand(SignlessIntegerOrIndexLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(same_as=lhs)
    traits = (SameOperandsAndResultShape,)
    syntax = f"$lhs `,` $rhs {FASTMATH} attr-dict `:` type($lhs) `,` type($rhs)"
    compute = staticmethod(functions.integer_power)
    folds = False

    def arguments(self, target: Target) -> Sequence[Any]:
        return measure(self.lhs.type), measure(self.rhs.type, target)


@math.op("erf")
class ErfOp(FloatUnaryOp, NativeFunction):
    """Give the error function's value."""

    compute = staticmethod(functions.erf)


@math.op("erfc")
class ErfcOp(FloatUnaryOp, NativeFunction):
    """Give `1 - erf(x)`, precisely also for a large `x`."""

    compute = staticmethod(functions.erfc)
