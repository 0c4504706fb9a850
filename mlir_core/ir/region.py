"""Regions: lists of blocks that belong to an op."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from mlir_core.ir import links
from mlir_core.ir.erasure import Erasure
from mlir_core.support.diagnostics import EditError, counted

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.block import Block
    from mlir_core.ir.journal import Snapshot
    from mlir_core.ir.value import BlockArgument


class Region(links.LinkedList["Block"]):
    """A list of blocks, of which the first is the entry. It is false when empty."""

    __slots__ = ("_parent", "_snapshot")

    def __init__(self, blocks: Iterable[Block] = ()) -> None:
        self._first = self._last = None
        self._count = 0
        self._parent: Operation | None = None
        self._snapshot: Snapshot | None = None
        """The printer's cache of whether the op around is valid, and of its SSA names."""
        for block in list(blocks) if blocks else ():
            self.append(block)

    @property
    def parent_op(self) -> Operation | None:
        return self._parent

    @property
    def entry(self) -> Block:
        """The first block. Raises `IndexError` if there is none."""
        return self[0] if self._first is None else self._first

    @property
    def arguments(self) -> tuple[BlockArgument, ...]:
        """The arguments of the entry block, if there is one."""
        return () if self._first is None else self._first.arguments

    def ops(self) -> Iterator[Operation]:
        """The ops of all blocks, without those nested in them. Ops may be erased meanwhile."""
        return (op for block in self for op in block)

    def contains(self, block: Block | None) -> bool:
        """Whether `block` is in this region, at any depth."""
        return links.contains(self, block)

    def append(self, block: Block) -> Block:
        """Put `block` at the end, taking it from wherever it is."""
        return self.insert(block, None)

    def insert(self, block: Block, before: Block | None) -> Block:
        """Put `block` before one of this region's blocks, or at the end for `None`, taking it from wherever it is."""
        if before is not None and before._parent is not self:
            raise EditError("cannot insert before a block that is not in this region")
        if block._count and links.contains(block, self):
            raise EditError("cannot move a block into itself")
        if block is not before:
            if block._parent not in (None, self):
                links.forget_ancestors()
            links.unlink(block)
            links.link(self, block, before)
            block._document = None
        return block

    def take_blocks(self, source: Region, before: Block | None = None) -> None:
        """Move all blocks of `source` here, before one of this region's blocks or at the end."""
        if source is not self and links.contains(source, self):
            raise EditError("cannot move a region into itself")
        for block in list(source):
            self.insert(block, before)

    def clear(self) -> None:
        """Erase all blocks."""
        Erasure(self).carry_out()

    def __repr__(self) -> str:
        owner = "" if self._parent is None else f" in {self._parent!r}"
        return f"<Region of {counted(self._count, 'block')}{owner}>"


class _ErasedRegion(links.Erased, Region):
    __slots__ = ()
