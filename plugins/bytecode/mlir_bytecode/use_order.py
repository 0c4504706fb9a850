"""The order of a value's uses, which some passes can observe, and which bytecode therefore keeps."""

from __future__ import annotations

from collections.abc import Sequence

from mlir_core import Operation, Value
from mlir_core.ir import values_used_out_of_order


def unusual_use_orders(ops: Sequence[Operation]) -> dict[Value, list[int]]:
    """The values whose `uses` do not run from the last in `ops` to the first. Only the uses in `ops` count.

    Each maps to where its last use stands among its `uses`, then its last but one, and so on.
    """
    suspects, orders = values_used_out_of_order(ops), {}
    numbers = dict(zip(ops, range(len(ops)), strict=True)) if suspects else {}
    for value in suspects:
        places = [(numbers[use.op], use.index) for use in value.iter_uses() if use.op in numbers]
        if places != sorted(places, reverse=True):
            orders[value] = sorted(range(len(places)), key=places.__getitem__, reverse=True)
    return orders
