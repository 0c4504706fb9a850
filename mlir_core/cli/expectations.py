"""`--verify-diagnostics`: holds the diagnostics against the `expected-error {{...}}` comments of the input."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from mlir_core.diagnostics import Diagnostic, MLIRError, Severity
from mlir_core.ir.verifier import CURRENT_OP_NOTE
from mlir_core.source import Source

_COMMENT = re.compile(
    r"expected-(?P<severity>error|warning|remark|note)(?P<regex>-re)? *"
    r"(?:@(?P<target>[+-][0-9]{1,9}|above|below|unknown))? *\{\{(?P<text>.*)\}\}\s*$"
)


class _Expectation(NamedTuple):
    severity: Severity
    line: int | None
    """`None` for a diagnostic without a position."""
    text: str
    pattern: re.Pattern[str]
    offset: int


class Expectations:
    """What the comments in one source announce. With `only_expected`, other diagnostics do no harm."""

    def __init__(self, source: Source, only_expected: bool = False) -> None:
        self._source = source
        self._only_expected = only_expected
        self._expected = list(self._read())

    def mismatches(self, diagnostics: list[Diagnostic]) -> Iterator[Diagnostic]:
        """An error for each diagnostic that nothing announced, and for each announcement that did not come true."""
        met: set[_Expectation] = set()
        for diagnostic in (each for parent in diagnostics for each in (parent, *parent.notes)):
            matching = [expected for expected in self._expected if self._matches(expected, diagnostic)]
            if matching:
                met.add(next((expected for expected in matching if expected not in met), matching[0]))
            elif not (self._only_expected or diagnostic.message.startswith(CURRENT_OP_NOTE)):
                message = f"unexpected {diagnostic.severity.value}: {diagnostic.message}"
                yield Diagnostic(message, diagnostic.location, source=diagnostic.source)
        for expected in self._expected:
            if expected not in met:
                place = "without a location" if expected.line is None else f"on line {expected.line}"
                message = f'no {expected.severity.value} {place} says "{expected.text}"'
                yield self._error(message, expected.offset)

    def _matches(self, expected: _Expectation, diagnostic: Diagnostic) -> bool:
        position = diagnostic.position
        place = None if expected.line is None else (self._source.name, expected.line)
        return (
            expected.severity is diagnostic.severity
            and place == (position and position[:2])
            and expected.pattern.search(diagnostic.message) is not None
        )

    def _read(self) -> Iterator[_Expectation]:
        lines = self._source.text.split("\n")
        comments = [_COMMENT.search(line) for line in lines]
        line_start = 0
        for index, (line, comment) in enumerate(zip(lines, comments, strict=True)):
            if comment:
                offset = line_start + comment.start()
                target = _target(index, comments, comment["target"])
                yield _Expectation(
                    Severity(comment["severity"]),
                    None if target is None else target + self._source.first_line,
                    comment["text"],
                    self._pattern(comment["text"], bool(comment["regex"]), offset),
                    offset,
                )
            line_start += len(line) + 1

    def _pattern(self, text: str, has_regex: bool, offset: int) -> re.Pattern[str]:
        """In the `-re` form, the parts inside a further `{{...}}` are regular expressions."""
        parts = re.split(r"\{\{(.*?\}*)\}\}", text) if has_regex else [text]
        try:
            return re.compile("".join(f"(?:{part})" if at % 2 else re.escape(part) for at, part in enumerate(parts)))
        except (re.error, OverflowError) as problem:
            raise MLIRError(self._error(f"invalid regular expression: {problem}", offset)) from None

    def _error(self, message: str, offset: int) -> Diagnostic:
        return Diagnostic(message, self._source.location(offset), source=self._source)


def _target(index: int, comments: list[re.Match[str] | None], designator: str | None) -> int | None:
    """The index of the line that a comment speaks of. `above` and `below` pass over other such comments."""
    if designator == "unknown":
        return None
    if designator not in ("above", "below"):
        return index + int(designator or 0)
    while 0 <= index < len(comments) and comments[index]:
        index += 1 if designator == "below" else -1
    return index
