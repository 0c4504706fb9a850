# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable
from mlir_builtin import ArrayAttr, UnitAttr
from mlir_core import Block, Location, Region, ValueLike
from typing import Any
from collections.abc import Mapping
from typing import Self
from mlir_builtin import DictionaryArray, Flag, FunctionType, StrAttr, StringAttr, SymbolName, SymbolRefAttr, TypeAttr, TypeAttrOf, TypedAttr, none
from mlir_builtin.functions import FunctionLike
from mlir_core import Attribute, AttributeParser, AttributePrinter, Body, Dialect, Operand, Operation, OptionalProperty, Property, Result, SelfType, Symbol, SymbolTables, Type, VariadicOperand
ml_program = Dialect('ml_program', pure=True)
@ml_program.type('token')
class TokenType(Type): ...
@ml_program.attribute('extern')
class ExternAttr(Attribute, TypedAttr):
    type = SelfType(default=none)
    @classmethod
    def parse(cls, parser: AttributeParser) -> Self: ...
    def print(self, printer: AttributePrinter) -> None: ...
    @property
    def trailing_type(self) -> Type | None: ...
    @property
    def alias(self) -> str: ...
class _FunctionOp(FunctionLike, Operation):
    sym_name = Property(SymbolName)
    function_type = Property(TypeAttrOf(FunctionType))
    body = Body()
    sym_visibility = OptionalProperty(StringAttr)
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    __match_args__ = ('sym_name', 'function_type', 'body', 'sym_visibility', 'arg_attrs', 'res_attrs')
    def __init__(self, sym_name: StringAttr | str, function_type: TypeAttr | Type, body: Region | Block=..., sym_visibility: StringAttr | str | None=..., arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FuncOp(_FunctionOp): ...
class SubgraphOp(_FunctionOp): ...
class _ExitOp(Operation):
    values = VariadicOperand()
    __match_args__ = ('values',)
    def __init__(self, values: Iterable[ValueLike]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ReturnOp(_ExitOp): ...
class OutputOp(_ExitOp): ...
class TokenOp(Operation):
    token = Result(TokenType())
    __match_args__ = ()
    def __init__(self, *, token: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GlobalOp(Operation, Symbol):
    sym_name = Property(SymbolName)
    global_type = Property(TypeAttrOf())
    value = OptionalProperty()
    is_mutable = OptionalProperty(Flag)
    sym_visibility = OptionalProperty(StrAttr)
    __match_args__ = ('sym_name', 'global_type', 'value', 'is_mutable', 'sym_visibility')
    def __init__(self, sym_name: StringAttr | str, global_type: TypeAttr | Type, value: object | None=..., is_mutable: UnitAttr | bool | None=..., sym_visibility: StringAttr | str | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _AccessOp(Operation):
    symbol = Property(SymbolRefAttr)
    def find_global(self, tables: SymbolTables) -> GlobalOp | None: ...
class _LoadOp(_AccessOp):
    result = Result()
    __match_args__ = ('symbol',)
    def __init__(self, symbol: SymbolRefAttr | str | Iterable[Any], *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GlobalLoadOp(_LoadOp): ...
class GlobalLoadConstOp(_LoadOp): ...
class GlobalLoadGraphOp(_AccessOp):
    consume_tokens = VariadicOperand(TokenType())
    result = Result()
    produce_token = Result(TokenType())
    __match_args__ = ('symbol', 'consume_tokens')
    def __init__(self, symbol: SymbolRefAttr | str | Iterable[Any], consume_tokens: Iterable[ValueLike]=..., *, result: Type, produce_token: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _StoreOp(_AccessOp):
    value = Operand()
    __match_args__ = ('symbol', 'value')
    def __init__(self, symbol: SymbolRefAttr | str | Iterable[Any], value: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GlobalStoreOp(_StoreOp): ...
class GlobalStoreGraphOp(_StoreOp):
    consume_tokens = VariadicOperand(TokenType())
    produce_token = Result(TokenType())
    __match_args__ = ('symbol', 'value', 'consume_tokens')
    def __init__(self, symbol: SymbolRefAttr | str | Iterable[Any], value: ValueLike, consume_tokens: Iterable[ValueLike]=..., *, produce_token: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
__all__ = ['ExternAttr', 'FuncOp', 'GlobalLoadConstOp', 'GlobalLoadGraphOp', 'GlobalLoadOp', 'GlobalOp', 'GlobalStoreGraphOp', 'GlobalStoreOp', 'OutputOp', 'ReturnOp', 'SubgraphOp', 'TokenOp', 'TokenType', 'ml_program']
