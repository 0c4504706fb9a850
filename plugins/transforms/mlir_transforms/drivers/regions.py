"""Simplifying regions: unreachable blocks, and the dead code that use counts cannot reveal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from mlir_builtin import LabelsBlock
from mlir_core import Block, BranchLike, GraphRegions, Operation, Region, Rewriter, StructuralBlocks, Value
from mlir_transforms.analysis.effects import SideEffectAnalysis
from mlir_transforms.drivers.block_merging import drop_redundant_arguments, merge_identical_blocks, stop_passing


def simplify_regions(region: Region, rewriter: Rewriter, *, merge_blocks: bool = False) -> bool:
    """Erase unreachable blocks, dead block arguments and dead cycles at any depth, and say whether there were any.

    `merge_blocks` also merges look-alike blocks, and drops the arguments that always get the same value.
    """
    if _is_plain_and_live(region, SideEffectAnalysis(frozen=True)):
        return False
    changed = erase_unreachable_blocks(region, rewriter)
    changed |= _erase_dead_code(region, rewriter, SideEffectAnalysis(frozen=True))
    if merge_blocks:
        for inner in _regions_within(region):
            while not _is_structural(inner) and merge_identical_blocks(inner, rewriter):
                changed = True
        for inner in _regions_within(region):
            changed |= drop_redundant_arguments(inner, rewriter)
    return changed


def _is_plain_and_live(region: Region, effects: SideEffectAnalysis) -> bool:
    """Whether there is nothing to simplify: without branches and cycles, all dead code ends in an unused op."""
    pending = [region]
    while pending:
        if not (region := pending.pop()):
            continue
        owner = region.parent_op
        if len(region) > 1 or owner is None:
            return False
        may_cycle = owner.dialect is None or owner.has_trait(GraphRegions)
        op = region.entry.first_op
        while op is not None:
            if (may_cycle and op.results and op.operands) or (not op.is_used and effects.would_be_dead(op)):
                return False
            pending += op.regions
            op = op.next_op
    return True


def _is_structural(region: Region) -> bool:
    return region.parent_op is not None and region.parent_op.has_trait(StructuralBlocks)


def _regions_within(region: Region) -> Iterator[Region]:
    """`region` and those nested in it. Each may be edited before the walk looks inside."""
    pending = [region]
    while pending:
        yield (region := pending.pop())
        for block in region:
            op = block.first_op
            while op is not None:
                pending += op.regions
                op = op.next_op


def erase_unreachable_blocks(region: Region, rewriter: Rewriter) -> bool:
    """Erase the blocks to which no path leads, at any depth, and say whether there were any."""
    changed = False
    for inner in _regions_within(region):
        if len(inner) < 2 or _is_structural(inner):
            continue
        reached, pending = {inner.entry}, [inner.entry]
        while pending:
            for successor in pending.pop().successors:
                if successor not in reached:
                    reached.add(successor)
                    pending.append(successor)
        unreachable = [block for block in inner if block not in reached]
        # A labelled block stays, and may use the values of any of the others.
        if unreachable and not any(op.has_trait(LabelsBlock) for block in unreachable for op in block):
            rewriter.erase(*unreachable)
            changed = True
    return changed


def _erase_dead_code(region: Region, rewriter: Rewriter, effects: SideEffectAnalysis) -> bool:
    """Mark all that the ops which must stay depend on, and erase the rest."""
    candidates: dict[Operation, None] = {}
    feeds: dict[Value, list[Value]] = {}
    """Block arguments not yet known to be needed, and the values passed to each."""
    needed: list[Value] = []
    blocks = [block for inner in _regions_within(region) for block in inner]
    for block in blocks:
        if (
            block.arguments
            and not block.is_entry
            and all(BranchLike.of(branch) is not None for branch, _ in block.incoming)
        ):
            feeds.update({argument: [] for argument in block.arguments})
    for block in blocks:
        op = block.first_op
        while op is not None:
            if effects.would_be_dead(op):
                candidates[op] = None
            elif op.successors and (branch := BranchLike.of(op)) is not None:
                needed += _own_operands(op, branch, feeds)
            else:
                needed += op.operands
            op = op.next_op

    while needed:
        value = needed.pop()
        if (source := value.defining_op) is None:
            needed += feeds.pop(value, ())
        elif source in candidates:
            del candidates[source]
            needed += source.operands

    dead_arguments: dict[Block, set[int]] = {}
    for value in feeds:
        assert value.block is not None
        dead_arguments.setdefault(value.block, set()).add(value.index)
    stop_passing(dead_arguments, rewriter)
    rewriter.erase(*candidates)
    for block, indices in dead_arguments.items():
        if not block.is_erased:
            block.erase_arguments(indices)
    return bool(candidates or feeds)


def _own_operands(op: Operation, branch: BranchLike, feeds: dict[Value, list[Value]]) -> list[Value]:
    """Note what a branch passes to the arguments in `feeds`, and give the operands that it needs regardless."""
    own = Counter(op.operands)
    for index, successor in enumerate(op.successors):
        for argument, value in zip(successor.arguments, branch.successor_operands(index), strict=True):
            if argument in feeds:
                feeds[argument].append(value)
                own[value] -= 1
    return list(+own)
