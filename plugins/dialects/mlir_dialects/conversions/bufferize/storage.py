"""The memory that tensors will live in, and the reads that are still to come."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import heappop
from typing import NamedTuple

from mlir_dialects.conversions.bufferize.interface import Part

_DEEPEST_PATH = 16


@dataclass(eq=False)
class Scope:
    """A region that may run many times for one run of what is around it. It writes only its own storage in place."""

    start: int
    """The time of the op that holds the region."""
    shared: list[Storage] = field(default_factory=list)
    """What all runs of the region write to."""


@dataclass(eq=False)
class Storage:
    """One buffer."""

    scope: Scope
    is_writable: bool
    has_escaped: bool = False
    """Whether it is in use where we cannot follow."""
    sharers: list[Storage] = field(default_factory=list)
    """Others that may be this same buffer when the program runs."""
    reads: list[PendingRead] = field(default_factory=list)
    """A heap."""

    def reads_from(self, time: int) -> list[PendingRead]:
        """The reads at that time or later. It forgets those before."""
        while self.reads and self.reads[0].time < time:
            heappop(self.reads)
        return self.reads

    def family(self) -> Iterator[Storage]:
        """This storage and all that may be the same buffer."""
        seen, pending = {self}, [self]
        for storage in pending:
            yield storage
            for sharer in storage.sharers:
                if sharer not in seen:
                    seen.add(sharer)
                    pending.append(sharer)


class Place(NamedTuple):
    """Where a tensor's elements are. Tensors in equal places have the same memory at the same indices."""

    storage: Storage
    path: tuple[object, ...] = ()
    """The views that lead there: each is a `Part`, or an object that stands for one of which we know nothing."""

    def view(self, step: object | None) -> Place:
        if step is None:
            return self
        if len(self.path) == _DEEPEST_PATH:  # All that is kept is that it lies within the view before the last.
            return Place(self.storage, (*self.path[:-1], object()))
        return Place(self.storage, (*self.path, step))

    def overlaps(self, other: Place) -> bool:
        if self.storage is not other.storage:
            return False
        for a, b in zip(self.path, other.path, strict=False):
            if a != b:
                return not (isinstance(a, Part) and isinstance(b, Part) and a.is_apart_from(b))
        return True

    def is_within(self, other: Place) -> bool:
        return self.storage is other.storage and self.path[: len(other.path)] == other.path


class PendingRead(NamedTuple):
    time: int
    serial: int
    """Keeps the heap from comparing the other fields."""
    operand: int | None
    place: Place
    hole: Place | None = None
    """The part that is not read."""

    def sees(self, written: Place) -> bool:
        return self.place.overlaps(written) and not (self.hole and written.is_within(self.hole))
