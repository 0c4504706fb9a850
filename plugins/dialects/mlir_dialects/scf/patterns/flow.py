"""Fewer values on the edges between an op's regions. An input is a block argument or a result that an edge feeds."""

from collections import defaultdict
from typing import TypeAlias

from mlir_core import Operation, PatternSet, Rewriter, Rewritten, Value
from mlir_dialects.scf import ExecuteRegionOp, ForOp, IfOp, IndexSwitchOp, WhileOp
from mlir_dialects.scf.patterns.editing import rebuild

PATTERNS = PatternSet()

_Sequential: TypeAlias = ExecuteRegionOp | ForOp | IfOp | IndexSwitchOp | WhileOp
_Slot: TypeAlias = tuple[Operation, int]
"""An operand, by its op and index."""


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
    sources = {input: tuple([user.operands[index] for user, index in slots]) for input, slots in feeds.items()}
    return (
        _forward_invariant_inputs(op, sources, rewriter)
        or _merge_equal_inputs(sources, rewriter)
        or _drop_unused_inputs(op, feeds, rewriter)
    )


def _sole_origin(input: Value, sources: dict[Value, tuple[Value, ...]]) -> Value | None:
    """The one value that reaches `input`, directly or through other inputs."""
    origin, seen, pending = None, {input}, [input]
    while pending:
        value = pending.pop()
        if value in sources:
            pending += set(sources[value]) - seen
            seen.update(sources[value])
        elif origin is None:
            origin = value
        else:
            return None
    return origin


def _forward_invariant_inputs(op: _Sequential, sources: dict[Value, tuple[Value, ...]], rewriter: Rewriter) -> bool:
    """An input that only one value from outside can reach is that value."""
    changed = False
    for input in sources:
        origin = _sole_origin(input, sources) if input.is_used else None
        if origin is not None and not any(region.contains(origin.block) for region in op.regions):
            rewriter.replace_uses(input, origin)
            changed = True
    return changed


def _merge_equal_inputs(sources: dict[Value, tuple[Value, ...]], rewriter: Rewriter) -> bool:
    """Two inputs of one block, or two results, are equal if each edge feeds them alike."""
    changed = False
    first: dict[object, Value] = {}
    for input, values in sources.items():
        twin = first.setdefault((input.block, values), input)
        if twin is not input and input.is_used:
            rewriter.replace_uses(input, twin)
            changed = True
    return changed


def _drop_unused_inputs(op: _Sequential, feeds: dict[Value, list[_Slot]], rewriter: Rewriter) -> bool:
    """An input goes, with the operands that feed it, unless one of those also feeds an input that stays."""
    dead = {input for input in feeds if not input.is_used}
    while dead:
        needed = {slot for input, slots in feeds.items() if input not in dead for slot in slots}
        if not (tied := {input for input in dead if not needed.isdisjoint(feeds[input])}):
            break
        dead -= tied
    if not dead:
        return False

    doomed = {slot for input in dead for slot in feeds[input]}
    for user in dict.fromkeys([user for slots in feeds.values() for user, _ in slots]):
        with rewriter.modifying(user):
            user.set_operands([value for index, value in enumerate(user.operands) if (user, index) not in doomed])
    for region in filter(None, op.regions):
        region.entry.erase_arguments([argument.index for argument in region.arguments if argument in dead])
    kept = [result for result in op.results if result not in dead]
    if len(kept) < len(op.results):
        for old, new in zip(kept, rebuild(op, [result.type for result in kept], rewriter).results, strict=True):
            rewriter.replace_uses(old, new)
        rewriter.erase(op)
    return True
