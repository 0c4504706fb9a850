# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import DenseArrayAttr, DenseElementsAttr, IntegerAttr
from mlir_core import Attribute, ValueLike
from typing import Any, overload
from mlir_builtin import BoolAttr, DenseI64Array, I64Attr
from mlir_core import Block, Body, Location, Operand, OptionalProperty, Property, Region, Result, Type, VariadicOperand, VariadicResult
from mlir_stablehlo.stablehlo.constraints import I64Elements, Tensor
from mlir_stablehlo.stablehlo.regions import ElementRegionOp
class _ReducingOp(ElementRegionOp):
    inputs = VariadicOperand(Tensor)
    init_values = VariadicOperand(Tensor)
    outputs = VariadicResult(Tensor)
class ReduceOp(_ReducingOp):
    dimensions = Property(DenseI64Array)
    body = Body(blocks=1)
    __match_args__ = ('inputs', 'init_values', 'dimensions', 'body')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., init_values: Iterable[ValueLike]=..., *, dimensions: DenseArrayAttr | Iterable[Any], body: Region | Block=..., outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], init_values: Iterable[ValueLike], dimensions: DenseArrayAttr | Iterable[Any], body: Region | Block=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ReduceWindowOp(_ReducingOp):
    window_dimensions = Property(DenseI64Array)
    window_strides = OptionalProperty(DenseI64Array)
    base_dilations = OptionalProperty(DenseI64Array)
    window_dilations = OptionalProperty(DenseI64Array)
    padding = OptionalProperty(I64Elements)
    body = Body(blocks=1)
    __match_args__ = ('inputs', 'init_values', 'window_dimensions', 'window_strides', 'base_dilations', 'window_dilations', 'padding', 'body')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., init_values: Iterable[ValueLike]=..., *, window_dimensions: DenseArrayAttr | Iterable[Any], window_strides: DenseArrayAttr | Iterable[Any] | None=..., base_dilations: DenseArrayAttr | Iterable[Any] | None=..., window_dilations: DenseArrayAttr | Iterable[Any] | None=..., padding: DenseElementsAttr | None=..., body: Region | Block=..., outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], init_values: Iterable[ValueLike], window_dimensions: DenseArrayAttr | Iterable[Any], window_strides: DenseArrayAttr | Iterable[Any] | None=..., base_dilations: DenseArrayAttr | Iterable[Any] | None=..., window_dilations: DenseArrayAttr | Iterable[Any] | None=..., padding: DenseElementsAttr | None=..., body: Region | Block=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SelectAndScatterOp(ElementRegionOp):
    operand = Operand(Tensor)
    source = Operand(Tensor)
    init_value = Operand(Tensor)
    window_dimensions = OptionalProperty(DenseI64Array)
    window_strides = OptionalProperty(DenseI64Array)
    padding = OptionalProperty(I64Elements)
    result = Result(Tensor)
    select = Body(blocks=1)
    scatter = Body(blocks=1)
    def result_type(self) -> Type: ...
    __match_args__ = ('operand', 'source', 'init_value', 'window_dimensions', 'window_strides', 'padding', 'select', 'scatter')
    def __init__(self, operand: ValueLike, source: ValueLike, init_value: ValueLike, window_dimensions: DenseArrayAttr | Iterable[Any] | None=..., window_strides: DenseArrayAttr | Iterable[Any] | None=..., padding: DenseElementsAttr | None=..., select: Region | Block=..., scatter: Region | Block=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MapOp(ElementRegionOp):
    inputs = VariadicOperand(Tensor)
    dimensions = Property(DenseI64Array)
    result = Result(Tensor)
    computation = Body(blocks=1)
    def result_type(self) -> Type: ...
    __match_args__ = ('inputs', 'dimensions', 'computation')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, dimensions: DenseArrayAttr | Iterable[Any], computation: Region | Block=..., result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], dimensions: DenseArrayAttr | Iterable[Any], computation: Region | Block=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SortOp(ElementRegionOp):
    inputs = VariadicOperand(Tensor)
    dimension = OptionalProperty(I64Attr)
    is_stable = OptionalProperty(BoolAttr)
    outputs = VariadicResult(Tensor)
    comparator = Body(blocks=1)
    __match_args__ = ('inputs', 'dimension', 'is_stable', 'comparator')
    def __init__(self, inputs: Iterable[ValueLike]=..., dimension: IntegerAttr | int | None=..., is_stable: IntegerAttr | int | None=..., comparator: Region | Block=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
