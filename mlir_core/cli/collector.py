"""When the command collects garbage.

IR is full of cycles and lives until its chunk is written, so collecting while it is read or printed only costs
time. A process that is the command's own therefore collects rarely, except during passes and between inputs.
"""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_RARELY, _MOST_RARELY = 3_000_000, 100_000_000
"""How many new objects start a collection outside passes: for a small input, and for the largest."""
_WORTH_COLLECTING = 100_000
"""How many objects that finished inputs may have left behind make a full collection pay."""
_BYTES_PER_OBJECT = 40


class _Collector:
    def __init__(self) -> None:
        self._usual: tuple[int, int, int] | None = None
        self._left_behind = 0

    def take_over(self) -> None:
        """Tune the collector for the rest of the process, which must be the command's own."""
        self._usual = gc.get_threshold()
        gc.set_threshold(_RARELY)

    def expect_input(self, size: int) -> None:
        """An input of `size` bytes is about to be read. Its IR has fewer objects than that, and none is garbage."""
        if self._usual is not None:
            gc.set_threshold(min(max(size, _RARELY), _MOST_RARELY))

    @contextmanager
    def as_usual(self) -> Iterator[None]:
        """Collect as often as Python normally does, inside the `with` block."""
        if self._usual is None:
            yield
            return
        self._left_behind += gc.get_count()[0]
        # This moves all objects to the oldest generation without scanning them.
        gc.freeze()
        gc.unfreeze()
        rarely = gc.get_threshold()
        gc.set_threshold(*self._usual)
        try:
            yield
        finally:
            gc.set_threshold(*rarely)

    def free_input(self, size: int) -> None:
        """An input of `size` bytes is finished, and more follow. Its size counts, as few objects may hold much data."""
        self._left_behind += size // _BYTES_PER_OBJECT
        if gc.isenabled() and self._left_behind + gc.get_count()[0] > _WORTH_COLLECTING:
            self._left_behind = 0
            gc.collect()


collector = _Collector()
