"""Leaves the commonest locations undecoded: nearly every op has its own point in a file, and few are looked at."""

from __future__ import annotations

import re
from itertools import repeat

from mlir_builtin import FileLineColLoc, StringAttr
from mlir_bytecode.builtin import AttributeCode
from mlir_bytecode.reader.entries import Entries
from mlir_bytecode.streams import ByteReader, encode_varint
from mlir_core import Location, Operation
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
        file, starts, count = entries.container.file, entries.starts, entries.attribute_count
        self._files: dict[int, str] = {}
        """The names, by the numbers of their attributes."""
        checked = set()
        self.encoded: list[bytes | None] = [None] * count
        """For each attribute, its bytes if it is such a point."""
        points = map(_FILE_POINT.fullmatch, repeat(file.data), starts, starts[1:])
        for index, encoder, point in zip(range(count), entries.encoders, points, strict=False):
            if point is not None and encoder == "builtin":
                self.encoded[index], name = point.group(0, 1)
                if name not in checked:
                    checked.add(name)
                    reader = ByteReader(file.data, file.name, *point.span(1))
                    number = reader.read_varint()
                    self._files[number] = entries.attribute_for(reader, number, StringAttr).value

    def location(self, offset: int, /) -> Location:
        reader = ByteReader(memoryview(self.encoded[offset] or b""), "", position=1)
        file, line, column = self._files[reader.read_varint()], reader.read_varint(), reader.read_varint()
        return FileLineColLoc.intern(file, line, column, line, column)

    def locate(self, op: Operation, location: Location | FilePoints, index: int) -> None:
        if isinstance(location, FilePoints):
            self.attach(op, index)
        else:
            op.location = location
