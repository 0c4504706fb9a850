# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_builtin import FloatAttr
from mlir_core import Attribute, Location, ValueLike
from mlir_builtin import F32Attr, IntegerAttr
from mlir_core import Operand, Property, Result, Type
from mlir_stablehlo.stablehlo.constraints import Dimension, FpOrQuantizedIntTensor, FpOrQuantizedIntVector
from mlir_stablehlo.stablehlo.traits import InfersResultType, NamedResultsOp, PureIfStaticOp
class _BatchNormOp(InfersResultType, PureIfStaticOp, NamedResultsOp):
    operand = Operand(FpOrQuantizedIntTensor)
    scale = Operand(FpOrQuantizedIntVector)
class BatchNormInferenceOp(_BatchNormOp):
    offset = Operand(FpOrQuantizedIntVector)
    mean = Operand(FpOrQuantizedIntVector)
    variance = Operand(FpOrQuantizedIntVector)
    epsilon = Property(F32Attr)
    feature_index = Property(Dimension)
    result = Result(FpOrQuantizedIntTensor)
    __match_args__ = ('operand', 'scale', 'offset', 'mean', 'variance', 'epsilon', 'feature_index')
    def __init__(self, operand: ValueLike, scale: ValueLike, offset: ValueLike, mean: ValueLike, variance: ValueLike, epsilon: FloatAttr | float, feature_index: IntegerAttr | int, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BatchNormTrainingOp(_BatchNormOp):
    offset = Operand(FpOrQuantizedIntVector)
    epsilon = Property(F32Attr)
    feature_index = Property(Dimension)
    output = Result(FpOrQuantizedIntTensor)
    batch_mean = Result(FpOrQuantizedIntVector)
    batch_var = Result(FpOrQuantizedIntVector)
    __match_args__ = ('operand', 'scale', 'offset', 'epsilon', 'feature_index')
    def __init__(self, operand: ValueLike, scale: ValueLike, offset: ValueLike, epsilon: FloatAttr | float, feature_index: IntegerAttr | int, *, output: Type=..., batch_mean: Type=..., batch_var: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BatchNormGradOp(_BatchNormOp):
    mean = Operand(FpOrQuantizedIntVector)
    variance = Operand(FpOrQuantizedIntVector)
    grad_output = Operand(FpOrQuantizedIntTensor)
    epsilon = Property(F32Attr)
    feature_index = Property(Dimension)
    grad_operand = Result(FpOrQuantizedIntTensor)
    grad_scale = Result(FpOrQuantizedIntVector)
    grad_offset = Result(FpOrQuantizedIntVector)
    __match_args__ = ('operand', 'scale', 'mean', 'variance', 'grad_output', 'epsilon', 'feature_index')
    def __init__(self, operand: ValueLike, scale: ValueLike, mean: ValueLike, variance: ValueLike, grad_output: ValueLike, epsilon: FloatAttr | float, feature_index: IntegerAttr | int, *, grad_operand: Type=..., grad_scale: Type=..., grad_offset: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
