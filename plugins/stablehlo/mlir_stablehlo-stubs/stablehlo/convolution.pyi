# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import ArrayAttr, IntegerAttr
from mlir_core import Location, ValueLike
from typing import Any, overload
from mlir_builtin import DenseArrayAttr, DenseBoolArray, DenseElementsAttr, DenseI64Array
from mlir_core import Attribute, Operand, OptionalProperty, Property, Result, Type
from mlir_stablehlo.stablehlo.attributes import ConvDimensionNumbersAttr
from mlir_stablehlo.stablehlo.constraints import Count, I64Elements, PrecisionConfigAttr, Static2DIntTensor, Tensor, TensorOrPerAxis
from mlir_stablehlo.stablehlo.traits import InfersResultShape, PureIfStaticOp
class ConvolutionOp(InfersResultShape, PureIfStaticOp):
    lhs = Operand(Tensor)
    rhs = Operand(TensorOrPerAxis)
    window_strides = OptionalProperty(DenseI64Array)
    padding = OptionalProperty(I64Elements)
    lhs_dilation = OptionalProperty(DenseI64Array)
    rhs_dilation = OptionalProperty(DenseI64Array)
    window_reversal = OptionalProperty(DenseBoolArray)
    dimension_numbers = Property(ConvDimensionNumbersAttr)
    feature_group_count = Property(Count)
    batch_group_count = Property(Count)
    precision_config = OptionalProperty(PrecisionConfigAttr)
    result = Result(TensorOrPerAxis)
    def result_type(self) -> Type: ...
    __match_args__ = ('lhs', 'rhs', 'window_strides', 'padding', 'lhs_dilation', 'rhs_dilation', 'window_reversal', 'dimension_numbers', 'feature_group_count', 'batch_group_count', 'precision_config')
    @overload
    def __init__(self, lhs: ValueLike, rhs: ValueLike, window_strides: DenseArrayAttr | Iterable[Any] | None=..., padding: DenseElementsAttr | None=..., lhs_dilation: DenseArrayAttr | Iterable[Any] | None=..., rhs_dilation: DenseArrayAttr | Iterable[Any] | None=..., window_reversal: DenseArrayAttr | Iterable[Any] | None=..., *, dimension_numbers: ConvDimensionNumbersAttr, feature_group_count: IntegerAttr | int, batch_group_count: IntegerAttr | int, precision_config: ArrayAttr | Iterable[Any] | None=..., result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, lhs: ValueLike, rhs: ValueLike, window_strides: DenseArrayAttr | Iterable[Any] | None, padding: DenseElementsAttr | None, lhs_dilation: DenseArrayAttr | Iterable[Any] | None, rhs_dilation: DenseArrayAttr | Iterable[Any] | None, window_reversal: DenseArrayAttr | Iterable[Any] | None, dimension_numbers: ConvDimensionNumbersAttr, feature_group_count: IntegerAttr | int, batch_group_count: IntegerAttr | int, precision_config: ArrayAttr | Iterable[Any] | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DynamicConvOp(InfersResultShape):
    lhs = Operand(Tensor)
    rhs = Operand(Tensor)
    padding = Operand(Static2DIntTensor)
    window_strides = OptionalProperty(DenseI64Array)
    lhs_dilation = OptionalProperty(DenseI64Array)
    rhs_dilation = OptionalProperty(DenseI64Array)
    window_reversal = OptionalProperty(DenseBoolArray)
    dimension_numbers = Property(ConvDimensionNumbersAttr)
    feature_group_count = Property(Count)
    batch_group_count = Property(Count)
    precision_config = OptionalProperty(PrecisionConfigAttr)
    result = Result(Tensor)
    def result_type(self) -> Type: ...
    __match_args__ = ('lhs', 'rhs', 'padding', 'window_strides', 'lhs_dilation', 'rhs_dilation', 'window_reversal', 'dimension_numbers', 'feature_group_count', 'batch_group_count', 'precision_config')
    @overload
    def __init__(self, lhs: ValueLike, rhs: ValueLike, padding: ValueLike, window_strides: DenseArrayAttr | Iterable[Any] | None=..., lhs_dilation: DenseArrayAttr | Iterable[Any] | None=..., rhs_dilation: DenseArrayAttr | Iterable[Any] | None=..., window_reversal: DenseArrayAttr | Iterable[Any] | None=..., *, dimension_numbers: ConvDimensionNumbersAttr, feature_group_count: IntegerAttr | int, batch_group_count: IntegerAttr | int, precision_config: ArrayAttr | Iterable[Any] | None=..., result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, lhs: ValueLike, rhs: ValueLike, padding: ValueLike, window_strides: DenseArrayAttr | Iterable[Any] | None, lhs_dilation: DenseArrayAttr | Iterable[Any] | None, rhs_dilation: DenseArrayAttr | Iterable[Any] | None, window_reversal: DenseArrayAttr | Iterable[Any] | None, dimension_numbers: ConvDimensionNumbersAttr, feature_group_count: IntegerAttr | int, batch_group_count: IntegerAttr | int, precision_config: ArrayAttr | Iterable[Any] | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
