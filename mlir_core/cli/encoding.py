"""Turns printed text and serialized data into the bytes to write."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from mlir_core.asm.printer.attribute_printer import Piece
from mlir_core.support.source import encode_text

OutputPiece = Piece | bytes | bytearray | memoryview

_BYTES_AT_A_TIME = 1 << 16


def encode_pieces(pieces: Iterable[OutputPiece]) -> Iterator[bytes]:
    """The bytes to write, a few at a time. Short pieces go together, so that short output is one write."""
    waiting: list[bytes | memoryview] = []
    size = 0
    for piece in pieces:
        for chunk in _chunks(piece):
            if size + len(chunk) > _BYTES_AT_A_TIME:
                yield b"".join(waiting)
                waiting, size = [], 0
            waiting.append(chunk)
            size += len(chunk)
    yield b"".join(waiting)


def _chunks(piece: OutputPiece) -> Iterable[bytes | memoryview]:
    if isinstance(piece, str):
        return [encode_text(piece)]
    if isinstance(piece, bytes):
        return [piece]
    if isinstance(piece, memoryview | bytearray):
        data = memoryview(piece).cast("B")
        return (data[start : start + _BYTES_AT_A_TIME] for start in range(0, len(data), _BYTES_AT_A_TIME))
    return piece.encoded()
