# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable
from mlir_core import Block, Location, ValueLike
from collections.abc import Mapping, Sequence
from mlir_core import Attribute, Body, CarriedValue, LoopLike, Operand, Region, RegionBranchLike, Type, Value, VariadicBody, VariadicOperand, VariadicResult
from mlir_stablehlo.stablehlo.constraints import I32RankedTensor, PredTensor, TensorOrToken, TensorTokenOrBuffer
from mlir_stablehlo.stablehlo.traits import InfersResultType
class _ControlFlowOp(InfersResultType, RegionBranchLike):
    def accepts_flow(self, value: Value, input: Value) -> bool: ...
class _BranchingOp(_ControlFlowOp):
    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]: ...
class IfOp(_BranchingOp):
    pred = Operand(PredTensor)
    outputs = VariadicResult(TensorOrToken)
    true_branch = Body(blocks=1)
    false_branch = Body(blocks=1)
    __match_args__ = ('pred', 'true_branch', 'false_branch')
    def __init__(self, pred: ValueLike, true_branch: Region | Block=..., false_branch: Region | Block=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CaseOp(_BranchingOp):
    index = Operand(I32RankedTensor)
    outputs = VariadicResult(TensorOrToken)
    branches = VariadicBody(blocks=1)
    __match_args__ = ('index', 'branches')
    def __init__(self, index: ValueLike, branches: Iterable[Region | Block]=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class WhileOp(_ControlFlowOp, LoopLike):
    operand = VariadicOperand(TensorTokenOrBuffer)
    outputs = VariadicResult(TensorTokenOrBuffer)
    cond = Body(blocks=1)
    body = Body(blocks=1)
    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]: ...
    def entry_operands(self, target: Region | None) -> slice: ...
    @property
    def carried_values(self) -> Sequence[CarriedValue]: ...
    @property
    def always_ends(self) -> bool: ...
    __match_args__ = ('operand', 'cond', 'body')
    def __init__(self, operand: Iterable[ValueLike]=..., cond: Region | Block=..., body: Region | Block=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
