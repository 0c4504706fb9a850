"""Constants and elementwise ops, on tensors and in the regions that combine elements."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import Any

from mlir_builtin import (
    DYNAMIC,
    DenseElementsAttr,
    ElementsAttr,
    IntegerType,
    RankedTensorType,
    Signedness,
    element_type_of,
)
from mlir_core import Operation, Region, Value, constant_of
from mlir_dialects import arith, complex, tensor
from mlir_stablehlo import chlo, sdy, stablehlo
from mlir_stablehlo.lowering.numbers import Number, constant, signless
from mlir_stablehlo.lowering.scalars import ELEMENTWISE, compute
from mlir_stablehlo.lowering.sizes import LARGEST_SIZE, Size, require, require_equal
from mlir_stablehlo.lowering.tensors import Array, dims, full, lowers, mapped, result_of, retyped, tabulated
from mlir_stablehlo.stablehlo.arithmetic import kind_of
from mlir_stablehlo.stablehlo.shapes import bit_width


def _number(attribute: Any, type: Any) -> Number:
    if kind_of(type) == "c":
        return Number(complex.ConstantOp(attribute, result=type))
    return Number(arith.ConstantOp(attribute)) if kind_of(type) == "f" else constant(attribute.value, type)


def scalar_of(value: Value[Any]) -> Number:
    """The element of a tensor of rank 0."""
    if isinstance(known := constant_of(value), DenseElementsAttr):
        return _number(known.attribute_at(0), value.type.element_type)
    return Array.of(value).at()


def integers_of(value: Value[Any]) -> list[Size]:
    """The elements of a small tensor of static shape, as sizes, in row-major order."""
    array = Array.of(value)
    if DYNAMIC in array.shape:
        raise value.users[0].error(f"cannot be lowered to linalg with sizes in a {value.type}")
    places = product(*map(range, array.shape))
    return [array.at(map(constant, place)).to_index(-LARGEST_SIZE, LARGEST_SIZE) for place in places]


def requested_sizes(op: Operation, shape: Value) -> list[Size]:
    """The sizes of the result, which the tensor `shape` gives. They are static where its type is."""
    given = integers_of(shape)
    sizes = [size if known == DYNAMIC else known for size, known in zip(given, result_of(op).shape, strict=True)]
    require(op, "cannot have a negative size", *(size >= 0 for size in sizes))
    require_equal(op, given, sizes)
    return sizes


def apply_region(region: Region, arguments: Sequence[Number]) -> list[Number]:
    """Build what a region on tensors of rank 0 computes, on numbers. Other than elementwise ops stay on tensors."""
    numbers: dict[Value, Number] = {
        argument: number.to(element_type_of(argument.type))
        for argument, number in zip(region.arguments, arguments, strict=True)
    }
    tensors: dict[Any, Any] = {}

    def number(value: Value) -> Number:
        if value not in numbers:
            numbers[value] = scalar_of(tensors.get(value, value))
        return numbers[value]

    *ops, terminator = region.entry
    for op in ops:
        if isinstance(op, ELEMENTWISE) and not result_of(op).rank:
            numbers[op.result] = compute(op, [*map(number, op.operands)])
        elif isinstance(op, stablehlo.BitcastConvertOp) and _keeps_shape(op) and not result_of(op).rank:
            numbers[op.result] = number(op.operand).bitcast(result_of(op).element_type)
        else:
            for value in [value for inner in op.walk() for value in inner.operands]:
                if value in numbers and value not in tensors and value.block is region.entry:
                    type = RankedTensorType([], numbers[value].value.type)
                    boxed = tensor.FromElementsOp([numbers[value].value], result=type)
                    tensors[value] = retyped(boxed.result, numbers[value].type)
            _insert_clone(op, tensors)
    return [*map(number, terminator.operands)]


def _insert_clone(op: Operation, mapping: dict[Any, Any]) -> None:
    """A `with` block takes no clone, so a constant marks its place."""
    marker = constant(0).value.defining_op
    assert marker is not None and marker.block is not None
    marker.block.insert(op.clone(mapping), marker)


@lowers(stablehlo.ConstantOp, chlo.ConstantOp, sdy.ConstantOp)
def _constant(op: Any) -> Array:
    type, value = result_of(op), op.value
    stored = RankedTensorType(type.shape, signless(type.element_type))
    if stored is not value.type:
        if isinstance(value, DenseElementsAttr):
            value = DenseElementsAttr.from_bytes(value.data, stored)
        elif (elements := ElementsAttr.of(value)) is not None and (data := elements.try_values()) is not None:
            value = DenseElementsAttr.from_numpy(data.view(f"i{data.itemsize}"), stored)
        else:
            raise op.error("cannot be lowered to linalg without the data of its elements")
    return Array(arith.ConstantOp(value), type.element_type)


@lowers(chlo.ConstantLikeOp)
def _constant_like(op: chlo.ConstantLikeOp, operand: Array) -> Array:
    if kind_of(element := result_of(op).element_type) == "c":
        raise op.error(f"cannot be lowered to linalg for elements of type {element}")
    return full(operand.sizes, _number(op.value, element))


@lowers(*ELEMENTWISE, stablehlo.MapOp)
def _elementwise(op: Operation, *operands: Array) -> Array:
    def formula(*numbers: Number) -> Number:
        return apply_region(op.computation, numbers)[0] if isinstance(op, stablehlo.MapOp) else compute(op, numbers)

    model = max(operands, key=lambda array: array.rank)
    inputs = [(array, dims(array.rank)) for array in operands]
    return mapped(model.sizes, result_of(op).element_type, inputs, formula)


def _keeps_shape(op: stablehlo.BitcastConvertOp) -> bool:
    source, result = op.operand.type, result_of(op)
    return source.rank == result.rank and "c" not in (kind_of(source.element_type), kind_of(result.element_type))


@lowers(stablehlo.BitcastConvertOp)
def _bitcast_convert(op: stablehlo.BitcastConvertOp, operand: Array) -> Array:
    element = result_of(op).element_type
    if element is not operand.element and "c" in (kind_of(element), kind_of(operand.element)):
        raise op.error("cannot be lowered to linalg for complex numbers")
    if result_of(op).rank < operand.rank:
        require_equal(op, [operand.size(operand.rank - 1)], [bit_width(element) // bit_width(operand.element)])
    return bitcast(operand, element)


def bitcast(operand: Array, element: Any) -> Array:
    """The same bits as other integers or floats. Narrower ones lie along a last dimension, the lowest bits first."""
    source: Any = operand.element
    if element is source:
        return operand
    sizes = operand.sizes
    if element.width == source.width:
        return mapped(sizes, element, [(operand, dims(operand.rank))], lambda number: number.bitcast(element))
    narrow, wide = sorted((element.width, source.width))
    word = IntegerType(wide, Signedness.UNSIGNED)

    def split(indices: list[Number]) -> Number:
        shifted: Number = operand.at(indices[:-1]).bitcast(word) >> (indices[-1] * narrow).to(word)
        return shifted.to(IntegerType(narrow, Signedness.UNSIGNED)).bitcast(element)

    def merge(indices: list[Number]) -> Number:
        total = constant(0, word)
        for at in range(wide // narrow):
            part = operand.at([*indices, constant(at)]).bitcast(IntegerType(narrow, Signedness.UNSIGNED))
            total |= part.to(word) << at * narrow
        return total.bitcast(element)

    if element.width == narrow:
        return tabulated([*sizes, wide // narrow], element, split)
    return tabulated(sizes[:-1], element, merge)
