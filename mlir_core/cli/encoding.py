"""Turns printed text into the bytes to write."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from mlir_core.asm.printer.attribute_printer import Piece
from mlir_core.support.source import encode_text

_BYTES_AT_A_TIME = 1 << 15


def encode_pieces(pieces: Iterable[Piece | bytes]) -> Iterator[bytes]:
    """The bytes to write, a few at a time. Short pieces go together, so that short output is one write."""
    waiting = b""
    for piece in pieces:
        if isinstance(piece, str | bytes):
            chunks: Iterable[bytes] = [encode_text(piece) if isinstance(piece, str) else piece]
        else:
            chunks = piece.encoded()
        for chunk in chunks:
            if len(waiting) + len(chunk) > _BYTES_AT_A_TIME:
                yield waiting
                waiting = b""
            waiting += chunk
    yield waiting
