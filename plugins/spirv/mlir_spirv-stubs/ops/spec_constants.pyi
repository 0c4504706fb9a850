# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import ArrayAttr, StringAttr, TypeAttr
from mlir_core import Attribute, Location, ValueLike
from typing import Any
from mlir_builtin import AnyTypedAttr, ArrayAttrOf, FlatSymbolRef, StrAttr, SymbolRefAttr, TypeAttrOf
from mlir_core import Block, Body, Operand, Operation, Property, Region, Result, Symbol, SymbolTables, Type
from mlir_spirv.constraints import Composite, SPIRVType
class SpecConstantOp(Symbol, Operation):
    sym_name = Property(StrAttr)
    default_value = Property(AnyTypedAttr)
    __match_args__ = ('sym_name', 'default_value')
    def __init__(self, sym_name: StringAttr | str, default_value: object, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _SpecComposite(Symbol, Operation):
    type = Property(TypeAttrOf(Composite))
    sym_name = Property(StrAttr)
class SpecConstantCompositeOp(_SpecComposite):
    constituents = Property(ArrayAttrOf(SymbolRefAttr))
    __match_args__ = ('type', 'sym_name', 'constituents')
    def __init__(self, type: TypeAttr | Type, sym_name: StringAttr | str, constituents: ArrayAttr | Iterable[Any], *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class EXTSpecConstantCompositeReplicateOp(_SpecComposite):
    constituent = Property(SymbolRefAttr)
    __match_args__ = ('type', 'sym_name', 'constituent')
    def __init__(self, type: TypeAttr | Type, sym_name: StringAttr | str, constituent: SymbolRefAttr | str | Iterable[Any], *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
def referenced_type(user: Operation, tables: SymbolTables, name: SymbolRefAttr) -> Type: ...
class ReferenceOfOp(Operation):
    spec_const = Property(FlatSymbolRef)
    reference = Result(SPIRVType)
    __match_args__ = ('spec_const',)
    def __init__(self, spec_const: SymbolRefAttr | str | Iterable[Any], *, reference: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SpecConstantOperationOp(Operation):
    result = Result()
    body = Body(blocks=1)
    __match_args__ = ('body',)
    def __init__(self, body: Region | Block=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class YieldOp(Operation):
    operand = Operand()
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
