"""Source text, and the conversion of offsets in it to lines and columns."""

from __future__ import annotations

import os
import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import accumulate, repeat
from operator import add, sub
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.attributes import Location
    from mlir_core.ir.value import BlockArgument

_STRIDE = 256
LINE_END = re.compile(r"\r\n?|\n")


def encode_text(text: str) -> bytes:
    """UTF-8, with the stray bytes that `decode_text` kept put back."""
    return text.encode("utf-8", "surrogateescape")


def as_typed(word: str | bytes | os.PathLike[str]) -> str:
    """A path or an argument with its bytes read as UTF-8, as a file's are, whatever the locale made of them."""
    try:
        return os.fsencode(word).decode("utf-8", "surrogateescape")
    except UnicodeEncodeError:  # It came from a script, not from the system.
        return os.fsdecode(word)


class LazyLocations:
    """Locations that a reader keeps as numbers until they are asked for."""

    __slots__ = ()

    def location(self, offset: int, /) -> Location:
        """Hook: the location that this number stands for. It must not fail, so check the input while reading."""
        raise NotImplementedError

    def attach(self, located: Operation | BlockArgument, offset: int) -> None:
        """Give an op or a block argument the location that `offset` stands for."""
        located._location, located._offset = self, offset

    def offset_of(self, located: Operation | BlockArgument) -> int | None:
        """The offset that `attach` gave an op or a block argument; `None` if its location comes from elsewhere."""
        return located._offset if located._location is self else None


class Source(LazyLocations):
    """A named text. Parsed IR remembers offsets into it, which become locations only when asked for."""

    def __init__(
        self,
        text: str,
        name: str,
        first_line: int,
        make_location: Callable[[str, int, int], Location],
        first_column: int = 1,
        left_out: Mapping[int, int] | None = None,
    ) -> None:
        """`left_out` says, for rising offsets, how many bytes the file has there that `text` lacks."""
        self.text = text
        self.name = name
        self.first_line = first_line
        self.first_column = first_column
        self._make_location = make_location
        self._gaps, self._gap_totals = [*(left_out or ())], [0, *accumulate((left_out or {}).values())]
        self._counts_bytes = text.isascii() and not left_out

    @cached_property
    def _line_starts(self) -> list[int]:
        ends = re.finditer(LINE_END if "\r" in self.text else "\n", self.text)  # One character is found faster.
        return [0, *map(re.Match.end, ends)]

    @cached_property
    def _byte_marks(self) -> list[int]:
        """The byte offset of every `_STRIDE`th character, so that a column costs the same on a line of any length."""
        pieces = (self.text[start : start + _STRIDE] for start in range(0, len(self.text), _STRIDE))
        return [0, *accumulate(len(encode_text(piece)) for piece in pieces)]

    def _bytes_between(self, start: int, end: int) -> int:
        gaps = self._gap_totals[bisect_left(self._gaps, end)] - self._gap_totals[bisect_left(self._gaps, start)]
        if end - start <= _STRIDE:
            return gaps + len(encode_text(self.text[start:end]))
        first, last, marks = start // _STRIDE + 1, end // _STRIDE, self._byte_marks
        ends = self.text[start : first * _STRIDE] + self.text[last * _STRIDE : end]
        return gaps + marks[last] - marks[first] + len(encode_text(ends))

    def location(self, offset: int) -> Location:
        """The file location of `offset`. Columns count bytes, as LLVM's do."""
        line = bisect_right(self._line_starts, offset) - 1
        start = self._line_starts[line]
        column = offset - start if self._counts_bytes else self._bytes_between(start, offset)
        return self._make_location(self.name, line + self.first_line, column + (1 if line else self.first_column))

    def lines_and_columns(self, offsets: list[int]) -> tuple[list[int], list[int]]:
        """What `location` would give for each offset. It is many times quicker, for a writer that visits every op."""
        numbers = list(map(bisect_right, repeat(self._line_starts), offsets))
        starts = map([0, *self._line_starts].__getitem__, numbers)
        widths = map(sub, offsets, starts) if self._counts_bytes else map(self._bytes_between, starts, offsets)
        columns = map(add, widths, map({1: self.first_column}.get, numbers, repeat(1)))
        return list(map(add, numbers, repeat(self.first_line - 1))), list(columns)

    def origin(self) -> Location:
        """The location of the text as a whole: 0:0 for a file, and where it starts for a later part of one."""
        return self._make_location(self.name, 0, 0) if self.first_line == self.first_column == 1 else self.location(0)

    def around(self, line: int, column: int, reach: int) -> tuple[str, str]:
        """Up to `reach` characters of a line before a column, and from it on. Empty if there is no such line."""
        starts, index = self._line_starts, line - self.first_line
        if not 0 <= index < len(starts):
            return "", ""
        start, end = starts[index], starts[index + 1] if index + 1 < len(starts) else len(self.text)
        while end > start and self.text[end - 1] in "\r\n":
            end -= 1
        indent = 0 if index else self.first_column - 1
        at = start + bisect_left(range(start, end), column - 1 - indent, key=lambda to: self._bytes_between(start, to))
        before = " " * min(indent, reach) + self.text[max(start, at - reach) : at]
        return before[-reach:], self.text[at : min(end, at + reach)]
