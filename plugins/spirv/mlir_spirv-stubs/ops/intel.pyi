# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, ValueLike
from mlir_spirv.enums import MemorySemantics, Scope
from mlir_builtin import f32, i16
from mlir_core import Operand, Operation, Property, Result, Type
from mlir_spirv.attributes import MemorySemanticsAttr, ScopeAttr
from mlir_spirv.constraints import ScalarOrVectorOf, SPIRVType
from mlir_spirv.types import PointerType
class _ConversionOp(Operation): ...
class INTELConvertFToBF16Op(_ConversionOp):
    operand = Operand(ScalarOrVectorOf(f32))
    result = Result(ScalarOrVectorOf(i16))
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class INTELConvertBF16ToFOp(_ConversionOp):
    operand = Operand(ScalarOrVectorOf(i16))
    result = Result(ScalarOrVectorOf(f32))
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class INTELRoundFToTF32Op(_ConversionOp):
    operand = Operand(ScalarOrVectorOf(f32))
    result = Result(ScalarOrVectorOf(f32))
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _SplitBarrierOp(Operation):
    execution_scope = Property(ScopeAttr)
    memory_scope = Property(ScopeAttr)
    memory_semantics = Property(MemorySemanticsAttr)
    __match_args__ = ('execution_scope', 'memory_scope', 'memory_semantics')
    def __init__(self, execution_scope: ScopeAttr | Scope | int | str, memory_scope: ScopeAttr | Scope | int | str, memory_semantics: MemorySemanticsAttr | MemorySemantics | int | str, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class INTELControlBarrierArriveOp(_SplitBarrierOp): ...
class INTELControlBarrierWaitOp(_SplitBarrierOp): ...
class INTELSubgroupBlockReadOp(Operation):
    ptr = Operand(PointerType)
    value = Result(SPIRVType)
    __match_args__ = ('ptr',)
    def __init__(self, ptr: ValueLike, *, value: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class INTELSubgroupBlockWriteOp(Operation):
    ptr = Operand(PointerType)
    value = Operand(SPIRVType)
    __match_args__ = ('ptr', 'value')
    def __init__(self, ptr: ValueLike, value: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
