"""Arithmetic on floats."""

from __future__ import annotations

from math import inf
from typing import ClassVar

from mlir_builtin import Elementwise, FloatLike
from mlir_core import (
    Commutative,
    Folded,
    Involution,
    Operand,
    Operation,
    Property,
    Pure,
    Result,
    SameOperandsAndResultType,
    Traits,
)
from mlir_core.rewrite import needs_constant
from mlir_dialects.arith.dialect import FastMathAttr, FastMathFlags, arith
from mlir_dialects.arith.flags import HasFastMathFlags
from mlir_dialects.common.numbers import Identities, bits_of, floats, measure


@arith.op("negf")
class NegFOp(Operation, HasFastMathFlags):
    """Flip the sign."""

    operand = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(FloatLike)
    compute = staticmethod(floats.negate)
    traits = (Pure, Elementwise, SameOperandsAndResultType, Involution)
    syntax = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"


class FloatBinaryOp(Operation):
    """Two float operands and a result, all of one type."""

    lhs = Operand(FloatLike)
    rhs = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(FloatLike)
    traits: ClassVar[Traits] = (Pure, Elementwise, SameOperandsAndResultType)
    syntax = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"


class _Extremum(FloatBinaryOp, HasFastMathFlags):
    """The result is one of the operands."""

    traits: ClassVar[Traits] = (Commutative,)

    def fold(self) -> Folded:
        return self.lhs if self.lhs is self.rhs else None


class _NumberExtremum(_Extremum):
    """A NaN is passed over."""

    def fold(self) -> Folded:
        bits = bits_of(self.rhs)
        return self.lhs if bits is not None and measure(self.rhs.type).is_nan(bits) else super().fold()


@arith.op("addf")
class AddFOp(FloatBinaryOp, HasFastMathFlags):
    """Add."""

    compute = staticmethod(floats.add)
    traits = (Commutative, Identities(neutral=floats.exactly(-0.0)))


@arith.op("subf")
class SubFOp(FloatBinaryOp, HasFastMathFlags):
    """Subtract."""

    compute = staticmethod(floats.subtract)
    traits = (Identities(neutral=floats.exactly(0.0)),)


@arith.op("mulf")
class MulFOp(FloatBinaryOp, HasFastMathFlags):
    """Multiply."""

    compute = staticmethod(floats.multiply)
    traits = (Commutative, Identities(neutral=floats.exactly(1.0)))

    @needs_constant
    def fold(self) -> Folded:
        bits = bits_of(self.rhs) if self.fastmath.value else None
        if bits is not None and measure(self.rhs.type).is_zero(bits):
            return self.rhs if FastMathFlags.nnan | FastMathFlags.nsz in self.fastmath.value else None
        return None


@arith.op("divf")
class DivFOp(FloatBinaryOp, HasFastMathFlags):
    """Divide."""

    compute = staticmethod(floats.divide)
    traits = (Identities(neutral=floats.exactly(1.0)),)


@arith.op("remf")
class RemFOp(FloatBinaryOp, HasFastMathFlags):
    """Give the remainder, which has the sign of the dividend."""

    compute = staticmethod(floats.remainder)


@arith.op("maximumf")
class MaximumFOp(_Extremum):
    """Give the greater, or NaN if either is NaN."""

    compute = staticmethod(floats.maximum)
    traits = (Identities(neutral=floats.exactly(-inf)),)


@arith.op("minimumf")
class MinimumFOp(_Extremum):
    """Give the lesser, or NaN if either is NaN."""

    compute = staticmethod(floats.minimum)
    traits = (Identities(neutral=floats.exactly(inf)),)


@arith.op("maxnumf")
class MaxNumFOp(_NumberExtremum):
    """Give the greater, passing over a NaN."""

    compute = staticmethod(floats.max_number)


@arith.op("minnumf")
class MinNumFOp(_NumberExtremum):
    """Give the lesser, passing over a NaN."""

    compute = staticmethod(floats.min_number)
