"""The rewriter: edits to the IR that are reported to listeners, such as a driver."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from mlir_core.dialect.builder import Builder, InsertionPoint, Op
from mlir_core.dialect.operation import Operation
from mlir_core.ir.attributes import Location
from mlir_core.ir.block import Block
from mlir_core.ir.erasure import Erasure, erase_leaf
from mlir_core.ir.value import OpResult, Use, Value, ValueLike, as_value, simultaneous_replacements
from mlir_core.rewrite.folding import try_fold
from mlir_core.support.diagnostics import EditError


def _new_ops(values: Sequence[Value]) -> list[Operation]:
    """The ops that define these values and have never been in a block, last first."""
    owners = [value._owner for value in reversed(values) if type(value) is OpResult]
    return [op for op in owners if op._parent is None and op._order is None]


class RewriteListener:
    """Follows what a `Rewriter` does."""

    def op_inserted(self, op: Operation) -> None:
        """Hook: `op`, with all in it, has been inserted or moved."""

    def op_modified(self, op: Operation) -> None:
        """Hook: the operands, attributes or successors of `op` have changed."""

    def op_replaced(self, op: Operation, values: Sequence[Value]) -> None:
        """Hook: the results of `op` are about to be replaced by `values`."""

    def op_erased(self, op: Operation) -> None:
        """Hook: `op` is about to be erased. It is called for each op inside an erased one too."""


class Rewriter(Builder):
    """A builder that also replaces, erases and moves, and tells its listeners. A pattern edits only through it."""

    def __init__(
        self, point: InsertionPoint | Block, location: Location | None = None, listeners: Iterable[RewriteListener] = ()
    ) -> None:
        super().__init__(point, location)
        self.listeners = list(listeners)
        self.try_fold = try_fold
        """What `value` folds with. A driver may wrap it, to watch the folds."""
        self._origin: tuple[Any, int] = (None, 0)

    def focus(self, op: Operation) -> None:
        """Insert before `op` from now on, and give new ops its location."""
        # A driver calls this for each op, and a named tuple's own constructor is slow.
        block = op._parent
        self.point = InsertionPoint.before(op) if block is None else tuple.__new__(InsertionPoint, (block, op))
        self.location, self._origin = None, (op._location, op._offset)

    def insert(self, op: Op) -> Op:
        super().insert(op)
        if op._location is None:
            op._location, op._offset = self._origin
        for listener in self.listeners:
            listener.op_inserted(op)
        return op

    def value(self, op: Operation) -> Value:
        """Insert a new op of one result, and give that result. If the op folds, give what it folds to instead."""
        self.insert(op)
        values, constants = (not op.definition.is_constant and self.try_fold(op)) or ((), ())
        if not values:
            return op.result
        for constant in constants:
            self.insert(constant)
        self.erase(op)
        return values[0]

    def replace(self, op: Operation, replacement: ValueLike | Sequence[ValueLike]) -> None:
        """Erase `op` in favour of values, or of another op's results. New ops among or behind them take its place."""
        if isinstance(replacement, Operation):
            values: Sequence[Value] = replacement.results
        else:
            values = [as_value(replacement)] if isinstance(replacement, Value) else [*map(as_value, replacement)]
        values = self.match_results(op, values)
        is_placed = not isinstance(replacement, Operation) or replacement._parent is not None
        for value in values:
            is_placed = is_placed and value._owner._parent is not None
            if value._owner is op and op.is_used:
                raise EditError(f"cannot replace {op!r} by its own result")
            if op.regions and any(region.contains(value.block) for region in op.regions) and op.is_used:
                raise EditError(f"cannot replace {op!r} by a value inside it; move that out first")
        if not is_placed:
            loose = [replacement] if isinstance(replacement, Operation) else []
            self._insert_before(op, [*_new_ops(values), *loose])
        for listener in self.listeners:
            listener.op_replaced(op, values)
        for result in op.results:
            self.replace_uses(result, values[result.index])
        self.erase(op)

    def match_results(self, op: Operation, values: Sequence[Value]) -> Sequence[Value]:
        """Hook: one value for each result of `op`, from those given to `replace`."""
        if len(values) != len(op.results):
            raise EditError(f"cannot replace the {len(op.results)} results of {op!r} by {len(values)} values")
        return values

    def _insert_before(self, op: Operation, pending: list[Any]) -> None:
        """Insert ops, the last one first, each after the new ops that it uses."""
        while pending:
            new = pending.pop()
            if new._parent is None:
                needed = _new_ops(new._operands)
                if needed and new._order is None:
                    new._order = 0.0  # No longer new, so that a cycle ends.
                    pending += new, *needed
                else:
                    with self.at(InsertionPoint.before(op)):
                        self.insert(new)

    def replace_uses(self, old: Value, new: ValueLike, where: Callable[[Use], bool] | None = None) -> None:
        """Make all uses of `old`, or those chosen by `where`, use `new`."""
        for user in old.replace_uses(new, where):
            self.modified(user)

    def replace_all_uses(self, old: Sequence[Value], new: Sequence[ValueLike]) -> None:
        """Make the uses of each `old` value use the matching `new` one, all at once: the two lists may overlap."""
        for replacement in simultaneous_replacements(old, new):
            self.replace_uses(*replacement)

    def modified(self, op: Operation) -> None:
        """Say that `op` was changed in place."""
        for listener in self.listeners:
            listener.op_modified(op)

    @contextmanager
    def modifying(self, op: Op) -> Iterator[Op]:
        """Change `op` in place inside the `with` block."""
        yield op
        self.modified(op)

    def erase(self, *doomed: Operation | Block) -> None:
        """Erase ops and blocks together. They may use each other, but nothing else may use them."""
        if len(doomed) == 1 and isinstance(op := doomed[0], Operation) and not op.regions and not op.is_used:
            for listener in self.listeners:
                listener.op_erased(op)
            if self.point.next_op is op:
                self.point = InsertionPoint(self.point.block, op._next)
            erase_leaf(op)
            return
        erasure = Erasure(doomed)
        for listener in self.listeners:
            for op in erasure.ops:
                listener.op_erased(op)
        block, next_op = self.point
        while next_op in erasure.ops:
            next_op = next_op._next
        self.point = InsertionPoint(block, next_op)
        erasure.carry_out()

    def move(self, op: Operation, point: InsertionPoint | Block) -> None:
        """Move `op` somewhere else. The insertion point stays."""
        if self.point.next_op is op:
            self.point = InsertionPoint.after(op)
        with self.at(point):
            self.insert(op)

    def inline_block(self, block: Block, point: InsertionPoint | Block, arguments: Sequence[Value] = ()) -> None:
        """Move the ops of `block` to `point`, with `arguments` for its own, and erase it. Nothing may branch to it."""
        if len(arguments) != len(block.arguments) or block._branches:
            raise EditError("to inline a block, give a value for each of its arguments, and let nothing branch to it")
        if any(old.is_used and getattr(arguments[old.index], "_owner", None) is block for old in block.arguments):
            raise EditError("cannot inline a block with one of its own arguments, which go with it")
        self.replace_all_uses(block.arguments, arguments)
        with self.at(point):
            for op in block:
                self.insert(op)
        self.erase(block)
