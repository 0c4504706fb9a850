"""The ops that a value depends on, those that depend on it, and the values that a region takes from outside."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from mlir_core import Operation, Region, Value
from mlir_transforms.analysis.graphs import post_order

_Filter = Callable[[Operation], object]


def captured_values(scope: Region | Iterable[Operation]) -> list[Value]:
    """The values that a region, or some ops, use at any depth but do not define, in the order of their first use.

    Linear in all that `scope` holds.
    """
    ops = [inner for op in (scope.ops() if isinstance(scope, Region) else scope) for inner in op.walk()]
    regions = [scope] if isinstance(scope, Region) else []
    regions += [region for op in ops for region in op.regions]
    defined: set[Value] = {result for op in ops for result in op.results}
    defined.update([argument for region in regions for block in region for argument in block.arguments])
    return list(dict.fromkeys([value for op in ops for value in op.operands if value not in defined]))


def backward_slice(value: Value, where: _Filter | None = None) -> list[Operation]:
    """The ops that `value` is computed from, each after those that it uses, so that the last defines `value`.

    An op stands for all in it, and uses what its regions capture. The search ends at block arguments, and at the ops
    that `where` rejects, which are left out.
    """

    def sources(values: Iterable[Value]) -> list[Operation]:
        return [op for each in values if (op := each.defining_op) is not None and (where is None or where(op))]

    def used_by(op: Operation) -> list[Operation]:
        return sources(captured_values([op]) if op.regions else op.operands)

    return [op for start in sources([value]) for op in post_order(used_by, start, set())]


def forward_slice(value: Value, where: _Filter | None = None) -> list[Operation]:
    """The ops that depend on `value`, each after those that it uses.

    An op depends on what the ops in it do, and follows them. The search stays in the region that defines `value`, does
    not go on to block arguments, and ends at the ops that `where` rejects, which are left out.
    """
    top = None if value.block is None else value.block.parent_op

    def accepted(ops: Iterable[Operation | None]) -> list[Operation]:
        return [op for op in ops if op is not None and op is not top and (where is None or where(op))]

    def dependents(op: Operation) -> list[Operation]:
        return accepted([op.parent_op, *[user for result in op.results for user in result.users]])

    seen: set[Operation] = set()
    return [op for start in accepted(value.users) for op in post_order(dependents, start, seen)][::-1]
