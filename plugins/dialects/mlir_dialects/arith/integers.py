"""Arithmetic on integers. The types are signless, so it is the op that reads them as signed or unsigned."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from mlir_builtin import BoolLike, Elementwise, Flag, SignlessIntegerOrIndexLike, bool_like, i1, index
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import (
    Commutative,
    Folded,
    Idempotent,
    Interface,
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
    constant_of,
)
from mlir_core.interfaces import Target
from mlir_dialects.arith.dialect import OverflowAttr, OverflowFlags, arith
from mlir_dialects.arith.flags import HasOverflowFlags
from mlir_dialects.common.interfaces import NegationLike
from mlir_dialects.common.numbers import Computes, Identities, MayTrap, bits_of, filled, integers, measure
from mlir_dialects.common.numbers.constants import is_all_ones, targets_for


class IntegerBinaryOp(Operation):
    """Two integer operands and a result, all of one type."""

    lhs = Operand(SignlessIntegerOrIndexLike)
    rhs = Operand(SignlessIntegerOrIndexLike)
    result = Result(SignlessIntegerOrIndexLike)
    traits: ClassVar[Traits] = (NoMemoryEffect, Elementwise, SameOperandsAndResultType)
    syntax = "$lhs `,` $rhs attr-dict `:` type($result)"


class _Wrapping(IntegerBinaryOp, HasOverflowFlags):
    """The result wraps around, unless the flags make that poison."""

    overflow = Property(OverflowAttr, default=OverflowFlags.none, name="overflowFlags")
    traits: ClassVar[Traits] = (Pure,)
    syntax = "$lhs `,` $rhs (`overflow` `` $overflow^)? attr-dict `:` type($result)"


class _Rounding(IntegerBinaryOp, Computes):
    """The result is rounded, unless `exact` makes that poison."""

    exact = OptionalProperty(Flag, name="isExact")
    syntax = "$lhs `,` $rhs (`exact` $exact^)? attr-dict `:` type($result)"

    inverse: ClassVar[Callable[..., Any]]
    """From an exact result and the right operand back to the left one."""

    def promise(self, target: Target) -> Callable[..., bool] | None:
        if not self.exact:
            return None
        width = measure(self.result.type, target)
        return lambda a, b, result: self.inverse(result, b, width) & integers.all_ones(width) == a


class GivesVectorScale(Interface):
    """An op whose result is the factor of scalable vector sizes. Four times that is printed as `%c4_vscale`."""

    __slots__ = ()


def _partner(value: Value, op: Operation) -> Value | None:
    """The other operand of `op`, if `value` is one of the two."""
    lhs, rhs = op.operands
    return lhs if value is rhs else rhs if value is lhs else None


def _complement_mask(op: IntegerBinaryOp) -> Value | None:
    """The constant of all ones, if one operand is the other's `xori` with it."""
    lhs, rhs = op.operands
    for value, other in ((lhs, rhs), (rhs, lhs)):
        if isinstance(flip := other.defining_op, XOrIOp) and flip.lhs is value and is_all_ones(flip.rhs):
            return flip.rhs
    return None


def _other_factor(division: IntegerBinaryOp, flag: OverflowFlags) -> Value | None:
    """The `a` of `a * b / b`, if `flag` rules out that the product wraps."""
    product = division.lhs.defining_op
    return _partner(division.rhs, product) if isinstance(product, MulIOp) and flag in product.overflow.value else None


class _UnsignedDivision(IntegerBinaryOp, MayTrap):
    trap = staticmethod(integers.division_trap)


class _SignedDivision(IntegerBinaryOp, MayTrap):
    trap = staticmethod(integers.signed_division_trap)


class _Remainder(IntegerBinaryOp):
    """Dividing by one leaves nothing."""

    def fold(self) -> Folded:
        return filled(0, self.result.type) if bits_of(self.rhs) == 1 else None


class _Extremum(IntegerBinaryOp, Computes):
    """The result is one of the operands."""

    traits: ClassVar[Traits] = (Pure, Commutative)

    def fold(self) -> Folded:
        return self.lhs if self.lhs is self.rhs else None


@arith.op("addi")
class AddIOp(_Wrapping):
    """Add."""

    compute = staticmethod(integers.add)
    traits = (Commutative, Identities(neutral=integers.zero))

    def fold(self) -> Folded:
        lhs, rhs = self.operands
        if isinstance(difference := lhs.defining_op, SubIOp) and difference.rhs is rhs:
            return difference.lhs
        if isinstance(difference := rhs.defining_op, SubIOp) and difference.rhs is lhs:
            return difference.lhs
        return None


@arith.op("subi")
class SubIOp(_Wrapping):
    """Subtract."""

    compute = staticmethod(integers.subtract)
    traits = (Identities(neutral=integers.zero),)

    def fold(self) -> Folded:
        lhs, rhs = self.operands
        if lhs is rhs:
            return filled(0, lhs.type)
        return _partner(rhs, total) if isinstance(total := lhs.defining_op, AddIOp) else None


@arith.op("muli")
class MulIOp(_Wrapping):
    """Multiply."""

    compute = staticmethod(integers.multiply)
    traits = (Commutative, Identities(neutral=integers.one, absorbing=integers.zero))

    def result_names(self) -> Mapping[Value, str]:
        if self.result.type is index:
            for factor, other in ((self.lhs, self.rhs), (self.rhs, self.lhs)):
                source = other.defining_op
                if source and (count := constant_integer(factor)) is not None and GivesVectorScale.of(source):
                    return {self.result: f"c{count}_vscale"}
        return {}


@arith.op("divui")
class DivUIOp(_UnsignedDivision, _Rounding):
    """Divide as unsigned, rounding down."""

    compute = staticmethod(integers.divide_unsigned)
    inverse = staticmethod(integers.multiply)
    traits = (Identities(neutral=integers.one),)

    def fold(self) -> Folded:
        return _other_factor(self, OverflowFlags.nuw)


@arith.op("divsi")
class DivSIOp(_SignedDivision, _Rounding):
    """Divide as signed, rounding towards zero."""

    compute = staticmethod(integers.divide_signed)
    inverse = staticmethod(integers.multiply)
    traits = (Identities(neutral=integers.one),)

    def fold(self) -> Folded:
        return _other_factor(self, OverflowFlags.nsw)


@arith.op("ceildivui")
class CeilDivUIOp(_UnsignedDivision):
    """Divide as unsigned, rounding up."""

    compute = staticmethod(integers.ceil_divide_unsigned)
    traits = (Identities(neutral=integers.one),)


@arith.op("ceildivsi")
class CeilDivSIOp(_SignedDivision):
    """Divide as signed, rounding up."""

    compute = staticmethod(integers.ceil_divide_signed)
    traits = (Identities(neutral=integers.one),)

    def may_fold(self, *operands: int) -> bool:
        """As in LLVM, an operand that cannot be negated keeps the op from folding."""
        for width in (measure(self.result.type, target) for target in targets_for(self.result.type)):
            a, b = (bits & integers.all_ones(width) for bits in operands)
            if a and integers.least_signed(width) in (a, b):
                return False
        return True


@arith.op("floordivsi")
class FloorDivSIOp(_SignedDivision):
    """Divide as signed, rounding down."""

    compute = staticmethod(integers.floor_divide_signed)
    traits = (Identities(neutral=integers.one),)


@arith.op("remui")
class RemUIOp(_UnsignedDivision, _Remainder):
    """Give the remainder of `divui`."""

    compute = staticmethod(integers.remainder_unsigned)


@arith.op("remsi")
class RemSIOp(_Remainder, MayTrap):
    """Give the remainder of `divsi`."""

    compute = staticmethod(integers.remainder_signed)
    trap = staticmethod(integers.division_trap)

    def is_speculatable(self) -> bool:
        """The least integer by -1 leaves 0, but the instruction that this is lowered to traps on it."""
        return self.rules_out(integers.signed_division_trap)


@arith.op("andi")
class AndIOp(IntegerBinaryOp, Computes):
    """Keep the bits that are set in both."""

    compute = staticmethod(integers.and_)
    traits = (Pure, Commutative, Identities(neutral=integers.all_ones, absorbing=integers.zero), Idempotent)

    def fold(self) -> Folded:
        lhs, rhs = self.operands
        for value, other in ((lhs, rhs), (rhs, lhs)):
            if isinstance(inner := value.defining_op, AndIOp) and other in inner.operands:
                return value
        return filled(0, lhs.type) if _complement_mask(self) else None


@arith.op("ori")
class OrIOp(IntegerBinaryOp, Computes):
    """Keep the bits that are set in either."""

    compute = staticmethod(integers.or_)
    traits = (Pure, Commutative, Identities(neutral=integers.zero, absorbing=integers.all_ones), Idempotent)

    def fold(self) -> Folded:
        return _complement_mask(self)


@arith.op("xori")
class XOrIOp(IntegerBinaryOp, Computes, NegationLike):
    """Keep the bits that are set in just one."""

    compute = staticmethod(integers.xor)
    traits = (Pure, Commutative, Identities(neutral=integers.zero))

    def fold(self) -> Folded:
        lhs, rhs = self.operands
        if lhs is rhs:
            return filled(0, lhs.type)
        for value, other in ((lhs, rhs), (rhs, lhs)):
            if isinstance(inner := value.defining_op, XOrIOp) and (rest := _partner(other, inner)):
                return rest
        return None

    def negated_value(self) -> Value | None:
        return self.lhs if self.lhs.type is i1 and constant_integer(self.rhs) else None


@arith.op("shli")
class ShLIOp(_Wrapping):
    """Shift left, filling with zeros."""

    compute = staticmethod(integers.shift_left)
    traits = (Identities(neutral=integers.zero),)


@arith.op("shrui")
class ShRUIOp(_Rounding):
    """Shift right, filling with zeros."""

    compute = staticmethod(integers.shift_right_unsigned)
    inverse = staticmethod(integers.shift_left)
    traits = (Pure, Identities(neutral=integers.zero))


@arith.op("shrsi")
class ShRSIOp(_Rounding):
    """Shift right, filling with the sign bit."""

    compute = staticmethod(integers.shift_right_signed)
    inverse = staticmethod(integers.shift_left)
    traits = (Pure, Identities(neutral=integers.zero))


@arith.op("maxsi")
class MaxSIOp(_Extremum):
    """Give the greater, as signed."""

    compute = staticmethod(integers.max_signed)
    traits = (Identities(neutral=integers.least_signed, absorbing=integers.greatest_signed),)


@arith.op("maxui")
class MaxUIOp(_Extremum):
    """Give the greater, as unsigned."""

    compute = staticmethod(integers.max_unsigned)
    traits = (Identities(neutral=integers.zero, absorbing=integers.all_ones),)


@arith.op("minsi")
class MinSIOp(_Extremum):
    """Give the lesser, as signed."""

    compute = staticmethod(integers.min_signed)
    traits = (Identities(neutral=integers.greatest_signed, absorbing=integers.least_signed),)


@arith.op("minui")
class MinUIOp(_Extremum):
    """Give the lesser, as unsigned."""

    compute = staticmethod(integers.min_unsigned)
    traits = (Identities(neutral=integers.all_ones, absorbing=integers.zero),)


@arith.op("addui_extended")
class AddUIExtendedOp(Operation, Computes):
    """Add as unsigned, and tell whether the sum wrapped around."""

    lhs = Operand(SignlessIntegerOrIndexLike)
    rhs = Operand(same_as=lhs)
    sum = Result(same_as=lhs)
    overflow = Result(BoolLike)
    compute = staticmethod(integers.add_with_carry)
    traits = (Pure, Elementwise, Commutative)
    syntax = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)"

    def infer_result_types(self) -> Sequence[Type]:
        return self.lhs.type, bool_like(self.lhs.type)

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        return True  # Any compatible shape will do for `overflow`, and `Elementwise` checks that.

    def result_names(self) -> Mapping[Value, str]:
        return {self.sum: "sum", self.overflow: "overflow"}

    def fold(self) -> Folded:
        if bits_of(self.rhs) == 0 and (false := filled(0, self.overflow.type)) is not None:
            return self.lhs, false
        return None


class _ExtendedProduct(Operation, Computes):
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

    compute = staticmethod(integers.multiply_extended_signed)

    def fold(self) -> Folded:
        if bits_of(self.rhs) == 0 and (zero := constant_of(self.rhs)) is not None:
            return zero, zero
        return None


@arith.op("mului_extended")
class MulUIExtendedOp(_ExtendedProduct):
    """Multiply as unsigned, keeping all bits."""

    compute = staticmethod(integers.multiply_extended_unsigned)

    def fold(self) -> Folded:
        if (factor := bits_of(self.rhs)) in (0, 1) and (zero := filled(0, self.lhs.type)) is not None:
            return self.lhs if factor else zero, zero
        return None
