# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import DenseArrayAttr, IntegerAttr
from mlir_core import Attribute, Block, Location, Region, ValueLike
from typing import Any, overload
from mlir_builtin import AnyInteger, BoolAttr, DenseI64Array, I64Attr, RankedTensorOf, index
from mlir_core import Body, Operand, Operation, OptionalProperty, Property, Result, Type, VariadicOperand, VariadicResult
from mlir_stablehlo.stablehlo.attributes import GatherDimensionNumbersAttr, ScatterDimensionNumbersAttr
from mlir_stablehlo.stablehlo.constraints import IntTensor, Static1DIntTensor, Tensor
from mlir_stablehlo.stablehlo.regions import ElementRegionOp
from mlir_stablehlo.stablehlo.traits import InfersResultType
class _GatherOp(InfersResultType):
    operand = Operand(Tensor)
    start_indices = Operand(IntTensor)
    result = Result(Tensor)
class GatherOp(_GatherOp):
    dimension_numbers = Property(GatherDimensionNumbersAttr)
    slice_sizes = Property(DenseI64Array)
    indices_are_sorted = OptionalProperty(BoolAttr)
    def result_type(self) -> Type: ...
    __match_args__ = ('operand', 'start_indices', 'dimension_numbers', 'slice_sizes', 'indices_are_sorted')
    def __init__(self, operand: ValueLike, start_indices: ValueLike, dimension_numbers: GatherDimensionNumbersAttr, slice_sizes: DenseArrayAttr | Iterable[Any], indices_are_sorted: IntegerAttr | int | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DynamicGatherOp(_GatherOp):
    slice_sizes = Operand(Static1DIntTensor)
    dimension_numbers = Property(GatherDimensionNumbersAttr)
    indices_are_sorted = OptionalProperty(BoolAttr)
    def result_type(self) -> Type: ...
    __match_args__ = ('operand', 'start_indices', 'slice_sizes', 'dimension_numbers', 'indices_are_sorted')
    def __init__(self, operand: ValueLike, start_indices: ValueLike, slice_sizes: ValueLike, dimension_numbers: GatherDimensionNumbersAttr, indices_are_sorted: IntegerAttr | int | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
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
