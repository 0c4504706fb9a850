"""What the ops share in checking shapes. A size that is dynamic fits any other."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence, Sized
from typing import ClassVar, cast

from mlir_builtin import DYNAMIC, DenseElementsOf, I64Attr, RankedTensorType, ShapedOf, TensorType, TupleType, i64
from mlir_core import NoMemoryEffect, Operation, Traits, Type, Value
from mlir_core.support import counted
from mlir_stablehlo.stablehlo.constraints import NonNegative, Positive
from mlir_stablehlo.stablehlo.dimensions import spell_sizes
from mlir_stablehlo.stablehlo.traits import SpeculatableIfStatic, elements_are_compatible, listed, sizes_are_compatible

Dimension = I64Attr & NonNegative
Count = I64Attr & Positive
I64Elements = DenseElementsOf(ShapedOf(i64))

SIGNATURE = "attr-dict `:` functional-type(operands, results)"


class ShapeSensitiveOp(SpeculatableIfStatic):
    """An op that has no effects, but is undefined if dynamic sizes turn out not to fit together."""

    traits: ClassVar[Traits] = (NoMemoryEffect,)


class NamedResultsOp(ShapeSensitiveOp):
    """An op that prints each of several results under the name of its field."""

    def result_names(self) -> Mapping[Value, str]:
        fields = self.definition.results.fields
        return {getattr(self, field.name): field.name for field in fields} if len(fields) > 1 else {}


def shape_of(value: Value) -> tuple[int, ...]:
    """The shape of a ranked tensor."""
    return cast(RankedTensorType, value.type).shape


def sizes_fit(first: int, second: int) -> bool:
    return first == second or DYNAMIC in (first, second)


def shapes_fit(first: Sequence[int], second: Sequence[int]) -> bool:
    return len(first) == len(second) and all(map(sizes_fit, first, second))


def check_shape(op: Operation, what: str, value: Value, expected: Sequence[int]) -> None:
    """Require `value` to have the `expected` shape."""
    if not shapes_fit(shape_of(value), expected):
        raise op.error(f"needs the shape [{spell_sizes(tuple(expected))}] for {what}, but has {value.type}")


def check_result_shape(op: Operation, expected: Sequence[int]) -> None:
    for result in op.results:
        check_shape(op, "its result", result, expected)


def check_dimensions(op: Operation, what: str, dimensions: Sequence[int], rank: int) -> None:
    """Require distinct dimensions of a tensor of this rank."""
    if len(set(dimensions)) != len(dimensions) or not all(0 <= dimension < rank for dimension in dimensions):
        raise op.error(f"needs distinct dimensions of a tensor of rank {rank} as {what}, but has {list(dimensions)}")


def check_one_per_dimension(op: Operation, rank: int, **lists: Sized) -> None:
    for name, entries in lists.items():
        if len(entries) != rank:
            raise op.error(f"needs one of '{name}' for each of {counted(rank, 'dimension')}, but has {len(entries)}")


def without(shape: Sequence[int], dimensions: Collection[int]) -> list[int]:
    """The sizes of the other dimensions."""
    return [size for dimension, size in enumerate(shape) if dimension not in dimensions]


def types_fit(first: Type, second: Type) -> bool:
    """Whether both may describe one value."""
    if isinstance(first, TupleType) and isinstance(second, TupleType):
        return len(first.types) == len(second.types) and all(map(types_fit, first.types, second.types))
    if isinstance(first, TensorType) and isinstance(second, TensorType):
        return elements_are_compatible(first, second) and sizes_are_compatible(first, second)
    return first is second


def check_types(op: Operation, what: str, types: Sequence[Type], expected: Sequence[Type]) -> None:
    if len(types) != len(expected) or not all(map(types_fit, types, expected)):
        raise op.error(f"needs the types ({listed(expected)}) for {what}, but has ({listed(types)})")
