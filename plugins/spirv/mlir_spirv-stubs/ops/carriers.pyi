# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Location, Type, ValueLike
from typing import Any, overload
from collections.abc import Iterable, Sequence
from mlir_builtin import ArrayAttr, StrAttr, StringAttr, SymbolName, TypeAttr, TypeAttrOf
from mlir_core import Attribute, Operation, OptionalProperty, OptionalResult, Property, Symbol, VariadicOperand
from mlir_spirv.carried import Layout
from mlir_spirv.constraints import SPIRVType
class Carrier(Operation):
    instruction: Property[StringAttr]
    literals: OptionalProperty[ArrayAttr]
    @property
    def id_attributes(self) -> Iterable[Attribute]: ...
    def check_layout(self, id_count: int) -> Layout: ...
class _InFunction(Carrier):
    @property
    def ids(self) -> Sequence[Attribute]: ...
    @property
    def id_attributes(self) -> Iterable[Attribute]: ...
class InstructionOp(_InFunction):
    instruction = Property(StrAttr)
    inputs = VariadicOperand(SPIRVType)
    literals = OptionalProperty(ArrayAttr)
    output = OptionalResult(SPIRVType)
    __match_args__ = ('instruction', 'inputs', 'literals')
    def __init__(self, instruction: StringAttr | str, inputs: Iterable[ValueLike]=..., literals: ArrayAttr | Iterable[Any] | None=..., *, output: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class TerminatorOp(_InFunction):
    instruction = Property(StrAttr)
    inputs = VariadicOperand(SPIRVType)
    literals = OptionalProperty(ArrayAttr)
    __match_args__ = ('instruction', 'inputs', 'literals')
    def __init__(self, instruction: StringAttr | str, inputs: Iterable[ValueLike]=..., literals: ArrayAttr | Iterable[Any] | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DeclarationOp(Symbol, Carrier):
    sym_name = Property(SymbolName)
    instruction = Property(StrAttr)
    inputs = Property(ArrayAttr)
    literals = OptionalProperty(ArrayAttr)
    type = Property(TypeAttrOf(SPIRVType))
    @property
    def id_attributes(self) -> Iterable[Attribute]: ...
    __match_args__ = ('sym_name', 'instruction', 'inputs', 'literals', 'type')
    @overload
    def __init__(self, sym_name: StringAttr | str, instruction: StringAttr | str, inputs: ArrayAttr | Iterable[Any], literals: ArrayAttr | Iterable[Any] | None=..., *, type: TypeAttr | Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, sym_name: StringAttr | str, instruction: StringAttr | str, inputs: ArrayAttr | Iterable[Any], literals: ArrayAttr | Iterable[Any] | None, type: TypeAttr | Type, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DirectiveOp(Carrier):
    instruction = Property(StrAttr)
    inputs = Property(ArrayAttr)
    literals = OptionalProperty(ArrayAttr)
    @property
    def id_attributes(self) -> Iterable[Attribute]: ...
    __match_args__ = ('instruction', 'inputs', 'literals')
    def __init__(self, instruction: StringAttr | str, inputs: ArrayAttr | Iterable[Any], literals: ArrayAttr | Iterable[Any] | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
