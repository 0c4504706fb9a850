"""Fewer values on the edges between an op's regions. An input is a block argument or a result that an edge feeds."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeAlias

from mlir_core import Operation, PatternSet, Rewriter, Rewritten, Value
from mlir_dialects.scf import ExecuteRegionOp, ForOp, IfOp, IndexSwitchOp, WhileOp
from mlir_dialects.scf.patterns.editing import rebuild
from mlir_transforms import SideEffectAnalysis

PATTERNS = PatternSet()

_Sequential: TypeAlias = ExecuteRegionOp | ForOp | IfOp | IndexSwitchOp | WhileOp
_Slot: TypeAlias = tuple[Operation, int]
"""An operand, by its op and index."""
_Sources: TypeAlias = dict[Value, tuple[Value, ...]]
"""The values that flow into each input."""


def _feeds(op: _Sequential) -> dict[Value, list[_Slot]]:
    """The operands that flow into each input."""
    feeds: dict[Value, list[_Slot]] = defaultdict(list)
    if op.results or (isinstance(op, WhileOp) and op.inits):
        for edge in op.flow_edges():
            for input, index in zip(edge.inputs, edge.forwarded, strict=True):
                feeds[input].append((edge.source, index))
    return feeds


@PATTERNS.add
def simplify_flow(op: _Sequential, rewriter: Rewriter) -> Rewritten:
    """The rules share one pattern because finding the edges costs more than all of them."""
    feeds = _feeds(op)
    operands = {user: user.operands for user in {user for slots in feeds.values() for user, _ in slots}}
    sources = {input: tuple([operands[user][index] for user, index in slots]) for input, slots in feeds.items()}
    return (
        _forward_invariant_inputs(op, sources, rewriter)
        or _merge_equal_inputs(sources, rewriter)
        or _drop_unused_inputs(op, feeds, sources, rewriter)
    )


def _origins(sources: _Sources) -> dict[Value, Value | None]:
    """For each input, the one value that reaches it, directly or through other inputs; `None` if several do."""
    origins: dict[Value, Value | None] = {}
    receivers: dict[Value, list[Value]] = defaultdict(list)
    pending: list[tuple[Value, Value | None]] = []
    for input, values in sources.items():
        for value in values:
            if value in sources:
                receivers[value].append(input)
            else:
                pending.append((input, value))
    while pending:
        input, origin = pending.pop()
        if input not in origins or origins[input] not in (origin, None):
            origins[input] = None if input in origins else origin
            pending += [(receiver, origins[input]) for receiver in receivers[input]]
    return origins


def _is_inside(value: Value, op: Operation) -> bool:
    owner = None if value.block is None else value.block.parent_op
    return owner is not None and op.contains(owner)


def _forward_invariant_inputs(op: _Sequential, sources: _Sources, rewriter: Rewriter) -> bool:
    """An input that only one value from outside can reach is that value."""
    changed, origins = False, _origins(sources)
    for input in sources:
        if input.is_used and (origin := origins.get(input)) is not None and not _is_inside(origin, op):
            rewriter.replace_uses(input, origin)
            changed = True
    return changed


def _merge_equal_inputs(sources: _Sources, rewriter: Rewriter) -> bool:
    """Two inputs of one block, or two results, are equal if each edge feeds them alike."""
    changed = False
    first: dict[object, Value] = {}
    for input, values in sources.items():
        twin = first.setdefault((input.block, values), input)
        if twin is not input and input.is_used:
            rewriter.replace_uses(input, twin)
            changed = True
    return changed


def _ties(feeds: dict[Value, list[_Slot]]) -> dict[Value, list[Value]]:
    """For each input, all that share an operand with it, directly or not. They can only go together."""
    groups = {input: [input] for input in feeds}
    receivers: dict[_Slot, Value] = {}
    for input, slots in feeds.items():
        for slot in slots:
            if (group := groups[receivers.setdefault(slot, input)]) is not groups[input]:
                group += groups[input]
                groups.update(dict.fromkeys(group, group))
    return groups


def _values_used_by(op: Operation) -> list[Value]:
    """The operands of `op` and of the ops in it that come from outside it, once for each use."""
    if not op.regions:
        return list(op.operands)
    return [v for inner in op.walk() for v in inner.operands if inner is op or not _is_inside(v, op)]


def _unused(op: _Sequential, feeds: dict[Value, list[_Slot]], sources: _Sources) -> tuple[set[Value], list[Operation]]:
    """The inputs that nothing needs, and the ops inside that only compute them: a whole chain in one go."""
    dead: set[Value] = set()
    dead_ops: list[Operation] = []
    effects = SideEffectAnalysis()
    pending = [input for input in feeds if not input.is_used]
    ties = _ties(feeds) if pending else {}
    unused = set(pending)
    uses_left: dict[Value, int] = {}
    results_left: dict[Operation, int] = {}
    while pending:
        value = pending.pop()
        released: Iterable[Value] = ()
        if value in ties:
            if value not in dead and unused.issuperset(ties[value]):
                dead.update(ties[value])
                released = {
                    s: v for input in ties[value] for s, v in zip(feeds[input], sources[input], strict=True)
                }.values()
        elif source := value.defining_op:
            results_left[source] = (results_left.get(source) or sum(each.is_used for each in source.results)) - 1
            if not results_left[source] and effects.would_be_dead(source):
                dead_ops.append(source)
                released = _values_used_by(source)
        for operand in released:
            if _is_inside(operand, op):
                uses_left[operand] = (uses_left.get(operand) or len(operand.uses)) - 1
                if not uses_left[operand]:
                    unused.add(operand)
                    pending.append(operand)
    return dead, dead_ops


def _drop_unused_inputs(
    op: _Sequential, feeds: dict[Value, list[_Slot]], sources: _Sources, rewriter: Rewriter
) -> bool:
    """An input goes, with the operands that feed it, unless one of those also feeds an input that stays."""
    dead, dead_ops = _unused(op, feeds, sources)
    if not dead:
        return False

    doomed = {slot for input in dead for slot in feeds[input]}
    for user in dict.fromkeys([user for slots in feeds.values() for user, _ in slots]):
        with rewriter.modifying(user):
            user.set_operands([value for index, value in enumerate(user.operands) if (user, index) not in doomed])
    rewriter.erase(*dead_ops)
    for region in filter(None, op.regions):
        region.entry.erase_arguments([argument.index for argument in region.arguments if argument in dead])
    kept = [result for result in op.results if result not in dead]
    if len(kept) < len(op.results):
        for old, new in zip(kept, rebuild(op, [result.type for result in kept], rewriter).results, strict=True):
            rewriter.replace_uses(old, new)
        rewriter.erase(op)
    return True
