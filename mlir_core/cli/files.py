"""A command's input and output: files and the standard streams."""

from __future__ import annotations

import errno
import os
import sys
from collections.abc import Callable, Iterable
from io import BytesIO
from operator import methodcaller
from typing import BinaryIO, TextIO, TypeVar

from mlir_core.cli.encoding import OutputPiece, encode_pieces
from mlir_core.support.files import naming_errors, read_file
from mlir_core.support.source import encode_text

T = TypeVar("T")

STANDARD_STREAM = "-"


def read_input(path: str | os.PathLike[str]) -> tuple[bytes, str]:
    """The contents of a file, or of standard input for the string `"-"`, and the name that locations give it."""
    return read_with(methodcaller("read"), path)


def read_with(read: Callable[[BinaryIO], T], path: str | os.PathLike[str]) -> tuple[T, str]:
    """Like `read_input`, but gives what `read` makes of the open input."""
    if path != STANDARD_STREAM:
        return read_file(path, read)
    with naming_errors("<stdin>"):
        stream = _require_open(sys.stdin)
        return read(stream.buffer if hasattr(stream, "buffer") else BytesIO(encode_text(stream.read()))), "<stdin>"


def write_output(
    path: str | os.PathLike[str],
    content: str | bytes | Iterable[OutputPiece],
    *,
    before_replacing: Callable[[], object] | None = None,
) -> None:
    """Write to a file, or to standard output for the string `"-"`. Text is written as UTF-8.

    A file gets all of `content` or stays as it was, and keeps its owner, mode and links. A pipe, a device or an open
    stream such as `/dev/stdout` is added to. `before_replacing` is called only if a file's contents are about to
    be replaced, and may raise to keep them. Raises `OSError`, also for a read-only file.
    """
    pieces = encode_pieces([content] if isinstance(content, str | bytes | bytearray | memoryview) else content)
    if path == STANDARD_STREAM:
        with naming_errors("<stdout>"):
            write_stream(sys.stdout, pieces)
        return
    from mlir_core.cli.targets import write_to_path

    write_to_path(os.fspath(path), pieces, before_replacing)


def write_stream(stream: TextIO | None, pieces: Iterable[bytes]) -> None:
    """Write bytes to one of Python's standard streams, or to what a program has put in its place."""
    stream = _require_open(stream)
    if hasattr(stream, "buffer"):
        stream.flush()
        for piece in pieces:
            # An unbuffered stream (`python -u`) may take only part of what it is given.
            rest = memoryview(piece)
            while rest:
                rest = rest[stream.buffer.write(rest) :]
    else:
        stream.writelines(str(piece, "utf-8", "surrogateescape") for piece in pieces)
    stream.flush()


def _require_open(stream: TextIO | None) -> TextIO:
    if stream is None:
        raise OSError(errno.EBADF, "the stream is closed")
    return stream
