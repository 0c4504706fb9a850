"""Counters that passes keep, and the listener that adds them up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from contextvars import ContextVar, Token
from types import MappingProxyType
from typing import NamedTuple

from mlir_core import Operation, Pass, PassListener

_RULE = f"==={'-' * 73}==="
_HEADING = [_RULE, f"{'':25}... Pass statistics report ...", _RULE]


class Statistic(NamedTuple):
    """A counter, such as `HOISTED = Statistic("num-hoisted", "ops moved out of loops")`."""

    name: str
    description: str

    def add(self, amount: int = 1) -> None:
        """Count for the pass that is running, if anybody listens. Adding 0 makes the counter show in the report."""
        for row in _running.get().values():
            row.counts[self] += amount


class _Row:
    """One pass of a pipeline, with the passes that it ran itself."""

    def __init__(self, name: str = "", anchor: str | None = None) -> None:
        self.name = name
        self.anchor = anchor
        """The name of the ops that it ran on, unless that is a top-level op."""
        self.counts: Counter[Statistic] = Counter()
        self.inner: dict[object, _Row] = {}

    def walk(self) -> Iterator[_Row]:
        for row in self.inner.values():
            yield row
            yield from row.walk()

    def lines(self) -> Iterator[str]:
        digits = max((len(str(count)) for count in self.counts.values()), default=0)
        width = max((len(counter.name) for counter in self.counts), default=0)
        for counter, count in sorted(self.counts.items()):
            yield f"(S) {count:{digits}} {counter.name:{width}} - {counter.description}"
        anchor = None
        for row in self.inner.values():
            if row.anchor not in (None, anchor):
                yield f"'{row.anchor}' Pipeline"
            anchor, indent = row.anchor, "  " if row.anchor else ""
            yield indent + row.name
            yield from (f"{indent}  {line}" for line in row.lines())


_running: ContextVar[Mapping[PassStatistics, _Row]] = ContextVar("running", default=MappingProxyType({}))
"""For each listener, the row of the pass that is running."""


class PassStatistics(PassListener):
    """Adds up the counters of each pass. Its `str` is the report, laid out like the pipeline."""

    def __init__(self) -> None:
        self._top = _Row()
        self._entered: list[Token[Mapping[PassStatistics, _Row]]] = []

    def total(self, pass_name: str, statistic: str) -> int:
        """What all passes called `pass_name` have added to the counter called `statistic`."""
        rows = [row for row in self._top.walk() if row.name == pass_name]
        return sum(count for row in rows for counter, count in row.counts.items() if counter.name == statistic)

    def before_pass(self, pass_: Pass, op: Operation) -> None:
        running = _running.get()
        anchor = None if op.parent_op is None else op.name
        # A pipeline that a pass runs is built anew each time, so only their names tell its passes apart.
        key = (pass_.name if self in running else pass_, anchor)
        row = running.get(self, self._top).inner.setdefault(key, _Row(pass_.name, anchor))
        self._entered.append(_running.set({**running, self: row}))

    def pass_succeeded(self, pass_: Pass, op: Operation) -> None:
        _running.reset(self._entered.pop())

    pass_failed = pass_succeeded

    def __str__(self) -> str:
        return "\n".join([*_HEADING, *self._top.lines()])
