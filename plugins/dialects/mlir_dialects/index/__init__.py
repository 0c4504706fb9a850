"""The `index` dialect: arithmetic on `index` values, whose width the target decides."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar

from mlir_builtin import AnyInteger, BoolAttr, IndexAttr, IntegerAttr, i1
from mlir_builtin import index as index_type
from mlir_core import (
    AlwaysSpeculatable,
    Attribute,
    Commutative,
    ConstantLike,
    Dialect,
    Folded,
    KeywordEnum,
    NoMemoryEffect,
    Operand,
    Operation,
    Parameter,
    Property,
    Pure,
    Result,
    Traits,
    Type,
    Value,
)
from mlir_dialects.common.numbers import integers
from mlir_dialects.common.numbers.folding import filled, on_every_target
from mlir_dialects.index.folding import ComputesIndex, index_bits

__all__ = [
    "AddOp",
    "AndOp",
    "BinaryOp",
    "BoolConstantOp",
    "CastOp",
    "CastSOp",
    "CastUOp",
    "CeilDivSOp",
    "CeilDivUOp",
    "CmpOp",
    "CmpPredicate",
    "CmpPredicateAttr",
    "ConstantOp",
    "DivSOp",
    "DivUOp",
    "FloorDivSOp",
    "MaxSOp",
    "MaxUOp",
    "MinSOp",
    "MinUOp",
    "MulOp",
    "OrOp",
    "RemSOp",
    "RemUOp",
    "ShlOp",
    "ShrSOp",
    "ShrUOp",
    "SizeOfOp",
    "SubOp",
    "XOrOp",
    "index",
]


class _IndexDialect(Dialect):
    def materialize_constant(self, constant: Attribute, type: Type) -> Operation | None:
        if not isinstance(constant, IntegerAttr) or constant.type is not type:
            return None
        return BoolConstantOp(constant) if type is i1 else ConstantOp(constant) if type is index_type else None


index = _IndexDialect("index", pure=True)


# Constants


@index.op("constant")
class ConstantOp(Operation):
    """Give an index: `ConstantOp(4)`."""

    value = Property(IndexAttr)
    result = Result(index_type)
    traits = (ConstantLike, Pure)
    syntax = "attr-dict $value"

    def result_names(self) -> Mapping[Value, str]:
        return {self.result: f"idx{self.value.value}"}


@index.op("bool.constant")
class BoolConstantOp(Operation):
    """Give `true` or `false`."""

    value = Property(BoolAttr)
    result = Result(i1)
    traits = (ConstantLike, Pure)
    syntax = "attr-dict $value"

    def result_names(self) -> Mapping[Value, str]:
        return {self.result: "true" if self.value.value else "false"}


@index.op("sizeof")
class SizeOfOp(Operation):
    """Give the number of bits in an index on the target."""

    result = Result(index_type)
    traits = (Pure,)
    syntax = "attr-dict"


# Arithmetic


class BinaryOp(Operation):
    """Two indices give a third. A division is not speculatable, as its divisor may be zero."""

    lhs = Operand(index_type)
    rhs = Operand(index_type)
    result = Result(index_type)
    traits: ClassVar[Traits] = (NoMemoryEffect,)
    syntax = "$lhs `,` $rhs attr-dict"


class _SpeculatableOp(BinaryOp):
    traits: ClassVar[Traits] = (AlwaysSpeculatable,)


class _CommutativeOp(_SpeculatableOp):
    traits: ClassVar[Traits] = (Commutative,)


class _Extremum(_CommutativeOp):
    """The result lies between either operand and `limit(width)`."""

    limit: ClassVar[staticmethod[[int], int]]


@index.op("add")
class AddOp(_CommutativeOp):
    """Add."""

    traits = (ComputesIndex(integers.add, neutral=0),)


@index.op("mul")
class MulOp(_CommutativeOp):
    """Multiply."""

    traits = (ComputesIndex(integers.multiply, neutral=1, absorbing=0),)


@index.op("maxs")
class MaxSOp(_Extremum):
    """Give the greater, read as signed."""

    limit = staticmethod(integers.greatest_signed)
    traits = (ComputesIndex(integers.max_signed),)


@index.op("maxu")
class MaxUOp(_Extremum):
    """Give the greater, read as unsigned."""

    limit = staticmethod(integers.all_ones)
    traits = (ComputesIndex(integers.max_unsigned),)


@index.op("mins")
class MinSOp(_Extremum):
    """Give the lesser, read as signed."""

    limit = staticmethod(integers.least_signed)
    traits = (ComputesIndex(integers.min_signed),)


@index.op("minu")
class MinUOp(_Extremum):
    """Give the lesser, read as unsigned."""

    limit = staticmethod(integers.zero)
    traits = (ComputesIndex(integers.min_unsigned),)


@index.op("and")
class AndOp(_CommutativeOp):
    """Give the bits set in both."""

    traits = (ComputesIndex(integers.and_),)


@index.op("or")
class OrOp(_CommutativeOp):
    """Give the bits set in either."""

    traits = (ComputesIndex(integers.or_),)


@index.op("xor")
class XOrOp(_CommutativeOp):
    """Give the bits set in just one."""

    traits = (ComputesIndex(integers.xor),)


@index.op("sub")
class SubOp(_SpeculatableOp):
    """Subtract."""

    traits = (ComputesIndex(integers.subtract, neutral=0),)


@index.op("shl")
class ShlOp(_SpeculatableOp):
    """Shift left."""

    traits = (ComputesIndex(integers.shift_left),)


@index.op("shrs")
class ShrSOp(_SpeculatableOp):
    """Shift right, filling with the sign bit."""

    traits = (ComputesIndex(integers.shift_right_signed),)


@index.op("shru")
class ShrUOp(_SpeculatableOp):
    """Shift right, filling with zeros."""

    traits = (ComputesIndex(integers.shift_right_unsigned),)


@index.op("divs")
class DivSOp(BinaryOp):
    """Divide as signed, rounding towards zero."""

    traits = (ComputesIndex(integers.divide_signed),)


@index.op("divu")
class DivUOp(BinaryOp):
    """Divide as unsigned, rounding down."""

    traits = (ComputesIndex(integers.divide_unsigned),)


@index.op("ceildivs")
class CeilDivSOp(BinaryOp):
    """Divide as signed, rounding up."""

    traits = (ComputesIndex(integers.ceil_divide_signed),)


@index.op("ceildivu")
class CeilDivUOp(BinaryOp):
    """Divide as unsigned, rounding up."""

    traits = (ComputesIndex(integers.ceil_divide_unsigned),)


@index.op("floordivs")
class FloorDivSOp(BinaryOp):
    """Divide as signed, rounding down."""

    traits = (ComputesIndex(integers.floor_divide_signed),)


@index.op("rems")
class RemSOp(BinaryOp):
    """Give the signed remainder, which has the sign of the dividend."""

    traits = (ComputesIndex(integers.remainder_signed),)


@index.op("remu")
class RemUOp(BinaryOp):
    """Give the unsigned remainder."""

    traits = (ComputesIndex(integers.remainder_unsigned),)


# Comparisons


class CmpPredicate(KeywordEnum):
    """How to compare indices: `s` reads them as signed, `u` as unsigned."""

    eq = 0
    ne = 1
    slt = 2
    sle = 3
    sgt = 4
    sge = 5
    ult = 6
    ule = 7
    ugt = 8
    uge = 9


@index.attribute("cmp_predicate")
class CmpPredicateAttr(Attribute):
    """`#index<cmp_predicate slt>`."""

    value = Parameter(CmpPredicate)
    syntax = "$value"


def _compare_clamped(predicate: str, clamp: _Extremum, bound: int, other: int, width: int) -> bool | None:
    """The outcome of comparing with `other`, if it is the same for all that `clamp` can give."""
    ends = [bound, clamp.limit(width)]
    # Read with the other signedness, or tested for equality, the range may turn at these points too.
    turns = (other, 0, integers.all_ones(width), integers.least_signed(width), integers.greatest_signed(width))
    at_most = partial(integers.compare, "sle" if isinstance(clamp, MaxSOp | MinSOp) else "ule", width=width)
    inside = [turn for turn in turns if at_most(ends[0], turn) != at_most(ends[1], turn)]
    outcomes = {integers.compare(predicate, point, other, width) for point in ends + inside}
    return outcomes.pop() if len(outcomes) == 1 else None


@index.op("cmp")
class CmpOp(Operation):
    """Compare indices: `CmpOp("slt", a, b)`."""

    predicate = Property(CmpPredicateAttr, name="pred")
    lhs = Operand(index_type)
    rhs = Operand(index_type)
    result = Result(i1)
    traits = (Pure,)
    syntax = "`` $predicate `(` $lhs `,` $rhs `)` attr-dict"

    def fold(self) -> Folded:
        lhs, rhs = self.operands
        predicate = self.predicate.value.name
        if lhs is rhs:
            return filled(integers.compare(predicate, 0, 0, 1), i1)
        if (right := index_bits(rhs)) is None:
            return None
        if (left := index_bits(lhs)) is not None:
            outcome = on_every_target(partial(integers.compare, predicate), i1, index_type)(left, right)
        elif isinstance(clamp := lhs.defining_op, _Extremum) and (bound := index_bits(clamp.rhs)) is not None:
            outcome = on_every_target(partial(_compare_clamped, predicate, clamp), i1, index_type)(bound, right)
        else:
            return None
        return None if outcome is None else filled(outcome, i1)


# Casts


class CastOp(Operation):
    """Converts between `index` and an integer. The constructor needs the type to give: `CastSOp(x, result=i32)`."""

    input = Operand(AnyInteger | index_type)
    result = Result(AnyInteger | index_type)
    traits = (Pure,)
    syntax = "$input attr-dict `:` type($input) `to` type($result)"

    def check(self) -> None:
        source, target = self.input.type, self.result.type
        if (source is index_type) == (target is index_type):
            raise self.error(f"converts between index and an integer, so it cannot turn {source} into {target}")

    def _converted(self, extend: Callable[[int, int, int], int]) -> Folded:
        if (bits := index_bits(self.input)) is None:
            return None
        target = self.result.type
        converted = on_every_target(extend, target, self.input.type, target)(bits)
        return None if converted is None else filled(converted, target)


@index.op("casts")
class CastSOp(CastOp):
    """Convert, filling any new bits with the sign bit."""

    def fold(self) -> Folded:
        return self._converted(integers.sign_extend)


@index.op("castu")
class CastUOp(CastOp):
    """Convert, filling any new bits with zeros."""

    def fold(self) -> Folded:
        return self._converted(integers.zero_extend)
