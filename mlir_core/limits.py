"""The limits on input, and the interpreter settings that let everything below them work."""

from __future__ import annotations

import gc
import sys
import threading
from collections.abc import Iterator
from contextlib import ContextDecorator, contextmanager
from functools import cache, partial
from typing import TYPE_CHECKING

from mlir_core.diagnostics import MLIRError

if TYPE_CHECKING:
    from mlir_core.ir.operation import Operation

MAX_NESTING = 1000
"""How deep regions, types, attributes and locations may nest, all counted together."""

MAX_EXPANSION = 1 << 27
"""How many bytes of text or data may be made out of a short form, such as an alias or a splat."""

_FRAMES_PER_LEVEL = 24
_SAFE_DIGITS = 600  # Python's limit on the digits of an int can be set no lower than 640.


class LimitError(ValueError):
    """Something would grow past a limit. Out of a hook, it becomes a located error and is not the plugin's fault."""


def check_expansion(size: int, what: str) -> None:
    """Raise `LimitError` if `what` would take more than the limit, with `size` bytes."""
    if size > MAX_EXPANSION:
        raise LimitError(f"{what} would take more than the limit of {MAX_EXPANSION >> 20} MiB")


def limit_message(fault: Exception) -> str | None:
    """What to tell the user if `fault` is about a limit, ours or Python's on the digits of an int."""
    if isinstance(fault, ValueError) and "int_max_str_digits" in str(fault):
        return "a number here is far too large"
    return str(fault) if isinstance(fault, LimitError) else None


@contextmanager
def limits_reported_at(op: Operation) -> Iterator[None]:
    """Turn a `LimitError` that nothing nearer has located into an error at `op`."""
    try:
        yield
    except LimitError as problem:
        raise MLIRError(op.diagnostic(str(problem))) from None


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
    # Dividing ints takes quadratic time, whereas `decimal` multiplies in nearly linear time.
    from decimal import MAX_EMAX, MAX_PREC, Context, Decimal

    exact = Context(prec=MAX_PREC, Emax=MAX_EMAX)
    power_of_two = cache(partial(exact.power, 2))

    def convert(part: int, width: int) -> Decimal:
        if width <= 3 * _SAFE_DIGITS:
            return Decimal(part)
        low = width // 2
        return exact.fma(convert(part >> low, width - low), power_of_two(low), convert(part & (1 << low) - 1, low))

    return str(convert(value, value.bit_length()))


class _BulkWork(ContextDecorator):
    """While any thread is inside, the stack has room for `MAX_NESTING` and the cycle collector rests.

    Building IR allocates many linked objects and frees few, so collections would rescan them for nothing.
    A second thread wakes the collector, as threads that take turns might otherwise never let it run.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._active = 0
        self._first_thread = 0
        self._saved = (0, False)

    def __enter__(self) -> None:
        with self._lock:
            self._active += 1
            if self._active == 1:
                self._saved = (sys.getrecursionlimit(), gc.isenabled())
                sys.setrecursionlimit(self._saved[0] + MAX_NESTING * _FRAMES_PER_LEVEL)
                self._first_thread = threading.get_ident()
                gc.disable()
            elif self._saved[1] and threading.get_ident() != self._first_thread:
                gc.enable()

    def __exit__(self, *exception: object) -> None:
        with self._lock:
            self._active -= 1
            if self._active == 0:
                sys.setrecursionlimit(self._saved[0])
                if self._saved[1]:
                    gc.enable()


bulk_work = _BulkWork()
