"""Ops that exchange data with one other device or with the host."""

from __future__ import annotations

from typing import ClassVar

from mlir_builtin import ArrayAttr, ArrayAttrOf, BoolAttr, IntegerAttr, RankedTensorType, StrAttr
from mlir_core import (
    AvoidsCaptures,
    Effects,
    Operand,
    Operation,
    OptionalProperty,
    Property,
    Pure,
    Result,
    Traits,
    VariadicOperand,
    VariadicResult,
)
from mlir_core.support import counted
from mlir_stablehlo.stablehlo.attributes import ChannelHandleAttr
from mlir_stablehlo.stablehlo.constraints import I64Elements, StaticShapeTensorOrToken, TensorOrPerAxis, ui32
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.shapes import listed
from mlir_stablehlo.stablehlo.types import TokenType

_DEVICE_TO_DEVICE, _DEVICE_TO_HOST, _HOST_TO_DEVICE = 1, 2, 3


class CommunicatingOp(Operation):
    """The other side waits for it, so it is never erased, merged or moved."""

    traits: ClassVar[Traits] = (Effects(reads=True, writes=True), AvoidsCaptures)


def _check_channel(op: SendOp | RecvOp, host_channel_type: int) -> None:
    is_host_transfer = op.is_host_transfer is not None and op.is_host_transfer.value
    expected, peer = (host_channel_type, "the host") if is_host_transfer else (_DEVICE_TO_DEVICE, "another device")
    if op.channel_handle.type != expected:
        raise op.error(f"needs a channel of type {expected} for {peer}, but has type {op.channel_handle.type}")


class _ProcessIdOp(Operation):
    result = Result(RankedTensorType((), ui32))
    traits: ClassVar[Traits] = (Pure,)
    syntax = "attr-dict `:` type(results)"


class _SendingOp(CommunicatingOp):
    inputs = VariadicOperand(TensorOrPerAxis)
    token = Operand(TokenType)
    result = Result(TokenType())


class _ReceivingOp(CommunicatingOp):
    token = Operand(TokenType)
    outputs = VariadicResult(StaticShapeTensorOrToken)

    def check_signature(self) -> None:
        types = self.result_types
        if not types or types[-1] is not TokenType() or TokenType() in types[:-1]:
            raise self.error(f"must give tensors and then one token, but gives ({listed(types)})")


@stablehlo.op("replica_id")
class ReplicaIdOp(_ProcessIdOp):
    """The number of the replica that runs it."""


@stablehlo.op("partition_id")
class PartitionIdOp(_ProcessIdOp):
    """The number of the partition that runs it."""


@stablehlo.op("infeed")
class InfeedOp(_ReceivingOp):
    """Read tensors from the host's queue."""

    infeed_config = Property(StrAttr, default="")
    layout = OptionalProperty(ArrayAttr)

    def check_signature(self) -> None:
        super().check_signature()
        if self.layout is not None:
            if len(self.layout) != len(self.outputs) - 1:
                raise self.error(f"needs a layout for each of {counted(len(self.outputs) - 1, 'tensor')}")
            if not ArrayAttrOf(ArrayAttrOf(IntegerAttr)).matches(self.layout):
                raise self.error(f"needs each layout to be an array of integers, but has {self.layout}")


@stablehlo.op("outfeed")
class OutfeedOp(_SendingOp):
    """Write tensors to the host's queue."""

    outfeed_config = Property(StrAttr, default="")


@stablehlo.op("send")
class SendOp(_SendingOp):
    """Send tensors over a channel."""

    channel_handle = Property(ChannelHandleAttr)
    is_host_transfer = OptionalProperty(BoolAttr, default=False)
    source_target_pairs = OptionalProperty(I64Elements)

    def check_signature(self) -> None:
        _check_channel(self, _DEVICE_TO_HOST)


@stablehlo.op("recv")
class RecvOp(_ReceivingOp):
    """Receive tensors from a channel."""

    channel_handle = Property(ChannelHandleAttr)
    is_host_transfer = OptionalProperty(BoolAttr, default=False)
    source_target_pairs = OptionalProperty(I64Elements)

    def check_signature(self) -> None:
        super().check_signature()
        _check_channel(self, _HOST_TO_DEVICE)
