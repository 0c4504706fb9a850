"""Arithmetic on indices."""

from __future__ import annotations

from typing import ClassVar

from mlir_builtin import index as index_type
from mlir_core import AlwaysSpeculatable, Commutative, Folded, NoMemoryEffect, Operand, Operation, Result, Traits
from mlir_dialects.common.numbers import Computes, Identities, bits_of, integers
from mlir_dialects.index.dialect import index


class BinaryOp(Operation, Computes):
    """Two indices give a third. A division is not speculatable, as its divisor may be zero."""

    lhs = Operand(index_type)
    rhs = Operand(index_type)
    result = Result(index_type)
    traits: ClassVar[Traits] = (NoMemoryEffect,)
    syntax = "$lhs `,` $rhs attr-dict"
    folds_poison = False


class _Identities(Identities):
    """Two constants are left to the evaluator, so that they give a constant of this dialect."""

    def fold(self, op: Operation) -> Folded:
        return super().fold(op) if bits_of(op.operands[0]) is None else None


class _Division(BinaryOp):
    trap = staticmethod(integers.division_trap)


class _SignedQuotient(BinaryOp):
    trap = staticmethod(integers.signed_division_trap)


class _SpeculatableOp(BinaryOp):
    traits: ClassVar[Traits] = (AlwaysSpeculatable,)


class _CommutativeOp(_SpeculatableOp):
    traits: ClassVar[Traits] = (Commutative,)


class Extremum(_CommutativeOp):
    """The result lies between either operand and `limit(width)`."""

    limit: ClassVar[staticmethod[[int], int]]


@index.op("add")
class AddOp(_CommutativeOp):
    """Add."""

    compute = staticmethod(integers.add)
    traits = (_Identities(neutral=integers.zero),)


@index.op("mul")
class MulOp(_CommutativeOp):
    """Multiply."""

    compute = staticmethod(integers.multiply)
    traits = (_Identities(neutral=integers.one, absorbing=integers.zero),)


@index.op("maxs")
class MaxSOp(Extremum):
    """Give the greater, read as signed."""

    limit = staticmethod(integers.greatest_signed)
    compute = staticmethod(integers.max_signed)


@index.op("maxu")
class MaxUOp(Extremum):
    """Give the greater, read as unsigned."""

    limit = staticmethod(integers.all_ones)
    compute = staticmethod(integers.max_unsigned)


@index.op("mins")
class MinSOp(Extremum):
    """Give the lesser, read as signed."""

    limit = staticmethod(integers.least_signed)
    compute = staticmethod(integers.min_signed)


@index.op("minu")
class MinUOp(Extremum):
    """Give the lesser, read as unsigned."""

    limit = staticmethod(integers.zero)
    compute = staticmethod(integers.min_unsigned)


@index.op("and")
class AndOp(_CommutativeOp):
    """Give the bits set in both."""

    compute = staticmethod(integers.and_)


@index.op("or")
class OrOp(_CommutativeOp):
    """Give the bits set in either."""

    compute = staticmethod(integers.or_)


@index.op("xor")
class XOrOp(_CommutativeOp):
    """Give the bits set in just one."""

    compute = staticmethod(integers.xor)


@index.op("sub")
class SubOp(_SpeculatableOp):
    """Subtract."""

    compute = staticmethod(integers.subtract)
    traits = (_Identities(neutral=integers.zero),)


@index.op("shl")
class ShlOp(_SpeculatableOp):
    """Shift left."""

    compute = staticmethod(integers.shift_left)


@index.op("shrs")
class ShrSOp(_SpeculatableOp):
    """Shift right, filling with the sign bit."""

    compute = staticmethod(integers.shift_right_signed)


@index.op("shru")
class ShrUOp(_SpeculatableOp):
    """Shift right, filling with zeros."""

    compute = staticmethod(integers.shift_right_unsigned)


@index.op("divs")
class DivSOp(_SignedQuotient):
    """Divide as signed, rounding towards zero."""

    compute = staticmethod(integers.divide_signed)


@index.op("divu")
class DivUOp(_Division):
    """Divide as unsigned, rounding down."""

    compute = staticmethod(integers.divide_unsigned)


@index.op("ceildivs")
class CeilDivSOp(_SignedQuotient):
    """Divide as signed, rounding up."""

    compute = staticmethod(integers.ceil_divide_signed)


@index.op("ceildivu")
class CeilDivUOp(_Division):
    """Divide as unsigned, rounding up."""

    compute = staticmethod(integers.ceil_divide_unsigned)


@index.op("floordivs")
class FloorDivSOp(_SignedQuotient):
    """Divide as signed, rounding down."""

    compute = staticmethod(integers.floor_divide_signed)


@index.op("rems")
class RemSOp(_Division):
    """Give the signed remainder, which has the sign of the dividend."""

    compute = staticmethod(integers.remainder_signed)


@index.op("remu")
class RemUOp(_Division):
    """Give the unsigned remainder."""

    compute = staticmethod(integers.remainder_unsigned)
