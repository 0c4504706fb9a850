"""The limits on input, and helpers that work around Python's own limits on recursion and on the digits of an int."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from functools import cache, partial
from typing import TYPE_CHECKING, Any, TypeVar

from mlir_core.support.diagnostics import MLIRError

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation

T = TypeVar("T")

MAX_NESTING = 1000
"""How deep regions may nest, and how deep a type, attribute or location may."""

TOO_DEEP = f"nests deeper than the limit of {MAX_NESTING} levels"

MAX_EXPANSION = 1 << 27
"""How many bytes of text or data may be made out of a short form, such as an alias or a splat."""

SHALLOW = 8
"""Most IR nests less than this, and so never pays for `with_stack_room`."""

_DEFAULT_RECURSION_LIMIT = 1000
_MAX_FRAMES = 80 * MAX_NESTING
_waiting_frames: ContextVar[int] = ContextVar("waiting_frames", default=0)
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


def with_stack_room(function: Callable[..., T], *arguments: Any) -> T:
    """Call `function`. Recursion that follows the nesting of the IR goes through this at each level.

    Python's recursion limit is the program's to set, and by default too low for `MAX_NESTING`. But each thread counts
    for itself, so once a third of the limit is used, the call goes on in a new thread while this one waits. Context
    variables carry over. Runaway recursion still ends in a `RecursionError`.
    """
    frames = min(sys.getrecursionlimit(), _DEFAULT_RECURSION_LIMIT) // 3
    try:
        sys._getframe(frames)
    except ValueError:
        pass
    else:
        return _on_new_stack(frames, function, arguments)
    return function(*arguments)


def _on_new_stack(frames: int, function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    from concurrent.futures import ThreadPoolExecutor

    if (waiting := _waiting_frames.get() + frames) > _MAX_FRAMES:
        raise RecursionError("maximum recursion depth exceeded")
    variables = copy_context()
    variables.run(_waiting_frames.set, waiting)
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(variables.run, function, *arguments).result()
