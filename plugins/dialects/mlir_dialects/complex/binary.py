"""Functions of two numbers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mlir_builtin import ArrayAttr, Elementwise, FloatAttr, SignlessInteger, i1
from mlir_core import Folded, Operand, Operation, OptionalProperty, Property, Pure, Result, constant_of
from mlir_core.interfaces import Target
from mlir_dialects.arith import FastMathAttr, FastMathFlags, HasFastMathFlags
from mlir_dialects.common.numbers import Computes, complexes, floats, measure
from mlir_dialects.complex.dialect import FASTMATH, ORDINARY_PARTS, AnyComplexFloat, all_allow, complex

_REGROUPING = FastMathFlags.reassoc | FastMathFlags.nsz
"""What `(a + b) - b` needs to be `a`: the sum is rounded, and a zero may come back with the other sign."""


def _has_rhs(op: BinaryOp, real: float, imaginary: float) -> bool:
    """Whether the right operand is this constant. The sign of a zero counts, unless the op has `nsz`."""
    parts = constant_of(op.rhs)
    if not isinstance(parts, ArrayAttr):
        return False
    return all(
        isinstance(part, FloatAttr)
        and (
            part.bits == floats.exactly(wanted)(part.type.format)
            or (wanted == 0 and part.type.format.is_zero(part.bits) and all_allow(FastMathFlags.nsz, op))
        )
        for part, wanted in zip(parts, (real, imaginary), strict=True)
    )


class BinaryOp(Operation, HasFastMathFlags):
    """Two complex operands and a result, all of one type."""

    lhs = Operand(AnyComplexFloat)
    rhs = Operand(same_as=lhs)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(same_as=lhs)
    traits = (Pure, Elementwise)
    syntax = f"$lhs `,` $rhs {FASTMATH} attr-dict `:` type($result)"
    folds = False


@complex.op("add")
class AddOp(BinaryOp):
    """Add."""

    compute = staticmethod(complexes.add)

    def fold(self) -> Folded:
        for value, other in ((self.lhs, self.rhs), (self.rhs, self.lhs)):
            difference = value.defining_op
            if isinstance(difference, SubOp) and difference.rhs is other and all_allow(_REGROUPING, self, difference):
                return difference.lhs
        return self.lhs if _has_rhs(self, -0.0, -0.0) else None


@complex.op("sub")
class SubOp(BinaryOp):
    """Subtract."""

    compute = staticmethod(complexes.subtract)

    def fold(self) -> Folded:
        total = self.lhs.defining_op
        if isinstance(total, AddOp) and total.rhs is self.rhs and all_allow(_REGROUPING, self, total):
            return total.lhs
        return self.lhs if _has_rhs(self, 0.0, 0.0) else None


@complex.op("mul")
class MulOp(BinaryOp):
    """Multiply."""

    compute = staticmethod(complexes.multiply)

    def fold(self) -> Folded:
        return self.lhs if _has_rhs(self, 1.0, 0.0) and all_allow(ORDINARY_PARTS, self) else None


@complex.op("div")
class DivOp(BinaryOp):
    """Divide."""

    compute = staticmethod(complexes.divide)

    def fold(self) -> Folded:
        return self.lhs if _has_rhs(self, 1.0, 0.0) and all_allow(ORDINARY_PARTS, self) else None


@complex.op("pow")
class PowOp(BinaryOp):
    """Give `lhs ** rhs`."""

    compute = staticmethod(complexes.power)


@complex.op("atan2")
class Atan2Op(BinaryOp):
    """Give the inverse tangent of `lhs / rhs`, extended from that of two floats."""

    compute = staticmethod(complexes.atan2)


@complex.op("powi")
class PowiOp(Operation, HasFastMathFlags):
    """Raise a complex number to the power of an integer."""

    lhs = Operand(AnyComplexFloat)
    rhs = Operand(SignlessInteger)
    fastmath = OptionalProperty(FastMathAttr)
    result = Result(same_as=lhs)
    traits = (Pure, Elementwise)
    syntax = f"$lhs `,` $rhs {FASTMATH} attr-dict `:` type($result) `,` type($rhs)"
    compute = staticmethod(complexes.integer_power)
    folds = False

    def arguments(self, target: Target) -> Sequence[Any]:
        return measure(self.lhs.type), measure(self.rhs.type)


class ComparisonOp(Operation, Computes):
    """Two complex operands of one type give an `i1`."""

    lhs = Operand(AnyComplexFloat)
    rhs = Operand(same_as=lhs)
    result = Result(i1)
    traits = (Pure, Elementwise)
    syntax = "$lhs `,` $rhs attr-dict `:` type($lhs)"
    folds = False


@complex.op("eq")
class EqualOp(ComparisonOp):
    """Tell whether both parts are equal."""

    compute = staticmethod(complexes.equal)


@complex.op("neq")
class NotEqualOp(ComparisonOp):
    """Tell whether either part differs."""

    compute = staticmethod(lambda a, b, format: not complexes.equal(a, b, format))
