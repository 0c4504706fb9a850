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
from mlir_dialects.conversions.sizes import size_of
from mlir_stablehlo.lowering.numbers import Number, constant, signless
from mlir_stablehlo.lowering.sizes import Size, greatest, least, mixed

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


def as_type(value: Value[Any], type: Any) -> Value[Any]:
    """A tensor as one of a type that differs at most in signedness and in which sizes are static."""
    value = retyped(value, type.element_type)
    return value if value.type is type else tensor.CastOp(value, result=type).result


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

    def size(self, axis: int) -> Size:
        size = size_of(self.value, axis)
        return size if isinstance(size, int) else Number(size)

    @property
    def sizes(self) -> list[Size]:
        """The shape. Each use builds the ops that give its dynamic sizes."""
        return [*map(self.size, range(self.rank))]

    def at(self, indices: Iterable[Number] = ()) -> Number:
        return Number(tensor.ExtractOp(self.value, [each.value for each in indices]), self.element)

    def updated(self, indices: Iterable[Number], number: Number) -> Array:
        return Array(tensor.InsertOp(number.value, self.value, [each.value for each in indices]), self.element)

    def slice(self, offsets: Sequence[Size], sizes: Sequence[Size], strides: Sequence[Size] | None = None) -> Array:
        if tuple(sizes) == self.shape:
            return self
        if 0 in sizes:
            return empty(sizes, self.element)
        part = tensor.ExtractSliceOp(self.value, mixed(offsets), mixed(sizes), mixed(strides or [1] * self.rank))
        return Array(part, self.element)

    def with_slice(self, part: Array, offsets: Sequence[Size], strides: Sequence[Size] | None = None) -> Array:
        if part.shape == self.shape and DYNAMIC not in self.shape:
            return part
        if 0 in part.shape:
            return self
        lists = mixed(offsets), mixed(part.sizes), mixed(strides or [1] * self.rank)
        return Array(tensor.InsertSliceOp(part.value, self.value, *lists), self.element)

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

    def reshaped(self, sizes: Sequence[Size]) -> Array:
        if tuple(sizes) == self.shape:
            return self
        if 0 in sizes or 0 in self.shape:
            return empty(sizes, self.element)
        flat: Value[Any] = self.value
        if self.rank > 1:
            flat = tensor.CollapseShapeOp(flat, [range(self.rank)]).result
        elif not self.rank:
            flat = tensor.ExpandShapeOp(flat, [], [1]).result
        static = [size for size in sizes if isinstance(size, int)]
        flat = as_type(flat, flat.type.clone(shape=[prod(static) if len(static) == len(sizes) else DYNAMIC]))
        if len(sizes) > 1:
            return Array(tensor.ExpandShapeOp(flat, [range(len(sizes))], mixed(sizes)), self.element)
        return Array(flat if sizes else tensor.CollapseShapeOp(flat, []), self.element)

    def padded(self, padding: Number, low: Sequence[Size], high: Sequence[Size], steps: Sequence[Size]) -> Array:
        """The elements `steps` apart, between margins. A negative margin cuts."""
        if all(each == 0 for each in (*low, *high)) and all(step == 1 for step in steps):
            return self
        shape, skipped, kept, offsets = [], [], [], []
        for size, before, after, step in zip(self.sizes, low, high, steps, strict=True):
            shape.append(greatest(before + greatest((size - 1) * step + 1, 0) + after, 0))
            cut = -(least(before, 0) // step)
            kept.append(greatest(size - cut + least(after, 0) // step, 0))
            skipped.append(0 if cut == 0 else least(cut, size))
            offsets.append(least(before + cut * step, shape[-1]))
        if 0 in kept:
            return full(shape, padding)
        inside = self.slice(skipped, kept)
        return inside if shape == kept else full(shape, padding).with_slice(inside, offsets, steps)

    def reversed(self, axes: Sequence[int]) -> Array:
        def element(indices: Sequence[Number]) -> Number:
            return self.at(sizes[axis] - 1 - at if axis in axes else at for axis, at in enumerate(indices))

        if not axes:
            return self
        sizes = self.sizes
        return tabulated(sizes, self.element, element)


def dims(count: int) -> list[AffineExpr]:
    return [AffineDimExpr(position) for position in range(count)]


def result_of(op: Operation) -> RankedTensorType:
    """The type of the first result."""
    type = op.results[0].type
    assert isinstance(type, RankedTensorType)
    return type


def empty(sizes: Sequence[Size], element: Type) -> Array:
    return Array(tensor.EmptyOp(mixed(sizes), signless(element)), element)


def full(sizes: Sequence[Size], number: Number) -> Array:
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
    sizes: Sequence[Size], element: Type, inputs: Sequence[tuple[Array, Indices]], formula: Callable[..., Number]
) -> Array:
    """A new tensor, each element of which is `formula` of an element of each input."""
    output = (empty(sizes, element), dims(len(sizes)))
    return structured(len(sizes), inputs, [output], lambda *numbers: [formula(*numbers[:-1])])[0]


def tabulated(shape: Sequence[Size], element: Type, formula: Callable[[list[Number]], Number]) -> Array:
    """A new tensor, each element of which is `formula` of its indices."""
    return mapped(shape, element, [], lambda: formula([Number(linalg.IndexOp(axis)) for axis in range(len(shape))]))


def rewrapped(values: Iterable[Value], models: Iterable[Any]) -> list[Any]:
    """Each value as a `Number` or an `Array` of the same type as its model."""
    return [
        Array(value, model.element) if isinstance(model, Array) else Number(value, model.type)
        for value, model in zip(values, models, strict=True)
    ]


def iterate(shape: Sequence[Size], state: Sequence[Any], step: Callable[..., Sequence[Any]]) -> Sequence[Any]:
    """Loops in row-major order that carry numbers and arrays: `state = step(indices, *state)`."""

    def nest(indices: list[Number], state: Sequence[Any]) -> Sequence[Any]:
        if len(indices) == len(shape):
            return step(indices, *state)
        if shape[len(indices)] == 1:
            return nest([*indices, constant(0)], state)
        with (loop := for_range(0, bounds[len(indices)], inits=[each.value for each in state])) as (at, *carried):
            scf.YieldOp([each.value for each in nest([*indices, Number(at)], rewrapped(carried, state))])
        return rewrapped(loop.results, state)

    bounds = mixed(shape)
    return state if 0 in shape else nest([], state)
