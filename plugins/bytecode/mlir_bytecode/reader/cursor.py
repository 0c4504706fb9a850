"""Reads the IR section, which is nearly all varints, at the speed of an iterator."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice
from operator import length_hint
from typing import NoReturn

from mlir_bytecode.streams import VARINT_SIZES, ByteReader
from mlir_core import MLIRError


class Cursor:
    """`next(bytes)` and `next(varints)` both go on from one position. At the end they raise `MLIRError`."""

    def __init__(self, section: ByteReader) -> None:
        self._section = section
        self._left = iter(bytes(section.data[section.position : section.end]))
        self.bytes: Iterator[int] = chain(self._left, iter(self._refuse_end, None))
        self.varints = _varints_in(self.bytes)

    @property
    def position(self) -> int:
        return self._section.end - length_hint(self._left)

    def error(self, message: str, offset: int | None = None) -> MLIRError:
        """An error to raise, at `offset` or else at the cursor."""
        return self._section.error(message, self.position if offset is None else offset)

    def read_list(self) -> list[int]:
        """A count, and that many varints."""
        return [next(self.varints) for _ in range(next(self.varints))]

    def align(self, alignment: int) -> None:
        """Skip the padding up to the next multiple of `alignment` in the file."""
        padding = ByteReader(self._section.data, self._section.name, self.position, self._section.end)
        padding.align(alignment)
        for _ in range(padding.position - self.position):
            next(self.bytes)

    def _refuse_end(self) -> NoReturn:
        raise self.error("the IR section ends too early")


def _varints_in(data: Iterator[int]) -> Iterator[int]:
    for first in data:
        if first & 1:
            yield first >> 1
        elif first & 2:
            yield first >> 2 | next(data) << 6
        elif first & 4:
            yield first >> 3 | next(data) << 5 | next(data) << 13
        else:
            size = VARINT_SIZES[first]
            yield int.from_bytes([first, *islice(data, size - 1)], "little") >> min(size, 8)
