"""The bases and parameters of attributes that are spelled `<name = value, ...>`."""

from __future__ import annotations

import re
from typing import Any, ClassVar, TypeVar, cast

from mlir_core import (
    Attribute,
    AttributeParser,
    AttributePrinter,
    BitEnum,
    Constraint,
    OptionalParameter,
    Parameter,
    TupleOf,
    as_constraint,
)

T = TypeVar("T")
F = TypeVar("F", bound=BitEnum)


def _camel_case(name: str) -> str:
    return re.sub("_(.)", lambda letter: letter[1].upper(), name)


class Entry(Parameter[T]):
    """A parameter whose name in the IR is its Python name in camelCase."""

    __slots__ = ()

    @property
    def key(self) -> str:
        return _camel_case(self.name)


class OptionalEntry(OptionalParameter[T]):
    """An `Entry` that may be `None`."""

    __slots__ = ()

    @property
    def key(self) -> str:
        return _camel_case(self.name)


class Record(Attribute):
    syntax: ClassVar[str | None] = "`<` struct(params) `>`"


class AliasedRecord(Record):
    """A record that is printed once, at the top of the file, under its mnemonic."""

    @property
    def alias(self) -> str | None:
        return self.mnemonic


def unsigned(width: int) -> Constraint[int]:
    integer: Constraint[int] = as_constraint(cast("Any", int))
    return integer.where(lambda number: 0 <= number < 1 << width, f"an unsigned integer of {width} bits")


U32, U64 = unsigned(32), unsigned(64)


class Several(TupleOf[T]):
    """Attributes with commas between them. They end at a comma that the name of another entry follows."""

    def parse(self, parser: AttributeParser) -> tuple[T, ...]:
        elements = [self.element.parse(parser)]
        while (end := parser.previous_end) and parser.accept(","):
            if parser.peek_keyword():
                parser.seek(end)
                break
            elements.append(self.element.parse(parser))
        return tuple(elements)


class FlagSet(Constraint[F]):
    """Flags that are quoted if there are several."""

    storage: type[F]

    def __init__(self, enumeration: type[F]) -> None:
        self.storage = enumeration

    def convert(self, value: Any) -> F:
        return self.storage.from_keyword(value) if isinstance(value, str) else self.storage(value)

    def parse(self, parser: AttributeParser) -> F:
        return parser.parse_enum(self.storage)

    def print(self, printer: AttributePrinter, value: F) -> None:
        if value.bit_count() > 1:
            printer.print_keyword_or_string(value.keyword)
        else:
            printer.write(value.keyword)
