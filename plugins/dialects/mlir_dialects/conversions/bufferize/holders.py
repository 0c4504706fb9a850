"""What may own an allocation, and what is known of it."""

import enum
from collections.abc import Mapping
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import TypeAlias

from mlir_core import Value
from mlir_dialects.conversions.bufferize.flags import Flag


class Elsewhere(enum.Enum):
    """Holders that are no value."""

    OUTSIDE = enum.auto()
    """A global, the stack, or anything else that is not ours to free."""
    MANUAL = enum.auto()
    """The program, which frees the buffer itself."""


Holder: TypeAlias = Value | Elsewhere
Holders: TypeAlias = dict[Holder, None]
"""A set with an order, so that the output is the same in each run."""


@dataclass(eq=False)
class Carrier:
    """What is known of a block's argument, a slot, or a function's result."""

    owns: set[bool] = field(default_factory=set)
    """Whether what arrives comes with its allocation, on each edge."""
    lenders: Holders = field(default_factory=dict)
    """The holders that may keep it."""
    rivals: dict["Carrier", None] = field(default_factory=dict)
    """The carriers beside this one that may get the same buffer, and own it."""

    @property
    def is_dynamic(self) -> bool:
        return len(self.owns) == 2

    def forget(self) -> None:
        self.owns, self.lenders, self.rivals = set(), {}, {}

    @property
    def size(self) -> int:
        return len(self.owns) + len(self.lenders) + len(self.rivals)


class Owned:
    """The holders that one block must free or pass on, with a queue of their ends."""

    def __init__(self, ends: Mapping[Holder, int]) -> None:
        self.flags: dict[Value, Flag] = {}
        self._ends, self._serial = ends, count()
        self._queue: list[tuple[int, int, Value]] = []

    def add(self, flags: Mapping[Value, Flag]) -> None:
        self.flags.update(flags)
        for holder in flags:
            heappush(self._queue, (0, next(self._serial), holder))

    def take_ending(self, time: int) -> dict[Value, Flag]:
        """Remove the holders that nobody needs after `time`."""
        taken = {}
        while self._queue and self._queue[0][0] <= time:
            _, serial, holder = heappop(self._queue)
            if (end := self._ends.get(holder, 0)) > time:
                heappush(self._queue, (end, serial, holder))
            else:
                taken[holder] = self.flags.pop(holder)
        return taken
