"""The names behind what a file stores by position, so that a changed dialect never misreads it.

The schema is the last entry of the properties section. No op refers to it, so LLVM neither reads nor prints it.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from inspect import getattr_static
from typing import NamedTuple, Self

from mlir_bytecode.streams import ByteReader, ByteWriter
from mlir_core import Attribute, Type

SCHEMA_MARK = b"mlir-core schema\0"
_MOST_SEGMENTS = 1 << 12


class Storage(IntEnum):
    """How a property is stored."""

    BY_NAME = 0  # Among the op's attributes.
    REQUIRED = 1
    OPTIONAL = 2
    FLAG = 3
    ENUM = 4  # A number, which text shows as an i32.
    SEGMENT_SIZES = 16  # The file adds their count to this code.


class StoredProperty(NamedTuple):
    key: str
    storage: Storage
    segment_count: int = 0


PropertyLayout = tuple[StoredProperty, ...]


@dataclass
class Schema:
    properties: dict[int, PropertyLayout] = field(default_factory=dict)
    """By the number of an op name."""
    parameters: dict[str, list[str]] = field(default_factory=dict)
    """The `parameter_order` of types and attributes that are stored as text, under names such as `#toy.range`."""

    def encode(self, string_number: Callable[[str], int]) -> bytes:
        numbers = [len(self.properties)]
        for op_name, layout in self.properties.items():
            numbers += op_name, len(layout)
            for key, storage, segment_count in layout:
                numbers += string_number(key), storage + segment_count
        numbers.append(len(self.parameters))
        for name, order in self.parameters.items():
            numbers += string_number(name), len(order), *map(string_number, order)
        out = ByteWriter()
        for number in numbers:
            out.write_varint(number)
        return SCHEMA_MARK + out.data

    @classmethod
    def decode(cls, reader: ByteReader, read_string: Callable[[ByteReader], str]) -> Self:
        def read_property() -> StoredProperty:
            key, code = read_string(reader), reader.read_varint()
            if Storage.ENUM < code < Storage.SEGMENT_SIZES or code > _MOST_SEGMENTS:
                raise reader.error(f"no form of a property has the code {code}")
            storage = Storage(min(code, Storage.SEGMENT_SIZES))
            return StoredProperty(key, storage, code - storage)

        schema = cls()
        reader.read_bytes(len(SCHEMA_MARK))
        for _ in range(reader.read_count()):
            op_name = reader.read_varint()
            schema.properties[op_name] = tuple([read_property() for _ in range(reader.read_count())])
        for _ in range(reader.read_count()):
            name = read_string(reader)
            schema.parameters[name] = [read_string(reader) for _ in range(reader.read_count())]
        return schema


def parameter_order(cls: type[Type | Attribute]) -> list[str]:
    """The parameters as the class's `syntax` lists them; none if its text names them or a hook reads it."""
    syntax = "params" if cls.syntax is None else re.sub(r"`[^`]*`|struct\([^)]*\)", "", cls.syntax)
    if cls.grammar is not None or getattr_static(cls, "parse") is not getattr_static(Type, "parse"):
        return []
    declared = [it.name for it in cls.declared_parameters if not getattr(it, "is_self_type", False)]
    return [name for word in re.findall(r"\$(\w+)|\bparams\b", syntax) for name in ([word] if word else declared)]
