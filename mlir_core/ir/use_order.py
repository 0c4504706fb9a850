"""The order of a value's uses, which some passes can observe, and which a binary format therefore keeps."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mlir_core.support.limits import with_stack_room

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.value import Value


def unusual_use_orders(root: Operation) -> dict[Value, list[int]]:
    """The values in `root` whose `uses` do not run from the last in the text to the first.

    Each maps to where its last use stands among its `uses`, then its last but one, and so on.
    Only the uses in `root` count.
    """
    ranks: dict[Operation, int] = {}
    unusual: dict[Value, None] = {}

    def visit(op: Operation | None, end: Operation | None = None) -> None:
        # Following the links is quicker than `walk`, which must allow for edits.
        while op is not end and op is not None:
            for use in op._uses:
                older = use._next
                if older is not None and older.op not in ranks and (older.op is not op or older.index > use.index):
                    unusual[use.value] = None
            ranks[op] = len(ranks)
            for region in op.regions:
                for block in region:
                    with_stack_room(visit, block._first)
            op = op._next

    visit(root, root._next)
    orders = {}
    for value in unusual:
        places = [(ranks[use.op], use.index) for use in value.uses if use.op in ranks]
        if len(places) > 1:
            orders[value] = sorted(range(len(places)), key=places.__getitem__, reverse=True)
    return orders
