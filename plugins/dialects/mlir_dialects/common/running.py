"""What the evaluators of several dialects share. Only the runner loads this module."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

from mlir_builtin import ElementsAttr, TensorType, VectorType
from mlir_core import Attribute, Operation, Type
from mlir_core.interfaces import POISON, Poison, Trap
from mlir_core.support import counted
from mlir_dialects.common.atomic_kinds import AtomicRMWKind
from mlir_dialects.common.numbers import floats, integers, measure
from mlir_dialects.common.numbers.constants import uniform_element
from mlir_runner import (
    Array,
    Machine,
    MemRef,
    PoisonedArray,
    Unsupported,
    data_of,
    element_of,
    mask_of,
    mixed_numbers,
    signed_index,
    with_poison,
)

INDEX_MASK = (1 << 64) - 1
Numbers = Sequence[int]


def index_points(lower: Numbers, upper: Numbers, steps: Numbers) -> Iterator[list[int]]:
    """The points of a nest of loops in row-major order, as bit patterns. An empty loop never starts those inside."""
    for start, stop, step in zip(lower, upper, steps, strict=True):
        if step <= 0:
            raise Trap(f"has the steps {list(steps)}, which are not all positive")
        if stop <= start:
            return
    counts = [max(-((start - stop) // step), 0) for start, stop, step in zip(lower, upper, steps, strict=True)]
    inner_first = list(zip(lower, steps, counts, strict=True))[::-1]
    for rest in range(math.prod(counts)):
        point = []
        for start, step, count in inner_first:
            rest, trip = divmod(rest, count)
            point.append(start + trip * step & INDEX_MASK)
        yield point[::-1]


def require_same_elements(source: Type, target: Type) -> None:
    """For an op that only moves elements, and whose verifier, like LLVM's, does not compare their types."""
    if (given := element_of(source).type) is not (wanted := element_of(target).type):
        raise Unsupported(f"does not convert, so it cannot turn {given} into {wanted}")


def require_subscripts(indices: Numbers, shape: Numbers) -> None:
    """For an op whose verifier, like LLVM's, does not count its subscripts."""
    if len(indices) != len(shape):
        raise Trap(f"has {counted(len(indices), 'subscript')} for the shape {list(shape)}")


def require_in_bounds(indices: Numbers, shape: Numbers) -> None:
    for index, size in zip(indices, shape, strict=True):
        if index >= size:
            shown = [*map(signed_index, indices)]
            raise Trap(f"is out of bounds: the index is {shown}, but the shape is {list(shape)}")


def require_all_in_bounds(indices: Sequence[Array], shape: Numbers) -> None:
    if any(isinstance(index, PoisonedArray) and index.mask.any() for index in indices):
        raise Trap("depends on an index that is poison")
    for index, size in zip(map(data_of, indices), shape, strict=True):
        if (outside := (index < 0) | (index >= size)).any():
            raise Trap(f"is out of bounds: an index is {index[outside].flat[0]}, but that dimension's size is {size}")


def reinterpretation(source_type: Type, target_type: Type) -> Callable[[Array], Array]:
    """A function from an array to one with the same bits, for element types of one width."""
    source, target = element_of(source_type), element_of(target_type)
    if source.word is None or target.word is None:
        return lambda array: target.array(source.scalars(array), array.shape)
    return lambda array: with_poison(data_of(array).view(target.dtype), mask_of(array))


def dimension_size(value: Any, dimension: int) -> int:
    """What `tensor.dim` and `memref.dim` give."""
    if dimension >= len(value.shape):
        raise Trap(f"asks for dimension {signed_index(dimension)}, but the rank is {len(value.shape)}")
    size: int = value.shape[dimension]
    return size


def slice_reader(op: Any) -> Callable[[Numbers, Numbers, Numbers], tuple[list[int], list[int], list[int]]]:
    """From the three operand fields of a `SliceLike` op to its offsets, sizes and strides."""
    offsets, sizes, strides = map(mixed_numbers, (op.static_offsets, op.static_sizes, op.static_strides))
    return lambda starts, counts, steps: (offsets(starts), sizes(counts), strides(steps))


def require_slice_in_bounds(shape: Numbers, offsets: Numbers, sizes: Numbers, strides: Numbers) -> None:
    for dim, (extent, offset, size, stride) in enumerate(zip(shape, offsets, sizes, strides, strict=True)):
        if size < 0:
            raise Trap(f"has a negative size: {list(sizes)}")
        last = offset + (size - 1) * stride
        if not (0 <= offset < extent and 0 <= last < extent if size else 0 <= offset <= extent):
            raise Trap(f"is out of bounds: it takes {size} from {offset} on in dimension {dim}, whose size is {extent}")


def require_grouping(groups: Sequence[Numbers], expanded: Numbers, collapsed: Numbers) -> None:
    products = [math.prod(expanded[dim] for dim in group) for group in groups]
    if min(expanded, default=0) < 0 or products != list(collapsed):
        raise Trap(f"cannot expand the shape {list(collapsed)} to {list(expanded)}")


_COMBINATIONS: dict[AtomicRMWKind, tuple[Any, Any]] = {
    AtomicRMWKind.addf: (floats.add, floats.exactly(-0.0)),
    AtomicRMWKind.mulf: (floats.multiply, floats.exactly(1.0)),
    AtomicRMWKind.maximumf: (floats.maximum, floats.exactly(-math.inf)),
    AtomicRMWKind.minimumf: (floats.minimum, floats.exactly(math.inf)),
    AtomicRMWKind.maxnumf: (floats.max_number, lambda format: format.from_float(math.nan)),
    AtomicRMWKind.minnumf: (floats.min_number, lambda format: format.from_float(math.nan)),
    AtomicRMWKind.addi: (integers.add, integers.zero),
    AtomicRMWKind.muli: (integers.multiply, integers.one),
    AtomicRMWKind.andi: (integers.and_, integers.all_ones),
    AtomicRMWKind.ori: (integers.or_, integers.zero),
    AtomicRMWKind.xori: (integers.xor, integers.zero),
    AtomicRMWKind.maxs: (integers.max_signed, integers.least_signed),
    AtomicRMWKind.mins: (integers.min_signed, integers.greatest_signed),
    AtomicRMWKind.maxu: (integers.max_unsigned, integers.zero),
    AtomicRMWKind.minu: (integers.min_unsigned, integers.all_ones),
}
"""How each kind combines two numbers, and the number that leaves the other as it is."""


@cache
def neutral_of(compute: Callable[..., Any] | None, type: Type) -> Any:
    """The scalar that `compute` combines with any other to give that other; `None` if there is none."""
    make = next((neutral for known, neutral in _COMBINATIONS.values() if known is compute), None)
    if make is None or compute is None:
        return None
    if isinstance(size := measure(type), int) or size.width > 8:
        return make(size)
    # A small format may lack infinities, NaN or zero, and is quickly searched.
    every = range(1 << size.width)

    def keeps(bits: int, other: int) -> bool:
        result = compute(bits, other, size)
        return bool(result == other or (size.is_nan(other) and result is not POISON and size.is_nan(result)))

    return next((bits for bits in every if all(keeps(bits, other) for other in every)), None)


def combination(kind: AtomicRMWKind, type: Type) -> tuple[Callable[[Any, Any], Any], Any]:
    """The function from the old scalar and the given one to the new, and its neutral scalar if there is one."""
    if kind is AtomicRMWKind.assign:
        return (lambda old, given: given), None
    (compute, neutral), size = _COMBINATIONS[kind], measure(type)

    def combine(old: Any, given: Any) -> Any:
        if isinstance(old, Poison) or isinstance(given, Poison):
            return POISON
        result = compute(old, given, size)
        return result & integers.all_ones(size) if isinstance(size, int) else result

    return combine, neutral(size)


def global_value(definition: Operation, initial: Attribute | None, type: Type, machine: Machine) -> Callable[[], Any]:
    """A function that gives what was last stored in `machine.globals` for a symbol op, or else its `initial` value."""

    def read() -> Any:
        if definition not in machine.globals:
            if initial is None:
                raise Trap("reads a global that was never written")
            if isinstance(type, TensorType | VectorType):
                value = None if (elements := ElementsAttr.of(initial)) is None else elements.try_values()
            else:
                value = uniform_element(initial, type)
            if value is None:
                raise Unsupported("reads a global whose value is not available")
            machine.globals[definition] = value
        return machine.globals[definition]

    return read


def transfer(source: MemRef, start: Numbers, target: MemRef, end: Numbers, count: int) -> None:
    """A DMA transfer without strides: `count` elements that are neighbours in memory."""
    require_subscripts(start, source.shape)
    require_subscripts(end, target.shape)
    origin, destination = source.position(start), target.position(end)
    target.view(destination, [count], [1]).write(source.view(origin, [count], [1]).read())
