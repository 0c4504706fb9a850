"""Lets a plugin or a script choose names, which the IR does not keep."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mlir_core.ir.attributes import Attribute, Type
    from mlir_core.ir.block import Block
    from mlir_core.ir.value import Value


class NameProvider:
    """The names that things should be shown under, without their sigil.

    They need be neither unique nor legal: the printer sees to both.
    """

    revision: int | None = None
    """A number that changes whenever a name does. With one, printing op after op asks for each name only once."""

    def name_of(self, item: Value | Block) -> str | None:
        """Hook: the name of a value or block. Adjacent results of one op that share a name form a group, `%pair:2`."""
        return None

    def alias_of(self, item: Type | Attribute) -> str | None:
        """Hook: the alias of a type or attribute."""
        return None


class MappedNames(NameProvider):
    """The names in a plain mapping."""

    def __init__(self, names: Mapping[Any, str]) -> None:
        self._names = names

    def name_of(self, item: Value | Block) -> str | None:
        return self._names.get(item)

    def alias_of(self, item: Type | Attribute) -> str | None:
        return self._names.get(item)


class _FirstAnswer(NameProvider):
    def __init__(self, providers: Sequence[NameProvider]) -> None:
        self._providers = providers

    def name_of(self, item: Value | Block) -> str | None:
        return next(filter(None, (provider.name_of(item) for provider in self._providers)), None)

    def alias_of(self, item: Type | Attribute) -> str | None:
        return next(filter(None, (provider.alias_of(item) for provider in self._providers)), None)


def combine(providers: Sequence[NameProvider | None]) -> NameProvider | None:
    """One provider that asks each of these in turn; `None` if there is none to ask."""
    present = [provider for provider in providers if provider is not None]
    return _FirstAnswer(present) if len(present) > 1 else next(iter(present), None)
