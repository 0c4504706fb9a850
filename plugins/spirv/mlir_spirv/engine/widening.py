"""Keeps the types that wgpu lacks out of a kernel: `bf16`, and integers of other than 32 and 64 bits.

Narrow integers are held sign-extended unless their type is unsigned, `i1` is stored as `i32`, and `bf16` is held in an
`f32` that is rounded after each op. Ops on `f16` may need its bits, so they work in `f32`.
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
    bf16,
    f16,
    f32,
    i1,
    i32,
    i64,
)
from mlir_builtin.shapes import with_element_type
from mlir_core import InsertionPoint, Operation, Type, Value, constant_of
from mlir_dialects import arith, gpu, math, memref, scf
from mlir_dialects import index as index_ops
from mlir_dialects.building import insert_at
from mlir_spirv.engine.bfloat import compute_in_f32

_READ_UNSIGNED = (
    arith.DivUIOp | arith.CeilDivUIOp | arith.RemUIOp | arith.ShRUIOp | arith.ExtUIOp | arith.UIToFPOp
    | arith.IndexCastUIOp | index_ops.CastUOp | math.CtPopOp | math.CountLeadingZerosOp | arith.MulUIExtendedOp
)  # fmt: skip
_DEPEND_ON_WIDTH = arith.BitcastOp | math.FmaOp
_KEEP_HALVES = arith.ExtFOp | arith.BitcastOp | arith.SelectOp | math.IsNormalOp | math.FmaOp
_RESIZES = arith.ExtSIOp | arith.ExtUIOp | arith.TruncIOp | UnrealizedConversionCastOp


def stored_type(element: Type) -> Type:
    """What a buffer on the device holds for elements of this type."""
    if isinstance(element, IntegerType) and element.width <= 64:
        return i32 if element.width <= 32 else i64
    return f32 if element is bf16 else element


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
        elif lacking := [type for type in (*inputs, *outputs) if _is_narrow(type) or type in (f16, bf16)]:
            is_simple_cast = isinstance(op, arith.BitcastOp) and (inputs == outputs or f16 not in lacking)
            if isinstance(op, _DEPEND_ON_WIDTH) and not is_simple_cast:
                raise op.error(f"cannot work on {lacking[0]} on the device")
            if isinstance(op, scf.ForOp) and op.unsigned and _is_narrow(inputs[0]):
                _count_unsigned(op, inputs[0])
            elif not op.regions:
                if any(map(_is_narrow, lacking)) and not isinstance(op, arith.BitcastOp):
                    _keep_width(op, inputs, outputs)
                if bf16 in lacking and op.dialect in (arith.arith, math.math):
                    compute_in_f32(op, inputs, outputs)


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
                use.set(rounded)


def _convert_booleans(op: memref.LoadOp | memref.StoreOp) -> None:
    if isinstance(op, memref.StoreOp) and op.value.type is i1:
        with insert_at(InsertionPoint.before(op), op.location):
            op.set_operand(0, arith.ExtUIOp(op.value, result=i32).result)
    elif isinstance(op, memref.LoadOp) and op.result.type is i1:
        op.result.set_type(i32)
        with insert_at(InsertionPoint.after(op), op.location):
            flag = arith.TruncIOp(op.result, result=i1)
        op.result.replace_uses(flag, lambda use: use.op is not flag)


def _like(value: Value, number: int) -> Operation:
    return arith.ConstantOp(number, result=value.type)


def _zero_extended(value: Value, type: Any) -> Value:
    return arith.AndIOp(value, _like(value, (1 << type.width) - 1)).result


def _sign_extended(value: Value, type: Any) -> Value:
    spare = _like(value, -type.width % 32)
    return arith.ShRSIOp(arith.ShLIOp(value, spare), spare).result


def _count_unsigned(loop: scf.ForOp, type: Type) -> None:
    with insert_at(InsertionPoint.before(loop), loop.location):
        loop.lower, loop.upper, loop.step = (_zero_extended(bound, type) for bound in loop.operands[:3])
    uses = loop.induction_variable.uses
    with insert_at(InsertionPoint.at_start(loop.body.entry), loop.location):
        counter = _sign_extended(loop.induction_variable, type)
    for use in uses:
        use.set(counter)


def _keep_width(op: Operation, inputs: Sequence[Any], outputs: Sequence[Any]) -> None:
    """Make `op`, whose types were widened from these, compute what it did."""
    with insert_at(InsertionPoint.before(op), op.location):
        if op.results and isinstance(number := constant_of(op.results[0]), IntegerAttr):
            op.replace_uses([_like(op.result, number.value)])
            op.erase()
            return
        for position, (value, type) in enumerate(zip(op.operands, inputs, strict=True)):
            if isinstance(op, _READ_UNSIGNED) and _is_narrow(type):
                op.set_operand(position, _zero_extended(value, type))
    for result, type, uses in zip(op.results, outputs, [result.uses for result in op.results], strict=True):
        with insert_at(InsertionPoint.after(op), op.location):
            value = op.operands[0] if isinstance(op, _RESIZES) and op.operand_types[0] is result.type else result
            if _is_narrow(type):
                extended = _zero_extended if type.is_unsigned else _sign_extended
                value = extended(_low_bits(op, value, type.width), type)
        for use in uses:
            use.set(value)
    if isinstance(op, _RESIZES) and not op.is_used:
        op.erase()


def _low_bits(op: Operation, wide: Value, width: int) -> Value:
    """A value whose low bits are the result that `op` had with this width, from the one that it has now."""
    if isinstance(op, math.CountLeadingZerosOp):
        return arith.SubIOp(wide, _like(wide, -width % 32)).result
    if isinstance(op, math.CountTrailingZerosOp):
        return arith.MinUIOp(wide, _like(wide, width)).result
    if isinstance(op, arith.MulSIExtendedOp | arith.MulUIExtendedOp) and wide is op.results[1]:
        low = arith.ShRUIOp(op.results[0], _like(wide, width))
        return arith.OrIOp(arith.ShLIOp(wide, _like(wide, -width % 32)), low).result
    return wide
