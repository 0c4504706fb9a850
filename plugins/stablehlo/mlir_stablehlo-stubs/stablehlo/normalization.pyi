# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_builtin import FloatAttr
from mlir_core import Attribute, Location, Type, ValueLike
from mlir_builtin import F32Attr, IntegerAttr
from mlir_core import Operand, Property, Result
from mlir_stablehlo.stablehlo.constraints import FpOrQuantizedIntTensor, RankedTensorOfFloatOrQuantizedInt
from mlir_stablehlo.stablehlo.shapes import Dimension, NamedResultsOp
class _BatchNormOp(NamedResultsOp): ...
class BatchNormInferenceOp(_BatchNormOp):
    operand = Operand(FpOrQuantizedIntTensor)
    scale = Operand(RankedTensorOfFloatOrQuantizedInt)
    offset = Operand(RankedTensorOfFloatOrQuantizedInt)
    mean = Operand(RankedTensorOfFloatOrQuantizedInt)
    variance = Operand(RankedTensorOfFloatOrQuantizedInt)
    epsilon = Property(F32Attr)
    feature_index = Property(Dimension)
    result = Result(FpOrQuantizedIntTensor)
    __match_args__ = ('operand', 'scale', 'offset', 'mean', 'variance', 'epsilon', 'feature_index')
    def __init__(self, operand: ValueLike, scale: ValueLike, offset: ValueLike, mean: ValueLike, variance: ValueLike, epsilon: FloatAttr | float, feature_index: IntegerAttr | int, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BatchNormTrainingOp(_BatchNormOp):
    operand = Operand(FpOrQuantizedIntTensor)
    scale = Operand(RankedTensorOfFloatOrQuantizedInt)
    offset = Operand(RankedTensorOfFloatOrQuantizedInt)
    epsilon = Property(F32Attr)
    feature_index = Property(Dimension)
    output = Result(FpOrQuantizedIntTensor)
    batch_mean = Result(RankedTensorOfFloatOrQuantizedInt)
    batch_var = Result(RankedTensorOfFloatOrQuantizedInt)
    __match_args__ = ('operand', 'scale', 'offset', 'epsilon', 'feature_index')
    def __init__(self, operand: ValueLike, scale: ValueLike, offset: ValueLike, epsilon: FloatAttr | float, feature_index: IntegerAttr | int, *, output: Type, batch_mean: Type, batch_var: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BatchNormGradOp(_BatchNormOp):
    operand = Operand(FpOrQuantizedIntTensor)
    scale = Operand(RankedTensorOfFloatOrQuantizedInt)
    mean = Operand(RankedTensorOfFloatOrQuantizedInt)
    variance = Operand(RankedTensorOfFloatOrQuantizedInt)
    grad_output = Operand(FpOrQuantizedIntTensor)
    epsilon = Property(F32Attr)
    feature_index = Property(Dimension)
    grad_operand = Result(FpOrQuantizedIntTensor)
    grad_scale = Result(RankedTensorOfFloatOrQuantizedInt)
    grad_offset = Result(RankedTensorOfFloatOrQuantizedInt)
    __match_args__ = ('operand', 'scale', 'mean', 'variance', 'grad_output', 'epsilon', 'feature_index')
    def __init__(self, operand: ValueLike, scale: ValueLike, mean: ValueLike, variance: ValueLike, grad_output: ValueLike, epsilon: FloatAttr | float, feature_index: IntegerAttr | int, *, grad_operand: Type, grad_scale: Type, grad_offset: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
