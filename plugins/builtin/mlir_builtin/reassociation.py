"""Reassociations, such as `[[0, 1], [2]]`: for each dimension of a collapsed shape, those it has when expanded."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from mlir_builtin.attribute_constraints import ArrayAttrOf, I64Attr
from mlir_builtin.attributes import ArrayAttr
from mlir_builtin.dimensions import DYNAMIC
from mlir_core import Constraint, Operation
from mlir_core.support import counted

__all__ = ["Reassociation", "check_reassociation", "collapse_sizes", "reassociation_groups"]

Reassociation: Constraint[ArrayAttr] = ArrayAttrOf(ArrayAttrOf(I64Attr))
"""For the property that holds one. A constructor takes nested lists of integers for it."""


def reassociation_groups(reassociation: ArrayAttr) -> list[list[int]]:
    """The numbers in an attribute that satisfies `Reassociation`."""
    return [[dim.value for dim in group] for group in reassociation]  # type: ignore[attr-defined]


def collapse_sizes(expanded: Sequence[int], groups: Iterable[Iterable[int]]) -> list[int]:
    """The size of each group: the product of its dimensions, or `DYNAMIC` if one of them is."""
    members = [[expanded[dim] for dim in group] for group in groups]
    return [DYNAMIC if DYNAMIC in sizes else math.prod(sizes) for sizes in members]


def check_reassociation(
    op: Operation, groups: Sequence[Sequence[int]], expanded: Sequence[int], collapsed: Sequence[int]
) -> None:
    """Raise an error at `op` unless merging each group of dimensions of `expanded` gives `collapsed`."""
    if len(collapsed) > len(expanded):
        raise op.error(f"has a collapsed rank of {len(collapsed)}, which is above the expanded rank of {len(expanded)}")
    if len(groups) != len(collapsed):
        raise op.error(f"needs {counted(len(collapsed), 'group')} of dimensions, but has {len(groups)}")
    if not groups:
        if any(size != 1 for size in expanded):
            raise op.error("can reshape to or from rank 0 only if every dimension has size 1")
        return
    if [dim for group in groups for dim in group] != list(range(len(expanded))):
        raise op.error(f"must list the dimensions 0 to {len(expanded) - 1} in its groups, each once and in order")
    for dim, (actual, expected) in enumerate(zip(collapsed, collapse_sizes(expanded, groups), strict=True)):
        if actual != expected:
            wanted = "be dynamic" if expected == DYNAMIC else f"have size {expected}"
            raise op.error(f"needs collapsed dimension {dim} to {wanted}, as its group of dimensions implies")
