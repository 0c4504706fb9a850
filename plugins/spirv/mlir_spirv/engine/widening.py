"""Gives a kernel only the integers that wgpu takes: narrow ones are held sign-extended, and `i1` is stored as `i32`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mlir_builtin import FunctionType, IntegerAttr, IntegerType, MemRefType, VectorType, i1, i32, i64
from mlir_builtin.shapes import with_element_type
from mlir_core import InsertionPoint, Operation, Type, Value, constant_of
from mlir_dialects import arith, gpu, math, memref, scf
from mlir_dialects import index as index_ops
from mlir_dialects.building import insert_at

_READ_UNSIGNED = (
    arith.DivUIOp | arith.CeilDivUIOp | arith.RemUIOp | arith.ShRUIOp | arith.ExtUIOp | arith.UIToFPOp
    | arith.IndexCastUIOp | index_ops.CastUOp | math.CtPopOp
)  # fmt: skip
_DEPEND_ON_WIDTH = (
    arith.AddUIExtendedOp | arith.MulSIExtendedOp | arith.MulUIExtendedOp | math.CountLeadingZerosOp
    | math.CountTrailingZerosOp | memref.AtomicRMWOp | memref.GenericAtomicRMWOp
)  # fmt: skip
_RESIZES = arith.ExtSIOp | arith.ExtUIOp | arith.TruncIOp


def stored_type(element: Type) -> Type:
    """What a buffer on the device holds for elements of this type."""
    if isinstance(element, IntegerType) and element.width <= 64:
        return i32 if element.width <= 32 else i64
    return element


def _is_narrow(type: Type) -> bool:
    return isinstance(type, IntegerType) and type is not i1 and stored_type(type).width != type.width  # type: ignore[attr-defined]


def _widened(type: Type) -> Type:
    if isinstance(type, MemRefType):
        return with_element_type(type, stored_type(type.element_type))
    return type if type is i1 else stored_type(type)


def widen(kernel: gpu.FuncOp) -> None:
    ops = [(op, op.operand_types, op.result_types) for op in kernel.walk()]
    for op, *_ in ops:
        for value in [*op.results, *(value for region in op.regions for block in region for value in block.arguments)]:
            if isinstance(getattr(value.type, "element_type", None), VectorType):
                raise op.error(f"uses {value.type}, but a buffer on the device holds only scalars")
            value.set_type(_widened(value.type))
    kernel.function_type = FunctionType(kernel.body.entry.argument_types, [])
    for op, inputs, outputs in ops[1:]:
        if isinstance(op, memref.LoadOp | memref.StoreOp):
            _convert_booleans(op)
        elif narrow := [type for type in (*inputs, *outputs) if _is_narrow(type)]:
            is_unsigned_loop = isinstance(op, scf.ForOp) and op.unsigned and _is_narrow(inputs[0])
            if isinstance(op, _DEPEND_ON_WIDTH) or is_unsigned_loop:
                raise op.error(f"cannot work on {narrow[0]} on the device")
            if not op.regions:
                _keep_width(op, inputs, outputs)


def _convert_booleans(op: memref.LoadOp | memref.StoreOp) -> None:
    if isinstance(op, memref.StoreOp) and op.value.type is i1:
        with insert_at(InsertionPoint.before(op), op.location):
            op.set_operand(0, arith.ExtUIOp(op.value, result=i32).result)
    elif isinstance(op, memref.LoadOp) and op.result.type is i1:
        op.result.set_type(i32)
        with insert_at(InsertionPoint.after(op), op.location):
            flag = arith.TruncIOp(op.result, result=i1)
        op.result.replace_uses(flag, lambda use: use.op is not flag)


def _keep_width(op: Operation, inputs: Sequence[Any], outputs: Sequence[Any]) -> None:
    """Make `op`, whose types were widened from these, compute what it did."""
    with insert_at(InsertionPoint.before(op), op.location):
        if op.results and isinstance(number := constant_of(op.results[0]), IntegerAttr):
            op.replace_uses([arith.ConstantOp(number.value, result=op.result.type)])
            op.erase()
            return
        for position, (value, type) in enumerate(zip(op.operands, inputs, strict=True)):
            if isinstance(op, _READ_UNSIGNED) and _is_narrow(type):
                op.set_operand(
                    position, arith.AndIOp(value, arith.ConstantOp((1 << type.width) - 1, result=value.type)).result
                )
            elif isinstance(op, arith.BitcastOp) and _is_narrow(type):
                op.set_operand(position, arith.TruncIOp(value, result=type).result)
    for result, type in zip(op.results, outputs, strict=True):
        users, wide = set(result.users), result.type
        with insert_at(InsertionPoint.after(op), op.location):
            value: Value = op.operands[0] if isinstance(op, _RESIZES) and op.operand_types[0] is wide else result
            if _is_narrow(type) and isinstance(op, arith.BitcastOp):
                result.set_type(type)
                value = arith.ExtSIOp(result, result=wide).result
            elif _is_narrow(type):
                spare = arith.ConstantOp(wide.width - type.width, result=wide)
                value = arith.ShRSIOp(arith.ShLIOp(value, spare), spare).result
        result.replace_uses(value, lambda use, users=users: use.op in users)  # type: ignore[misc]
    if isinstance(op, _RESIZES) and not op.is_used:
        op.erase()
