# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import DenseArrayAttr, IntegerAttr
from mlir_core import Attribute, Location, Type, ValueLike
from typing import Any, overload
from mlir_builtin import DenseI64Array
from mlir_core import Operand, Operation, OptionalProperty, Property, Result, VariadicOperand
from mlir_stablehlo.stablehlo.constraints import I32RankedTensor, ScalarTensor, StaticDimensionTensor, StaticOrBoundedTensor, StaticShapeIntFpComplexOrQuantizedTensor, Tensor
from mlir_stablehlo.stablehlo.shapes import Dimension, ShapeSensitiveOp
class IotaOp(Operation):
    iota_dimension = Property(Dimension)
    output = Result(StaticShapeIntFpComplexOrQuantizedTensor)
    __match_args__ = ('iota_dimension',)
    def __init__(self, iota_dimension: IntegerAttr | int, *, output: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DynamicIotaOp(Operation):
    output_shape = Operand(StaticDimensionTensor)
    iota_dimension = Property(Dimension)
    result = Result(Tensor)
    __match_args__ = ('output_shape', 'iota_dimension')
    def __init__(self, output_shape: ValueLike, iota_dimension: IntegerAttr | int, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BroadcastOp(ShapeSensitiveOp):
    operand = Operand(Tensor)
    broadcast_sizes = Property(DenseI64Array)
    result = Result(Tensor)
    __match_args__ = ('operand', 'broadcast_sizes')
    def __init__(self, operand: ValueLike, broadcast_sizes: DenseArrayAttr | Iterable[Any], *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BroadcastInDimOp(ShapeSensitiveOp):
    operand = Operand(Tensor)
    broadcast_dimensions = Property(DenseI64Array)
    result = Result(StaticOrBoundedTensor)
    __match_args__ = ('operand', 'broadcast_dimensions')
    def __init__(self, operand: ValueLike, broadcast_dimensions: DenseArrayAttr | Iterable[Any], *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DynamicBroadcastInDimOp(Operation):
    operand = Operand(Tensor)
    output_dimensions = Operand(StaticDimensionTensor)
    broadcast_dimensions = Property(DenseI64Array)
    known_expanding_dimensions = OptionalProperty(DenseI64Array)
    known_nonexpanding_dimensions = OptionalProperty(DenseI64Array)
    result = Result(Tensor)
    __match_args__ = ('operand', 'output_dimensions', 'broadcast_dimensions', 'known_expanding_dimensions', 'known_nonexpanding_dimensions')
    def __init__(self, operand: ValueLike, output_dimensions: ValueLike, broadcast_dimensions: DenseArrayAttr | Iterable[Any], known_expanding_dimensions: DenseArrayAttr | Iterable[Any] | None=..., known_nonexpanding_dimensions: DenseArrayAttr | Iterable[Any] | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ReshapeOp(ShapeSensitiveOp):
    operand = Operand(Tensor)
    result = Result(StaticOrBoundedTensor)
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DynamicReshapeOp(Operation):
    operand = Operand(Tensor)
    output_shape = Operand(StaticDimensionTensor)
    result = Result(Tensor)
    __match_args__ = ('operand', 'output_shape')
    def __init__(self, operand: ValueLike, output_shape: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BitcastConvertOp(ShapeSensitiveOp):
    operand = Operand(Tensor)
    result = Result(Tensor)
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class TransposeOp(ShapeSensitiveOp):
    operand = Operand(Tensor)
    permutation = Property(DenseI64Array)
    result = Result(Tensor)
    __match_args__ = ('operand', 'permutation')
    def __init__(self, operand: ValueLike, permutation: DenseArrayAttr | Iterable[Any], *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ReverseOp(ShapeSensitiveOp):
    operand = Operand(Tensor)
    dimensions = Property(DenseI64Array)
    result = Result(Tensor)
    __match_args__ = ('operand', 'dimensions')
    def __init__(self, operand: ValueLike, dimensions: DenseArrayAttr | Iterable[Any], *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ConcatenateOp(ShapeSensitiveOp):
    inputs = VariadicOperand(Tensor)
    dimension = Property(Dimension)
    result = Result(Tensor)
    __match_args__ = ('inputs', 'dimension')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, dimension: IntegerAttr | int, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], dimension: IntegerAttr | int, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class PadOp(ShapeSensitiveOp):
    operand = Operand(Tensor)
    padding_value = Operand(ScalarTensor)
    edge_padding_low = Property(DenseI64Array)
    edge_padding_high = Property(DenseI64Array)
    interior_padding = Property(DenseI64Array)
    result = Result(Tensor)
    __match_args__ = ('operand', 'padding_value', 'edge_padding_low', 'edge_padding_high', 'interior_padding')
    def __init__(self, operand: ValueLike, padding_value: ValueLike, edge_padding_low: DenseArrayAttr | Iterable[Any], edge_padding_high: DenseArrayAttr | Iterable[Any], interior_padding: DenseArrayAttr | Iterable[Any], *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DynamicPadOp(Operation):
    operand = Operand(Tensor)
    padding_value = Operand(ScalarTensor)
    edge_padding_low = Operand(StaticDimensionTensor)
    edge_padding_high = Operand(StaticDimensionTensor)
    interior_padding = Operand(StaticDimensionTensor)
    result = Result(Tensor)
    __match_args__ = ('operand', 'padding_value', 'edge_padding_low', 'edge_padding_high', 'interior_padding')
    def __init__(self, operand: ValueLike, padding_value: ValueLike, edge_padding_low: ValueLike, edge_padding_high: ValueLike, interior_padding: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GetDimensionSizeOp(Operation):
    operand = Operand(Tensor)
    dimension = Property(Dimension)
    result = Result(I32RankedTensor)
    __match_args__ = ('operand', 'dimension')
    def __init__(self, operand: ValueLike, dimension: IntegerAttr | int, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SetDimensionSizeOp(Operation):
    operand = Operand(Tensor)
    size = Operand(I32RankedTensor)
    dimension = Property(Dimension)
    result = Result(Tensor)
    __match_args__ = ('operand', 'size', 'dimension')
    def __init__(self, operand: ValueLike, size: ValueLike, dimension: IntegerAttr | int, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
