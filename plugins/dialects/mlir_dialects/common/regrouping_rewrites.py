"""How `memref` and `tensor` merge a collapse or an expansion with the one before it."""

from collections.abc import Sequence
from typing import Any

from mlir_builtin import DYNAMIC
from mlir_core import Operation, Value
from mlir_dialects.common.mixed_sizes import Mixed
from mlir_dialects.common.shaped_rewrites import if_valid

__all__ = ["before_idle_regrouping", "regroup_once"]


def merged_groups(outer: Sequence[Sequence[int]], inner: Sequence[Sequence[int]]) -> list[list[int]]:
    """One grouping for two: `outer` groups the groups of `inner`."""
    return [[dim for group in groups for dim in inner[group]] for groups in outer]


def _hides_sizes(shape: Sequence[int]) -> bool:
    """Whether the number of elements says nothing of a dynamic size, because another size is 0."""
    return 0 in shape and DYNAMIC in shape


def _undoes_regrouping(op: Any, first: Any) -> bool:
    """Whether a collapse and an expansion, in either order, give back what went into `first`."""
    type = op.result.type
    if first.source.type is not type:
        return False
    if first.groups == op.groups and type.rank < op.source.type.rank:
        return True
    if _hides_sizes(type.shape):
        return False
    groups = op.groups if first.groups == op.groups else [range(type.rank)]
    return all(sum(type.shape[dim] == DYNAMIC for dim in group) < 2 for group in groups)


def before_idle_regrouping(op: Any, first: Any) -> Value | None:
    """The value that `op` equals, if it changes nothing or undoes `first`, a regrouping that gives its source."""
    if op.source.type is op.result.type:
        source: Value = op.source
        return source
    return first.source if first and first.name != op.name and _undoes_regrouping(op, first) else None


def grouping_between(fine: Sequence[Sequence[int]], coarse: Sequence[Sequence[int]]) -> list[list[int]] | None:
    """How to group the groups of `fine` to get `coarse`, if none straddles two."""
    groups = [[i for i, part in enumerate(fine) if set(part) <= set(whole)] for whole in coarse]
    return groups if not coarse or sum(map(len, groups)) == len(fine) else None


def static_grouping(expanded: Sequence[int], collapsed: Sequence[int]) -> list[list[int]] | None:
    """A grouping that collapses one shape to another, in which a dynamic size is grouped only with sizes of 1."""
    if list(expanded) == list(collapsed):
        return [[dim] for dim in range(len(expanded))]
    groups: list[list[int]] = []
    dim = 0
    for size in collapsed:
        start, product = dim, 1
        while dim < len(expanded) and (dim == start or product != size):
            if DYNAMIC in (product, expanded[dim]) and product != 1:
                return None
            product *= expanded[dim]
            dim += 1
        if product != size or dim == start:
            return None
        groups.append(list(range(start, dim)))
    if any(size != 1 for size in expanded[dim:]):
        return None
    if groups:
        groups[-1] += range(dim, len(expanded))
    return groups


def grouping_across(expansion: Any, collapse: Any) -> list[list[int]] | None:
    """The grouping of one op that does the work of a collapse followed by an expansion."""
    sides = [(collapse.source.type.shape, collapse.groups), (expansion.result.type.shape, expansion.groups)]
    (long, long_groups), (short, short_groups) = sorted(sides, key=lambda side: -len(side[0]))
    if len(long) == len(short) or _hides_sizes(long) or _hides_sizes(short):
        return None
    if not short_groups:
        return static_grouping(long, short)
    groups: list[list[int]] = []
    for many, few in zip(long_groups, short_groups, strict=True):
        sizes = [short[dim] for dim in few]
        part = static_grouping([long[dim] for dim in many], sizes)
        if part is None or sizes.count(DYNAMIC) > 1:
            return None
        groups += [[many[0] + dim for dim in group] for group in part]
    return groups


def regroup_once(
    op: Any,
    first: Any,
    sizes: Sequence[Mixed],
    collapse: type[Operation],
    expand: type[Operation],
    cast: type[Operation],
) -> Operation | None:
    """One new op for the regrouping `first` followed by `op`, given the result's sizes and a dialect's op classes."""
    source, result = first.source, op.result.type
    growth = result.rank - source.type.rank
    groups: list[list[int]] | None
    if first.name == op.name:
        groups = merged_groups(first.groups, op.groups) if growth > 0 else merged_groups(op.groups, first.groups)
    elif isinstance(op, expand):
        groups = grouping_across(op, first)
    else:
        groups = grouping_between(op.groups, first.groups) if growth > 0 else grouping_between(first.groups, op.groups)
    if groups is None or (growth > 0 and DYNAMIC in sizes):
        return None
    if growth > 0:
        return if_valid(expand, source, groups, sizes, result=result)
    return if_valid(collapse, source, groups, result=result) if growth else if_valid(cast, source, result=result)
