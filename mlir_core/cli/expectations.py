"""`--verify-diagnostics`: holds the diagnostics against the `expected-error {{...}}` comments of the input."""

from __future__ import annotations

import re
from bisect import bisect_left, insort
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from mlir_core.support.diagnostics import Diagnostic, MLIRError, Severity
from mlir_core.support.source import LINE_END, Source
from mlir_core.verify.verifier import CURRENT_OP_NOTE

_COMMENT = re.compile(
    r"expected-(?P<severity>error|warning|remark|note)(?P<regex>-re)? *"
    r"(?:@(?P<target>[+-][0-9]{1,9}|above|below|unknown))? *\{\{(?P<text>.*)\}\}\s*$"
)
_ATOM = r"(?:\\N\{[^}]*\}|\\\w+|\\.|\[\^?\]?(?:\\.|[^]\\])*\]|[.^$])"
"""What matches something other than itself. An escape takes the word behind it, which may be its argument."""
_NOT_LITERAL = re.compile(rf"(?:{_ATOM}|.)(?:[*+?]|\{{[\d,]*\}})+|{_ATOM}")


class _Expectation(NamedTuple):
    severity: Severity
    line: int | None
    """`None` for a diagnostic without a position."""
    text: str
    pattern: re.Pattern[str] | None
    """`None` if the text is plain."""
    literals: tuple[str, ...]
    """The pieces of plain text that a message must contain."""
    offset: int

    def matches(self, message: str) -> bool:
        return bool(self.pattern.search(message)) if self.pattern else self.text in message


class _Bucket:
    """Expectations that share a literal. Those with the same text wait in one queue, and the earliest is met first."""

    def __init__(self, expectations: list[_Expectation]) -> None:
        queues: dict[object, deque[_Expectation]] = defaultdict(deque)
        for expected in expectations:
            queues[expected.pattern or expected.text].append(expected)
        self._waiting = list(queues.values())
        self._used_up: list[_Expectation] = []

    def first_waiting(self, message: str) -> _Expectation | None:
        return next((queue[0] for queue in self._waiting if queue[0].matches(message)), None)

    def has_met(self, message: str) -> bool:
        """Whether an expectation that is used up matches `message`."""
        return any(expected.matches(message) for expected in reversed(self._used_up))

    def take(self, expected: _Expectation) -> None:
        queue = self._waiting.pop(bisect_left(self._waiting, expected.offset, key=_first_offset))
        queue.popleft()
        if queue:
            insort(self._waiting, queue, key=_first_offset)
        else:
            self._used_up.append(expected)


def _first_offset(queue: deque[_Expectation]) -> int:
    return queue[0].offset


class _Group:
    """The expectations of one severity for one line. Each is filed under its rarest literal, so that few are tried."""

    def __init__(self, expectations: list[_Expectation]) -> None:
        self.met: set[_Expectation] = set()
        uses = Counter(literal for expected in expectations for literal in expected.literals)
        filed: dict[str, list[_Expectation]] = defaultdict(list)
        for expected in expectations:
            rarest = min(expected.literals, key=lambda literal: (uses[literal], -len(literal)), default="")
            filed[rarest].append(expected)
        self._buckets = {literal: _Bucket(sharing) for literal, sharing in filed.items()}
        self._lengths = set(map(len, filed))

    def accept(self, message: str) -> bool:
        """Whether `message` was announced. It meets the earliest expectation that still waits for it."""
        literals: Iterable[str] = self._buckets
        if len(self._buckets) > len(message):  # Then it is quicker to look up the parts of the message.
            literals = {message[at : at + size] for size in self._lengths for at in range(len(message) - size + 1)}
        buckets = [self._buckets[literal] for literal in literals if literal in self._buckets and literal in message]
        waiting = [(expected, bucket) for bucket in buckets if (expected := bucket.first_waiting(message))]
        if not waiting:
            return any(bucket.has_met(message) for bucket in buckets)
        expected, bucket = min(waiting, key=lambda pair: pair[0].offset)
        bucket.take(expected)
        self.met.add(expected)
        return True


class Expectations:
    """What the comments in one source announce. With `only_expected`, other diagnostics do no harm."""

    def __init__(self, source: Source, only_expected: bool = False) -> None:
        self._source = source
        self._only_expected = only_expected
        self._expected = list(self._read())

    def mismatches(self, diagnostics: list[Diagnostic]) -> Iterator[Diagnostic]:
        """An error for each diagnostic that nothing announced, and for each announcement that did not come true."""
        by_place: dict[tuple[Severity, tuple[str, int] | None], list[_Expectation]] = defaultdict(list)
        for expected in self._expected:
            line = None if expected.line is None else (self._source.name, expected.line)
            by_place[expected.severity, line].append(expected)
        groups = {place: _Group(expectations) for place, expectations in by_place.items()}
        for diagnostic in (each for parent in diagnostics for each in (parent, *parent.notes)):
            position = diagnostic.position
            group = groups.get((diagnostic.severity, position and position[:2]))
            is_announced = group is not None and group.accept(diagnostic.message)
            if not (is_announced or self._only_expected or diagnostic.message.startswith(CURRENT_OP_NOTE)):
                message = f"unexpected {diagnostic.severity.value}: {diagnostic.message}"
                yield Diagnostic(message, diagnostic.location, source=diagnostic.source)
        met = {expected for group in groups.values() for expected in group.met}
        for expected in self._expected:
            if expected not in met:
                place = "without a location" if expected.line is None else f"on line {expected.line}"
                message = f'no {expected.severity.value} {place} says "{expected.text}"'
                yield self._error(message, expected.offset)

    def _read(self) -> Iterator[_Expectation]:
        lines = LINE_END.split(self._source.text)
        # Without the first test, each start of a comment that is never closed would be read to the end of its line.
        comments = [line.rstrip().endswith("}}") and _COMMENT.search(line) for line in lines]
        above, below = -1, 0
        for index, (line_start, comment) in enumerate(zip(self._source._line_starts, comments, strict=True)):
            if comment:
                offset = line_start + comment.start()
                # `above` and `below` pass over other such comments.
                while below < len(lines) and (below <= index or comments[below]):
                    below += 1
                named, designator = {"above": above, "below": below, "unknown": None}, comment["target"]
                target = named[designator] if designator in named else index + int(designator or 0)
                parts = _split_regexes(comment["text"]) if comment["regex"] else [comment["text"]]
                yield _Expectation(
                    Severity(comment["severity"]),
                    None if target is None else target + self._source.first_line,
                    comment["text"],
                    self._pattern(parts, offset) if comment["regex"] else None,
                    tuple(filter(None, chain(parts[::2], *map(_required_literals, parts[1::2])))),
                    offset,
                )
            else:
                above = index

    def _pattern(self, parts: list[str], offset: int) -> re.Pattern[str]:
        try:
            return re.compile("".join(f"(?:{part})" if at % 2 else re.escape(part) for at, part in enumerate(parts)))
        except (re.error, OverflowError) as problem:
            raise MLIRError(self._error(f"invalid regular expression: {problem}", offset)) from None

    def _error(self, message: str, offset: int) -> Diagnostic:
        return Diagnostic(message, self._source.location(offset), source=self._source)


def _required_literals(regex: str) -> list[str]:
    """Plain text that every match of `regex` contains. Groups and alternatives are not looked into."""
    return [] if "(" in regex or "|" in regex else _NOT_LITERAL.split(regex)


def _split_regexes(text: str) -> list[str]:
    """The text of the `-re` form, as plain parts by turns with the regular expressions inside a further `{{...}}`."""
    closed, braces, rest = text.rpartition("}}")
    *parts, last = re.split(r"\{\{(.*?\}*)\}\}", closed + braces)
    return [*parts, last + rest]
