"""Reads input and replaces output, for the library and every command. All of it is bytes, so the locale has no say."""

from __future__ import annotations

import codecs
import errno
import os
import re
import shutil
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from mlir_core.support.diagnostics import MLIRError
from mlir_core.support.signals import unwinding_on_signals
from mlir_core.support.source import as_typed, encode_text

STANDARD_STREAM = "-"

_ENCODING_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DESCRIPTOR = r"(?:/dev|/proc/(?P<process>\d+)(?:/task/\d+)?)/fd/(?P<number>\d{1,9})"
_CANNOT_RENAME = (errno.EACCES, errno.EPERM, errno.EROFS, errno.EBUSY, errno.EINVAL)


def read_input(path: str | os.PathLike[str]) -> tuple[bytes, str]:
    """The contents of a file, or of standard input for the string `"-"`, and the name that locations give it."""
    if path != STANDARD_STREAM:
        return read_file(path)
    with _naming_errors("<stdin>"):
        stream = _require_open(sys.stdin)
        return stream.buffer.read() if hasattr(stream, "buffer") else encode_text(stream.read()), "<stdin>"


def read_file(path: str | os.PathLike[str]) -> tuple[bytes, str]:
    """Like `read_input`, but `"-"` is a file's name like any other."""
    with _naming_errors(os.fspath(path)), open(path, "rb") as file:
        return file.read(), as_typed(path)


def decode_text(data: bytes | memoryview, name: str) -> str:
    """The text of the file `name`: UTF-8 unless a byte-order mark says otherwise. Stray bytes survive as surrogates."""
    for mark, encoding in _ENCODING_MARKS:
        if data[: len(mark)] == mark:
            try:
                return str(data, encoding)
            except UnicodeDecodeError as problem:
                raise MLIRError(f"{name}: not valid {problem.encoding} at byte {problem.start}") from None
    return str(data, "utf-8-sig", "surrogateescape")


def write_output(
    path: str | os.PathLike[str],
    content: str | bytes | Iterable[bytes],
    *,
    before_replacing: Callable[[], object] | None = None,
) -> None:
    """Write to a file, or to standard output for the string `"-"`. Text is written as UTF-8.

    A file gets all of `content` or stays as it was, and keeps its owner, mode and links. A pipe, a device or an open
    stream such as `/dev/stdout` is added to. `before_replacing` is called only if a file's contents are about to
    be replaced, and may raise to keep them. Raises `OSError`, also for a read-only file.
    """
    content = encode_text(content) if isinstance(content, str) else content
    pieces = [bytes(content)] if isinstance(content, bytes | bytearray | memoryview) else content
    if path == STANDARD_STREAM:
        with _naming_errors("<stdout>"):
            write_stream(sys.stdout, pieces)
        return
    path = os.fspath(path)
    with _naming_errors(path):
        try:
            existing = os.stat(path)
        except FileNotFoundError:
            existing = None
        descriptor = existing and _descriptor_behind(path)
        if descriptor and descriptor["process"] in (None, str(os.getpid())):
            _write_descriptor(int(descriptor["number"]), pieces)
        elif descriptor or (existing and not stat.S_ISREG(existing.st_mode)):
            with open(path, "ab") as device:
                device.writelines(pieces)
        elif existing and not (existing.st_mode & 0o222 and os.access(path, os.W_OK)):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        elif not os.path.basename(path):
            raise OSError(errno.ENOENT, os.strerror(errno.ENOENT))
        else:
            if existing and before_replacing:
                before_replacing()
            with unwinding_on_signals():
                _replace(os.path.realpath(path), pieces, existing)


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


def _descriptor_behind(path: str) -> re.Match[str] | None:
    """The open stream that an existing path leads to, even if the shell pointed that stream at a file."""
    while True:
        folder = os.path.realpath(os.path.dirname(path))
        path = os.path.join(folder, os.path.basename(path))
        if (found := re.fullmatch(_DESCRIPTOR, path)) or not os.path.islink(path):
            return found
        path = os.path.join(folder, os.readlink(path))


def _write_descriptor(number: int, pieces: Iterable[bytes]) -> None:
    # Opening the path again would give a position of its own, and the shell's next write would cover ours.
    if number in (1, 2):
        write_stream(sys.stdout if number == 1 else sys.stderr, pieces)
    else:
        with open(number, "wb", closefd=False) as stream:
            stream.writelines(pieces)


def _replace(target: str, pieces: Iterable[bytes], existing: os.stat_result | None) -> None:
    """Rename a finished draft over `target`, or rewrite `target` itself where a draft cannot take its place."""
    draft = os.path.join(os.path.dirname(target), f".mlir-core-{os.urandom(8).hex()}.tmp")
    try:
        if existing and (existing.st_nlink > 1 or not _create_like(draft, target, existing)):
            _overwrite(target, b"".join(pieces))
            return
        with open(draft, "wb" if existing else "xb") as file:
            file.writelines(pieces)
        try:
            os.replace(draft, target)
        except OSError as error:  # As for a file that is mounted into a container.
            if not existing or error.errno not in _CANNOT_RENAME:
                raise
            _overwrite(target, read_file(draft)[0])
    finally:
        with suppress(OSError):
            os.unlink(draft)


def _create_like(draft: str, target: str, existing: os.stat_result) -> bool:
    """Make an empty file with the owner, mode and access list of `target`, if this user may."""
    try:
        os.close(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600))
        made = os.stat(draft)
        if (made.st_uid, made.st_gid) != (existing.st_uid, existing.st_gid):
            os.chown(draft, existing.st_uid, existing.st_gid)
        shutil.copystat(target, draft)
        os.utime(draft)
    except OSError as error:
        if error.errno not in _CANNOT_RENAME:
            raise
        return False
    return True


def _overwrite(target: str, data: bytes) -> None:
    """Change a file's contents in place, and put the old ones back if that fails."""
    old, _ = read_file(target)
    try:
        with open(target, "r+b") as file:
            file.write(data)
            file.truncate()
    except BaseException:
        # The file is cut only at the very end, so the old contents still have their room on a full disk.
        with suppress(OSError), open(target, "r+b") as file:
            file.truncate(min(len(old), os.path.getsize(target)))
            file.write(old)
        raise


def _require_open(stream: TextIO | None) -> TextIO:
    if stream is None:
        raise OSError(errno.EBADF, "the stream is closed")
    return stream


@contextmanager
def _naming_errors(name: str) -> Iterator[None]:
    """Make an `OSError` name the file as the user did."""
    try:
        yield
    except OSError as error:
        error.filename = name
        raise
