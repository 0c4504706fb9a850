"""Structural equivalence of ops."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation


def are_equivalent(a: Operation, b: Operation, compare_locations: bool) -> bool:
    """Whether `b` could be a clone of `a`. Without `compare_locations`, those of ops and arguments may differ."""
    pairs: list[tuple[Operation, Operation]] = []
    partners: dict[Any, Any] = {}
    # As long as each pair has the same outline, the two walks stay in step and end together.
    for left, right in zip(a.walk(), b.walk(), strict=True):
        if _outline(left, compare_locations) != _outline(right, compare_locations):
            return False
        pairs.append((left, right))
        partners.update(zip(definitions(left), definitions(right), strict=True))
    inside_b = set(partners.values())
    return all(
        partners[used] is other if used in partners else used is other and other not in inside_b
        for left, right in pairs
        for used, other in zip(_references(left), _references(right), strict=True)
    )


def definitions(op: Operation) -> list[Any]:
    """The values and blocks that `op` itself defines, in a fixed order."""
    blocks = [block for region in op.regions for block in region]
    return [*op.results, *blocks, *[argument for block in blocks for argument in block.arguments]]


def _references(op: Operation) -> tuple[object, ...]:
    return (*op._operands, *op._successors)


def _outline(op: Operation, with_locations: bool) -> tuple[object, ...]:
    """All that matters about one op, other than which values and blocks it refers to."""
    blocks = [[(len(block), block.argument_types) for block in region] for region in op.regions]
    outline = (
        type(op),
        op._properties,
        op._attributes,
        op.result_types,
        len(op._operands),
        len(op._successors),
        blocks,
    )
    if not with_locations:
        return outline
    arguments = [argument for region in op.regions for block in region for argument in block.arguments]
    return outline, op.location, [argument.location for argument in arguments]
