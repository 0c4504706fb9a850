"""Lists of sizes in which each entry is a number, or a value that is known only at run time."""

from collections.abc import Iterable, Sequence

from mlir_builtin import DYNAMIC, ShapedType
from mlir_builtin.mixed_indices import constant_integer
from mlir_builtin.slices import SliceLike
from mlir_core import Operation, Value
from mlir_core.support import counted

__all__ = [
    "Mixed",
    "are_surely_sizes",
    "check_dynamic_sizes",
    "dynamic_entries",
    "is_surely_inside",
    "known_axis",
    "knows_as_much",
    "mixed_shape",
    "slice_is_surely_inside",
    "static_entries",
    "with_constants",
]

Mixed = Value | int


def static_entries(entries: Iterable[Mixed]) -> list[int]:
    """The numbers of a mixed list, with `DYNAMIC` in place of each value."""
    return [DYNAMIC if isinstance(entry, Value) else entry for entry in entries]


def dynamic_entries(entries: Iterable[Mixed]) -> list[Value]:
    """The values of a mixed list, without its numbers."""
    return [entry for entry in entries if isinstance(entry, Value)]


def mixed_shape(type: ShapedType, dynamic_sizes: Iterable[Value]) -> list[Mixed]:
    """The shape of `type` as a mixed list, with the next of `dynamic_sizes` for each `?`."""
    remaining = iter(dynamic_sizes)
    return [next(remaining) if size == DYNAMIC else size for size in type.shape]


def knows_as_much(a: Iterable[int], b: Iterable[int]) -> bool:
    """Whether `a` is static wherever `b` is."""
    return all(x != DYNAMIC or y == DYNAMIC for x, y in zip(a, b, strict=True))


def are_surely_sizes(entries: Iterable[Mixed]) -> bool:
    """Whether each entry is known not to be negative."""
    return all(size is not None and size >= 0 for size in map(constant_integer, entries))


def is_surely_inside(position: Iterable[Mixed], shape: Sequence[int]) -> bool:
    """Whether constants and static sizes prove that `shape` has an element at `position`."""
    pairs = zip(map(constant_integer, position), shape, strict=True)
    return all(at is not None and 0 <= at < size for at, size in pairs)


def slice_is_surely_inside(op: SliceLike, shape: Sequence[int]) -> bool:
    """Whether constants and static sizes prove that a slice stays within `shape`."""
    last = []
    for entries in zip(op.mixed_offsets, op.mixed_sizes, op.mixed_strides, strict=True):
        offset, size, stride = map(constant_integer, entries)
        if offset is None or size is None or stride is None or size < 0:
            return False
        last.append(offset + max(size - 1, 0) * stride)
    return is_surely_inside(op.mixed_offsets, shape) and is_surely_inside(last, shape)


def check_dynamic_sizes(op: Operation, type: ShapedType, count: int) -> None:
    """Raise an error at `op` unless `count` operands are one for each dynamic dimension."""
    if count != (needed := type.shape.count(DYNAMIC)):
        raise op.error(f"needs {counted(needed, 'dynamic size')} for {type}, but has {count}")


def known_axis(type: ShapedType, dimension: Value) -> int | None:
    """The number of a dimension, if it is a constant within the rank."""
    axis = constant_integer(dimension)
    return axis if axis is not None and type.has_rank and 0 <= axis < type.rank else None


def with_constants(entries: Iterable[Mixed], least: int = DYNAMIC + 1) -> list[Mixed]:
    """`entries` with a number for each constant value, unless it is below `least`."""
    return [entry if (n := constant_integer(entry)) is None or n < least else n for entry in entries]
