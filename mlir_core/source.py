"""Input text, and the way from an offset in it to a line and a column."""

from __future__ import annotations

import codecs
import re
from bisect import bisect_right
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mlir_core.ir.attributes import Location
    from mlir_core.ir.operation import Operation
    from mlir_core.ir.value import BlockArgument

_ENCODING_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode_text(data: bytes | memoryview) -> str:
    """The text of a file: UTF-8 unless a byte-order mark says otherwise. Stray bytes survive as surrogates."""
    for mark, encoding in _ENCODING_MARKS:
        if data[: len(mark)] == mark:
            return str(data, encoding)
    return str(data, "utf-8-sig", "surrogateescape")


def encode_text(text: str) -> bytes:
    """UTF-8, with the stray bytes that `decode_text` kept put back."""
    return text.encode("utf-8", "surrogateescape")


class LazyLocations:
    """Locations that a reader keeps as numbers until they are asked for."""

    __slots__ = ()

    def location(self, offset: int, /) -> Location:
        """Hook: the location that this number stands for. It must not fail, so check the input while reading."""
        raise NotImplementedError

    def attach(self, located: Operation | BlockArgument, offset: int) -> None:
        """Give an op or a block argument the location that `offset` stands for."""
        located._location, located._offset = self, offset


class Source(LazyLocations):
    """A named text. Parsed IR remembers offsets into it, which become locations only when asked for."""

    __slots__ = ("_line_starts", "_make_location", "first_column", "first_line", "name", "text")

    def __init__(
        self,
        text: str,
        name: str,
        first_line: int,
        make_location: Callable[[str, int, int], Location],
        first_column: int = 1,
    ) -> None:
        self.text = text
        self.name = name
        self.first_line = first_line
        self.first_column = first_column
        self._make_location = make_location
        self._line_starts: list[int] | None = None

    def _starts(self) -> list[int]:
        if self._line_starts is None:
            self._line_starts = [0, *(newline.end() for newline in re.finditer("\n", self.text))]
        return self._line_starts

    def location(self, offset: int) -> Location:
        """The file location of `offset`."""
        return self._make_location(*self.position(offset))

    def position(self, offset: int) -> tuple[str, int, int]:
        """The file, line and column of `offset`. Columns count bytes, as LLVM's do."""
        starts = self._line_starts or self._starts()
        line = bisect_right(starts, offset) - 1
        start = starts[line]
        column = offset - start if self.text.isascii() else len(encode_text(self.text[start:offset]))
        return self.name, line + self.first_line, column + (1 if line else self.first_column)

    def origin(self) -> Location:
        """The location of the text as a whole: 0:0 for a file, and where it starts for a later part of one."""
        return self._make_location(self.name, 0, 0) if self.first_line == self.first_column == 1 else self.location(0)

    def line(self, number: int) -> str | None:
        """The text of a line, or `None` if there is no such line."""
        starts, index = self._starts(), number - self.first_line
        if not 0 <= index < len(starts):
            return None
        end = starts[index + 1] if index + 1 < len(starts) else len(self.text)
        indent = "" if index else " " * (self.first_column - 1)
        return indent + self.text[starts[index] : end].rstrip("\r\n")
