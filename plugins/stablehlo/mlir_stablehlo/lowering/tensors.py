"""Tensors that remember their StableHLO element type, and the loop nests that make them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from math import prod
from typing import Any, cast

from mlir_builtin import DYNAMIC, AffineDimExpr, AffineExpr, AffineMap, RankedTensorType
from mlir_core import Operation, Type, Value, ValueLike
from mlir_core.ir import as_value
from mlir_dialects import linalg, scf, tensor
from mlir_dialects.building import for_range, generic
from mlir_stablehlo.lowering.numbers import Number, constant, signless

Indices = Sequence[AffineExpr | int]
Lowering = Callable[..., Any]
LOWERINGS: dict[type[Operation], Lowering] = {}


def lowers(*classes: type[Operation]) -> Callable[[Lowering], Lowering]:
    """Register a function from the op and an `Array` for each operand to an `Array`, or to one for each result."""

    def register(function: Lowering) -> Lowering:
        LOWERINGS.update(dict.fromkeys(classes, function))
        return function

    return register


def retyped(value: Value[Any], element_type: Type) -> Value:
    """A tensor with its integers read as those of another signedness."""
    if value.type.element_type is element_type:
        return value
    if isinstance(op := value.defining_op, tensor.BitcastOp) and op.source.type.element_type is element_type:
        return op.source
    return tensor.BitcastOp(value, result=value.type.clone(element_type=element_type)).result


class Array:
    """A signless tensor `value`, and the StableHLO `element` type that it stands for."""

    def __init__(self, value: ValueLike, element: Type) -> None:
        self.value = cast("Value[RankedTensorType]", as_value(value))
        self.element = element
        self.shape: tuple[int, ...] = tuple(self.value.type.shape)
        self.rank = len(self.shape)

    @classmethod
    def of(cls, value: Value[Any]) -> Array:
        return cls(retyped(value, signless(value.type.element_type)), value.type.element_type)

    @property
    def sizes(self) -> list[Value | int]:
        """The shape, with a value for each dynamic size."""
        return [
            tensor.DimOp(self.value, constant(axis).value).result if size == DYNAMIC else size
            for axis, size in enumerate(self.shape)
        ]

    def at(self, indices: Iterable[Number] = ()) -> Number:
        return Number(tensor.ExtractOp(self.value, [each.value for each in indices]), self.element)

    def updated(self, indices: Iterable[Number], number: Number) -> Array:
        return Array(tensor.InsertOp(number.value, self.value, [each.value for each in indices]), self.element)

    def slice(
        self, offsets: Sequence[Value | int], sizes: Sequence[int], strides: Sequence[int] | None = None
    ) -> Array:
        if tuple(sizes) == self.shape:
            return self
        return Array(tensor.ExtractSliceOp(self.value, offsets, sizes, strides), self.element)

    def with_slice(self, part: Array, offsets: Sequence[Value | int], strides: Sequence[int] | None = None) -> Array:
        if part.shape == self.shape:
            return part
        if 0 in part.shape:
            return self
        return Array(tensor.InsertSliceOp(part.value, self.value, offsets, part.shape, strides), self.element)

    def to(self, element: Type) -> Array:
        if element is self.element:
            return self
        return mapped(self.sizes, element, [(self, dims(self.rank))], lambda number: number.to(element))

    def transposed(self, permutation: Sequence[int]) -> Array:
        if list(permutation) == list(range(self.rank)):
            return self
        indices = [AffineDimExpr(permutation.index(axis)) for axis in range(self.rank)]
        sizes = self.sizes
        return mapped([sizes[axis] for axis in permutation], self.element, [(self, indices)], lambda number: number)

    def reshaped(self, shape: Sequence[int]) -> Array:
        if tuple(shape) == self.shape:
            return self
        if 0 in shape:
            return empty(shape, self.element)
        value = self.value
        if self.rank > 1 or not shape:
            value = tensor.CollapseShapeOp(value, [range(self.rank)] if shape else []).result
        if len(shape) > value.type.rank:
            value = tensor.ExpandShapeOp(value, [range(len(shape))] if self.rank else [], shape).result
        return Array(value, self.element)

    def padded(self, padding: Number, low: Sequence[int], high: Sequence[int], steps: Sequence[int]) -> Array:
        """The elements `steps` apart, between margins. A negative margin cuts."""
        shape, skipped, kept, offsets = [], [], [], []
        for size, before, after, step in zip(self.shape, low, high, steps, strict=True):
            shape.append(max(before + ((size - 1) * step + 1 if size else 0) + after, 0))
            skipped.append(-(min(before, 0) // step))
            kept.append(max(size - skipped[-1] + min(after, 0) // step, 0))
            offsets.append(before + skipped[-1] * step)
        if 0 in kept:
            return full(shape, padding)
        inside = self.slice(skipped, kept)
        return inside if shape == kept else full(shape, padding).with_slice(inside, offsets, steps)

    def reversed(self, axes: Sequence[int]) -> Array:
        def element(indices: Sequence[Number]) -> Number:
            return self.at(self.shape[axis] - 1 - at if axis in axes else at for axis, at in enumerate(indices))

        return tabulated(self.shape, self.element, element) if axes else self


def dims(count: int) -> list[AffineExpr]:
    return [AffineDimExpr(position) for position in range(count)]


def result_of(op: Operation) -> RankedTensorType:
    """The type of the first result."""
    type = op.results[0].type
    assert isinstance(type, RankedTensorType)
    return type


def empty(sizes: Sequence[Value | int], element: Type) -> Array:
    return Array(tensor.EmptyOp(sizes, signless(element)), element)


def full(sizes: Sequence[Value | int], number: Number) -> Array:
    return Array(linalg.FillOp([number.value], [empty(sizes, number.type).value]), number.type)


def structured(
    loops: int,
    inputs: Sequence[tuple[Array, Indices]],
    outputs: Sequence[tuple[Array, Indices]],
    payload: Callable[..., Sequence[Number]],
) -> list[Array]:
    """A `linalg.generic` whose `payload` gets an element of each input and output."""
    operands = [*inputs, *outputs]
    maps = [AffineMap(loops, 0, indices) for _, indices in operands]
    with (nest := generic([a.value for a, _ in inputs], [a.value for a, _ in outputs], maps)) as elements:
        numbers = [Number(value, array.element) for value, (array, _) in zip(elements, operands, strict=True)]
        linalg.YieldOp([number.value for number in payload(*numbers)])
    return [Array(value, array.element) for value, (array, _) in zip(nest.results, outputs, strict=True)]


def mapped(
    sizes: Sequence[Value | int], element: Type, inputs: Sequence[tuple[Array, Indices]], formula: Callable[..., Number]
) -> Array:
    """A new tensor, each element of which is `formula` of an element of each input."""
    output = (empty(sizes, element), dims(len(sizes)))
    return structured(len(sizes), inputs, [output], lambda *numbers: [formula(*numbers[:-1])])[0]


def tabulated(shape: Sequence[int], element: Type, formula: Callable[[list[Number]], Number]) -> Array:
    """A new tensor, each element of which is `formula` of its indices."""
    return mapped(shape, element, [], lambda: formula([Number(linalg.IndexOp(axis)) for axis in range(len(shape))]))


def rewrapped(values: Iterable[Value], models: Iterable[Any]) -> list[Any]:
    """Each value as a `Number` or an `Array` of the same type as its model."""
    return [
        Array(value, model.element) if isinstance(model, Array) else Number(value, model.type)
        for value, model in zip(values, models, strict=True)
    ]


def iterate(shape: Sequence[int], state: Sequence[Any], step: Callable[..., Sequence[Any]]) -> Sequence[Any]:
    """Loops in row-major order that carry numbers and arrays: `state = step(indices, *state)`."""

    def nest(indices: list[Number], state: Sequence[Any]) -> Sequence[Any]:
        if len(indices) == len(shape):
            return step(indices, *state)
        if shape[len(indices)] == 1:
            return nest([*indices, constant(0)], state)
        with (loop := for_range(0, shape[len(indices)], inits=[each.value for each in state])) as (at, *carried):
            scf.YieldOp([each.value for each in nest([*indices, Number(at)], rewrapped(carried, state))])
        return rewrapped(loop.results, state)

    return nest([], state) if prod(shape) else state


def entries(attribute: Any, default: Sequence[int] = ()) -> list[int]:
    """The integers of an optional array or elements attribute."""
    return list(attribute.elements if attribute is not None and attribute.elements else default)
