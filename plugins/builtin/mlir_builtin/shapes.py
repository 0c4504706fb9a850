"""Questions about element types and shapes that make sense for scalars too."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeVar

from mlir_builtin.dimensions import DYNAMIC
from mlir_builtin.shaped_types import ShapedType, VectorType
from mlir_builtin.types import i1
from mlir_core import Type

__all__ = [
    "bool_like",
    "element_type_of",
    "row_major_strides",
    "shapes_are_compatible",
    "sizes_agree",
    "with_element_type",
]

_Size = TypeVar("_Size")


def element_type_of(type: Type) -> Type:
    """The element type of a shaped type; any other type is its own."""
    return type.element_type if isinstance(type, ShapedType) else type


def with_element_type(type: Type, element_type: Type) -> Type:
    """`element_type`, in the same container as `type` if that is one."""
    return type.clone(element_type=element_type) if isinstance(type, ShapedType) else element_type


def bool_like(type: Type) -> Type:
    """`i1` in the shape of `type`: what comparing two such values gives."""
    return with_element_type(type, i1)


def sizes_agree(first: Sequence[int] | None, second: Sequence[int] | None) -> bool:
    """Whether two lists of sizes may be equal at run time. `None` stands for a shape without a rank."""
    if first is None or second is None:
        return True
    return len(first) == len(second) and all(a == b or DYNAMIC in (a, b) for a, b in zip(first, second, strict=True))


def shapes_are_compatible(*types: Type) -> bool:
    """Whether the types may have one shape at run time: none is shaped, or all are and no known sizes differ."""
    if len(set(types)) == 1:
        return True
    shaped = [type for type in types if isinstance(type, ShapedType)]
    if len(shaped) != len(types):
        return not shaped
    shapes = [type.shape for type in shaped if type.has_rank]
    return (
        len({isinstance(type, VectorType) and type.is_scalable for type in shaped}) <= 1
        and len(set(map(len, shapes))) <= 1
        and all(len(set(sizes) - {DYNAMIC}) <= 1 for sizes in zip(*shapes, strict=True))
    )


def row_major_strides(sizes: Sequence[_Size]) -> tuple[_Size | int, ...]:
    """The strides, in elements, of data without gaps. A size is a number, or anything else that multiplies."""
    strides: list[Any] = [1] * len(sizes)
    for axis in reversed(range(len(sizes) - 1)):
        strides[axis] = strides[axis + 1] * sizes[axis + 1]
    return tuple(strides)
