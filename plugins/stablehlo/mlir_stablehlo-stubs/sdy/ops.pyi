# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import IntegerAttr, StringAttr
from mlir_core import Attribute, Block, Location, ValueLike
from typing import Any, overload
from mlir_builtin import AnyElements, I64Attr, IntegerEnumAttr, RankedTensorOf, StrAttr, SymbolName, i32
from mlir_core import Body, KeywordEnum, Operand, Operation, OptionalProperty, Property, Region, Result, Symbol, Type, VariadicOperand, VariadicResult
from mlir_stablehlo.sdy.attributes import AxesAttr, AxesPerDimensionAttr, AxisMovesAttr, ManualAxesAttr, MeshAttr, ShardingAttr, ShardingPerValueAttr
class MeshOp(Operation, Symbol):
    sym_name = Property(SymbolName)
    mesh = Property(MeshAttr)
    __match_args__ = ('sym_name', 'mesh')
    def __init__(self, sym_name: StringAttr | str, mesh: MeshAttr, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _ShardsItsInput(Operation):
    input = Operand()
    sharding = Property(ShardingAttr)
    result = Result()
    __match_args__ = ('input', 'sharding')
    def __init__(self, input: ValueLike, sharding: ShardingAttr, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ShardingConstraintOp(_ShardsItsInput): ...
class ReshardOp(_ShardsItsInput): ...
class ShardingGroupOp(Operation):
    input = Operand(RankedTensorOf())
    group_id = Property(I64Attr)
    __match_args__ = ('input', 'group_id')
    def __init__(self, input: ValueLike, group_id: IntegerAttr | int, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class PropagationDirection(KeywordEnum):
    NONE = 0
    FORWARD = 1
    BACKWARD = 2
    BOTH = 3
class PropagationBarrierOp(Operation):
    input = Operand(RankedTensorOf())
    allowed_direction = Property(IntegerEnumAttr(PropagationDirection, i32))
    result = Result()
    __match_args__ = ('input', 'allowed_direction')
    def __init__(self, input: ValueLike, allowed_direction: IntegerAttr | PropagationDirection | int | str, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ConstantOp(Operation):
    value = Property(AnyElements)
    output = Result(RankedTensorOf())
    __match_args__ = ('value',)
    def __init__(self, value: object, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DataFlowEdgeOp(Operation):
    input = Operand()
    sharding = OptionalProperty(ShardingAttr)
    result = Result()
    __match_args__ = ('input', 'sharding')
    def __init__(self, input: ValueLike, sharding: ShardingAttr | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FuncDataFlowEdgeOp(Operation):
    input = Operand()
    result = Result()
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ReturnOp(Operation):
    values = VariadicOperand()
    __match_args__ = ('values',)
    def __init__(self, values: Iterable[ValueLike]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _Computation(Operation):
    inputs = VariadicOperand()
    outputs = VariadicResult()
    body = Body(blocks=1)
class ManualComputationOp(_Computation):
    in_shardings = Property(ShardingPerValueAttr)
    out_shardings = Property(ShardingPerValueAttr)
    manual_axes = Property(ManualAxesAttr)
    __match_args__ = ('inputs', 'body', 'in_shardings', 'out_shardings', 'manual_axes')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., body: Region | Block=..., *, in_shardings: ShardingPerValueAttr | Iterable[Any], out_shardings: ShardingPerValueAttr | Iterable[Any], manual_axes: ManualAxesAttr | Iterable[Any], outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], body: Region | Block, in_shardings: ShardingPerValueAttr | Iterable[Any], out_shardings: ShardingPerValueAttr | Iterable[Any], manual_axes: ManualAxesAttr | Iterable[Any], *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class NamedComputationOp(_Computation):
    label = Property(StrAttr)
    in_shardings = OptionalProperty(ShardingPerValueAttr)
    out_shardings = OptionalProperty(ShardingPerValueAttr)
    __match_args__ = ('inputs', 'body', 'label', 'in_shardings', 'out_shardings')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., body: Region | Block=..., *, label: StringAttr | str, in_shardings: ShardingPerValueAttr | Iterable[Any] | None=..., out_shardings: ShardingPerValueAttr | Iterable[Any] | None=..., outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], body: Region | Block, label: StringAttr | str, in_shardings: ShardingPerValueAttr | Iterable[Any] | None=..., out_shardings: ShardingPerValueAttr | Iterable[Any] | None=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _Collective(Operation):
    tensor = Operand(RankedTensorOf())
    out_sharding = Property(ShardingAttr)
    result = Result()
    __match_args__ = ('tensor', 'out_sharding')
    def __init__(self, tensor: ValueLike, out_sharding: ShardingAttr, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AllGatherOp(_Collective):
    gathering_axes = Property(AxesPerDimensionAttr)
    __match_args__ = ('tensor', 'out_sharding', 'gathering_axes')
    def __init__(self, tensor: ValueLike, out_sharding: ShardingAttr, gathering_axes: AxesPerDimensionAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AllSliceOp(_Collective):
    slicing_axes = Property(AxesPerDimensionAttr)
    __match_args__ = ('tensor', 'out_sharding', 'slicing_axes')
    def __init__(self, tensor: ValueLike, out_sharding: ShardingAttr, slicing_axes: AxesPerDimensionAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AllReduceOp(_Collective):
    reduction_axes = Property(AxesAttr)
    __match_args__ = ('tensor', 'out_sharding', 'reduction_axes')
    def __init__(self, tensor: ValueLike, out_sharding: ShardingAttr, reduction_axes: AxesAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AllToAllOp(_Collective):
    moves = Property(AxisMovesAttr)
    __match_args__ = ('tensor', 'out_sharding', 'moves')
    def __init__(self, tensor: ValueLike, out_sharding: ShardingAttr, moves: AxisMovesAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CollectivePermuteOp(_Collective): ...
class ReduceScatterOp(_Collective):
    reduce_scatter_axes = Property(AxesPerDimensionAttr)
    __match_args__ = ('tensor', 'out_sharding', 'reduce_scatter_axes')
    def __init__(self, tensor: ValueLike, out_sharding: ShardingAttr, reduce_scatter_axes: AxesPerDimensionAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ShardedToUnreducedOp(_Collective):
    axes = Property(AxesPerDimensionAttr)
    __match_args__ = ('tensor', 'out_sharding', 'axes')
    def __init__(self, tensor: ValueLike, out_sharding: ShardingAttr, axes: AxesPerDimensionAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ReplicatedToUnreducedOp(_Collective):
    axes = Property(AxesAttr)
    __match_args__ = ('tensor', 'out_sharding', 'axes')
    def __init__(self, tensor: ValueLike, out_sharding: ShardingAttr, axes: AxesAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
