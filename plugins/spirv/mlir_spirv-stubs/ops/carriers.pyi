# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable
from mlir_builtin import StringAttr, TypeAttr
from mlir_core import Attribute, Location, Type, ValueLike
from typing import Any, overload
from collections.abc import Mapping
from mlir_builtin import ArrayAttr, ArrayAttrOf, I32Attr, StrAttr, SymbolName, TypeAttrOf
from mlir_core import Operation, OptionalProperty, OptionalResult, Property, Symbol, VariadicOperand
from mlir_spirv.constraints import SPIRVType
class InstructionOp(Operation):
    instruction = Property(StrAttr)
    inputs = VariadicOperand(SPIRVType)
    literals = OptionalProperty(ArrayAttrOf(I32Attr))
    output = OptionalResult(SPIRVType)
    @property
    def literal_words(self) -> list[int]: ...
    __match_args__ = ('instruction', 'inputs', 'literals')
    def __init__(self, instruction: StringAttr | str, inputs: Iterable[ValueLike]=..., literals: ArrayAttr | Iterable[Any] | None=..., *, output: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DeclarationOp(Symbol, Operation):
    sym_name = Property(SymbolName)
    instruction = Property(StrAttr)
    inputs = Property(ArrayAttr)
    literals = OptionalProperty(ArrayAttrOf(I32Attr))
    type = Property(TypeAttrOf(SPIRVType))
    __match_args__ = ('sym_name', 'instruction', 'inputs', 'literals', 'type')
    @overload
    def __init__(self, sym_name: StringAttr | str, instruction: StringAttr | str, inputs: ArrayAttr | Iterable[Any], literals: ArrayAttr | Iterable[Any] | None=..., *, type: TypeAttr | Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, sym_name: StringAttr | str, instruction: StringAttr | str, inputs: ArrayAttr | Iterable[Any], literals: ArrayAttr | Iterable[Any] | None, type: TypeAttr | Type, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
