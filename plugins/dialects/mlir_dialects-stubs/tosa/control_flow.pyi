# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable
from mlir_builtin import StringAttr
from mlir_core import Block, Location, ValueLike
from collections.abc import Mapping, Sequence
from mlir_builtin import StrAttr
from mlir_core import Attribute, Body, LoopLike, Operand, Operation, Property, Region, RegionBranchLike, RegionExitLike, Type, Value, VariadicOperand, VariadicResult
from mlir_dialects.tosa.constraints import BoolTensor, Tensor
class CustomOp(Operation):
    operator_name = Property(StrAttr)
    domain_name = Property(StrAttr)
    implementation_attrs = Property(StrAttr)
    input_list = VariadicOperand(Tensor)
    output_list = VariadicResult(Tensor)
    __match_args__ = ('operator_name', 'domain_name', 'implementation_attrs', 'input_list')
    def __init__(self, operator_name: StringAttr | str, domain_name: StringAttr | str, implementation_attrs: StringAttr | str, input_list: Iterable[ValueLike]=..., *, output_list: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class YieldOp(Operation, RegionExitLike):
    inputs = VariadicOperand(Tensor)
    def exit_operands(self, target: Region | None) -> slice: ...
    __match_args__ = ('inputs',)
    def __init__(self, inputs: Iterable[ValueLike]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _RegionOp(Operation, RegionBranchLike):
    def accepts_flow(self, value: Value, input: Value) -> bool: ...
class IfOp(_RegionOp):
    condition = Operand(BoolTensor)
    input_list = VariadicOperand(Tensor)
    then_graph = Body(blocks=1)
    else_graph = Body(blocks=1)
    output_list = VariadicResult(Tensor)
    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]: ...
    def entry_operands(self, target: Region | None) -> slice: ...
    __match_args__ = ('condition', 'input_list', 'then_graph', 'else_graph')
    def __init__(self, condition: ValueLike, input_list: Iterable[ValueLike]=..., then_graph: Region | Block=..., else_graph: Region | Block=..., *, output_list: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class WhileOp(_RegionOp, LoopLike):
    input_list = VariadicOperand(Tensor)
    cond_graph = Body(blocks=1)
    body_graph = Body(blocks=1)
    output_list = VariadicResult(Tensor)
    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]: ...
    def entry_operands(self, target: Region | None) -> slice: ...
    __match_args__ = ('input_list', 'cond_graph', 'body_graph')
    def __init__(self, input_list: Iterable[ValueLike]=..., cond_graph: Region | Block=..., body_graph: Region | Block=..., *, output_list: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
