"""Constraints for the Python values that types and attributes hold: numbers, strings, enum cases and tuples."""

from __future__ import annotations

import operator
from typing import TYPE_CHECKING, Any, TypeVar, cast, overload

from mlir_core.dialect.constraints import Constraint, as_constraint
from mlir_core.dialect.enums import BitEnum, KeywordEnum, cases_by_keyword

if TYPE_CHECKING:
    from mlir_core.asm.parser.attribute_parser import AttributeParser
    from mlir_core.asm.printer.attribute_printer import AttributePrinter

T = TypeVar("T")
E = TypeVar("E", bound=KeywordEnum | BitEnum)


class _PlainValue(Constraint[T]):
    def parse(self, parser: AttributeParser) -> T:
        value = self.parse_optional(parser)
        if value is None:
            raise parser.expected(f"a value of type {self.description}")
        return value


class _Integer(_PlainValue[int]):
    storage = int

    def convert(self, value: Any) -> int:
        return int(operator.index(value))

    def parse_optional(self, parser: AttributeParser) -> int | None:
        return parser.parse_optional_integer()


class _Float(_PlainValue[float]):
    storage = float

    def convert(self, value: Any) -> float:
        return float(value)

    def parse_optional(self, parser: AttributeParser) -> float | None:
        return parser.parse_optional_float()


class _Boolean(_PlainValue[bool]):
    storage = bool

    def parse_optional(self, parser: AttributeParser) -> bool | None:
        word = parser.parse_optional_keyword("true", "false")
        return None if word is None else word == "true"


class _String(_PlainValue[str]):
    storage = str

    def parse_optional(self, parser: AttributeParser) -> str | None:
        return parser.parse_optional_string()

    def print(self, printer: AttributePrinter, value: Any) -> None:
        printer.print_string(value)


PLAIN_VALUES: dict[type, Constraint[Any]] = {int: _Integer(), float: _Float(), bool: _Boolean(), str: _String()}


class Keyword(Constraint[E]):
    """A case of an enumeration, spelled by its keyword."""

    storage: type[E]

    def __init__(self, enumeration: type[E]) -> None:
        self.storage = enumeration

    def convert(self, value: Any) -> E:
        case: Any = self.storage.from_keyword(value) if isinstance(value, str) else self.storage(value)
        return case  # type: ignore[no-any-return]

    def parse(self, parser: AttributeParser) -> E:
        return parser.parse_enum(self.storage)

    def parse_optional(self, parser: AttributeParser) -> E | None:
        starts_here = parser.peek('"') or parser.peek_keyword() in cases_by_keyword(cast("Any", self.storage))
        return self.parse(parser) if starts_here else None


class TupleOf(Constraint[tuple[T, ...]]):
    """A tuple of values, spelled with commas between them and no brackets."""

    storage = tuple

    @overload
    def __init__(self, element: Constraint[T]) -> None: ...
    @overload
    def __init__(self, element: type[T]) -> None: ...
    def __init__(self, element: Constraint[T] | type[T]) -> None:
        self.element: Constraint[T] = as_constraint(element)

    @property
    def description(self) -> str:
        return f"a tuple of {self.element.description}"

    def matches(self, value: Any) -> bool:
        return isinstance(value, tuple) and all(map(self.element.matches, value))

    def convert(self, value: Any) -> tuple[T, ...]:
        return tuple(map(self.element.convert, value))

    def parse(self, parser: AttributeParser) -> tuple[T, ...]:
        if any(map(parser.peek, ")]>}")):
            return ()
        return tuple(parser.parse_list(lambda: self.element.parse(parser)))

    def parse_optional(self, parser: AttributeParser) -> tuple[T, ...] | None:
        first = self.element.parse_optional(parser)
        if first is None:
            return None
        return (first, *self.parse(parser)) if parser.accept(",") else (first,)

    def print(self, printer: AttributePrinter, value: Any) -> None:
        printer.print_list(value, lambda element: self.element.print(printer, element))
