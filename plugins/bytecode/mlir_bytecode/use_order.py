"""The order of a value's uses, which some passes can observe, and which bytecode therefore keeps."""

from __future__ import annotations

from mlir_core import Operation, Value


def unusual_use_orders(root: Operation) -> dict[Value, list[int]]:
    """The values in `root` whose `uses` do not run from the last in the text to the first.

    Each maps to where its last use stands among its `uses`, then its last but one, and so on.
    Only the uses in `root` count.
    """
    ranks = {op: rank for rank, op in enumerate(root.walk())}
    values: list[Value] = [result for op in ranks for result in op.results]
    values += [argument for op in ranks for region in op.regions for block in region for argument in block.arguments]
    orders = {}
    for value in values:
        if not value.has_one_use:
            places = [(ranks[use.op], use.index) for use in value.uses if use.op in ranks]
            if places != sorted(places, reverse=True):
                orders[value] = sorted(range(len(places)), key=places.__getitem__, reverse=True)
    return orders
