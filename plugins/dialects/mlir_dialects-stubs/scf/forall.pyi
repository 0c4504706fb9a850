# Written by `mlir-core stubs`. Do not edit.
from mlir_core import ValueLike
from collections.abc import Sequence
from typing import Any
from mlir_builtin import ArrayAttrOf, DenseI64Array, RankedTensorType, index
from mlir_core import AnyOf, BlockArgument, Body, CarriedValue, Interface, LoopRange, Operation, OptionalProperty, Property, RegionExitLike, Value, VariadicOperand, VariadicResult
from mlir_dialects.common.interfaces import DestinationStyleLike, InParallelLike
from mlir_dialects.scf.parallel import ParallelLoop
class DeviceMapping(Interface):
    __slots__ = ()
class DeviceMask(Interface):
    __slots__ = ()
class ForallOp(ParallelLoop, DestinationStyleLike):
    dynamic_lower = VariadicOperand(index)
    static_lower = Property(DenseI64Array)
    dynamic_upper = VariadicOperand(index)
    static_upper = Property(DenseI64Array)
    dynamic_steps = VariadicOperand(index)
    static_steps = Property(DenseI64Array)
    inits = VariadicOperand(RankedTensorType)
    mapping = OptionalProperty(ArrayAttrOf(AnyOf(DeviceMapping, DeviceMask)))
    body = Body(blocks=1)
    outputs = VariadicResult()
    def __init__(self, upper: Sequence[ValueLike | int], inits: Sequence[ValueLike]=..., *, lower: Sequence[ValueLike | int] | None=..., steps: Sequence[ValueLike | int] | None=..., **options: Any) -> None: ...
    @property
    def rank(self) -> int: ...
    @property
    def lower(self) -> list[Value | int]: ...
    @property
    def upper(self) -> list[Value | int]: ...
    @property
    def steps(self) -> list[Value | int]: ...
    @property
    def shared_outs(self) -> tuple[BlockArgument, ...]: ...
    @property
    def is_normalized(self) -> bool: ...
    @property
    def loop_ranges(self) -> Sequence[LoopRange]: ...
    @property
    def carried_values(self) -> Sequence[CarriedValue]: ...
    @property
    def destinations(self) -> Sequence[Value]: ...
    __match_args__ = ('dynamic_lower', 'static_lower', 'dynamic_upper', 'static_upper', 'dynamic_steps', 'static_steps', 'inits', 'mapping', 'body')
class InParallelOp(Operation, RegionExitLike, InParallelLike):
    body = Body(blocks=1)
    def __init__(self, **options: Any) -> None: ...
    __match_args__ = ('body',)
