"""Symbols: ops that attributes refer to by name, and the tables in which names are looked up."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, count
from typing import TYPE_CHECKING, NamedTuple

from mlir_core.dialect.traits import Terminator, Trait
from mlir_core.interfaces.symbol_references import Path, ReferenceFinder, prefixes, prepare_redirection
from mlir_core.ir.attributes import Attribute, SymbolReference
from mlir_core.ir.block import Block
from mlir_core.ir.interface import Interface, subject_of
from mlir_core.ir.journal import Journal
from mlir_core.support.diagnostics import EditError

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation

_NAME, _VISIBILITY = "sym_name", "sym_visibility"
_VISIBILITIES = ("public", "private", "nested")


def _text(attribute: Attribute | None) -> str | None:
    value = getattr(attribute, "value", None)
    return value if isinstance(value, str) else None


def _name_of(op: Operation) -> str | None:
    """Any op with a name is a symbol to its table, also an unregistered one."""
    return _text(op.find_attribute(_NAME)) if op._properties or op._attributes else None


def _set_name(op: Operation, name: str) -> None:
    holder = op.properties if _NAME in op.properties else op.attributes
    holder[_NAME] = holder[_NAME].from_python(name)


def _may_be_table(op: Operation) -> bool:
    return op.has_trait(HasSymbolTable) or (op.dialect is None and len(op.regions) == 1)


def _path_of(reference: SymbolReference | str) -> Path:
    return (reference,) if isinstance(reference, str) else reference.path


class HasSymbolTable(Trait):
    """The op has one block, in which symbols have distinct names. References inside it are resolved against it."""

    def check_regions(self, op: Operation) -> None:
        if len(op.regions) != 1 or len(op.regions[0]) != 1:
            raise op.error("is a symbol table, so it needs exactly one region of one block")
        seen: dict[str, Operation] = {}
        for inner in op.regions[0].entry:
            name = _name_of(inner)
            if name is not None and (first := seen.setdefault(name, inner)) is not inner:
                raise inner.error(f"defines the symbol '{name}' again").note(
                    "it was first defined here", first.location
                )


class Symbol(Interface):
    """An op that is named by its property `sym_name`. It is public unless its property `sym_visibility` differs."""

    __slots__ = ()

    @property
    def symbol_name(self) -> str | None:
        """The name, without the `@`."""
        return _name_of(subject_of(self))

    @property
    def symbol_visibility(self) -> str:
        """`public`, `private` or `nested`."""
        return _text(subject_of(self).find_attribute(_VISIBILITY)) or "public"

    @property
    def is_declaration(self) -> bool:
        """Hook: whether the symbol is defined elsewhere."""
        return False

    @property
    def is_optional_symbol(self) -> bool:
        """Hook: whether the op may also go without a name, and then be no symbol."""
        return False

    @property
    def may_declare_publicly(self) -> bool:
        """Hook: whether a declaration may be public, as when the dialect has its own notion of linkage."""
        return False

    def verify_interface(self) -> None:
        op: Operation = subject_of(self)
        name, visibility = op.find_attribute(_NAME), op.find_attribute(_VISIBILITY)
        if name is None and self.is_optional_symbol:
            return
        if _text(name) is None:
            raise op.error(f"is a symbol, so it needs a string as '{_NAME}'")
        if visibility is not None and _text(visibility) not in _VISIBILITIES:
            raise op.error(f'must have the visibility "public", "private" or "nested", but has {visibility}')
        if self.is_declaration and _text(visibility) in (None, "public") and not self.may_declare_publicly:
            raise op.error("only declares its symbol, so it cannot be public; mark it 'private'")
        parent = op.parent_op
        if parent is not None and parent.dialect is not None and not parent.has_trait(HasSymbolTable):
            raise op.error(f"is a symbol, so it must stand directly inside a symbol table, not '{parent.name}'")


class SymbolUse(NamedTuple):
    """A reference in a property or attribute of `op`, or in the type of a result or block argument that it defines."""

    op: Operation
    reference: SymbolReference


class SymbolTable:
    """The symbols directly inside an op, by name. It stays true as long as they are edited only through it.

    The ops that refer to them may be edited in any way.
    """

    def __init__(self, op: Operation) -> None:
        if not _may_be_table(op):
            raise EditError(f"{op!r} is not a symbol table")
        self.op = op
        self._symbols: dict[str, Operation] = {}
        self._tables = SymbolTables()
        self._tables._tables[op] = self
        self._suffixes = count()
        for region in op.regions:
            for inner in region.ops():
                if (name := _name_of(inner)) is not None:
                    self._symbols.setdefault(name, inner)

    def __contains__(self, name: object) -> bool:
        return name in self._symbols

    def __iter__(self) -> Iterator[str]:
        return iter(self._symbols)

    def lookup(self, reference: SymbolReference | str) -> Operation | None:
        """The symbol with this name, or the one that a nested reference leads to."""
        root, *rest = _path_of(reference)
        found = self._symbols.get(root)
        for name in rest:
            if found is None or not _may_be_table(found):
                return None
            found = self._tables.table(found)._symbols.get(name)
        return found

    def insert(self, symbol: Operation, before: Operation | None = None) -> str:
        """Add a symbol, by default at the end but before any terminator. Gives its name, with a suffix if it was taken.

        References to it are not updated.
        """
        name = wanted = _name_of(symbol)
        if name is None:
            raise EditError(f"{symbol!r} has no '{_NAME}'")
        block = self.op.regions[0].entry
        if before is None and block.last_op is not None and block.last_op.has_trait(Terminator):
            before = block.last_op
        block.insert(symbol, before)
        while self._symbols.setdefault(name, symbol) is not symbol:
            name = f"{wanted}_{next(self._suffixes)}"
        if name != wanted:
            _set_name(symbol, name)
        return name

    def erase(self, symbol: Operation) -> None:
        """Erase one of this table's symbols, whether or not anything refers to it."""
        name = self._own_name(symbol)
        symbol.erase()
        del self._symbols[name]

    def uses(self, symbol: Operation | None = None) -> list[SymbolUse]:
        """The references to a symbol or to anything inside it, also from enclosing tables.

        Without `symbol`, all references that start from this table. The first call searches the IR, and later ones
        look only at what was edited since.
        """
        scopes = [(self.op, ())] if symbol is None else self._scopes(self._own_name(symbol))
        return [use for table, path in scopes for use in self._tables._uses(table, path)]

    def rename(self, symbol: Operation, name: str) -> None:
        """Give a symbol a name that is free, and update the references to it, which are found as by `uses`."""
        old, tables = self._own_name(symbol), self._tables
        if not isinstance(name, str):
            raise EditError(f"expected a name, but got {name!r}")
        if name == old:
            return
        if name in self._symbols or (self.op.dialect is None and tables._uses(self.op, (name,))):
            raise EditError(f"cannot rename '{old}' to '{name}', which is taken")
        paths: dict[Operation, set[Path]] = {}
        for table, path in self._scopes(old):
            for op, _ in tables._uses(table, path):
                if len(path) == 1 and not tables._starts_from(table, op, name):
                    raise EditError(f"cannot rename '{old}' to '{name}', which means another symbol in {op!r}")
                paths.setdefault(op, set()).add(path)
        try:
            edits = [prepare_redirection(op, partial(_renamed, paths[op], name)) for op in paths]
        except ValueError as refusal:
            raise EditError(f"cannot rename '{old}' to '{name}': {refusal}") from refusal
        for store in edits:
            store()
        _set_name(symbol, name)
        self._symbols[name] = self._symbols.pop(old)

    def _own_name(self, symbol: Operation) -> str:
        name = _name_of(symbol)
        if name is None or self._symbols.get(name) is not symbol:
            raise EditError(f"{symbol!r} is not a symbol of {self.op!r}")
        return name

    def _scopes(self, name: str) -> list[tuple[Operation, Path]]:
        """Each table from which the symbol `name` can be reached, with the path that leads there."""
        scopes: list[tuple[Operation, Path]] = [(self.op, (name,))]
        for outer in self.op.ancestors():
            inner, path = scopes[-1]
            if (step := _name_of(inner)) is None or not _may_be_table(outer):
                break
            scopes.append((outer, (step, *path)))
        return scopes


class SymbolTables:
    """Builds the table of each op once. Make a new one after editing symbols other than through its tables."""

    def __init__(self) -> None:
        self._tables: dict[Operation, SymbolTable] = {}
        self._finder = ReferenceFinder()
        self._users: dict[Operation, dict[Path, dict[Operation, None]]] = {}
        """For a table and the start of a path, all ops that hold such a reference, and some that no longer do."""
        self._journal: Journal | None = None

    def table(self, op: Operation) -> SymbolTable:
        """The table of the symbols directly inside `op`."""
        table = self._tables.get(op)
        if table is None:
            table = self._tables[op] = SymbolTable(op)
            table._tables = self
        return table

    def lookup(self, from_op: Operation, reference: SymbolReference | str) -> Operation | None:
        """The symbol that a reference in `from_op` means, starting from the nearest table.

        An unregistered op with one region may or may not be a table; it counts as one if it has the name.
        """
        op: Operation | None = from_op
        while op is not None:
            if op.regions and _may_be_table(op):
                table = self.table(op)
                if op.dialect is not None or _path_of(reference)[0] in table:
                    return table.lookup(reference)
            op = op.parent_op
        return None

    def references(self, op: Operation) -> Sequence[SymbolReference]:
        """The references in the properties and attributes of `op`, and in the types of the values that it defines.

        That includes those spelled inside the attributes and types of unregistered dialects.
        """
        return self._finder.in_op(op)

    def symbols_named_by(self, op: Operation) -> list[Operation]:
        """Each symbol that a reference in `op` may mean or lead through. In doubt, a symbol counts as named."""
        named: list[Operation] = []
        for reference in self._finder.in_op(op):
            path = reference.path
            for scope in chain([op], op.ancestors()):
                if _may_be_table(scope) and path[0] in (table := self.table(scope)):
                    named += filter(None, [table.lookup(reference.with_path(start)) for start in prefixes(path)[1:]])
                    if scope is not op and scope.dialect is not None:
                        break
        return named

    def _uses(self, table: Operation, path: Path) -> list[SymbolUse]:
        """The references that start from `table` with `path`."""
        self._catch_up()
        if table not in self._users:
            self._users[table] = {}
            self._index(table, chain([table], ops_in_scope(table)))
        users, uses = self._users[table].get(path, {}), []
        for op in list(users):
            if op.is_erased or not (held := self._finder.leading_through(op, path)):
                del users[op]
            else:
                uses += [SymbolUse(op, each) for each in held if self._starts_from(table, op, each.path[0])]
        return uses

    def _index(self, table: Operation, ops: Iterable[Operation]) -> None:
        users = self._users[table]
        for op in ops:
            for reference in self._finder.in_op(op):
                for prefix in prefixes(reference.path):
                    users.setdefault(prefix, {})[op] = None

    def _catch_up(self) -> None:
        """Index what was edited since the last question."""
        self._journal = self._journal or Journal()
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
            return op.parent_op is None or self.lookup(op.parent_op, name) is None
        for outer in op.ancestors():
            if outer is table:
                return True
            if _may_be_table(outer) and (outer.dialect is not None or name in self.table(outer)):
                break
        return False


def ops_in_scope(table: Operation) -> Iterator[Operation]:
    """The ops in a table, but not inside a nested one."""
    pending = list(table.regions)
    while pending:
        for op in pending.pop().ops():
            yield op
            if op.regions and not op.has_trait(HasSymbolTable):
                pending += op.regions


def _renamed(symbols: set[Path], name: str, path: Path) -> Path:
    """`path`, with `name` for the step at which it reaches one of `symbols`."""
    return next(((*start[:-1], name, *path[len(start) :]) for start in prefixes(path) if start in symbols), path)
