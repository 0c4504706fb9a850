"""The signatures that ops on scalars and vectors share."""

from __future__ import annotations

from typing import ClassVar

from mlir_builtin import FloatType, IntegerType, VectorType, element_type_of, i1
from mlir_core import (
    Operand,
    Operation,
    Pure,
    Result,
    SameOperandsAndResultType,
    Traits,
    Type,
)
from mlir_spirv.constraints import (
    Float,
    Integer,
    ScalarOrVectorOf,
)

Floats = ScalarOrVectorOf(Float)
Integers = ScalarOrVectorOf(Integer)
Booleans = ScalarOrVectorOf(i1)


def component_count(type: Type) -> int:
    """The length of a vector; 1 for a scalar."""
    return type.element_count if isinstance(type, VectorType) else 1


def element_width(numbers: Type) -> int:
    """The bits of a number, or of each in a vector or matrix."""
    element = element_type_of(numbers)
    assert isinstance(element, IntegerType | FloatType)
    return element.width


def total_width(numbers: Type) -> int:
    """The bits of a number, or of all in a vector."""
    return element_width(numbers) * component_count(numbers)


class UnaryOp(Operation):
    """A function of `operand` that keeps its type."""

    traits: ClassVar[Traits] = (Pure, SameOperandsAndResultType)
    syntax = "$operand `:` type($operand) attr-dict"


class BinaryOp(Operation):
    """A function of two values, whose `result` has their type."""

    traits: ClassVar[Traits] = (Pure, SameOperandsAndResultType)
    syntax = "operands attr-dict `:` type($result)"


class FloatUnaryOp(UnaryOp):
    """A function of one float, or of each in a vector."""

    operand = Operand(Floats)
    result = Result(Floats)


class IntegerUnaryOp(UnaryOp):
    """A function of one integer, or of each in a vector."""

    operand = Operand(Integers)
    result = Result(Integers)


class FloatBinaryOp(BinaryOp):
    """A function of two floats, or of two vectors of them."""

    lhs = Operand(Floats)
    rhs = Operand(Floats)
    result = Result(Floats)


class IntegerBinaryOp(BinaryOp):
    """A function of two integers, or of two vectors of them."""

    lhs = Operand(Integers)
    rhs = Operand(Integers)
    result = Result(Integers)
