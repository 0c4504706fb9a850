"""`--verify-diagnostics`: holds the diagnostics against the `expected-error {{...}}` comments of the input."""

from __future__ import annotations

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mlir_core.support.diagnostics import Diagnostic, MLIRError, Severity
from mlir_core.support.source import Source
from mlir_core.verify.verifier import CURRENT_OP_NOTE

_COMMENT = re.compile(
    r"expected-(?P<severity>error|warning|remark|note)(?P<regex>-re)? *"
    r"(?:@(?P<target>[+-][0-9]{1,9}|above|below|unknown))? *\{\{(?P<text>.*)\}\}\s*$"
)


class _Expectation(NamedTuple):
    severity: Severity
    line: int | None
    """`None` for a diagnostic without a position."""
    text: str
    pattern: re.Pattern[str] | None
    """`None` if the text is plain."""
    offset: int


class _Group:
    """The expectations of one severity for one line. Those with the same text wait in one queue."""

    def __init__(self) -> None:
        self._plain: dict[str, deque[_Expectation]] = {}
        self._patterns: dict[re.Pattern[str], deque[_Expectation]] = {}
        self._lengths: set[int] = set()

    def add(self, expected: _Expectation) -> None:
        if expected.pattern:
            self._patterns.setdefault(expected.pattern, deque()).append(expected)
        else:
            self._plain.setdefault(expected.text, deque()).append(expected)
            self._lengths.add(len(expected.text))

    def queues_for(self, message: str) -> list[deque[_Expectation]]:
        """The queues whose text `message` matches, also those that have run empty."""
        texts: Iterable[str] = self._plain
        if len(self._plain) > len(message):  # Then it is quicker to look up the parts of the message.
            texts = {message[at : at + size] for size in self._lengths for at in range(len(message) - size + 1)}
        queues = [self._plain[text] for text in texts if text in self._plain and text in message]
        return queues + [queue for pattern, queue in self._patterns.items() if pattern.search(message)]


class Expectations:
    """What the comments in one source announce. With `only_expected`, other diagnostics do no harm."""

    def __init__(self, source: Source, only_expected: bool = False) -> None:
        self._source = source
        self._only_expected = only_expected
        self._expected = list(self._read())

    def mismatches(self, diagnostics: list[Diagnostic]) -> Iterator[Diagnostic]:
        """An error for each diagnostic that nothing announced, and for each announcement that did not come true."""
        groups: dict[tuple[Severity, tuple[str, int] | None], _Group] = defaultdict(_Group)
        for expected in self._expected:
            line = None if expected.line is None else (self._source.name, expected.line)
            groups[expected.severity, line].add(expected)
        met: set[_Expectation] = set()
        for diagnostic in (each for parent in diagnostics for each in (parent, *parent.notes)):
            position = diagnostic.position
            if queues := groups[diagnostic.severity, position and position[:2]].queues_for(diagnostic.message):
                if waiting := [queue for queue in queues if queue]:
                    met.add(min(waiting, key=lambda queue: queue[0].offset).popleft())
            elif not (self._only_expected or diagnostic.message.startswith(CURRENT_OP_NOTE)):
                message = f"unexpected {diagnostic.severity.value}: {diagnostic.message}"
                yield Diagnostic(message, diagnostic.location, source=diagnostic.source)
        for expected in self._expected:
            if expected not in met:
                place = "without a location" if expected.line is None else f"on line {expected.line}"
                message = f'no {expected.severity.value} {place} says "{expected.text}"'
                yield self._error(message, expected.offset)

    def _read(self) -> Iterator[_Expectation]:
        lines = self._source.text.split("\n")
        comments = [_COMMENT.search(line) for line in lines]
        line_start, above, below = 0, -1, 0
        for index, (line, comment) in enumerate(zip(lines, comments, strict=True)):
            if comment:
                offset = line_start + comment.start()
                # `above` and `below` pass over other such comments.
                while below < len(lines) and (below <= index or comments[below]):
                    below += 1
                named, designator = {"above": above, "below": below, "unknown": None}, comment["target"]
                target = named[designator] if designator in named else index + int(designator or 0)
                yield _Expectation(
                    Severity(comment["severity"]),
                    None if target is None else target + self._source.first_line,
                    comment["text"],
                    self._pattern(comment["text"], offset) if comment["regex"] else None,
                    offset,
                )
            else:
                above = index
            line_start += len(line) + 1

    def _pattern(self, text: str, offset: int) -> re.Pattern[str]:
        """In the `-re` form, the parts inside a further `{{...}}` are regular expressions."""
        parts = re.split(r"\{\{(.*?\}*)\}\}", text)
        try:
            return re.compile("".join(f"(?:{part})" if at % 2 else re.escape(part) for at, part in enumerate(parts)))
        except (re.error, OverflowError) as problem:
            raise MLIRError(self._error(f"invalid regular expression: {problem}", offset)) from None

    def _error(self, message: str, offset: int) -> Diagnostic:
        return Diagnostic(message, self._source.location(offset), source=self._source)
