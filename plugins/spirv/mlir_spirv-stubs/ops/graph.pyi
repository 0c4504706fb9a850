# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import ArrayAttr, IntegerAttr, StringAttr, TypeAttr
from mlir_core import Attribute, Block, Location, Type, ValueLike
from typing import Any, overload
from mlir_builtin import ArrayAttrOf, BoolAttr, FlatSymbolRef, I32Attr, SymbolRefAttr
from mlir_core import Operation, OptionalProperty, Property, Region, Result, VariadicOperand
from mlir_spirv.dialect import spirv
from mlir_spirv.ops.functions import FunctionBase
from mlir_spirv.ops.placement import InFunctionScope
from mlir_spirv.types import TensorArmType
class GraphARMOp(FunctionBase):
    entry_point = OptionalProperty(BoolAttr)
    __match_args__ = ('function_type', 'arg_attrs', 'res_attrs', 'sym_name', 'body', 'entry_point')
    @overload
    def __init__(self, function_type: TypeAttr | Type, arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., *, sym_name: StringAttr | str, body: Region | Block=..., entry_point: IntegerAttr | int | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, function_type: TypeAttr | Type, arg_attrs: ArrayAttr | Iterable[Any] | None, res_attrs: ArrayAttr | Iterable[Any] | None, sym_name: StringAttr | str, body: Region | Block=..., entry_point: IntegerAttr | int | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class InGraphScope(InFunctionScope):
    owner = GraphARMOp
    noun = "a 'spirv.ARM.Graph'"
class GraphConstantARMOp(Operation):
    graph_constant_id = Property(I32Attr)
    output = Result(TensorArmType)
    __match_args__ = ('graph_constant_id',)
    def __init__(self, graph_constant_id: IntegerAttr | int, *, output: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GraphEntryPointARMOp(Operation):
    fn = Property(FlatSymbolRef)
    interface = Property(ArrayAttrOf(SymbolRefAttr))
    __match_args__ = ('fn', 'interface')
    def __init__(self, fn: SymbolRefAttr | str | Iterable[Any], interface: ArrayAttr | Iterable[Any], *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GraphOutputsARMOp(Operation):
    value = VariadicOperand(TensorArmType)
    __match_args__ = ('value',)
    def __init__(self, value: Iterable[ValueLike]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
