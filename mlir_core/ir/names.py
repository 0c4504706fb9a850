"""The hooks for names of values, blocks and aliases, which the IR does not store: one for parsing, one for printing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mlir_core.ir.attributes import Attribute, Type
    from mlir_core.ir.block import Block
    from mlir_core.ir.value import Value


class ParserListener:
    """Is called for each definition while one file is parsed. Names come without their `%`, `^`, `!` or `#`."""

    def values_defined(self, name: str, values: Sequence[Value]) -> None:
        """Hook: `%name` is a block argument, a result, or with `%name:2` a group of results."""

    def block_defined(self, name: str, block: Block) -> None:
        """Hook: `^name` labels `block`."""

    def alias_defined(self, name: str, target: Type | Attribute) -> None:
        """Hook: `!name` or `#name` stands for `target`."""


class NameProvider:
    """Chooses the names to print, without their `%`, `^`, `!` or `#`.

    The printer makes them unique and legal.
    """

    revision: int | None = None
    """A number that changes whenever a name does. With one, printing op after op asks for each name only once."""

    def name_of(self, item: Value | Block) -> str | None:
        """Hook: the name of a value or block. Adjacent results of one op that share a name form a group, `%pair:2`."""
        return None

    def alias_of(self, item: Type | Attribute) -> str | None:
        """Hook: the alias of a type or attribute."""
        return None


NameSource = NameProvider | Mapping[Any, str]


class _ChainedProvider(NameProvider):
    def __init__(self, sources: Sequence[NameSource]) -> None:
        self._names = [source.get if isinstance(source, Mapping) else source.name_of for source in sources]
        self._aliases = [source.get if isinstance(source, Mapping) else source.alias_of for source in sources]

    def name_of(self, item: Value | Block) -> str | None:
        return next(filter(None, (name_of(item) for name_of in self._names)), None)

    def alias_of(self, item: Type | Attribute) -> str | None:
        return next(filter(None, (alias_of(item) for alias_of in self._aliases)), None)


def combine(sources: Sequence[NameSource | None]) -> NameProvider | None:
    """One provider that asks each of these in turn; `None` if there is none to ask."""
    present = [source for source in sources if source is not None]
    if len(present) == 1 and not isinstance(present[0], Mapping):
        return present[0]
    return _ChainedProvider(present) if present else None
