"""Computes with `bf16` values that are held as the `f32` of the same number, whose low half is zero."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mlir_builtin import FloatAttr, IntegerAttr, bf16, f32, f64, i32
from mlir_core import InsertionPoint, Operation, Type, Value, ValueLike, constant_of
from mlir_dialects import arith, math
from mlir_dialects.building import insert_at


def compute_in_f32(op: Operation, inputs: Sequence[Type], outputs: Sequence[Type]) -> None:
    """Make `op`, whose types were widened from these, compute what it did."""
    with insert_at(InsertionPoint.before(op), op.location):
        if (replacement := _replacement(op, inputs, outputs)) is not None:
            op.replace_uses([replacement])
            op.erase()
            return
        if isinstance(op, arith.SIToFPOp | arith.UIToFPOp) and getattr(inputs[0], "width", 0) > 24:
            op.set_operand(0, _shortened(op.operands[0], is_signed=isinstance(op, arith.SIToFPOp)))
    for result, type in zip(op.results, outputs, strict=True):
        if type is bf16 and not isinstance(op, arith.SelectOp):
            uses = result.uses
            with insert_at(InsertionPoint.after(op), op.location):
                rounded = _rounded(_with_sticky_bit(result, op.operands[0]) if inputs[0] is f64 else result)
            for use in uses:
                use.set(rounded)


def _replacement(op: Operation, inputs: Sequence[Type], outputs: Sequence[Type]) -> ValueLike | None:
    if isinstance(number := constant_of(op.results[0]), FloatAttr):
        return arith.ConstantOp(FloatAttr.from_bits(number.bits << 16, f32))
    if isinstance(op, arith.BitcastOp):
        if inputs[0] is not bf16:
            return arith.BitcastOp(arith.ShLIOp(op.operands[0], _number(16)), result=f32)
        return op.operands[0] if outputs[0] is bf16 else arith.ShRSIOp(_bits(op.operands[0]), _number(16))
    if isinstance(op, arith.ExtFOp) and outputs[0] is f32:
        return op.operands[0]
    if isinstance(op, arith.TruncFOp):
        if op.rounding is not None:
            raise op.error("asks for a rounding mode, but a kernel has only the default one")
        return _rounded(op.operands[0]) if inputs[0] is f32 else None
    return None


def _number(bits: int, type: Any = i32) -> Operation:
    return arith.ConstantOp(IntegerAttr.from_bits(bits, type))


def _bits(x: ValueLike) -> Operation:
    return arith.BitcastOp(x, result=i32)


def _rounded(x: Value) -> Value:
    """The nearest `bf16`, and at a tie the even one."""
    bits = _bits(x)
    is_odd = arith.AndIOp(arith.ShRUIOp(bits, _number(16)), _number(1))
    raised = arith.AddIOp(arith.AddIOp(bits, _number(0x7FFF)), is_odd)
    chosen = arith.SelectOp(math.IsNaNOp(x), arith.OrIOp(bits, _number(1 << 22)), raised)
    return arith.BitcastOp(arith.AndIOp(chosen, _number(0xFFFF_0000)), result=f32).result


def _with_sticky_bit(single: Value, double: Value) -> Value:
    """`double` rounded to odd, from its nearest `f32`, so that rounding it again is like rounding once."""
    back = arith.ExtFOp(single, result=f64)
    is_above = arith.CmpFOp("ogt", math.AbsFOp(back), math.AbsFOp(double))
    truncated = arith.SubIOp(_bits(single), arith.ExtUIOp(is_above, result=i32))
    is_inexact = arith.ExtUIOp(arith.CmpFOp("one", back, double), result=i32)
    return arith.BitcastOp(arith.OrIOp(truncated, is_inexact), result=f32).result


def _shortened(n: Value[Any], *, is_signed: bool) -> Value:
    """An integer rounded to odd at 24 digits, which `f32` holds exactly."""
    type, one = n.type, _number(1, n.type)
    zeros = math.CountLeadingZerosOp(arith.OrIOp(math.AbsIOp(n) if is_signed else n, _number(1 << 23, type)))
    lost = arith.SubIOp(arith.ShLIOp(one, arith.SubIOp(_number(type.width - 24, type), zeros)), one)
    sticky = arith.AddIOp(arith.AndIOp(n, lost), lost)
    return arith.AndIOp(arith.OrIOp(n, sticky), arith.XOrIOp(lost, _number(-1, type))).result
