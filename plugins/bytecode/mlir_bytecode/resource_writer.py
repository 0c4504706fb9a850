"""Encodes the two resource sections: an index, and the data that it describes."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from itertools import groupby

from mlir_builtin.metadata import unclaimed_resources
from mlir_bytecode.layout import BLOB, BOOL, STRING
from mlir_bytecode.streams import PADDING, ByteWriter, encode_varint
from mlir_bytecode.table_writer import TableWriter
from mlir_core import Blob, Operation

Sections = Mapping[str, Mapping[str, Blob | str | bool]]


class ResourceWriter:
    """The resources of one file. `data` must start at a multiple of `alignment`; its blobs are not copied."""

    def __init__(self, tables: TableWriter, external: Sections, root: Operation) -> None:
        self.index = ByteWriter()
        self.data: list[bytes | memoryview] = []
        self.size = 0
        self.alignment = 1
        self._tables = tables
        self.index.write_varint(len(external))
        for name, entries in external.items():
            self._add_group(tables.string(name), entries.items())
        # Attributes refer to resources by position, so those that only text mentions come last.
        texts = tables.texts
        handles = dict.fromkeys([*tables.resources, *texts.resource_keys])
        for dialect, group in groupby(handles, lambda resource: resource.dialect):
            self._add_group(tables.dialect(dialect), [(texts.resource_key(r), r.blob) for r in group])
        for dialect, entries in unclaimed_resources(root, texts, whole_file=True).items():
            self._add_group(tables.dialect(dialect), entries.items())

    def _add_group(self, owner: int, entries: Collection[tuple[str, Blob | str | bool | None]]) -> None:
        self.index.write_varint(owner)
        self.index.write_varint(len(entries))
        for key, value in entries:
            kind, pieces = self._encode(value)
            size = sum(map(len, pieces))
            self.index.write_varint(self._tables.string(key))
            self.index.write_varint(size)
            self.index.write_byte(kind)
            self.data += pieces
            self.size += size

    def _encode(self, value: Blob | str | bool | None) -> tuple[int, list[bytes | memoryview]]:
        if value is None:  # A key that is declared without data.
            return BLOB, []
        if isinstance(value, bool):
            return BOOL, [bytes([value])]
        if isinstance(value, str):
            return STRING, [encode_varint(self._tables.string(value))]
        self.alignment = max(self.alignment, value.alignment)
        header = encode_varint(value.alignment) + encode_varint(len(value.data))
        return BLOB, [header + bytes([PADDING]) * (-(self.size + len(header)) % value.alignment), value.data]
