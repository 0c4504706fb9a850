"""Symbols: ops that attributes refer to by name, and the tables in which names are looked up."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple

from mlir_core.diagnostics import EditError
from mlir_core.dialect.interfaces import Interface, subject_of
from mlir_core.dialect.structure_traits import Terminator
from mlir_core.dialect.traits import Trait
from mlir_core.ir.attributes import Attribute, SymbolReference

if TYPE_CHECKING:
    from mlir_core.ir.operation import Operation
    from mlir_core.uniquer import Uniqued

_NAME, _VISIBILITY = "sym_name", "sym_visibility"
_VISIBILITIES = ("public", "private", "nested")

_Path = tuple[str, ...]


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


def _path_of(reference: SymbolReference | str) -> _Path:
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
    """A reference somewhere in the properties or attributes of `op`."""

    op: Operation
    reference: SymbolReference


class SymbolTable:
    """The symbols directly inside an op, by name. It stays true as long as they are edited only through it."""

    def __init__(self, op: Operation) -> None:
        if not _may_be_table(op):
            raise EditError(f"{op!r} is not a symbol table")
        self.op = op
        self._symbols: dict[str, Operation] = {}
        self._nested = SymbolTables()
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
            found = self._nested.table(found)._symbols.get(name)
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
        """The references to a symbol or to anything inside it, also from enclosing tables. Linear in the IR.

        Without `symbol`, all references that start from this table.
        """
        scopes = [(self.op, ())] if symbol is None else self._scopes(self._own_name(symbol))
        return [use for table, path in scopes for use in _uses_in(table, path)]

    def rename(self, symbol: Operation, name: str) -> None:
        """Give a symbol a name that is free, and update the references to it. Linear in the IR."""
        old = self._own_name(symbol)
        if not isinstance(name, str):
            raise EditError(f"expected a name, but got {name!r}")
        if self._symbols.get(name, symbol) is not symbol:
            raise EditError(f"cannot rename '{old}' to '{name}', which is taken")
        # All new attributes are built before any is stored, as building one may be refused.
        edits = [
            (op, _with_renamed(op._properties, path, name), _with_renamed(op._attributes, path, name))
            for table, path in self._scopes(old)
            for op in dict.fromkeys(use.op for use in _uses_in(table, path))
        ]
        for op, properties, attributes in edits:
            op._properties, op._attributes, op._signature = properties, attributes, None
        _set_name(symbol, name)
        self._symbols[name] = self._symbols.pop(old)

    def _own_name(self, symbol: Operation) -> str:
        name = _name_of(symbol)
        if name is None or self._symbols.get(name) is not symbol:
            raise EditError(f"{symbol!r} is not a symbol of {self.op!r}")
        return name

    def _scopes(self, name: str) -> list[tuple[Operation, _Path]]:
        """Each table from which the symbol `name` can be reached, with the path that leads there."""
        scopes: list[tuple[Operation, _Path]] = [(self.op, (name,))]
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

    def table(self, op: Operation) -> SymbolTable:
        """The table of the symbols directly inside `op`."""
        table = self._tables.get(op)
        if table is None:
            table = self._tables[op] = SymbolTable(op)
            table._nested = self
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


def ops_in_scope(table: Operation, root: str | None = None) -> Iterator[Operation]:
    """The ops in a table but not inside a nested one, nor in an unregistered op that has its own symbol `root`."""
    pending = list(table.regions)
    while pending:
        for op in pending.pop().ops():
            yield op
            if op.regions and not op.has_trait(HasSymbolTable):
                hides_root = root is not None and _may_be_table(op) and root in SymbolTable(op)
                pending += () if hides_root else op.regions


def _leads_through(item: object, path: _Path) -> bool:
    return isinstance(item, SymbolReference) and item.path[: len(path)] == path


def _uses_in(table: Operation, path: _Path) -> Iterator[SymbolUse]:
    @cache
    def references(attribute: Attribute) -> list[Any]:
        return [item for item in attribute.walk() if _leads_through(item, path)]

    for op in ops_in_scope(table, path[0] if path else None):
        for held in (*op._properties, *[value for _, value in op._attributes]):
            if isinstance(held, Attribute):
                yield from (SymbolUse(op, reference) for reference in references(held))


def _with_renamed(stored: Any, path: _Path, name: str) -> Any:
    """An op's properties or attributes, with `name` for the last step of `path` in each reference."""

    def replace(item: Any) -> Uniqued | None:
        return item.with_path((*path[:-1], name, *item.path[len(path) :])) if _leads_through(item, path) else None

    if type(stored) is tuple:
        return tuple([_with_renamed(item, path, name) for item in stored])
    return stored.substitute(replace) if isinstance(stored, Attribute) else stored
