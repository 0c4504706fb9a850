"""The locations of inlined ops."""

from __future__ import annotations

from mlir_builtin import CallSiteLoc
from mlir_core import LimitError, Location

_PLAIN_HEIGHT = 32
"""Up to this height, call sites nest as in LLVM."""
_MAX_HEIGHT = 100
"""How deep call sites nest before they are balanced. It leaves most of the nesting limit to regions."""
_MAX_PARTS = 100_000


class CallSites:
    """Joins locations into call sites. A tall one is balanced, which keeps all its frames and their order."""

    def __init__(self) -> None:
        self._shapes: dict[Location, tuple[int, int]] = {}
        """The height of each tree of call sites, and its number of frames."""
        self._shared: dict[tuple[Location, Location], Location] = {}

    def join(self, callee: Location, caller: Location) -> Location:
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
        shapes, pending = self._shapes, [root]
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
