"""Canonical forms of `scf.parallel` and `scf.forall`."""

from collections.abc import Iterable, Sequence
from typing import Any

from mlir_builtin import DYNAMIC
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import InsertionPoint, Operation, PatternSet, Rewriter, Rewritten, Value
from mlir_dialects import tensor
from mlir_dialects.arith.materialization import as_value
from mlir_dialects.common.interfaces import ParallelUpdateLike
from mlir_dialects.common.mixed_sizes import knows_as_much
from mlir_dialects.common.shaped_rewrites import (
    slice_lists,
    source_of_cast,
    stays_within,
)
from mlir_dialects.scf import ForallOp, ParallelOp
from mlir_dialects.scf.counting import trip_count
from mlir_dialects.scf.patterns.editing import must_stay_a_scope, splice

PATTERNS = PatternSet()


def _trip_counts(op: ParallelOp | ForallOp) -> list[int | None]:
    return list(map(trip_count, op.lower, op.upper, op.steps))


def _move_body(
    old: ParallelOp | ForallOp, new: ParallelOp | ForallOp, arguments: Sequence[Value], rewriter: Rewriter
) -> None:
    """Put the ops of `old`, with `arguments` for its own, in place of the terminator that `new` was built with."""
    if (terminator := new.body.entry.last_op) is not None:
        rewriter.erase(terminator)
    rewriter.inline_block(old.body.entry, InsertionPoint.at_end(new.body.entry), arguments)


@PATTERNS.add
def drop_trivial_dimensions(op: ParallelOp | ForallOp, rewriter: Rewriter) -> Rewritten:
    """A dimension of no iterations removes the loop, and a dimension of one is just its lower bound.

    A loop with an invalid step goes too: no valid run reaches it.
    """
    if isinstance(op, ForallOp) and op.mapping:
        return None
    trips = _trip_counts(op)
    if 0 in trips or (isinstance(op, ParallelOp) and op.invalid_step is not None):
        return op.inits
    kept = [dimension for dimension, count in enumerate(trips) if count != 1]
    if not kept and must_stay_a_scope(op):
        return None
    if not kept:
        return _inline_parallel(op, rewriter) if isinstance(op, ParallelOp) else _inline_forall(op, rewriter)
    if len(kept) == len(trips):
        return None
    fixed = {i: as_value(bound, rewriter) for i, bound in enumerate(op.lower) if i not in kept}
    new: ParallelOp | ForallOp
    if isinstance(op, ParallelOp):
        lower, upper, steps = ([bounds[i] for i in kept] for bounds in (op.lower, op.upper, op.steps))
        new = ParallelOp(lower, upper, steps, op.inits, attributes=op.attributes)
    else:
        new = _forall_like(op, kept, op.inits)
    remaining = iter(rewriter.insert(new).body.arguments)
    _move_body(op, new, [fixed[i] if i in fixed else next(remaining) for i in range(len(op.body.arguments))], rewriter)
    return new


def _inline_parallel(op: ParallelOp, rewriter: Rewriter) -> list[Value]:
    reduce = op.body.entry[-1]
    rewriter.inline_block(op.body.entry, rewriter.point, op.lower)
    results = [
        splice(region, rewriter.point, rewriter, [init, value])[0]
        for region, init, value in zip(reduce.regions, op.inits, reduce.operands, strict=True)
    ]
    rewriter.erase(reduce)
    return results


@PATTERNS.add
def join_nested_grids(op: ParallelOp, rewriter: Rewriter) -> Rewritten:
    inner = op.body.entry.first_op
    if not isinstance(inner, ParallelOp) or len(op.body.entry) != 2 or op.inits or inner.inits:
        return None
    if not all(map(op.is_defined_outside, inner.operands)):
        return None
    lower, upper, steps = [*op.lower, *inner.lower], [*op.upper, *inner.upper], [*op.steps, *inner.steps]
    new = rewriter.insert(ParallelOp(lower, upper, steps, attributes={**inner.attributes, **op.attributes}))
    for outer, variable in zip(op.body.arguments, new.body.arguments, strict=False):
        rewriter.replace_uses(outer, variable)
    _move_body(inner, new, new.body.arguments[len(op.steps) :], rewriter)
    return new


def _forall_like(op: ForallOp, dimensions: Sequence[int], inits: Sequence[Value]) -> ForallOp:
    """A new, empty loop over some dimensions of `op`, in which constant bounds are numbers."""
    lower, upper, steps = ([_static(bounds[i]) for i in dimensions] for bounds in (op.lower, op.upper, op.steps))
    return ForallOp(upper, inits, lower=lower, steps=steps, mapping=op.mapping, attributes=op.attributes)


def _static(bound: Value | int) -> Value | int:
    constant = constant_integer(bound)
    return bound if constant is None or constant == DYNAMIC else constant


def _updates(op: ForallOp) -> Iterable[Operation]:
    return op.body.entry[-1].regions[0].entry


def _inline_forall(op: ForallOp, rewriter: Rewriter) -> list[Value] | None:
    updates = [update for update in _updates(op) if isinstance(update, tensor.ParallelInsertSliceOp)]
    if len(updates) != len(list(_updates(op))):
        return None
    terminator = op.body.entry[-1]
    results: list[Value] = list(op.inits)
    positions = [update.operands[1].index - op.rank for update in updates]
    rewriter.inline_block(
        op.body.entry, rewriter.point, [*(as_value(bound, rewriter) for bound in op.lower), *op.inits]
    )
    for position, update in zip(positions, updates, strict=True):
        source, _, *bounds = update.operands
        into = results[position]
        insertion = tensor.InsertSliceOp.create([source, into, *bounds], [into.type], properties=update.properties)
        results[position] = rewriter.insert(insertion).result
    rewriter.erase(terminator)
    return results


def _before_widening(value: Value[Any]) -> Value[Any]:
    """What `value` was cast from, if that cast only forgets sizes; else `value`."""
    source = source_of_cast(value)
    if source and knows_as_much(source.type.shape, value.type.shape) and source.type.encoding is value.type.encoding:
        return source
    return value


@PATTERNS.add
def share_uncast_tensors(op: ForallOp, rewriter: Rewriter) -> Rewritten:
    """The loop shares a tensor under its most precise type, and casts move inside and behind it."""
    inits = [_before_widening(init) for init in op.inits]
    if inits == list(op.inits):
        return None
    for update in _updates(op):
        if not isinstance(update, tensor.ParallelInsertSliceOp):
            return None
        if not stays_within(inits[update.operands[1].index - op.rank].type.shape, slice_lists(update)):
            return None
    new = rewriter.insert(_forall_like(op, range(op.rank), inits))

    def widened(values: Sequence[Value]) -> list[Value]:
        return [
            value if value.type is type else rewriter.insert(tensor.CastOp(value, result=type)).result
            for value, type in zip(values, op.result_types, strict=True)
        ]

    for update in _updates(op):
        with rewriter.modifying(update):
            update.set_operand(1, new.body.arguments[update.operands[1].index])
    with rewriter.at(new.body.entry):
        shared = widened(new.shared_outs)
    _move_body(op, new, [*new.induction_variables, *shared], rewriter)
    return widened(new.results)


@PATTERNS.add
def inline_constant_bounds(op: ForallOp, rewriter: Rewriter) -> Rewritten:
    if all(_static(bound) is bound for bound in (*op.dynamic_lower, *op.dynamic_upper, *op.dynamic_steps)):
        return None
    new = rewriter.insert(_forall_like(op, range(op.rank), op.inits))
    _move_body(op, new, new.body.arguments, rewriter)
    return new


@PATTERNS.add
def stop_sharing_idle_tensors(op: ForallOp, rewriter: Rewriter) -> Rewritten:
    """A tensor need not be shared if no iteration updates it, or nothing reads the outcome."""
    targets = {update: like.updated_values for update in _updates(op) if (like := ParallelUpdateLike.of(update))}
    if len(targets) != len(list(_updates(op))) or any(len(values) != 1 for values in targets.values()):
        return None
    updated = {values[0] for values in targets.values()}
    kept = [i for i, shared in enumerate(op.shared_outs) if shared in updated and op.results[i].is_used]
    if len(kept) == len(op.inits):
        return None
    idle = updated.difference(op.body.arguments[op.rank + i] for i in kept)
    rewriter.erase(*[update for update, values in targets.items() if values[0] in idle])
    shared: list[Value] = list(op.inits)
    new = rewriter.insert(_forall_like(op, range(op.rank), [shared[i] for i in kept]))
    results = shared.copy()
    for position, argument, result in zip(kept, new.shared_outs, new.results, strict=True):
        shared[position], results[position] = argument, result
    _move_body(op, new, [*new.induction_variables, *shared], rewriter)
    return results


@PATTERNS.add
def fix_single_valued_variables(op: ForallOp, rewriter: Rewriter) -> Rewritten:
    """A mapped dimension of one iteration stays, but its variable is known."""
    changed = False
    for variable, lower, trips in zip(op.induction_variables, op.lower, _trip_counts(op), strict=True):
        if trips == 1 and variable.is_used:
            rewriter.replace_uses(variable, as_value(lower, rewriter))
            changed = True
    return changed
