"""Reading constants as bit patterns and making them, and the widths that an `index` may have."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from mlir_builtin import (
    ArrayAttr,
    ComplexType,
    DenseElementsAttr,
    FloatAttr,
    FloatType,
    IndexType,
    IntegerAttr,
    IntegerType,
    RankedTensorType,
    VectorType,
    element_type_of,
    index,
)
from mlir_core import Attribute, Interface, Type, Value, constant_of
from mlir_core.interfaces import Target

WIDE, NARROW = Target(index_width=64), Target(index_width=32)
"""An index constant has 64 bits, but a target may keep only 32. A rewrite must be right for both."""


class WhollyPoisoned(Interface):
    """An attribute that stands for a value which is all poison, such as `#ub.poison`."""

    __slots__ = ()


def is_poison(constant: Attribute | None) -> bool:
    """Whether this constant is `WhollyPoisoned`."""
    if constant is None or type(constant) in (IntegerAttr, FloatAttr):
        return False
    return WhollyPoisoned.of(constant) is not None


@lru_cache(maxsize=256)
def measure(type: Type, target: Target = WIDE) -> Any:
    """What arithmetic needs to know of a type's elements: the format of a float, or the width of an integer.

    A complex number has the measure of its parts.
    """
    element: Any = element_type_of(type)
    if isinstance(element, ComplexType):
        element = element.element_type
    if element is index:
        return target.index_width
    return element.format if isinstance(element, FloatType) else element.width


def targets_for(type: Type) -> tuple[Target, ...]:
    """One target for each measure that the elements of `type` may have."""
    return (WIDE, NARROW) if element_type_of(type) is index else (WIDE,)


def bits_in(constant: Attribute | None) -> int | None:
    """The bit pattern of a scalar, or of all elements of a splat."""
    if isinstance(constant, IntegerAttr):
        return constant.unsigned_value
    if isinstance(constant, FloatAttr):
        return constant.bits
    return bits_in(constant.splat_attribute) if isinstance(constant, DenseElementsAttr) else None


def uniform_element(constant: Attribute, type: Type) -> Any:
    """An evaluator's value for a scalar, a complex number or all elements of a splat; `None` for other constants."""
    if (bits := bits_in(constant)) is None and isinstance(constant, ArrayAttr) and isinstance(type, ComplexType):
        parts = tuple(map(bits_in, constant))
        return None if None in parts else parts
    return bits


def bits_of(value: Value) -> int | None:
    """The bit pattern of a value that is a constant scalar or splat."""
    constant = constant_of(value)
    return None if constant is None else bits_in(constant)


def is_all_ones(value: Value) -> bool:
    bits = bits_of(value)
    return bits is not None and bits + 1 == 1 << measure(value.type)


def filled(bits: Any, type: Type) -> Attribute | None:
    """The scalar or splat with these low bits; `None` if the type has no constants, as with a dynamic shape."""
    if isinstance(type, (IntegerType, IndexType)):
        return IntegerAttr.from_bits(bits, type)
    if isinstance(type, FloatType):
        return FloatAttr.from_bits(bits, type)
    if isinstance(type, ComplexType):
        return None if isinstance(bits, int) else ArrayAttr([filled(part, type.element_type) for part in bits])
    if isinstance(type, (VectorType, RankedTensorType)) and type.has_static_shape:
        element = filled(bits, type.element_type)
        return None if element is None else DenseElementsAttr.splat(element, type)
    return None
