"""Blocks: lists of ops with arguments."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeVar

from mlir_core.ir import links
from mlir_core.ir.attributes import Location, Type
from mlir_core.ir.erasure import Erasure
from mlir_core.ir.journal import note_edit, open_journals
from mlir_core.ir.value import BlockArgument, type_of
from mlir_core.support import upcalls
from mlir_core.support.diagnostics import EditError, counted

if TYPE_CHECKING:
    from mlir_core.context import Context
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.document import Document
    from mlir_core.ir.region import Region

Op = TypeVar("Op", bound="Operation")


class Block(links.LinkedList["Operation"]):
    """A list of ops. While iterating over it, any op may be erased and the current one moved.

    Inserting, moving and erasing an op take constant time. Moving one with regions also climbs to the nearest op around
    both places, to refuse a move into itself.
    """

    __slots__ = ("_ancestor", "_ancestor_epoch", "_branches", "_document", "_next", "_parent", "_previous", "arguments")

    def __init__(self, argument_types: Iterable[Type] = (), locations: Iterable[Location] = ()) -> None:
        self._first = self._last = None
        self._count = 0
        self._parent: Region | None = None
        self._previous: Block | None = None
        self._next: Block | None = None
        self._branches: dict[Operation, list[int]] = {}
        """The ops that branch here, each with the sorted indices of this block among its successors."""
        self._document: Document | None = None
        """Set only while the block is detached."""
        self._ancestor_epoch: object = None
        """While this is `links.epoch`, `_ancestor` refers weakly to an op around the block: the outermost one known."""
        self.arguments: tuple[BlockArgument, ...] = ()
        if argument_types:
            located, new = iter(locations), self._new_argument
            self.arguments = tuple([new(index, type, next(located, None)) for index, type in enumerate(argument_types)])

    # Surroundings

    @property
    def region(self) -> Region | None:
        return self._parent

    @property
    def parent_op(self) -> Operation | None:
        return None if self._parent is None else self._parent._parent

    @property
    def document(self) -> Document | None:
        op = self.parent_op
        return self._document if op is None else op.document

    @property
    def context(self) -> Context:
        if (op := self.parent_op) is not None:
            return op.context
        return upcalls.current_context() if self._document is None else self._document.context

    @property
    def next_block(self) -> Block | None:
        return None if self._parent is None else self._next

    @property
    def is_entry(self) -> bool:
        return self._parent is not None and self._previous is None

    @property
    def successors(self) -> tuple[Block, ...]:
        return () if self._last is None else self._last.successors

    @property
    def incoming(self) -> list[tuple[Operation, int]]:
        """Each branch to this block, as the op and the index among its successors, newest first."""
        return [(op, index) for op, indices in reversed(self._branches.items()) for index in indices]

    @property
    def sole_incoming(self) -> tuple[Operation, int] | None:
        """The branch to this block if there is exactly one, in constant time."""
        if len(self._branches) != 1:
            return None
        op, indices = next(reversed(self._branches.items()))
        return (op, indices[0]) if len(indices) == 1 else None

    @property
    def unique_predecessor(self) -> Block | None:
        """The block that all branches to this one come from, if there is one, in constant time."""
        return next(reversed(self._branches))._parent if len(self._branches) == 1 else None

    @property
    def predecessors(self) -> list[Block]:
        """The blocks that branch here, once for each branch."""
        return [op._parent for op, _ in self.incoming if op._parent is not None]

    # Arguments

    @property
    def argument_types(self) -> tuple[Type, ...]:
        return tuple(map(type_of, self.arguments))

    def _new_argument(self, index: int, type: Type, location: object, offset: int = 0) -> BlockArgument:
        if not isinstance(type, Type):
            raise EditError(f"expected a type, but got {type!r}")
        argument: BlockArgument = BlockArgument()
        argument._owner, argument.index, argument._type, argument._first_use = self, index, type, None
        argument._location, argument._offset = location, offset
        if open_journals:
            note_edit(self, is_new=True)
        return argument

    def add_argument(self, type: Type, location: Location | None = None, index: int | None = None) -> BlockArgument:
        """Add an argument at `index`, by default at the end. Linear in the number of arguments."""
        argument = self._new_argument(len(self.arguments), type, location)
        if index is None:
            self.arguments += (argument,)
        else:
            self._set_arguments((*self.arguments[:index], argument, *self.arguments[index:]))
        return argument

    def add_arguments(self, types: Iterable[Type]) -> list[BlockArgument]:
        """Add arguments at the end, in linear time for all of them together."""
        added = [self._new_argument(index, type, None) for index, type in enumerate(types, len(self.arguments))]
        self.arguments += tuple(added)
        return added

    def erase_arguments(self, indices: Iterable[int]) -> None:
        """Erase arguments, which must be unused."""
        doomed = {self.arguments[index] for index in indices}
        if any(argument.is_used for argument in doomed):
            raise EditError("cannot erase a block argument that is still used")
        self._set_arguments(tuple([argument for argument in self.arguments if argument not in doomed]))
        for argument in doomed:
            argument.__class__ = argument._erased_class

    def _set_arguments(self, arguments: tuple[BlockArgument, ...]) -> None:
        self.arguments = arguments
        for index, argument in enumerate(arguments):
            argument.index = index
        if open_journals:
            note_edit(self)

    # Ops

    def __bool__(self) -> bool:
        return True

    @property
    def first_op(self) -> Operation | None:
        return self._first

    @property
    def last_op(self) -> Operation | None:
        """The last op, which in valid IR is usually a terminator."""
        return self._last

    def append(self, op: Op) -> Op:
        """Put `op` at the end, taking it from wherever it is."""
        if op._parent is not None or op.regions:
            return self.insert(op, None)
        links.link(self, op, None)
        op._order = op._document = None
        return op

    def insert(self, op: Op, before: Operation | None) -> Op:
        """Put `op` before one of this block's ops, or at the end for `None`, taking it from wherever it is."""
        if before is not None and before._parent is not self:
            raise EditError(f"cannot insert before {before!r}, which is not in this block")
        is_leaving = op._parent is not None and op._parent is not self
        owner = self.parent_op if op.regions else None
        if owner is not None and (op.contains(owner) if is_leaving else owner._outermost() is op):
            raise EditError(f"cannot move {op!r} into itself")
        if op is not before:
            links.unlink(op)
            links.link(self, op, before)
            if is_leaving and op.regions:
                links.forget_ancestors()
            op._order = op._document = None
        return op

    def split_before(self, op: Operation) -> Block:
        """Move `op` and all after it to a new block that follows this one."""
        if op._parent is not self:
            raise EditError(f"cannot split before {op!r}, which is not in this block")
        tail = Block()
        if self._parent is not None:
            self._parent.insert(tail, self._next)
        moving: Operation | None = op
        while moving is not None:
            following: Operation | None = moving._next
            tail.append(moving)
            moving = following
        return tail

    def replace_uses(self, new: Block) -> None:
        """Make all branches to this block go to `new`."""
        for op, index in self.incoming:
            op.set_successor(index, new)

    def detach(self) -> Block:
        """Take this block out of its region. It keeps its document."""
        if self._parent is not None:
            self._document = self.document
            links.unlink(self)
            links.forget_ancestors()
        return self

    def erase(self) -> None:
        """Erase this block and all in it. Nothing outside may branch to it or use its values."""
        Erasure([self]).carry_out()

    def __repr__(self) -> str:
        types = ", ".join([argument._type._summary() for argument in self.arguments[:4]])
        rest = f", and {len(self.arguments) - 4} more" if len(self.arguments) > 4 else ""
        owner = "" if self.parent_op is None else f" in {self.parent_op!r}"
        return f"<Block({types}{rest}) of {counted(self._count, 'op')}{owner}>"


def as_block(block: object) -> Block:
    """Refuse anything that cannot be a successor."""
    if not isinstance(block, Block) or block.is_erased:
        raise EditError(f"expected a block, but got {block!r}")
    return block


class _ErasedBlock(links.Erased, Block):
    __slots__ = ()
