"""Reading and making the constants that tensor ops fold to."""

from collections.abc import Sequence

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
    TensorType,
)
from mlir_core import Attribute, Value, constant_of


def contents_of(value: Value) -> Attribute | None:
    """The constant that `value` is. A quantized one does not count, as it holds integers in place of its elements."""
    constant = constant_of(value)
    return constant if getattr(constant, "type", None) is value.type else None


def rearranged(source: Value, type: TensorType, *, keeps_order: bool = False) -> Attribute | None:
    """A constant of `type` with the elements of `source`, if they are all alike or else all stay in their order."""
    contents = contents_of(source)
    if not (isinstance(contents, DenseElementsAttr) and type.has_static_shape):
        return None
    if contents.is_splat or (keeps_order and type.element_count == contents.element_count):
        return DenseElementsAttr.from_bytes(contents.data, type)
    return None


def gathered(scalars: Sequence[Value], type: RankedTensorType) -> Attribute | None:
    """A constant of `type`, if `scalars` are constant numbers: one for each element, or one for all."""
    if not type.has_static_shape or not isinstance(
        type.element_type, IntegerType | IndexType | FloatType | ComplexType
    ):
        return None
    numbers = [_number(value) for value in scalars]
    if None in numbers:
        return None
    return DenseElementsAttr.splat(numbers[0], type) if len(numbers) == 1 else DenseElementsAttr(numbers, type)


def _number(scalar: Value) -> Attribute | tuple[Attribute, ...] | None:
    """The constant integer or float that `scalar` is, or its two parts."""
    if isinstance(scalar.type, ComplexType):
        parts = constant_of(scalar)
        return tuple(parts) if isinstance(parts, ArrayAttr) else None
    number = contents_of(scalar)
    return number if isinstance(number, IntegerAttr | FloatAttr) else None
