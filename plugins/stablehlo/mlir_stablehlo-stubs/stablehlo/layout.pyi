# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import DenseArrayAttr, IntegerAttr
from mlir_core import Attribute, Location, ValueLike
from typing import Any, overload
from mlir_builtin import DenseI64Array
from mlir_core import Operand, Operation, OptionalProperty, Property, Result, Type, VariadicOperand
from mlir_stablehlo.stablehlo.constraints import Dimension, I32RankedTensor, StaticDimensionTensor, StaticOrBoundedTensor, StaticShapeIntFpComplexOrQuantizedTensor, Tensor, TensorOrPerAxis
from mlir_stablehlo.stablehlo.traits import InfersResultType, PureIfStaticOp
class _DynamicShapeOp(Operation): ...
class IotaOp(Operation):
    iota_dimension = Property(Dimension)
    output = Result(StaticShapeIntFpComplexOrQuantizedTensor)
    __match_args__ = ('iota_dimension',)
    def __init__(self, iota_dimension: IntegerAttr | int, *, output: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DynamicIotaOp(_DynamicShapeOp):
    output_shape = Operand(StaticDimensionTensor)
    iota_dimension = Property(Dimension)
    result = Result(Tensor)
    __match_args__ = ('output_shape', 'iota_dimension')
    def __init__(self, output_shape: ValueLike, iota_dimension: IntegerAttr | int, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BroadcastOp(InfersResultType, PureIfStaticOp):
    operand = Operand(Tensor)
    broadcast_sizes = Property(DenseI64Array)
    result = Result(Tensor)
    def result_type(self) -> Type: ...
    __match_args__ = ('operand', 'broadcast_sizes')
    def __init__(self, operand: ValueLike, broadcast_sizes: DenseArrayAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BroadcastInDimOp(PureIfStaticOp):
    operand = Operand(TensorOrPerAxis)
    broadcast_dimensions = Property(DenseI64Array)
    result = Result(StaticOrBoundedTensor)
    __match_args__ = ('operand', 'broadcast_dimensions')
    def __init__(self, operand: ValueLike, broadcast_dimensions: DenseArrayAttr | Iterable[Any], *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DynamicBroadcastInDimOp(_DynamicShapeOp):
    operand = Operand(TensorOrPerAxis)
    output_dimensions = Operand(StaticDimensionTensor)
    broadcast_dimensions = Property(DenseI64Array)
    known_expanding_dimensions = OptionalProperty(DenseI64Array)
    known_nonexpanding_dimensions = OptionalProperty(DenseI64Array)
    result = Result(TensorOrPerAxis)
    __match_args__ = ('operand', 'output_dimensions', 'broadcast_dimensions', 'known_expanding_dimensions', 'known_nonexpanding_dimensions')
    def __init__(self, operand: ValueLike, output_dimensions: ValueLike, broadcast_dimensions: DenseArrayAttr | Iterable[Any], known_expanding_dimensions: DenseArrayAttr | Iterable[Any] | None=..., known_nonexpanding_dimensions: DenseArrayAttr | Iterable[Any] | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ReshapeOp(PureIfStaticOp):
    operand = Operand(TensorOrPerAxis)
    result = Result(StaticOrBoundedTensor)
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DynamicReshapeOp(_DynamicShapeOp):
    operand = Operand(TensorOrPerAxis)
    output_shape = Operand(StaticDimensionTensor)
    result = Result(TensorOrPerAxis)
    __match_args__ = ('operand', 'output_shape')
    def __init__(self, operand: ValueLike, output_shape: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BitcastConvertOp(PureIfStaticOp):
    operand = Operand(TensorOrPerAxis)
    result = Result(TensorOrPerAxis)
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class TransposeOp(InfersResultType, PureIfStaticOp):
    operand = Operand(TensorOrPerAxis)
    permutation = Property(DenseI64Array)
    result = Result(TensorOrPerAxis)
    def result_type(self) -> Type: ...
    __match_args__ = ('operand', 'permutation')
    def __init__(self, operand: ValueLike, permutation: DenseArrayAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ReverseOp(InfersResultType, PureIfStaticOp):
    operand = Operand(Tensor)
    dimensions = Property(DenseI64Array)
    result = Result(Tensor)
    __match_args__ = ('operand', 'dimensions')
    def __init__(self, operand: ValueLike, dimensions: DenseArrayAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ConcatenateOp(InfersResultType, PureIfStaticOp):
    inputs = VariadicOperand(Tensor)
    dimension = Property(Dimension)
    result = Result(Tensor)
    def result_type(self) -> Type: ...
    __match_args__ = ('inputs', 'dimension')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, dimension: IntegerAttr | int, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], dimension: IntegerAttr | int, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GetDimensionSizeOp(InfersResultType):
    operand = Operand(TensorOrPerAxis)
    dimension = Property(Dimension)
    result = Result(I32RankedTensor)
    def result_type(self) -> Type: ...
    __match_args__ = ('operand', 'dimension')
    def __init__(self, operand: ValueLike, dimension: IntegerAttr | int, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SetDimensionSizeOp(InfersResultType):
    operand = Operand(Tensor)
    size = Operand(I32RankedTensor)
    dimension = Property(Dimension)
    result = Result(Tensor)
    def result_type(self) -> Type: ...
    __match_args__ = ('operand', 'size', 'dimension')
    def __init__(self, operand: ValueLike, size: ValueLike, dimension: IntegerAttr | int, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
