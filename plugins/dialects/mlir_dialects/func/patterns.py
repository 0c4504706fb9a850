"""Canonical forms of calls."""

from mlir_core import PatternSet, Rewriter, Rewritten
from mlir_dialects.func import CallIndirectOp, CallOp, ConstantOp

PATTERNS = PatternSet()


@PATTERNS.add
def call_known_function_directly(op: CallIndirectOp, rewriter: Rewriter) -> Rewritten:
    if isinstance(constant := op.callee.defining_op, ConstantOp):
        return CallOp.create(op.arguments, op.result_types, attributes={**op.all_attributes, "callee": constant.value})
    return None
