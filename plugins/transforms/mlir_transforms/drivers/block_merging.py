"""Merging blocks that do the same, and dropping block arguments that say nothing."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import cast

from mlir_core import Block, BranchLike, Operation, Region, Rewriter, Value
from mlir_core.ir import structural_key
from mlir_core.verify import is_valid


def _branches_to(block: Block) -> list[tuple[Operation, BranchLike, int]] | None:
    """The branches to `block`; `None` if one of them does not say what it passes."""
    branches = []
    for op, index in block.incoming:
        if (branch := BranchLike.of(op)) is None:
            return None
        branches.append((op, branch, index))
    return branches


_Passed = dict[Operation, dict[int, Sequence[Value]]]
"""What branches are to pass to some of their successors. A switch takes all of that in one edit."""


def _pass(edits: _Passed, rewriter: Rewriter) -> None:
    for op, passed in edits.items():
        cast("BranchLike", BranchLike.of(op)).update_successor_operands(passed)
        rewriter.modified(op)


def stop_passing(arguments: Mapping[Block, Collection[int]], rewriter: Rewriter) -> None:
    """Take the operands for some arguments of each block from all branches to it."""
    edits: _Passed = {}
    for block, indices in arguments.items():
        for op, branch, index in _branches_to(block) or ():
            kept = [value for i, value in enumerate(branch.successor_operands(index)) if i not in indices]
            edits.setdefault(op, {})[index] = kept
    _pass(edits, rewriter)


def drop_redundant_arguments(region: Region, rewriter: Rewriter) -> bool:
    """Replace each block argument to which all branches pass one value, and say whether there was any."""
    redundant: dict[Block, set[int]] = {}
    for block in region:
        if not block.arguments or not (branches := _branches_to(block)):
            continue
        replaced: dict[Value, Value] = {}
        edges = [branch.successor_operands(index) for _, branch, index in branches]
        for argument in block.arguments:
            passed = {_latest(values[argument.index], replaced) for values in edges}
            if len(passed) == 1 and argument not in passed:
                replaced[argument] = passed.pop()
                rewriter.replace_uses(argument, replaced[argument])
                redundant.setdefault(block, set()).add(argument.index)
    stop_passing(redundant, rewriter)
    for block, indices in redundant.items():
        block.erase_arguments(indices)
    return bool(redundant)


def _latest(value: Value, replaced: dict[Value, Value]) -> Value:
    while value in replaced:
        value = replaced[value]
    return value


def merge_identical_blocks(region: Region, rewriter: Rewriter) -> bool:
    """Merge the blocks that differ at most in the outside values they use, which become arguments."""
    if len(region) < 3:
        return False
    groups: dict[Hashable, list[Block]] = {}
    for block in region:
        if not block.is_entry and _is_self_contained(block):
            groups.setdefault(structural_key(block, outside_values=False), []).append(block)
    return any([_merge(blocks, rewriter) for blocks in groups.values() if len(blocks) > 1])  # noqa: C419


def _definitions(block: Block) -> list[Value]:
    return [*block.arguments, *[result for op in block for result in op.results]]


def _is_self_contained(block: Block) -> bool:
    if any(region for op in block for region in op.regions):
        return False
    return all(user.block is block for value in _definitions(block) for user in value.users)


_Differences = dict[tuple[Value, ...], list[tuple[Operation, int]]]
"""The values that some blocks use at one place, and where the first block does so."""


def _turn_into_arguments(block: Block, differences: _Differences) -> bool:
    """Use a new argument at each place, unless an op demands more of its operand, as affine ones do."""
    arguments = block.add_arguments([values[0].type for values in differences])
    for argument, (values, places) in zip(arguments, differences.items(), strict=True):
        argument.location = values[0].location
        for op, index in places:
            op.set_operand(index, argument)
    if all(map(is_valid, {op for places in differences.values() for op, _ in places})):
        return True
    for argument, values in zip(arguments, differences, strict=True):
        for use in argument.uses:
            use.set(values[0])
    block.erase_arguments([argument.index for argument in arguments])
    return False


def _merge(blocks: Sequence[Block], rewriter: Rewriter) -> bool:
    leader = blocks[0]
    differences: _Differences = {}
    for ops in zip(*blocks, strict=True):
        for index, values in enumerate(zip(*[op.operands for op in ops], strict=True)):
            if values[0].block is not leader and len(set(values)) > 1:
                differences.setdefault(values, []).append((ops[0], index))
    if differences:
        # A branch cannot pass its own result, and one at the end of a merged block would itself need merging.
        merged = set(blocks)
        for number, block in enumerate(blocks):
            sources = {values[number].defining_op for values in differences}
            branches = _branches_to(block)
            if branches is None or any(op in sources or op.block in merged for op, _, _ in branches):
                return False
        if not _turn_into_arguments(leader, differences):
            return False
        for op in {op: None for places in differences.values() for op, _ in places}:
            rewriter.modified(op)
        edits: _Passed = {}
        for number, block in enumerate(blocks):
            extra = [values[number] for values in differences]
            for op, branch, index in _branches_to(block) or ():
                edits.setdefault(op, {})[index] = [*branch.successor_operands(index), *extra]
        _pass(edits, rewriter)
    for block in blocks[1:]:
        for op, index in block.incoming:
            op.set_successor(index, leader)
            rewriter.modified(op)
    rewriter.erase(*blocks[1:])
    return True
