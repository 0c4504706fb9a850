"""Rebuilds `spirv.mlir.selection` and `spirv.mlir.loop` from a function's flat control flow.

A construct becomes an op at the start of its merge block, as in LLVM. A branch cannot leave a region, so a nested
`break` or `continue` goes to the end of its own construct, which yields a flag; a branch on it follows the op.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from math import inf
from typing import Any, NamedTuple

from mlir_builtin import IntegerAttr, i1
from mlir_core import Attribute, Block, BranchLike, Dominance, Location, Operation, Region, Rewriter, Use, Value
from mlir_spirv.binary.handles import rebuild_handles_outside
from mlir_spirv.ops.constants import ConstantOp
from mlir_spirv.ops.control_flow import BranchConditionalOp, BranchOp, LoopOp, MergeOp, SelectionOp
from mlir_spirv.ops.misc import UndefOp


class Merge(NamedTuple):
    """What an `OpSelectionMerge` or, with a `continue_block`, an `OpLoopMerge` in the block `header` declares."""

    header: Block
    merge: Block
    continue_block: Block | None
    control: Any
    """The op's `selection_control` or `loop_control`."""
    location: Location | None
    literals: Attribute | None = None
    """The operands of the loop control."""


def structurize(region: Region, merges: Sequence[Merge]) -> None:
    """Nest the blocks of `region` as `merges`, in the order of the binary, describe.

    Raises `ValueError`, leaving the region half rebuilt, if the control flow is not structured.
    """
    if not merges:
        return
    if len({merge.header for merge in merges}) != len(merges):
        raise ValueError("a block has two merge instructions")
    for merge in merges:
        if merge.merge in (merge.header, merge.continue_block, region.entry):
            raise ValueError("a merge block cannot be its own header or continue target, or the function's first block")
    merges = _erase_stray_blocks(region, merges)
    targets = {block for merge in merges for block in (merge.merge, merge.continue_block)}
    merges = [_isolate_header(region, merge, merge.header in targets) for merge in merges]
    function = _Function(region, merges)
    # A header precedes all that it dominates, so going backwards finds the inner constructs finished.
    for merge in reversed(merges):
        _Construct(function, merge).build()


def _erase_stray_blocks(region: Region, merges: Sequence[Merge]) -> list[Merge]:
    """Erase the blocks that neither a branch nor a merge instruction leads to, and give the merges that are left."""
    named = {merge.header: [merge.merge, merge.continue_block or merge.merge] for merge in merges}
    reached, pending = {region.entry}, [region.entry]
    for block in pending:
        found = {*block.successors, *named.get(block, ())} - reached
        reached |= found
        pending += found
    if len(reached) < len(region):
        Rewriter(Block()).erase(*[block for block in region if block not in reached])
    return [merge for merge in merges if merge.header in reached]


def _terminator(block: Block) -> Operation:
    if block.last_op is None:
        raise ValueError("a block that is branched to has no instructions")
    return block.last_op


def _branch(source: Block, target: Block, values: Iterable[Value], location: Location | None) -> None:
    source.append(BranchOp.create(values, (), successors=[target], location=location))


def _block_like(block: Block) -> Block:
    return Block(block.argument_types, [argument.location for argument in block.arguments])


def _detour(region: Region, branch: Operation, target: Block) -> Block:
    """Put a block of its own on the way from `branch` to `target`."""
    detour = region.append(_block_like(target))
    _branch(detour, target, detour.arguments, branch.location)
    for index, successor in enumerate(branch.successors):
        if successor is target:
            branch.set_successor(index, detour)
    return detour


def _isolate_header(region: Region, merge: Merge, is_target: bool) -> Merge:
    """Give a selection a header that serves nothing else, and a loop a continue block that is not its header."""
    header, terminator = merge.header, _terminator(merge.header)
    if merge.continue_block is None:
        first = header[0] if isinstance(terminator, BranchOp) else terminator
        if first is header.first_op and not (is_target or header.arguments or header.is_entry):
            return merge
        tail = header.split_before(first)
        _branch(header, tail, (), merge.location)
        return merge._replace(header=tail)
    if header.is_entry:
        raise ValueError("the first block of a function cannot be a loop header")
    if merge.continue_block is header and header in terminator.successors:
        return merge._replace(continue_block=_detour(region, terminator, header))
    return merge


class _Function:
    """What the constructs of one function share."""

    def __init__(self, region: Region, merges: Sequence[Merge]) -> None:
        self.region = region
        self.boundaries = Counter(block for merge in merges for block in merge[:3] if block is not None)
        """The blocks that unfinished constructs name. A branch to one leaves the construct at hand."""
        self.replacement: dict[Block, Block] = {}
        """For the header of a finished construct, the block that holds its op."""
        order = [region.entry]
        self.rank: dict[Block, float] = {region.entry: 0}
        """LLVM lists the blocks of a construct breadth first."""
        for block in order:
            for successor in block.successors:
                if successor not in self.rank:
                    self.rank[successor] = len(order)
                    order.append(successor)

    def claim(self, block: Block) -> Block:
        """The block that now stands for one that the construct at hand names."""
        while block in self.replacement:
            block = self.replacement[block]
        if block.is_erased or block.region is not self.region:
            raise ValueError("two constructs overlap without one being inside the other")
        self.boundaries[block] -= 1
        return block

    def replace(self, header: Block, home: Block) -> None:
        self.replacement[header] = home
        self.boundaries[home] += self.boundaries.pop(header, 0)


class _Construct:
    """One selection or loop, with the constructs inside it already turned into ops."""

    def __init__(self, function: _Function, merge: Merge) -> None:
        self.function, self.control, self.location = function, merge.control, merge.location
        self.attributes = {} if merge.literals is None else {"literals": merge.literals}
        self.header, self.merge = function.claim(merge.header), function.claim(merge.merge)
        self.continue_block = merge.continue_block and function.claim(merge.continue_block)
        self.blocks: dict[Block, None] = {}
        self.targets = {self.merge: None}
        """Where control goes on leaving: the merge block, then the targets of `break` and `continue`."""
        self.end = Block()

    def build(self) -> None:
        self.collect_blocks()
        entries = [(op, index) for op, index in self.header.incoming if op.block not in self.blocks]
        last = self.find_latch()
        home = self.choose_home()
        leaving = self.leaving_branches()

        rank = self.function.rank
        middle = sorted(
            (b for b in self.blocks if b is not self.header and b is not last), key=lambda b: rank.get(b, inf)
        )
        body = Region([self.header, *middle, *([last] if last else []), self.end])
        rebuild_handles_outside(body)
        yielded, escaping = self.gather_results(body, leaving)
        self.end.append(MergeOp.create(yielded, (), location=self.location))

        cls, name = (LoopOp, "loop_control") if last else (SelectionOp, "selection_control")
        types = [value.type for value in yielded]
        op = cls.create((), types, properties={name: self.control}, regions=[body], location=self.location)
        op.attributes.update(self.attributes)
        home.insert(op, home.first_op)
        for result, uses in zip(op.results[len(yielded) - len(escaping) :], escaping, strict=True):
            for use in uses:
                use.set(result)
        self.resume(home, op.results)

        initial = [home.add_argument(argument.type, argument.location) for argument in self.header.arguments]
        if last:
            _branch(body.insert(Block(), self.header), self.header, initial, self.location)
        for branch, index in entries:
            branch.set_successor(index, home)
        self.function.replace(self.header, home)

    def collect_blocks(self) -> None:
        found = list(dict.fromkeys([self.header, self.continue_block or self.header]))
        self.blocks = dict.fromkeys(found)
        for block in found:
            for successor in _terminator(block).successors:
                if successor in self.blocks or successor is self.merge:
                    continue
                if self.function.boundaries[successor] > 0:
                    self.targets[successor] = None
                else:
                    self.blocks[successor] = None
                    found.append(successor)
        for block in found[1:]:
            if block.is_entry or any(source not in self.blocks for source in block.predecessors):
                raise ValueError("a branch enters a selection or loop other than through its header")

    def find_latch(self) -> Block | None:
        """The block that branches back to the header of a loop. In the dialect, that is the continue block."""
        latches = {source for source in self.header.predecessors if source in self.blocks}
        block = self.continue_block
        if block is None:
            if latches:
                raise ValueError("a branch goes back to the header of a selection")
            return None
        if len(latches) != 1 or self.header in latches or block is self.header:
            raise ValueError("a loop needs exactly one branch back to its header, from its continue construct")
        sources = block.predecessors
        if len(sources) == 1 and {block, self.merge}.issuperset(sources[0].successors):
            return latches.pop()
        # A `continue` must reach the very block that will be written as the continue target.
        while self.header not in block.successors:
            branch = _terminator(block)
            if not isinstance(branch, BranchOp) or not self.can_absorb(following := branch.successors[0]):
                raise ValueError("a continue construct does not lead straight back to the header of its loop")
            for argument, value in zip(following.arguments, branch.operands, strict=True):
                argument.replace_uses(value)
            branch.erase()
            for op in following:
                block.append(op)
            del self.blocks[following]
            following.erase()
        return block

    def can_absorb(self, block: Block) -> bool:
        return block in self.blocks and block is not self.continue_block and len(block.incoming) == 1

    def choose_home(self) -> Block:
        """The block for the op: the merge block, unless control may skip that or reach it from elsewhere."""
        function, merge = self.function, self.merge
        if len(self.targets) == 1 and not function.boundaries[merge] and set(merge.predecessors) <= self.blocks.keys():
            return merge
        return self.block_before_merge()

    def block_before_merge(self) -> Block:
        block = self.function.region.insert(Block(), self.merge)
        self.function.rank[block] = self.function.rank.get(self.merge, inf)
        return block

    def leaving_branches(self) -> list[tuple[Operation, Block]]:
        """Each branch that leaves, with its target. One with several gets detours, as a phi has one value for it."""
        leaving = []
        for block in list(self.blocks):
            branch = _terminator(block)
            targets = [target for target in dict.fromkeys(branch.successors) if target in self.targets]
            targets.sort(key=lambda target: target is not self.merge)
            leaving += [(branch, target) for target in targets[:1]]
            for target in targets[1:]:
                detour = _detour(self.function.region, branch, target)
                self.blocks[detour] = None
                leaving.append((_terminator(detour), target))
        return leaving

    def gather_results(
        self, body: Region, leaving: Sequence[tuple[Operation, Block]]
    ) -> tuple[list[Value], list[list[Use]]]:
        """Lead all leaving branches to the end block.

        Gives what to yield: the arguments of each target, a flag for each but the first, and then the values that
        are used outside; and for each of the latter, those uses.
        """
        for target in self.targets:
            for argument in target.arguments:
                self.end.add_argument(argument.type, argument.location)
        exits = list(self.targets)[1:]
        for _ in exits:
            self.end.add_argument(i1, self.location)
        yielded: list[Value] = list(self.end.arguments)

        escaping = self.escaping_values(body)
        dominance = Dominance()
        partial = []
        for value in escaping:
            if not exits or all(dominance.is_visible(value, branch) for branch, _ in leaving):
                yielded.append(value)
            else:
                partial.append(value)
                yielded.append(self.end.add_argument(value.type, value.location))

        for branch, taken in leaving:
            edges = BranchLike.of(branch)
            assert edges is not None
            indices = [index for index, successor in enumerate(branch.successors) if successor is taken]
            values: list[Value] = []
            for target in self.targets:
                if target is taken:
                    values += edges.successor_operands(indices[0])
                else:
                    values += [_undefined(argument, branch) for argument in target.arguments]
            values += [_flag(target is taken, branch) for target in exits]
            values += [v if dominance.is_visible(v, branch) else _undefined(v, branch) for v in partial]
            for index in indices:
                branch.set_successor(index, self.end)
                if exits:
                    edges.set_successor_operands(index, values)
        return yielded, list(escaping.values())

    def escaping_values(self, body: Region) -> dict[Value, list[Use]]:
        """The values to yield, with their uses outside. LLVM yields all results of an op if one of them is needed."""
        escaping: dict[Value, list[Use]] = {}
        for block in body:
            groups: list[Sequence[Value]] = [op.results for op in block]
            for group in (*groups, *[(argument,) for argument in block.arguments]):
                outside = {value: [use for use in value.uses if not body.contains(use.op.block)] for value in group}
                if any(outside.values()):
                    escaping |= outside
        return escaping

    def resume(self, home: Block, results: Sequence[Value]) -> None:
        """Carry on after the op, at the target that its flags choose."""
        remaining = iter(results)
        passed = {target: [next(remaining) for _ in target.arguments] for target in self.targets}
        if home is self.merge:
            for argument, result in zip(home.arguments, passed[home], strict=True):
                argument.replace_uses(result)
            home.erase_arguments(range(len(home.arguments)))
            return
        for target in list(self.targets)[1:]:
            rest = self.block_before_merge()
            sizes = {"operandSegmentSizes": (1, len(passed[target]), 0)}
            operands, successors = [next(remaining), *passed[target]], [target, rest]
            home.append(
                BranchConditionalOp.create(
                    operands, (), properties=sizes, successors=successors, location=self.location
                )
            )
            home = rest
        _branch(home, self.merge, passed[self.merge], self.location)


def _undefined(like: Value, user: Operation) -> Value:
    op = UndefOp.create((), [like.type], location=user.location)
    op.move_before(user)
    return op.results[0]


def _flag(is_set: bool, user: Operation) -> Value:
    op = ConstantOp.create((), [i1], properties={"value": IntegerAttr(int(is_set), i1)}, location=user.location)
    op.move_before(user)
    return op.results[0]
