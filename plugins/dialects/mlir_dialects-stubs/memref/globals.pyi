# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import IntegerAttr, StringAttr, SymbolRefAttr, UnitAttr
from mlir_core import Location, Type
from typing import Any
from mlir_builtin import Flag, FlatSymbolRef, MemRefOf, StrAttr, SymbolName, TypeAttr, TypeAttrOf
from mlir_core import Attribute, Operation, OptionalProperty, Property, Result, Symbol
from mlir_dialects.common.accesses import Alignment
from mlir_dialects.common.interfaces import ConstantBufferLike
class GlobalOp(Operation, Symbol):
    sym_name = Property(SymbolName)
    memref_type = Property(TypeAttrOf(MemRefOf(static=True)))
    initial_value = OptionalProperty()
    sym_visibility = OptionalProperty(StrAttr)
    constant = OptionalProperty(Flag)
    alignment = OptionalProperty(Alignment)
    __match_args__ = ('sym_name', 'memref_type', 'initial_value', 'sym_visibility', 'constant', 'alignment')
    def __init__(self, sym_name: StringAttr | str, memref_type: TypeAttr | Type, initial_value: object | None=..., sym_visibility: StringAttr | str | None=..., constant: UnitAttr | bool | None=..., alignment: IntegerAttr | int | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GetGlobalOp(Operation, ConstantBufferLike):
    symbol = Property(FlatSymbolRef)
    result = Result(MemRefOf(static=True))
    def constant_contents(self) -> Attribute | None: ...
    __match_args__ = ('symbol',)
    def __init__(self, symbol: SymbolRefAttr | str | Iterable[Any], *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
