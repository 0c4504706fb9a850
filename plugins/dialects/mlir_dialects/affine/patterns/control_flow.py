"""Patterns for loops and conditionals."""

from mlir_builtin import AffineMapAttr, IntegerSet, IntegerSetAttr
from mlir_core import InsertionPoint, Operation, PatternSet, Rewriter, Rewritten
from mlir_dialects.affine import AppliedMap, ApplyOp, ForOp, IfOp, ParallelOp
from mlir_dialects.affine.dialect import inputs_of
from mlir_dialects.affine.patterns.composition import bounded, composed, range_of, tidied, with_results
from mlir_dialects.common.shaped_rewrites import producer, update

PATTERNS = PatternSet()


def _simplest_bound(bound: AppliedMap, op: Operation, is_lower: bool) -> AppliedMap:
    """The bound without the results that can never decide it."""
    bound = bounded(composed(bound, op))
    inputs = inputs_of(bound)
    ranges = {result: range_of(result, inputs) for result in bound.map.results}
    signed = {result: span if is_lower else (-span[1], -span[0]) for result, span in ranges.items() if span is not None}
    if signed:
        tightest = max(reversed(signed), key=signed.__getitem__)
        for result, (_, reach) in signed.items():
            if result is not tightest and reach <= signed[tightest][0]:
                del ranges[result]
    kept = [span[0] if span and span[0] == span[1] else result for result, span in ranges.items()]
    return tidied(with_results(bound, kept), op)


@PATTERNS.add
def simplify_bounds(op: ForOp, rewriter: Rewriter) -> Rewritten:
    lower, upper = _simplest_bound(op.lower, op, True), _simplest_bound(op.upper, op, False)
    if (lower.map, upper.map, *lower.operands, *upper.operands) == (
        op.lower.map,
        op.upper.map,
        *op.lower_operands,
        *op.upper_operands,
    ):
        return None
    maps = {"lower_map": AffineMapAttr(lower.map), "upper_map": AffineMapAttr(upper.map)}
    return update(op, rewriter, lower_operands=lower.operands, upper_operands=upper.operands, **maps)


@PATTERNS.add
def compose_parallel_bounds(op: ParallelOp, rewriter: Rewriter) -> Rewritten:
    lower, upper = op.lower_map.value, op.upper_map.value
    old = AppliedMap(lower, op.operands[: lower.input_count]), AppliedMap(upper, op.operands[lower.input_count :])
    new = composed(old[0], op), composed(old[1], op)
    if new == old:
        return None
    op.set_operands([*new[0].operands, *new[1].operands])
    return update(op, rewriter, lower_map=AffineMapAttr(new[0].map), upper_map=AffineMapAttr(new[1].map))


@PATTERNS.add
def compose_condition(op: IfOp, rewriter: Rewriter) -> Rewritten:
    condition, old = op.condition.value, op.constraints
    map, operands = new = (composed if any(producer(value, ApplyOp) for value in op.operands) else tidied)(old, op)
    if new == old:
        return None
    condition = IntegerSet(map.dim_count, map.symbol_count, map.results, condition.is_equality)
    return update(op, rewriter, condition=IntegerSetAttr(condition), inputs=operands)


@PATTERNS.add
def drop_empty_else(op: IfOp, rewriter: Rewriter) -> Rewritten:
    if op.results or not op.else_region or op.else_region.entry[-1].previous_op is not None:
        return None
    with rewriter.modifying(op):
        rewriter.erase(op.else_region.entry)
    return True


@PATTERNS.add
def take_known_branch(op: IfOp, rewriter: Rewriter) -> Rewritten:
    """Decide `0 == 0` and `1 == 0`, which are how the full and the empty set are written."""
    condition, constants = op.condition.value, op.constraints.map.constant_results
    if condition.is_equality != (True,) or constants not in ((0,), (1,)):
        return None
    region = op.then_region if constants == (0,) else op.else_region
    if not region:
        return []
    last = region.entry[-1]
    rewriter.inline_block(region.entry, InsertionPoint.before(op))
    rewriter.replace(op, last.operands)
    rewriter.erase(last)
    return True
