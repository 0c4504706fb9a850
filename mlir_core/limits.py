"""The limits on input, and the interpreter settings that let everything below them work."""

from __future__ import annotations

import gc
import sys
import threading
from contextlib import ContextDecorator

MAX_NESTING = 1000
"""How deep regions, types, attributes and locations may nest, all counted together."""

_FRAMES_PER_LEVEL = 24
_SAFE_DIGITS = 600  # Python's limit on the digits of an int can be set no lower than 640.


def parse_decimal(digits: str) -> int:
    """`int(digits)` at any length."""
    if len(digits) <= _SAFE_DIGITS:
        return int(digits)
    if digits[0] == "-":
        return -parse_decimal(digits[1:])
    low = len(digits) // 2
    scale: int = 10**low
    return parse_decimal(digits[:-low]) * scale + parse_decimal(digits[-low:])


def spell_decimal(value: int) -> str:
    """`str(value)` at any length."""
    if value.bit_length() <= 3 * _SAFE_DIGITS:
        return int.__repr__(value)
    if value < 0:
        return "-" + spell_decimal(-value)
    low = value.bit_length() * 3 // 20
    high, rest = divmod(value, 10**low)
    return spell_decimal(high) + spell_decimal(rest).zfill(low)


class _BulkWork(ContextDecorator):
    """While any thread is inside, the stack has room for `MAX_NESTING` and the cycle collector rests.

    Building IR allocates many linked objects and frees few, so collections would rescan them for nothing.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._active = 0
        self._saved = (0, False)

    def __enter__(self) -> None:
        with self._lock:
            self._active += 1
            if self._active == 1:
                self._saved = (sys.getrecursionlimit(), gc.isenabled())
                sys.setrecursionlimit(self._saved[0] + MAX_NESTING * _FRAMES_PER_LEVEL)
                gc.disable()

    def __exit__(self, *exception: object) -> None:
        with self._lock:
            self._active -= 1
            if self._active == 0:
                sys.setrecursionlimit(self._saved[0])
                if self._saved[1]:
                    gc.enable()


bulk_work = _BulkWork()
