"""Conversions between numbers, and between pointers."""

from __future__ import annotations

from typing import ClassVar

from mlir_builtin import SameOperandsAndResultShape, Signedness
from mlir_core import ConditionallySpeculatable, Is, Operand, Operation, Pure, Result, Traits
from mlir_spirv.attributes import AddressingModelAttr
from mlir_spirv.constraints import Integer, ScalarOrVectorOrCoopMatrixOf, ScalarOrVectorOrPtr, SPIRVAnyFloat
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import AddressingModel, StorageClass
from mlir_spirv.ops.signatures import element_width, total_width
from mlir_spirv.traits import UsableInSpecConstant
from mlir_spirv.types import CooperativeMatrixType, PointerType

_Floats = ScalarOrVectorOrCoopMatrixOf(SPIRVAnyFloat)
_Integers = ScalarOrVectorOrCoopMatrixOf(Integer)
_OPERAND_TO_RESULT = "$operand attr-dict `:` type($operand) `to` type($result)"
_POINTER_TO_RESULT = "$pointer attr-dict `:` type($pointer) `to` type($result)"


@spirv.op("Bitcast")
class BitcastOp(Operation):
    """The same bits as another type."""

    operand = Operand(ScalarOrVectorOrPtr)
    result = Result(ScalarOrVectorOrPtr)
    traits = (Pure,)
    syntax = _OPERAND_TO_RESULT

    def check_signature(self) -> None:
        source, target = self.operand.type, self.result.type
        if source is target:
            raise self.error(f"must change the type, but keeps '{source}'")
        if isinstance(source, PointerType) != isinstance(target, PointerType):
            raise self.error("cannot cast between a pointer and a number")
        if not isinstance(source, PointerType) and total_width(source) != total_width(target):
            raise self.error(f"casts {total_width(source)} bits to {total_width(target)}")


class _Conversion(Operation):
    traits: ClassVar[Traits] = (Pure, SameOperandsAndResultShape)
    syntax = _OPERAND_TO_RESULT

    def check_signature(self) -> None:
        source, target = self.operand_types[0], self.result.type
        if isinstance(source, CooperativeMatrixType) != isinstance(target, CooperativeMatrixType):
            raise self.error(f"cannot convert '{source}' to '{target}'")


class _FloatToInteger(ConditionallySpeculatable, _Conversion):
    operand = Operand(_Floats)
    result = Result(_Integers)

    def is_speculatable(self) -> bool:
        return False  # A number that does not fit is undefined behaviour.


@spirv.op("ConvertFToS")
class ConvertFToSOp(_FloatToInteger):
    """Floats to signed integers, rounding toward zero."""


@spirv.op("ConvertFToU")
class ConvertFToUOp(_FloatToInteger):
    """Floats to unsigned integers, rounding toward zero."""


class _IntegerToFloat(_Conversion):
    operand = Operand(_Integers)
    result = Result(_Floats)


@spirv.op("ConvertSToF")
class ConvertSToFOp(_IntegerToFloat):
    """Signed integers to floats."""


@spirv.op("ConvertUToF")
class ConvertUToFOp(_IntegerToFloat):
    """Unsigned integers to floats."""


class _Resize(_Conversion):
    traits: ClassVar[Traits] = (UsableInSpecConstant,)

    def check_signature(self) -> None:
        super().check_signature()
        width = element_width(self.result.type)
        if element_width(self.operand_types[0]) == width:
            raise self.error(f"must change the width, but keeps {width} bits")


@spirv.op("FConvert")
class FConvertOp(_Resize):
    """Floats to another width."""

    operand = Operand(_Floats)
    result = Result(_Floats)


@spirv.op("SConvert")
class SConvertOp(_Resize):
    """Sign-extend or truncate integers."""

    operand = Operand(_Integers)
    result = Result(_Integers)


@spirv.op("UConvert")
class UConvertOp(_Resize):
    """Zero-extend or truncate integers."""

    operand = Operand(_Integers)
    result = Result(_Integers)


_Address = Integer.where(lambda it: it.signedness is Signedness.SIGNLESS, "signless")


def _check_physical(op: Operation, pointer: PointerType) -> None:
    """Only a physical pointer has an address. The enclosing module's addressing model says which those are."""
    module = next((parent for parent in op.ancestors() if parent.name == "spirv.module"), None)
    model = None if module is None else module.find_attribute("addressing_model")
    if not isinstance(model, AddressingModelAttr):
        return
    if model.value is AddressingModel.Logical or (
        model.value is AddressingModel.PhysicalStorageBuffer64
        and pointer.storage_class is not StorageClass.PhysicalStorageBuffer
    ):
        raise op.error(f"needs a physical pointer, which '{pointer}' is not under {model.value.keyword} addressing")


@spirv.op("ConvertPtrToU")
class ConvertPtrToUOp(Operation):
    """The address that a pointer holds."""

    pointer = Operand(PointerType)
    result = Result(_Address)
    syntax = _POINTER_TO_RESULT

    def check(self) -> None:
        _check_physical(self, self.pointer.type)


@spirv.op("ConvertUToPtr")
class ConvertUToPtrOp(Operation):
    """A pointer to an address."""

    operand = Operand(_Address)
    result = Result(PointerType)
    syntax = _OPERAND_TO_RESULT

    def check(self) -> None:
        _check_physical(self, self.result.type)


_GenericPointer = Is(PointerType).where(lambda it: it.storage_class is StorageClass.Generic, "into Generic")
_SpecificPointer = Is(PointerType).where(
    lambda it: it.storage_class in (StorageClass.Workgroup, StorageClass.CrossWorkgroup, StorageClass.Function),
    "into Workgroup, CrossWorkgroup or Function",
)


class _StorageClassCast(Operation):
    pointer = Operand(_GenericPointer)
    result = Result(_SpecificPointer)
    traits: ClassVar[Traits] = (Pure,)
    syntax = _POINTER_TO_RESULT

    def check_signature(self) -> None:
        source, target = self.pointer.type.pointee, self.result.type.pointee
        if source is not target:
            raise self.error(f"must keep the pointee type, but changes '{source}' to '{target}'")


@spirv.op("PtrCastToGeneric")
class PtrCastToGenericOp(_StorageClassCast):
    """Forget a pointer's storage class."""

    pointer = Operand(_SpecificPointer)
    result = Result(_GenericPointer)


@spirv.op("GenericCastToPtr")
class GenericCastToPtrOp(_StorageClassCast):
    """Give a generic pointer the storage class that it is known to have."""


@spirv.op("GenericCastToPtrExplicit")
class GenericCastToPtrExplicitOp(_StorageClassCast):
    """Give a generic pointer a storage class, or get null if it has another."""
