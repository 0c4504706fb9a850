"""Canonical forms of `scf.for` and `scf.while`."""

from collections.abc import Sequence

from mlir_core import Block, InsertionPoint, PatternSet, Rewriter, Rewritten, Value
from mlir_dialects import arith
from mlir_dialects.scf import ForOp, IfOp, WhileOp
from mlir_dialects.scf.counting import trip_count
from mlir_dialects.scf.dialect import types_of
from mlir_dialects.scf.patterns.editing import (
    boolean,
    may_use_as_symbol,
    must_stay_a_scope,
    only_yields,
    rebuild,
    replace_within,
    set_yielded,
    splice,
    uses_within,
    yielded,
)

PATTERNS = PatternSet()

_OPPOSITES = [{"eq", "ne"}, {"slt", "sge"}, {"sle", "sgt"}, {"ult", "uge"}, {"ule", "ugt"}]


@PATTERNS.add
def remove_trivial_loop(op: ForOp, rewriter: Rewriter) -> Rewritten:
    """A loop that runs never or once, or only yields values from outside, needs no loop."""
    trips = trip_count(op.lower, op.upper, op.step, unsigned=bool(op.unsigned))
    if trips == 0:
        return op.inits
    if trips == 1 and not must_stay_a_scope(op):
        return splice(op.body, rewriter.point, rewriter, [op.lower, *op.inits])
    if trips and only_yields(op.body) and all(map(op.is_defined_outside, yielded(op.body))):
        return yielded(op.body)
    return None


@PATTERNS.add
def propagate_loop_condition(op: WhileOp, rewriter: Rewriter) -> Rewritten:
    """The condition is true wherever `after` receives it."""
    condition, *passed = yielded(op.before)
    copies = [a for a, value in zip(op.after.arguments, passed, strict=True) if value is condition and a.is_used]
    if not copies:
        return None
    true = boolean(True, rewriter)
    for argument in copies:
        rewriter.replace_uses(argument, true)
    return True


@PATTERNS.add
def decide_repeated_comparison(op: WhileOp, rewriter: Rewriter) -> Rewritten:
    """In `after`, the comparison that let the loop go on holds, and its opposite does not."""
    condition, *passed = yielded(op.before)
    test = condition.defining_op
    if not isinstance(test, arith.CmpIOp):
        return None
    changed = False
    for argument, value in zip(op.after.arguments, passed, strict=True):
        same: set[tuple[Value, Value]] = {(argument, test.rhs)} if value is test.lhs else set()
        if value is test.rhs:
            same.add((test.lhs, argument))
        for user in argument.users if same else ():
            if isinstance(user, arith.CmpIOp) and (user.lhs, user.rhs) in same:
                predicates = {arith.CmpIPredicate(each.predicate.value).name for each in (test, user)}
                if len(predicates) == 1 or predicates in _OPPOSITES:
                    rewriter.replace(user, boolean(len(predicates) == 1, rewriter))
                    changed = True
    return changed


@PATTERNS.add
def pass_arguments_in_order(op: WhileOp, rewriter: Rewriter) -> Rewritten:
    """If `before` passes on just its arguments, it does so in their own order."""
    (condition, *passed), arguments = yielded(op.before), op.before.arguments
    if len(passed) != len(arguments) or tuple(passed) == arguments or set(passed) != set(arguments):
        return None
    set_yielded(op.before, [condition, *arguments], rewriter)
    old, new = op.after.entry, op.after.append(Block(types_of(arguments)))
    rewriter.inline_block(old, new, [new.arguments[value.index] for value in passed])
    results = rebuild(op, types_of(arguments), rewriter).results
    return [results[value.index] for value in passed]


@PATTERNS.add
def sink_guarded_work(op: WhileOp, rewriter: Rewriter) -> Rewritten:
    """What `before` does last, and only if the loop goes on, belongs at the start of `after`."""
    condition, *passed = yielded(op.before)
    guard = op.before.entry[-1].previous_op
    if not (isinstance(guard, IfOp) and guard.condition is condition and only_yields(guard.else_region)):
        return None
    if may_use_as_symbol(guard.then_region, {result for each in op.before.entry for result in each.results}):
        return None

    def on_side(values: Sequence[Value], value: Value) -> Value:
        return values[value.index] if value.defining_op is guard else value

    staying, otherwise = yielded(guard.then_region), yielded(guard.else_region)
    for argument, value in zip(op.after.arguments, passed, strict=True):
        if value.defining_op is guard:
            rewriter.replace_uses(argument, on_side(staying, value))
    used = dict.fromkeys(value for _, _, value in uses_within(guard.then_region))
    captured = [value for value in used if value.block is op.before.entry]
    leaving = [on_side(otherwise, value) for value in passed]
    set_yielded(op.before, [condition, *leaving, *captured], rewriter)
    splice(guard.then_region, InsertionPoint.at_start(op.after.entry), rewriter)
    rewriter.erase(guard)
    arguments: dict[Value, Value] = {}
    for value, argument in zip(captured, op.after.entry.add_arguments(types_of(captured)), strict=True):
        argument.location, arguments[value] = value.location, argument
    replace_within(op.after, arguments, rewriter)
    return rebuild(op, op.after.entry.argument_types, rewriter).results[: len(passed)]
