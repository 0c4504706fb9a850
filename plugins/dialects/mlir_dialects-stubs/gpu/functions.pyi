# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_core import Attribute, Location, ValueLike
from collections.abc import Sequence
from typing import Any
from mlir_builtin import AnyFloat, AnyInteger, DictionaryArray, FunctionType, StrAttr, StringAttr, TypeAttrOf, index
from mlir_builtin.functions import FunctionLike
from mlir_core import AnyOf, Body, Operation, OptionalProperty, Property, Type, VariadicOperand
from mlir_dialects.gpu.attributions import AttributingOp
from mlir_dialects.gpu.dialect import LaunchSize
class FuncOp(FunctionLike, AttributingOp):
    function_type = Property(TypeAttrOf(FunctionType))
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    workgroup_attrib_attrs = OptionalProperty(DictionaryArray)
    private_attrib_attrs = OptionalProperty(DictionaryArray)
    known_block_size = OptionalProperty(LaunchSize)
    known_grid_size = OptionalProperty(LaunchSize)
    known_cluster_size = OptionalProperty(LaunchSize)
    body = Body()
    def __init__(self, name: str, signature: FunctionType, *, kernel: bool=..., workgroup: Sequence[Type]=..., private: Sequence[Type]=..., **options: Any) -> None: ...
    @property
    def is_kernel(self) -> bool: ...
    @property
    def first_attribution(self) -> int: ...
    def check_entry_types(self, types: tuple[Type, ...]) -> None: ...
    __match_args__ = ('function_type', 'arg_attrs', 'res_attrs', 'workgroup_attrib_attrs', 'private_attrib_attrs', 'known_block_size', 'known_grid_size', 'known_cluster_size', 'body')
class ReturnOp(Operation):
    values = VariadicOperand()
    __match_args__ = ('values',)
    def __init__(self, values: Iterable[ValueLike]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class PrintfOp(Operation):
    format = Property(StrAttr)
    args = VariadicOperand(AnyOf(AnyInteger, index, AnyFloat))
    __match_args__ = ('format', 'args')
    def __init__(self, format: StringAttr | str, args: Iterable[ValueLike]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
