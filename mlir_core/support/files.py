"""Reads files. They are read as bytes, so the locale has no say."""

from __future__ import annotations

import codecs
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from operator import methodcaller
from typing import Any, BinaryIO

from mlir_core.support.diagnostics import MLIRError
from mlir_core.support.source import as_typed

_ENCODING_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_file(path: str | os.PathLike[str], read: Callable[[BinaryIO], Any] = methodcaller("read")) -> tuple[Any, str]:
    """What `read` makes of a file, by default its bytes, and the name that locations give it."""
    with naming_errors(os.fspath(path)), open(path, "rb") as file:
        return read(file), as_typed(path)


def decode_text(data: bytes | memoryview, name: str) -> str:
    """The text of the file `name`: UTF-8 unless a byte-order mark says otherwise. Stray bytes survive as surrogates."""
    for mark, encoding in _ENCODING_MARKS:
        if data[: len(mark)] == mark:
            try:
                return str(data, encoding)
            except UnicodeDecodeError as problem:
                raise MLIRError(f"{name}: not valid {problem.encoding} at byte {problem.start}") from None
    return str(data, "utf-8-sig", "surrogateescape")


@contextmanager
def naming_errors(name: str) -> Iterator[None]:
    """Make an `OSError` name the file as the user did."""
    try:
        yield
    except OSError as error:
        error.filename = name
        raise
