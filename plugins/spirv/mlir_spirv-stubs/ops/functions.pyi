# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import ArrayAttr, StringAttr, TypeAttr
from mlir_core import Attribute, Block, Location, ValueLike
from typing import Any, overload
from collections.abc import Sequence
from mlir_builtin import DictionaryArray, FlatSymbolRef, FunctionType, StrAttr, SymbolRefAttr, TypeAttrOf
from mlir_builtin.functions import FunctionLike
from mlir_core import Body, CallLike, Operand, Operation, OptionalProperty, OptionalResult, Property, Region, Type, Value, VariadicOperand
from mlir_spirv.attributes import FunctionControlAttr, LinkageAttr
from mlir_spirv.constraints import SPIRVType
from mlir_spirv.enums import Decoration, FunctionControl
class FunctionBase(FunctionLike, Operation):
    function_type = Property(TypeAttrOf(FunctionType))
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    sym_name = Property(StrAttr)
    body = Body()
    may_declare_publicly = True
class FuncOp(FunctionBase):
    function_control = Property(FunctionControlAttr)
    linkage_attributes = OptionalProperty(LinkageAttr)
    @property
    def argument_decorations(self) -> list[Decoration | None]: ...
    __match_args__ = ('function_type', 'arg_attrs', 'res_attrs', 'sym_name', 'body', 'function_control', 'linkage_attributes')
    @overload
    def __init__(self, function_type: TypeAttr | Type, arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., *, sym_name: StringAttr | str, body: Region | Block=..., function_control: FunctionControlAttr | FunctionControl | int | str, linkage_attributes: LinkageAttr | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, function_type: TypeAttr | Type, arg_attrs: ArrayAttr | Iterable[Any] | None, res_attrs: ArrayAttr | Iterable[Any] | None, sym_name: StringAttr | str, body: Region | Block=..., *, function_control: FunctionControlAttr | FunctionControl | int | str, linkage_attributes: LinkageAttr | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, function_type: TypeAttr | Type, arg_attrs: ArrayAttr | Iterable[Any] | None, res_attrs: ArrayAttr | Iterable[Any] | None, sym_name: StringAttr | str, body: Region | Block, function_control: FunctionControlAttr | FunctionControl | int | str, linkage_attributes: LinkageAttr | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
def aliasing_choices(type: Type) -> tuple[Decoration, ...]: ...
class FunctionCallOp(CallLike, Operation):
    callee = Property(FlatSymbolRef)
    arguments = VariadicOperand(SPIRVType)
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    return_value = OptionalResult(SPIRVType)
    @property
    def call_target(self) -> SymbolRefAttr: ...
    @property
    def call_arguments(self) -> Sequence[Value]: ...
    __match_args__ = ('callee', 'arguments', 'arg_attrs', 'res_attrs')
    def __init__(self, callee: SymbolRefAttr | str | Iterable[Any], arguments: Iterable[ValueLike]=..., arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., *, return_value: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _ReturnBase(Operation):
    __match_args__ = ()
    def __init__(self, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ReturnOp(_ReturnBase): ...
class ReturnValueOp(_ReturnBase):
    value = Operand(SPIRVType)
    __match_args__ = ('value',)
    def __init__(self, value: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
