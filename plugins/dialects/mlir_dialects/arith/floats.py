"""Arithmetic on floats."""

from __future__ import annotations

from typing import ClassVar

from mlir_builtin import Elementwise, FloatLike
from mlir_core import Commutative, Operand, Operation, Property, Pure, Result, SameOperandsAndResultType, Traits
from mlir_dialects.arith.dialect import FastMathAttr, FastMathFlags, arith


@arith.op("negf")
class NegFOp(Operation):
    """Flip the sign."""

    operand = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(FloatLike)
    traits = (Pure, Elementwise, SameOperandsAndResultType)
    syntax = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"


class FloatBinaryOp(Operation):
    """Two float operands and a result, all of one type."""

    lhs = Operand(FloatLike)
    rhs = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(FloatLike)
    traits: ClassVar[Traits] = (Pure, Elementwise, SameOperandsAndResultType)
    syntax = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"


@arith.op("addf")
class AddFOp(FloatBinaryOp):
    """Add."""

    traits = (Commutative,)


@arith.op("subf")
class SubFOp(FloatBinaryOp):
    """Subtract."""


@arith.op("mulf")
class MulFOp(FloatBinaryOp):
    """Multiply."""

    traits = (Commutative,)


@arith.op("divf")
class DivFOp(FloatBinaryOp):
    """Divide."""


@arith.op("remf")
class RemFOp(FloatBinaryOp):
    """Give the remainder, which has the sign of the dividend."""


@arith.op("maximumf")
class MaximumFOp(FloatBinaryOp):
    """Give the greater, or NaN if either is NaN."""

    traits = (Commutative,)


@arith.op("minimumf")
class MinimumFOp(FloatBinaryOp):
    """Give the lesser, or NaN if either is NaN."""

    traits = (Commutative,)


@arith.op("maxnumf")
class MaxNumFOp(FloatBinaryOp):
    """Give the greater, passing over a NaN."""

    traits = (Commutative,)


@arith.op("minnumf")
class MinNumFOp(FloatBinaryOp):
    """Give the lesser, passing over a NaN."""

    traits = (Commutative,)
