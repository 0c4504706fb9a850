"""Tries the steps on ever smaller shares of their places, until none helps."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from mlir_core import MLIRError, Operation
from mlir_tools.reduce.steps import Editor, Step, steps_for


class Candidate(NamedTuple):
    op: Operation
    data: bytes

    @property
    def size(self) -> tuple[int, int]:
        """The number of ops, and of bytes. Each accepted candidate is smaller in this order, so the search ends."""
        return sum(1 for _ in self.op.walk()), len(self.data)


class Search:
    """`best` is at any moment the smallest valid candidate whose bytes, from `write`, `still_fail`."""

    def __init__(
        self, first: Candidate, write: Callable[[Operation], bytes], still_fail: Callable[[bytes], bool]
    ) -> None:
        self.best, self._write, self._still_fail = first, write, still_fail

    def improvements(self) -> Iterator[str]:
        """Carry out the search, and give the name of each step that has made `best` smaller."""
        before = None
        while before is not self.best:
            before = self.best
            yield from (step.name for step in steps_for(lambda: self.best.op) if self._exhaust(step))

    def _exhaust(self, step: Step) -> bool:
        """Try all places at once, then halves, and so on. So k places among n that must stay cost k log n runs."""
        before = self.best
        size = count = len(step.find(self.best.op))
        while size:
            start = 0
            while start < count:
                if self._try(step, start, start + size):
                    count = len(step.find(self.best.op))
                else:
                    start += size
            size = 0 if size == 1 else min(count, (size + 1) // 2)
        return self.best is not before

    def _try(self, step: Step, start: int, stop: int) -> bool:
        op = self.best.op.clone()
        try:
            step.apply(Editor(op), step.find(op)[start:stop])
            op.verify()
            candidate = Candidate(op, self._write(op))
        except MLIRError:
            return False
        if candidate.size >= self.best.size or not self._still_fail(candidate.data):
            return False
        self.best = candidate
        return True
