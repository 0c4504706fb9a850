# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_core import Attribute, Location, ValueLike
from typing import Any, overload
from collections.abc import Sequence
from mlir_builtin import DenseArrayAttr, DenseI64Array
from mlir_core import Operand, Operation, Property, Result, Type, VariadicOperand
from mlir_stablehlo.stablehlo.constraints import DimensionTensor, ScalarIntTensor, ScalarTensor, StaticDimensionTensor, Tensor
from mlir_stablehlo.stablehlo.traits import InfersResultType, PureIfStaticOp, SpeculatableIfAllInputsStatic
class SliceOp(InfersResultType, PureIfStaticOp):
    operand = Operand(Tensor)
    start_indices = Property(DenseI64Array)
    limit_indices = Property(DenseI64Array)
    strides = Property(DenseI64Array)
    result = Result(Tensor)
    def result_type(self) -> Type: ...
    __match_args__ = ('operand', 'start_indices', 'limit_indices', 'strides')
    def __init__(self, operand: ValueLike, start_indices: DenseArrayAttr | Iterable[Any], limit_indices: DenseArrayAttr | Iterable[Any], strides: DenseArrayAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
def check_slice_sizes(op: Operation, sizes: Sequence[int]) -> None: ...
class DynamicSliceOp(InfersResultType, PureIfStaticOp):
    operand = Operand(Tensor)
    start_indices = VariadicOperand(ScalarIntTensor)
    slice_sizes = Property(DenseI64Array)
    result = Result(Tensor)
    def result_type(self) -> Type: ...
    __match_args__ = ('operand', 'start_indices', 'slice_sizes')
    @overload
    def __init__(self, operand: ValueLike, start_indices: Iterable[ValueLike]=..., *, slice_sizes: DenseArrayAttr | Iterable[Any], result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, operand: ValueLike, start_indices: Iterable[ValueLike], slice_sizes: DenseArrayAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DynamicUpdateSliceOp(InfersResultType, PureIfStaticOp):
    operand = Operand(Tensor)
    update = Operand(Tensor)
    start_indices = VariadicOperand(ScalarIntTensor)
    result = Result(Tensor)
    def result_type(self) -> Type: ...
    __match_args__ = ('operand', 'update', 'start_indices')
    def __init__(self, operand: ValueLike, update: ValueLike, start_indices: Iterable[ValueLike]=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class RealDynamicSliceOp(Operation):
    operand = Operand(Tensor)
    start_indices = Operand(DimensionTensor)
    limit_indices = Operand(DimensionTensor)
    strides = Operand(DimensionTensor)
    result = Result(Tensor)
    __match_args__ = ('operand', 'start_indices', 'limit_indices', 'strides')
    def __init__(self, operand: ValueLike, start_indices: ValueLike, limit_indices: ValueLike, strides: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _PadOp(Operation):
    operand = Operand(Tensor)
    padding_value = Operand(ScalarTensor)
    result = Result(Tensor)
class PadOp(_PadOp, InfersResultType, SpeculatableIfAllInputsStatic):
    edge_padding_low = Property(DenseI64Array)
    edge_padding_high = Property(DenseI64Array)
    interior_padding = Property(DenseI64Array)
    def result_type(self) -> Type: ...
    __match_args__ = ('operand', 'padding_value', 'edge_padding_low', 'edge_padding_high', 'interior_padding')
    def __init__(self, operand: ValueLike, padding_value: ValueLike, edge_padding_low: DenseArrayAttr | Iterable[Any], edge_padding_high: DenseArrayAttr | Iterable[Any], interior_padding: DenseArrayAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DynamicPadOp(_PadOp):
    edge_padding_low = Operand(StaticDimensionTensor)
    edge_padding_high = Operand(StaticDimensionTensor)
    interior_padding = Operand(StaticDimensionTensor)
    __match_args__ = ('operand', 'padding_value', 'edge_padding_low', 'edge_padding_high', 'interior_padding')
    def __init__(self, operand: ValueLike, padding_value: ValueLike, edge_padding_low: ValueLike, edge_padding_high: ValueLike, interior_padding: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
