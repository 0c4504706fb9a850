"""Keeps integers of other than 32 and 64 bits, which wgpu lacks, out of a kernel.

Narrow integers are held sign-extended, and `i1` is stored as `i32`. Ops on `f16` may need its bits, so
they work in `f32`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mlir_builtin import (
    FunctionType,
    IntegerAttr,
    IntegerType,
    MemRefType,
    UnrealizedConversionCastOp,
    VectorType,
    f16,
    f32,
    i1,
    i32,
    i64,
)
from mlir_builtin.shapes import with_element_type
from mlir_core import InsertionPoint, Operation, Type, constant_of
from mlir_dialects import arith, gpu, math, memref, scf
from mlir_dialects import index as index_ops
from mlir_dialects.building import insert_at

_READ_UNSIGNED = (
    arith.DivUIOp | arith.CeilDivUIOp | arith.RemUIOp | arith.ShRUIOp | arith.ExtUIOp | arith.UIToFPOp
    | arith.IndexCastUIOp | index_ops.CastUOp | math.CtPopOp
)  # fmt: skip
_DEPEND_ON_WIDTH = (
    arith.AddUIExtendedOp | arith.MulSIExtendedOp | arith.MulUIExtendedOp | math.CountLeadingZerosOp
    | math.CountTrailingZerosOp | memref.AtomicRMWOp | memref.GenericAtomicRMWOp | arith.BitcastOp
)  # fmt: skip
_KEEP_HALVES = arith.ExtFOp | arith.BitcastOp | arith.SelectOp | math.FmaOp
_RESIZES = arith.ExtSIOp | arith.ExtUIOp | arith.TruncIOp | UnrealizedConversionCastOp


def stored_type(element: Type) -> Type:
    """What a buffer on the device holds for elements of this type."""
    if isinstance(element, IntegerType) and element.width <= 64:
        return i32 if element.width <= 32 else i64
    return element


def _is_narrow(type: Type) -> bool:
    return isinstance(type, IntegerType) and 1 < type.width < 64 and type.width != 32


def _widened(type: Type) -> Type:
    if isinstance(type, MemRefType):
        return with_element_type(type, stored_type(type.element_type))
    return type if type is i1 else stored_type(type)


def widen(kernel: gpu.FuncOp) -> None:
    for op in list(kernel.walk()):
        if op.dialect in (arith.arith, math.math) and f16 in op.operand_types and not isinstance(op, _KEEP_HALVES):
            _compute_in_single_precision(op)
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
        elif isinstance(op, UnrealizedConversionCastOp) and _changes_only_signedness(inputs, outputs):
            _keep_width(op, inputs, outputs)
        elif narrow := [type for type in (*inputs, *outputs) if _is_narrow(type)]:
            is_unsigned_loop = isinstance(op, scf.ForOp) and op.unsigned and _is_narrow(inputs[0])
            if isinstance(op, _DEPEND_ON_WIDTH) or is_unsigned_loop:
                raise op.error(f"cannot work on {narrow[0]} on the device")
            if not op.regions:
                _keep_width(op, inputs, outputs)


def _changes_only_signedness(inputs: Sequence[Type], outputs: Sequence[Type]) -> bool:
    match inputs, outputs:
        case [IntegerType() as source], [IntegerType() as target]:
            return source.width == target.width > 1
    return False


def _compute_in_single_precision(op: Operation) -> None:
    """`f32` has more than twice the digits, so rounding twice gives the same sums, products, quotients and roots."""
    with insert_at(InsertionPoint.before(op), op.location):
        op.set_operands(
            [arith.ExtFOp(value, result=f32).result if value.type is f16 else value for value in op.operands]
        )
    for result in op.results:
        if result.type is f16:
            uses = result.uses
            result.set_type(f32)
            with insert_at(InsertionPoint.after(op), op.location):
                rounded = arith.TruncFOp(result, result=f16).result
            for use in uses:
                use.op.set_operand(use.index, rounded)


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
    for result, type in zip(op.results, outputs, strict=True):
        uses, wide = result.uses, result.type
        with insert_at(InsertionPoint.after(op), op.location):
            value = op.operands[0] if isinstance(op, _RESIZES) and op.operand_types[0] is wide else result
            if _is_narrow(type):
                spare = arith.ConstantOp(-type.width % 32, result=wide)
                value = arith.ShRSIOp(arith.ShLIOp(value, spare), spare).result
        for use in uses:
            use.op.set_operand(use.index, value)
    if isinstance(op, _RESIZES) and not op.is_used:
        op.erase()
