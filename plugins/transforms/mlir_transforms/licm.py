"""Loop-invariant code motion."""

from __future__ import annotations

from collections import deque

from mlir_core import IsolatedFromAbove, LoopLike, Operation, Region, Terminator, effects_of, is_speculatable


def hoist_invariants(op: Operation) -> None:
    """Move ops that give the same in each iteration, and are safe to run in any case, to just before their loop."""
    for inner in op.walk(post_order=True):
        if inner.regions and inner is not op and not inner.has_trait(IsolatedFromAbove):
            loop = LoopLike.of(inner)
            for region in () if loop is None else loop.loop_regions:
                _hoist_from(region, inner)


def _hoist_from(region: Region, loop: Operation) -> None:
    def is_directly_inside(op: Operation) -> bool:
        return op.block is not None and op.block.region is region

    pending = deque(region.ops())
    while pending:
        op = pending.popleft()
        if is_directly_inside(op) and effects_of(op) == [] and _is_invariant(op, loop) and is_speculatable(op):
            op.move_before(loop)
            pending += [user for result in op.results for user in result.users if is_directly_inside(user)]


def _is_invariant(op: Operation, loop: Operation) -> bool:
    """Whether all that `op` and its contents use is defined in it, or outside the loop."""
    if op.has_trait(Terminator):
        return False
    for inner in op.walk() if op.regions else (op,):
        for value in inner.operands:
            owner = None if value.block is None else value.block.parent_op
            if owner is not None and loop.contains(owner) and not op.contains(owner):
                return False
    return True
