# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import IntegerAttr, UnitAttr
from mlir_core import Attribute, Block, Location, Region, ValueLike
from typing import overload
from mlir_builtin import DenseElementsAttr, Flag
from mlir_core import Body, Operand, OptionalProperty, Property, Result, Type, VariadicOperand, VariadicResult
from mlir_stablehlo.stablehlo.attributes import ChannelHandleAttr
from mlir_stablehlo.stablehlo.communication import CommunicatingOp
from mlir_stablehlo.stablehlo.constraints import Count, Dimension, I64Elements, ReplicaGroups, Tensor
from mlir_stablehlo.stablehlo.traits import InfersResultType
from mlir_stablehlo.stablehlo.types import FutureType
class _CollectiveOp(CommunicatingOp): ...
class _VariadicCollectiveOp(_CollectiveOp):
    inputs = VariadicOperand(Tensor)
    outputs = VariadicResult(Tensor)
class _GroupedOp(_VariadicCollectiveOp, InfersResultType):
    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)
class _ReducingOp(_GroupedOp):
    use_global_device_ids = OptionalProperty(Flag)
class AllGatherOp(_VariadicCollectiveOp):
    all_gather_dim = Property(Dimension)
    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    use_global_device_ids = OptionalProperty(Flag)
    __match_args__ = ('inputs', 'all_gather_dim', 'replica_groups', 'channel_handle', 'use_global_device_ids')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, all_gather_dim: IntegerAttr | int, replica_groups: object, channel_handle: ChannelHandleAttr | None=..., use_global_device_ids: UnitAttr | bool | None=..., outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], all_gather_dim: IntegerAttr | int, replica_groups: object, channel_handle: ChannelHandleAttr | None=..., use_global_device_ids: UnitAttr | bool | None=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AllReduceOp(_ReducingOp):
    computation = Body(blocks=1)
    __match_args__ = ('inputs', 'replica_groups', 'channel_handle', 'use_global_device_ids', 'computation')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, replica_groups: object, channel_handle: ChannelHandleAttr | None=..., use_global_device_ids: UnitAttr | bool | None=..., computation: Region | Block=..., outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], replica_groups: object, channel_handle: ChannelHandleAttr | None=..., use_global_device_ids: UnitAttr | bool | None=..., computation: Region | Block=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ReduceScatterOp(_CollectiveOp):
    operand = Operand(Tensor)
    scatter_dimension = Property(Dimension)
    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    use_global_device_ids = OptionalProperty(Flag)
    result = Result(Tensor)
    computation = Body(blocks=1)
    __match_args__ = ('operand', 'scatter_dimension', 'replica_groups', 'channel_handle', 'use_global_device_ids', 'computation')
    def __init__(self, operand: ValueLike, scatter_dimension: IntegerAttr | int, replica_groups: object, channel_handle: ChannelHandleAttr | None=..., use_global_device_ids: UnitAttr | bool | None=..., computation: Region | Block=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AllToAllOp(_VariadicCollectiveOp, InfersResultType):
    split_dimension = Property(Dimension)
    concat_dimension = Property(Dimension)
    split_count = Property(Count)
    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    __match_args__ = ('inputs', 'split_dimension', 'concat_dimension', 'split_count', 'replica_groups', 'channel_handle')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, split_dimension: IntegerAttr | int, concat_dimension: IntegerAttr | int, split_count: IntegerAttr | int, replica_groups: object, channel_handle: ChannelHandleAttr | None=..., outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], split_dimension: IntegerAttr | int, concat_dimension: IntegerAttr | int, split_count: IntegerAttr | int, replica_groups: object, channel_handle: ChannelHandleAttr | None=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CollectiveBroadcastOp(_GroupedOp):
    has_dynamic_root = OptionalProperty(Flag)
    __match_args__ = ('inputs', 'replica_groups', 'channel_handle', 'has_dynamic_root')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, replica_groups: object, channel_handle: ChannelHandleAttr | None=..., has_dynamic_root: UnitAttr | bool | None=..., outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], replica_groups: object, channel_handle: ChannelHandleAttr | None=..., has_dynamic_root: UnitAttr | bool | None=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CollectiveReduceOp(_ReducingOp):
    has_dynamic_root = OptionalProperty(Flag)
    computation = Body(blocks=1)
    __match_args__ = ('inputs', 'replica_groups', 'channel_handle', 'use_global_device_ids', 'has_dynamic_root', 'computation')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, replica_groups: object, channel_handle: ChannelHandleAttr | None=..., use_global_device_ids: UnitAttr | bool | None=..., has_dynamic_root: UnitAttr | bool | None=..., computation: Region | Block=..., outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], replica_groups: object, channel_handle: ChannelHandleAttr | None=..., use_global_device_ids: UnitAttr | bool | None=..., has_dynamic_root: UnitAttr | bool | None=..., computation: Region | Block=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CollectivePermuteOp(CommunicatingOp, InfersResultType):
    operand = Operand(Tensor)
    source_target_pairs = Property(I64Elements)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    result = Result(Tensor)
    __match_args__ = ('operand', 'source_target_pairs', 'channel_handle')
    def __init__(self, operand: ValueLike, source_target_pairs: DenseElementsAttr, channel_handle: ChannelHandleAttr | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CrossReplicaSumOp(CommunicatingOp, InfersResultType):
    operand = Operand(Tensor)
    replica_groups = Property(I64Elements)
    result = Result(Tensor)
    __match_args__ = ('operand', 'replica_groups')
    def __init__(self, operand: ValueLike, replica_groups: DenseElementsAttr, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AsyncStartOp(CommunicatingOp):
    inputs = VariadicOperand(Tensor)
    result = Result(FutureType)
    body = Body(blocks=1)
    __match_args__ = ('inputs', 'body')
    def __init__(self, inputs: Iterable[ValueLike]=..., body: Region | Block=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AsyncDoneOp(CommunicatingOp, InfersResultType):
    operand = Operand(FutureType)
    result = Result(Tensor)
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
