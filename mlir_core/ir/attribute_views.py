"""An op's attributes and properties as dictionaries. The op itself keeps them in tuples, which ops can share."""

from __future__ import annotations

from collections.abc import ItemsView, Iterator, Mapping, MutableMapping
from typing import TYPE_CHECKING, Any

from mlir_core.ir.attributes import Attribute
from mlir_core.ir.journal import note_edit, open_journals
from mlir_core.support.diagnostics import EditError, suggestion

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation


def sorted_entries(attributes: Mapping[str, Attribute]) -> tuple[tuple[str, Attribute], ...]:
    """Check `attributes`, and give them as an op stores them: as pairs, sorted by name."""
    for name, value in attributes.items():
        if not isinstance(name, str) or not name or not isinstance(value, Attribute):
            raise EditError(f"expected a name and an attribute, but got {name!r} and {value!r}")
    return tuple(sorted(attributes.items()))


def add_properties(op: Operation, entries: dict[str, Attribute]) -> dict[str, Attribute]:
    """Add the properties that are set on a registered op to `entries`, and give that."""
    for name, index in op.definition.property_index.items():
        if (value := op._properties[index]) is not None:
            entries[name] = op.context.core_syntax.segment_sizes(value) if type(value) is tuple else value
    return entries


class _View(MutableMapping[str, Attribute]):
    """A live view. Each access is linear in the entries, and it may be edited while it is iterated over."""

    __slots__ = ("_op",)

    def __init__(self, op: Operation) -> None:
        self._op = op

    def _entries(self) -> dict[str, Attribute]:
        raise NotImplementedError

    def _store(self, entries: Mapping[str, Attribute]) -> None:
        raise NotImplementedError

    def __getitem__(self, name: str) -> Attribute:
        return self._entries()[name]

    def __setitem__(self, name: str, value: Attribute) -> None:
        self._store({**self._entries(), name: value})

    def __delitem__(self, name: str) -> None:
        entries = self._entries()
        del entries[name]
        self._store(entries)

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries())

    def __len__(self) -> int:
        return len(self._entries())

    def items(self) -> ItemsView[str, Attribute]:
        return self._entries().items()

    def __repr__(self) -> str:
        return repr(self._entries())


class DiscardableAttributes(_View):
    """The attributes that an op's class does not declare, sorted by name."""

    __slots__ = ()

    def _entries(self) -> dict[str, Attribute]:
        return dict(self._op._attributes)

    def _store(self, entries: Mapping[str, Attribute]) -> None:
        self._op._attributes, self._op._signature = sorted_entries(entries), None
        if open_journals:
            note_edit(self._op, is_new=True)

    def __setitem__(self, name: str, value: Attribute) -> None:
        if name in self._op.definition.property_index:
            raise EditError(f"'{name}' is a property of '{self._op.name}'; set it through `properties`")
        super().__setitem__(name, value)


class Properties(_View):
    """The properties that are set on an op, by their names in the IR, sorted."""

    __slots__ = ()

    def _entries(self) -> dict[str, Attribute]:
        return add_properties(self._op, {})

    def __setitem__(self, name: str, value: Any) -> None:
        op, known = self._op, self._op.definition.property_index
        if name not in known:
            raise EditError(f"'{op.name}' has no property '{name}'{suggestion(name, known)}")
        op._set_property(known[name], op.definition.properties[known[name]].convert(value))

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._op._set_property(self._op.definition.property_index[name], None)


class OpaqueProperties(_View):
    """The properties of an unregistered op, if they are a dictionary."""

    __slots__ = ()

    def _entries(self) -> dict[str, Attribute]:
        op = self._op
        return dict(op.context.core_syntax.dictionary_entries(op._properties[0]) or {}) if op._properties else {}

    def _store(self, entries: Mapping[str, Attribute]) -> None:
        op, core = self._op, self._op.context.core_syntax
        if op._properties and core.dictionary_entries(op._properties[0]) is None:
            raise EditError(f"the properties of '{op.name}' are not a dictionary")
        op.raw_properties = core.dictionary(dict(sorted_entries(entries)))  # type: ignore[attr-defined]
