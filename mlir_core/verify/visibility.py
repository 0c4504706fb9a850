"""The verifier's check that each operand is visible where it is used: a quick proof, and precise errors."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from mlir_core.dialect.traits import IsolatedFromAbove
from mlir_core.support.limits import SHALLOW, with_stack_room
from mlir_core.verify.dominance import Dominance, is_graph_region, walk_dominator_tree

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.block import Block
    from mlir_core.ir.region import Region
    from mlir_core.ir.value import Value


def is_isolated(op: Operation) -> bool:
    return IsolatedFromAbove in op.definition._trait_index


def is_plainly_well_scoped(op: Operation) -> bool:
    """Whether all uses inside `op` are dominated by definitions inside it, leaving out the isolated ops in it.

    `True` proves both dominance and isolation. `False` proves nothing: an unreachable block is enough for it.
    """
    for region in op.regions:  # noqa: SIM110 (a generator costs several times as much)
        if not _scan_region(region, {}, 0):
            return False
    return True


def _scan_region(region: Region, visible: dict[Value, None], level: int) -> bool:
    """Go down the dominator tree with the values in scope. On success, `visible` has only grown at its end."""
    if region._count == 1 and (entry := region._first) is not None:
        op = entry._first if is_graph_region(region) else None
        while op is not None:
            for value in op.results:
                visible[value] = None
            op = op._next
        return _scan_block(entry, visible, level)
    unvisited = region._count
    sizes = [len(visible)]  # How many values are in scope at the start of a block at each depth.
    for block, depth in walk_dominator_tree(region):
        _truncate(visible, sizes[depth])
        if not _scan_block(block, visible, level):
            return False
        sizes[depth + 1 :] = [len(visible)]
        unvisited -= 1
    return not unvisited


def _scan_block(block: Block, visible: dict[Value, None], level: int) -> bool:
    value: Value
    for value in block.arguments:
        visible[value] = None
    op = block._first
    while op is not None:
        for value in op._operands:
            if value not in visible:
                return False
        if op.regions and IsolatedFromAbove not in op.definition._trait_index:
            size, scan = len(visible), _scan_region if level < SHALLOW else partial(with_stack_room, _scan_region)
            for inner in op.regions:
                if not scan(inner, visible, level + 1):
                    return False
                _truncate(visible, size)
        for value in op.results:
            visible[value] = None
        op = op._next
    return True


def _truncate(visible: dict[Value, None], size: int) -> None:
    for _ in range(len(visible) - size):
        visible.popitem()


def _blocks_in_scope(regions: tuple[Region, ...]) -> Iterator[Block]:
    """The blocks at any depth, but not in isolated ops. The order is LLVM's, as it decides which error is shown."""
    pending = [regions]
    while pending:
        for region in pending.pop():
            for block in region:
                yield block
                pending += [op.regions for op in block if op.regions and not is_isolated(op)]


def check_isolation(isolated: Operation) -> None:
    """Raise at a use, inside `isolated`, of a value from outside the region."""
    for region in isolated.regions:
        for block in _blocks_in_scope((region,)):
            for op in block:
                for index, value in enumerate(op._operands):
                    if not region.contains(value.block):
                        problem = op.error(f"takes operand #{index} from outside a region that is isolated from above")
                        raise problem.note(f"the region belongs to this '{isolated.name}'", isolated.location)


def check_dominance(root: Operation) -> None:
    """Raise at a reachable use, inside `root`, that its definition does not dominate."""
    dominance = Dominance()
    for block in filter(dominance.is_reachable, _blocks_in_scope(root.regions)):
        for op in block:
            for index, value in enumerate(op._operands):
                if not dominance.is_visible(value, op):
                    problem = op.error(f"uses operand #{index} where its definition does not dominate the use")
                    raise problem.note(f"it is defined here, {_whereabouts(value, block)}", value.location)


def _whereabouts(value: Value, using: Block) -> str:
    defining = value.block
    if defining is None or defining.region is None:
        return "outside any region"
    if defining is using:
        return "no earlier in the same block"
    if defining.region is using.region:
        return "in a block that some path to the use avoids"
    return "in an enclosing region" if defining.region.contains(using) else "in a region that does not enclose the use"
