# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import IntegerAttr
from mlir_core import Attribute, Block, Location, Region, Type, ValueLike
from typing import Any, overload
from mlir_builtin import AnyInteger, BoolAttr, DenseArrayAttr, DenseI64Array, I64Attr, RankedTensorOf, index
from mlir_core import Body, Operand, Operation, OptionalProperty, Property, Result, VariadicOperand, VariadicResult
from mlir_stablehlo.stablehlo.attributes import GatherDimensionNumbersAttr, ScatterDimensionNumbersAttr
from mlir_stablehlo.stablehlo.constraints import DimensionTensor, IntTensor, ScalarIntTensor, Static1DIntTensor, Tensor
from mlir_stablehlo.stablehlo.reductions import ElementRegionOp
from mlir_stablehlo.stablehlo.shapes import ShapeSensitiveOp
class SliceOp(ShapeSensitiveOp):
    operand = Operand(Tensor)
    start_indices = Property(DenseI64Array)
    limit_indices = Property(DenseI64Array)
    strides = Property(DenseI64Array)
    result = Result(Tensor)
    __match_args__ = ('operand', 'start_indices', 'limit_indices', 'strides')
    def __init__(self, operand: ValueLike, start_indices: DenseArrayAttr | Iterable[Any], limit_indices: DenseArrayAttr | Iterable[Any], strides: DenseArrayAttr | Iterable[Any], *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DynamicSliceOp(ShapeSensitiveOp):
    operand = Operand(Tensor)
    start_indices = VariadicOperand(ScalarIntTensor)
    slice_sizes = Property(DenseI64Array)
    result = Result(Tensor)
    __match_args__ = ('operand', 'start_indices', 'slice_sizes')
    @overload
    def __init__(self, operand: ValueLike, start_indices: Iterable[ValueLike]=..., *, slice_sizes: DenseArrayAttr | Iterable[Any], result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, operand: ValueLike, start_indices: Iterable[ValueLike], slice_sizes: DenseArrayAttr | Iterable[Any], *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DynamicUpdateSliceOp(ShapeSensitiveOp):
    operand = Operand(Tensor)
    update = Operand(Tensor)
    start_indices = VariadicOperand(ScalarIntTensor)
    result = Result(Tensor)
    __match_args__ = ('operand', 'update', 'start_indices')
    def __init__(self, operand: ValueLike, update: ValueLike, start_indices: Iterable[ValueLike]=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class RealDynamicSliceOp(Operation):
    operand = Operand(Tensor)
    start_indices = Operand(DimensionTensor)
    limit_indices = Operand(DimensionTensor)
    strides = Operand(DimensionTensor)
    result = Result(Tensor)
    __match_args__ = ('operand', 'start_indices', 'limit_indices', 'strides')
    def __init__(self, operand: ValueLike, start_indices: ValueLike, limit_indices: ValueLike, strides: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GatherOp(Operation):
    operand = Operand(Tensor)
    start_indices = Operand(IntTensor)
    dimension_numbers = Property(GatherDimensionNumbersAttr)
    slice_sizes = Property(DenseI64Array)
    indices_are_sorted = OptionalProperty(BoolAttr)
    result = Result(Tensor)
    __match_args__ = ('operand', 'start_indices', 'dimension_numbers', 'slice_sizes', 'indices_are_sorted')
    def __init__(self, operand: ValueLike, start_indices: ValueLike, dimension_numbers: GatherDimensionNumbersAttr, slice_sizes: DenseArrayAttr | Iterable[Any], indices_are_sorted: IntegerAttr | int | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DynamicGatherOp(Operation):
    operand = Operand(Tensor)
    start_indices = Operand(IntTensor)
    slice_sizes = Operand(Static1DIntTensor)
    dimension_numbers = Property(GatherDimensionNumbersAttr)
    indices_are_sorted = OptionalProperty(BoolAttr)
    result = Result(Tensor)
    __match_args__ = ('operand', 'start_indices', 'slice_sizes', 'dimension_numbers', 'indices_are_sorted')
    def __init__(self, operand: ValueLike, start_indices: ValueLike, slice_sizes: ValueLike, dimension_numbers: GatherDimensionNumbersAttr, indices_are_sorted: IntegerAttr | int | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class TorchIndexSelectOp(Operation):
    operand = Operand(Tensor)
    index = Operand(Tensor)
    dim = Property(I64Attr)
    batch_dims = Property(I64Attr)
    result = Result(Tensor)
    __match_args__ = ('operand', 'index', 'dim', 'batch_dims')
    def __init__(self, operand: ValueLike, index: ValueLike, dim: IntegerAttr | int, batch_dims: IntegerAttr | int, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ScatterOp(ElementRegionOp):
    inputs = VariadicOperand(Tensor)
    scatter_indices = Operand(RankedTensorOf(AnyInteger, index))
    updates = VariadicOperand(Tensor)
    scatter_dimension_numbers = Property(ScatterDimensionNumbersAttr)
    indices_are_sorted = OptionalProperty(BoolAttr)
    unique_indices = OptionalProperty(BoolAttr)
    outputs = VariadicResult(Tensor)
    update_computation = Body(blocks=1)
    __match_args__ = ('inputs', 'scatter_indices', 'updates', 'scatter_dimension_numbers', 'indices_are_sorted', 'unique_indices', 'update_computation')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, scatter_indices: ValueLike, updates: Iterable[ValueLike]=..., scatter_dimension_numbers: ScatterDimensionNumbersAttr, indices_are_sorted: IntegerAttr | int | None=..., unique_indices: IntegerAttr | int | None=..., update_computation: Region | Block=..., outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], scatter_indices: ValueLike, updates: Iterable[ValueLike]=..., *, scatter_dimension_numbers: ScatterDimensionNumbersAttr, indices_are_sorted: IntegerAttr | int | None=..., unique_indices: IntegerAttr | int | None=..., update_computation: Region | Block=..., outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], scatter_indices: ValueLike, updates: Iterable[ValueLike], scatter_dimension_numbers: ScatterDimensionNumbersAttr, indices_are_sorted: IntegerAttr | int | None=..., unique_indices: IntegerAttr | int | None=..., update_computation: Region | Block=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
