"""What the patterns of `affine`, `memref` and `tensor` share."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from mlir_builtin import (
    DYNAMIC,
    DenseElementsAttr,
    IntegerAttr,
    ShapedType,
    SliceLike,
    SparseElementsAttr,
    constant_integer,
    index,
)
from mlir_core import Attribute, MLIRError, Operation, Rewriter, Value
from mlir_dialects import arith

T = TypeVar("T")
Mixed = Value | int


def producer(value: Mixed, cls: type[T]) -> T | None:
    """The op that defines `value`, if it is a `cls`."""
    op = value.defining_op if isinstance(value, Value) else None
    return op if isinstance(op, cls) else None


def as_value(entry: Mixed, rewriter: Rewriter) -> Value:
    return entry if isinstance(entry, Value) else rewriter.insert(arith.ConstantOp(IntegerAttr(entry, index))).result


def with_constants(entries: Iterable[Mixed], least: int = DYNAMIC + 1) -> list[Mixed]:
    """`entries` with a number for each constant value, unless it is below `least`."""
    return [entry if (n := constant_integer(entry)) is None or n < least else n for entry in entries]


def static_entries(entries: Iterable[Mixed]) -> list[int]:
    return [DYNAMIC if isinstance(entry, Value) else entry for entry in entries]


def dynamic_entries(entries: Iterable[Mixed]) -> list[Value]:
    return [entry for entry in entries if isinstance(entry, Value)]


def mixed_shape(type: ShapedType, dynamic_sizes: Iterable[Value]) -> list[Mixed]:
    remaining = iter(dynamic_sizes)
    return [next(remaining) if size == DYNAMIC else size for size in type.shape]


def slice_lists(op: SliceLike) -> list[list[Mixed]]:
    return [op.mixed_offsets, op.mixed_sizes, op.mixed_strides]


def folded_slice_lists(op: SliceLike) -> list[list[Mixed]]:
    """The offsets, sizes and strides, with a number for each constant that is valid there."""
    strides = [constant_integer(stride) or stride for stride in op.mixed_strides]
    return [with_constants(op.mixed_offsets, 0), with_constants(op.mixed_sizes, 0), strides]


def covers(op: SliceLike, shape: Sequence[Mixed]) -> bool:
    """Whether a slice is all of something with this shape."""
    return folded_slice_lists(op) == [[0] * len(shape), list(shape), [1] * len(shape)]


def stays_within(shape: Sequence[int], lists: Sequence[Sequence[Mixed]]) -> bool:
    """Whether nothing static shows that a slice leaves `shape`."""
    for extent, offset, size, stride in zip(shape, *map(static_entries, lists), strict=True):
        if DYNAMIC not in (extent, offset):
            last = offset if DYNAMIC in (size, stride) else offset + (size - 1) * stride
            if max(offset, last) >= extent:
                return False
    return True


def knows_as_much(a: Iterable[int], b: Iterable[int]) -> bool:
    """Whether `a` is static wherever `b` is."""
    return all(x != DYNAMIC or y == DYNAMIC for x, y in zip(a, b, strict=True))


def known_axis(type: ShapedType, dimension: Value) -> int | None:
    """The number of a dimension, if it is a constant within the rank."""
    axis = constant_integer(dimension)
    return axis if axis is not None and type.has_rank and 0 <= axis < type.rank else None


def update(op: Operation, rewriter: Rewriter, **fields: Any) -> bool:
    """Set fields of `op`, and say that the pattern matched."""
    with rewriter.modifying(op):
        for name, value in fields.items():
            setattr(op, name, value)
    return True


def is_valid(candidate: Operation) -> bool:
    """Whether a new op, in no block yet, passes its own checks. If not, it is erased."""
    try:
        candidate.check_signature()
        candidate.check()
    except MLIRError:
        candidate.erase()
        return False
    return True


def merged_groups(outer: Sequence[Sequence[int]], inner: Sequence[Sequence[int]]) -> list[list[int]]:
    """One grouping for two: `outer` groups the groups of `inner`."""
    return [[dim for group in groups for dim in inner[group]] for groups in outer]


def undoes_regrouping(op: Any, first: Any) -> bool:
    """Whether a collapse and an expansion, in either order, give back what went into `first`."""
    type = op.result.type
    if first.source.type is not type:
        return False
    if type.shape.count(DYNAMIC) < 2:
        return True
    if first.groups != op.groups:
        return False
    return type.rank < op.source.type.rank or all(sum(type.shape[d] == DYNAMIC for d in g) < 2 for g in op.groups)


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
    if len(long) == len(short):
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
    op: Any, first: Any, sizes: Sequence[Mixed], collapse: Any, expand: Any, cast: Any
) -> Operation | None:
    """One new op for the regrouping `first` followed by `op`, given the result's sizes and a dialect's op classes."""
    source, type = first.source, op.result.type
    growth = type.rank - source.type.rank
    groups: list[list[int]] | None
    if first.name == op.name:
        groups = merged_groups(first.groups, op.groups) if growth > 0 else merged_groups(op.groups, first.groups)
    elif isinstance(op, expand):
        groups = grouping_across(op, first)
    else:
        groups = grouping_between(op.groups, first.groups) if growth > 0 else grouping_between(first.groups, op.groups)
    if groups is None or (growth > 0 and DYNAMIC in sizes):
        return None
    new: Operation
    if growth:
        new = expand(source, groups, sizes, result=type) if growth > 0 else collapse(source, groups, result=type)
    else:
        new = cast(source, result=type)
    return new if is_valid(new) else None


def element_as_constant(contents: Attribute | None, position: Sequence[Mixed] | None) -> Operation | None:
    """A new constant for one element of `contents`, if they are all alike or the position is known and inside."""
    if not isinstance(contents, DenseElementsAttr | SparseElementsAttr):
        return None
    element = contents.splat_attribute if isinstance(contents, DenseElementsAttr) else None
    known = static_entries(with_constants(position or ()))
    if element is None and position is not None and all(0 <= i < n for i, n in zip(known, contents.shape, strict=True)):
        element = contents.attribute_at(tuple(known))
    return None if element is None else arith.arith.materialize_constant(element, contents.shaped_type.element_type)
