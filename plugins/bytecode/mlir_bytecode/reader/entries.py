"""The tables of attributes and types. An entry is decoded when it is first referred to."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import Any, TypeVar, cast

from mlir_bytecode.encodings import DialectEncoding, EntryReader, encoding_of
from mlir_bytecode.layout import PRODUCER, Section
from mlir_bytecode.reader.container import Container, Place, decode, expect_end, pick
from mlir_bytecode.reader.resources import read_resources
from mlir_bytecode.schema import parameter_order
from mlir_bytecode.streams import ByteReader
from mlir_core import Attribute, AttributeParser, Document, MLIRError, Operation, Resource, Type, with_stack_room
from mlir_core.support import MAX_NESTING

T = TypeVar("T")
_Decoder = tuple[Callable[[EntryReader], object], str]
"""A function that reads an entry, and what an error calls that entry."""

_ONE_BYTE_VARINTS = re.compile(b"[%b]+" % re.escape(bytes(range(1, 256, 2))))
_HALVED = bytes(byte >> 1 for byte in range(256))

SHALLOW = 6  # Most entries and regions lie less deep, and so never pay for a look at the stack.
_DEEPEST_READ = 3 * MAX_NESTING
"""Room for an attribute at the limit in regions at the limit. The context applies the exact limit afterwards."""


class Entries(EntryReader):
    """All attributes and then all types, numbered together. It is also the one cursor that decodes them."""

    def __init__(self, container: Container, document: Document) -> None:
        super().__init__(container.file.data, container.file.name)
        self.container = container
        self.context = document.context
        self.depth = 0
        """The number of regions and entries that are being read."""
        self._encodings = {dialect: encoding_of(self.context, dialect) for dialect in container.dialects}
        self._begun: set[int] = set()
        self._decoders: dict[tuple[str | None, type], _Decoder] = {}
        self._parts: dict[tuple[int, object], object] = {}
        self.resources = read_resources(container, document)
        self._handles = {(resource.dialect, resource.key): resource for resource in self.resources}
        self._file_state: dict[object, Any] = {}

        sizes, data = container.require(Section.ENTRY_SIZES), container.require(Section.ENTRIES)
        self.attribute_count, self.type_count = sizes.read_count(), sizes.read_count()
        self.encoders: list[str | None] = []
        """For each entry, the dialect in whose encoding it is; `None` for text."""
        lengths: list[int] = []
        while not sizes.at_end():
            dialect = container.read_dialect(sizes)
            flagged = _read_varints(sizes)
            self.encoders += [dialect if value & 1 else None for value in flagged]
            lengths += [value >> 1 for value in flagged]
        if len(lengths) != (count := self.attribute_count + self.type_count):
            raise sizes.error(f"expected the sizes of {count} attributes and types, but got {len(lengths)}")
        self.decoded: list[Any] = [None] * count
        self.starts = list(accumulate(lengths, initial=data.position))
        """The offset of each entry, and then the end of the last."""
        data.read_bytes(self.starts[-1] - data.position)
        expect_end(data, "the attributes and types")

        self.versions: dict[str, Any] = {}
        for dialect, body in container.dialect_versions.items():
            encoding = self._encodings[dialect] or DialectEncoding()
            self.versions[dialect] = self.read_all(
                encoding.read_version, body.position, body.end, f"the version of '{dialect}'"
            )
        for name, order in container.schema.parameters.items():
            self._check_parameters(name, order)

    def _check_parameters(self, name: str, stored: list[str]) -> None:
        """Refuse text whose parameters have changed places, unless the dialect upgrades files of this version."""
        prefix, _, mnemonic = name[1:].partition(".")
        if (dialect := self.context.dialect(prefix)) is None:
            return
        encoding = self._encodings.get(prefix) or DialectEncoding()
        is_older = self.versions.get(prefix, encoding.version) != encoding.version
        if is_older and type(encoding).upgrade is not DialectEncoding.upgrade:
            return
        cls = (dialect.types if name.startswith("!") else dialect.attributes).get(mnemonic)
        declared = parameter_order(cls) if cls else []
        if any(old != new for old, new in zip(stored, declared, strict=False)):
            raise self.container.file.error(
                f"'{name}' was stored with the parameters {', '.join(stored)}, but now has {', '.join(declared)};"
                " open the file with the version of the dialect that wrote it",
                self.container.dialects_offset,
            )

    def encoding_for_op(self, name: str) -> DialectEncoding:
        return self._encodings.get(name.partition(".")[0]) or DialectEncoding()

    def string_at(self, index: int) -> str:
        return pick(self.container.strings, index, "string", self)

    def attribute_at(self, index: int) -> Attribute:
        if index >= self.attribute_count:
            raise self.error(f"there is no attribute number {index}; the file has {self.attribute_count}")
        attribute: Attribute | None = self.decoded[index]
        return self._decode(index, Attribute) if attribute is None else attribute

    def type_at(self, index: int) -> Type:
        return self.type_for(self, index)

    def attribute_for(self, user: Place, index: int, kind: type[T]) -> T:
        """An attribute that `user` refers to, which must be an instance of `kind`."""
        if index >= self.attribute_count:
            raise user.error(f"there is no attribute number {index}; the file has {self.attribute_count}")
        if not isinstance(found := self.attribute_at(index), kind):
            raise user.error(f"expected {kind.__name__}, but got {found!r}")
        return found

    def type_for(self, user: Place, index: int) -> Type:
        """A type that `user` refers to."""
        if index >= self.type_count:
            raise user.error(f"there is no type number {index}; the file has {self.type_count}")
        type: Type | None = self.decoded[self.attribute_count + index]
        return self._decode(self.attribute_count + index, Type) if type is None else type

    def part_at(self, index: int, read: Callable[[EntryReader], T]) -> T:
        if index >= self.attribute_count or self.encoders[index] is None:
            raise self.error(f"there is no encoded attribute number {index}")
        if (index, read) not in self._parts:
            what = f"an attribute of '{self.encoders[index]}'"
            self._parts[index, read] = self.read_all(read, self.starts[index], self.starts[index + 1], what)
        return cast("T", self._parts[index, read])

    def read_resource(self) -> Resource:
        return pick(self.resources, self.read_varint(), "resource", self)

    def dialect_version(self, dialect: str) -> Any:
        return self.versions.get(dialect)

    def read_all(self, read: Callable[[EntryReader], T], start: int, end: int, what: str) -> T:
        """What `read`, which may be a plugin's hook, makes of all bytes in a range. The cursor then moves back."""
        outer = self.position, self.end
        self.position, self.end = start, end
        try:
            result = read(self)
        except MLIRError:
            raise
        except Exception as fault:
            raise self.error(f"cannot read {what}: {_describe(fault)}", start) from fault
        if self.position < end:
            expect_end(self, what)
        self.position, self.end = outer
        return result

    def descend(self, user: Place) -> None:
        """Add one to `depth`."""
        if self.depth >= _DEEPEST_READ:
            raise user.error(f"the input nests deeper than the limit of {MAX_NESTING} levels")
        self.depth += 1

    def _decode(self, number: int, kind: type[T]) -> T:
        if number in self._begun:
            raise self.error("an attribute or type contains itself")
        self._begun.add(number)
        self.descend(self)
        dialect, start, end = self.encoders[number], self.starts[number], self.starts[number + 1]
        read, what = self._decoders.get((dialect, kind)) or self._find_decoder(dialect, kind, start)
        if self.depth > SHALLOW:
            entry = with_stack_room(self.read_all, read, start, end, what)
        else:
            entry = self.read_all(read, start, end, what)
        if not isinstance(entry, kind):
            raise self.error(f"the encoding gave {entry!r} for {what}", start)
        self.depth -= 1
        self.decoded[number] = entry
        return entry

    def _find_decoder(self, dialect: str | None, kind: type, start: int) -> _Decoder:
        is_type = kind is Type
        what = "a type" if is_type else "an attribute"
        if dialect is None:
            decoder: _Decoder = partial(self._parse, is_type=is_type), what
        elif (encoding := self._encodings[dialect]) is not None:
            decoder = encoding.read_type if is_type else encoding.read_attribute, f"{what} of '{dialect}'"
        else:
            raise self.error(
                f"{what} is in a private encoding of the dialect '{dialect}', which no plugin here can read;"
                " have the tool that wrote the file print it as text",
                start,
            )
        return self._decoders.setdefault((dialect, kind), decoder)

    def _parse(self, reader: EntryReader, is_type: bool) -> Attribute | Type:
        data = reader.read_bytes(reader.end - reader.position)
        if not data or data[-1]:
            raise ValueError("its text must end in a zero byte")
        text = decode(data[:-1])
        parser = AttributeParser(self.context, text)
        parser.resources = self._handles
        if self.container.producer == PRODUCER:  # LLVM numbers distinct attributes afresh in each text.
            parser.file_state = self._file_state
        try:
            entry = parser.parse_type() if is_type else parser.parse_attribute()
            if not parser.at_end():
                raise parser.error("unexpected text at the end")
        except MLIRError as error:
            raise ValueError(f"in {text[:80]!r}: {error.diagnostics[0].message}") from None
        return entry

    def upgrade(self, op: Operation) -> None:
        """Let the dialects adopt another tool's `op`, and each whose version the file records bring it up to date."""
        if self.container.producer != PRODUCER:
            for encoding in filter(None, self._encodings.values()):
                encoding.adopt(op)
        for dialect, version in self.versions.items():
            try:
                (self._encodings[dialect] or DialectEncoding()).upgrade(op, version)
            except MLIRError:
                raise
            except Exception as fault:
                message = f"cannot upgrade from version {version} of the dialect '{dialect}': {_describe(fault)}"
                raise self.container.dialect_versions[dialect].error(message) from fault


def _read_varints(reader: ByteReader) -> list[int]:
    """A counted list. Most entries are short, so runs of one-byte numbers are decoded together."""
    count = reader.read_count()
    numbers: list[int] = []
    while left := count - len(numbers):
        if run := _ONE_BYTE_VARINTS.match(reader.data, reader.position, min(reader.position + left, reader.end)):
            numbers += run[0].translate(_HALVED)
            reader.position = run.end()
        else:
            numbers.append(reader.read_varint())
    return numbers


def _describe(fault: Exception) -> str:
    """A `ValueError` is how hooks and constructors refuse data; anything else is named."""
    return str(fault) if isinstance(fault, ValueError) else f"{type(fault).__name__}: {fault}"
