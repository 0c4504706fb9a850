# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_builtin import StringAttr
from mlir_core import Location, ValueLike
from typing import Any
from mlir_builtin import AnyElements, RankedTensorType, SymbolName, TypeAttrOf
from mlir_core import Attribute, Operand, Operation, OptionalProperty, Property, Result, Symbol, Type
from mlir_dialects.tosa.constraints import Indices, Tensor
class ConstOp(Operation):
    values = Property(AnyElements)
    output = Result(Tensor)
    __match_args__ = ('values',)
    def __init__(self, values: object, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VariableOp(Operation, Symbol):
    sym_name = Property(SymbolName)
    var_shape = Property(Indices)
    element_type = Property(TypeAttrOf())
    initial_value = OptionalProperty()
    def __init__(self, sym_name: str, type: RankedTensorType, initial_value: Attribute | None=..., **options: Any) -> None: ...
    @property
    def symbol_visibility(self) -> str: ...
    @property
    def variable_type(self) -> RankedTensorType: ...
    __match_args__ = ('sym_name', 'var_shape', 'element_type', 'initial_value')
class _AccessOp(Operation):
    variable = Property(SymbolName)
class VariableReadOp(_AccessOp):
    output1 = Result(Tensor)
    __match_args__ = ('variable',)
    def __init__(self, variable: StringAttr | str, *, output1: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VariableWriteOp(_AccessOp):
    input1 = Operand(Tensor)
    __match_args__ = ('variable', 'input1')
    def __init__(self, variable: StringAttr | str, input1: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
