"""Undoing edits."""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING, Any

from mlir_core.ir import links

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation

_state_of = attrgetter("results", "_properties", "_attributes", "_location", "_offset")


class Checkpoint:
    """Remembers the attributes of an op and all that is in it. Making one and restoring it are linear in that."""

    def __init__(self, root: Operation) -> None:
        ops: list[Any] = list(root.walk())
        self._regions: list[Any] = [region for op in ops for region in op.regions]
        blocks = [block for region in self._regions for block in region]
        arguments = [argument for block in blocks for argument in block.arguments]
        values = [result for op in ops[1:] for result in op.results] + arguments
        self._classes = {item: type(item) for item in (*ops, *self._regions, *blocks, *values)}
        self._places = {item: item._parent for item in (*blocks, *ops[1:])}
        self._ops = [(op, op.operands, op.successors, _state_of(op)) for op in ops]
        self._blocks = [(block, block.arguments, list(block._branches)) for block in blocks]
        self._locations = [(argument, argument._location, argument._offset) for argument in arguments]
        self._values = [(value, value._type, value.uses) for value in values]

    def restore(self) -> None:
        """Put the same ops, blocks and values back as they were, erased ones too. Newer ones can no longer be used."""
        for item in self._places:
            if not item.is_erased:
                links.unlink(item)
        parents = [*self._regions, *[block for block, _, _ in self._blocks]]
        newer = [item for parent in parents if not parent.is_erased for item in parent]
        for item, cls in self._classes.items():
            object.__setattr__(item, "__class__", cls)
        for parent in parents:
            parent._first, parent._last, parent._count = None, None, 0
        for item, parent in self._places.items():
            links.link(parent, item, None)
        links.forget_ancestors()
        for op, operands, successors, state in self._ops:
            op._drop_references()
            op.results, op._properties, op._attributes, op._location, op._offset = state
            op.set_operands(operands)
            op._adopt(successors, op.regions)
            if op in self._places:
                op._order = op._document = None
        self._restore_values()
        for item in newer:
            item._parent = None
            for op in [inner for top in ([item] if hasattr(item, "results") else item) for inner in top.walk()]:
                op._drop_references()

    def _restore_values(self) -> None:
        for block, arguments, branches in self._blocks:
            block._set_arguments(arguments)
            block._branches = {op: block._branches[op] for op in branches if op in block._branches}
        for argument, location, offset in self._locations:
            argument._location, argument._offset = location, offset
        for value, type, uses in self._values:
            value._type = type
            for op in set(value.users).difference([use.op for use in uses]):
                op._drop_references()
            for use in reversed(uses):
                if not use.op.is_erased and use.index < len(use.op._operands):
                    use.op.set_operand(use.index, value)
