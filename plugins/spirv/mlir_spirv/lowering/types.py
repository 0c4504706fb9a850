"""The types that a kernel may use, and what they become."""

from __future__ import annotations

from mlir_builtin import IntegerType, MemRefType, VectorType, element_type_of, f16, f32, f64, i1, i8, i16, i32, i64
from mlir_builtin import index as index_type
from mlir_builtin.shapes import with_element_type
from mlir_core import Operation, Type
from mlir_transforms import TypeConverter

_SCALARS = (i1, i8, i16, i32, i64, index_type, f16, f32, f64)


def type_converter(index: IntegerType) -> TypeConverter:
    """Only `index` changes. A memref has no counterpart; it is followed to the variable that it views."""

    def fix_index_width(type: Type) -> Type | None:
        is_index = not isinstance(type, MemRefType) and element_type_of(type) is index_type
        return with_element_type(type, index) if is_index else None

    return TypeConverter([fix_index_width])


def check_type(type: Type, op: Operation) -> None:
    """Raise at `op` if Vulkan has nothing for `type`."""
    value = type.element_type if isinstance(type, MemRefType) else type
    if isinstance(value, VectorType) and value.shape in ((2,), (3,), (4,)) and not value.is_scalable:
        value = value.element_type
    if value not in _SCALARS:
        scalars = ", ".join(map(str, _SCALARS))
        raise op.error(f"uses {type}, but a kernel has only {scalars}, vectors of 2 to 4 of these, and ranked memrefs")
    if isinstance(type, MemRefType) and type.strides_and_offset() is None:
        raise op.error(f"uses {type}, but the layout of a memref in a kernel must be strided")
