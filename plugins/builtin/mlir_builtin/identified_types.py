"""Types that may have a name, and then may refer to themselves, such as the structs of SPIR-V and LLVM."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from typing import Self, TypeAlias, cast
from weakref import WeakValueDictionary

from mlir_core import AttributeParser, Context, OptionalParameter, Type
from mlir_core.support import Recursive, Uniqued

__all__ = ["IdentifiedType"]

_Name: TypeAlias = "tuple[type[IdentifiedType], str]"


class IdentifiedType(Type, Recursive):
    """A type that is a `body`, which is any interned object, with or without an `identifier`.

    One that is made `with_body` is equal to others by both. One that is `identified` gets its body later, from
    `define`. A subclass reads the text with `parse_definition` and `parse_reference`, and prints only the identifier
    where `printer.is_recursing(self)`.
    """

    _given_body = OptionalParameter(Uniqued)
    identifier = OptionalParameter(str)
    # Keeps apart namesakes whose bodies come later, also in a pickle.
    _identity = OptionalParameter(bytes)

    @classmethod
    def with_body(cls, body: Uniqued, identifier: str | None = None) -> Self:
        """The type of this body and name. No context remembers it, so other files may give the name other bodies."""
        return cls.intern(body, identifier, None)

    @classmethod
    def without_body(cls, identifier: str, identity: bytes | None = None) -> Self:
        """A type that gets its body from `define`. It is a new one, unless a namesake has the same `identity`."""
        return cls.intern(None, identifier, os.urandom(16) if identity is None else identity)

    @classmethod
    def identified(cls, context: Context, identifier: str) -> Self:
        """The one type of this class and name in `context`. A new one has no body yet."""
        if not identifier:
            raise ValueError(f"the identifier of a {cls.mnemonic} cannot be empty")
        names, name = context.state(_ContextTypes), (cls, identifier)
        return cast("Self", names.declared.setdefault(name, names.recent.get(name) or cls.without_body(identifier)))

    @property
    def body(self) -> Uniqued | None:
        """The body, however it was given; `None` until it is."""
        return self._given_body if self._identity is None else self.defined_body

    def define(self, body: Uniqued) -> None:
        if self._identity is None:
            raise ValueError(f"only an identified {self.mnemonic} can be given a body")
        try:
            super().define(body)
        except ValueError:
            raise self._redefinition() from None

    def _takes(self, body: Uniqued) -> bool:
        return self._identity is not None and self.defined_body in (None, body)

    def _redefinition(self) -> ValueError:
        return ValueError(f"the {self.mnemonic} '{self.identifier}' is already defined with another body")

    @classmethod
    def parse_reference(cls, parser: AttributeParser, identifier: str, at: int) -> Self:
        """The type that `identifier`, read at position `at`, means inside its own body."""
        enclosing, name = _FileTypes.of(parser).enclosing, (cls, identifier)
        if name not in enclosing:
            raise parser.error(f"the {cls.mnemonic} '{identifier}' may go without its body only inside that body", at)
        names = list(enclosing)
        enclosing.update(dict.fromkeys(names[names.index(name) :], True))
        return cast("Self", _stand_in(name))

    @classmethod
    def parse_definition(
        cls, parser: AttributeParser, identifier: str, at: int, parse_body: Callable[[], Uniqued]
    ) -> Self:
        """The type with `identifier`, read at position `at`, and with the body that follows."""
        file, name = _FileTypes.of(parser), (cls, identifier)
        if name in file.enclosing:
            raise parser.error(f"the {cls.mnemonic} '{identifier}' is defined again inside itself", at)
        file.enclosing[name], first = False, len(file.waiting)
        try:
            body = parse_body()
        finally:
            is_recursive = file.enclosing.pop(name)
        names = parser.context.state(_ContextTypes)
        if is_recursive:
            file.waiting.append((name, body))
            if file.enclosing and file.enclosing[next(reversed(file.enclosing))]:
                return cast("Self", _stand_in(name))
            cycle, file.waiting[first:] = file.waiting[first:], []
            file.defined.update(_define_cycle(cycle, names, file.defined))
            return cast("Self", file.defined[name])
        if (found := names.declared.get(name)) is not None and found._takes(body):
            found.define(body)
        else:
            found = cls.with_body(body, identifier)
        if file.defined.setdefault(name, found) is not found:
            raise found._redefinition()
        return cast("Self", found)


class _ContextTypes:
    """The identified types that one context knows by name."""

    def __init__(self) -> None:
        self.declared: dict[_Name, IdentifiedType] = {}
        """Those that a program has asked for."""
        self.recent: WeakValueDictionary[_Name, IdentifiedType] = WeakValueDictionary()
        """The recursive type that was read last under each name, while it is in use."""


class _FileTypes:
    """The identified types of the file that is being read."""

    def __init__(self) -> None:
        self.defined: dict[_Name, IdentifiedType] = {}
        self.enclosing: dict[_Name, bool] = {}
        """Those whose bodies are being read, outermost first, and whether each has turned out to reach itself."""
        self.waiting: list[tuple[_Name, Uniqued]] = []
        """The bodies read so far of a cycle of types, in which stand-ins hold the types' places."""

    @staticmethod
    def of(parser: AttributeParser) -> _FileTypes:
        state: _FileTypes = parser.file_state.setdefault(_FileTypes, _FileTypes())
        return state


def _stand_in(name: _Name) -> IdentifiedType:
    return name[0].without_body(name[1], b"stand-in")


def _define_cycle(
    bodies: list[tuple[_Name, Uniqued]], names: _ContextTypes, in_file: Mapping[_Name, IdentifiedType]
) -> dict[_Name, IdentifiedType]:
    """Types with these bodies: those that the context has read before if they agree, and otherwise new ones."""
    choices: list[Mapping[_Name, IdentifiedType]] = [names.recent, {}]
    for earlier in choices:
        types = {
            name: in_file.get(name) or names.declared.get(name) or earlier.get(name) or name[0].without_body(name[1])
            for name, _ in bodies
        }
        meant: dict[Uniqued, Uniqued] = {_stand_in(name): type for name, type in types.items()}
        closed = [(types[name], body.substitute(meant.get)) for name, body in bodies]
        if not (others := [type for type, body in closed if not type._takes(body)]):
            for type, body in closed:
                type.define(body)
            names.recent.update(types)
            return types
    raise others[0]._redefinition()
