"""Which symbols an op names, and what a call calls."""

from __future__ import annotations

from collections.abc import Iterator

from mlir_core import Attribute, CallableLike, CallLike, Operation, Region, SymbolReference, SymbolTables


class References:
    """Resolves references, remembering what it has seen. Make a new one after adding or erasing symbols."""

    def __init__(self) -> None:
        self.tables = SymbolTables()
        self._held: dict[Attribute, list[SymbolReference]] = {}

    def held_by(self, op: Operation) -> Iterator[SymbolReference]:
        """The references anywhere in the properties and attributes of `op`."""
        for attribute in op.all_attributes.values():
            if attribute not in self._held:
                self._held[attribute] = [item for item in attribute.walk() if isinstance(item, SymbolReference)]
            yield from self._held[attribute]

    def symbols_named_by(self, op: Operation) -> Iterator[Operation]:
        """The symbol at each step of each reference in `op`."""
        for reference in self.held_by(op):
            for length in range(1, len(reference.path) + 1):
                symbol = self.tables.lookup(op.parent_op or op, reference.with_path(reference.path[:length]))
                if symbol is not None:
                    yield symbol

    def callee(self, op: Operation) -> Operation | None:
        """What `op` calls, if it is a call by name of something with a body."""
        call = CallLike.of(op)
        if call is None or not isinstance(target := call.call_target, SymbolReference):
            return None
        callee = self.tables.lookup(op, target)
        return callee if callee is not None and body_of(callee) else None


def body_of(op: Operation) -> Region | None:
    """The region that a call of `op` runs, if it has one."""
    callable = CallableLike.of(op) if op.regions else None
    return None if callable is None else callable.callable_region
