"""Writes a bytecode file: a header, and then sections."""

from __future__ import annotations

from collections.abc import Sequence

from mlir_bytecode.ir_writer import IRWriter
from mlir_bytecode.layout import IS_ALIGNED, MAGIC, PRODUCER, Piece, Section, Since
from mlir_bytecode.names_section import NAMES_KEY, NAMES_SECTION
from mlir_bytecode.resource_writer import ResourceWriter
from mlir_bytecode.streams import PADDING, encode_varint
from mlir_bytecode.table_writer import TableWriter
from mlir_core import Document, Operation


def write_bytecode(op: Operation, version: int = Since.NEWEST, producer: str = PRODUCER) -> list[Piece]:
    """The pieces of the file that holds `op`, with the resources that it uses and the names that its document keeps."""
    tables = TableWriter(op.context, version)
    ir = IRWriter(op, tables).write()
    tables.finish()
    resources = _resources(op, tables)
    pieces: list[Piece] = [MAGIC + encode_varint(version) + producer.encode() + b"\0"]
    _add_section(pieces, Section.DIALECTS, [tables.dialect_section()])
    _add_section(pieces, Section.ENTRY_SIZES, [tables.entry_sizes_section()])
    _add_section(pieces, Section.ENTRIES, tables.entries_section())
    _add_section(pieces, Section.IR, [ir])
    _add_section(pieces, Section.RESOURCE_SIZES, [resources.index.data])
    _add_section(pieces, Section.RESOURCES, resources.data, resources.alignment)
    _add_section(pieces, Section.STRINGS, [tables.string_section()])
    if version >= Since.PROPERTIES:
        _add_section(pieces, Section.PROPERTIES, [tables.properties_section()])
    return pieces


def _resources(op: Operation, tables: TableWriter) -> ResourceWriter:
    external, document = Document.sections_to_write(op), op.document
    if document and (provider := document.name_provider()):
        from mlir_bytecode.names import encode_names

        external[NAMES_SECTION] = {NAMES_KEY: encode_names(op, provider)}
    return ResourceWriter(tables, external, op)


def _add_section(pieces: list[Piece], kind: int, contents: Sequence[Piece], alignment: int = 1) -> None:
    start, size = sum(map(len, pieces)), encode_varint(sum(map(len, contents)))
    header = bytes([kind]) + size
    if (start + len(header)) % alignment:
        header = bytes([kind | IS_ALIGNED]) + size + encode_varint(alignment)
        header += bytes([PADDING]) * (-(start + len(header)) % alignment)
    pieces += header, *contents
