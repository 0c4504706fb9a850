"""Functions of integers."""

from __future__ import annotations

from typing import ClassVar

from mlir_builtin import Elementwise, SignlessIntegerOrIndexLike
from mlir_core import NoMemoryEffect, Operand, Operation, Result, SameOperandsAndResultType, Traits
from mlir_dialects.common.numbers import Computes, MayTrap, integers
from mlir_dialects.math.dialect import MathOp, math


class IntegerUnaryOp(MathOp, Computes):
    """An integer operand and a result of the same type."""

    operand = Operand(SignlessIntegerOrIndexLike)
    result = Result(SignlessIntegerOrIndexLike)
    traits: ClassVar[Traits] = (SameOperandsAndResultType,)
    syntax = "$operand attr-dict `:` type($result)"


@math.op("absi")
class AbsIOp(IntegerUnaryOp):
    """Give the magnitude of a signed integer."""

    compute = staticmethod(lambda bits, width: abs(integers.signed(bits, width)))


@math.op("ctlz")
class CountLeadingZerosOp(IntegerUnaryOp):
    """Count the zero bits above the highest one bit."""

    compute = staticmethod(lambda bits, width: width - bits.bit_length())


@math.op("cttz")
class CountTrailingZerosOp(IntegerUnaryOp):
    """Count the zero bits below the lowest one bit."""

    compute = staticmethod(lambda bits, width: (bits & -bits).bit_length() - 1 if bits else width)


@math.op("ctpop")
class CtPopOp(IntegerUnaryOp):
    """Count the one bits."""

    compute = staticmethod(lambda bits, width: bits.bit_count())


@math.op("ipowi")
class IPowIOp(Operation, MayTrap):
    """Give `lhs ** rhs` for signed integers. A negative power of zero divides by zero."""

    lhs = Operand(SignlessIntegerOrIndexLike)
    rhs = Operand(SignlessIntegerOrIndexLike)
    result = Result(SignlessIntegerOrIndexLike)
    compute = staticmethod(integers.power)
    trap = staticmethod(integers.power_trap)
    traits = (NoMemoryEffect, Elementwise, SameOperandsAndResultType)
    syntax = "$lhs `,` $rhs attr-dict `:` type($result)"
