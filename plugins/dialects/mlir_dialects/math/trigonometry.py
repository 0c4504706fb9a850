"""Trigonometric and hyperbolic functions, and their inverses."""

from __future__ import annotations

from collections.abc import Mapping

from mlir_builtin import FloatLike
from mlir_core import Operand, Property, Result, Value
from mlir_dialects.arith import FastMathAttr, FastMathFlags, HasFastMathFlags
from mlir_dialects.common.numbers import functions
from mlir_dialects.math.dialect import FASTMATH, FloatBinaryOp, FloatUnaryOp, MathOp, NativeFunction, math


@math.op("sin")
class SinOp(FloatUnaryOp, NativeFunction):
    """Give the sine."""

    compute = staticmethod(functions.sin)


@math.op("cos")
class CosOp(FloatUnaryOp, NativeFunction):
    """Give the cosine."""

    compute = staticmethod(functions.cos)


@math.op("tan")
class TanOp(FloatUnaryOp, NativeFunction):
    """Give the tangent."""

    compute = staticmethod(functions.tan)


@math.op("asin")
class AsinOp(FloatUnaryOp, NativeFunction):
    """Give the inverse sine."""

    compute = staticmethod(functions.asin)


@math.op("acos")
class AcosOp(FloatUnaryOp, NativeFunction):
    """Give the inverse cosine."""

    compute = staticmethod(functions.acos)


@math.op("atan")
class AtanOp(FloatUnaryOp, NativeFunction):
    """Give the inverse tangent."""

    compute = staticmethod(functions.atan)


@math.op("sinh")
class SinhOp(FloatUnaryOp, NativeFunction):
    """Give the hyperbolic sine."""

    compute = staticmethod(functions.sinh)


@math.op("cosh")
class CoshOp(FloatUnaryOp, NativeFunction):
    """Give the hyperbolic cosine."""

    compute = staticmethod(functions.cosh)


@math.op("tanh")
class TanhOp(FloatUnaryOp, NativeFunction):
    """Give the hyperbolic tangent."""

    compute = staticmethod(functions.tanh)


@math.op("asinh")
class AsinhOp(FloatUnaryOp, NativeFunction):
    """Give the inverse hyperbolic sine."""

    compute = staticmethod(functions.asinh)


@math.op("acosh")
class AcoshOp(FloatUnaryOp, NativeFunction):
    """Give the inverse hyperbolic cosine."""

    compute = staticmethod(functions.acosh)


@math.op("atanh")
class AtanhOp(FloatUnaryOp, NativeFunction):
    """Give the inverse hyperbolic tangent."""

    compute = staticmethod(functions.atanh)


@math.op("sincos")
class SincosOp(MathOp, HasFastMathFlags):
    """Give both the sine and the cosine."""

    operand = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    sin = Result(same_as=operand)
    cos = Result(same_as=operand)
    syntax = f"$operand {FASTMATH} attr-dict `:` type($operand)"
    compute = staticmethod(lambda bits, format: (functions.sin(bits, format), functions.cos(bits, format)))
    folds = False

    def result_names(self) -> Mapping[Value, str]:
        return {self.sin: "sin", self.cos: "cos"}


@math.op("atan2")
class Atan2Op(FloatBinaryOp, NativeFunction):
    """Give the angle of the point whose y is `lhs` and whose x is `rhs`."""

    compute = staticmethod(functions.atan2)
