# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import DenseElementsAttr, StringAttr
from mlir_core import Attribute, Location, Type, ValueLike
from typing import Any, overload
from mlir_builtin import ArrayAttr, BoolAttr, IntegerAttr, RankedTensorType, StrAttr
from mlir_core import Operand, Operation, OptionalProperty, Property, Result, VariadicOperand, VariadicResult
from mlir_stablehlo.stablehlo.attributes import ChannelHandleAttr
from mlir_stablehlo.stablehlo.constraints import I64Elements, StaticShapeTensorOrToken, TensorOrPerAxis, ui32
from mlir_stablehlo.stablehlo.types import TokenType
class CommunicatingOp(Operation): ...
class _ProcessIdOp(Operation):
    result = Result(RankedTensorType((), ui32))
    __match_args__ = ()
    def __init__(self, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _SendingOp(CommunicatingOp):
    inputs = VariadicOperand(TensorOrPerAxis)
    token = Operand(TokenType)
    result = Result(TokenType())
class _ReceivingOp(CommunicatingOp):
    token = Operand(TokenType)
    outputs = VariadicResult(StaticShapeTensorOrToken)
class ReplicaIdOp(_ProcessIdOp): ...
class PartitionIdOp(_ProcessIdOp): ...
class InfeedOp(_ReceivingOp):
    infeed_config = Property(StrAttr)
    layout = OptionalProperty(ArrayAttr)
    __match_args__ = ('token', 'infeed_config', 'layout')
    def __init__(self, token: ValueLike, infeed_config: StringAttr | str=..., layout: ArrayAttr | Iterable[Any] | None=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class OutfeedOp(_SendingOp):
    outfeed_config = Property(StrAttr)
    __match_args__ = ('inputs', 'token', 'outfeed_config')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, token: ValueLike, outfeed_config: StringAttr | str=..., result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], token: ValueLike, outfeed_config: StringAttr | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SendOp(_SendingOp):
    channel_handle = Property(ChannelHandleAttr)
    is_host_transfer = OptionalProperty(BoolAttr)
    source_target_pairs = OptionalProperty(I64Elements)
    __match_args__ = ('inputs', 'token', 'channel_handle', 'is_host_transfer', 'source_target_pairs')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, token: ValueLike, channel_handle: ChannelHandleAttr, is_host_transfer: IntegerAttr | int | None=..., source_target_pairs: DenseElementsAttr | None=..., result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], token: ValueLike, channel_handle: ChannelHandleAttr, is_host_transfer: IntegerAttr | int | None=..., source_target_pairs: DenseElementsAttr | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class RecvOp(_ReceivingOp):
    channel_handle = Property(ChannelHandleAttr)
    is_host_transfer = OptionalProperty(BoolAttr)
    source_target_pairs = OptionalProperty(I64Elements)
    __match_args__ = ('token', 'channel_handle', 'is_host_transfer', 'source_target_pairs')
    def __init__(self, token: ValueLike, channel_handle: ChannelHandleAttr, is_host_transfer: IntegerAttr | int | None=..., source_target_pairs: DenseElementsAttr | None=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
