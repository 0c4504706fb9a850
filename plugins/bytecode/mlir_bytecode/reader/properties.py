"""Matches the ops and properties in a file with those that their dialects declare today."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from mlir_builtin import DictionaryAttr
from mlir_bytecode.encodings import EntryReader, StoredOp
from mlir_bytecode.layout import PRODUCER
from mlir_bytecode.properties import is_by_name, native_layout, read_properties
from mlir_bytecode.reader.container import OpName, Place, pick
from mlir_bytecode.reader.cursor import Cursor
from mlir_bytecode.reader.entries import Entries
from mlir_bytecode.schema import PropertyLayout
from mlir_core import Attribute, Block, Operation, Region, Type, UnregisteredOp, Value

Properties = dict[str, Any] | Attribute | None
"""By name for a registered op, and else the one attribute that holds them."""


class UndeclaredProperties(dict[type[Operation], dict[str, int]]):
    """The properties that a class no longer declares, each with the offset of its first use."""

    def refuse(self, root: Operation, file: Place) -> None:
        """Once the dialects have upgraded `root`, no op may still hold such a property."""
        for op in root.walk() if self else ():
            for key, offset in self.get(type(op), {}).items():
                if key in op.attributes:
                    declared = ", ".join(f"'{name}'" for name in op.definition.property_index) or "none"
                    raise file.error(
                        f"'{op.name}' was stored with the property '{key}', but now declares {declared};"
                        " open the file with the version of the dialect that wrote it",
                        offset,
                    )


class OpKind:
    """Makes the ops that have one of the file's op names. Errors are reported at `cursor`."""

    def __init__(self, name: OpName, entries: Entries, undeclared: UndeclaredProperties, cursor: Cursor) -> None:
        self._name = name
        self._entries = entries
        self._undeclared = undeclared
        self._cursor = cursor
        self._what = f"the properties of '{name.name}'"
        encoding = entries.encoding_for_op(name.name)
        try:
            # Our own files hold each op as itself, even one that had no dialect.
            self._stored = None if entries.container.producer == PRODUCER else encoding.stored_op(name.name)
            self._cls = entries.context.generic_op_class((self._stored or name).name)
        except ValueError as problem:
            raise cursor.error(str(problem)) from None
        self._added = () if name.layout or self._cls.dialect is None else encoding.added_properties(self._cls.name)
        self._keys_by_name = (
            [it.key for it in name.layout] if name.layout is not None and is_by_name(name.layout) else None
        )
        self._read_entry = self._entry_reader()

    def create(
        self,
        entry: int | None,
        attributes: dict[str, Attribute],
        operands: list[Value],
        types: Sequence[Type],
        successors: Sequence[Block],
        regions: Sequence[Region],
    ) -> Operation:
        """An op with the properties in this entry of the properties section."""
        properties: Properties = None
        if entry is not None:
            start, end = pick(self._entries.container.properties, entry, "set of properties", self._cursor)
            properties = self._entries.read_all(self._read_entry, start, end, self._what)
        if self._stored is not None:
            properties, attributes = None, self._convert(self._stored, properties, attributes)
        elif entry is None and self._keys_by_name is not None:
            properties = {key: attributes.pop(key) for key in self._keys_by_name if key in attributes}
        if isinstance(properties, dict):
            properties = self._as_declared(properties, attributes)
        try:
            op = self._cls.create(
                operands,
                types,
                properties=properties if isinstance(properties, dict) else None,
                attributes=attributes,
                successors=successors,
                regions=regions,
            )
        except (ValueError, TypeError) as problem:
            raise self._cursor.error(f"cannot build '{self._name.name}': {problem}") from None
        if isinstance(properties, Attribute) and isinstance(op, UnregisteredOp):
            op.raw_properties = properties
        return op

    def _entry_reader(self) -> Callable[[EntryReader], Properties]:
        name, is_registered = self._name, self._cls.dialect is not None
        if (stored := self._stored) is not None:
            return lambda entry: {key: entry.read_attribute() for key in stored.properties}
        if name.layout is not None:
            return partial(read_properties, name.layout)
        if name.was_registered:
            return self._read_native_entry if is_registered else self._refuse_private_entry
        if is_registered:
            return lambda entry: dict(entry.read_attribute(DictionaryAttr).entries)
        return lambda entry: entry.read_attribute()

    def _read_native_entry(self, entry: EntryReader) -> Properties:
        layout = native_layout(self._cls, self._entries.container.version)
        return read_properties(self._without_missing(layout, entry) if self._added else layout, entry)

    def _without_missing(self, layout: PropertyLayout, entry: EntryReader) -> PropertyLayout:
        """The op's properties, without those that the entry is too old for."""
        start, missing = entry.position, len(layout)
        while missing and not entry.at_end():
            entry.read_varint()
            missing -= 1
        entry.position = start
        return tuple([stored for stored in layout if stored.key not in self._added[:missing]])

    def _refuse_private_entry(self, entry: EntryReader) -> Properties:
        raise entry.error(
            f"{self._what} are in a private encoding, which only a plugin that declares the op can read;"
            " have the tool that wrote the file print it in generic form"
        )

    def _as_declared(self, found: dict[str, Any], attributes: dict[str, Attribute]) -> Properties:
        """A property that the class does not declare becomes an attribute, for `upgrade` to see to."""
        if self._cls.dialect is None:
            entries = {key: self._as_attribute(value) for key, value in found.items()}
            return DictionaryAttr(entries) if entries or not self._name.was_registered else None
        if found.keys() <= (declared := self._cls.definition.property_index).keys():
            return found
        for key in [key for key in found if key not in declared]:
            self._undeclared.setdefault(self._cls, {}).setdefault(key, self._cursor.position)
            attributes[key] = self._as_attribute(found.pop(key))
        return found

    def _as_attribute(self, value: Attribute | tuple[int, ...]) -> Attribute:
        return value if isinstance(value, Attribute) else self._entries.context.core_syntax.segment_sizes(value)

    def _convert(self, stored: StoredOp, properties: Any, attributes: dict[str, Attribute]) -> dict[str, Attribute]:
        """All attributes of the op that a stored one opens as."""
        try:
            if both := (properties or {}).keys() & attributes:
                raise ValueError(f"'{min(both)}' is both a property and an attribute")
            return stored.convert(attributes | (properties or {}))
        except (ValueError, TypeError) as problem:
            raise self._cursor.error(f"cannot read '{self._name.name}': {problem}") from None
