"""What the fields of the dialect's ops may hold."""

from __future__ import annotations

from typing import Any

from mlir_builtin import IntegerType, SignlessInteger, VectorType, i1
from mlir_core import AnyOf, Constraint, ConstraintLike, Is, Type, as_constraint
from mlir_llvm.llvm.types import (
    ArrayType,
    FunctionType,
    PointerType,
    StructType,
    TargetExtType,
    VoidType,
    is_compatible_outer,
    is_float,
)


def _is_vector(type: VectorType) -> bool:
    element = type.element_type
    is_integer = isinstance(element, IntegerType) and element.is_signless
    return type.rank == 1 and (is_integer or is_float(element) or isinstance(element, PointerType))


def _is_loadable(type: Type) -> bool:
    if isinstance(type, StructType):
        return type.has_body
    return type.may_be_in_memory if isinstance(type, TargetExtType) else True


AnyLLVM = Is(Type).where(is_compatible_outer, "a type of LLVM IR")
FirstClass = AnyLLVM.where(lambda type: not isinstance(type, VoidType | FunctionType), "a type of LLVM IR's values")
Loadable = FirstClass.where(_is_loadable, "a type of LLVM IR that has a size")
Aggregate = AnyOf(StructType, ArrayType, description="an LLVM struct or array")
NonAggregate = AnyLLVM.where(lambda type: not Aggregate.matches(type), "a type of LLVM IR other than a struct or array")
Float = Is(Type).where(is_float, "a float of LLVM IR")
Pointer = Is(PointerType, "an LLVM pointer")
Vector = Is(VectorType).where(_is_vector, "a vector of LLVM IR")


def vector_of(element: ConstraintLike[Any]) -> Constraint[VectorType]:
    allowed = as_constraint(element)
    return Vector.where(lambda type: allowed.matches(type.element_type), f"a 1-D vector of {allowed.description}")


def scalar_or_vector_of(element: ConstraintLike[Any]) -> Constraint[Any]:
    return AnyOf(element, vector_of(element))


Bools = scalar_or_vector_of(i1)
Integers = scalar_or_vector_of(SignlessInteger)
Floats = scalar_or_vector_of(Float)
Pointers = scalar_or_vector_of(Pointer)
Mask = vector_of(i1)


def lanes(type: Type) -> tuple[int, bool] | None:
    """The length of a 1-D vector and whether it is scalable; `None` for a scalar."""
    return (type.shape[0], type.is_scalable) if isinstance(type, VectorType) else None
