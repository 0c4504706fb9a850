"""What the generated code does around an evaluator: it keeps poison from it, and holds its results to their types."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from mlir_builtin import DYNAMIC, ElementsAttr, ShapedType, VectorType
from mlir_core import Attribute, Type
from mlir_core.interfaces import Poison, Trap
from mlir_runner.elements import element_of
from mlir_runner.errors import Unsupported
from mlir_runner.machine import Machine
from mlir_runner.values import Array, PoisonedArray, data_of, freeze, is_array_type, settled


def without_poison(value: Poison) -> Any:
    """An operand for an evaluator that does not deal with poison in it."""
    if not isinstance(value, PoisonedArray):
        raise Trap("depends on an operand that is poison")
    if isinstance(array := settled(value), PoisonedArray):
        raise Unsupported("cannot be evaluated on elements that are poison")
    return array


def require_equal_shapes(*arrays: Array) -> None:
    if len({array.shape for array in arrays}) > 1:
        raise Trap(f"has operands of different shapes: {', '.join(str(list(array.shape)) for array in arrays)}")


def fits_shape(shape: tuple[int, ...], type: ShapedType) -> bool:
    if not type.has_rank or shape == type.shape:
        return True
    return len(shape) == type.rank and all(
        size in (DYNAMIC, real) for size, real in zip(type.shape, shape, strict=True)
    )


def result_check(type: Any, machine: Machine, is_fresh: bool) -> Callable[[Any], Array]:
    """A function that takes in what an evaluator gave for a tensor or vector."""
    if isinstance(type, VectorType) and type.is_scalable:
        type = VectorType(machine.shape_of(type), type.element_type)
    if isinstance(type.element_type, ShapedType):
        raise Unsupported(f"gives {type}, whose elements are not scalars")
    dtype, shape = element_of(type).dtype, type.shape if type.has_rank else None
    is_counted = machine.options.max_memory is not None

    def check(value: Any) -> Any:
        if not isinstance(value, np.ndarray | PoisonedArray):
            value = np.asarray(value, dtype if dtype.hasobject else None)
        if data_of(value).dtype != dtype:
            raise TypeError(f"the evaluator gave {data_of(value).dtype} for {type}, which holds {dtype}")
        if value.shape != shape and not fits_shape(value.shape, type):
            raise Trap(f"gives the shape {list(value.shape)}, which is not that of {type}")
        if is_counted:
            machine.track(value)
        return value if is_fresh else freeze(value)

    return check


def constant_value(constant: Any, type: Type, machine: Machine) -> Any:
    """The value of a constant op, from what its evaluator gave or from its attribute."""
    if not is_array_type(type):
        if isinstance(constant, Attribute):
            raise Unsupported(f"holds a constant of {type}, which cannot be evaluated")
        return constant
    check = result_check(type, machine, is_fresh=False)
    if isinstance(constant, Attribute):
        elements = ElementsAttr.of(constant)
        if (constant := None if elements is None else elements.try_values(element_of(type).dtype)) is None:
            raise Unsupported("holds a constant whose elements are not available")
        machine.ignore(constant)
    elif not isinstance(constant, np.ndarray | PoisonedArray):
        if not (isinstance(type, ShapedType) and type.has_static_shape):
            raise Unsupported(f"gives {type}, whose shape is unknown")
        constant = element_of(type).filled(constant, type.shape)
    if isinstance(type, VectorType) and type.is_scalable:
        element = element_of(type)
        constant = element.filled(element.at(constant, [0] * type.rank), machine.shape_of(type))
    return check(constant)
