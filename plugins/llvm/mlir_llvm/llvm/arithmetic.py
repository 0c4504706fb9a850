"""Arithmetic, comparisons and choices, on scalars and on vectors. They fold where LLVM's do."""

from __future__ import annotations

from typing import Any, ClassVar

from mlir_builtin import Flag, IntegerEnumAttr, bool_like
from mlir_core import (
    AttributePrinter,
    Commutative,
    Folded,
    NoMemoryEffect,
    Operand,
    OptionalProperty,
    Property,
    Pure,
    Result,
    SameOperandsAndResultType,
    Traits,
)
from mlir_dialects.common.numbers import Computes, MayTrap, filled, integers
from mlir_llvm.llvm.constraints import AnyLLVM, Bools, Floats, Integers, Pointers
from mlir_llvm.llvm.dialect import LosslessOp, llvm
from mlir_llvm.llvm.enums import FCmpPredicate, ICmpPredicate
from mlir_llvm.llvm.flags import OverflowProperty, fast_math


class IntegerBinaryOp(LosslessOp):
    """Two integer operands and a result, all of one type."""

    lhs = Operand(Integers)
    rhs = Operand(Integers)
    result = Result(Integers)
    traits: ClassVar[Traits] = (NoMemoryEffect, SameOperandsAndResultType)
    syntax = "$lhs `,` $rhs attr-dict `:` type($result)"


class _Wrapping(IntegerBinaryOp):
    overflow = OverflowProperty()
    traits: ClassVar[Traits] = (Pure,)
    syntax = "$lhs `,` $rhs ($overflow^)? attr-dict `:` type($result)"


class _Rounding(IntegerBinaryOp):
    exact = OptionalProperty(Flag, name="isExact")
    syntax = "(`exact` $exact^)? $lhs `,` $rhs attr-dict `:` type($result)"


class _UnsignedDivision(MayTrap):
    __slots__ = ()
    folds = False
    trap = staticmethod(integers.division_trap)


class _SignedDivision(MayTrap):
    __slots__ = ()
    folds = False
    trap = staticmethod(integers.signed_division_trap)


@llvm.op("add")
class AddOp(_Wrapping):
    traits = (Commutative,)


@llvm.op("sub")
class SubOp(_Wrapping):
    pass


@llvm.op("mul")
class MulOp(_Wrapping):
    traits = (Commutative,)


@llvm.op("udiv")
class UDivOp(_Rounding, _UnsignedDivision):
    compute = staticmethod(integers.divide_unsigned)


@llvm.op("sdiv")
class SDivOp(_Rounding, _SignedDivision):
    compute = staticmethod(integers.divide_signed)


@llvm.op("urem")
class URemOp(IntegerBinaryOp, _UnsignedDivision):
    compute = staticmethod(integers.remainder_unsigned)


@llvm.op("srem")
class SRemOp(IntegerBinaryOp, _SignedDivision):
    compute = staticmethod(integers.remainder_signed)


@llvm.op("and")
class AndOp(IntegerBinaryOp):
    traits = (Pure,)


@llvm.op("or")
class OrOp(IntegerBinaryOp, Computes):
    """With `disjoint`, the result is poison if the operands share a bit."""

    disjoint = OptionalProperty(Flag, name="isDisjoint")
    traits = (Pure,)
    syntax = "(`disjoint` $disjoint^)? $lhs `,` $rhs attr-dict `:` type($result)"
    compute = staticmethod(integers.or_)


@llvm.op("xor")
class XOrOp(IntegerBinaryOp):
    traits = (Pure,)


@llvm.op("shl")
class ShlOp(_Wrapping, Computes):
    compute = staticmethod(integers.shift_left)


@llvm.op("lshr")
class LShrOp(_Rounding):
    traits = (Pure,)


@llvm.op("ashr")
class AShrOp(_Rounding):
    traits = (Pure,)


class FloatBinaryOp(LosslessOp):
    """Two float operands and a result, all of one type."""

    lhs = Operand(Floats)
    rhs = Operand(Floats)
    fastmath = fast_math()
    result = Result(Floats)
    traits = (Pure, SameOperandsAndResultType)
    syntax = "$lhs `,` $rhs attr-dict `:` type($result)"


@llvm.op("fadd")
class FAddOp(FloatBinaryOp):
    pass


@llvm.op("fsub")
class FSubOp(FloatBinaryOp):
    pass


@llvm.op("fmul")
class FMulOp(FloatBinaryOp):
    pass


@llvm.op("fdiv")
class FDivOp(FloatBinaryOp):
    pass


@llvm.op("frem")
class FRemOp(FloatBinaryOp):
    pass


@llvm.op("fneg")
class FNegOp(LosslessOp):
    input = Operand(Floats)
    fastmath = fast_math()
    result = Result(Floats)
    traits = (Pure, SameOperandsAndResultType)
    syntax = "$input attr-dict `:` type($result)"


class _Predicate(IntegerEnumAttr):
    def print(self, printer: AttributePrinter, value: Any) -> None:
        printer.print_string(self.case(value).keyword)


@llvm.op("icmp")
class ICmpOp(LosslessOp):
    """Compare integers or pointers."""

    predicate = Property(_Predicate(ICmpPredicate))
    lhs = Operand(Integers | Pointers)
    rhs = Operand(same_as=lhs)
    result = Result(Bools, derived=(lhs, bool_like))
    traits = (Pure,)
    syntax = "$predicate $lhs `,` $rhs attr-dict `:` type($lhs)"

    def fold(self) -> Folded:
        if self.lhs is self.rhs and self.predicate.value in (ICmpPredicate.eq, ICmpPredicate.ne):
            return filled(int(self.predicate.value == ICmpPredicate.eq), self.result.type)
        return None


@llvm.op("fcmp")
class FCmpOp(LosslessOp):
    """Compare floats."""

    predicate = Property(_Predicate(FCmpPredicate))
    lhs = Operand(Floats)
    rhs = Operand(same_as=lhs)
    fastmath = fast_math()
    result = Result(Bools, derived=(lhs, bool_like))
    traits = (Pure,)
    syntax = "$predicate $lhs `,` $rhs attr-dict `:` type($lhs)"


@llvm.op("select")
class SelectOp(LosslessOp):
    """One of two values; with a vector as the condition, element by element."""

    condition = Operand(Bools)
    true_value = Operand(AnyLLVM)
    false_value = Operand(same_as=true_value)
    fastmath = fast_math()
    result = Result(same_as=true_value)
    traits = (Pure,)
    syntax = "$condition `,` $true_value `,` $false_value attr-dict `:` type($condition) `,` type($true_value)"


@llvm.op("freeze")
class FreezeOp(LosslessOp):
    """The operand, with some fixed value in place of what is undefined or poison."""

    input = Operand(AnyLLVM)
    result = Result(same_as=input)
    traits = (Pure,)
    syntax = "$input attr-dict `:` type($input)"
