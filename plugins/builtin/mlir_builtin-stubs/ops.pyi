# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, Type, ValueLike
from collections.abc import Iterable
from typing import Any
from mlir_builtin.attribute_constraints import SymbolName
from mlir_builtin.attributes import StringAttr
from mlir_core import Body, Dialect, Operation, OptionalProperty, Symbol, VariadicOperand, VariadicResult
builtin = Dialect('builtin', pure=True)
class ModuleOp(Symbol, Operation):
    sym_name = OptionalProperty(SymbolName)
    sym_visibility = OptionalProperty(StringAttr)
    body = Body(blocks=1)
    is_optional_symbol = True
    def __init__(self, ops: Iterable[Operation]=..., **fields: Any) -> None: ...
    __match_args__ = ('sym_name', 'sym_visibility', 'body')
class UnrealizedConversionCastOp(Operation):
    inputs = VariadicOperand()
    outputs = VariadicResult()
    __match_args__ = ('inputs',)
    def __init__(self, inputs: Iterable[ValueLike]=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
