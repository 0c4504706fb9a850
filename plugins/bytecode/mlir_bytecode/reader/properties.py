"""Matches the properties in a file with those that their ops declare today."""

from __future__ import annotations

from typing import Any

from mlir_builtin import DictionaryAttr
from mlir_bytecode.encodings import StoredOp
from mlir_bytecode.properties import is_by_name, native_layout, read_properties
from mlir_bytecode.reader.container import Container, OpName, pick
from mlir_bytecode.reader.entries import Entries, Reader
from mlir_bytecode.schema import PropertyLayout
from mlir_bytecode.streams import ByteReader
from mlir_core import Attribute, Operation

Properties = dict[str, Any] | Attribute | None
"""By name for a registered op, and else the one attribute that holds them."""


class PropertyReader:
    def __init__(self, container: Container, entries: Entries) -> None:
        self._container = container
        self._entries = entries
        self._undeclared: dict[type[Operation], dict[str, int]] = {}
        """The properties that a class no longer declares, each with the offset of its first use."""

    def read(
        self, name: OpName, cls: type[Operation], reader: Reader, has_entry: bool, attributes: dict[str, Attribute]
    ) -> Properties:
        """An op's properties. One that its class does not declare becomes an attribute, for `upgrade` to see to."""
        if has_entry:
            found = self._read_entry(name, cls, reader)
        elif name.layout is not None and is_by_name(name.layout):
            found = {key: attributes.pop(key) for key, _, _ in name.layout if key in attributes}
        else:
            return None
        if isinstance(found, Attribute):
            return found
        if cls.dialect is None:
            entries = {key: self._as_attribute(value) for key, value in found.items()}
            return DictionaryAttr(entries) if entries or not name.was_registered else None
        if found.keys() <= (declared := cls.definition.property_index).keys():
            return found
        for key in [key for key in found if key not in declared]:
            self._undeclared.setdefault(cls, {}).setdefault(key, reader.position)
            attributes[key] = self._as_attribute(found.pop(key))
        return found

    def _as_attribute(self, value: Attribute | tuple[int, ...]) -> Attribute:
        return value if isinstance(value, Attribute) else self._entries.context.core_syntax.segment_sizes(value)

    def _read_entry(self, name: OpName, cls: type[Operation], reader: Reader) -> dict[str, Any] | Attribute:
        container, read_all, what = self._container, self._entries.read_all, f"the properties of '{name.name}'"
        body = pick(container.properties, reader.read_varint(), "set of properties", reader)
        if name.layout is None and not name.was_registered:
            if cls.dialect is None:
                return read_all(body, what, lambda entry: entry.read_attribute())
            return dict(read_all(body, what, lambda entry: entry.read_attribute(DictionaryAttr)).entries)
        if name.layout is None and cls.dialect is None:
            raise body.error(
                f"{what} are in a private encoding, which only a plugin that declares the op can read;"
                " have the tool that wrote the file print it in generic form"
            )
        layout = name.layout or self._native_layout(cls, body)
        return read_all(body, what, lambda entry: read_properties(layout, entry))

    def _native_layout(self, cls: type[Operation], body: ByteReader) -> PropertyLayout:
        """The op's properties, without those that the entry is too old for."""
        layout = native_layout(cls, self._container.version)
        if not (added := self._entries.encoding_for_op(cls.name).added_properties(cls.name)):
            return layout
        entry, missing = Reader(self._entries, body.position, body.end), len(layout)
        while missing and not entry.at_end():
            entry.read_varint()
            missing -= 1
        return tuple([stored for stored in layout if stored.key not in added[:missing]])

    def read_stored(self, name: OpName, stored: StoredOp, reader: Reader) -> dict[str, Attribute]:
        """The properties of an op that opens as another."""
        body = pick(self._container.properties, reader.read_varint(), "set of properties", reader)
        what = f"the properties of '{name.name}'"
        return self._entries.read_all(body, what, lambda it: {key: it.read_attribute() for key in stored.properties})

    def refuse_undeclared(self, root: Operation) -> None:
        """Once the dialects have upgraded `root`, no op may still hold a property that its class lacks."""
        for op in root.walk() if self._undeclared else ():
            for key, offset in self._undeclared.get(type(op), {}).items():
                if key in op.attributes:
                    declared = ", ".join(f"'{name}'" for name in op.definition.property_index) or "none"
                    raise self._container.file.error(
                        f"'{op.name}' was stored with the property '{key}', but now declares {declared};"
                        " open the file with the version of the dialect that wrote it",
                        offset,
                    )
