"""Structs: literal ones, which are equal if their bodies are, and identified ones, which may refer to themselves."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterable, Mapping
from operator import itemgetter
from typing import Any, Self, TypeAlias
from weakref import WeakValueDictionary

from mlir_core import (
    Attribute,
    AttributeParser,
    AttributePrinter,
    Context,
    OptionalParameter,
    Parameter,
    SymbolReference,
    TupleOf,
    Type,
)
from mlir_core.interfaces import SpellsReferences
from mlir_core.support import Uniqued
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import Decoration
from mlir_spirv.syntax import Word, parse_case, parse_word

Decorations: TypeAlias = tuple[tuple[Decoration, Attribute | None], ...]
"""Pairs of a decoration and its value, which is `None` if it takes none."""

_GivenDecorations: TypeAlias = Iterable[Decoration | tuple[Decoration, object]]

_definition_lock = threading.Lock()


class _Body(Uniqued):
    members = Parameter(TupleOf(Type))
    offsets = Parameter(TupleOf(Word))
    member_decorations: Parameter[tuple[Decorations, ...]] = Parameter(tuple)
    decorations: Parameter[Decorations] = Parameter(tuple)

    def verify(self) -> None:
        if self.offsets and len(self.offsets) != len(self.members):
            raise ValueError("either all members of a struct have an offset, or none")
        if len(self.member_decorations) != len(self.members):
            raise ValueError("a struct needs one list of decorations for each member")


def _make_body(
    members: Iterable[Type],
    offsets: Iterable[int] | None,
    member_decorations: Iterable[_GivenDecorations],
    decorations: _GivenDecorations,
    *,
    sort: bool,
) -> _Body:
    def convert(given: _GivenDecorations) -> Decorations:
        pairs = [item if isinstance(item, tuple) else (item, None) for item in given]
        converted = [
            (Decoration(kind), value if value is None or isinstance(value, Attribute) else Attribute.from_python(value))
            for kind, value in pairs
        ]
        return tuple(sorted(converted, key=itemgetter(0)) if sort else converted)

    members = tuple(members)
    by_member = tuple(map(convert, member_decorations)) or ((),) * len(members)
    return _Body(members, offsets or (), by_member, convert(decorations))


_EMPTY = _Body((), (), (), ())


class _DeclaredStructs(dict[str, "StructType"]):
    """The structs that a program has asked one context for, by identifier."""


class _RecursiveStructs(WeakValueDictionary[str, "StructType"]):
    """The struct that refers to itself and that one context read last under each identifier, while it is in use."""


class _OpenStructs(dict[str, bool]):
    """The structs whose bodies are being read, outermost first, and whether each has turned out to reach itself."""


class _WaitingBodies(list[tuple[str, _Body]]):
    """The bodies read so far of a cycle of structs, in which stand-ins hold the structs' places."""


class _FileStructs(dict[str, "StructType"]):
    """The structs that one file has defined, by identifier."""


@spirv.type("struct")
class StructType(Type, SpellsReferences):
    """`!spirv.struct<(f32 [0, NonWritable], i32 [4]), Block>`, or with an identifier `!spirv.struct<Name, (f32)>`.

    The constructor makes a literal struct. `member_decorations` has a list for each member; a decoration is given
    alone or paired with its value. For the other kind, call `named`, or `identified` and then `set_body` if the struct
    refers to itself.
    """

    always_qualified = True
    __slots__ = ("_defined_body",)
    _defined_body: _Body

    opening = "<"
    _literal_body = Parameter(_Body)
    identifier = OptionalParameter(str)
    # Keeps apart namesakes whose bodies come later, also in a pickle.
    _identity = OptionalParameter(bytes)

    def __new__(
        cls,
        members: Iterable[Type] = (),
        offsets: Iterable[int] | None = (),
        member_decorations: Iterable[_GivenDecorations] = (),
        decorations: _GivenDecorations = (),
    ) -> Self:
        return cls.intern(_make_body(members, offsets, member_decorations, decorations, sort=True), None, None)

    @staticmethod
    def named(
        identifier: str,
        members: Iterable[Type],
        offsets: Iterable[int] | None = (),
        member_decorations: Iterable[_GivenDecorations] = (),
        decorations: _GivenDecorations = (),
    ) -> StructType:
        """The struct of this name and body. No context remembers it, so other files may give the name other bodies."""
        if not identifier:
            raise ValueError("the identifier of a struct cannot be empty")
        body = _make_body(members, offsets, member_decorations, decorations, sort=False)
        return StructType.intern(body, identifier, None)

    @staticmethod
    def identified(context: Context, identifier: str) -> StructType:
        """The one struct of this name in `context`. A new one has no members until `set_body`."""
        if not identifier:
            raise ValueError("the identifier of a struct cannot be empty")
        known = context.state(_RecursiveStructs).get(identifier)
        return context.state(_DeclaredStructs).setdefault(identifier, known or _new_struct(identifier))

    def set_body(
        self,
        members: Iterable[Type],
        offsets: Iterable[int] | None = (),
        member_decorations: Iterable[_GivenDecorations] = (),
        decorations: _GivenDecorations = (),
    ) -> None:
        """Define an identified struct. Raises `ValueError` if it already has another body."""
        self.__setstate__(_make_body(members, offsets, member_decorations, decorations, sort=False))

    @property
    def has_body(self) -> bool:
        """False only for an identified struct before `set_body`."""
        return self._identity is None or hasattr(self, "_defined_body")

    @property
    def _body(self) -> _Body:
        return self._literal_body if self._identity is None else getattr(self, "_defined_body", _EMPTY)

    @property
    def members(self) -> tuple[Type, ...]:
        return self._body.members

    @property
    def offsets(self) -> tuple[int, ...]:
        """Where each member starts, in bytes. Empty if the struct has no layout."""
        return self._body.offsets

    @property
    def member_decorations(self) -> tuple[Decorations, ...]:
        """The decorations of each member, besides its offset."""
        return self._body.member_decorations

    @property
    def decorations(self) -> Decorations:
        """The decorations of the struct as a whole."""
        return self._body.decorations

    @property
    def spelled_references(self) -> list[SymbolReference]:
        """The symbols in a body that was given later, which is none of the struct's parameters."""
        structs = [] if self._identity is None else [self]
        seen, found = set(structs), []
        for struct in structs:
            for part in struct._body.walk():
                if isinstance(part, SymbolReference):
                    found.append(part)
                elif isinstance(part, StructType) and part._identity is not None and part not in seen:
                    seen.add(part)
                    structs.append(part)
        return found

    def respelled(self, redirect: Callable[[tuple[str, ...]], tuple[str, ...]]) -> Self:
        for reference in self.spelled_references:
            if redirect(reference.path) != reference.path:
                raise ValueError(f"{reference} is fixed in the body of the struct '{self.identifier}'")
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # As state, the body is loaded after the struct exists, and so may refer to it.
        return *super().__reduce__(), getattr(self, "_defined_body", None)

    def __setstate__(self, body: _Body) -> None:
        if self._identity is None:
            raise ValueError("only an identified struct can be given a body")
        with _definition_lock:
            if getattr(self, "_defined_body", body) is not body:
                raise ValueError(f"the struct '{self.identifier}' is already defined with another body")
            object.__setattr__(self, "_defined_body", body)
        body.allow_cycles()

    @classmethod
    def parse(cls, parser: AttributeParser) -> StructType:
        parser.expect("<")
        start = parser.position
        identifier = parser.parse_optional_keyword_or_string()
        if identifier is None:
            return cls(*_parse_body(parser))
        enclosing = parser.file_state.setdefault(_OpenStructs, _OpenStructs())
        if parser.accept(">"):
            if identifier not in enclosing:
                raise parser.error(f"the struct '{identifier}' may go without its body only inside that body", start)
            names = list(enclosing)
            enclosing.update(dict.fromkeys(names[names.index(identifier) :], True))
            return _stand_in(identifier)
        parser.expect(",")
        if identifier in enclosing:
            raise parser.error(f"the struct '{identifier}' is defined again inside itself", start)
        waiting: _WaitingBodies = parser.file_state.setdefault(_WaitingBodies, _WaitingBodies())
        enclosing[identifier], first = False, len(waiting)
        try:
            body = _make_body(*_parse_body(parser), sort=False)
        finally:
            is_recursive = enclosing.pop(identifier)
        in_file: _FileStructs = parser.file_state.setdefault(_FileStructs, _FileStructs())
        if is_recursive:
            waiting.append((identifier, body))
            if enclosing and enclosing[next(reversed(enclosing))]:
                return _stand_in(identifier)
            cycle, waiting[first:] = waiting[first:], []
            in_file.update(_define_cycle(cycle, parser.context, in_file))
            return in_file[identifier]
        struct, declared = cls.intern(body, identifier, None), parser.context.state(_DeclaredStructs).get(identifier)
        if declared is not None and declared._takes(body):
            declared.__setstate__(body)
            struct = declared
        if in_file.setdefault(identifier, struct) is not struct:
            raise ValueError(f"the struct '{identifier}' is already defined with another body")
        return struct

    def _takes(self, body: _Body) -> bool:
        return self._identity is not None and getattr(self, "_defined_body", body) is body

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<")
        if self.identifier is not None:
            printer.print_keyword_or_string(self.identifier)
            if printer.is_recursing(self):
                printer.write(">")
                return
            printer.write(", ")
        printer.write("(")
        printer.print_list(range(len(self.members)), lambda index: self._print_member(printer, index))
        printer.write(")")
        _print_decorations(printer, self.decorations, ", ")
        printer.write(">")

    def _print_member(self, printer: AttributePrinter, index: int) -> None:
        printer.write(self.members[index])
        if self.offsets or self.member_decorations[index]:
            printer.write(" [", self.offsets[index : index + 1])
            _print_decorations(printer, self.member_decorations[index], ", " if self.offsets else "")
            printer.write("]")


def announce_struct(identifier: str, identity: bytes) -> StructType:
    """A struct that gets its members from `set_body`. Namesakes are the same struct if `identity` is the same."""
    return StructType.intern(_EMPTY, identifier, identity)


def _new_struct(identifier: str) -> StructType:
    return announce_struct(identifier, os.urandom(16))


def _stand_in(identifier: str) -> StructType:
    return announce_struct(identifier, b"stand-in")


def _define_cycle(bodies: list[tuple[str, _Body]], context: Context, in_file: _FileStructs) -> dict[str, StructType]:
    """Structs with these bodies: those that the context has read before if they agree, and otherwise new ones."""
    declared, recent = context.state(_DeclaredStructs), context.state(_RecursiveStructs)
    choices: list[Mapping[str, StructType]] = [recent, {}]
    for earlier in choices:
        structs = {
            name: in_file.get(name) or declared.get(name) or earlier.get(name) or _new_struct(name)
            for name, _ in bodies
        }
        meant: dict[Uniqued, Uniqued] = {_stand_in(name): struct for name, struct in structs.items()}
        closed = [(structs[name], body.substitute(meant.get)) for name, body in bodies]
        if not (others := [struct for struct, body in closed if not struct._takes(body)]):
            for struct, body in closed:
                struct.__setstate__(body)
            recent.update(structs)
            return structs
    raise ValueError(f"the struct '{others[0].identifier}' is already defined with another body")


def _print_decorations(printer: AttributePrinter, decorations: Decorations, separator: str) -> None:
    for decoration, value in decorations:
        printer.write(separator, decoration)
        if value is not None:
            printer.write("=")
            printer.print_attribute(value, elide_type=True)
        separator = ", "


def _parse_decorations(parser: AttributeParser) -> Decorations:
    def parse_one() -> tuple[Decoration, Attribute | None]:
        return parse_case(parser, Decoration), parser.parse_attribute() if parser.accept("=") else None

    return tuple(parser.parse_list(parse_one))


def _parse_body(parser: AttributeParser) -> tuple[list[Type], list[int], list[Decorations], Decorations]:
    offsets: list[int] = []
    member_decorations: list[Decorations] = []

    def parse_member() -> Type:
        member = parser.parse_type()
        decorations: Decorations = ()
        if parser.accept("["):
            has_offset = not (parser.peek_keyword() or parser.peek("]"))
            if has_offset:
                offsets.append(parse_word(parser))
            if not parser.peek("]"):
                if has_offset:
                    parser.expect(",")
                decorations = _parse_decorations(parser)
            parser.expect("]")
        member_decorations.append(decorations)
        return member

    members = parser.parse_list(parse_member, "(")
    decorations = _parse_decorations(parser) if parser.accept(",") else ()
    parser.expect(">")
    return members, offsets, member_decorations, decorations
