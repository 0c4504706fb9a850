"""The `index` dialect: arithmetic on `index` values, whose width the target decides."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from mlir_builtin import AnyInteger, BoolAttr, IndexAttr, i1
from mlir_builtin import index as index_type
from mlir_core import (
    AlwaysSpeculatable,
    Attribute,
    Commutative,
    ConstantLike,
    Dialect,
    KeywordEnum,
    NoMemoryEffect,
    Operand,
    Operation,
    Parameter,
    Property,
    Pure,
    Result,
    Traits,
    Value,
)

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

index = Dialect("index")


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
    traits = (Commutative,)


@index.op("add")
class AddOp(_CommutativeOp):
    """Add."""


@index.op("mul")
class MulOp(_CommutativeOp):
    """Multiply."""


@index.op("maxs")
class MaxSOp(_CommutativeOp):
    """Give the greater, read as signed."""


@index.op("maxu")
class MaxUOp(_CommutativeOp):
    """Give the greater, read as unsigned."""


@index.op("mins")
class MinSOp(_CommutativeOp):
    """Give the lesser, read as signed."""


@index.op("minu")
class MinUOp(_CommutativeOp):
    """Give the lesser, read as unsigned."""


@index.op("and")
class AndOp(_CommutativeOp):
    """Give the bits set in both."""


@index.op("or")
class OrOp(_CommutativeOp):
    """Give the bits set in either."""


@index.op("xor")
class XOrOp(_CommutativeOp):
    """Give the bits set in just one."""


@index.op("sub")
class SubOp(_SpeculatableOp):
    """Subtract."""


@index.op("shl")
class ShlOp(_SpeculatableOp):
    """Shift left."""


@index.op("shrs")
class ShrSOp(_SpeculatableOp):
    """Shift right, filling with the sign bit."""


@index.op("shru")
class ShrUOp(_SpeculatableOp):
    """Shift right, filling with zeros."""


@index.op("divs")
class DivSOp(BinaryOp):
    """Divide as signed, rounding towards zero."""


@index.op("divu")
class DivUOp(BinaryOp):
    """Divide as unsigned, rounding down."""


@index.op("ceildivs")
class CeilDivSOp(BinaryOp):
    """Divide as signed, rounding up."""


@index.op("ceildivu")
class CeilDivUOp(BinaryOp):
    """Divide as unsigned, rounding up."""


@index.op("floordivs")
class FloorDivSOp(BinaryOp):
    """Divide as signed, rounding down."""


@index.op("rems")
class RemSOp(BinaryOp):
    """Give the signed remainder, which has the sign of the dividend."""


@index.op("remu")
class RemUOp(BinaryOp):
    """Give the unsigned remainder."""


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


@index.op("cmp")
class CmpOp(Operation):
    """Compare indices: `CmpOp("slt", a, b)`."""

    predicate = Property(CmpPredicateAttr, name="pred")
    lhs = Operand(index_type)
    rhs = Operand(index_type)
    result = Result(i1)
    traits = (Pure,)
    syntax = "`` $predicate `(` $lhs `,` $rhs `)` attr-dict"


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


@index.op("casts")
class CastSOp(CastOp):
    """Convert, filling any new bits with the sign bit."""


@index.op("castu")
class CastUOp(CastOp):
    """Convert, filling any new bits with zeros."""
