"""Constraints say what a field may hold, how to build it from a Python value, and how a format spells it."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import cached_property
from itertools import repeat
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar, cast, overload

from mlir_core.dialect.enums import BitEnum, KeywordEnum, cases_by_keyword
from mlir_core.ir.attributes import Attribute, AttrOrType, Type
from mlir_core.ir.interface import Interface, is_instance
from mlir_core.support.diagnostics import DeclarationError

if TYPE_CHECKING:
    from mlir_core.asm.parser.attribute_parser import AttributeParser
    from mlir_core.asm.printer.attribute_printer import AttributePrinter

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
U = TypeVar("U")
E = TypeVar("E", bound=KeywordEnum | BitEnum)


class Constraint(Generic[T_co]):
    """A set of allowed values. Combine constraints with `|`, `&`, `~` and `where`."""

    storage: type = object
    """A class that every allowed value has."""

    fixed: T_co | None = None
    """The only allowed value, if there is just one. A format need not spell such a type."""

    implied_type: Type | None = None
    """The type that every allowed attribute has. A format leaves it out: `3`, not `3 : i32`."""

    is_presence_flag = False
    """Whether the attribute says nothing but that it is there, so that it can anchor a group without being spelled."""

    @property
    def description(self) -> str:
        """What is allowed, to follow "must be" in an error."""
        return self.storage.__name__

    def matches(self, value: Any) -> bool:
        """Whether `value` is allowed."""
        return isinstance(value, self.storage)

    @cached_property
    def _allowed_class(self) -> type | tuple[()]:
        """A class whose every instance matches, which spares most calls of `matches`."""
        return self.storage if type(self).matches in (Constraint.matches, Is.matches) else ()

    def convert(self, value: Any) -> T_co:
        """What a constructor stores when given `value`, which may be a plain Python value."""
        if not isinstance(value, (self.storage, Attribute)) and issubclass(self.storage, AttrOrType):
            value = self.storage.from_python(value)
        return value  # type: ignore[no-any-return]

    def parse(self, parser: AttributeParser) -> T_co:
        """Read a value where a format names the field."""
        if not issubclass(self.storage, AttrOrType):
            raise DeclarationError(f"{self.description} has no syntax; use a custom directive or a `parse` hook")
        return parser.parse_stripped(self.storage, self.implied_type)  # type: ignore[return-value]

    def parse_optional(self, parser: AttributeParser) -> T_co | None:
        """Like `parse`, but give `None` and consume nothing if no value starts here."""
        if opening := _opening_of(self.storage, parser):
            return self.parse(parser) if parser.peek(opening) or parser.peek(cast("Any", self.storage).sigil) else None
        if issubclass(self.storage, Type):
            return cast("T_co | None", parser.parse_optional_type())
        return cast("T_co | None", parser.parse_optional_attribute(self.implied_type))

    def print(self, printer: AttributePrinter, value: Any) -> None:
        """Write a value where a format names the field."""
        if getattr(self.storage, "dialect", None) is not None:
            printer.print_stripped(value)
        elif isinstance(value, Attribute):
            printer.print_attribute(value, elide_type=self.implied_type is not None)
        else:
            printer.write(value)

    def where(self, predicate: Callable[[T_co], object], description: str) -> Constraint[T_co]:
        """The values that also satisfy `predicate`. `description` says all of it: "a positive i32"."""
        return _Where(self, predicate, description)

    @overload
    def __or__(self, other: Constraint[U]) -> Constraint[T_co | U]: ...
    @overload
    def __or__(self, other: type[U]) -> Constraint[T_co | U]: ...
    @overload
    def __or__(self, other: U) -> Constraint[T_co | U]: ...
    def __or__(self, other: Any) -> Constraint[Any]:
        return AnyOf(self, other)

    def __ror__(self, other: ConstraintLike[U]) -> Constraint[T_co | U]:
        return AnyOf(other, self)

    def __and__(self, other: ConstraintLike[Any]) -> Constraint[T_co]:
        also = as_constraint(other)
        return self.where(also.matches, f"{self.description} and {also.description}")

    def __invert__(self) -> Constraint[Any]:
        base = Is(Type if issubclass(self.storage, Type) else Attribute)
        return base.where(lambda value: not self.matches(value), f"anything but {self.description}")

    def __repr__(self) -> str:
        return f"<Constraint {self.description}>"


def _opening_of(cls: type, parser: AttributeParser) -> str | None:
    """The token that a class's text starts with, as it declares or as its format shows."""
    if not issubclass(cls, AttrOrType):
        return None
    if cls.opening or cls.dialect is None or next(it for it in cls.__mro__ if "parse" in vars(it)) is not AttrOrType:
        return cls.opening
    return parser.core.parameter_format(cls).opening


ConstraintLike: TypeAlias = "Constraint[T] | type[T] | T"
"""A constraint; a class, for any instance of it; or a type or attribute, for exactly that."""


class Is(Constraint[T]):
    """Any instance of a class. An unregistered type or attribute is assumed to implement every interface."""

    def __init__(self, cls: type[T], description: str | None = None) -> None:
        self.storage = cls
        self._description = description or cls.__name__
        self._is_interface = issubclass(cls, Interface)

    @property
    def description(self) -> str:
        return self._description

    def matches(self, value: Any) -> bool:
        if isinstance(value, self.storage):
            return True
        return self._is_interface and (getattr(value, "is_opaque", False) or is_instance(value, self.storage))


class _Exactly(Constraint[T]):
    def __init__(self, value: T) -> None:
        self.fixed = value
        self.storage = type(value)

    @property
    def description(self) -> str:
        return str(self.fixed)

    def matches(self, value: Any) -> bool:
        return value is self.fixed


class AnyOf(Constraint[Any]):
    """A value that satisfies at least one of the alternatives."""

    def __init__(self, *alternatives: ConstraintLike[Any], description: str | None = None) -> None:
        self.alternatives = [as_constraint(alternative) for alternative in alternatives]
        self._description = description
        storages = [alternative.storage for alternative in self.alternatives]
        self.storage = next(base for base in storages[0].__mro__ if all(issubclass(s, base) for s in storages))

    @property
    def description(self) -> str:
        return self._description or " or ".join(alternative.description for alternative in self.alternatives)

    def matches(self, value: Any) -> bool:
        for alternative in self.alternatives:  # noqa: SIM110 (a generator costs several times as much)
            if alternative.matches(value):
                return True
        return False


@overload
def AllOf(first: Constraint[T], *others: ConstraintLike[Any]) -> Constraint[T]: ...
@overload
def AllOf(first: type[T], *others: ConstraintLike[Any]) -> Constraint[T]: ...
@overload
def AllOf(first: T, *others: ConstraintLike[Any]) -> Constraint[T]: ...
def AllOf(first: Any, *others: ConstraintLike[Any]) -> Constraint[Any]:
    """A value that satisfies all of the constraints. The first says how it is built and spelled."""
    combined: Constraint[Any] = as_constraint(first)
    for other in others:
        combined &= other
    return combined


class _Where(Constraint[T]):
    def __init__(self, base: Constraint[T], predicate: Callable[[Any], object], description: str) -> None:
        self.base, self._predicate, self._description = base, predicate, description
        self.storage, self.fixed, self.implied_type = base.storage, base.fixed, base.implied_type
        for method in "convert", "parse", "parse_optional", "print":  # Those of the base, without a call in between.
            setattr(self, method, getattr(base, method))

    @property
    def description(self) -> str:
        return self._description

    def matches(self, value: Any) -> bool:
        return self.base.matches(value) and bool(getattr(value, "is_opaque", False) or self._predicate(value))


def as_constraint(allowed: ConstraintLike[T]) -> Constraint[T]:
    """The constraint that a class, a type or an attribute stands for."""
    if isinstance(allowed, Constraint):
        return allowed
    if isinstance(allowed, AttrOrType):
        return _Exactly(cast("T", allowed))
    if not isinstance(allowed, type):
        raise DeclarationError(f"expected a constraint, a class, a type or an attribute, but got {allowed!r}")
    if issubclass(allowed, Constraint):
        raise DeclarationError(f"{allowed.__name__} makes constraints; call it, as in {allowed.__name__}(...)")
    if issubclass(allowed, KeywordEnum | BitEnum):
        return cast("Constraint[T]", _Keyword(allowed))
    return PLAIN_VALUES.get(allowed) or Is(allowed)


# The Python values that types and attributes hold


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


class _Keyword(Constraint[E]):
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
        if not isinstance(value, tuple):
            return False
        element = self.element
        return all(map(isinstance, value, repeat(element._allowed_class))) or all(map(element.matches, value))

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
