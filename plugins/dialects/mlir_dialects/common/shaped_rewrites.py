"""What the folds and patterns of dialects with shapes and slices share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ParamSpec, TypeVar

from mlir_builtin import DYNAMIC, DenseElementsAttr, IntegerAttr, ShapedType, SparseElementsAttr, index
from mlir_builtin.slices import SliceLike
from mlir_core import Attribute, Interface, MLIRError, Operation, Rewriter, Value, effects_of
from mlir_dialects.common.interfaces import DestinationStyleLike, HasDynamicSizes, ShapedCastLike
from mlir_dialects.common.mixed_sizes import (
    Mixed,
    is_surely_inside,
    known_axis,
    mixed_shape,
    static_entries,
    with_constants,
)

__all__ = [
    "as_folded",
    "bypass_casts",
    "cast_back",
    "covers",
    "element_at",
    "folded_slice_lists",
    "if_valid",
    "known_size",
    "producer",
    "size_behind_casts",
    "slice_lists",
    "source_of_cast",
    "stays_within",
    "surely_reaches",
    "update",
    "with_shape",
]

T = TypeVar("T")
Op = TypeVar("Op", bound=Operation)
Shaped = TypeVar("Shaped", bound=ShapedType)
P = ParamSpec("P")

_FARTHEST_LOOK_AHEAD = 100
_FARTHEST_LOOK_BACK = 8


def producer(value: Mixed, cls: type[T]) -> T | None:
    """The op that defines `value`, if it is a `cls` or implements it.

    One that uses `value` too, in a graph region, leads nowhere.
    """
    op = value.defining_op if isinstance(value, Value) else None
    if op is None:
        return None
    found: T | None = op if isinstance(op, cls) else None
    if found is None and issubclass(cls, Interface) and not issubclass(cls, Operation):
        found = cls.of(op)
    # The class comes first, as another op may have very many operands.
    return None if found is None or value in op.operands else found


def source_of_cast(value: Value) -> Value[Any] | None:
    """What `value` was cast from, if that has a rank."""
    cast = producer(value, ShapedCastLike)
    return cast.cast_source if cast and cast.cast_source.type.has_rank else None


def bypass_casts(op: Operation, rewriter: Rewriter) -> bool:
    """Let `op` access the ranked values that its operands were cast from. Its field `value`, which it stores, stays."""
    changed = False
    for position, value in enumerate(op.operands):
        if (source := source_of_cast(value)) and value is not getattr(op, "value", None):
            with rewriter.modifying(op):
                op.set_operand(position, source)
            changed = True
    return changed


def known_size(shaped: Value[Any], dimension: Value) -> Mixed | None:
    """The size of a dimension, if the type of `shaped` or an operand of the op that defines it says it."""
    type = shaped.type
    if (axis := known_axis(type, dimension)) is None:
        return None
    if type.shape[axis] != DYNAMIC:
        return int(type.shape[axis])
    sized = producer(shaped, HasDynamicSizes)
    return None if sized is None else mixed_shape(type, sized.dynamic_result_sizes)[axis]


def size_behind_casts(shaped: Value[Any], dimension: Value) -> Mixed | None:
    """Like `known_size`, but it also asks the few values before `shaped` that it is a cast or an updated copy of."""
    for _ in range(_FARTHEST_LOOK_BACK):
        if (size := known_size(shaped, dimension)) is not None:
            return size
        if cast := producer(shaped, ShapedCastLike):
            shaped = cast.cast_source
        elif updater := producer(shaped, DestinationStyleLike):
            shaped = updater.destinations[shaped.index]
        else:
            break
    return None


def as_folded(entry: Mixed | None) -> Value | Attribute | None:
    """`entry` as a fold gives it: a number becomes an `index` attribute."""
    return IntegerAttr(entry, index) if isinstance(entry, int) else entry


def element_at(contents: Attribute | None, position: Sequence[Mixed] | None) -> Attribute | None:
    """One element of a constant, if they are all alike or the position is known and inside."""
    if not isinstance(contents, DenseElementsAttr | SparseElementsAttr):
        return None
    if isinstance(contents, DenseElementsAttr) and contents.is_splat:
        return contents.splat_attribute
    if position is None or not is_surely_inside(position, contents.shape):
        return None
    return contents.attribute_at(tuple(static_entries(with_constants(position))))


def slice_lists(op: SliceLike) -> list[list[Mixed]]:
    """The offsets, sizes and strides of a slice, as three mixed lists."""
    return [op.mixed_offsets, op.mixed_sizes, op.mixed_strides]


def folded_slice_lists(op: SliceLike) -> list[list[Mixed]]:
    """The offsets, sizes and strides, with a number for each constant that is valid there."""
    strides = [with_constants([stride])[0] or stride for stride in op.mixed_strides]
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


def with_shape(type: Shaped, sizes: Iterable[Mixed]) -> Shaped | None:
    """`type` in another shape, unless a size is out of range or its encoding or layout refuses that shape."""
    try:
        return type.clone(static_entries(sizes))  # type: ignore[return-value]
    except ValueError:
        return None


def surely_reaches(first: Operation, second: Operation) -> bool:
    """Whether `second` runs whenever `first` does, so that a trap may move up from the one to the other."""
    op = first.next_op
    for _ in range(_FARTHEST_LOOK_AHEAD):
        if op is second or op is None or op.regions:
            break
        # An effect on no value in particular may be to end the program, as that of an assertion is.
        if (effects := effects_of(op)) is None or any(effect.value is None for effect in effects):
            break
        op = op.next_op
    return op is second


def update(op: Operation, rewriter: Rewriter, **fields: Any) -> bool:
    """Set fields of `op`, and say that the pattern matched."""
    with rewriter.modifying(op):
        for name, value in fields.items():
            setattr(op, name, value)
    return True


def if_valid(build: Callable[P, Op], *args: P.args, **options: P.kwargs) -> Op | None:
    """A new op in no block, unless its type cannot exist or it fails its checks.

    What a pattern makes static may show a fault that the verifier could not see, in code that never runs.
    """
    try:
        candidate = build(*args, **options)
    except ValueError:
        return None
    try:
        for trait in candidate.definition.traits:
            trait.check_signature(candidate)
        candidate.check_signature()
        candidate.check()
    except (MLIRError, ValueError):
        candidate.erase()
        return None
    return candidate


def cast_back(
    op: Operation, new: Operation | None, cast: Callable[..., Operation], rewriter: Rewriter
) -> Operation | None:
    """The replacement of `op` by `new`, which is in no block, and by a `cast` if their types differ and can be cast."""
    if new is None or new.result.type is op.result.type:
        return new
    if (back := if_valid(cast, new.result, result=op.result.type)) is None:
        new.erase()
    else:
        rewriter.insert(new)
    return back
