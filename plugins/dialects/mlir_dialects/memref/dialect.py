"""The dialect object, and what its ops share."""

from mlir_builtin import BaseMemRefOf, BaseMemRefType, MemRefOf, MemRefType
from mlir_builtin.mixed_indices import parse_mixed_indices, print_mixed_indices
from mlir_core import Operation, Type
from mlir_dialects.arith_constants import FoldsToArith
from mlir_dialects.memref.strides import has_identity_layout

memref = FoldsToArith("memref", pure=True)
memref.directive("Mixed", parse_mixed_indices, print_mixed_indices)

AnyMemRef = BaseMemRefOf()
RankedMemRef = MemRefOf()
StridedMemRef = MemRefOf(strided=True)


def check_same_elements(op: Operation, source: BaseMemRefType, result: BaseMemRefType) -> None:
    if source.element_type is not result.element_type:
        raise op.error(f"cannot change the element type from {source.element_type} to {result.element_type}")


def check_same_space(op: Operation, source: BaseMemRefType, result: BaseMemRefType) -> None:
    if source.memory_space is not result.memory_space:
        raise op.error(f"cannot change the memory space, but {source} and {result} differ in it")


def check_identity_layout(op: Operation, *types: Type) -> None:
    """Raise an error at `op` if one of the types is a memref with a layout."""
    for type in types:
        if isinstance(type, MemRefType) and not has_identity_layout(type):
            raise op.error(f"needs the identity layout, which {type} does not have")
