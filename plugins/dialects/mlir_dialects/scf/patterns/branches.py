"""Canonical forms of `scf.if`, `scf.index_switch` and `scf.execute_region`."""

from collections.abc import Iterator

from mlir_builtin.functions import FunctionLike
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import InsertionPoint, Operation, PatternSet, Region, Rewriter, Rewritten, Value
from mlir_dialects import arith, cf
from mlir_dialects.scf import ExecuteRegionOp, IfOp, IndexSwitchOp, YieldOp
from mlir_dialects.scf.branches import negated
from mlir_dialects.scf.dialect import add_results, may_add_blocks
from mlir_dialects.scf.patterns.editing import (
    boolean,
    may_use_as_symbol,
    only_yields,
    rebuild,
    replace_within,
    set_yielded,
    splice,
    uses_within,
    yielded,
)

PATTERNS = PatternSet()


def _is_straight(op: ExecuteRegionOp) -> bool:
    return len(op.body) == 1 and isinstance(op.body.entry.last_op, YieldOp)


@PATTERNS.add
def inline_execute_region(op: ExecuteRegionOp, rewriter: Rewriter) -> Rewritten:
    if op.no_inline:
        return None
    if _is_straight(op):
        return splice(op.body, rewriter.point, rewriter)
    head = rewriter.point.block
    if head.region is None or not may_add_blocks(head):
        return None
    if not (isinstance(op.parent_op, ExecuteRegionOp) or FunctionLike.of(op.parent_op, op.context)):
        return None
    # Taking the later ones too, from the back, moves each op to a new block only once.
    for each in reversed(head):
        if isinstance(each, ExecuteRegionOp) and not each.no_inline and not _is_straight(each):
            tail = head.split_before(each)
            rewriter.focus(each)
            with rewriter.at(InsertionPoint.at_end(head)):
                rewriter.insert(cf.BranchOp(each.body.entry))
            for block in each.body:
                if isinstance(terminator := block.last_op, YieldOp):
                    rewriter.replace(terminator, cf.BranchOp(tail, terminator.values))
            head.region.take_blocks(each.body, tail)
            rewriter.replace(each, add_results(tail, each))
        if each is op:
            break
    return True


@PATTERNS.add
def inline_constant_case(op: IndexSwitchOp, rewriter: Rewriter) -> Rewritten:
    selector = constant_integer(op.selector)
    return None if selector is None else splice(op.region_for(selector), rewriter.point, rewriter)


def _continuations(first: IfOp) -> Iterator[tuple[IfOp, tuple[Region, ...]]]:
    """The ifs that follow `first` and test its condition or the negation, each with its regions in the same order."""
    op, results = first.next_op, set(first.results)
    while isinstance(op, IfOp):
        is_same = op.condition is first.condition
        if not (is_same or negated(op.condition) is first.condition or negated(first.condition) is op.condition):
            return
        if results and any(may_use_as_symbol(region, results) for region in op.regions):
            return
        yield op, op.regions if is_same else op.regions[::-1]
        results.update(op.results)
        op = op.next_op


@PATTERNS.add
def join_adjacent_ifs(op: IfOp, rewriter: Rewriter) -> Rewritten:
    """Ifs in a row that test one condition, or it and its negation, become one."""
    first = op.previous_op
    if not isinstance(first, IfOp) or not (later := dict(_continuations(first))):
        return None
    for side, region in enumerate(first.regions):
        known: dict[Value, Value] = dict(zip(first.results, yielded(region), strict=True))
        for each, continuations in later.items():
            if continuation := continuations[side]:
                replace_within(continuation, known, rewriter)
                known.update(zip(each.results, yielded(continuation), strict=True))
                if region:
                    splice(continuation, InsertionPoint.before(region.entry[-1]), rewriter)
                else:
                    region.take_blocks(continuation)
        if region:
            set_yielded(region, known.values(), rewriter)
    joined = [first, *later]
    new = rebuild(first, [type for each in joined for type in each.result_types], rewriter)
    results = iter(new.results)
    for each in joined:
        new.attributes.update({**each.attributes, **new.attributes})
        rewriter.replace(each, [next(results) for _ in each.results])
    return True


def _conjunction(guard: Value, guarded: Value, rewriter: Rewriter) -> Operation:
    """What the function computes may be poison where `guard` is false, and `arith.andi` would pass that on."""
    block = guarded.block
    if guarded.defining_op is None and block and block.is_entry and FunctionLike.of(block.parent_op):
        return arith.AndIOp(guard, guarded)
    return arith.SelectOp(guard, guarded, boolean(False, rewriter))


@PATTERNS.add
def join_nested_ifs(op: IfOp, rewriter: Rewriter) -> Rewritten:
    """An if that holds nothing but another becomes one that tests both conditions."""
    inner = op.then_region.entry.first_op
    if not (isinstance(inner, IfOp) and len(op.then_region.entry) == 2):
        return None
    if not (only_yields(op.else_region) and only_yields(inner.else_region)):
        return None
    pairs = list(zip(yielded(op.then_region), yielded(op.else_region), strict=True))
    otherwise = yielded(inner.else_region)
    if any(a.defining_op is inner and otherwise[a.index] is not b for a, b in pairs):
        return None
    both = rewriter.insert(_conjunction(op.condition, inner.condition, rewriter)).result
    # What does not come from the inner if depends on the outer condition alone.
    selected = {
        position: rewriter.insert(arith.SelectOp(op.condition, a, b))
        for position, (a, b) in enumerate(pairs)
        if a.defining_op is not inner
    }
    rewriter.replace(inner, splice(inner.then_region, InsertionPoint.before(inner), rewriter))
    with rewriter.modifying(op):
        op.condition = both
    for position, value in selected.items():
        rewriter.replace_uses(op.results[position], value)
    return True


def _uses_of_condition(op: IfOp) -> list[tuple[Operation, int, bool]]:
    """The op and index of each use inside `op`, and the condition's value there.

    It looks through the uses or through the regions, whichever are fewer: both may be very many.
    """
    condition = op.condition
    found: list[tuple[Operation, int, bool]] = []
    inside = (
        (truth, *use) for truth, region in zip((True, False), op.regions, strict=True) for use in uses_within(region)
    )
    for _ in condition.iter_uses():
        if (entry := next(inside, None)) is None:
            return found[::-1]
        truth, user, index, value = entry
        if value is condition:
            found.append((user, index, truth))
    sides = ((True, op.then_region), (False, op.else_region))
    return [
        (use.op, use.index, truth) for use in condition.uses for truth, side in sides if side.contains(use.op.block)
    ]


@PATTERNS.add
def propagate_condition(op: IfOp, rewriter: Rewriter) -> Rewritten:
    """Inside each region the condition is known."""
    if op.condition.has_one_use or constant_integer(op.condition) is not None:
        return None
    truths: dict[bool, Value] = {}
    for user, index, truth in _uses_of_condition(op):
        if truth not in truths:
            truths[truth] = boolean(truth, rewriter)
        with rewriter.modifying(user):
            user.set_operand(index, truths[truth])
    return bool(truths)


@PATTERNS.add
def select_outer_values(op: IfOp, rewriter: Rewriter) -> Rewritten:
    """A result that is one of two values from outside is a select."""
    pairs = list(zip(yielded(op.then_region), yielded(op.else_region), strict=True))
    inner = [i for i, (a, b) in enumerate(pairs) if a.block is op.then_region.entry or b.block is op.else_region.entry]
    if len(inner) == len(pairs):
        return None
    outer = set(range(len(pairs))).difference(inner)
    values = {
        position: a if a is b else rewriter.insert(arith.SelectOp(op.condition, a, b)).result
        for position, (a, b) in enumerate(pairs)
        if position in outer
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
            flipped = rewriter.insert(arith.XOrIOp(op.condition, boolean(True, rewriter))) if truths[1] else None
            rewriter.replace_uses(result, flipped or op.condition)
            changed = True
    return changed
