"""Ops on the bits of integers."""

from __future__ import annotations

from mlir_builtin import (
    SameOperandsAndResultShape,
)
from mlir_core import (
    Commutative,
    Operand,
    Operation,
    Pure,
    Result,
)
from mlir_spirv.constraints import (
    Integer,
)
from mlir_spirv.dialect import spirv
from mlir_spirv.ops.signatures import (
    BinaryOp,
    Integers,
    IntegerUnaryOp,
)
from mlir_spirv.traits import UsableInSpecConstant


class _Bitwise(BinaryOp):
    """Combines the bits in each position."""

    operand1 = Operand(Integers)
    operand2 = Operand(Integers)
    result = Result(Integers)
    traits = (Commutative, UsableInSpecConstant)


@spirv.op("BitwiseAnd")
class BitwiseAndOp(_Bitwise):
    """Keep the bits that are set in both."""


@spirv.op("BitwiseOr")
class BitwiseOrOp(_Bitwise):
    """Keep the bits that are set in either."""


@spirv.op("BitwiseXor")
class BitwiseXorOp(_Bitwise):
    """Keep the bits that are set in just one."""


@spirv.op("Not")
class NotOp(IntegerUnaryOp):
    """Flip every bit."""

    traits = (UsableInSpecConstant,)


@spirv.op("BitCount")
class BitCountOp(IntegerUnaryOp):
    """Count the set bits."""


@spirv.op("BitReverse")
class BitReverseOp(IntegerUnaryOp):
    """Put the bits in the opposite order."""


class _Shift(Operation):
    """Shifts `operand1` by `operand2`, which may have another width."""

    operand1 = Operand(Integers)
    operand2 = Operand(Integers)
    result = Result(same_as=operand1)
    traits = (Pure, SameOperandsAndResultShape, UsableInSpecConstant)
    syntax = "operands attr-dict `:` type($operand1) `,` type($operand2)"


@spirv.op("ShiftLeftLogical")
class ShiftLeftLogicalOp(_Shift):
    """Shift left, filling with zeros."""


@spirv.op("ShiftRightLogical")
class ShiftRightLogicalOp(_Shift):
    """Shift right, filling with zeros."""


@spirv.op("ShiftRightArithmetic")
class ShiftRightArithmeticOp(_Shift):
    """Shift right, filling with the sign bit."""


@spirv.op("BitFieldInsert")
class BitFieldInsertOp(Operation):
    """Replace `count` bits of `base`, from `offset` up, with the low bits of `insert`."""

    base = Operand(Integers)
    insert = Operand(same_as=base)
    offset = Operand(Integer)
    count = Operand(Integer)
    result = Result(same_as=base)
    traits = (Pure,)
    syntax = "operands attr-dict `:` type($base) `,` type($offset) `,` type($count)"


class _BitFieldExtract(Operation):
    """Takes `count` bits of `base`, from `offset` up."""

    base = Operand(Integers)
    offset = Operand(Integer)
    count = Operand(Integer)
    result = Result(same_as=base)
    traits = (Pure,)
    syntax = "operands attr-dict `:` type($base) `,` type($offset) `,` type($count)"


@spirv.op("BitFieldSExtract")
class BitFieldSExtractOp(_BitFieldExtract):
    """Take a run of bits and extend its sign."""


@spirv.op("BitFieldUExtract")
class BitFieldUExtractOp(_BitFieldExtract):
    """Take a run of bits and extend it with zeros."""
