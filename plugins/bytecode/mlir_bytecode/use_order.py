"""The order of a value's uses, which some passes can observe, and which bytecode therefore keeps."""

from __future__ import annotations

from collections import Counter

from mlir_core import Operation, Value


def unusual_use_orders(root: Operation) -> dict[Value, list[int]]:
    """The values used in `root` whose `uses` do not run from the last in the text to the first.

    Each maps to where its last use stands among its `uses`, then its last but one, and so on.
    Only the uses in `root` count.
    """
    used: list[Value] = []
    starts: dict[Operation, int] = {}  # Where each op's operands begin in `used`.
    for op in root.walk():
        starts[op] = len(used)
        used += op.operands
    orders = {}
    for value, count in Counter(used).items():
        if count > 1:
            places = [starts[use.op] + use.index for use in value.uses if use.op in starts]
            if places != sorted(places, reverse=True):
                orders[value] = sorted(range(count), key=places.__getitem__, reverse=True)
    return orders
