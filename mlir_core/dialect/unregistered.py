"""Ops that no plugin declares."""

from __future__ import annotations

import threading
from collections.abc import MutableMapping
from copy import copy
from weakref import WeakValueDictionary

from mlir_core.dialect.operation import Operation
from mlir_core.ir.attribute_views import OpaqueProperties
from mlir_core.ir.attributes import Attribute
from mlir_core.ir.journal import note_edit, open_journals

_classes: WeakValueDictionary[str, type[UnregisteredOp]] = WeakValueDictionary()
_classes_lock = threading.Lock()


class UnregisteredOp(Operation):
    """An op of which only the name is known: `UnregisteredOp.named("demo.op").create(operands, types)`."""

    @staticmethod
    def named(name: str) -> type[UnregisteredOp]:
        """The one class for unregistered ops with this name."""
        with _classes_lock:
            found = _classes.get(name)
            if found is None:
                found = _classes[name] = type("UnregisteredOp", (UnregisteredOp,), {"name": name})
                # Nothing more is declared, so there is nothing to digest again.
                found.definition = definition = copy(UnregisteredOp.definition)
                definition.cls, definition._compiled = found, {}
            return found

    @property
    def raw_properties(self) -> Attribute | None:
        """What stands between `<` and `>` in the generic form: usually a dictionary, but any attribute will do."""
        return self._properties[0] if self._properties else None

    @raw_properties.setter
    def raw_properties(self, attribute: Attribute | None) -> None:
        self._properties, self._signature = () if attribute is None else (attribute,), None
        if open_journals:
            note_edit(self, is_new=True)

    @property
    def properties(self) -> MutableMapping[str, Attribute]:
        return OpaqueProperties(self)

    @property
    def all_attributes(self) -> dict[str, Attribute]:
        return {**self.attributes, **self.properties}

    def find_attribute(self, name: str) -> Attribute | None:
        found = self.properties.get(name) if self._properties else None
        return super().find_attribute(name) if found is None else found
