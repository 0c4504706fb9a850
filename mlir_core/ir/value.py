"""SSA values and their uses."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NoReturn, TypeAlias, final

from mlir_core.ir.attributes import Location, Type
from mlir_core.ir.journal import note_edit, open_journals
from mlir_core.ir.links import Erased
from mlir_core.support.diagnostics import EditError, counted, shortened

if TYPE_CHECKING:
    from typing_extensions import TypeVar

    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.block import Block

    T_co = TypeVar("T_co", covariant=True, default=Type)
else:
    from typing import TypeVar

    T_co = TypeVar("T_co", covariant=True)

ValueLike: TypeAlias = "Value | Operation"
"""A value, or an op that stands for its one result."""

type_of = attrgetter("_type")


@final
class Use:
    """One operand of one op: a link in its value's list of uses."""

    __slots__ = ("_next", "_previous", "index", "op")
    op: Operation
    index: int
    _next: Use | None
    _previous: Use | None

    @property
    def value(self) -> Value:
        """The value used."""
        return self.op._operands[self.index]

    def set(self, value: ValueLike) -> None:
        """Use another value here."""
        self.op.set_operand(self.index, value)

    def _link(self, value: Value) -> None:
        first = self._next = value._first_use
        self._previous = None
        if first is not None:
            first._previous = self
        value._first_use = self

    def _unlink(self, value: Value) -> None:
        previous, following = self._previous, self._next
        if previous is None:
            value._first_use = following
        else:
            previous._next = following
        if following is not None:
            following._previous = previous
        self._previous = self._next = None


class Value(Generic[T_co]):
    """An op's result or a block's argument."""

    __slots__ = ("__weakref__", "_first_use", "_owner", "_type", "index")
    is_erased: ClassVar[bool] = False
    _erased_class: ClassVar[Any]
    index: int
    """Its position among its owner's results or arguments."""
    _first_use: Use | None
    _owner: Any
    _type: Any

    @property
    def type(self) -> T_co:
        return self._type  # type: ignore[no-any-return]

    def set_type(self, type: Type) -> None:
        """Change the type in place. Linear in the number of uses."""
        if not isinstance(type, Type):
            raise EditError(f"expected a type, but got {type!r}")
        self._type = type
        if open_journals:
            note_edit(self._owner, is_new=True)
        for op in (self.defining_op, *self.users):
            if op is not None:
                op._signature = None

    @property
    def defining_op(self) -> Operation | None:
        """The op whose result this is; `None` for a block argument."""
        return None

    @property
    def block(self) -> Block | None:
        """The block in which this is defined."""
        raise NotImplementedError

    @property
    def location(self) -> Location:
        raise NotImplementedError

    @property
    def uses(self) -> list[Use]:
        """A snapshot of the uses, newest first."""
        return list(self.iter_uses())

    def iter_uses(self) -> Iterator[Use]:
        """The uses one by one, newest first, for a search that may stop early. They must not change meanwhile."""
        use = self._first_use
        while use is not None:
            yield use
            use = use._next

    @property
    def users(self) -> list[Operation]:
        """A snapshot of the ops that use this, once each, newest first."""
        return list(dict.fromkeys([use.op for use in self.iter_uses()]))

    @property
    def is_used(self) -> bool:
        return self._first_use is not None

    @property
    def has_one_use(self) -> bool:
        return self._first_use is not None and self._first_use._next is None

    def replace_uses(self: Any, new: ValueLike, where: Callable[[Use], bool] | None = None) -> list[Operation]:
        """Make all uses, or those chosen by `where`, use `new`. Gives the op of each use that changed."""
        new = as_value(new)
        if new is self:
            return []
        uses = self.uses if where is None else [use for use in self.uses if where(use)]
        if where is None and (document := self._owner.document) is not None:
            for listener in document.listeners:
                listener.value_replaced(self, new)
        users, changes_type = [], new._type is not self._type
        for use in uses:
            use._unlink(self)
            use._link(new)
            users.append(op := use.op)
            op._operands[use.index] = new
            if changes_type:
                op._signature = None
        if open_journals:
            note_edit(self._owner)
        return users

    def reorder_uses(self: Any, uses: Sequence[Use]) -> None:
        """Set the use-list order: `uses` gives them in this order from now on. Linear in the uses."""
        current = self.uses
        if len(uses) != len(current) or set(uses) != set(current):
            raise EditError(f"a new order must list each use of {self!r} once")
        self._first_use = None
        for use in reversed(uses):
            use._link(self)

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"pickle or copy the op around {self!r} instead")


class OpResult(Value[T_co]):
    """A value that an op defines. In a `match`, `OpResult(SomeOp(...))` looks at that op."""

    __slots__ = ()
    __match_args__ = ("defining_op", "index")

    @property
    def defining_op(self) -> Operation:
        return self._owner  # type: ignore[no-any-return]

    @property
    def block(self) -> Block | None:
        return self.defining_op.block

    @property
    def location(self) -> Location:
        return self.defining_op.location

    def __repr__(self) -> str:
        return f"<result {self.index} of {shortened(self._owner.name)} : {self._type._summary()}>"


class BlockArgument(Value[T_co]):
    """A value that a block receives."""

    __slots__ = ("_location", "_offset")
    _location: Any
    """A location; or `LazyLocations`, with `_offset` into it; or `None` for the unknown location."""
    _offset: int

    @property
    def block(self) -> Block:
        return self._owner  # type: ignore[no-any-return]

    @property
    def location(self) -> Location:
        return resolve_location(self, self._owner)

    @location.setter
    def location(self, location: Location) -> None:
        self._location = location
        if open_journals:
            note_edit(self._owner)

    def __repr__(self) -> str:
        return f"<block argument {self.index} : {self._type._summary()}>"


class _ErasedValue(Erased, OpResult):
    __slots__ = ()


class _ErasedArgument(Erased, BlockArgument):
    __slots__ = ()


def as_value(given: object) -> Value:
    """A value, or the one result of an op. Refuses anything that cannot be an operand."""
    if isinstance(given, Value) and not given.is_erased:
        return given
    results: Sequence[object] = getattr(given, "results", ())
    if len(results) == 1 and isinstance(results[0], OpResult) and results[0]._owner is given:
        return results[0]
    raise EditError(f"expected a value, or an op with one result, but got {given!r}")


def simultaneous_replacements(
    old: Sequence[Value], new: Sequence[ValueLike]
) -> list[tuple[Value, Value, Callable[[Use], bool] | None]]:
    """The arguments of `replace_uses` for each pair. If the lists overlap, filters keep a use from changing twice."""
    if len(old) != len(new):
        raise EditError(f"cannot replace {counted(len(old), 'value')} by {len(new)}")
    values = list(map(as_value, new))
    overlap = set(old).intersection(values) if len(old) > 1 else ()
    return [(a, b, set(a.uses).__contains__ if a in overlap else None) for a, b in zip(old, values, strict=True)]


def values_used_out_of_order(ops: Iterable[Operation]) -> set[Value]:
    """The operands of `ops` whose `uses` do not run from the last in `ops` to the first. It makes one quick pass."""
    awaited: set[Use] = set()  # The uses so far that a later one should lead to. Few wait at a time.
    found = set()
    for op in ops:
        for use in op._uses:
            if (following := use._next) in awaited:
                awaited.remove(following)
            elif following is not None:
                found.add(use.value)
            if use._previous is not None:
                awaited.add(use)
    return found


def resolve_location(located: Operation | BlockArgument[Any], owner: Operation | Block) -> Location:
    """The location of an op or a block argument, which may still be an offset into a source."""
    location = located._location
    if isinstance(location, Location):
        return location
    if location is None:
        return owner.context.core_syntax.unknown_location
    resolved: Location = location.location(located._offset)
    return resolved
