"""Rewrites valid SPIR-V that wgpu, which translates a binary before it runs it, would misread or refuse."""

from __future__ import annotations

import math

from mlir_builtin import FloatAttr, IntegerAttr, IntegerType, Signedness, VectorType, element_type_of, f16, f32
from mlir_core import Builder, InsertionPoint, Operation, Type
from mlir_spirv.lowering.terms import emit
from mlir_spirv.ops.constants import ConstantOp

_SIGNED = {
    f"spirv.{name}"
    for name in (
        *("SDiv", "SRem", "SMod", "SNegate", "ShiftRightArithmetic", "SConvert", "ConvertSToF", "ConvertFToS"),
        *("GL.SMax", "GL.SMin", "GL.SAbs", "GL.SSign", "GL.SClamp", "GL.FindSMsb"),
    )
}


def _signed(type: Type) -> Type:
    if not isinstance(element := element_type_of(type), IntegerType):
        return type
    signed = IntegerType(element.width, Signedness.SIGNED)
    return type.clone(element_type=signed) if isinstance(type, VectorType) else signed


def adapt_to_wgpu(module: Operation) -> None:
    _state_signs(module)
    _hide_non_finite_constants(module)
    for op in module.walk():
        for decoration in ("aliased", "no_contraction"):  # wgpu drops these, each with a warning.
            op.attributes.pop(decoration, None)


def _hide_non_finite_constants(module: Operation) -> None:
    """wgpu has no literal for an infinity or a NaN, so it gets the bits."""
    for op in list(module.walk(ConstantOp)):
        if isinstance(number := op.value, FloatAttr) and not math.isfinite(number.value):
            builder = Builder(InsertionPoint.before(op), op.location)
            wide = FloatAttr(number.value, f32) if number.type is f16 else number
            bits = IntegerAttr.from_bits(wide.bits, IntegerType(wide.type.width))
            made = emit(builder, "Bitcast", [emit(builder, "Constant", (), bits.type, value=bits).result], wide.type)
            op.replace_uses((made if wide is number else emit(builder, "FConvert", [made.result], f16)).results)
            op.erase()


def _state_signs(module: Operation) -> None:
    """wgpu takes the sign of an operation from its types, and not from its opcode."""
    for op in [op for op in module.walk() if op.name in _SIGNED]:
        before = Builder(InsertionPoint.before(op), op.location)
        for position, value in enumerate(op.operands):
            if (signed := _signed(value.type)) is not value.type:
                op.set_operand(position, emit(before, "Bitcast", [value], signed).result)
        if (signed := _signed(type := op.result.type)) is not type:
            uses = op.result.uses
            op.result.set_type(signed)
            back = emit(Builder(InsertionPoint.after(op), op.location), "Bitcast", [op.result], type)
            for use in uses:
                use.op.set_operand(use.index, back.result)
