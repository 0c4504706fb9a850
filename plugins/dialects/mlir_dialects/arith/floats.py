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
from mlir_dialects.arith.dialect import FastMathAttr, FastMathFlags, arith
from mlir_dialects.common.numbers import floats
from mlir_dialects.common.numbers.folding import Computes, bits_of, measure


@arith.op("negf")
class NegFOp(Operation):
    """Flip the sign."""

    operand = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(FloatLike)
    traits = (Pure, Elementwise, SameOperandsAndResultType, Involution, Computes(floats.negate))
    syntax = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"


class FloatBinaryOp(Operation):
    """Two float operands and a result, all of one type."""

    lhs = Operand(FloatLike)
    rhs = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(FloatLike)
    traits: ClassVar[Traits] = (Pure, Elementwise, SameOperandsAndResultType)
    syntax = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"


class _Extremum(FloatBinaryOp):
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
class AddFOp(FloatBinaryOp):
    """Add."""

    traits = (Commutative, Computes(floats.add, neutral=floats.exactly(-0.0)))


@arith.op("subf")
class SubFOp(FloatBinaryOp):
    """Subtract."""

    traits = (Computes(floats.subtract, neutral=floats.exactly(0.0)),)


@arith.op("mulf")
class MulFOp(FloatBinaryOp):
    """Multiply."""

    traits = (Commutative, Computes(floats.multiply, neutral=floats.exactly(1.0)))

    def fold(self) -> Folded:
        bits = bits_of(self.rhs)
        if bits is not None and measure(self.rhs.type).is_zero(bits):
            return self.rhs if FastMathFlags.nnan | FastMathFlags.nsz in self.fastmath.value else None
        return None


@arith.op("divf")
class DivFOp(FloatBinaryOp):
    """Divide."""

    traits = (Computes(floats.divide, neutral=floats.exactly(1.0)),)


@arith.op("remf")
class RemFOp(FloatBinaryOp):
    """Give the remainder, which has the sign of the dividend."""

    traits = (Computes(floats.remainder),)


@arith.op("maximumf")
class MaximumFOp(_Extremum):
    """Give the greater, or NaN if either is NaN."""

    traits = (Computes(floats.maximum, neutral=floats.exactly(-inf)),)


@arith.op("minimumf")
class MinimumFOp(_Extremum):
    """Give the lesser, or NaN if either is NaN."""

    traits = (Computes(floats.minimum, neutral=floats.exactly(inf)),)


@arith.op("maxnumf")
class MaxNumFOp(_NumberExtremum):
    """Give the greater, passing over a NaN."""

    traits = (Computes(floats.max_number),)


@arith.op("minnumf")
class MinNumFOp(_NumberExtremum):
    """Give the lesser, passing over a NaN."""

    traits = (Computes(floats.min_number),)
