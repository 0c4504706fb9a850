"""What each type becomes, in registers and in memory."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mlir_builtin import (
    BaseMemRefType,
    ComplexType,
    FloatType,
    FunctionType,
    IndexType,
    IntegerAttr,
    IntegerType,
    MemRefType,
    VectorType,
    element_type_of,
    i64,
)
from mlir_core import Type
from mlir_llvm.llvm import ArrayType, PointerType, StructType, ptr
from mlir_llvm.llvm.types import is_float
from mlir_transforms import TypeConverter

WORD = 8
"""The bytes of a pointer and of an `index`."""


class Unlowerable(Exception):
    """A case that the lowering lacks. The message follows the name of the op."""


def llvm_type_converter() -> TypeConverter:
    def lowered(type: Type) -> Type | None:
        match type:
            case IndexType():
                return i64
            case IntegerType():
                return IntegerType(type.width)
            case FloatType() if not is_float(type):
                return IntegerType(type.width)
            case ComplexType():
                return StructType([converter.convert(type.element_type)] * 2)
            case VectorType() if not any(type.scalable[:-1]):
                row = VectorType(type.shape[-1:] or [1], converter.convert(type.element_type), type.scalable[-1:])
                return nested_arrays(type.shape[:-1], row)
            case MemRefType():
                dims = [ArrayType(type.rank, i64)] * 2 if type.rank else []
                return StructType([*[_pointer_into(type)] * 2, i64, *dims])
            case BaseMemRefType():
                return StructType([i64, ptr])
            case FunctionType():
                return ptr
        return None

    converter = TypeConverter([lowered])
    return converter


def nested_arrays(shape: Sequence[int], element: Type) -> Type:
    for size in reversed(shape):
        element = ArrayType(size, element)
    return element


def is_row_major(type: Any) -> bool:
    """Whether a memref has no layout of its own."""
    return type.layout is None


def _pointer_into(type: BaseMemRefType) -> PointerType:
    space = type.memory_space
    if space is not None and not isinstance(space, IntegerAttr):
        raise Unlowerable(f"uses the memory space {space}, which has no number in LLVM IR")
    return PointerType(0 if space is None else space.value)


def with_element(like: Type, element: Type) -> Type:
    """`element`, or a vector of it if `like` is a vector."""
    return VectorType(like.shape, element, like.scalable) if isinstance(like, VectorType) else element


def width_of(type: Type) -> int:
    """The bits of a number, or of each in a vector."""
    element: Any = element_type_of(type)
    return int(element.width)


def stored_type(type: Type) -> Type:
    """A lowered type as memory holds it: each integer fills 1, 2, 4... bytes, also in a vector, where LLVM packs."""
    if isinstance(type, ArrayType):
        return ArrayType(type.count, stored_type(type.element_type))
    if isinstance(element := element_type_of(type), IntegerType):
        return with_element(type, IntegerType(8 * size_of(element)))
    return type


def size_of(type: Type) -> int:
    """The bytes from one element of a lowered type to the next."""
    match type:
        case IntegerType() | FloatType():
            return _power_of_two(-(-type.width // 8))
        case VectorType() if not type.is_scalable:
            return _power_of_two(type.element_count * size_of(type.element_type))
        case ArrayType():
            return type.count * size_of(type.element_type)
        case PointerType():
            return WORD
        case StructType() if not type.is_packed:
            end = 0
            for field in type.fields:
                end += -end % alignment_of(field) + size_of(field)
            return end + -end % alignment_of(type)
    raise Unlowerable(f"needs the size of {type}, which is not known")


def alignment_of(type: Type) -> int:
    """The alignment that the scalars in a lowered type need. A vector asks for no more, so that it may lie anywhere."""
    if isinstance(type, ArrayType | VectorType):
        return alignment_of(type.element_type)
    return max(map(alignment_of, type.fields), default=1) if isinstance(type, StructType) else min(size_of(type), 16)


def _power_of_two(least: int) -> int:
    return 1 << max(least - 1, 0).bit_length()
