"""Sizes, shapes and types that are known in part, and the checks on them that many ops share.

Two of them are compatible if they may be the same at run time.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence, Sized
from typing import Self, cast

from mlir_builtin import (
    DYNAMIC,
    ComplexType,
    DenseElementsAttr,
    FloatType,
    IntegerType,
    RankedTensorType,
    TensorType,
    TupleType,
    element_type_of,
)
from mlir_core import Operation, Type, Value, constant_of
from mlir_core.support import counted
from mlir_stablehlo.stablehlo.attributes import TypeExtensionsAttr
from mlir_stablehlo.stablehlo.dimensions import spell_sizes
from mlir_stablehlo.stablehlo.quantization import compatible_elements, quantization_of


class Bounded(int):
    """A dynamic size with an upper bound. It equals `DYNAMIC`, so code that only moves sizes about keeps bounds."""

    bound: int

    def __new__(cls, bound: int) -> Self:
        size = super().__new__(cls, DYNAMIC)
        size.bound = bound
        return size


def upper_bound(size: int) -> int:
    """The most that a size can be; `DYNAMIC` if it has no bound."""
    return size.bound if isinstance(size, Bounded) else size


def computed_size(function: Callable[..., int], *sizes: int) -> int:
    """A `function` that grows with its arguments, applied to static sizes or else to their bounds."""
    bounds = list(map(upper_bound, sizes))
    if DYNAMIC in bounds:
        return DYNAMIC
    return Bounded(function(*bounds)) if DYNAMIC in sizes else function(*sizes)


def shape_of(given: Value | Type) -> tuple[int, ...]:
    """The shape of a ranked tensor, with its bounds."""
    type = given if isinstance(given, Type) else given.type
    if not isinstance(type, RankedTensorType):
        raise TypeError(f"expected a ranked tensor, but got {type}")
    if not isinstance(type.encoding, TypeExtensionsAttr):
        return type.shape
    pairs = zip(type.shape, type.encoding.bounds, strict=True)
    return tuple([size if bound == DYNAMIC else Bounded(bound) for size, bound in pairs])


def rank_of(value: Value) -> int:
    return len(shape_of(value))


def tensor_type(shape: Sequence[int], element_type: Type) -> RankedTensorType:
    """The tensor with this shape and its bounds."""
    if Bounded not in map(type, shape):
        return RankedTensorType(shape, element_type)
    bounds = [size.bound if isinstance(size, Bounded) else DYNAMIC for size in shape]
    return RankedTensorType(tuple(map(int, shape)), element_type, TypeExtensionsAttr(bounds))


def scalar_like(type: Type) -> RankedTensorType:
    """The tensor of rank 0 with the same elements."""
    return RankedTensorType((), element_type_of(type))


def bit_width(type: Type) -> int:
    """The bits in an element that is a number."""
    element = element_type_of(type)
    if isinstance(element, ComplexType):
        return 2 * bit_width(element.element_type)
    quantized = quantization_of(element)
    return cast("IntegerType | FloatType", element if quantized is None else quantized.storage_type).width


def constant_integers(value: Value) -> Sequence[int] | None:
    """The elements of an integer tensor, if it is a constant."""
    constant = constant_of(value)
    return constant.elements if isinstance(constant, DenseElementsAttr) else None


def compatible_sizes(first: int, second: int) -> bool:
    if first == second or DYNAMIC not in (first, second):
        return first == second
    static, bound = (second, upper_bound(first)) if first == DYNAMIC else (first, upper_bound(second))
    return bound == DYNAMIC or static <= bound


def compatible_shapes(first: Sequence[int], second: Sequence[int]) -> bool:
    return len(first) == len(second) and all(map(compatible_sizes, first, second))


def compatible_types(first: Type, second: Type) -> bool:
    if first is second:
        return True
    if isinstance(first, TupleType) and isinstance(second, TupleType):
        return all_compatible(first.types, second.types)
    if isinstance(first, RankedTensorType) and isinstance(second, RankedTensorType):
        return compatible_elements(first, second) and compatible_shapes(shape_of(first), shape_of(second))
    return isinstance(first, TensorType) and isinstance(second, TensorType) and compatible_elements(first, second)


def all_compatible(types: Sequence[Type], others: Sequence[Type]) -> bool:
    return len(types) == len(others) and all(map(compatible_types, types, others))


def most_specific_size(*sizes: int) -> int:
    """What is known of a size that equals all of these."""
    return min(sizes, key=lambda size: (size == DYNAMIC, upper_bound(size) == DYNAMIC, upper_bound(size)))


def least_specific_size(*sizes: int) -> int:
    """What is known of a size that equals one of these."""
    if DYNAMIC not in sizes:
        return sizes[0] if len(set(sizes)) == 1 else DYNAMIC
    return computed_size(lambda *bounds: max(bounds), *sizes)


def merged_type(types: Sequence[Type], merge: Callable[..., int] = most_specific_size) -> Type:
    """The first of some compatible types, with the sizes that `merge` makes of all of theirs."""
    if types.count(types[0]) == len(types):
        return types[0]
    ranked = [each for each in types if isinstance(each, RankedTensorType)]
    if not ranked:
        return types[0]
    first, shape = ranked[0], list(map(merge, *map(shape_of, ranked)))
    if Bounded in map(type, shape) or isinstance(first.encoding, TypeExtensionsAttr):
        return tensor_type(shape, first.element_type)
    return RankedTensorType(shape, first.element_type, first.encoding)


def listed(types: Iterable[Type]) -> str:
    return ", ".join(map(str, types))


def check_types(op: Operation, what: str, types: Sequence[Type], expected: Sequence[Type]) -> None:
    if not all_compatible(types, expected):
        raise op.error(f"needs the types ({listed(expected)}) for {what}, but has ({listed(types)})")


def check_shape(op: Operation, what: str, value: Value, expected: Sequence[int]) -> None:
    if not compatible_shapes(shape_of(value), expected):
        raise op.error(f"needs the shape [{spell_sizes(expected)}] for {what}, but has {value.type}")


def common_shape(op: Operation, what: str, values: Sequence[Value]) -> list[int]:
    """The shape that one or more values must all have."""
    if not values:
        raise op.error(f"needs at least one of {what}")
    shape = list(shape_of(values[0]))
    for value in values[1:]:
        check_shape(op, f"all of {what}", value, shape)
        shape = list(map(most_specific_size, shape, shape_of(value)))
    return shape


def check_dimensions(op: Operation, what: str, dimensions: Sequence[int], rank: int) -> None:
    """Require distinct dimensions of a tensor of this rank."""
    if len(set(dimensions)) != len(dimensions) or not all(0 <= dimension < rank for dimension in dimensions):
        raise op.error(f"needs distinct dimensions of a tensor of rank {rank} as {what}, but has {list(dimensions)}")


def check_divisible(op: Operation, what: str, size: int, divisor_name: str, divisor: int) -> None:
    if DYNAMIC not in (size, divisor) and (divisor <= 0 or size % divisor):
        raise op.error(f"needs {what} ({size}) to be a multiple of {divisor_name} ({divisor})")


def check_one_per_dimension(op: Operation, rank: int, **lists: Sized) -> None:
    for name, entries in lists.items():
        if len(entries) != rank:
            raise op.error(f"needs one of '{name}' for each of {counted(rank, 'dimension')}, but has {len(entries)}")


def without(shape: Sequence[int], dimensions: Collection[int]) -> list[int]:
    """The sizes of the other dimensions."""
    return [size for dimension, size in enumerate(shape) if dimension not in dimensions]
