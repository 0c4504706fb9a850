"""The one analysis of which ops refer to which symbols, wherever in an op the reference is."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Mapping, MutableMapping, Sequence
from functools import partial
from itertools import chain
from typing import Any
from weakref import WeakKeyDictionary

from mlir_builtin.verbatim import Verbatim
from mlir_core import (
    Attribute,
    Block,
    HasSymbolTable,
    Operation,
    SymbolReference,
    SymbolTables,
    UnregisteredOp,
    Value,
    with_stack_room,
)
from mlir_core.interfaces import SymbolUse, SymbolUseAnalysis, may_be_symbol_table, ops_in_scope, symbol_name_of
from mlir_core.ir import Journal
from mlir_core.support import Recursive, Uniqued

__all__ = ["SymbolUses"]

_Path = tuple[str, ...]


class _NewItems(Journal):
    """Records each op or block in `tables` that is inserted or gets new attributes or types, and keeps none alive."""

    def __init__(self, tables: Container[Operation]) -> None:
        self._tables = tables
        self._items: WeakKeyDictionary[Any, None] = WeakKeyDictionary()
        super().__init__()

    def note(self, item: Any, is_new: bool) -> None:
        around = item if is_new else None
        while around is not None and around not in self._tables:
            around = around.parent_op
        if around is not None:
            self._items[item] = None

    def take(self) -> list[Any]:
        """What was recorded since the last call."""
        items, self._items = self._items, WeakKeyDictionary()
        return [item for item in items if not item.is_erased]


class SymbolUses(SymbolUseAnalysis):
    """Finds references in properties, attributes and types, also in those of unregistered dialects.

    The ops that refer to symbols may be edited in any way meanwhile. The symbols may be edited only through `tables`.
    """

    def __init__(self, tables: SymbolTables) -> None:
        self._tables = tables
        self._by_item: dict[Uniqued, Sequence[SymbolReference]] = {}
        self._by_fingerprint: dict[object, Sequence[SymbolReference]] = {}
        self._by_prefix: dict[Uniqued, Mapping[_Path, Sequence[SymbolReference]]] = {}
        self._users: dict[Operation, dict[_Path, dict[Operation, None]]] = {}
        """For a table and the start of a path, all ops that hold such a reference, and some that no longer do."""
        self._journal: _NewItems | None = None

    @classmethod
    def of(cls, tables: SymbolTables) -> SymbolUses:
        """The one analysis that goes with `tables`."""
        if not isinstance(tables.use_analysis, SymbolUses):
            tables.use_analysis = cls(tables)
        return tables.use_analysis

    # From an op to symbols

    def references(self, op: Operation) -> Sequence[SymbolReference]:
        """The references in the properties and attributes of `op`, and in the types of the values that it defines."""
        found = None if op.regions else self._by_fingerprint.get(op.fingerprint)
        if found is None:
            found = tuple([reference for item in _held_by(op) for reference in self._references_in(item)])
            if not op.regions:
                self._by_fingerprint[op.fingerprint] = found
        return found

    def symbols_named_by(self, op: Operation) -> list[Operation]:
        """Each symbol that a reference in `op` may mean or lead through. In doubt, a symbol counts as named."""
        named: list[Operation] = []
        for reference in self.references(op):
            path = reference.path
            for scope in chain([op], op.ancestors()):
                if may_be_symbol_table(scope) and path[0] in (table := self._tables.table(scope)):
                    named += filter(None, [table.lookup(reference.with_path(start)) for start in _prefixes(path)[1:]])
                    if scope is not op and scope.dialect is not None:
                        break
        return named

    def _references_in(self, root: Uniqued) -> Sequence[SymbolReference]:
        if root in self._by_item:
            return self._by_item[root]
        found: list[SymbolReference] = []
        seen: set[Uniqued] = set()
        pending: list[object] = [root]
        while pending:
            item = pending.pop()
            if isinstance(item, tuple):
                pending += reversed(item)
            elif isinstance(item, Uniqued) and item not in seen and self._by_item.get(item) != ():
                seen.add(item)
                if isinstance(item, SymbolReference):
                    found.append(item)
                elif isinstance(item, Verbatim):
                    found += item.spelled_references
                elif isinstance(item, Recursive):
                    pending.append(item.defined_body)
                pending.append(item.parameters)
        self._by_item.update({root: found} if found else dict.fromkeys(seen, ()))
        return self._by_item[root]

    def _references_through(self, item: Uniqued, path: _Path) -> Sequence[SymbolReference]:
        """The references in `item` that start with `path`, in time that does not depend on the number of others."""
        if item not in self._by_prefix:
            by_prefix: dict[_Path, list[SymbolReference]] = {}
            for reference in self._references_in(item):
                for prefix in _prefixes(reference.path):
                    by_prefix.setdefault(prefix, []).append(reference)
            self._by_prefix[item] = by_prefix
        return self._by_prefix[item].get(path, ())

    # From a symbol to ops

    def uses(self, table: Operation, name: str | None) -> list[SymbolUse]:
        scopes = [(table, ())] if name is None else _scopes(table, name)
        return [use for scope, path in scopes for use in self._uses(scope, path)]

    def redirect(self, table: Operation, old: str, new: str) -> None:
        if table.dialect is None and self._uses(table, (new,)):
            raise ValueError("that name means a symbol further out")
        paths: dict[Operation, set[_Path]] = {}
        for scope, path in _scopes(table, old):
            for op, _ in self._uses(scope, path):
                if len(path) == 1 and not self._starts_from(scope, op, new):
                    raise ValueError(f"that name means another symbol in {op!r}")
                paths.setdefault(op, set()).add(path)
        edits = [edit for op in paths for edit in self._edits(op, partial(_renamed, paths[op], new))]
        for edit in edits:
            edit()

    def _uses(self, table: Operation, path: _Path) -> list[SymbolUse]:
        """The references that start from `table` with `path`."""
        self._index_edits()
        if table not in self._users:
            self._users[table] = {}
            self._index(table, chain([table], ops_in_scope(table)))
        users, uses = self._users[table].get(path, {}), []
        for op in list(users):
            items = () if op.is_erased else _held_by(op)
            if held := [reference for item in items for reference in self._references_through(item, path)]:
                uses += [SymbolUse(op, each) for each in held if self._starts_from(table, op, each.path[0])]
            else:
                del users[op]
        return uses

    def _index(self, table: Operation, ops: Iterable[Operation]) -> None:
        users = self._users[table]
        for op in ops:
            for reference in self.references(op):
                for prefix in _prefixes(reference.path):
                    users.setdefault(prefix, {})[op] = None

    def _index_edits(self) -> None:
        """Index what was edited since the last question."""
        self._journal = self._journal or _NewItems(self._users)
        for item in self._journal.take():
            if (root := item.parent_op if isinstance(item, Block) else item) is None:
                continue
            for table in chain([root], root.ancestors()):
                if table in self._users:
                    is_closed = table is not root and root.has_trait(HasSymbolTable)
                    self._index(table, chain([root], () if is_closed else ops_in_scope(root)))
                if table is not root and table.has_trait(HasSymbolTable):
                    break

    def _starts_from(self, table: Operation, op: Operation, name: str) -> bool:
        """Whether a reference in `op` that begins with `name` is resolved against `table`.

        One in a table op itself means a symbol beside it if there is one, and else a symbol in it.
        """
        if op is table:
            return op.parent_op is None or self._tables.lookup(op.parent_op, name) is None
        for outer in op.ancestors():
            if outer is table:
                return True
            if may_be_symbol_table(outer) and (outer.dialect is not None or name in self._tables.table(outer)):
                break
        return False

    def _edits(self, op: Operation, redirect: Callable[[_Path], _Path]) -> list[Callable[[], None]]:
        """Build the attributes and types that `op` needs, which may be refused, and give the edits that store them."""

        def replace(item: Uniqued) -> Uniqued | None:
            if isinstance(item, SymbolReference):
                return item if (path := redirect(item.path)) == item.path else item.with_path(path)
            if isinstance(item, Verbatim):
                pieces = item.respelled(redirect).pieces
                pieces = tuple([p if isinstance(p, str) else with_stack_room(p.substitute, replace) for p in pieces])
                return item.intern(pieces, item.resources)
            if isinstance(item, Recursive) and item.defined_body is not None:
                for reference in self._references_in(item):
                    if redirect(reference.path) != reference.path:
                        raise ValueError(f"{reference} is fixed in the body of {item}")
            return None

        new = {item: item.substitute(replace) for item in _held_by(op) if self._references_in(item)}
        new = {item: other for item, other in new.items() if other is not item}
        edits: list[Callable[[], None]] = [partial(v.set_type, new[v.type]) for v in _values_of(op) if v.type in new]
        if isinstance(op, UnregisteredOp) and op.raw_properties in new:
            edits.append(partial(setattr, op, "raw_properties", new[op.raw_properties]))
        for holder in _dictionaries_of(op):
            edits += [partial(holder.__setitem__, key, new[value]) for key, value in holder.items() if value in new]
        return edits


def _values_of(op: Operation) -> list[Value]:
    """The results of `op` and the arguments of its blocks. A reference in their types counts as the op's."""
    return [*op.results, *[argument for region in op.regions for block in region for argument in block.arguments]]


def _dictionaries_of(op: Operation) -> list[MutableMapping[str, Attribute]]:
    return [op.attributes] if isinstance(op, UnregisteredOp) else [op.properties, op.attributes]


def _held_by(op: Operation) -> list[Uniqued]:
    held: list[Uniqued] = (
        [op.raw_properties] if isinstance(op, UnregisteredOp) and op.raw_properties is not None else []
    )
    held += [value for holder in _dictionaries_of(op) for _, value in holder.items()]
    return held + [value.type for value in _values_of(op)]


def _scopes(table: Operation, name: str) -> list[tuple[Operation, _Path]]:
    """Each table from which the symbol `name` of `table` can be reached, with the path that leads there."""
    scopes: list[tuple[Operation, _Path]] = [(table, (name,))]
    for outer in table.ancestors():
        inner, path = scopes[-1]
        if (step := symbol_name_of(inner)) is None or not may_be_symbol_table(outer):
            break
        scopes.append((outer, (step, *path)))
    return scopes


def _prefixes(path: _Path) -> list[_Path]:
    """All that `path` starts with, from the empty path to itself."""
    return [path[:length] for length in range(len(path) + 1)]


def _renamed(symbols: set[_Path], name: str, path: _Path) -> _Path:
    """`path`, with `name` for the step at which it reaches one of `symbols`."""
    return next(((*start[:-1], name, *path[len(start) :]) for start in _prefixes(path) if start in symbols), path)
