"""A trace of the patterns and folds that the drivers try.

A driver asks once for what it is to call, and without a trace gets the real thing. So nothing is added for each op.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any, Literal, NamedTuple, TypeVar

from mlir_core import Location, Operation, Pattern, Rewriter
from mlir_core.rewrite import has_fold

T = TypeVar("T")


class Attempt(NamedTuple):
    """A record of trying one pattern or fold on an op. The op may have been erased since."""

    op_name: str
    location: Location
    pattern: str | None
    """The name of the pattern, or `None` for the op's fold."""
    outcome: Literal["applied", "no match", "raised"]

    def __str__(self) -> str:
        place = "{}:{}:{}: ".format(*position) if (position := self.location.position) else ""
        return f"{place}{self.op_name}: {f'pattern {self.pattern}' if self.pattern else 'fold'}: {self.outcome}"


_handlers: ContextVar[tuple[Callable[[Attempt], object], ...]] = ContextVar("handlers", default=())


@contextmanager
def trace_rewrites(handle: Callable[[Attempt], object] = print) -> Iterator[None]:
    """Inside the `with` block, hand `handle` each `Attempt` of the drivers that this thread starts, once it is over."""
    outer = _handlers.set((*_handlers.get(), handle))
    try:
        yield
    finally:
        _handlers.reset(outer)


def traced_patterns(patterns: tuple[Pattern, ...]) -> tuple[Pattern, ...]:
    """What a driver tries in place of `patterns`."""
    return tuple(map(_TracedPattern, patterns)) if _handlers.get() else patterns


def traced_fold(try_fold: Callable[..., T]) -> Callable[..., T]:
    """What a driver calls in place of `try_fold`."""

    def traced(op: Operation, *arguments: Any) -> T:
        call = partial(try_fold, op, *arguments)
        return _attempt(None, op, call) if has_fold(op) else call()

    return traced if _handlers.get() else try_fold


class _TracedPattern(Pattern):
    def __init__(self, pattern: Pattern) -> None:
        super().__init__(pattern.function, pattern.root, pattern.benefit)
        self.name, self._pattern = pattern.name, pattern

    def apply(self, op: Operation, rewriter: Rewriter) -> bool:
        return _attempt(self.name, op, partial(self._pattern.apply, op, rewriter))


def _attempt(pattern: str | None, op: Operation, call: Callable[[], T]) -> T:
    attempt = Attempt(op.name, op.location, pattern, "raised")
    try:
        result = call()
        attempt = attempt._replace(outcome="applied" if result else "no match")
    finally:
        for handle in _handlers.get():
            handle(attempt)
    return result
