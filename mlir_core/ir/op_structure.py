"""What every op has, whatever its class declares: operands, results, a place in the IR, and the edits to them."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, cast, overload
from weakref import ref

from mlir_core.ir import links
from mlir_core.ir.block import Block, as_block
from mlir_core.ir.erasure import Erasure, erase_leaf
from mlir_core.ir.interface import attachable, is_instance
from mlir_core.ir.journal import note_edit, open_journals
from mlir_core.ir.value import OpResult, Use, Value, ValueLike, as_value, simultaneous_replacements, type_of
from mlir_core.support import upcalls
from mlir_core.support.diagnostics import EditError

if TYPE_CHECKING:
    from mlir_core.context import Context
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.attributes import Attribute, Type
    from mlir_core.ir.document import Document
    from mlir_core.ir.region import Region

T = TypeVar("T")

_new = object.__new__
_DETACHED = -1.0
"""The `_order` of an op that was taken out of a block, as opposed to one that has never been in any."""


class OpStructure:
    """The base of `Operation`, and of no other class: all that does not depend on an op's declaration."""

    __slots__ = (
        "__weakref__",
        "_attributes",
        "_document",
        "_location",
        "_next",
        "_offset",
        "_operands",
        "_order",
        "_parent",
        "_previous",
        "_properties",
        "_signature",
        "_successors",
        "_uses",
        "regions",
        "results",
    )
    is_erased: ClassVar[bool] = False

    results: tuple[OpResult, ...]
    regions: tuple[Region, ...]
    _operands: list[Value]
    _uses: list[Use]
    _successors: Sequence[Block]
    """A tuple; or a list, from a call of `set_successor` until `successors` is next read."""
    _properties: tuple[Any, ...]
    """In the order of `definition.properties`, `None` where absent."""
    _attributes: tuple[tuple[str, Attribute], ...]
    _signature: Any
    """The cached `fingerprint`. An edit to the properties, attributes or types resets it to `None`."""
    _location: Any
    """A location; or `LazyLocations`, with `_offset` into it; or `None` for the unknown location."""
    _offset: int
    _parent: Block | None
    _previous: Operation | None
    _next: Operation | None
    _order: float | None
    _document: Document | None

    def _initialize(
        self: Any,
        operands: list[Value],
        result_types: Sequence[Type],
        properties: tuple[Any, ...],
        attributes: tuple[tuple[str, Attribute], ...],
        location: object = None,
        offset: int = 0,
        signature: object = None,
    ) -> None:
        """Set all slots of a new op, without checks. It runs for every op read, so it links uses inline."""
        self._operands, self._properties, self._attributes = operands, properties, attributes
        self.regions = self._successors = ()
        self._parent = self._previous = self._next = self._order = self._document = None
        self._location, self._offset, self._signature = location, offset, signature
        self._uses = uses = []
        index = 0
        for value in operands:
            use = Use()
            use.op = self
            use.index = index
            use._previous = None
            first = use._next = value._first_use
            if first is not None:
                first._previous = use
            value._first_use = use
            uses.append(use)
            index += 1  # noqa: SIM113
        if len(result_types) == 1:
            result = _new(OpResult)
            result._owner = self
            result._type = result_types[0]
            result._first_use = None
            result.index = 0
            self.results = (result,)
        elif result_types:
            self._create_results(result_types)
        else:
            self.results = ()

    def _create_results(self, types: Iterable[Type]) -> None:
        results: list[OpResult] = []
        for type in types:
            result = _new(OpResult)
            result._owner = self
            result._type = type
            result._first_use = None
            result.index = len(results)
            results.append(result)
        self.results = tuple(results)

    def _adopt(self: Any, successors: Iterable[Block], regions: Iterable[Region]) -> None:
        if successors:
            self._successors = tuple(successors)
            for index, block in enumerate(self._successors):
                block._branches.setdefault(self, []).append(index)
        self.regions = regions = tuple(regions)
        for region in regions:
            region._parent = self

    @property
    def fingerprint(self) -> Hashable:
        """A key that is equal for ops of one class with the same attributes, operand types and result types."""
        key: Hashable = self._signature or self._compute_signature()
        return key

    def _compute_signature(self) -> Any:
        operand_types, result_types = [], []
        for value in self._operands:
            operand_types.append(value._type)
        for value in self.results:
            result_types.append(value._type)
        self._signature = (type(self), self._properties, self._attributes, tuple(operand_types), tuple(result_types))
        return self._signature

    def _set_property(self, index: int, value: object) -> None:
        self._properties = (*self._properties[:index], value, *self._properties[index + 1 :])
        self._signature = None
        if open_journals:
            note_edit(self, is_new=True)

    def _drop_references(self: Any) -> None:
        operands = self._operands
        for use in self._uses:
            use._unlink(operands[use.index])
        for block in self._successors:
            block._branches.pop(self, None)
        self._operands, self._uses, self._successors = [], [], ()

    # Operands, results and successors

    @property
    def operands(self) -> tuple[Value, ...]:
        return tuple(self._operands)

    @property
    def operand_types(self) -> tuple[Type, ...]:
        return tuple(map(type_of, self._operands))

    @property
    def result_types(self) -> tuple[Type, ...]:
        return tuple(map(type_of, self.results))

    @property
    def successors(self) -> tuple[Block, ...]:
        self._successors = successors = tuple(self._successors)
        return successors

    @property
    def is_used(self) -> bool:
        """Whether any result is used."""
        for result in self.results:  # noqa: SIM110 (a generator costs several times as much)
            if result._first_use is not None:
                return True
        return False

    def set_operand(self, index: int, value: ValueLike) -> None:
        """Replace one operand, in constant time."""
        value = as_value(value)
        old, use = self._operands[index], self._uses[index]
        use._unlink(old)
        use._link(value)
        self._operands[index] = value
        if open_journals:
            note_edit(self)
        if value._type is not old._type:
            self._signature = None

    def set_operands(self, values: Iterable[ValueLike]) -> None:
        """Replace all operands. To change the length of one declared group, assign to its field instead."""
        operands = list(map(as_value, values))
        for use, old in zip(self._uses, self._operands, strict=True):
            use._unlink(old)
        self._operands, self._uses, self._signature = operands, [_new(Use) for _ in operands], None
        for index, use in enumerate(self._uses):
            use.op, use.index = cast("Operation", self), index
            use._link(operands[index])
        if open_journals:
            note_edit(self)

    def set_successor(self: Any, index: int, block: Block) -> None:
        """Replace one successor, without a pass over the others."""
        as_block(block)
        if type(self._successors) is tuple:
            self._successors = list(self._successors)
        old, self._successors[index] = self._successors[index], block
        index %= len(self._successors)
        del old._branches[self][bisect_left(old._branches[self], index)]
        insort(block._branches.setdefault(self, []), index)
        if not old._branches[self]:
            del old._branches[self]
        if open_journals:
            note_edit(self)

    def replace_uses(self, values: Sequence[ValueLike]) -> None:
        """Make the users of each result use the matching value, all at once: the values may be the results swapped."""
        for result, value, where in simultaneous_replacements(self.results, values):
            result.replace_uses(value, where)

    @property
    def is_needed(self) -> bool:
        """Whether a result has a user other than an abandoned op: one that was built and never inserted."""
        for result in self.results:
            if (use := result._first_use) is not None:
                if (user := use.op)._parent is self._parent or (user.parent_op or user)._parent is self._parent:
                    return True
                return user._outermost() is self._outermost() or self._abandoned_users() is None
        return False

    def erase_abandoned_users(self) -> None:
        """Erase the users of this op if all of them are abandoned, so that it can be erased too."""
        if self.is_used:
            Erasure(self._abandoned_users() or ()).carry_out()

    def _abandoned_users(self: Any) -> list[Operation] | None:
        """The ops that were never inserted and depend on this one; `None` if any other op uses it."""
        root, found, seen = self._outermost(), [self], set()
        top_level_op = root.context.core_syntax.top_level_op
        for op in found:
            for use in chain.from_iterable([result.iter_uses() for result in op.results]):
                user = use.op._outermost()
                if user is root or user._parent is not None or user._order is _DETACHED or user.name == top_level_op:
                    return None
                if user not in seen:
                    seen.add(user)
                    found.append(user)
        return found[1:]

    # The place in the IR

    @property
    def block(self) -> Block | None:
        return self._parent

    @property
    def parent_op(self) -> Operation | None:
        block = self._parent
        return None if block is None or block._parent is None else block._parent._parent

    @property
    def next_op(self) -> Operation | None:
        return None if self._parent is None else self._next

    @property
    def previous_op(self) -> Operation | None:
        return self._previous

    def ancestors(self) -> Iterator[Operation]:
        """The ops around this one, innermost first."""
        op = self.parent_op
        while op is not None:
            yield op
            op = op.parent_op

    def enclosing(self, cls: type[T]) -> T | None:
        """The innermost op around this one that is an instance of `cls`, or implements it."""
        found: Any = next((op for op in self.ancestors() if is_instance(op, cls)), None)
        return found  # type: ignore[no-any-return]

    def contains(self, other: Operation) -> bool:
        """Whether `other` is this op or nested in it."""
        return links.contains(self, other)

    @property
    def document(self) -> Document | None:
        """The context and side tables of the IR that this op is part of; `None` for IR built from nothing."""
        op = self._outermost()
        return op._document or (None if op._parent is None else op._parent._document)

    @document.setter
    def document(self, document: Document | None) -> None:
        self._outermost()._document = document

    def _outermost(self: Any) -> Operation:
        """The outermost op around this one, or itself. Amortised constant time, as the blocks on the way cache it."""
        op, epoch, passed = self, links.epoch, []
        while (block := op._parent) is not None:
            if block._ancestor_epoch is epoch:
                op = block._ancestor()
                if op._parent is None:
                    break
            elif (op_around := block.parent_op) is None:
                break
            else:
                op = op_around
            passed.append(block)
        for block in passed:
            block._ancestor, block._ancestor_epoch = ref(op), epoch
        return op  # type: ignore[no-any-return]

    @property
    def context(self) -> Context:
        """The document's context. Without a document it is that of the first operand's, and else the current one."""
        op = self._outermost()
        document = op._document or (None if op._parent is None else op._parent._document)
        if document is None and op._operands and (owner := op._operands[0]._owner) is not None:
            document = owner.document
        return upcalls.current_context() if document is None else document.context

    def is_before(self, other: Operation) -> bool:
        """Whether this op comes before `other`, in the same block. Amortised constant time."""
        if self._parent is None or self._parent is not other._parent:
            raise EditError(f"{self!r} and {other!r} are not in the same block")
        self._ensure_order()
        other._ensure_order()
        return self._order < other._order  # type: ignore[operator]

    def _ensure_order(self) -> None:
        if self._order is not None:
            return
        low = 0.0 if self._previous is None else self._previous._order
        if low is not None:
            high = low + 2 if self._next is None else self._next._order
            if high is not None and low < (middle := (low + high) / 2) < high:
                self._order = middle
                return
        for number, op in enumerate(self._parent or (), 1):
            op._order = number

    def move_before(self: Any, other: Operation) -> None:
        """Put this op before `other`, taking it from wherever it is."""
        _block_of(other).insert(self, other)

    def move_after(self: Any, other: Operation) -> None:
        """Put this op after `other`, taking it from wherever it is."""
        _block_of(other).insert(self, other._next)

    def detach(self) -> Self:
        """Take this op out of its block. It keeps its operands and its document."""
        self._document = self.document
        links.unlink(self)
        if self.regions:
            links.forget_ancestors()
        self._order = _DETACHED
        return self

    def erase(self: Any) -> None:
        """Erase this op and all in it. Its results must be unused. Any later use of it raises `EditError`."""
        if self.regions or self.is_used:
            Erasure([self]).carry_out()
        else:
            erase_leaf(self)

    @overload
    def walk(self, kind: str = ..., *, post_order: bool = False) -> Iterator[Operation]: ...
    @overload
    def walk(self, kind: type[T], *, post_order: bool = False) -> Iterator[T]: ...
    def walk(self, kind: Any = object, *, post_order: bool = False) -> Iterator[Any]:
        """This op and all nested in it, in textual order; or only those of a `kind`: an op name, class or interface.

        With `post_order`, an op comes after its contents. Ops may be erased meanwhile, and the current one moved.
        """
        matches: Callable[[Any, Any], bool] = isinstance
        if isinstance(kind, str):
            matches = _has_name
        elif kind is not object and attachable(kind):
            matches = is_instance
        stack: list[tuple[Any, Iterator[Any]]] = [(self, iter([self]))]
        while stack:
            owner, ops = stack[-1]
            op: Any
            for op in () if owner.is_erased else ops:
                regions = op.regions
                if not (post_order and regions) and matches(op, kind):
                    yield op
                    if owner.is_erased:
                        break
                if regions and not op.is_erased:
                    stack.append((op, chain.from_iterable(chain.from_iterable(regions))))
                    break
            else:
                stack.pop()
                if post_order and stack and not owner.is_erased and matches(owner, kind):
                    yield owner


def _has_name(op: Operation, name: str) -> bool:
    return op.name == name


def _block_of(op: Operation) -> Block:
    if op._parent is None:
        raise EditError(f"{op!r} is not in a block")
    return op._parent
