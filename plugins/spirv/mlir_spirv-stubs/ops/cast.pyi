# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, Type, ValueLike
from mlir_builtin import Signedness
from mlir_core import ConditionallySpeculatable, Is, Operand, Operation, Result
from mlir_spirv.constraints import Integer, ScalarOrVectorOrCoopMatrixOf, ScalarOrVectorOrPtr, SPIRVAnyFloat
from mlir_spirv.enums import StorageClass
from mlir_spirv.types import PointerType
_Floats = ScalarOrVectorOrCoopMatrixOf(SPIRVAnyFloat)
_Integers = ScalarOrVectorOrCoopMatrixOf(Integer)
class BitcastOp(Operation):
    operand = Operand(ScalarOrVectorOrPtr)
    result = Result(ScalarOrVectorOrPtr)
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _Conversion(Operation): ...
class _FloatToInteger(ConditionallySpeculatable, _Conversion):
    operand = Operand(_Floats)
    result = Result(_Integers)
    def is_speculatable(self) -> bool: ...
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ConvertFToSOp(_FloatToInteger): ...
class ConvertFToUOp(_FloatToInteger): ...
class _IntegerToFloat(_Conversion):
    operand = Operand(_Integers)
    result = Result(_Floats)
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ConvertSToFOp(_IntegerToFloat): ...
class ConvertUToFOp(_IntegerToFloat): ...
class _Resize(_Conversion): ...
class FConvertOp(_Resize):
    operand = Operand(_Floats)
    result = Result(_Floats)
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SConvertOp(_Resize):
    operand = Operand(_Integers)
    result = Result(_Integers)
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UConvertOp(_Resize):
    operand = Operand(_Integers)
    result = Result(_Integers)
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
_Address = Integer.where(lambda it: it.signedness is Signedness.SIGNLESS, 'signless')
class ConvertPtrToUOp(Operation):
    pointer = Operand(PointerType)
    result = Result(_Address)
    __match_args__ = ('pointer',)
    def __init__(self, pointer: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ConvertUToPtrOp(Operation):
    operand = Operand(_Address)
    result = Result(PointerType)
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
_GenericPointer = Is(PointerType).where(lambda it: it.storage_class is StorageClass.Generic, 'into Generic')
_SpecificPointer = Is(PointerType).where(lambda it: it.storage_class in (StorageClass.Workgroup, StorageClass.CrossWorkgroup, StorageClass.Function), 'into Workgroup, CrossWorkgroup or Function')
class _StorageClassCast(Operation):
    pointer = Operand(_GenericPointer)
    result = Result(_SpecificPointer)
    __match_args__ = ('pointer',)
    def __init__(self, pointer: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class PtrCastToGenericOp(_StorageClassCast):
    pointer = Operand(_SpecificPointer)
    result = Result(_GenericPointer)
    __match_args__ = ('pointer',)
    def __init__(self, pointer: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GenericCastToPtrOp(_StorageClassCast): ...
class GenericCastToPtrExplicitOp(_StorageClassCast): ...
