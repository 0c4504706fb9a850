"""Looks at a module before it is lowered, for what machine code could not do safely afterwards."""

from __future__ import annotations

from typing import Any

from mlir_builtin import DYNAMIC, BaseMemRefType, FunctionType, IntegerAttr, TensorType, UnrankedMemRefType, VectorType
from mlir_core import InsertionPoint, LoopLike, Operation, Terminator, Type, Value, constant_of
from mlir_dialects import arith, bufferization, cf, memref, tensor, ub
from mlir_dialects.building import insert_at
from mlir_dialects.conversions.sizes import index_value, size_of
from mlir_llvm import llvm
from mlir_llvm.engine.pipeline import SYMBOL_PREFIX, types_in

FREEING_OPS = (memref.DeallocOp, memref.ReallocOp, bufferization.DeallocOp)
_REACHING_OUT = (llvm.InlineAsmOp, llvm.CallIntrinsicOp, llvm.IFuncOp, llvm.GlobalCtorsOp, llvm.GlobalDtorsOp)


def refuse_unsafe_ops(module: Operation) -> None:
    """Ops of the `llvm` dialect may compute, but not reach into the process."""
    for op in module.walk():
        is_declaration = (
            (isinstance(op, llvm.FuncOp) and not op.body)
            or (isinstance(op, llvm.GlobalOp) and op.value is None and not op.initializer)
            or (isinstance(op, memref.GlobalOp) and op.initial_value is None)
        )
        if is_declaration:
            name = op.sym_name.value.removeprefix(SYMBOL_PREFIX)  # type: ignore[attr-defined]
            raise op.error(f"declares @{name}, but only a 'func.func' may be external")
        if isinstance(op, _REACHING_OUT):
            raise op.error("cannot run in the caller's process")
        if isinstance(op, ub.PoisonOp) and isinstance(op.result.type, UnrankedMemRefType):
            raise op.error("gives a memref without a rank, whose uses the engine 'llvm' cannot check")
        for type in types_in(op):
            if obstacle := _obstacle(type):
                raise op.error(f"uses {type}, but the engine 'llvm' {obstacle}")


def _obstacle(type: Type) -> str | None:
    cell = type.element_type if isinstance(type, BaseMemRefType | TensorType) else None
    if isinstance(cell, BaseMemRefType | FunctionType):
        return "cannot check an address that it reads from memory"
    return "has no scalable vectors" if isinstance(vector := cell or type, VectorType) and vector.is_scalable else None


def frees_buffers(module: Operation) -> bool:
    return any(isinstance(op, FREEING_OPS) for op in module.walk())


def may_dangle(module: Operation) -> bool:
    """Whether the program might use a buffer that is gone: it frees one, or one on the stack may leave its scope."""
    has_stack_buffer = hands_buffer_on = False
    lowered_by_plugins = {entry.name for entry in module.context.plugins.entries("llvm_lowerings")}
    for op in module.walk():
        if op.name.partition(".")[0] in lowered_by_plugins:  # It may become anything.
            return True
        if isinstance(op, FREEING_OPS) or (isinstance(op, ub.PoisonOp) and _is_buffer(op.result.type)):
            return True
        has_stack_buffer |= isinstance(op, memref.AllocaOp)
        hands_buffer_on |= op.has_trait(Terminator) and any(map(_is_buffer, op.operand_types))
    return has_stack_buffer and hands_buffer_on


def _is_buffer(type: Type) -> bool:
    return isinstance(type, BaseMemRefType | TensorType)


def assert_preconditions(module: Operation) -> None:
    """Assert what the lowerings take for granted. Otherwise a loop would not end, or a result be unwritten."""
    for op in [*module.walk()]:
        if (loop := LoopLike.of(op)) is not None:
            for _, lower, upper, step in loop.loop_ranges:
                if isinstance(step, Value) and not _is_positive(step):
                    _assert_progress(op, lower, upper, step)
        elif isinstance(op, tensor.ConcatOp):
            _assert_inputs_fit(op)


def _is_positive(value: Value) -> bool:
    return isinstance(constant := constant_of(value), IntegerAttr) and constant.value > 0


def _assert_progress(loop: Operation, lower: Any, upper: Any, step: Value) -> None:
    sign = "u" if getattr(loop, "unsigned", False) else "s"
    with insert_at(InsertionPoint.before(loop), loop.location):
        advances = arith.CmpIOp(f"{sign}gt", step, arith.ConstantOp(0, result=step.type))
        is_empty = arith.CmpIOp(f"{sign}ge", index_value(lower), index_value(upper))
        cf.AssertOp(arith.OrIOp(advances, is_empty), "its step must be positive")


def _assert_inputs_fit(op: Any) -> None:
    first, *others = op.inputs
    with insert_at(InsertionPoint.before(op), op.location):
        for other in others:
            for dim, sizes in enumerate(zip(first.type.shape, other.type.shape, strict=True)):
                if dim != op.dim.value and DYNAMIC in sizes:
                    agree = arith.CmpIOp("eq", *(index_value(size_of(each, dim)) for each in (first, other)))
                    cf.AssertOp(agree, f"the shapes of its inputs must agree outside dimension {op.dim.value}")
