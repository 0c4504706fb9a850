"""Arithmetic on integers. The types are signless, so it is the op that reads them as signed or unsigned."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar

from mlir_builtin import (
    BoolLike,
    DenseElementsAttr,
    Elementwise,
    Flag,
    IntegerAttr,
    SignlessIntegerOrIndexLike,
    bool_like,
    constant_integer,
    index,
)
from mlir_core import (
    Commutative,
    ConditionallySpeculatable,
    Idempotent,
    NoMemoryEffect,
    Operand,
    Operation,
    OptionalProperty,
    Property,
    Pure,
    Result,
    SameOperandsAndResultType,
    Traits,
    Type,
    Value,
)
from mlir_dialects.arith.constant import ConstantOp
from mlir_dialects.arith.dialect import OverflowAttr, OverflowFlags, arith


class IntegerBinaryOp(Operation):
    """Two integer operands and a result, all of one type."""

    lhs = Operand(SignlessIntegerOrIndexLike)
    rhs = Operand(SignlessIntegerOrIndexLike)
    result = Result(SignlessIntegerOrIndexLike)
    traits: ClassVar[Traits] = (NoMemoryEffect, Elementwise, SameOperandsAndResultType)
    syntax = "$lhs `,` $rhs attr-dict `:` type($result)"


class _Wrapping(IntegerBinaryOp):
    """The result wraps around, unless the flags make that poison."""

    overflow = Property(OverflowAttr, default=OverflowFlags.none, name="overflowFlags")
    traits: ClassVar[Traits] = (Pure,)
    syntax = "$lhs `,` $rhs (`overflow` `` $overflow^)? attr-dict `:` type($result)"


class _Rounding(IntegerBinaryOp):
    """The result is rounded, unless `exact` makes that poison."""

    exact = OptionalProperty(Flag, name="isExact")
    syntax = "$lhs `,` $rhs (`exact` $exact^)? attr-dict `:` type($result)"


def _constant_or_splat(value: Value) -> int | None:
    held = op.value if isinstance(op := value.defining_op, ConstantOp) else None
    number = held.splat_attribute if isinstance(held, DenseElementsAttr) else held
    return number.value if isinstance(number, IntegerAttr) else None


class _UnsignedDivision(ConditionallySpeculatable, IntegerBinaryOp):
    """Dividing by zero is undefined."""

    def is_speculatable(self) -> bool:
        return _constant_or_splat(self.rhs) not in (None, 0)


class _SignedDivision(ConditionallySpeculatable, IntegerBinaryOp):
    """Dividing by zero is undefined, and so is dividing the least integer by -1."""

    def is_speculatable(self) -> bool:
        # The 1 of an i1 is its -1.
        return _constant_or_splat(self.rhs) not in (None, 0, -1) and not BoolLike.matches(self.rhs.type)


@arith.op("addi")
class AddIOp(_Wrapping):
    """Add."""

    traits = (Commutative,)


@arith.op("subi")
class SubIOp(_Wrapping):
    """Subtract."""


@arith.op("muli")
class MulIOp(_Wrapping):
    """Multiply."""

    traits = (Commutative,)

    def result_names(self) -> Mapping[Value, str]:
        if self.result.type is index:
            for factor, other in ((self.lhs, self.rhs), (self.rhs, self.lhs)):
                source = other.defining_op
                if source and source.name == "vector.vscale" and (count := constant_integer(factor)) is not None:
                    return {self.result: f"c{count}_vscale"}
        return {}


@arith.op("divui")
class DivUIOp(_UnsignedDivision, _Rounding):
    """Divide as unsigned, rounding down."""


@arith.op("divsi")
class DivSIOp(_SignedDivision, _Rounding):
    """Divide as signed, rounding towards zero."""


@arith.op("ceildivui")
class CeilDivUIOp(_UnsignedDivision):
    """Divide as unsigned, rounding up."""


@arith.op("ceildivsi")
class CeilDivSIOp(_SignedDivision):
    """Divide as signed, rounding up."""


@arith.op("floordivsi")
class FloorDivSIOp(IntegerBinaryOp):
    """Divide as signed, rounding down."""

    traits = (Pure,)


@arith.op("remui")
class RemUIOp(IntegerBinaryOp):
    """Give the remainder of `divui`."""

    traits = (Pure,)


@arith.op("remsi")
class RemSIOp(IntegerBinaryOp):
    """Give the remainder of `divsi`."""

    traits = (Pure,)


@arith.op("andi")
class AndIOp(IntegerBinaryOp):
    """Keep the bits that are set in both."""

    traits = (Pure, Commutative, Idempotent)


@arith.op("ori")
class OrIOp(IntegerBinaryOp):
    """Keep the bits that are set in either."""

    traits = (Pure, Commutative, Idempotent)


@arith.op("xori")
class XOrIOp(IntegerBinaryOp):
    """Keep the bits that are set in just one."""

    traits = (Pure, Commutative)


@arith.op("shli")
class ShLIOp(_Wrapping):
    """Shift left, filling with zeros."""


@arith.op("shrui")
class ShRUIOp(_Rounding):
    """Shift right, filling with zeros."""

    traits = (Pure,)


@arith.op("shrsi")
class ShRSIOp(_Rounding):
    """Shift right, filling with the sign bit."""

    traits = (Pure,)


@arith.op("maxsi")
class MaxSIOp(IntegerBinaryOp):
    """Give the greater, as signed."""

    traits = (Pure, Commutative)


@arith.op("maxui")
class MaxUIOp(IntegerBinaryOp):
    """Give the greater, as unsigned."""

    traits = (Pure, Commutative)


@arith.op("minsi")
class MinSIOp(IntegerBinaryOp):
    """Give the lesser, as signed."""

    traits = (Pure, Commutative)


@arith.op("minui")
class MinUIOp(IntegerBinaryOp):
    """Give the lesser, as unsigned."""

    traits = (Pure, Commutative)


@arith.op("addui_extended")
class AddUIExtendedOp(Operation):
    """Add as unsigned, and tell whether the sum wrapped around."""

    lhs = Operand(SignlessIntegerOrIndexLike)
    rhs = Operand(same_as=lhs)
    sum = Result(same_as=lhs)
    overflow = Result(BoolLike)
    traits = (Pure, Elementwise, Commutative)
    syntax = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)"

    def infer_result_types(self) -> Sequence[Type]:
        return self.lhs.type, bool_like(self.lhs.type)

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        return True  # Any compatible shape will do for `overflow`, and `Elementwise` checks that.

    def result_names(self) -> Mapping[Value, str]:
        return {self.sum: "sum", self.overflow: "overflow"}


class _ExtendedProduct(Operation):
    """The whole product, in two halves."""

    lhs = Operand(SignlessIntegerOrIndexLike)
    rhs = Operand(same_as=lhs)
    low = Result(same_as=lhs)
    high = Result(same_as=lhs)
    traits = (Pure, Elementwise, Commutative)
    syntax = "$lhs `,` $rhs attr-dict `:` type($lhs)"

    def result_names(self) -> Mapping[Value, str]:
        return {self.low: "low", self.high: "high"}


@arith.op("mulsi_extended")
class MulSIExtendedOp(_ExtendedProduct):
    """Multiply as signed, keeping all bits."""


@arith.op("mului_extended")
class MulUIExtendedOp(_ExtendedProduct):
    """Multiply as unsigned, keeping all bits."""
