"""What the operands, results and properties of SPIR-V ops may be."""

from __future__ import annotations

from typing import Any

from mlir_builtin import IntegerOfWidth, VectorOf, bf16, f16, f32, f64, i1, none
from mlir_core import AnyOf, Constraint, ConstraintLike, Is
from mlir_spirv.types import (
    ArrayType,
    CooperativeMatrixType,
    ImageType,
    InstructionType,
    MatrixType,
    PointerType,
    RuntimeArrayType,
    SampledImageType,
    SamplerType,
    StructType,
    TensorArmType,
)

VECTOR_LENGTHS = (2, 3, 4, 8, 16)


def SPIRVVectorOf(element: ConstraintLike[Any]) -> Constraint[Any]:
    """A fixed vector of such elements, of a length that SPIR-V has."""
    return VectorOf(element, length=VECTOR_LENGTHS, scalable=False)


def ScalarOrVectorOf(element: ConstraintLike[Any]) -> Constraint[Any]:
    """Such a scalar, or a vector of them."""
    return AnyOf(element, SPIRVVectorOf(element))


def CooperativeMatrixOf(*elements: ConstraintLike[Any]) -> Constraint[CooperativeMatrixType]:
    """A cooperative matrix of one of these element types."""
    element = AnyOf(*elements)
    return Is(CooperativeMatrixType).where(
        lambda type: element.matches(type.element_type), f"a cooperative matrix of {element.description}"
    )


def MatrixOf(*elements: ConstraintLike[Any]) -> Constraint[MatrixType]:
    """A matrix of one of these element types."""
    element = AnyOf(*elements)
    return Is(MatrixType).where(lambda type: element.matches(type.element_type), f"a matrix of {element.description}")


def ScalarOrVectorOrCoopMatrixOf(element: ConstraintLike[Any]) -> Constraint[Any]:
    """Such a scalar, or a vector or cooperative matrix of them."""
    return AnyOf(element, SPIRVVectorOf(element), CooperativeMatrixOf(element))


Integer = IntegerOfWidth(8, 16, 32, 64)
SignlessOrUnsignedInt = Integer.where(
    lambda type: not type.is_signed, "a signless or unsigned integer of 8, 16, 32 or 64 bits"
)
Float = AnyOf(f16, f32, f64)
Float16or32 = AnyOf(f16, f32)
SPIRVAnyFloat = AnyOf(Float, bf16)
Numerical = AnyOf(Integer, SPIRVAnyFloat)
Scalar = AnyOf(Numerical, i1)

Vector = VectorOf(Scalar, length=VECTOR_LENGTHS)
Int32Vec4 = VectorOf(IntegerOfWidth(32), length=4)
IOrUIVec4 = VectorOf(SignlessOrUnsignedInt, length=4)

ScalarOrVector = AnyOf(Scalar, Vector)
ScalarOrVectorOrPtr = AnyOf(ScalarOrVector, PointerType, description="a scalar, a vector or a pointer")
SelectType = ScalarOrVectorOrPtr
Composite = AnyOf(
    Vector,
    ArrayType,
    RuntimeArrayType,
    StructType,
    CooperativeMatrixType,
    MatrixType,
    TensorArmType,
    description="a SPIR-V vector, array, struct, matrix or tensor",
)
SPIRVType = AnyOf(
    Scalar,
    PointerType,
    Composite,
    ImageType,
    SampledImageType,
    SamplerType,
    InstructionType,
    none,
    description="a SPIR-V type",
)
