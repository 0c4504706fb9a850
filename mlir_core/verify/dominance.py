"""Dominance: what has surely run by the time something else does."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_core.dialect.traits import GraphRegions
from mlir_core.ir.block import Block
from mlir_core.ir.value import Value

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.region import Region


def is_graph_region(region: Region | None) -> bool:
    """Whether the order of the ops means nothing. An unregistered op's single block gets the benefit of the doubt."""
    if region is None or region._count != 1 or (op := region._parent) is None:
        return False
    return op.dialect is None or GraphRegions in op.definition._trait_index


def immediate_dominators(region: Region) -> dict[Block, Block | None]:
    """Each reachable block with its immediate dominator, which is listed before it. By Lengauer and Tarjan's method."""
    number: dict[Block, int] = {}
    parent: list[int] = []
    predecessors: list[list[int]] = []
    pending = [(region.entry, -1)]
    while pending:
        block, source = pending.pop()
        if block in number:
            predecessors[number[block]].append(source)
        elif block._parent is region:
            number[block] = index = len(parent)
            parent.append(source)
            predecessors.append([source])
            pending += [(successor, index) for successor in block.successors]

    size = len(parent)
    semi, best, ancestor, dominator = list(range(size)), list(range(size)), parent.copy(), [0] * size
    waiting: list[list[int]] = [[] for _ in parent]

    def lowest_above(start: int, current: int) -> int:
        """The node with the least semidominator on the way up from `start` through the nodes after `current`."""
        path, node = [], start
        while ancestor[node] > current:
            path.append(node)
            node = ancestor[node]
        for node in reversed(path):
            above = ancestor[node]
            if semi[best[above]] < semi[best[node]]:
                best[node] = best[above]
            ancestor[node] = ancestor[above]
        return best[start]

    for current in reversed(range(size)):
        for node in waiting[current]:
            lowest = lowest_above(node, current)
            dominator[node] = lowest if semi[lowest] < current else current
        if current:
            semi[current] = min([p if p <= current else semi[lowest_above(p, current)] for p in predecessors[current]])
            waiting[semi[current]].append(current)
    for node in range(1, size):
        if dominator[node] != semi[node]:
            dominator[node] = dominator[dominator[node]]
    blocks = list(number)
    return {block: blocks[dominator[index]] if index else None for index, block in enumerate(blocks)}


def walk_dominator_tree(region: Region) -> Iterator[tuple[Block, int]]:
    """Each reachable block with its depth in the dominator tree, ahead of the blocks that it dominates.

    The latest block at each smaller depth dominates it. So a caller keeps a stack of scopes, cut to that depth.
    """
    children: dict[Block | None, list[Block]] = {}
    if region._count > 1:
        dominators = immediate_dominators(region)
        for block in filter(dominators.__contains__, region):
            children.setdefault(dominators[block], []).append(block)
    pending = [] if region._first is None else [(region._first, 0)]
    while pending:
        block, depth = step = pending.pop()
        yield step
        for child in reversed(children.get(block, ())):
            pending.append((child, depth + 1))


class _Tree:
    """A dominator tree, numbered so that the blocks that one dominates follow it without a gap."""

    def __init__(self, region: Region) -> None:
        self.parent: dict[Block, Block | None] = {}
        path: list[Block] = []
        for block, depth in walk_dominator_tree(region):
            path[depth:] = [block]
            self.parent[block] = path[-2] if depth else None
        self.number = {block: number for number, block in enumerate(self.parent)}
        self.size = dict.fromkeys(self.parent, 1)
        for block, parent in reversed(self.parent.items()):
            if parent is not None:
                self.size[parent] += self.size[block]

    def dominates(self, a: Block, b: Block) -> bool:
        if b not in self.number:
            return True
        return a in self.number and 0 <= self.number[b] - self.number[a] < self.size[a]


class Dominance:
    """Dominance queries, in time proportional to the nesting depth. Make a new one after editing control flow.

    An unreachable block is dominated by all blocks of its region.
    """

    def __init__(self) -> None:
        self._trees: dict[Region, _Tree] = {}

    def _tree(self, region: Region) -> _Tree:
        if region not in self._trees:
            self._trees[region] = _Tree(region)
        return self._trees[region]

    def is_reachable(self, block: Block) -> bool:
        """Whether branches lead from the entry of its region to `block`."""
        return block._parent is None or block.is_entry or block in self._tree(block._parent).parent

    def immediate_dominator(self, block: Block) -> Block | None:
        """The nearest other block of its region that dominates `block`; `None` for an entry or unreachable block."""
        return None if block._parent is None else self._tree(block._parent).parent.get(block)

    def dominates(self, a: Operation | Block, b: Operation | Block) -> bool:
        """Whether `a` is `b`, contains it, or starts before it on every path."""
        return a is b or self._precedes(a, b, may_enclose=True)

    def is_visible(self, value: Value, user: Operation) -> bool:
        """Whether the definition of `value` dominates `user`, so that it may be an operand. Ignores isolation."""
        return self._precedes(value._owner, user, may_enclose=False)

    def _precedes(self, a: Operation | Block, b: Operation | Block, may_enclose: bool) -> bool:
        a_block, a_op = (a, None) if isinstance(a, Block) else (a._parent, a)
        block, op = (b, None) if isinstance(b, Block) else (b._parent, b)
        region = None if a_block is None else a_block._parent
        while block is not None and block is not a_block and (region is None or block._parent is not region):
            op = block.parent_op
            block = None if op is None else op._parent
        if op is a and may_enclose:
            return True
        if block is None or a_block is None:
            return False
        if block is not a_block:
            return region is not None and self._tree(region).dominates(a_block, block)
        if a_op is None:
            return True
        return op is not None and (is_graph_region(region) or a_op.is_before(op))
