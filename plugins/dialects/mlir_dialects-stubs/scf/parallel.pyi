# Written by `mlir-core stubs`. Do not edit.
from mlir_core import Location, ValueLike
from collections.abc import Mapping, Sequence
from typing import Any
from mlir_builtin import index
from mlir_core import Attribute, Body, LoopLike, LoopRange, Operand, Operation, Region, RegionBranchLike, RegionExitLike, Value, VariadicBody, VariadicOperand, VariadicResult
class ParallelLoop(Operation, LoopLike, RegionBranchLike):
    body: Body
    @property
    def is_parallel(self) -> bool: ...
    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]: ...
    def flow_inputs(self, target: Region | None) -> Sequence[Value]: ...
class ParallelOp(ParallelLoop):
    lower = VariadicOperand(index)
    upper = VariadicOperand(index)
    steps = VariadicOperand(index)
    inits = VariadicOperand()
    body = Body(blocks=1)
    outputs = VariadicResult()
    def __init__(self, lower: Sequence[ValueLike], upper: Sequence[ValueLike], steps: Sequence[ValueLike], inits: Sequence[ValueLike]=..., **options: Any) -> None: ...
    @property
    def invalid_step(self) -> int | None: ...
    @property
    def loop_ranges(self) -> Sequence[LoopRange]: ...
    __match_args__ = ('lower', 'upper', 'steps', 'inits', 'body')
class ReduceOp(Operation, RegionExitLike):
    values = VariadicOperand()
    reductions = VariadicBody(blocks=1)
    def __init__(self, values: Sequence[ValueLike]=..., **options: Any) -> None: ...
    __match_args__ = ('values', 'reductions')
class ReduceReturnOp(Operation):
    value = Operand()
    __match_args__ = ('value',)
    def __init__(self, value: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
