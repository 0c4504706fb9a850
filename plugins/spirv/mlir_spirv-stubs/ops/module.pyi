# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import ArrayAttr, StringAttr
from mlir_core import Attribute, Location, Region
from typing import Any
from mlir_builtin import ArrayAttrOf, FlatSymbolRef, I32Attr, StrAttr, SymbolRefAttr
from mlir_core import Block, Body, Operation, OptionalProperty, Property, Symbol
from mlir_spirv.attributes import AddressingModelAttr, ExecutionModeAttr, ExecutionModelAttr, MemoryModelAttr, VceAttr
from mlir_spirv.enums import AddressingModel, ExecutionMode, ExecutionModel, MemoryModel
class ModuleOp(Symbol, Operation):
    addressing_model = Property(AddressingModelAttr)
    memory_model = Property(MemoryModelAttr)
    vce_triple = OptionalProperty(VceAttr)
    sym_name = OptionalProperty(StrAttr)
    body = Body()
    is_optional_symbol = True
    __match_args__ = ('addressing_model', 'memory_model', 'vce_triple', 'sym_name', 'body')
    def __init__(self, addressing_model: AddressingModelAttr | AddressingModel | int | str, memory_model: MemoryModelAttr | MemoryModel | int | str, vce_triple: VceAttr | None=..., sym_name: StringAttr | str | None=..., body: Region | Block=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class EntryPointOp(Operation):
    execution_model = Property(ExecutionModelAttr)
    fn = Property(FlatSymbolRef)
    interface = Property(ArrayAttrOf(SymbolRefAttr))
    __match_args__ = ('execution_model', 'fn', 'interface')
    def __init__(self, execution_model: ExecutionModelAttr | ExecutionModel | int | str, fn: SymbolRefAttr | str | Iterable[Any], interface: ArrayAttr | Iterable[Any], *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ExecutionModeOp(Operation):
    fn = Property(FlatSymbolRef)
    execution_mode = Property(ExecutionModeAttr)
    values = Property(ArrayAttrOf(I32Attr))
    __match_args__ = ('fn', 'execution_mode', 'values')
    def __init__(self, fn: SymbolRefAttr | str | Iterable[Any], execution_mode: ExecutionModeAttr | ExecutionMode | int | str, values: ArrayAttr | Iterable[Any], *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
