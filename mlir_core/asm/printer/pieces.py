"""Printed text as a list of pieces, in which bulk data stays binary until it is written."""

from __future__ import annotations

from codecs import charmap_decode
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from mlir_core.support.source import encode_text

_BYTES_AT_A_TIME = 1 << 15  # Few enough for the buffers to be reused and to stay in the processor's cache.
_DIGIT_PAIRS = bytes(range(256)).hex().upper().encode().decode("utf-16-le")


class HexDigits:
    """Stands for the upper-case hex digits of `data`."""

    __slots__ = ("data",)

    def __init__(self, data: bytes | memoryview) -> None:
        self.data = memoryview(data).cast("B")

    def __len__(self) -> int:
        return 2 * len(self.data)

    def encoded(self) -> Iterator[bytes]:
        # Each byte becomes the UTF-16 unit made of its two digits, which is much quicker than `hex().upper()`.
        for start in range(0, len(self.data), _BYTES_AT_A_TIME):
            units, _ = charmap_decode(self.data[start : start + _BYTES_AT_A_TIME], "strict", _DIGIT_PAIRS)
            yield units.encode("utf-16-le")


Piece: TypeAlias = str | HexDigits


def join_pieces(pieces: Iterable[Piece]) -> str:
    return "".join([piece if isinstance(piece, str) else b"".join(piece.encoded()).decode() for piece in pieces])


def encode_pieces(pieces: Iterable[Piece | bytes]) -> Iterator[bytes]:
    """The bytes to write, a few at a time. Short pieces go together, so that short output is one write."""
    waiting = b""
    for piece in pieces:
        if isinstance(piece, HexDigits):
            chunks: Iterable[bytes] = piece.encoded()
        else:
            chunks = [encode_text(piece) if isinstance(piece, str) else piece]
        for chunk in chunks:
            if len(waiting) + len(chunk) > _BYTES_AT_A_TIME:
                yield waiting
                waiting = b""
            waiting += chunk
    yield waiting
