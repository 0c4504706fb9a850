"""Leaves the commonest locations undecoded: nearly every op has its own point in a file, and few are looked at."""

from __future__ import annotations

import re
from itertools import repeat

from mlir_builtin import FileLineColLoc, StringAttr
from mlir_bytecode.builtin import AttributeCode
from mlir_bytecode.reader.entries import Entries, Reader
from mlir_bytecode.streams import ByteReader, encode_varint
from mlir_core import BlockArgument, Location, Operation
from mlir_core.support import LazyLocations


def _varint_of_size(size: int) -> bytes:
    first_bytes = bytes(range(1 << size - 1, 256, 1 << size))
    return b"[%b]%b" % (re.escape(first_bytes), b"." * (size - 1))


# Four bytes hold 28 bits, so whatever matches has a valid line and column. The rest is decoded, and checked, at once.
_SHORT_VARINT = b"(?:%b)" % b"|".join(map(_varint_of_size, range(1, 5)))
_FILE_POINT = re.compile(
    b"%b(%b)%b%b" % (re.escape(encode_varint(AttributeCode.FILE_POINT)), _SHORT_VARINT, _SHORT_VARINT, _SHORT_VARINT),
    re.DOTALL,
)


class FilePoints(LazyLocations):
    """The attributes that are sound points in a file, by index. It copies them, so as not to keep the input alive."""

    __slots__ = ("_files", "encoded")

    def __init__(self, entries: Entries) -> None:
        self._files: dict[int, str] = {}
        self.encoded: list[bytes | None] = []
        """For each attribute, its bytes if it is such a point."""
        starts, checked = entries.starts, set()
        points = map(_FILE_POINT.fullmatch, repeat(entries.container.file.data), starts, starts[1:])
        for encoder, point in zip(entries.encoders[: entries.attribute_count], points, strict=False):
            if point is None or encoder != "builtin":
                self.encoded.append(None)
                continue
            self.encoded.append(point[0])
            if point[1] not in checked:
                checked.add(point[1])
                index = Reader(entries, *point.span(1)).read_varint()
                self._files[index] = Reader(entries, *point.span(1)).read_attribute(StringAttr).value

    def location(self, offset: int, /) -> Location:
        reader = ByteReader(memoryview(self.encoded[offset] or b""), "", position=1)
        file, line, column = self._files[reader.read_varint()], reader.read_varint(), reader.read_varint()
        return FileLineColLoc.intern(file, line, column, line, column)

    def read_location(self, reader: Reader) -> Location | int:
        """The index of a point, or else any other location."""
        start, index = reader.position, reader.read_varint()
        if index < len(self.encoded) and self.encoded[index]:
            return index
        reader.position = start
        return reader.read_attribute(Location)

    def locate(self, located: Operation | BlockArgument, location: Location | int) -> None:
        if isinstance(location, int):
            self.attach(located, location)
        else:
            located.location = location
