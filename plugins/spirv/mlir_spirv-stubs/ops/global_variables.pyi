# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable
from mlir_builtin import TypeAttr
from mlir_core import Location, Type
from typing import Any
from collections.abc import Mapping
from mlir_builtin import FlatSymbolRef, I32Attr, IntegerAttr, StrAttr, StringAttr, SymbolRefAttr, TypeAttrOf
from mlir_core import Attribute, Operation, OptionalProperty, Parser, Property, Result, Symbol
from mlir_spirv.attributes import LinkageAttr
from mlir_spirv.types import PointerType
class GlobalVariableOp(Symbol, Operation):
    type = Property(TypeAttrOf(PointerType))
    sym_name = Property(StrAttr)
    initializer = OptionalProperty(FlatSymbolRef)
    location_ = OptionalProperty(I32Attr)
    binding = OptionalProperty(I32Attr)
    descriptor_set = OptionalProperty(I32Attr)
    built_in = OptionalProperty(StrAttr)
    linkage_attributes = OptionalProperty(LinkageAttr)
    __match_args__ = ('type', 'sym_name', 'initializer', 'location_', 'binding', 'descriptor_set', 'built_in', 'linkage_attributes')
    def __init__(self, type: TypeAttr | Type, sym_name: StringAttr | str, initializer: SymbolRefAttr | str | Iterable[Any] | None=..., location_: IntegerAttr | int | None=..., binding: IntegerAttr | int | None=..., descriptor_set: IntegerAttr | int | None=..., built_in: StringAttr | str | None=..., linkage_attributes: LinkageAttr | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
def parse_variable_decorations(parser: Parser) -> dict[str, Attribute]: ...
class AddressOfOp(Operation):
    variable = Property(FlatSymbolRef)
    pointer = Result(PointerType)
    __match_args__ = ('variable',)
    def __init__(self, variable: SymbolRefAttr | str | Iterable[Any], *, pointer: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
