"""Erasing IR."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from mlir_core.diagnostics import EditError
from mlir_core.ir import links

if TYPE_CHECKING:
    from mlir_core.ir.block import Block
    from mlir_core.ir.operation import Operation
    from mlir_core.ir.value import Value


def erase(ops: Iterable[Operation] = (), blocks: Iterable[Block] = ()) -> None:
    """Erase ops and blocks together, with all inside them. They may use each other, but nothing else may use them."""
    root_ops, root_blocks = list(ops), list(blocks)
    doomed = dict.fromkeys(root_ops)
    all_blocks = dict.fromkeys(root_blocks)
    pending = [*root_ops, *(op for block in root_blocks for op in block)]
    values: list[Value] = []
    while pending:
        op = pending.pop()
        doomed[op] = None
        values += op.results
        for region in op.regions:
            for block in region:
                all_blocks[block] = None
                pending += block
    for block in all_blocks:
        values += block.arguments
        for branch in block._branches:
            if branch not in doomed:
                raise EditError(f"cannot erase a block that {branch!r} still branches to")
    for value in values:
        use = value._first_use
        while use is not None:
            if use.op not in doomed:
                raise EditError(f"cannot erase {value!r}, which {use.op!r} still uses")
            use = use._next

    for root in (*root_ops, *root_blocks):
        links.unlink(root)
    for op in doomed:
        op._drop_references()
    for op in doomed:
        for region in op.regions:
            region._mark_erased()
        op._mark_erased()
    for value in values:
        value._mark_erased()
    for block in all_blocks:
        block._mark_erased()
