"""The pieces that encoded types and attributes are made of. An entry is a code, and then its fields."""

from __future__ import annotations

import struct
from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from mlir_bytecode import DialectEncoding, EntryReader, EntryWriter
from mlir_core import Attribute, KeywordEnum, Type


class Field(NamedTuple):
    read: Callable[[EntryReader], Any]
    write: Callable[[EntryWriter, Any], object]

    def converted(self, decode: Callable[[Any], Any], encode: Callable[[Any], Any]) -> Field:
        return Field(lambda reader: decode(self.read(reader)), lambda writer, value: self.write(writer, encode(value)))


def _primitive(kind: str) -> Field:
    read, write = f"read_{kind}", f"write_{kind}"
    return Field(lambda reader: getattr(reader, read)(), lambda writer, value: getattr(writer, write)(value))


def listed(item: Field) -> Field:
    return Field(
        lambda reader: tuple(reader.read_list(lambda: item.read(reader))),
        lambda writer, values: writer.write_list(values, lambda value: item.write(writer, value)),
    )


def optional(flag: Field, item: Field) -> Field:
    """A flag, and the item if that is set."""

    def write(writer: EntryWriter, value: Any) -> None:
        flag.write(writer, value is not None)
        if value is not None:
            item.write(writer, value)

    return Field(lambda reader: item.read(reader) if flag.read(reader) else None, write)


def enum(cases: type[KeywordEnum]) -> Field:
    return UNSIGNED.converted(cases, attrgetter("value"))


UNSIGNED, SIGNED, BOOL, STRING = map(_primitive, ["varint", "signed_varint", "bool", "string"])
TYPE, ATTRIBUTE, OPTIONAL_ATTRIBUTE = map(_primitive, ["type", "attribute", "optional_attribute"])
DIMS = listed(SIGNED)
DOUBLE = SIGNED.converted(
    lambda bits: struct.unpack("<d", struct.pack("<q", bits))[0],
    lambda number: struct.unpack("<q", struct.pack("<d", number))[0],
)


def record(
    make: Callable[..., Any], *fields: Field, split: Callable[[Any], Sequence[Any]] = attrgetter("parameters")
) -> Field:
    """The arguments of `make`, in order. `split` gets them back from the result."""

    def write(writer: EntryWriter, item: Any) -> None:
        for field, value in zip(fields, split(item), strict=True):
            field.write(writer, value)

    return Field(lambda reader: make(*[field.read(reader) for field in fields]), write)


class TableEncoding(DialectEncoding):
    """Reads a dialect by tables of its codes. It writes nothing: text is read by tools without the dialect too."""

    def __init__(self, attributes: Mapping[int, Field], types: Mapping[int, Field] | None = None) -> None:
        self._attributes, self._types = attributes, types or {}

    def read_attribute(self, reader: EntryReader) -> Attribute:
        attribute: Attribute = _read_entry(self._attributes, reader)
        return attribute

    def read_type(self, reader: EntryReader) -> Type:
        type: Type = _read_entry(self._types, reader)
        return type

    def read_version(self, reader: EntryReader) -> Any:
        return reader.read_varint(), reader.read_varint(), reader.read_varint()


def _read_entry(table: Mapping[int, Field], reader: EntryReader) -> Any:
    if (code := reader.read_varint()) not in table:
        raise ValueError(f"its code {code} is not known; the file is damaged, or from a newer version")
    return table[code].read(reader)
