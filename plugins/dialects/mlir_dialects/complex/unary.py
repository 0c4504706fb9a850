"""Functions of one complex number."""

from __future__ import annotations

from typing import ClassVar

from mlir_builtin import AnyFloat, Elementwise
from mlir_core import Folded, Involution, Operand, Operation, Property, Pure, Result, Traits
from mlir_dialects.arith import FastMathAttr, FastMathFlags, HasFastMathFlags
from mlir_dialects.common.numbers import complexes
from mlir_dialects.complex.dialect import FASTMATH, ORDINARY_PARTS, AnyComplexFloat, all_allow, complex, part_type


class _OfOneNumber(Operation, HasFastMathFlags):
    operand = Operand(AnyComplexFloat)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    traits: ClassVar[Traits] = (Pure, Elementwise)
    syntax = f"$operand {FASTMATH} attr-dict `:` type($operand)"
    folds = False


class ToFloatOp(_OfOneNumber):
    """A complex operand gives a float of the type of its parts."""

    result = Result(AnyFloat, derived=("operand", part_type))


@complex.op("abs")
class AbsOp(ToFloatOp):
    """Give the distance from zero."""

    compute = staticmethod(complexes.absolute)


@complex.op("angle")
class AngleOp(ToFloatOp):
    """Give the angle from the positive real axis."""

    compute = staticmethod(complexes.angle)


class UnaryOp(_OfOneNumber):
    """A complex operand and a result of the same type."""

    result = Result(same_as="operand")


@complex.op("neg")
class NegOp(UnaryOp):
    """Flip the sign of both parts."""

    compute = staticmethod(complexes.negate)
    traits = (Involution,)


@complex.op("conj")
class ConjOp(UnaryOp):
    """Flip the sign of the imaginary part."""

    compute = staticmethod(complexes.conjugate)
    traits = (Involution,)


@complex.op("sign")
class SignOp(UnaryOp):
    """Give `z / abs(z)`."""

    compute = staticmethod(complexes.sign)


@complex.op("sqrt")
class SqrtOp(UnaryOp):
    """Give the square root."""

    compute = staticmethod(complexes.sqrt)


@complex.op("rsqrt")
class RsqrtOp(UnaryOp):
    """Give `1 / sqrt(z)`."""

    compute = staticmethod(complexes.rsqrt)


@complex.op("exp")
class ExpOp(UnaryOp):
    """Give `e ** z`."""

    compute = staticmethod(complexes.exp)

    def fold(self) -> Folded:
        inner = self.operand.defining_op
        if isinstance(inner, LogOp) and all_allow(FastMathFlags.afn | ORDINARY_PARTS, self, inner):
            return inner.operand
        return None


@complex.op("expm1")
class Expm1Op(UnaryOp):
    """Give `e ** z - 1`."""

    compute = staticmethod(complexes.expm1)


@complex.op("log")
class LogOp(UnaryOp):
    """Give the natural logarithm. Its imaginary part lies between -pi and pi, so it does not undo `exp`."""

    compute = staticmethod(complexes.log)


@complex.op("log1p")
class Log1pOp(UnaryOp):
    """Give `log(1 + z)`."""

    compute = staticmethod(complexes.log1p)


@complex.op("sin")
class SinOp(UnaryOp):
    """Give the sine."""

    compute = staticmethod(complexes.sin)


@complex.op("cos")
class CosOp(UnaryOp):
    """Give the cosine."""

    compute = staticmethod(complexes.cos)


@complex.op("tan")
class TanOp(UnaryOp):
    """Give the tangent."""

    compute = staticmethod(complexes.tan)


@complex.op("tanh")
class TanhOp(UnaryOp):
    """Give the hyperbolic tangent."""

    compute = staticmethod(complexes.tanh)
