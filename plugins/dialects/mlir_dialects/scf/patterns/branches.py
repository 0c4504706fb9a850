"""Canonical forms of `scf.if`, `scf.index_switch` and `scf.execute_region`."""

from mlir_builtin import FunctionLike, constant_integer
from mlir_core import InsertionPoint, PatternSet, Region, Rewriter, Rewritten, Value
from mlir_dialects import arith, cf
from mlir_dialects.scf import ExecuteRegionOp, IfOp, IndexSwitchOp, YieldOp
from mlir_dialects.scf.branches import negated
from mlir_dialects.scf.patterns.editing import boolean, only_yields, rebuild, set_yielded, splice, uses_within, yielded

PATTERNS = PatternSet()


@PATTERNS.add
def inline_execute_region(op: ExecuteRegionOp, rewriter: Rewriter) -> Rewritten:
    if op.no_inline:
        return None
    if len(op.body) == 1 and isinstance(op.body.entry.last_op, YieldOp):
        return splice(op.body, rewriter.point, rewriter)
    head = rewriter.point.block
    if head.region is None or not isinstance(op.parent_op, FunctionLike | ExecuteRegionOp):
        return None
    tail = head.split_before(op)
    with rewriter.at(InsertionPoint.at_end(head)):
        rewriter.insert(cf.BranchOp(op.body.entry))
    for block in op.body:
        if isinstance(terminator := block.last_op, YieldOp):
            rewriter.replace(terminator, cf.BranchOp(tail, terminator.values))
    head.region.take_blocks(op.body, tail)
    return [tail.add_argument(result.type, op.location) for result in op.results]


@PATTERNS.add
def inline_constant_case(op: IndexSwitchOp, rewriter: Rewriter) -> Rewritten:
    selector = constant_integer(op.selector)
    return None if selector is None else splice(op.region_for(selector), rewriter.point, rewriter)


@PATTERNS.add
def join_adjacent_ifs(op: IfOp, rewriter: Rewriter) -> Rewritten:
    """Two ifs in a row that test one condition, or it and its negation, become one."""
    first = op.previous_op
    if not isinstance(first, IfOp):
        return None
    if op.condition is first.condition:
        continuations = op.regions
    elif negated(op.condition) is first.condition or negated(first.condition) is op.condition:
        continuations = op.regions[::-1]
    else:
        return None
    for region, continuation in zip(first.regions, continuations, strict=True):
        if not region:
            region.take_blocks(continuation)
        elif continuation:
            for result, value in zip(first.results, yielded(region), strict=True):
                rewriter.replace_uses(result, value, uses_within(result, continuation).__contains__)
            set_yielded(region, yielded(region) + splice(continuation, region.entry, rewriter), rewriter)
    results = rebuild(first, first.result_types + op.result_types, rewriter).results
    count = len(first.results)
    rewriter.replace(first, results[:count])
    return results[count:]


@PATTERNS.add
def join_nested_ifs(op: IfOp, rewriter: Rewriter) -> Rewritten:
    """An if that holds nothing but another becomes one that tests both conditions."""
    inner = op.then_region.entry.first_op
    if not (isinstance(inner, IfOp) and len(op.then_region.entry) == 2):
        return None
    if not (only_yields(op.else_region) and only_yields(inner.else_region)):
        return None
    pairs = list(zip(yielded(op.then_region), yielded(op.else_region), strict=True))
    if any(a.defining_op is inner and yielded(inner.else_region)[a.index] is not b for a, b in pairs):
        return None
    both = rewriter.insert(arith.AndIOp(op.condition, inner.condition)).result
    # What does not come from the inner if depends on the outer condition alone.
    selected = {
        position: rewriter.insert(arith.SelectOp(op.condition, a, b)).result
        for position, (a, b) in enumerate(pairs)
        if a.defining_op is not inner
    }
    rewriter.replace(inner, splice(inner.then_region, InsertionPoint.before(inner), rewriter))
    with rewriter.modifying(op):
        op.condition = both
    for position, value in selected.items():
        rewriter.replace_uses(op.results[position], value)
    return True


@PATTERNS.add
def propagate_condition(op: IfOp, rewriter: Rewriter) -> Rewritten:
    """Inside each region the condition is known."""
    condition = op.condition
    if condition.has_one_use or constant_integer(condition) is not None:
        return None
    truths: dict[bool, Value] = {}
    for use in condition.uses:
        for truth, region in ((True, op.then_region), (False, op.else_region)):
            if region.contains(use.op.block):
                if truth not in truths:
                    truths[truth] = boolean(truth, rewriter)
                with rewriter.modifying(use.op):
                    use.set(truths[truth])
    return bool(truths)


@PATTERNS.add
def select_outer_values(op: IfOp, rewriter: Rewriter) -> Rewritten:
    """A result that is one of two values from outside is a select."""
    pairs = list(zip(yielded(op.then_region), yielded(op.else_region), strict=True))
    inner = [i for i, (a, b) in enumerate(pairs) if a.block is op.then_region.entry or b.block is op.else_region.entry]
    if len(inner) == len(pairs):
        return None
    values = {
        position: a if a is b else rewriter.insert(arith.SelectOp(op.condition, a, b)).result
        for position, (a, b) in enumerate(pairs)
        if position not in inner
    }
    for side, region in enumerate(op.regions):
        set_yielded(region, [pairs[position][side] for position in inner], rewriter)
    values.update(zip(inner, rebuild(op, [op.results[i].type for i in inner], rewriter).results, strict=True))
    return [values[position] for position in range(len(pairs))]


@PATTERNS.add
def drop_empty_else(op: IfOp, rewriter: Rewriter) -> Rewritten:
    if op.results or not op.else_region or not only_yields(op.else_region):
        return None
    with rewriter.modifying(op):
        rewriter.erase(op.else_region.entry)
    return True


@PATTERNS.add
def inline_constant_branch(op: IfOp, rewriter: Rewriter) -> Rewritten:
    condition = constant_integer(op.condition)
    if condition is None:
        return None
    taken: Region = op.then_region if condition else op.else_region
    return splice(taken, rewriter.point, rewriter) if taken else ()


@PATTERNS.add
def reuse_condition_as_result(op: IfOp, rewriter: Rewriter) -> Rewritten:
    """A result that is true on one side and false on the other is the condition, or its negation."""
    changed = False
    for result, a, b in zip(op.results, yielded(op.then_region), yielded(op.else_region), strict=True):
        truths = [constant_integer(a), constant_integer(b)] if result.type is op.condition.type else [None]
        if result.is_used and None not in truths and truths[0] != truths[1]:
            value: Value = op.condition
            if truths[1]:
                value = rewriter.insert(arith.XOrIOp(value, boolean(True, rewriter))).result
            rewriter.replace_uses(result, value)
            changed = True
    return changed
