"""The one rule on nesting, which every reader applies to what it has read and every writer to what it will write."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mlir_core.support.limits import MAX_NESTING, TOO_DEEP
from mlir_core.support.uniquer import Uniqued, deep_objects

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation


def check_nesting(root: Operation, *, locations: bool = True) -> None:
    """Raise `MLIRError` at an op whose regions, types, attributes or locations nest too deep. Linear in the ops."""
    # Reading puts a module around any other op, so a module's own region does not count.
    pending = [(root, int(root.name != root.context.core_syntax.top_level_op))]
    while pending:
        owner, level = pending.pop()
        for region in owner.regions:
            if level > MAX_NESTING:
                raise owner.error(f"has a region that {TOO_DEEP}")
            block = region._first
            while block is not None:
                op = block._first
                while op is not None:
                    if op.regions:
                        pending.append((op, level + 1))
                    op = op._next
                block = block._next
    for op in root.walk() if deep_objects else ():
        arguments = [argument for region in op.regions for block in region for argument in block.arguments]
        held = [*op._properties, *op.attributes.values(), *[it.type for it in (*op.operands, *op.results, *arguments)]]
        if locations:
            held += op._location, *[argument._location for argument in arguments]
        if any(isinstance(item, Uniqued) and item._nests_too_deep for item in held):
            raise op.error(f"has a type, attribute or location that {TOO_DEEP}")
