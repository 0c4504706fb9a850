"""The table that the modules of this package fill, and the arithmetic that they share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from mlir_builtin import FloatType, IntegerType
from mlir_core import Operation, Value
from mlir_core.interfaces import Trap
from mlir_dialects.common.array_math import Compute, integer_range, stored_integers
from mlir_dialects.common.numbers import floats, integers
from mlir_dialects.common.numbers.arrays import Numbers
from mlir_dialects.tosa.attributes import NanMode
from mlir_runner import Array, Evaluators, Unsupported, data_of, element_of, with_poison

EVALUATORS = Evaluators()
Run = Callable[..., Any]


def number_type(value: Value) -> Any:
    """The type of the numbers that the array for `value` holds."""
    return element_of(value.type).type


def integer_type(value: Value) -> IntegerType:
    """`number_type`, for an op that computes with 64 bits."""
    if not isinstance(type := number_type(value), IntegerType) or type.width > 64:
        raise Unsupported(f"is not defined for {type}")
    return type


def float_type(value: Value) -> FloatType:
    """`number_type`, for an op that computes in `f64`."""
    if not isinstance(type := number_type(value), FloatType) or type.width > 64:
        raise Unsupported(f"is not defined for {type}")
    return type


def require_rank(tensor: Array, rank: int) -> None:
    """Traps unless a tensor, whose type may not say so, has this rank and is not empty."""
    if len(tensor.shape) != rank or 0 in tensor.shape:
        raise Trap(f"needs a tensor of rank {rank} that is not empty, but has the shape {list(tensor.shape)}")


def require_axis(tensor: Array, axis: int) -> None:
    if not 0 <= axis < len(tensor.shape):
        raise Trap(f"has the axis {axis}, but a tensor of the shape {list(tensor.shape)}")


def wide(array: Array) -> Numbers:
    return data_of(array).astype(np.int64)


def saturated(numbers: Numbers, type: IntegerType, is_unsigned: bool = False) -> Numbers:
    """The nearest integers that `type` has."""
    least, greatest = integer_range(type.width, is_unsigned or type.is_unsigned)
    return stored_integers(np.clip(numbers, least, min(greatest, np.iinfo(np.int64).max)), type)


def scaled(value: Numbers, multiplier: Numbers, shift: Numbers, rounds_twice: bool = False) -> Array:
    """`value * multiplier >> shift`, rounded half up. It is poison for a shift that 64 bits do not have."""
    amount = np.clip(shift, 0, 63)
    half = np.where(amount > 0, np.int64(1) << np.maximum(amount - 1, 0), 0)
    if rounds_twice:
        half = half + np.where(amount > 31, np.where(value >= 0, 1 << 30, -1 << 30), 0)
    return with_poison(value * multiplier + half >> amount, amount != shift)


def extremum(op: Operation, type: Any, is_greatest: bool) -> Compute:
    """How an op with a `nan_mode` picks one of two numbers."""
    choices: tuple[Compute, Compute]
    if isinstance(type, FloatType):
        ignores = op.nan_mode.value is NanMode.IGNORE  # type: ignore[attr-defined]
        choices = (floats.min_number, floats.max_number) if ignores else (floats.minimum, floats.maximum)
    elif type.is_unsigned or type.width == 1:
        choices = integers.min_unsigned, integers.max_unsigned
    else:
        choices = integers.min_signed, integers.max_signed
    return choices[is_greatest]
