"""The side table of names, which the parser fills, edits update and the printer reads."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any
from weakref import WeakKeyDictionary

from mlir_core import Attribute, Block, Document, EditListener, NameProvider, Operation, ParserListener, Type, Value

Nameable = Value | Block | Type | Attribute


class NameTable(NameProvider, ParserListener, EditListener):
    """The names of one document's values, blocks, types and attributes, without sigils: `table[value] = "sum"`.

    Names may repeat; the printer settles clashes. The table keeps no value or block alive.
    """

    def __init__(self) -> None:
        self._names: WeakKeyDictionary[Value | Block, str] = WeakKeyDictionary()
        self._aliases: dict[Type | Attribute, str] = {}
        self.revision: int = 0

    @staticmethod
    def of(op: Operation) -> NameTable:
        """The table of the document that `op` is part of, which starts empty if no names were retained."""
        root = [op, *op.ancestors()][-1]
        if root.document is None:
            root.document = Document(root.context)
        return attach_table(root.document)

    def _store(self, item: Nameable) -> Any:
        if not isinstance(item, Nameable):
            raise TypeError(f"only a value, block, type or attribute has a name, not {item!r}")
        return self._names if isinstance(item, Value | Block) else self._aliases

    def __contains__(self, item: Nameable) -> bool:
        return item in self._store(item)

    def __getitem__(self, item: Nameable) -> str:
        if item not in self:
            raise KeyError(item)
        name: str = self._store(item)[item]
        return name

    def __setitem__(self, item: Nameable, name: str) -> None:
        if not isinstance(name, str) or not name:
            raise ValueError(f"a name is a string that is not empty, but got {name!r}")
        self._store(item)[item] = name
        self.revision += 1

    def __delitem__(self, item: Nameable) -> None:
        del self._store(item)[item]
        self.revision += 1

    def find(self, name: str, within: Operation) -> list[Nameable]:
        """All that is called `%name`, `^name`, `!name` or `#name`. Values and blocks are sought in `within`."""
        sigil, bare = name[:1], name[1:]
        if sigil in ("!", "#"):
            return [item for item, alias in self._aliases.items() if alias == bare and item.sigil == sigil]
        if sigil not in ("%", "^"):
            raise ValueError(f"the name to find must start with %, ^, ! or #, but is {name!r}")
        kind = Value if sigil == "%" else Block
        return [item for item in _definitions(within) if isinstance(item, kind) and self._names.get(item) == bare]

    # For the printer

    def name_of(self, item: Value | Block) -> str | None:
        return self._names.get(item)

    def alias_of(self, item: Type | Attribute) -> str | None:
        return self._aliases.get(item)

    # From the parser

    def values_defined(self, name: str, values: Sequence[Value]) -> None:
        for value in values:
            self._names[value] = name
        self.revision += 1

    def block_defined(self, name: str, block: Block) -> None:
        self._names[block] = name
        self.revision += 1

    def alias_defined(self, name: str, target: Type | Attribute) -> None:
        self._aliases.setdefault(target, name)

    # From edits

    def value_replaced(self, old: Value, new: Value) -> None:
        if name := self._names.get(old):
            self._names.setdefault(new, name)

    def cloned(self, copies: Mapping[Any, Any]) -> None:
        for original, copy in copies.items():
            if name := self._names.get(original):
                self._names[copy] = name


def attach_table(document: Document) -> NameTable:
    """The document's table, which is made and set to follow edits on first use."""
    if NameTable not in document.tables:
        document.tables[NameTable] = NameTable()
        document.listeners.append(document.tables[NameTable])
    table: NameTable = document.tables[NameTable]
    return table


def _definitions(root: Operation) -> Iterator[Value | Block]:
    for op in root.walk():
        yield from op.results
        for region in op.regions:
            for block in region:
                yield block
                yield from block.arguments
