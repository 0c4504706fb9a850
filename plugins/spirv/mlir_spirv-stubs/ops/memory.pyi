# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_core import Location, ValueLike
from mlir_builtin import I32Attr, IntegerAttr
from mlir_core import Attribute, Operand, Operation, OptionalOperand, OptionalProperty, Property, Result, Type, VariadicOperand
from mlir_dialects.common.accesses import is_power_of_two
from mlir_spirv.attributes import MemoryAccessAttr, StorageClassAttr
from mlir_spirv.constraints import Integer, SPIRVType
from mlir_spirv.enums import MemoryAccess, StorageClass
from mlir_spirv.types import PointerType
Alignment = I32Attr.where(lambda it: is_power_of_two(it.value), 'a power of two')
def check_alignment(op: Operation, access: MemoryAccessAttr | None, alignment: IntegerAttr | None) -> None: ...
class _Access(Operation): ...
class LoadOp(_Access):
    ptr = Operand(PointerType)
    memory_access = OptionalProperty(MemoryAccessAttr)
    alignment = OptionalProperty(Alignment)
    value = Result(SPIRVType)
    __match_args__ = ('ptr', 'memory_access', 'alignment')
    def __init__(self, ptr: ValueLike, memory_access: MemoryAccessAttr | MemoryAccess | int | str | None=..., alignment: IntegerAttr | int | None=..., *, value: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class StoreOp(_Access):
    ptr = Operand(PointerType)
    value = Operand(SPIRVType)
    memory_access = OptionalProperty(MemoryAccessAttr)
    alignment = OptionalProperty(Alignment)
    __match_args__ = ('ptr', 'value', 'memory_access', 'alignment')
    def __init__(self, ptr: ValueLike, value: ValueLike, memory_access: MemoryAccessAttr | MemoryAccess | int | str | None=..., alignment: IntegerAttr | int | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CopyMemoryOp(_Access):
    target = Operand(PointerType)
    source = Operand(PointerType)
    memory_access = OptionalProperty(MemoryAccessAttr)
    alignment = OptionalProperty(Alignment)
    source_memory_access = OptionalProperty(MemoryAccessAttr)
    source_alignment = OptionalProperty(Alignment)
    __match_args__ = ('target', 'source', 'memory_access', 'alignment', 'source_memory_access', 'source_alignment')
    def __init__(self, target: ValueLike, source: ValueLike, memory_access: MemoryAccessAttr | MemoryAccess | int | str | None=..., alignment: IntegerAttr | int | None=..., source_memory_access: MemoryAccessAttr | MemoryAccess | int | str | None=..., source_alignment: IntegerAttr | int | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _AccessChain(Operation): ...
class AccessChainOp(_AccessChain):
    base_ptr = Operand(PointerType)
    indices = VariadicOperand(Integer)
    component_ptr = Result(PointerType)
    __match_args__ = ('base_ptr', 'indices')
    def __init__(self, base_ptr: ValueLike, indices: Iterable[ValueLike]=..., *, component_ptr: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _PointerAccessChain(_AccessChain):
    base_ptr = Operand(PointerType)
    element = Operand(Integer)
    indices = VariadicOperand(Integer)
    result = Result(PointerType)
    __match_args__ = ('base_ptr', 'element', 'indices')
    def __init__(self, base_ptr: ValueLike, element: ValueLike, indices: Iterable[ValueLike]=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class PtrAccessChainOp(_PointerAccessChain): ...
class InBoundsPtrAccessChainOp(_PointerAccessChain): ...
class VariableOp(Operation):
    storage_class = Property(StorageClassAttr)
    initializer = OptionalOperand()
    pointer = Result(PointerType)
    __match_args__ = ('storage_class', 'initializer')
    def __init__(self, storage_class: StorageClassAttr | StorageClass | int | str, initializer: ValueLike | None=..., *, pointer: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
