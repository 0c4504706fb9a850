"""The locations of inlined ops."""

from __future__ import annotations

from mlir_builtin import CallSiteLoc, unknown_location
from mlir_core import BlockArgument, LimitError, Location, Operation, Region
from mlir_core.support import LazyLocations

_PLAIN_HEIGHT = 32
"""Up to this height, call sites nest as in LLVM."""
_MAX_HEIGHT = 100
"""How deep call sites nest before they are balanced. It leaves most of the nesting limit to regions."""
_MAX_PARTS = 100_000


class CallSites(LazyLocations):
    """Gives inlined ops their `callsite` locations, which are built only when they are asked for.

    A tall one is balanced, which keeps all its frames and their order.
    """

    def __init__(self) -> None:
        self._callees: list[Location | int] = []
        """For each offset, the location before inlining, or its offset. Once built, the whole location."""
        self._callers: list[Location | None] = []
        """For each offset, the location of the call. Once built, `None`."""
        self._frames: list[int] = []
        self._shapes: dict[Location, tuple[int, int]] = {}
        """The height of each tree of call sites, and its number of frames."""
        self._shared: dict[tuple[Location, Location], Location] = {}

    def mark(self, body: Region, ops: list[Operation], caller: Location) -> None:
        """Add the call at `caller` to the locations of all `ops` of `body`, and of the block arguments in it."""
        if caller is unknown_location:
            return
        regions = [body, *[region for op in ops for region in op.regions]]
        arguments = [argument for region in regions for block in region for argument in block.arguments]
        added = self._measure(caller)[1]
        located: list[Operation | BlockArgument] = [*ops, *arguments]
        for item in located:
            if (offset := self.offset_of(item)) is None:
                self._callees.append(location := item.location)
                frames = added + self._measure(location)[1]
            else:
                self._callees.append(offset)
                frames = added + self._frames[offset]
            self.attach(item, len(self._frames))
            self._callers.append(caller)
            self._frames.append(frames)
            if frames > _MAX_PARTS:
                item.location = item.location  # Building this one may fail, and must not do so later.

    def location(self, offset: int, /) -> Location:
        chain = [offset]
        while isinstance(location := self._callees[chain[-1]], int):
            chain.append(location)
        for link in reversed(chain):
            if (caller := self._callers[link]) is not None:
                location = self._join(location, caller)
                self._callees[link], self._callers[link] = location, None
        return location

    def _join(self, callee: Location, caller: Location) -> Location:
        """`callsite(callee at caller)`, or a lower tree of the same frames."""
        shapes = self._shapes
        height = (shapes.get(callee) or self._measure(callee))[0]
        if isinstance(callee, CallSiteLoc) and height >= _PLAIN_HEIGHT > shapes[callee.caller][0]:
            # Many ops came through the same latest calls, so those go into a subtree that they share.
            if (latest := (callee.caller, caller)) not in self._shared:
                self._shared[latest] = self._pair(*latest)
            callee, caller = callee.callee, self._shared[latest]
        joined = self._pair(callee, caller)
        return joined if self._shapes[joined][0] <= _MAX_HEIGHT else self._balance(joined)

    def _pair(self, callee: Location, caller: Location) -> Location:
        shapes = self._shapes
        left, right = shapes.get(callee) or self._measure(callee), shapes.get(caller) or self._measure(caller)
        joined = CallSiteLoc(callee, caller)
        shapes[joined] = max(left[0], right[0]) + 1, left[1] + right[1]
        return joined

    def _measure(self, root: Location) -> tuple[int, int]:
        shapes = self._shapes
        pending = [] if root in shapes else [root]
        while pending:
            location = pending[-1]
            if not isinstance(location, CallSiteLoc):
                shapes[pending.pop()] = 0, 1
            elif unmeasured := [part for part in (location.callee, location.caller) if part not in shapes]:
                pending += unmeasured
            else:
                self._pair(location.callee, location.caller)
                pending.pop()
        return shapes[root]

    def _balance(self, root: Location) -> Location:
        """Take apart only what is lopsided, so that a growing chain is not rebuilt again and again."""
        parts: list[Location] = []
        pending = [root]
        while pending:
            height, frames = self._shapes[location := pending.pop()]
            if isinstance(location, CallSiteLoc) and height > 2 * frames.bit_length():
                pending += location.caller, location.callee
            else:
                parts.append(location)
            if len(parts) > _MAX_PARTS:
                raise LimitError(f"a location would have more than the limit of {_MAX_PARTS} call sites")
        while len(parts) > 1:
            parts = [*map(self._pair, parts[::2], parts[1::2]), *parts[len(parts) // 2 * 2 :]]
        return parts[0]
