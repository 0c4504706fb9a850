"""Canonical forms of calls."""

from mlir_core import OpResult, PatternSet, Rewriter, Rewritten
from mlir_dialects.func import CallIndirectOp, CallOp, ConstantOp

PATTERNS = PatternSet()


@PATTERNS.add
def call_known_function_directly(op: CallIndirectOp, rewriter: Rewriter) -> Rewritten:
    match op.callee:
        case OpResult(ConstantOp(value=name)):
            return CallOp(name, op.arguments, outputs=op.result_types, attributes=op.all_attributes)
    return None
