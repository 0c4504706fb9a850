"""Finding and rewriting the symbol references that an op holds, wherever they are."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self

from mlir_core.ir.attributes import SymbolReference
from mlir_core.ir.journal import note_edit
from mlir_core.support.limits import with_stack_room
from mlir_core.support.uniquer import Uniqued

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.value import Value

Path = tuple[str, ...]
Redirection = Callable[[Path], Path]


class SpellsReferences(Uniqued):
    """Text in which symbol references are only spelled out."""

    @property
    def spelled_references(self) -> Iterable[SymbolReference]:
        raise NotImplementedError

    def respelled(self, redirect: Redirection) -> Self:
        """The same text, with the path that `redirect` gives for each reference."""
        raise NotImplementedError


def defined_values(op: Operation) -> Sequence[Value]:
    """The results of `op` and the arguments of its blocks. A reference in their types counts as the op's."""
    if not op.regions:
        return op.results
    return [*op.results, *[argument for region in op.regions for block in region for argument in block.arguments]]


def _holdings(op: Operation) -> list[Uniqued]:
    held = [item for item in op._properties if isinstance(item, Uniqued)]
    return held + [value for _, value in op._attributes] + [value._type for value in defined_values(op)]


class ReferenceFinder:
    """Remembers what it found in each attribute and type. They are immutable, so that stays true."""

    def __init__(self) -> None:
        self._found: dict[Uniqued, Sequence[SymbolReference]] = {}
        self._by_signature: dict[object, Sequence[SymbolReference]] = {}
        self._by_prefix: dict[Uniqued, Mapping[Path, Sequence[SymbolReference]]] = {}

    def in_op(self, op: Operation) -> Sequence[SymbolReference]:
        """The references in the properties and attributes of `op`, and in the types of the values that it defines."""
        found = None if op.regions else self._by_signature.get(op.fingerprint)
        if found is None:
            found = tuple([reference for item in _holdings(op) for reference in self._in_item(item)])
            if not op.regions:
                self._by_signature[op.fingerprint] = found
        return found

    def leading_through(self, op: Operation, path: Path) -> list[SymbolReference]:
        """Those of them that start with `path`, in time that does not depend on how many others there are."""
        return [reference for item in _holdings(op) for reference in self._prefixes(item).get(path, ())]

    def _prefixes(self, item: Uniqued) -> Mapping[Path, Sequence[SymbolReference]]:
        if item not in self._by_prefix:
            by_prefix: dict[Path, list[SymbolReference]] = {}
            for reference in self._in_item(item):
                for prefix in prefixes(reference.path):
                    by_prefix.setdefault(prefix, []).append(reference)
            self._by_prefix[item] = by_prefix
        return self._by_prefix[item]

    def _in_item(self, root: Uniqued) -> Sequence[SymbolReference]:
        if root in self._found:
            return self._found[root]
        found: list[SymbolReference] = []
        seen: set[Uniqued] = set()
        pending: list[object] = [root]
        while pending:
            item = pending.pop()
            if isinstance(item, tuple):
                pending += reversed(item)
            elif isinstance(item, Uniqued) and item not in seen and self._found.get(item) != ():
                seen.add(item)
                if isinstance(item, SymbolReference):
                    found.append(item)
                elif isinstance(item, SpellsReferences):
                    found += item.spelled_references
                pending.append(item.parameters)
        self._found.update({root: found} if found else dict.fromkeys(seen, ()))
        return self._found[root]


def prefixes(path: Path) -> list[Path]:
    """All that `path` starts with, from the empty path to itself."""
    return [path[:length] for length in range(len(path) + 1)]


def prepare_redirection(op: Operation, redirect: Redirection) -> Callable[[], None]:
    """Build the attributes and types that `op` needs, which may be refused, and give the edit that stores them."""

    def replace(item: Uniqued) -> Uniqued | None:
        if isinstance(item, SymbolReference):
            return item if (path := redirect(item.path)) == item.path else item.with_path(path)
        if isinstance(item, SpellsReferences):
            return item.intern(*rebuild(item.respelled(redirect).parameters))
        return None

    def rebuild(stored: Any) -> Any:
        if type(stored) is tuple:
            return tuple([rebuild(item) for item in stored])
        return with_stack_room(stored.substitute, replace) if isinstance(stored, Uniqued) else stored

    properties, attributes = rebuild(op._properties), rebuild(op._attributes)
    types = [(value, rebuild(value._type)) for value in defined_values(op)]

    def store() -> None:
        op._properties, op._attributes, op._signature = properties, attributes, None
        note_edit(op)
        for value, new_type in types:
            if new_type is not value._type:
                value.set_type(new_type)

    return store
