"""The fields of an op's class body. Each is a typed accessor, and tells the definition what the op has."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, overload

from mlir_core.dialect.constraints import Constraint, as_constraint
from mlir_core.ir.attributes import Attribute, Type
from mlir_core.support import upcalls
from mlir_core.support.diagnostics import EditError

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.block import Block
    from mlir_core.ir.region import Region
    from mlir_core.ir.value import OpResult, Value, ValueLike

T = TypeVar("T")
if TYPE_CHECKING:  # The default spares `Operand()` an annotation; `typing` only has defaults from Python 3.13.
    import typing_extensions

    T_co = typing_extensions.TypeVar("T_co", covariant=True, default=Any)
else:
    T_co = TypeVar("T_co", covariant=True)


class Field:
    """The base of all fields."""

    kind: str
    """Which of the definition's lists it goes in: operands, results, properties, regions or successors."""
    is_optional = False
    is_variadic = False
    name = ""

    @property
    def is_single(self) -> bool:
        return not (self.is_optional or self.is_variadic)

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"


class ValueField(Field, Generic[T_co]):
    """An operand or a result. Its type may follow from another field: `same_as=lhs`, or `derived=(lhs, function)`.

    The other field may be given by name. The function gets its type (a tuple of types if it is variadic, the
    attribute if it is a property), and returns a type or a sequence of types, or `None` if it has no answer.
    """

    @overload
    def __init__(self: ValueField[Any], *, same_as: Any = None, derived: Any = None) -> None: ...
    @overload
    def __init__(self, allowed: Constraint[T_co], *, same_as: Any = None, derived: Any = None) -> None: ...
    @overload
    def __init__(self, allowed: type[T_co], *, same_as: Any = None, derived: Any = None) -> None: ...
    @overload
    def __init__(self, allowed: T_co, *, same_as: Any = None, derived: Any = None) -> None: ...
    def __init__(self, allowed: Any = Type, *, same_as: Any = None, derived: Any = None) -> None:
        self.constraint: Constraint[Any] = as_constraint(allowed)
        self.same_as: Field | str | None = same_as
        self.derived: tuple[Field | str, Callable[[Any], Any]] | None = derived


class _OperandField(ValueField[T_co]):
    kind = "operands"

    def _values(self, op: Operation) -> list[Any]:
        layout = op.definition.operands
        return op._operands[layout.fixed_span.get(self.name) or layout.span(op, self.name)]

    def _assign(self, op: Operation, values: Sequence[ValueLike]) -> None:
        layout = op.definition.operands
        operands: list[ValueLike] = [*op._operands]
        operands[layout.span(op, self.name)] = values
        op.set_operands(operands)
        if layout.sizes_index is not None:
            sizes = list(op._properties[layout.sizes_index])
            sizes[layout.index[self.name]] = len(values)
            op._set_property(layout.sizes_index, tuple(sizes))


class Operand(_OperandField[T_co]):
    """One operand."""

    def __get__(self, op: Any, owner: type | None = None) -> Value[T_co]:
        if op is None:
            return self  # type: ignore[return-value]
        position = op.definition.operands.fixed_position.get(self.name)
        return self._values(op)[0] if position is None else op._operands[position]  # type: ignore[no-any-return]

    def __set__(self, op: Operation, value: ValueLike) -> None:
        op.set_operand(op.definition.operands.span(op, self.name).start, value)


class OptionalOperand(_OperandField[T_co]):
    """One operand, or `None`."""

    is_optional = True

    def __get__(self, op: Any, owner: type | None = None) -> Value[T_co] | None:
        return self if op is None else next(iter(self._values(op)), None)  # type: ignore[return-value]

    def __set__(self, op: Operation, value: ValueLike | None) -> None:
        self._assign(op, [] if value is None else [value])


class VariadicOperand(_OperandField[T_co]):
    """Any number of operands."""

    is_variadic = True

    def __get__(self, op: Any, owner: type | None = None) -> tuple[Value[T_co], ...]:
        if op is None:
            return self  # type: ignore[return-value]
        layout = op.definition.operands
        return tuple(op._operands[layout.fixed_span.get(self.name) or layout.span(op, self.name)])

    def __set__(self, op: Operation, values: Iterable[ValueLike]) -> None:
        self._assign(op, list(values))


class OperandGroups(_OperandField[T_co]):
    """Any number of groups of operands. The op gets a property called `sizes`, which holds their lengths."""

    is_variadic = True

    def __init__(self, allowed: Constraint[T_co] | type[T_co] | Any = Type, *, sizes: str) -> None:
        super().__init__(allowed)
        self.sizes = sizes
        self._latest_starts: tuple[object, list[int]] = (None, [])

    def group(self, op: Operation, index: int) -> tuple[Value[T_co], ...]:
        """One group of `op`. Asking for each in turn takes linear time in all."""
        sizes = op._properties[op.definition.property_index[self.sizes]]
        latest, starts = self._latest_starts
        if latest is not sizes:
            starts = list(accumulate(sizes, initial=0))
            self._latest_starts = (sizes, starts)
        first, index = op.definition.operands.span(op, self.name).start, range(len(sizes))[index]
        values: list[Any] = op._operands[first + starts[index] : first + starts[index + 1]]
        return tuple(values)

    @overload
    def __get__(self, op: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, op: Operation, owner: type | None = None) -> tuple[tuple[Value[T_co], ...], ...]: ...
    def __get__(self, op: Any, owner: type | None = None) -> Any:
        if op is None:
            return self
        values, sizes = self._values(op), op._properties[op.definition.property_index[self.sizes]]
        return tuple([tuple(values[start:stop]) for start, stop in pairwise(accumulate(sizes, initial=0))])

    def __set__(self, op: Operation, groups: Iterable[Iterable[ValueLike]]) -> None:
        lists = [list(group) for group in groups]
        self._assign(op, [value for group in lists for value in group])
        op._set_property(op.definition.property_index[self.sizes], tuple(map(len, lists)))


class _ResultField(ValueField[T_co]):
    kind = "results"

    def _values(self, op: Operation) -> tuple[Any, ...]:
        layout = op.definition.results
        return op.results[layout.fixed_span.get(self.name) or layout.span(op, self.name)]


class Result(_ResultField[T_co]):
    """One result."""

    def __get__(self, op: Any, owner: type | None = None) -> OpResult[T_co]:
        if op is None:
            return self  # type: ignore[return-value]
        position = op.definition.results.fixed_position.get(self.name)
        return self._values(op)[0] if position is None else op.results[position]  # type: ignore[no-any-return]


class SoleResult(Result[Any]):
    """`op.result` for an op that declares nothing under that name: its only result."""

    def __get__(self, op: Any, owner: type | None = None) -> OpResult[Any]:
        if op is not None and len(op.results) != 1:
            raise EditError(f"{op!r} has {len(op.results)} results, not one")
        return self if op is None else op.results[0]  # type: ignore[return-value]


class OptionalResult(_ResultField[T_co]):
    """One result, or `None`."""

    is_optional = True

    def __get__(self, op: Any, owner: type | None = None) -> OpResult[T_co] | None:
        return self if op is None else next(iter(self._values(op)), None)  # type: ignore[return-value]


class VariadicResult(_ResultField[T_co]):
    """Any number of results."""

    is_variadic = True

    def __get__(self, op: Any, owner: type | None = None) -> tuple[OpResult[T_co], ...]:
        return self if op is None else self._values(op)  # type: ignore[return-value]


class PropertyField(Field, Generic[T_co]):
    """A declared attribute. `name` is its name in the IR, where that differs from the Python name."""

    kind = "properties"

    @overload
    def __init__(self: PropertyField[Attribute], *, default: Any = None, name: str | None = None) -> None: ...
    @overload
    def __init__(self, allowed: Constraint[T_co], *, default: Any = None, name: str | None = None) -> None: ...
    @overload
    def __init__(self, allowed: type[T_co], *, default: Any = None, name: str | None = None) -> None: ...
    def __init__(self, allowed: Any = Attribute, *, default: Any = None, name: str | None = None) -> None:
        self.constraint: Constraint[Any] = as_constraint(allowed)
        self.default = self.convert(default)
        self._keeps_attributes = type(self).convert is PropertyField.convert
        self._key = name

    @property
    def key(self) -> str:
        """The property's name in the IR."""
        return self._key or self.name

    def convert(self, value: Any) -> Any:
        """What to store for an attribute or a plain Python value. `None` is absent, and so is a flag set to `False`."""
        if value is None or isinstance(value, Attribute):
            return value
        if value is False and self.constraint.is_presence_flag:
            return None
        return self.constraint.convert(value)

    def __get__(self, op: Any, owner: type | None = None) -> Any:
        if op is None:
            return self
        value = op._properties[op.definition._property_by_field[self.name]]
        return self.default if value is None else value

    def __set__(self, op: Operation, value: Any) -> None:
        op._set_property(op.definition._property_by_field[self.name], self.convert(value))


class Property(PropertyField[T_co]):
    """An attribute that the op always has. A `default` is stored when none is given, and custom forms omit it."""

    if TYPE_CHECKING:

        def __get__(self, op: Any, owner: type | None = None) -> T_co: ...


class OptionalProperty(PropertyField[T_co]):
    """An attribute that may be absent. It then reads as its `default` or `None`, but the IR does not show it."""

    is_optional = True

    if TYPE_CHECKING:

        def __get__(self, op: Any, owner: type | None = None) -> T_co | None: ...


class SegmentSizes(Property[Any]):
    """How operands or results divide into groups. The definition adds it where needed; the op stores a tuple."""

    def __init__(self, name: str) -> None:
        super().__init__(tuple, name=name)
        self.name = name

    def convert(self, value: Any) -> Any:
        if not isinstance(value, Attribute):
            return None if value is None else tuple(value)
        sizes = upcalls.current_context().core_syntax.segment_sizes_of(value)
        if sizes is None:
            raise EditError(f"'{self.name}' must be an array of i32, but got {value}")
        return sizes


class RegionField(Field):
    """A region or several. `blocks` and `max_blocks` fix or bound the number of blocks in each."""

    kind = "regions"

    def __init__(self, *, blocks: int | None = None, min_blocks: int = 0, max_blocks: int | None = None) -> None:
        self.min_blocks = min_blocks if blocks is None else blocks
        self.max_blocks = max_blocks if blocks is None else blocks

    def _regions(self, op: Operation) -> tuple[Region, ...]:
        return op.regions[op.definition.regions.span(op, self.name)]


class Body(RegionField):
    """One region."""

    def __get__(self, op: Any, owner: type | None = None) -> Region:
        return self if op is None else op.regions[op.definition.regions.fixed_position[self.name]]  # type: ignore[return-value]


class VariadicBody(RegionField):
    """Any number of regions."""

    is_variadic = True

    def __get__(self, op: Any, owner: type | None = None) -> tuple[Region, ...]:
        return self if op is None else self._regions(op)  # type: ignore[return-value]


class Successor(Field):
    """One block that the op may branch to."""

    kind = "successors"

    def __get__(self, op: Any, owner: type | None = None) -> Block:
        return self if op is None else op._successors[op.definition.successors.fixed_position[self.name]]  # type: ignore[return-value]


class VariadicSuccessor(Field):
    """Any number of blocks that the op may branch to."""

    kind = "successors"
    is_variadic = True

    def __get__(self, op: Any, owner: type | None = None) -> tuple[Block, ...]:
        return self if op is None else op.successors[op.definition.successors.span(op, self.name)]  # type: ignore[return-value]
