"""Symbols: ops that attributes refer to by name, and the tables in which names are looked up."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import chain, count
from typing import TYPE_CHECKING, NamedTuple

from mlir_core.dialect.traits import Terminator, Trait
from mlir_core.ir.attributes import Attribute, SymbolReference
from mlir_core.ir.interface import Interface, subject_of
from mlir_core.support import upcalls
from mlir_core.support.diagnostics import EditError

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation

_VISIBILITIES = ("public", "private", "nested")


def _text(attribute: Attribute | None) -> str | None:
    value = getattr(attribute, "value", None)
    return value if isinstance(value, str) else None


def symbol_name_of(op: Operation) -> str | None:
    """The name by which a table knows `op`. Any op with a name is a symbol to its table, also an unregistered one."""
    return _text(op.find_attribute(op.context.core_syntax.symbol_name_key))


def _named_ops(table: Operation, key: str) -> Iterator[tuple[str, Operation]]:
    for op in chain.from_iterable(chain.from_iterable(table.regions)):
        if (op._properties or op._attributes) and (name := _text(op.find_attribute(key))) is not None:
            yield name, op


def _set_name(op: Operation, name: str) -> None:
    key = op.context.core_syntax.symbol_name_key
    holder = op.properties if key in op.properties else op.attributes
    holder[key] = holder[key].from_python(name)


def may_be_symbol_table(op: Operation) -> bool:
    """Whether `op` is a symbol table, or is unregistered and has the one region that a table needs."""
    return op.has_trait(HasSymbolTable) or (op.dialect is None and len(op.regions) == 1)


def _path_of(reference: SymbolReference | str) -> tuple[str, ...]:
    return (reference,) if isinstance(reference, str) else reference.path


class HasSymbolTable(Trait):
    """The op has one block, in which symbols have distinct names. References inside it are resolved against it."""

    def check_regions(self, op: Operation) -> None:
        if len(op.regions) != 1 or op.regions[0]._count != 1:
            raise op.error("is a symbol table, so it needs exactly one region of one block")
        seen: dict[str, Operation] = {}
        has_rivals = op.regions[0].entry._count > 1
        for name, inner in _named_ops(op, op.context.core_syntax.symbol_name_key) if has_rivals else ():
            if (first := seen.setdefault(name, inner)) is not inner:
                error = inner.error(f"defines the symbol '{name}' again")
                raise error.note("it was first defined here", first.location)


class Symbol(Interface):
    """An op that has a name and a visibility, in the properties that the `CoreSyntax` sets aside for them."""

    __slots__ = ()

    @property
    def symbol_name(self) -> str | None:
        """The name, without the `@`."""
        return symbol_name_of(subject_of(self))

    @property
    def symbol_visibility(self) -> str:
        """`public`, `private` or `nested`."""
        op: Operation = subject_of(self)
        return _text(op.find_attribute(op.context.core_syntax.symbol_visibility_key)) or "public"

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
        core = upcalls.current_context().core_syntax  # The verifier has entered the op's.
        if (name := op.find_attribute(core.symbol_name_key)) is None and self.is_optional_symbol:
            return
        visibility = op.find_attribute(core.symbol_visibility_key)
        if _text(name) is None:
            raise op.error(f"is a symbol, so it needs a string as '{core.symbol_name_key}'")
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


class SymbolUseAnalysis(ABC):
    """Finds and rewrites the references to symbols, for a `SymbolTable`. The `CoreServices` supply it."""

    @abstractmethod
    def uses(self, table: Operation, name: str | None) -> list[SymbolUse]:
        """The references to the symbol `name` of `table`; for `None`, all that start from `table`."""

    @abstractmethod
    def redirect(self, table: Operation, old: str, new: str) -> None:
        """Rewrite the references to a symbol that is about to be renamed; or raise `ValueError` and change nothing."""


class SymbolTable:
    """The symbols directly inside an op, by name. Linear to build; add, erase and rename them only through it.

    The ops that refer to them may be edited in any way. Do not add or erase symbols while iterating over it.
    """

    def __init__(self, op: Operation) -> None:
        if not may_be_symbol_table(op):
            raise EditError(f"{op!r} is not a symbol table")
        self.op = op
        self._symbols: dict[str, Operation] = {}
        self._tables = SymbolTables()
        self._tables._tables[op] = self
        self._suffixes = count()
        for name, inner in _named_ops(op, op.context.core_syntax.symbol_name_key):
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
            if found is None or not may_be_symbol_table(found):
                return None
            found = self._tables.table(found)._symbols.get(name)
        return found

    def insert(self, symbol: Operation, before: Operation | None = None) -> str:
        """Add a symbol, by default at the end but before any terminator. Gives its name, with a suffix if it was taken.

        References to it are not updated.
        """
        name = wanted = symbol_name_of(symbol)
        if name is None:
            raise EditError(f"{symbol!r} has no '{symbol.context.core_syntax.symbol_name_key}'")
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
        return self._use_analysis.uses(self.op, None if symbol is None else self._own_name(symbol))

    def rename(self, symbol: Operation, name: str) -> None:
        """Give a symbol a name that is free, and update the references to it, which are found as by `uses`."""
        old = self._own_name(symbol)
        if not isinstance(name, str):
            raise EditError(f"expected a name, but got {name!r}")
        if name == old:
            return
        if name in self._symbols:
            raise EditError(f"cannot rename '{old}' to '{name}', which is taken")
        try:
            self._use_analysis.redirect(self.op, old, name)
        except ValueError as refusal:
            raise EditError(f"cannot rename '{old}' to '{name}': {refusal}") from refusal
        _set_name(symbol, name)
        self._symbols[name] = self._symbols.pop(old)

    def _own_name(self, symbol: Operation) -> str:
        name = symbol_name_of(symbol)
        if name is None or self._symbols.get(name) is not symbol:
            raise EditError(f"{symbol!r} is not a symbol of {self.op!r}")
        return name

    @property
    def _use_analysis(self) -> SymbolUseAnalysis:
        tables = self._tables
        tables.use_analysis = tables.use_analysis or self.op.context.services.symbol_uses(tables)
        return tables.use_analysis


class SymbolTables:
    """A cache of `SymbolTable`s by op. Make a new one after editing symbols other than through its tables."""

    def __init__(self) -> None:
        self._tables: dict[Operation, SymbolTable] = {}
        self.use_analysis: SymbolUseAnalysis | None = None
        """The analysis of the references to these symbols, once somebody has made it."""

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
            if op.regions and may_be_symbol_table(op):
                table = self.table(op)
                if op.dialect is not None or _path_of(reference)[0] in table:
                    return table.lookup(reference)
            op = op.parent_op
        return None


def ops_in_scope(table: Operation) -> Iterator[Operation]:
    """The ops in a symbol table at any depth, except those inside a nested table, in no particular order."""
    pending = list(table.regions)
    while pending:
        for op in pending.pop().ops():
            yield op
            if op.regions and not op.has_trait(HasSymbolTable):
                pending += op.regions
