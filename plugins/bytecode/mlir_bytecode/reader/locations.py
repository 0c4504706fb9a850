"""Leaves the commonest locations undecoded: nearly every op has its own point in a file, and few are looked at."""

from __future__ import annotations

import re

from mlir_builtin import FileLineColLoc, StringAttr
from mlir_bytecode.builtin import AttributeCode
from mlir_bytecode.reader.entries import Entries, Reader
from mlir_bytecode.streams import ByteReader, encode_varint
from mlir_core import LazyLocations, Location


def _varint_of_size(size: int) -> bytes:
    first_bytes = bytes(range(1 << size - 1, 256, 1 << size))
    return b"[%b]%b" % (re.escape(first_bytes), b"." * (size - 1))


# Four bytes hold 28 bits, so whatever matches has a valid line and column. The rest is decoded, and checked, at once.
_SHORT_VARINT = b"(?:%b)" % b"|".join(map(_varint_of_size, range(1, 5)))
_FILE_POINT = re.compile(
    b"%b(%b)(%b%b)" % (re.escape(encode_varint(AttributeCode.FILE_POINT)), _SHORT_VARINT, _SHORT_VARINT, _SHORT_VARINT),
    re.DOTALL,
)


class _PointsInFile(LazyLocations):
    """An offset is the bytes of a line and a column, so nothing of the input is kept alive."""

    __slots__ = ("_file",)

    def __init__(self, file: str) -> None:
        self._file = file

    def location(self, offset: int, /) -> Location:
        reader = ByteReader(memoryview(offset.to_bytes(8, "little")), self._file)
        line, column = reader.read_varint(), reader.read_varint()
        return FileLineColLoc.intern(self._file, line, column, line, column)


class Locations:
    """Finds an op's location in the form that `Block.append_like` takes."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        self._reader = Reader(entries, 0, 0)
        self._data = entries.container.file.data
        self._starts = entries.starts
        self._encoders = entries.encoders[: entries.attribute_count]
        self._files: dict[bytes, _PointsInFile] = {}

    def find(self, index: int) -> tuple[Location | LazyLocations, int]:
        """Raises `LookupError` if the attribute with this index is missing or is no location."""
        encoder = self._encoders[index]
        point = _FILE_POINT.fullmatch(self._data, self._starts[index], self._starts[index + 1])
        if point is None or encoder != "builtin":
            self._reader.position = self._starts[index]
            location = self._reader.attribute_at(index)
            if not isinstance(location, Location):
                raise LookupError
            return location, 0
        file, coordinates = point.groups()
        if file not in self._files:
            name = Reader(self._entries, *point.span(1)).read_attribute(StringAttr)
            self._files[file] = _PointsInFile(name.value)
        return self._files[file], int.from_bytes(coordinates, "little")
