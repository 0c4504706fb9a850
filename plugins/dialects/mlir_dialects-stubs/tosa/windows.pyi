# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import IntegerAttr
from mlir_core import Attribute, Location, ValueLike
from mlir_dialects.tosa.attributes import NanMode, ResizeMode
from typing import Any
from mlir_builtin import BoolAttr, DenseArrayAttr, TypeAttr
from mlir_core import Operand, OptionalProperty, Property, Result, Type
from mlir_dialects.tosa.attributes import NanModeAttr, ResizeModeAttr
from mlir_dialects.tosa.base import HasModes, Shape, TensorOp
from mlir_dialects.tosa.constraints import Accumulator, Tensor1D, Tensor4D, Tensor5D, ZeroPoint, integers, shape_of_rank
class _ImageOp(TensorOp):
    input = Operand(Tensor4D)
    output = Result(Tensor4D)
class PoolOp(_ImageOp):
    kernel = Property(integers(2))
    stride = Property(integers(2))
    pad = Property(integers(4))
    def result_shape(self) -> Shape: ...
class AvgPool2dOp(PoolOp):
    input_zp = Operand(ZeroPoint)
    output_zp = Operand(ZeroPoint)
    acc_type = Property(Accumulator)
    __match_args__ = ('input', 'kernel', 'stride', 'pad', 'input_zp', 'output_zp', 'acc_type')
    def __init__(self, input: ValueLike, kernel: DenseArrayAttr | Iterable[Any], stride: DenseArrayAttr | Iterable[Any], pad: DenseArrayAttr | Iterable[Any], input_zp: ValueLike, output_zp: ValueLike, acc_type: TypeAttr | Type, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MaxPool2dOp(HasModes, PoolOp):
    nan_mode = Property(NanModeAttr)
    __match_args__ = ('input', 'kernel', 'stride', 'pad', 'nan_mode')
    def __init__(self, input: ValueLike, kernel: DenseArrayAttr | Iterable[Any], stride: DenseArrayAttr | Iterable[Any], pad: DenseArrayAttr | Iterable[Any], nan_mode: NanModeAttr | NanMode | int | str=..., *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ConvOp(_ImageOp):
    weight = Operand(Tensor4D)
    bias = Operand(Tensor1D)
    input_zp = Operand(ZeroPoint)
    weight_zp = Operand(ZeroPoint)
    acc_type: TypeAttr
    def result_element(self) -> Type: ...
class _ForwardConvOp(ConvOp):
    pad = Property(integers(4))
    stride = Property(integers(2))
    dilation = Property(integers(2))
    acc_type = Property(Accumulator)
    local_bound = OptionalProperty(BoolAttr)
    def result_shape(self) -> Shape: ...
    __match_args__ = ('input', 'weight', 'bias', 'input_zp', 'weight_zp', 'pad', 'stride', 'dilation', 'acc_type', 'local_bound')
    def __init__(self, input: ValueLike, weight: ValueLike, bias: ValueLike, input_zp: ValueLike, weight_zp: ValueLike, pad: DenseArrayAttr | Iterable[Any], stride: DenseArrayAttr | Iterable[Any], dilation: DenseArrayAttr | Iterable[Any], acc_type: TypeAttr | Type, local_bound: IntegerAttr | int | None=..., *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class Conv2DOp(_ForwardConvOp): ...
class Conv3DOp(_ForwardConvOp):
    input = Operand(Tensor5D)
    weight = Operand(Tensor5D)
    pad = Property(integers(6))
    stride = Property(integers(3))
    dilation = Property(integers(3))
    output = Result(Tensor5D)
    __match_args__ = ('input', 'weight', 'bias', 'input_zp', 'weight_zp', 'pad', 'stride', 'dilation', 'acc_type', 'local_bound')
    def __init__(self, input: ValueLike, weight: ValueLike, bias: ValueLike, input_zp: ValueLike, weight_zp: ValueLike, pad: DenseArrayAttr | Iterable[Any], stride: DenseArrayAttr | Iterable[Any], dilation: DenseArrayAttr | Iterable[Any], acc_type: TypeAttr | Type, local_bound: IntegerAttr | int | None=..., *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DepthwiseConv2DOp(_ForwardConvOp): ...
class TransposeConv2DOp(ConvOp):
    out_pad = Property(integers(4))
    stride = Property(integers(2))
    acc_type = Property(Accumulator)
    local_bound = OptionalProperty(BoolAttr)
    def result_shape(self) -> Shape: ...
    __match_args__ = ('input', 'weight', 'bias', 'input_zp', 'weight_zp', 'out_pad', 'stride', 'acc_type', 'local_bound')
    def __init__(self, input: ValueLike, weight: ValueLike, bias: ValueLike, input_zp: ValueLike, weight_zp: ValueLike, out_pad: DenseArrayAttr | Iterable[Any], stride: DenseArrayAttr | Iterable[Any], acc_type: TypeAttr | Type, local_bound: IntegerAttr | int | None=..., *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ResizeOp(HasModes, _ImageOp):
    scale = Operand(shape_of_rank(4))
    offset = Operand(shape_of_rank(2))
    border = Operand(shape_of_rank(2))
    mode = Property(ResizeModeAttr)
    def result_shape(self) -> Shape: ...
    __match_args__ = ('input', 'scale', 'offset', 'border', 'mode')
    def __init__(self, input: ValueLike, scale: ValueLike, offset: ValueLike, border: ValueLike, mode: ResizeModeAttr | ResizeMode | int | str, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
