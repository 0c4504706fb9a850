"""What the tools look at in an op."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from mlir_core import Attribute, Block, Operation, UnregisteredOp
from mlir_core.support import Recursive, Uniqued


def blocks_of(op: Operation) -> list[Block]:
    """The blocks directly in `op`."""
    return [block for region in op.regions for block in region]


def attributes_of(op: Operation) -> dict[str, Attribute]:
    """The properties, with their defaults, and the discardable attributes. An unregistered op has one property."""
    if isinstance(op, UnregisteredOp):
        return dict(op.attributes) | ({} if op.raw_properties is None else {"<properties>": op.raw_properties})
    defaults = {field.key: field.default for field in op.definition.properties if isinstance(field.default, Attribute)}
    return defaults | op.all_attributes


def parts_of(holders: Iterable[object]) -> Iterator[object]:
    """Each interned object in `holders` once, at any depth, and the plain values in their parameters."""
    seen: set[Uniqued] = set()
    pending = list(holders)
    while pending:
        item = pending.pop()
        if isinstance(item, tuple):
            pending += item
        elif not isinstance(item, Uniqued):
            yield item
        elif item not in seen:
            seen.add(item)
            yield item
            pending.append(item.parameters)
            if isinstance(item, Recursive):
                pending.append(item.defined_body)
