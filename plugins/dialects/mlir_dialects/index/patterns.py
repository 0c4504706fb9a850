"""The canonical forms of `index`."""

from __future__ import annotations

from mlir_core import Commutative, OpResult, PatternSet, Rewriter, Rewritten, constant_of
from mlir_dialects import index
from mlir_dialects.common.numbers import bits_of, evaluate_constants

PATTERNS = PatternSet()


@PATTERNS.add
def merge_constants(op: index.BinaryOp, rewriter: Rewriter) -> Rewritten:
    """`(x + 1) + 2` is `x + 3`. All the commutative ops are associative too."""
    inner = op.lhs.defining_op
    if not (isinstance(inner, type(op)) and op.has_trait(Commutative)) or inner.lhs is inner.result:
        return None
    first, second = constant_of(inner.rhs), constant_of(op.rhs)
    if first is None or second is None:
        return None
    if (merged := evaluate_constants(op, (first, second))) is None:
        return None
    return type(op)(inner.lhs, index.ConstantOp(merged[0]))


@PATTERNS.add
def compare_without_subtracting(op: index.CmpOp, rewriter: Rewriter) -> Rewritten:
    """`x - y == 0` is `x == y`. It does not hold for an ordering, as the difference may wrap."""
    if op.predicate.value not in (index.CmpPredicate.eq, index.CmpPredicate.ne):
        return None
    match op.operands:
        case OpResult(index.SubOp(lhs=x, rhs=y)), other if bits_of(other) == 0:
            return index.CmpOp(op.predicate, x, y)
        case other, OpResult(index.SubOp(lhs=x, rhs=y)) if bits_of(other) == 0:
            return index.CmpOp(op.predicate, y, x)
    return None
