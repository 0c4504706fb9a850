"""Rewrites valid SPIR-V that wgpu, which translates a binary before it runs it, or a driver would get wrong."""

from __future__ import annotations

import math

from mlir_builtin import (
    FloatAttr,
    IntegerAttr,
    IntegerType,
    Signedness,
    VectorType,
    element_type_of,
    f16,
    f32,
    f64,
    i32,
    i64,
)
from mlir_core import Builder, InsertionPoint, Operation, Type, Value
from mlir_spirv.lowering.terms import Term, emit
from mlir_spirv.lowering.variables import address_of
from mlir_spirv.ops.constants import ConstantOp
from mlir_spirv.ops.functions import FuncOp
from mlir_spirv.ops.global_variables import GlobalVariableOp

_SIGNED = {
    f"spirv.{name}"
    for name in (
        *("SDiv", "SRem", "SMod", "SNegate", "ShiftRightArithmetic", "SConvert", "ConvertSToF", "ConvertFToS"),
        *("GL.SMax", "GL.SMin", "GL.SAbs", "GL.SSign", "GL.SClamp", "GL.FindSMsb"),
    )
}
_MERGES = ("spirv.BitwiseOr", "spirv.BitwiseXor", "spirv.IAdd")
_MASKS = ("spirv.BitwiseAnd", "spirv.ShiftLeftLogical", "spirv.ShiftRightLogical")


def _signed(type: Type) -> Type:
    if not isinstance(element := element_type_of(type), IntegerType):
        return type
    signed = IntegerType(element.width, Signedness.SIGNED)
    return type.clone(element_type=signed) if isinstance(type, VectorType) else signed


def adapt_to_wgpu(module: Operation) -> None:
    _hide_from_the_optimizer(module)
    _state_signs(module)
    _hide_non_finite_constants(module)
    for op in module.walk():
        for decoration in ("aliased", "no_contraction"):  # wgpu drops these, each with a warning.
            op.attributes.pop(decoration, None)


def _hide_from_the_optimizer(module: Operation) -> None:
    """Pass operands through an `xor` with a zero that the driver cannot know, where it would change a value.

    Without `NoContraction`, which wgpu drops, a driver takes `a + b - a` for `b` and `a * 0` for 0. And Mesa's for
    AVX-512 miscompiles some blends of two words by a mask.
    """
    [function] = module.walk(FuncOp)
    [thread] = (each for each in module.walk(GlobalVariableOp) if "built_in" in each.all_attributes)
    exact = [op for op in function.walk() if "no_contraction" in op.attributes or op.name.startswith("spirv.FOrd")]
    blends = [op for op in function.walk() if op.name in _MERGES and all(map(_is_masked, op.operands))]
    start = Builder(InsertionPoint.at_start(function.body.entry), function.location)
    ids = Term(start, emit(start, "Load", [address_of(start, thread)], VectorType([3], i32)).result)
    # The grid has one dimension. Two different zeros keep `a - a` from cancelling.
    zeros = {type.width: [ids.lane(axis).resized(type) for axis in (1, 2)] for type in (i32, i64)}
    for op in (*exact, *blends):
        builder = Builder(InsertionPoint.before(op), op.location)
        for position, value in enumerate(op.operands):
            if value.type in (f32, f64, i32, i64):
                term = Term(builder, value)
                op.set_operand(position, (term.bits() ^ zeros[term.width][position % 2]).reinterpreted(term.type).value)


def _is_masked(value: Value) -> bool:
    return (op := value.defining_op) is not None and op.name in _MASKS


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
                use.set(back.result)
