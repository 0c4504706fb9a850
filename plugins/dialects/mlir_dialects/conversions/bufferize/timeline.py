"""The order in which ops run, and how long values are needed."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple, TypeAlias

from mlir_core import Block, Operation, Region, Type, Value
from mlir_transforms import post_order

Walk: TypeAlias = Iterator["Walk"]
"""A generator that yields another in place of calling it, so that deep nesting needs no deep recursion."""


def run(walk: Walk) -> None:
    stack = [walk]
    while stack:
        if (inner := next(stack[-1], None)) is None:
            stack.pop()
        else:
            stack.append(inner)


class TimedUse(NamedTuple):
    time: int
    op: Operation
    operand: int


class Timeline:
    """Numbers the ops inside `root`: each before those in its regions, and each block after those that dominate it.

    It follows the values of the types that `tracks` accepts. Unreachable blocks must have been erased. The time is
    linear in the ops, plus for each value the blocks in which it is alive.
    """

    def __init__(self, root: Operation, tracks: Callable[[Type], bool]) -> None:
        self.start: dict[Operation, int] = {}
        self.end: dict[Operation | Region, int] = {}
        """A time after everything inside, and before all that follows."""
        self.blocks: dict[Region, list[Block]] = {}
        self.live_in: dict[Block, dict[Value, None]] = defaultdict(dict)
        """The values from other blocks of the same region that are needed once this one is entered."""
        self._uses: dict[tuple[Value, Block], list[TimedUse]] = defaultdict(list)
        self._live_out: dict[Block, set[Value]] = defaultdict(set)
        self._tracks, self._clock = tracks, count()
        self._open: dict[Region | None, Block] = {}
        run(self._number(root))

    def uses(self, value: Value, block: Block) -> list[TimedUse]:
        """The uses in one block of the region that defines `value`, at any depth, in order."""
        return self._uses.get((value, block), [])

    def outlives(self, value: Value, block: Block) -> bool:
        """Whether `value` may be needed after that block has branched."""
        return value in self._live_out.get(block, ())

    def _number(self, op: Operation) -> Walk:
        for region in op.regions:
            blocks = list(post_order(_later_first, region.entry, set()))[::-1] if len(region) > 1 else list(region)
            self.blocks[region] = blocks
            for block in blocks:
                self._open[region] = block
                for inner in block:
                    self.start[inner] = self.end[inner] = time = next(self._clock)
                    for index, value in enumerate(inner.operands):
                        if self._tracks(value.type):
                            self._note(value, TimedUse(time, inner, index))
                    if inner.regions:
                        yield self._number(inner)
            self.end[region] = next(self._clock)
        self.end[op] = next(self._clock)

    def _note(self, value: Value, use: TimedUse) -> None:
        home = value.block
        if home is None or (block := self._open.get(home.region)) is None:
            return
        self._uses[value, block].append(use)
        pending = [block]
        while pending:
            if (block := pending.pop()) is not home and value not in self.live_in[block]:
                self.live_in[block][value] = None
                for predecessor in block.predecessors:
                    self._live_out[predecessor].add(value)
                    pending.append(predecessor)


def _later_first(block: Block) -> tuple[Block, ...]:
    return block.successors[::-1]
