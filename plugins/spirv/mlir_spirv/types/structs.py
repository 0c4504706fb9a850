"""Structs: literal ones, which are equal if their bodies are, and identified ones, which may refer to themselves."""

from __future__ import annotations

from collections.abc import Iterable
from operator import itemgetter
from typing import Self, TypeAlias, cast

from mlir_builtin.identified_types import IdentifiedType
from mlir_core import (
    Attribute,
    AttributeParser,
    AttributePrinter,
    Context,
    Parameter,
    TupleOf,
    Type,
)
from mlir_core.support import Uniqued
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import Decoration
from mlir_spirv.syntax import Word, parse_case, parse_word

Decorations: TypeAlias = tuple[tuple[Decoration, Attribute | None], ...]
"""Pairs of a decoration and its value, which is `None` if it takes none."""

_GivenDecorations: TypeAlias = Iterable[Decoration | tuple[Decoration, object]]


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


@spirv.type("struct")
class StructType(IdentifiedType):
    """`!spirv.struct<(f32 [0, NonWritable], i32 [4]), Block>`, or with an identifier `!spirv.struct<Name, (f32)>`.

    The constructor makes a literal struct. `member_decorations` has a list for each member; a decoration is given
    alone or paired with its value. For the other kind, call `named`, or `identified` and then `set_body` if the struct
    refers to itself.
    """

    always_qualified = True
    opening = "<"

    def __new__(
        cls,
        members: Iterable[Type] = (),
        offsets: Iterable[int] | None = (),
        member_decorations: Iterable[_GivenDecorations] = (),
        decorations: _GivenDecorations = (),
    ) -> Self:
        return cls.with_body(_make_body(members, offsets, member_decorations, decorations, sort=True))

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
        return StructType.with_body(body, identifier)

    @staticmethod
    def identified(context: Context, identifier: str) -> StructType:
        """The one struct of this name in `context`. A new one has no members until `set_body`."""
        return super(StructType, StructType).identified(context, identifier)

    def set_body(
        self,
        members: Iterable[Type],
        offsets: Iterable[int] | None = (),
        member_decorations: Iterable[_GivenDecorations] = (),
        decorations: _GivenDecorations = (),
    ) -> None:
        """Define an identified struct. Raises `ValueError` if it already has another body."""
        self.define(_make_body(members, offsets, member_decorations, decorations, sort=False))

    @property
    def has_body(self) -> bool:
        """False only for an identified struct before `set_body`."""
        return self.body is not None

    @property
    def _body(self) -> _Body:
        return cast("_Body", self.body or _EMPTY)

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

    @classmethod
    def parse(cls, parser: AttributeParser) -> StructType:
        parser.expect("<")
        start = parser.position
        identifier = parser.parse_optional_keyword_or_string()
        if identifier is None:
            return cls(*_parse_body(parser))
        if parser.accept(">"):
            return cls.parse_reference(parser, identifier, start)
        parser.expect(",")
        return cls.parse_definition(parser, identifier, start, lambda: _make_body(*_parse_body(parser), sort=False))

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
