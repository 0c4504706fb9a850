"""The types of the `spirv` dialect."""

from mlir_spirv.types.composites import (
    ArrayType,
    CooperativeMatrixType,
    MatrixType,
    RuntimeArrayType,
    SpecArrayType,
    TensorArmType,
)
from mlir_spirv.types.handles import (
    ImageType,
    InstructionType,
    PointerType,
    SampledImageType,
    SamplerType,
    StridedPointerType,
)
from mlir_spirv.types.structs import Decorations, StructType

__all__ = [
    "ArrayType",
    "CooperativeMatrixType",
    "Decorations",
    "ImageType",
    "InstructionType",
    "MatrixType",
    "PointerType",
    "RuntimeArrayType",
    "SampledImageType",
    "SamplerType",
    "SpecArrayType",
    "StridedPointerType",
    "StructType",
    "TensorArmType",
]
