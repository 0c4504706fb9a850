"""The command's input and output. All of it is bytes, so the locale has no say."""

from __future__ import annotations

import errno
import os
import stat
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from mlir_core.source import as_typed, encode_text

STANDARD_STREAM = "-"

_this_thread = threading.local()


def read_input(path: str) -> tuple[bytes, str]:
    """The contents of a file or of standard input, and the name that locations give it."""
    if path != STANDARD_STREAM:
        with _blaming(path), open(path, "rb") as file:
            return file.read(), as_typed(path)
    with _blaming("<stdin>"):
        stream = _require_open(sys.stdin)
        return stream.buffer.read() if hasattr(stream, "buffer") else encode_text(stream.read()), "<stdin>"


def write_output(path: str, pieces: Iterable[bytes]) -> None:
    """Write to a file or to standard output. A file is replaced in one step, or not at all."""
    if path == STANDARD_STREAM:
        with _blaming("<stdout>"):
            _write_stream(_require_open(sys.stdout), pieces)
        return
    with _blaming(path):
        try:
            existing = os.stat(path)
        except FileNotFoundError:
            existing = None
        if (existing and not stat.S_ISREG(existing.st_mode)) or _names_a_descriptor(path):
            with open(path, "ab") as device:
                device.writelines(pieces)
        elif existing and not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        elif not os.path.basename(path):
            raise OSError(errno.ENOENT, os.strerror(errno.ENOENT))
        else:
            _replace(os.path.realpath(path), pieces, existing)


def write_text(text: str) -> None:
    """Write to standard output."""
    write_output(STANDARD_STREAM, [encode_text(text)])


def report(message: str, end: str = "\n") -> None:
    """Write a line to standard error, if there still is one."""
    if (collected := getattr(_this_thread, "reports", None)) is not None:
        collected.append(message)
        return
    with suppress(OSError):
        _write_stream(_require_open(sys.stderr), [encode_text(message + end)])


@contextmanager
def collected_reports() -> Iterator[list[str]]:
    """Inside the `with` block, this thread's reports go to a list instead."""
    _this_thread.reports = []
    try:
        yield _this_thread.reports
    finally:
        del _this_thread.reports


def describe_os_error(error: OSError) -> str:
    reason = error.strerror or str(error)
    return f"{as_typed(str(error.filename))}: {reason}" if error.filename is not None else reason


def _names_a_descriptor(path: str) -> bool:
    """Whether `path` stands for a stream that is already open, even if the shell pointed that at a file."""
    return os.path.abspath(path).startswith(("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd/"))


def _replace(target: str, pieces: Iterable[bytes], existing: os.stat_result | None) -> None:
    draft = os.path.join(os.path.dirname(target), f".mlir-core-{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if existing:
                os.chmod(draft, stat.S_IMODE(existing.st_mode))
            file.writelines(pieces)
        os.replace(draft, target)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise


def _write_stream(stream: TextIO, pieces: Iterable[bytes]) -> None:
    if hasattr(stream, "buffer"):
        stream.flush()
        for piece in pieces:
            # An unbuffered stream (`python -u`) may take only part of what it is given.
            rest = memoryview(piece)
            while rest:
                rest = rest[stream.buffer.write(rest) :]
    else:
        stream.writelines(piece.decode("utf-8", "surrogateescape") for piece in pieces)
    stream.flush()


def _require_open(stream: TextIO | None) -> TextIO:
    if stream is None:
        raise OSError(errno.EBADF, "the stream is closed")
    return stream


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    """Make an `OSError` name the file as the user did."""
    try:
        yield
    except OSError as error:
        error.filename = name
        raise
