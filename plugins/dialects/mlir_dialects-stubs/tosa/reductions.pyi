# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_builtin import IntegerAttr
from mlir_core import Attribute, Location, ValueLike
from mlir_dialects.tosa.attributes import NanMode
from mlir_builtin import I32Attr
from mlir_core import Operand, Property, Result, Type
from mlir_dialects.tosa.attributes import NanModeAttr
from mlir_dialects.tosa.base import HasModes, Shape, TensorOp
from mlir_dialects.tosa.constraints import Tensor, TensorWithAxis
class ReduceOp(TensorOp):
    input = Operand(TensorWithAxis)
    axis = Property(I32Attr)
    output = Result(TensorWithAxis)
    def result_shape(self) -> Shape: ...
    __match_args__ = ('input', 'axis')
    def __init__(self, input: ValueLike, axis: IntegerAttr | int, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ReduceAllOp(ReduceOp): ...
class ReduceAnyOp(ReduceOp): ...
class ReduceProductOp(ReduceOp): ...
class ReduceSumOp(ReduceOp): ...
class ReduceMaxOp(HasModes, ReduceOp):
    nan_mode = Property(NanModeAttr)
    __match_args__ = ('input', 'axis', 'nan_mode')
    def __init__(self, input: ValueLike, axis: IntegerAttr | int, nan_mode: NanModeAttr | NanMode | int | str=..., *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ReduceMinOp(HasModes, ReduceOp):
    nan_mode = Property(NanModeAttr)
    __match_args__ = ('input', 'axis', 'nan_mode')
    def __init__(self, input: ValueLike, axis: IntegerAttr | int, nan_mode: NanModeAttr | NanMode | int | str=..., *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ArgMaxOp(HasModes, TensorOp):
    input = Operand(TensorWithAxis)
    axis = Property(I32Attr)
    nan_mode = Property(NanModeAttr)
    output = Result(Tensor)
    def result_shape(self) -> Shape: ...
    def result_element(self) -> Type: ...
    __match_args__ = ('input', 'axis', 'nan_mode')
    def __init__(self, input: ValueLike, axis: IntegerAttr | int, nan_mode: NanModeAttr | NanMode | int | str=..., *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
