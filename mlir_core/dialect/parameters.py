"""The fields of a type or attribute."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, Any, Generic, TypeVar, overload

from mlir_core.dialect.constraints import PLAIN_VALUES, Constraint, TupleOf, as_constraint
from mlir_core.ir.attributes import Type
from mlir_core.support.uniquer import MISSING, ParameterSlot, Uniqued

T = TypeVar("T")
U = TypeVar("U")


class Parameter(ParameterSlot, Generic[T]):
    """A value that is part of a type's or attribute's identity: `rows = Parameter(int)`.

    With a `default`, constructors and formats may leave it out. `name` is its key in `struct(...)`, where that
    differs from the Python name.
    """

    __slots__ = ("_key", "constraint")
    is_self_type = False

    @overload
    def __init__(self, allowed: Constraint[T], *, default: Any = MISSING, name: str | None = None) -> None: ...
    @overload
    def __init__(self, allowed: type[T], *, default: Any = MISSING, name: str | None = None) -> None: ...
    def __init__(self, allowed: Any, *, default: Any = MISSING, name: str | None = None) -> None:
        self.constraint: Constraint[T] = as_constraint(allowed)
        self.default = default if default is MISSING or default is None else self.constraint.convert(default)
        self._key = name
        self.allowed_class = self.constraint._allowed_class
        held = self.constraint.element if isinstance(self.constraint, TupleOf) else self.constraint
        self.may_nest = not issubclass(held.storage, int | float | str | bytes | Enum)
        is_integer = held.convert == PLAIN_VALUES[int].convert  # Any other constraint on `int` may keep a `True`.
        self.may_compare_loosely = not (is_integer or issubclass(held.storage, str | bytes | Enum | Uniqued))

    @property
    def key(self) -> str:
        """The parameter's name in the IR."""
        return self._key or self.name

    def convert(self, value: Any) -> Any:
        return None if value is None else self.constraint.convert(value)

    def check(self, owner: type, value: Any) -> None:
        if value is not self.default and not self.constraint.matches(value):
            raise ValueError(f"'{self.key}' of {owner.__name__} must be {self.constraint.description}, but got {value}")

    if TYPE_CHECKING:  # At run time a plain slot takes the parameter's place.

        def __get__(self, instance: object, owner: type | None = None) -> T: ...


class OptionalParameter(Parameter[T | None]):
    """A parameter that may be `None`, and is by default."""

    __slots__ = ()

    @overload
    def __init__(self, allowed: Constraint[T], *, name: str | None = None) -> None: ...
    @overload
    def __init__(self, allowed: type[T], *, name: str | None = None) -> None: ...
    def __init__(self, allowed: Any, *, name: str | None = None) -> None:
        super().__init__(allowed, default=None, name=name)


class SelfType(Parameter[T]):
    """An attribute's own type, which follows it after a colon: `#toy.number<3> : i32`."""

    __slots__ = ()
    is_self_type = True

    @overload
    def __init__(self: SelfType[Type], *, default: Any = MISSING) -> None: ...
    @overload
    def __init__(self, allowed: Constraint[T] | type[T], *, default: Any = MISSING) -> None: ...
    def __init__(self, allowed: Any = Type, *, default: Any = MISSING) -> None:
        super().__init__(allowed, default=default)
