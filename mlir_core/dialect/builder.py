"""Places in the IR, and a builder that puts ops there one after another."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self, TypeVar

from mlir_core.dialect.traits import Terminator
from mlir_core.ir.block import Block
from mlir_core.support.diagnostics import EditError

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.attributes import Location, Type
    from mlir_core.ir.region import Region

Op = TypeVar("Op", bound="Operation")


class InsertionPoint(NamedTuple):
    """The place in `block` before `next_op`, or its end for `None`. Ops inserted there keep their order."""

    block: Block
    next_op: Operation | None = None

    @classmethod
    def at_start(cls, block: Block) -> Self:
        return cls(block, block.first_op)

    @classmethod
    def at_end(cls, block: Block) -> Self:
        return cls(block)

    @classmethod
    def before(cls, op: Operation) -> Self:
        if op.block is None:
            raise EditError(f"{op!r} is not in a block")
        return cls(op.block, op)

    @classmethod
    def after(cls, op: Operation) -> Self:
        return cls(cls.before(op).block, op.next_op)


def _as_point(place: InsertionPoint | Block) -> InsertionPoint:
    if not isinstance(place, Block):
        return place
    last = place.last_op
    return InsertionPoint(place, last if last is not None and last.has_trait(Terminator) else None)


class Builder:
    """Inserts ops at `point`, and gives `location` to those that have none.

    A block stands for its end, or for the place before its terminator if it has one.
    """

    on_construct: ClassVar[ContextVar[Callable[[Operation], None] | None]] = ContextVar("on_construct", default=None)
    """What is given each op that a constructor builds. It is not given those of `create` and `clone`."""

    def __init__(self, point: InsertionPoint | Block, location: Location | None = None) -> None:
        self.point = _as_point(point)
        self.location = location

    def insert(self, op: Op) -> Op:
        """Put `op` at the insertion point, taking it from wherever it is."""
        self.point.block.insert(op, self.point.next_op)
        if op._location is None:
            op._location = self.location
        return op

    def append_block(self, region: Region, argument_types: Iterable[Type] = ()) -> Block:
        """Add a block to `region`, with this builder's location on its arguments. The insertion point stays."""
        types = list(argument_types)
        return region.append(Block(types, [] if self.location is None else [self.location] * len(types)))

    @contextmanager
    def at(self, point: InsertionPoint | Block, location: Location | None = None) -> Iterator[Self]:
        """Build somewhere else inside the `with` block, with another location if one is given."""
        saved = self.point, self.location
        self.point, self.location = _as_point(point), location or self.location
        try:
            yield self
        finally:
            self.point, self.location = saved
