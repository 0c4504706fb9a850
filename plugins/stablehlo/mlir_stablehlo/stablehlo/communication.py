"""Ops that exchange data with other devices or with the host."""

from __future__ import annotations

from typing import ClassVar

from mlir_builtin import ArrayAttr, BoolAttr, Flag, SameOperandsAndResultElementType, StrAttr, SymbolRefAttr
from mlir_core import (
    AvoidsCaptures,
    Body,
    Effects,
    IsolatedFromAbove,
    Operand,
    Operation,
    OptionalProperty,
    Property,
    Pure,
    Result,
    SymbolTables,
    Traits,
    VariadicOperand,
    VariadicResult,
)
from mlir_stablehlo.stablehlo.attributes import ChannelHandleAttr, ReplicaGroupMeshAxesAttr
from mlir_stablehlo.stablehlo.constraints import (
    ReplicaGroups,
    StaticShapeTensorOrToken,
    Tensor,
    UI32RankedTensor,
)
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.shapes import Count, Dimension, I64Elements
from mlir_stablehlo.stablehlo.traits import CompatibleOperandsAndResultType
from mlir_stablehlo.stablehlo.types import FutureType, TokenType


class _CommunicatingOp(Operation):
    """The other side waits for it, so it is never erased, merged or moved."""

    traits: ClassVar[Traits] = (Effects(reads=True, writes=True), AvoidsCaptures)


class _CollectiveOp(_CommunicatingOp):
    """An op that all processes in each of its `replica_groups` run together."""

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        groups = self.properties["replica_groups"]
        mesh = groups.mesh if isinstance(groups, ReplicaGroupMeshAxesAttr) else None
        if isinstance(mesh, SymbolRefAttr) and tables.lookup(self, mesh) is None:
            raise self.error(f"refers to the mesh {mesh}, which is not defined")


@stablehlo.op("replica_id")
class ReplicaIdOp(Operation):
    """The number of the replica that runs it."""

    result = Result(UI32RankedTensor)
    traits = (Pure,)
    syntax = "attr-dict `:` type(results)"


@stablehlo.op("partition_id")
class PartitionIdOp(Operation):
    """The number of the partition that runs it."""

    result = Result(UI32RankedTensor)
    traits = (Pure,)
    syntax = "attr-dict `:` type(results)"


@stablehlo.op("infeed")
class InfeedOp(_CommunicatingOp):
    """Read tensors from the host's queue."""

    token = Operand(TokenType)
    infeed_config = Property(StrAttr, default="")
    layout = OptionalProperty(ArrayAttr)
    outputs = VariadicResult(StaticShapeTensorOrToken)


@stablehlo.op("outfeed")
class OutfeedOp(_CommunicatingOp):
    """Write tensors to the host's queue."""

    inputs = VariadicOperand(Tensor)
    token = Operand(TokenType)
    outfeed_config = Property(StrAttr, default="")
    result = Result(TokenType)


@stablehlo.op("send")
class SendOp(_CommunicatingOp):
    """Send tensors over a channel."""

    inputs = VariadicOperand(Tensor)
    token = Operand(TokenType)
    channel_handle = Property(ChannelHandleAttr)
    is_host_transfer = OptionalProperty(BoolAttr, default=False)
    source_target_pairs = OptionalProperty(I64Elements)
    result = Result(TokenType)


@stablehlo.op("recv")
class RecvOp(_CommunicatingOp):
    """Receive tensors from a channel."""

    token = Operand(TokenType)
    channel_handle = Property(ChannelHandleAttr)
    is_host_transfer = OptionalProperty(BoolAttr, default=False)
    source_target_pairs = OptionalProperty(I64Elements)
    outputs = VariadicResult(StaticShapeTensorOrToken)


@stablehlo.op("all_gather")
class AllGatherOp(_CollectiveOp):
    """Give each process the concatenation of everyone's inputs."""

    inputs = VariadicOperand(Tensor)
    all_gather_dim = Property(Dimension)
    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    use_global_device_ids = OptionalProperty(Flag)
    outputs = VariadicResult(Tensor)


@stablehlo.op("all_reduce")
class AllReduceOp(_CollectiveOp):
    """Give each process the reduction of everyone's inputs."""

    inputs = VariadicOperand(Tensor)
    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    use_global_device_ids = OptionalProperty(Flag)
    outputs = VariadicResult(Tensor)
    computation = Body(blocks=1)


@stablehlo.op("reduce_scatter")
class ReduceScatterOp(_CollectiveOp):
    """Reduce everyone's operands, and give each process one slice of that."""

    operand = Operand(Tensor)
    scatter_dimension = Property(Dimension)
    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    use_global_device_ids = OptionalProperty(Flag)
    result = Result(Tensor)
    computation = Body(blocks=1)


@stablehlo.op("all_to_all")
class AllToAllOp(_CollectiveOp):
    """Split the inputs among the processes, each of which concatenates what it gets."""

    inputs = VariadicOperand(Tensor)
    split_dimension = Property(Dimension)
    concat_dimension = Property(Dimension)
    split_count = Property(Count)
    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    outputs = VariadicResult(Tensor)


@stablehlo.op("collective_broadcast")
class CollectiveBroadcastOp(_CollectiveOp):
    """Give each process the inputs of one."""

    inputs = VariadicOperand(Tensor)
    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    has_dynamic_root = OptionalProperty(Flag)
    outputs = VariadicResult(Tensor)


@stablehlo.op("collective_reduce")
class CollectiveReduceOp(_CollectiveOp):
    """Give one process the reduction of everyone's inputs."""

    inputs = VariadicOperand(Tensor)
    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    use_global_device_ids = OptionalProperty(Flag)
    has_dynamic_root = OptionalProperty(Flag)
    outputs = VariadicResult(Tensor)
    computation = Body(blocks=1)


@stablehlo.op("collective_permute")
class CollectivePermuteOp(_CommunicatingOp):
    """Send the operand from each source to its target."""

    operand = Operand(Tensor)
    source_target_pairs = Property(I64Elements)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    result = Result(Tensor)
    traits = (SameOperandsAndResultElementType,)


@stablehlo.op("cross-replica-sum")
class CrossReplicaSumOp(_CommunicatingOp):
    """Add up the operands of all replicas in a group."""

    operand = Operand(Tensor)
    replica_groups = Property(I64Elements)
    result = Result(Tensor)
    traits = (CompatibleOperandsAndResultType,)


@stablehlo.op("async_start")
class AsyncStartOp(_CommunicatingOp):
    """Start the op in `body`, without waiting for it."""

    inputs = VariadicOperand(Tensor)
    result = Result(FutureType)
    body = Body(blocks=1)
    traits = (IsolatedFromAbove,)


@stablehlo.op("async_done")
class AsyncDoneOp(_CommunicatingOp):
    """Wait for what `async_start` began."""

    operand = Operand(FutureType)
    result = Result(Tensor)
