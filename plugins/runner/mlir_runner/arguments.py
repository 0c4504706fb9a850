"""Checks what a caller passes against a function's signature, for every engine."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from mlir_builtin import (
    BaseMemRefType,
    ComplexType,
    FloatAttr,
    FloatType,
    IndexType,
    IntegerType,
    ShapedType,
    TupleType,
    VectorType,
)
from mlir_core import Type
from mlir_runner.checks import fits_shape
from mlir_runner.elements import element_of, is_number_type, is_opaque, stored_element
from mlir_runner.values import data_of


def checked(value: Any, type: Type) -> Any:
    """`value` as an array of the dtype of `type`, which has rank 0 for a scalar. Raises `ValueError` with the reason.

    An array is never converted to another precision, and that for a memref is never copied. A token or the like stays
    as it is.
    """
    if isinstance(type, TupleType):
        if not isinstance(value, tuple) or len(value) != len(type.types):
            raise ValueError(f"it is no tuple of {len(type.types)}")
        return tuple(map(checked, value, type.types))
    if is_opaque(type):
        return value
    element = stored_element(type.element_type if isinstance(type, ShapedType) else type)
    if not is_number_type(element.type):
        raise ValueError("no value of that type can be passed")
    if isinstance(type, BaseMemRefType) and not isinstance(value, np.ndarray):
        raise ValueError("it is no NumPy array")
    array = np.asanyarray(value) if hasattr(value, "__array__") else _from_python(value, element.type)
    if not isinstance(array, np.ma.MaskedArray):
        array = np.asarray(array)
    shape = array.shape
    cell: tuple[int, ...] = ()
    if isinstance(type, BaseMemRefType) and isinstance(type.element_type, VectorType):
        cell = type.element_type.shape
    outer = shape[: len(shape) - len(cell)]
    if outer + cell != shape or not (fits_shape(outer, type) if isinstance(type, ShapedType) else not shape):
        raise ValueError(f"it has the shape {list(array.shape)}")
    return _retyped(array, element.type, may_copy=not isinstance(type, BaseMemRefType))


def _retyped(array: Any, type: Type, may_copy: bool) -> Any:
    dtype = element_of(type).dtype
    if may_copy and not array.dtype.isnative:
        array = array.astype(array.dtype.newbyteorder("="))
    if dtype.kind == "V" and array.dtype.name == f"void{8 * dtype.itemsize}" and not array.dtype.names:
        array = array.view(dtype)  # `numpy.save` keeps only the bytes of a dtype such as `bfloat16`.
    if isinstance(type, IntegerType | IndexType) and dtype.kind != "b":
        is_signless = isinstance(type, IndexType) or type.is_signless
        if element_of(type).word is None and array.size and (array.dtype.hasobject or "int" in array.dtype.name):
            exact = _from_python(np.ma.filled(array, 0).tolist(), type)
            if may_copy:
                return np.ma.array(exact, mask=array.mask) if np.ma.is_masked(array) else exact
            if array.dtype == dtype and (exact != array).any():
                raise ValueError("it holds numbers that are too great as signed ones")
        elif is_signless and array.dtype == np.dtype(f"u{dtype.itemsize}"):
            array = array.view(dtype)
    if array.dtype != dtype:
        raise ValueError(f"it has the dtype {array.dtype}, and not {dtype}")
    return array


def _from_python(value: Any, type: Type) -> Any:
    """A number, or nested lists of them, as an array."""
    numbers = np.array(value, object)
    return data_of(element_of(type).array([_bits(number, type) for number in numbers.flat], numbers.shape))


def _bits(number: Any, type: Type) -> Any:
    number = number.item() if isinstance(number, np.generic) else number
    if isinstance(type, IntegerType | IndexType) and isinstance(number, int):
        is_signless = isinstance(type, IndexType) or type.is_signless
        is_unsigned = isinstance(type, IntegerType) and type.is_unsigned
        least = 0 if is_unsigned else -(1 << type.width >> 1)
        if not least <= number < (1 << type.width) + (0 if is_signless else least):
            raise ValueError(f"it holds a number that does not fit {type}")
        return number & (1 << type.width) - 1
    if isinstance(type, FloatType) and isinstance(number, FloatAttr) and number.type is type:
        return number.bits
    if isinstance(type, FloatType) and isinstance(number, int | float):
        return type.format.from_number(number)
    if isinstance(type, ComplexType) and isinstance(number, int | float | complex):
        return _bits(number.real, type.element_type), _bits(number.imag, type.element_type)
    raise ValueError(f"it holds a Python {number.__class__.__name__}")


def all_checked(values: Sequence[Any], types: Sequence[Type], noun: str) -> list[Any]:
    """`checked` for each value. The message of the `ValueError` says which one is wrong."""
    if len(values) != len(types):
        raise ValueError(f"has {len(types)} {noun}{'s' * (len(types) != 1)}, but got {len(values)}")
    arrays = []
    for place, (value, type) in enumerate(zip(values, types, strict=True)):
        try:
            arrays.append(checked(value, type))
        except ValueError as problem:
            raise ValueError(f"needs {type} as {noun} #{place}, but {problem}") from None
    return arrays
