"""The types of the `spirv` dialect."""

from mlir_spirv.types.composites import ArrayType, CooperativeMatrixType, MatrixType, RuntimeArrayType, TensorArmType
from mlir_spirv.types.handles import ImageType, PointerType, SampledImageType
from mlir_spirv.types.structs import Decorations, StructType

__all__ = [
    "ArrayType",
    "CooperativeMatrixType",
    "Decorations",
    "ImageType",
    "MatrixType",
    "PointerType",
    "RuntimeArrayType",
    "SampledImageType",
    "StructType",
    "TensorArmType",
]
