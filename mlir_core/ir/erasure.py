"""Erasing IR: first check that nothing outside uses it, then unlink it and mark it as erased."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from mlir_core.ir import links
from mlir_core.support.diagnostics import EditError

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.block import Block
    from mlir_core.ir.value import Value


def erase_leaf(op: Any) -> None:
    """Erase an op that has no regions and no used results, without the checks of an `Erasure`."""
    links.unlink(op)
    op._drop_references()
    for result in op.results:
        result.__class__ = result._erased_class
    op.results = ()  # Without this cycle it is freed at once, and brings on no garbage collection.
    op.__class__ = op._erased_class


class Erasure:
    """Ops and blocks to be erased together, with all in them. Raises `EditError` if anything else uses them."""

    __slots__ = ("_blocks", "_roots", "_values", "ops")

    def __init__(self, roots: Iterable[Operation | Block]) -> None:
        self._roots: list[Any] = list(roots)
        self.ops: dict[Operation, None] = {}
        self._blocks: dict[Block, None] = {}
        self._values: list[Value] = []
        pending = self._roots.copy()
        while pending:
            item = pending.pop()
            if item in self.ops or item in self._blocks:
                continue
            if hasattr(item, "results"):
                self.ops[item] = None
                self._values += item.results
                for region in item.regions:
                    pending += region
            else:
                self._blocks[item] = None
                self._values += item.arguments
                pending += item
        self._check()

    def _check(self) -> None:
        for block in self._blocks:
            for branch in block._branches:
                if branch not in self.ops:
                    raise EditError(f"cannot erase a block that {branch!r} still branches to")
        for value in self._values:
            use = value._first_use
            while use is not None:
                if use.op not in self.ops:
                    raise EditError(f"cannot erase {value!r}, which {use.op!r} still uses")
                use = use._next

    def carry_out(self) -> None:
        """Erase them, in time linear in their number."""
        for root in self._roots:
            links.unlink(root)
        erased: list[Any] = [*self.ops, *self._values, *self._blocks]
        for op in self.ops:
            op._drop_references()
            erased += op.regions
        for item in erased:
            item.__class__ = item._erased_class
