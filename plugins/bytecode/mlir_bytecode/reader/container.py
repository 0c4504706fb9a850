"""The outer layer of a file: its header, its sections, and the tables of strings, dialects and op names."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol, TypeVar

from mlir_bytecode.layout import IS_ALIGNED, MAGIC, Section, Since
from mlir_bytecode.schema import SCHEMA_MARK, PropertyLayout, Schema
from mlir_bytecode.streams import ByteReader
from mlir_core import MLIRError

T = TypeVar("T")


class OpName(NamedTuple):
    name: str
    was_registered: bool
    """Whether the writer knew the op, and so stored its properties natively."""
    layout: PropertyLayout | None = None
    """Its properties, if the file has a schema."""


class Place(Protocol):
    """Whatever is being read, as far as it locates an error."""

    def error(self, message: str, offset: int | None = None) -> MLIRError: ...


def pick(table: Sequence[T], index: int, noun: str, reader: Place) -> T:
    """An item of one of the file's tables, by an index that `reader` has just read."""
    if index >= len(table):
        raise reader.error(f"there is no {noun} number {index}; the file has {len(table)}")
    return table[index]


def decode(data: bytes | memoryview) -> str:
    return str(data, "utf-8", "surrogateescape")


def expect_end(reader: ByteReader, what: object) -> None:
    if reader.position < reader.end:
        raise reader.error(f"{reader.end - reader.position} bytes are left over after {what}")


def read_section(reader: ByteReader, expected: Section | None = None) -> tuple[Section, ByteReader]:
    start, head = reader.position, reader.read_byte()
    code = head & ~IS_ALIGNED
    if code >= len(Section) or expected not in (None, code):
        raise reader.error(f"expected {'a section' if expected is None else expected}, but got the code {code}", start)
    size = reader.read_varint()
    if head & IS_ALIGNED:
        reader.align(reader.read_varint())
    return Section(code), reader.split(size)


class Container:
    """A file whose header and sections have been found, and whose names have been read."""

    def __init__(self, data: memoryview, name: str) -> None:
        self.file = ByteReader(data, name)
        self.version, self.producer = self._read_header()
        self.sections: dict[Section, ByteReader] = {}
        while not self.file.at_end():
            start = self.file.position
            section, body = read_section(self.file)
            if self.sections.setdefault(section, body) is not body:
                raise self.file.error(f"{section} appears twice", start)
        self.strings = _read_strings(self.require(Section.STRINGS))
        self.dialect_versions: dict[str, ByteReader] = {}
        names = self.require(Section.DIALECTS)
        self.dialects_offset = names.position
        self.dialects = [self._read_dialect(names) for _ in range(names.read_count())]
        self.op_names = list(self._read_op_names(names))
        self.properties: list[tuple[int, int]] = []
        """Where each entry of the properties section starts and ends."""
        if self.version >= Since.PROPERTIES and not (table := self.require(Section.PROPERTIES)).at_end():
            self.properties = [table.skip(table.read_varint()) for _ in range(table.read_count())]
            expect_end(table, "the properties")
        self.schema = self._read_schema()
        for number, layout in self.schema.properties.items():
            self.op_names[number] = pick(self.op_names, number, "op name", names)._replace(layout=layout)

    def require(self, section: Section) -> ByteReader:
        if section not in self.sections:
            raise self.file.error(f"the file ends without {section}")
        return self.sections[section]

    def read_string(self, reader: ByteReader) -> str:
        return pick(self.strings, reader.read_varint(), "string", reader)

    def read_dialect(self, reader: ByteReader) -> str:
        return pick(self.dialects, reader.read_varint(), "dialect", reader)

    def _read_header(self) -> tuple[int, str]:
        file = self.file
        if file.read_bytes(len(MAGIC)) != MAGIC:
            raise file.error("this is not MLIR bytecode, which starts with the bytes 4D 4C EF 52", 0)
        version = file.read_varint()
        producer = decode(bytes(iter(file.read_byte, 0)))
        if version > Since.NEWEST:
            raise file.error(
                f"the file has bytecode version {version}, from {producer[:80]!r}, which is newer than the"
                f" versions 0 to {Since.NEWEST} that can be read",
                len(MAGIC),
            )
        return version, producer

    def _read_schema(self) -> Schema:
        for start, end in self.properties[-1:]:
            if self.file.data[start:end][: len(SCHEMA_MARK)] == SCHEMA_MARK:
                reader = ByteReader(self.file.data, self.file.name, *self.properties.pop())
                return Schema.decode(reader, self.read_string)
        return Schema()

    def _read_flagged_string(self, reader: ByteReader, since: Since) -> tuple[str, bool]:
        index, flag = reader.read_flagged_varint() if self.version >= since else (reader.read_varint(), False)
        return pick(self.strings, index, "string", reader), flag

    def _read_dialect(self, reader: ByteReader) -> str:
        name, has_version = self._read_flagged_string(reader, Since.DIALECT_VERSIONS)
        if has_version:
            self.dialect_versions[name] = read_section(reader, Section.DIALECT_VERSION)[1]
        return name

    def _read_op_names(self, reader: ByteReader) -> Iterator[OpName]:
        if self.version >= Since.OP_NAME_COUNT:
            reader.read_count()  # Only a hint for allocating.
        while not reader.at_end():
            dialect = self.read_dialect(reader)
            for _ in range(reader.read_count()):
                mnemonic, was_registered = self._read_flagged_string(reader, Since.PROPERTIES)
                yield OpName(f"{dialect}.{mnemonic}" if mnemonic else dialect, was_registered)


def _read_strings(reader: ByteReader) -> list[str]:
    sizes = [reader.read_varint() for _ in range(reader.read_count())]
    strings = []
    for size in reversed(sizes):
        start, data = reader.position, reader.read_bytes(size)
        if not data or data[-1]:
            raise reader.error("a string must end in a zero byte", start)
        strings.append(decode(data[:-1]))
    expect_end(reader, "the strings")
    return strings
