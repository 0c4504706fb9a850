"""Structural equality of ops and of blocks."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Any

from mlir_core.ir.block import Block

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation


def structural_key(
    root: Operation | Block,
    *,
    outside_values: bool = True,
    locations: bool = False,
    commutes: Callable[[Operation], bool] | None = None,
) -> Hashable:
    """A key that is equal for ops, or blocks, that could be clones of each other. Linear in all that `root` holds.

    Without `outside_values`, only the types of the values used from outside count. With `locations`, those of ops and
    arguments count. The order of an op's operands does not count if `commutes` says so. A branch to `root` itself
    counts as one to the outside.
    """
    ops = [op for top in root for op in top.walk()] if isinstance(root, Block) else list(root.walk())
    defined: list[Any] = list(root.arguments) if isinstance(root, Block) else []
    key: list[Hashable] = [tuple([argument.type for argument in defined])]
    for op in ops:
        defined += definitions(op)
    numbers = {item: number for number, item in enumerate(defined)}
    for op in ops:
        operands = [numbers.get(value, value if outside_values else None) for value in op._operands]
        if commutes is not None and commutes(op):
            operands.sort(key=hash)
        layout = [tuple([(len(block), block.argument_types) for block in region]) for region in op.regions]
        key.append((op.fingerprint, *operands, *[numbers.get(block, block) for block in op._successors], *layout))
    if locations:
        key += [item.location for item in (*ops, *defined) if not isinstance(item, Block)]
    return tuple(key)


def definitions(op: Operation) -> Sequence[Any]:
    """The values and blocks that `op` itself defines, in a fixed order."""
    if not op.regions:
        return op.results
    blocks = [block for region in op.regions for block in region]
    return [*op.results, *blocks, *[argument for block in blocks for argument in block.arguments]]
