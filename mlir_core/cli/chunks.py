"""The pieces of an input that are processed independently."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from mlir_core.support.source import LINE_END, encode_text

DEFAULT_MARKER = "// -----"


class Chunk(NamedTuple):
    """Text, and where it starts in its file."""

    text: str
    first_line: int = 1
    first_column: int = 1


def split(text: str, marker: str | None) -> Iterator[Chunk]:
    """The text between markers. As in LLVM, a chunk starts right after its marker, wherever in a line that is."""
    if not marker:
        yield Chunk(text)
        return
    line = column = 1
    start = 0
    while start <= len(text):
        end = text.find(marker, start)
        piece = text[start : end if end >= 0 else None]
        start += len(piece) + len(marker)
        yield Chunk(piece, line, column)
        *whole_lines, last_line = LINE_END.split(piece + marker)
        line += len(whole_lines)
        column = (1 if whole_lines else column) + len(encode_text(last_line))
