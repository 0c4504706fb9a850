"""The canonical forms of `index`."""

from __future__ import annotations

from mlir_core import Commutative, PatternSet, Rewriter, Rewritten, constant_of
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
    return type(op)(inner.lhs, rewriter.insert(index.ConstantOp(merged[0])).result)


@PATTERNS.add
def compare_without_subtracting(op: index.CmpOp, rewriter: Rewriter) -> Rewritten:
    """`x - y == 0` is `x == y`. It does not hold for an ordering, as the difference may wrap."""
    if op.predicate.value not in (index.CmpPredicate.eq, index.CmpPredicate.ne):
        return None
    if isinstance(difference := op.lhs.defining_op, index.SubOp) and bits_of(op.rhs) == 0:
        return index.CmpOp(op.predicate, difference.lhs, difference.rhs)
    if isinstance(difference := op.rhs.defining_op, index.SubOp) and bits_of(op.lhs) == 0:
        return index.CmpOp(op.predicate, difference.rhs, difference.lhs)
    return None
