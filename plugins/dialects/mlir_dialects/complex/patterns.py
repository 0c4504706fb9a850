"""The canonical forms of `complex`."""

from __future__ import annotations

from mlir_builtin import ComplexType, IntegerType
from mlir_core import OpResult, PatternSet, Rewriter, Rewritten
from mlir_dialects import arith, complex

PATTERNS = PatternSet()


@PATTERNS.add
def negate_one_part(op: complex.ReOp | complex.ImOp, rewriter: Rewriter) -> Rewritten:
    """`re(-create(a, b))` is `-a`."""
    match op.operand:
        case OpResult(complex.NegOp(operand=OpResult(complex.CreateOp(real=real, imaginary=imaginary)))):
            return arith.NegFOp(real if isinstance(op, complex.ReOp) else imaginary)
    return None


@PATTERNS.add
def bitcast_once(op: complex.BitcastOp | arith.BitcastOp, rewriter: Rewriter) -> Rewritten:
    """Of two bitcasts in a row only the last matters, also across the two dialects."""
    inner = op.operands[0].defining_op
    if not isinstance(inner, complex.BitcastOp | arith.BitcastOp) or arith.BitcastOp is type(op) is type(inner):
        return None
    source, target = inner.operands[0], op.result.type
    if source.type is target:
        return source
    complex_ends = isinstance(source.type, ComplexType) + isinstance(target, ComplexType)
    if complex_ends == 2:  # No single op turns one complex type into another.
        return None
    has_sign = any(isinstance(end, IntegerType) and not end.is_signless for end in (source.type, target))
    if has_sign and not complex_ends:  # `arith` takes only signless integers.
        return None
    return (complex.BitcastOp if complex_ends else arith.BitcastOp)(source, result=target)
