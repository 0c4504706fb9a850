"""Fills and encodes the tables that the IR refers to: strings, dialects, op names, attributes, types and properties."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby, islice, repeat
from operator import itemgetter
from typing import Any, NamedTuple

from mlir_builtin import DistinctAttr, FileLineColLoc
from mlir_bytecode.encodings import DialectEncoding, EntryWriter, encoding_of
from mlir_bytecode.layout import Piece, Section, Since
from mlir_bytecode.properties import NATIVE_DIALECTS, write_properties
from mlir_bytecode.schema import PropertyLayout, Schema, parameter_order
from mlir_bytecode.streams import ByteWriter, Varints, count_varints, encode_varint
from mlir_core import (
    Attribute,
    BlockArgument,
    Context,
    Document,
    Operation,
    PluginError,
    Resource,
    Type,
    UnregisteredOp,
)
from mlir_core.asm import AliasState

_LONG_BLOB = 512
_DENSE = 4
"""Up to this many lines for each op, encoding all line numbers at once is quicker than encoding those in use."""


def _encode_string(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape") + b"\0"


class _Dialect(NamedTuple):
    number: int
    encoding: DialectEncoding | None


class _Table:
    """The attributes or the types, in the order of their numbers."""

    def __init__(self) -> None:
        self.numbers: dict[Attribute | Type, int] = {}
        self.bodies: list[bytes | bytearray] = []
        self.dialects: list[int] = []
        self.textual: set[int] = set()
        self.long_blobs: dict[int, list[Piece]] = {}
        """What comes before the body of an entry that has such blobs."""

    def pieces(self) -> Iterator[Piece]:
        start = 0
        for number in sorted(self.long_blobs):
            yield b"".join(self.bodies[start:number])
            yield from self.long_blobs[number]
            start = number
        yield b"".join(self.bodies[start:])

    def encode_sizes(self, out: ByteWriter) -> None:
        headers = [*map(cache(lambda size: encode_varint(size << 1 | 1)), map(len, self.bodies))]
        for number in self.textual:
            headers[number] = encode_varint(len(self.bodies[number]) << 1)
        for number, pieces in self.long_blobs.items():
            headers[number] = encode_varint(sum(map(len, pieces), len(self.bodies[number])) << 1 | 1)
        _write_by_dialect(out, self.dialects, iter(headers))


def _write_by_dialect(out: ByteWriter, dialects: Iterable[int], entries: Iterator[bytes]) -> None:
    """Each run of entries with one dialect number, behind that number and the length of the run."""
    for dialect, run in groupby(dialects):
        count = len(list(run))
        out.write_varint(dialect)
        out.write_varint(count)
        out.write_bytes(b"".join(islice(entries, count)))


class TableWriter:
    """Numbers each item when it is first asked for. Items are encoded later, so deep nesting needs no recursion."""

    def __init__(self, context: Context, version: int = Since.NEWEST) -> None:
        self.version = version
        self.texts = AliasState()
        self.varints = Varints()
        self.resources: dict[Resource, int] = {}
        self._context = context
        self._strings: dict[str, int] = {}
        self._dialects: dict[str, _Dialect] = {}
        self._dialect_entries = ByteWriter()
        self._op_numbers: dict[tuple[type[Operation], PropertyLayout | None], int] = {}
        self._schema = Schema()
        self._op_names: list[tuple[int, bytes]] = []
        self._properties: dict[bytes, int] = {}
        self._attributes, self._types = _Table(), _Table()
        self._pending: deque[tuple[_Table, Attribute | Type]] = deque()
        self._builtin = self.dialect("builtin")

    def string(self, text: str) -> int:
        return self._strings.setdefault(text, len(self._strings))

    def _flagged_string(self, text: str, flag: bool, since: Since) -> bytes:
        return encode_varint(self.string(text) << 1 | flag if self.version >= since else self.string(text))

    def dialect(self, name: str) -> int:
        if name not in self._dialects:
            encoding = encoding_of(self._context, name)
            self._dialects[name] = _Dialect(len(self._dialects), encoding)
            has_version = encoding is not None and encoding.version is not None
            has_version &= self.version >= Since.DIALECT_VERSIONS
            self._dialect_entries.write_bytes(self._flagged_string(name, has_version, Since.DIALECT_VERSIONS))
            if encoding is not None and has_version:
                encoding.write_version(version := _Entry(self))
                self._dialect_entries.write_byte(Section.DIALECT_VERSION)
                self._dialect_entries.write_blob(version.data)
        return self._dialects[name].number

    def op_name(self, op: Operation, layout: PropertyLayout | None) -> int:
        """The number of the op's name. A name is listed once for each layout of its properties."""
        number = self._op_numbers.setdefault((type(op), layout), len(self._op_names))
        if number == len(self._op_names):
            dialect, _, mnemonic = op.name.partition(".")
            entry = self._flagged_string(mnemonic, op.dialect is not None, Since.PROPERTIES)
            # Without a mnemonic, readers take the dialect's name for the op's, even if it ends in a dot.
            self._op_names.append((self.dialect(dialect if mnemonic else op.name), entry))
            if layout is not None:
                self._schema.properties[number] = layout
        return number

    def properties(self, op: Operation, layout: PropertyLayout | None) -> int | None:
        """The number of the op's entry in the properties section, if it has one."""
        if layout is not None:
            write_properties(op, layout, entry := _Entry(self))
            data = bytes(entry.data)
        elif isinstance(op, UnregisteredOp) and op.raw_properties is not None:
            data = self.varints[self.attribute(op.raw_properties)]
        else:
            return None
        return self._properties.setdefault(data, len(self._properties))

    def attribute(self, attribute: Attribute) -> int:
        numbers = self._attributes.numbers
        return numbers[attribute] if attribute in numbers else self._add(self._attributes, attribute)

    def known_attribute(self, attribute: Attribute) -> int | None:
        return self._attributes.numbers.get(attribute)

    def type(self, type: Type) -> int:
        numbers = self._types.numbers
        return numbers[type] if type in numbers else self._add(self._types, type)

    def _add(self, table: _Table, item: Attribute | Type) -> int:
        number = table.numbers[item] = len(table.bodies)
        table.bodies.append(b"")
        table.dialects.append(self._builtin if item.dialect is None else self.dialect(item.dialect.name))
        self._pending.append((table, item))
        return number

    def locations(self, located: Sequence[Operation | BlockArgument], document: Document | None) -> list[bytes]:
        """The encoded numbers of locations. A place in the document's text gets an entry without becoming an object."""
        source = document and document.source
        offsets = list(map(source.offset_of, located)) if source else [None] * len(located)
        placed = [offset for offset in offsets if offset is not None]
        points = self._points(source.name, *source.lines_and_columns(placed)) if source and placed else []
        if len(points) == len(located):
            return points
        next_point, varints, number = iter(points).__next__, self.varints, self.attribute
        return [
            varints[number(item.location)] if offset is None else next_point()
            for item, offset in zip(located, offsets, strict=True)
        ]

    def _points(self, file: str, lines: list[int], columns: list[int]) -> list[bytes]:
        """The encoded numbers of new entries for points in `file`."""
        model = self._encode_natively(FileLineColLoc(file, 1, 1))
        assert model is not None
        bodies, first = self._attributes.bodies, len(self._attributes.bodies)
        lines_are_dense = 0 <= min(lines) <= max(lines) < _DENSE * len(lines)
        counted = count_varints(max(first + len(lines), max(lines) + 1 if lines_are_dense else 0))
        encoded_lines = map((counted if lines_are_dense else self.varints).__getitem__, lines)
        encoded_columns = map(self.varints.__getitem__, columns)
        bodies += map(b"".join, zip(repeat(bytes(model.data[:-2])), encoded_lines, encoded_columns))
        self._attributes.dialects += repeat(self._builtin, len(lines))
        return counted[first : len(bodies)]

    def finish(self) -> None:
        """Encode the attributes and types so far, and all that they refer to."""
        while self._pending:
            table, item = self._pending.popleft()
            if (entry := self._encode_natively(item)) is None:
                self._store_as_text(table, item)
                continue
            table.bodies[number := table.numbers[item]] = entry.data
            if entry.finished:
                table.long_blobs[number] = entry.finished
        # Text can name a distinct attribute only by its serial number, so its own entry must show that number too.
        for numbered in self.texts.file_state.get(DistinctAttr, ()):
            if numbered in self._attributes.numbers:
                self._store_as_text(self._attributes, numbered)
        classes: dict[Any, None] = dict.fromkeys(map(type, self.texts.printed))
        for cls in classes:
            if cls.dialect and cls.dialect.name not in NATIVE_DIALECTS and (order := parameter_order(cls)):
                self._schema.parameters[f"{cls.sigil}{cls.dialect.name}.{cls.mnemonic}"] = order
                self.dialect(cls.dialect.name)  # Its version counts even if all of it is inside other text.
        if self._schema.properties or self._schema.parameters:
            self._properties[self._schema.encode(self.string)] = len(self._properties)

    def _encode_natively(self, item: Attribute | Type) -> _TableEntry | None:
        dialect = item.dialect.name if item.dialect else "builtin"
        if (encoding := self._dialects[dialect].encoding) is None:
            return None
        entry = _TableEntry(self)
        try:
            done = encoding.write_type(item, entry) if isinstance(item, Type) else encoding.write_attribute(item, entry)
        except ValueError as problem:
            raise PluginError(f"the dialect '{dialect}' cannot encode {item!r}: {problem}") from problem
        return entry if done else None

    def _store_as_text(self, table: _Table, item: Attribute | Type) -> None:
        table.bodies[table.numbers[item]] = _encode_string(self.texts.text_of(item))
        table.textual.add(table.numbers[item])

    # The sections, once nothing more is added

    def dialect_section(self) -> bytearray:
        out = ByteWriter()
        out.write_varint(len(self._dialects))
        out.write_bytes(self._dialect_entries.data)
        if self.version >= Since.OP_NAME_COUNT:
            out.write_varint(len(self._op_names))
        _write_by_dialect(out, map(itemgetter(0), self._op_names), map(itemgetter(1), self._op_names))
        return out.data

    def entry_sizes_section(self) -> bytearray:
        out = ByteWriter()
        out.write_varint(len(self._attributes.bodies))
        out.write_varint(len(self._types.bodies))
        self._attributes.encode_sizes(out)
        self._types.encode_sizes(out)
        return out.data

    def entries_section(self) -> list[Piece]:
        return [*self._attributes.pieces(), *self._types.pieces()]

    def properties_section(self) -> bytearray:
        out = ByteWriter()
        out.write_varint(len(self._properties))
        for entry in self._properties:
            out.write_blob(entry)
        return out.data

    def string_section(self) -> bytes:
        strings = [_encode_string(text) for text in self._strings]
        return b"".join([*map(encode_varint, [len(strings), *map(len, reversed(strings))]), *strings])


class _Entry(EntryWriter):
    __slots__ = ("_tables", "_varints")

    def __init__(self, tables: TableWriter) -> None:
        self.data = bytearray()
        self._tables = tables
        self._varints = tables.varints

    def write_string(self, string: str) -> None:
        self.data += self._varints[self._tables.string(string)]

    def write_attribute(self, attribute: Attribute) -> None:
        self.data += self._varints[self._tables.attribute(attribute)]

    def write_optional_attribute(self, attribute: Attribute | None) -> None:
        self.data += self._varints[0 if attribute is None else self._tables.attribute(attribute) << 1 | 1]

    def write_type(self, type: Type) -> None:
        self.data += self._varints[self._tables.type(type)]

    def write_resource(self, resource: Resource) -> None:
        self.write_varint(self._tables.resources.setdefault(resource, len(self._tables.resources)))


class _TableEntry(_Entry):
    """An attribute or a type. Its bytes are the `finished` pieces and then `data`."""

    __slots__ = ("finished",)

    def __init__(self, tables: TableWriter) -> None:
        super().__init__(tables)
        self.finished: list[Piece] = []

    def write_blob(self, data: bytes | bytearray | memoryview) -> None:
        view = memoryview(data)  # Only a view of `bytes` is sure not to change until it is written.
        if view.nbytes < _LONG_BLOB or type(view.obj) is not bytes or not view.c_contiguous:
            super().write_blob(data)
            return
        self.write_varint(view.nbytes)
        self.finished += bytes(self.data), data if len(view) == view.nbytes and view.ndim == 1 else view.cast("B")
        self.data.clear()
