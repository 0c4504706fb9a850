# Written by `mlir-core stubs`. Do not edit.
from mlir_builtin import TypeAttr, UnitAttr
from mlir_core import Attribute, Location, Region
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from mlir_builtin import ArrayAttr, DictionaryArray, Flag, FlatSymbolRef, FunctionType, StringAttr, SymbolName, SymbolRefAttr, TypeAttrOf
from mlir_builtin.functions import FunctionLike
from mlir_core import Block, Body, BuildsJumps, CallLike, Dialect, InlinerInterface, Operand, Operation, OptionalProperty, Property, Result, Type, Value, ValueLike, VariadicOperand, VariadicResult
func = Dialect('func', pure=True)
class FuncOp(FunctionLike, BuildsJumps, InlinerInterface, Operation):
    sym_name = Property(SymbolName)
    function_type = Property(TypeAttrOf(FunctionType))
    body = Body()
    sym_visibility = OptionalProperty(StringAttr)
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    no_inline = OptionalProperty(Flag)
    def build_jump(self, target: Block, values: Sequence[Value]) -> Operation: ...
    def is_legal_to_inline(self, call: Operation) -> bool: ...
    __match_args__ = ('sym_name', 'function_type', 'body', 'sym_visibility', 'arg_attrs', 'res_attrs', 'no_inline')
    def __init__(self, sym_name: StringAttr | str, function_type: TypeAttr | Type, body: Region | Block=..., sym_visibility: StringAttr | str | None=..., arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., no_inline: UnitAttr | bool | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ReturnOp(Operation):
    values = VariadicOperand()
    __match_args__ = ('values',)
    def __init__(self, values: Iterable[ValueLike]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CallOp(CallLike, Operation):
    callee = Property(FlatSymbolRef)
    arguments = VariadicOperand()
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    no_inline = OptionalProperty(Flag)
    outputs = VariadicResult()
    def __init__(self, callee: FuncOp | SymbolRefAttr | str, arguments: Iterable[ValueLike]=..., *values: Any, **fields: Any) -> None: ...
    @property
    def call_target(self) -> SymbolRefAttr: ...
    @property
    def call_arguments(self) -> Sequence[Value]: ...
    __match_args__ = ('callee', 'arguments', 'arg_attrs', 'res_attrs', 'no_inline')
class CallIndirectOp(CallLike, Operation):
    callee = Operand(FunctionType)
    arguments = VariadicOperand()
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    outputs = VariadicResult()
    @property
    def call_target(self) -> Value: ...
    @property
    def call_arguments(self) -> Sequence[Value]: ...
    __match_args__ = ('callee', 'arguments', 'arg_attrs', 'res_attrs')
    def __init__(self, callee: ValueLike, arguments: Iterable[ValueLike]=..., arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ConstantOp(Operation):
    value = Property(FlatSymbolRef)
    result = Result()
    __match_args__ = ('value',)
    def __init__(self, value: SymbolRefAttr | str | Iterable[Any], *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
__all__ = ['CallIndirectOp', 'CallOp', 'ConstantOp', 'FuncOp', 'ReturnOp', 'func']
