# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import DenseElementsAttr, IntegerAttr, StringAttr, UnitAttr
from mlir_core import Attribute, Block, Location, Region, Type, ValueLike
from typing import Any, overload
from mlir_builtin import ArrayAttr, BoolAttr, Flag, StrAttr
from mlir_core import Body, Operand, Operation, OptionalProperty, Property, Result, VariadicOperand, VariadicResult
from mlir_stablehlo.stablehlo.attributes import ChannelHandleAttr
from mlir_stablehlo.stablehlo.constraints import ReplicaGroups, StaticShapeTensorOrToken, Tensor, UI32RankedTensor
from mlir_stablehlo.stablehlo.shapes import Count, Dimension, I64Elements
from mlir_stablehlo.stablehlo.types import FutureType, TokenType
class _CommunicatingOp(Operation): ...
class _CollectiveOp(_CommunicatingOp): ...
class ReplicaIdOp(Operation):
    result = Result(UI32RankedTensor)
    __match_args__ = ()
    def __init__(self, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class PartitionIdOp(Operation):
    result = Result(UI32RankedTensor)
    __match_args__ = ()
    def __init__(self, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class InfeedOp(_CommunicatingOp):
    token = Operand(TokenType)
    infeed_config = Property(StrAttr)
    layout = OptionalProperty(ArrayAttr)
    outputs = VariadicResult(StaticShapeTensorOrToken)
    __match_args__ = ('token', 'infeed_config', 'layout')
    def __init__(self, token: ValueLike, infeed_config: StringAttr | str=..., layout: ArrayAttr | Iterable[Any] | None=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class OutfeedOp(_CommunicatingOp):
    inputs = VariadicOperand(Tensor)
    token = Operand(TokenType)
    outfeed_config = Property(StrAttr)
    result = Result(TokenType)
    __match_args__ = ('inputs', 'token', 'outfeed_config')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, token: ValueLike, outfeed_config: StringAttr | str=..., result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], token: ValueLike, outfeed_config: StringAttr | str=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SendOp(_CommunicatingOp):
    inputs = VariadicOperand(Tensor)
    token = Operand(TokenType)
    channel_handle = Property(ChannelHandleAttr)
    is_host_transfer = OptionalProperty(BoolAttr)
    source_target_pairs = OptionalProperty(I64Elements)
    result = Result(TokenType)
    __match_args__ = ('inputs', 'token', 'channel_handle', 'is_host_transfer', 'source_target_pairs')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, token: ValueLike, channel_handle: ChannelHandleAttr, is_host_transfer: IntegerAttr | int | None=..., source_target_pairs: DenseElementsAttr | None=..., result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], token: ValueLike, channel_handle: ChannelHandleAttr, is_host_transfer: IntegerAttr | int | None=..., source_target_pairs: DenseElementsAttr | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class RecvOp(_CommunicatingOp):
    token = Operand(TokenType)
    channel_handle = Property(ChannelHandleAttr)
    is_host_transfer = OptionalProperty(BoolAttr)
    source_target_pairs = OptionalProperty(I64Elements)
    outputs = VariadicResult(StaticShapeTensorOrToken)
    __match_args__ = ('token', 'channel_handle', 'is_host_transfer', 'source_target_pairs')
    def __init__(self, token: ValueLike, channel_handle: ChannelHandleAttr, is_host_transfer: IntegerAttr | int | None=..., source_target_pairs: DenseElementsAttr | None=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AllGatherOp(_CollectiveOp):
    inputs = VariadicOperand(Tensor)
    all_gather_dim = Property(Dimension)
    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    use_global_device_ids = OptionalProperty(Flag)
    outputs = VariadicResult(Tensor)
    __match_args__ = ('inputs', 'all_gather_dim', 'replica_groups', 'channel_handle', 'use_global_device_ids')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, all_gather_dim: IntegerAttr | int, replica_groups: object, channel_handle: ChannelHandleAttr | None=..., use_global_device_ids: UnitAttr | bool | None=..., outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], all_gather_dim: IntegerAttr | int, replica_groups: object, channel_handle: ChannelHandleAttr | None=..., use_global_device_ids: UnitAttr | bool | None=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AllReduceOp(_CollectiveOp):
    inputs = VariadicOperand(Tensor)
    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    use_global_device_ids = OptionalProperty(Flag)
    outputs = VariadicResult(Tensor)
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
class AllToAllOp(_CollectiveOp):
    inputs = VariadicOperand(Tensor)
    split_dimension = Property(Dimension)
    concat_dimension = Property(Dimension)
    split_count = Property(Count)
    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    outputs = VariadicResult(Tensor)
    __match_args__ = ('inputs', 'split_dimension', 'concat_dimension', 'split_count', 'replica_groups', 'channel_handle')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, split_dimension: IntegerAttr | int, concat_dimension: IntegerAttr | int, split_count: IntegerAttr | int, replica_groups: object, channel_handle: ChannelHandleAttr | None=..., outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], split_dimension: IntegerAttr | int, concat_dimension: IntegerAttr | int, split_count: IntegerAttr | int, replica_groups: object, channel_handle: ChannelHandleAttr | None=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CollectiveBroadcastOp(_CollectiveOp):
    inputs = VariadicOperand(Tensor)
    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    has_dynamic_root = OptionalProperty(Flag)
    outputs = VariadicResult(Tensor)
    __match_args__ = ('inputs', 'replica_groups', 'channel_handle', 'has_dynamic_root')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, replica_groups: object, channel_handle: ChannelHandleAttr | None=..., has_dynamic_root: UnitAttr | bool | None=..., outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], replica_groups: object, channel_handle: ChannelHandleAttr | None=..., has_dynamic_root: UnitAttr | bool | None=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CollectiveReduceOp(_CollectiveOp):
    inputs = VariadicOperand(Tensor)
    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    use_global_device_ids = OptionalProperty(Flag)
    has_dynamic_root = OptionalProperty(Flag)
    outputs = VariadicResult(Tensor)
    computation = Body(blocks=1)
    __match_args__ = ('inputs', 'replica_groups', 'channel_handle', 'use_global_device_ids', 'has_dynamic_root', 'computation')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, replica_groups: object, channel_handle: ChannelHandleAttr | None=..., use_global_device_ids: UnitAttr | bool | None=..., has_dynamic_root: UnitAttr | bool | None=..., computation: Region | Block=..., outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], replica_groups: object, channel_handle: ChannelHandleAttr | None=..., use_global_device_ids: UnitAttr | bool | None=..., has_dynamic_root: UnitAttr | bool | None=..., computation: Region | Block=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CollectivePermuteOp(_CommunicatingOp):
    operand = Operand(Tensor)
    source_target_pairs = Property(I64Elements)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    result = Result(Tensor)
    __match_args__ = ('operand', 'source_target_pairs', 'channel_handle')
    def __init__(self, operand: ValueLike, source_target_pairs: DenseElementsAttr, channel_handle: ChannelHandleAttr | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CrossReplicaSumOp(_CommunicatingOp):
    operand = Operand(Tensor)
    replica_groups = Property(I64Elements)
    result = Result(Tensor)
    __match_args__ = ('operand', 'replica_groups')
    def __init__(self, operand: ValueLike, replica_groups: DenseElementsAttr, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AsyncStartOp(_CommunicatingOp):
    inputs = VariadicOperand(Tensor)
    result = Result(FutureType)
    body = Body(blocks=1)
    __match_args__ = ('inputs', 'body')
    def __init__(self, inputs: Iterable[ValueLike]=..., body: Region | Block=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AsyncDoneOp(_CommunicatingOp):
    operand = Operand(FutureType)
    result = Result(Tensor)
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
