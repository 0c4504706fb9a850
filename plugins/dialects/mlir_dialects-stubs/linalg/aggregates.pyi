# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_builtin import IntegerAttr
from mlir_core import Attribute, Location, Type, ValueLike
from collections.abc import Iterator, Sequence
from typing import Any
from mlir_builtin import I64Attr, IntegerEnumAttr, RankedTensorOf, RankedTensorType, ShapedType, i32
from mlir_core import Effect, HasEffects, KeywordEnum, Operand, Operation, Property, Result, Value, VariadicResult
from mlir_dialects.common.interfaces import DestinationStyleLike
class SoftmaxOp(Operation, DestinationStyleLike, HasEffects):
    input = Operand(ShapedType)
    output = Operand(ShapedType)
    dimension = Property(I64Attr)
    result_tensors = VariadicResult(RankedTensorType)
    def __init__(self, input: ValueLike, output: ValueLike, dimension: int, **options: Any) -> None: ...
    @property
    def destinations(self) -> Sequence[Value]: ...
    def effects(self) -> Iterator[Effect]: ...
    __match_args__ = ('input', 'output', 'dimension')
class WinogradConv2DFmr(KeywordEnum):
    F_2_3 = 0
    F_4_3 = 1
    F_2_5 = 2
class _WinogradOp(Operation, DestinationStyleLike):
    input = Operand()
    output = Operand()
    fmr = Property(IntegerEnumAttr(WinogradConv2DFmr, i32))
    @property
    def destinations(self) -> Sequence[Value]: ...
    def output_shape(self, m: int, r: int, shape: Sequence[int]) -> list[int]: ...
class WinogradFilterTransformOp(_WinogradOp):
    input = Operand(RankedTensorOf(rank=4))
    output = Operand(RankedTensorOf(rank=4))
    result = Result(RankedTensorOf(rank=4))
    def output_shape(self, m: int, r: int, shape: Sequence[int]) -> list[int]: ...
    __match_args__ = ('input', 'output', 'fmr')
    def __init__(self, input: ValueLike, output: ValueLike, fmr: IntegerAttr | WinogradConv2DFmr | int | str, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class WinogradInputTransformOp(_WinogradOp):
    input = Operand(RankedTensorOf(rank=4))
    output = Operand(RankedTensorOf(rank=6))
    result = Result(RankedTensorOf(rank=6))
    def output_shape(self, m: int, r: int, shape: Sequence[int]) -> list[int]: ...
    __match_args__ = ('input', 'output', 'fmr')
    def __init__(self, input: ValueLike, output: ValueLike, fmr: IntegerAttr | WinogradConv2DFmr | int | str, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class WinogradOutputTransformOp(_WinogradOp):
    input = Operand(RankedTensorOf(rank=6))
    output = Operand(RankedTensorOf(rank=4))
    result = Result(RankedTensorOf(rank=4))
    def output_shape(self, m: int, r: int, shape: Sequence[int]) -> list[int]: ...
    __match_args__ = ('input', 'output', 'fmr')
    def __init__(self, input: ValueLike, output: ValueLike, fmr: IntegerAttr | WinogradConv2DFmr | int | str, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
