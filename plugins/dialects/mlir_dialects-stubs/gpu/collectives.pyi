# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable
from mlir_builtin import IntegerAttr, UnitAttr
from mlir_core import Block, Location, ValueLike
from mlir_dialects.gpu.enums import ShuffleMode
from typing import overload
from collections.abc import Mapping, Sequence
from mlir_builtin import AnyFloat, Flag, I32Attr, I64Attr, SignlessInteger, VectorOf, i1, i32, index
from mlir_core import AnyOf, Attribute, Body, Operand, Operation, OptionalOperand, OptionalProperty, Property, Region, RegionBranchLike, Result, Type, Value, VariadicOperand, VariadicResult
from mlir_dialects.common.accesses import is_power_of_two
from mlir_dialects.gpu.asynchronous import NamedResultsOp
from mlir_dialects.gpu.attributes import AllReduceOperationAttr, BroadcastTypeAttr, ShuffleModeAttr
from mlir_dialects.gpu.enums import AllReduceOperation, BroadcastType
_Scalar = AnyOf(SignlessInteger, AnyFloat)
_ScalarOrVector = AnyOf(_Scalar, VectorOf(_Scalar, scalable=False, rank=1))
_Offset = I32Attr.where(lambda it: it.value >= 0, 'an i32 that is not negative')
_PowerOfTwo = I32Attr.where(lambda it: is_power_of_two(it.unsigned_value), 'a power of two, as an i32')
class BarrierOp(Operation):
    __match_args__ = ()
    def __init__(self, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class YieldOp(Operation):
    values = VariadicOperand()
    __match_args__ = ('values',)
    def __init__(self, values: Iterable[ValueLike]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AllReduceOp(Operation):
    value = Operand(_Scalar)
    op = OptionalProperty(AllReduceOperationAttr)
    uniform = OptionalProperty(Flag)
    result = Result(_Scalar)
    body = Body()
    __match_args__ = ('value', 'op', 'uniform', 'body')
    def __init__(self, value: ValueLike, op: AllReduceOperationAttr | AllReduceOperation | int | str | None=..., uniform: UnitAttr | bool | None=..., body: Region | Block=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SubgroupReduceOp(Operation):
    value = Operand(_ScalarOrVector)
    op = Property(AllReduceOperationAttr)
    uniform = OptionalProperty(Flag)
    cluster_size = OptionalProperty(_PowerOfTwo)
    cluster_stride = Property(_PowerOfTwo)
    result = Result(_ScalarOrVector)
    __match_args__ = ('value', 'op', 'uniform', 'cluster_size', 'cluster_stride')
    def __init__(self, value: ValueLike, op: AllReduceOperationAttr | AllReduceOperation | int | str, uniform: UnitAttr | bool | None=..., cluster_size: IntegerAttr | int | None=..., cluster_stride: IntegerAttr | int=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ShuffleOp(NamedResultsOp):
    value = Operand(_ScalarOrVector)
    offset = Operand(i32)
    width = Operand(i32)
    mode = Property(ShuffleModeAttr)
    shuffle_result = Result(_ScalarOrVector)
    valid = Result(i1)
    __match_args__ = ('value', 'offset', 'width', 'mode')
    def __init__(self, value: ValueLike, offset: ValueLike, width: ValueLike, mode: ShuffleModeAttr | ShuffleMode | int | str, *, shuffle_result: Type=..., valid: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class RotateOp(NamedResultsOp):
    value = Operand(_ScalarOrVector)
    offset = Property(_Offset)
    width = Property(_PowerOfTwo)
    rotate_result = Result(_ScalarOrVector)
    valid = Result(i1)
    __match_args__ = ('value', 'offset', 'width')
    def __init__(self, value: ValueLike, offset: IntegerAttr | int, width: IntegerAttr | int, *, rotate_result: Type=..., valid: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SubgroupBroadcastOp(Operation):
    src = Operand()
    lane = OptionalOperand(i32)
    broadcast_type = Property(BroadcastTypeAttr)
    result = Result()
    __match_args__ = ('src', 'lane', 'broadcast_type')
    @overload
    def __init__(self, src: ValueLike, lane: ValueLike | None=..., *, broadcast_type: BroadcastTypeAttr | BroadcastType | int | str, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, src: ValueLike, lane: ValueLike | None, broadcast_type: BroadcastTypeAttr | BroadcastType | int | str, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class WarpExecuteOnLane0Op(Operation, RegionBranchLike):
    laneid = Operand(index)
    warp_size = Property(I64Attr)
    args = VariadicOperand()
    outputs = VariadicResult()
    body = Body(blocks=1)
    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]: ...
    def flow_inputs(self, target: Region | None) -> Sequence[Value]: ...
    def accepts_flow(self, value: Value, input: Value) -> bool: ...
    __match_args__ = ('laneid', 'warp_size', 'args', 'body')
    def __init__(self, laneid: ValueLike, warp_size: IntegerAttr | int, args: Iterable[ValueLike]=..., body: Region | Block=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
