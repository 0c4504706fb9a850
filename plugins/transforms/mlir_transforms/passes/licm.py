"""Loop-invariant code motion."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from mlir_core import (
    Block,
    LoopLike,
    Operation,
    Region,
    Terminator,
    with_stack_room,
)
from mlir_transforms.analysis.effects import SideEffectAnalysis
from mlir_transforms.analysis.scopes import may_be_isolated
from mlir_transforms.debug.statistics import Statistic

_HOISTED = Statistic("num-hoisted", "ops moved out of loops")


def hoist_invariants(op: Operation) -> None:
    """Move ops that give the same in each iteration, and are safe to run in any case, to just before their loop."""
    _HOISTED.add(0)
    _Hoister().find_loops(op)


@dataclass
class _Level:
    """A region that is being visited, and what is known of the ops that stay in it."""

    owner: Operation
    floor: int
    """The least depth that an op can reach from here by leaving only loops."""
    used_depths: int = 0
    """A bit for each depth at which a value is defined that they, or the ops in them, use."""


class _Hoister:
    """Visits each op once, after its contents, and moves it out of all the loops that it can leave."""

    def __init__(self) -> None:
        self._levels: list[_Level] = []
        self._depths: dict[Region | None, int] = {}
        self._no_loops: set[type] = set()
        self._effects = SideEffectAnalysis(frozen=True)

    def _repeated_regions(self, op: Operation) -> Sequence[Region]:
        """The regions of `op` that are loops which an op may leave."""
        if type(op) in self._no_loops:
            return ()
        if may_be_isolated(op) or (loop := LoopLike.of(op)) is None:
            self._no_loops.add(type(op))
            return ()
        return loop.loop_regions

    def find_loops(self, owner: Operation) -> None:
        """Visit the outermost loops inside `owner`. No op outside a loop can move."""
        for region in owner.regions:
            for block in region:
                for op in [op for op in block if op.regions]:
                    if self._repeated_regions(op):
                        self._levels = [_Level(owner, floor=0)]
                        self._place(op, 0)
                    else:
                        with_stack_room(self.find_loops, op)

    def visit(self, region: Region, owner: Operation, is_loop: bool) -> _Level:
        depth = self._depths[region] = len(self._levels)
        self._levels.append(_Level(owner, self._levels[-1].floor if is_loop else depth))
        for op in region.ops():
            self._place(op, depth)
        return self._levels.pop()

    def _place(self, op: Operation, depth: int) -> None:
        used_depths = 0
        for value in op.operands:
            used_depths |= 1 << self._depths.get(cast("Block", value.block).region, 0)
        if op.regions:
            repeated = set(self._repeated_regions(op))
            for region in op.regions:
                inside = with_stack_room(self.visit, region, op, region in repeated)
                used_depths |= inside.used_depths & (2 << depth) - 1
        target = max(self._levels[depth].floor, used_depths.bit_length() - 1)
        effects = self._effects
        if target < depth and not (op.has_trait(Terminator) or effects.has_effects(op) or effects.may_trap(op)):
            op.move_before(self._levels[target + 1].owner)
            _HOISTED.add()
            depth = target
        self._levels[depth].used_depths |= used_depths
