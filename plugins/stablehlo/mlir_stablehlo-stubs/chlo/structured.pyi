# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable
from mlir_builtin import ArrayAttr, IntegerAttr
from mlir_core import Attribute, Block, Location, ValueLike
from typing import Any, overload
from collections.abc import Mapping
from mlir_builtin import ArrayAttrOf, BoolAttr, I64Attr
from mlir_core import Body, Operand, Operation, OptionalProperty, Property, Region, Result, Type, VariadicOperand, VariadicResult
from mlir_stablehlo.chlo.dialect import PrecisionAttr, RaggedDotDimensionNumbersAttr
from mlir_stablehlo.stablehlo.constraints import AnyTensor, IntTensor, NonNegative
from mlir_stablehlo.stablehlo.traits import InfersResultType, SpeculatableIfAllInputsStatic
class TopKOp(InfersResultType, SpeculatableIfAllInputsStatic):
    operand = Operand(AnyTensor)
    k = Property(I64Attr & NonNegative)
    values = Result(AnyTensor)
    indices = Result(AnyTensor)
    __match_args__ = ('operand', 'k')
    def __init__(self, operand: ValueLike, k: IntegerAttr | int, *, values: Type=..., indices: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class RaggedDotOp(Operation):
    lhs = Operand(AnyTensor)
    rhs = Operand(AnyTensor)
    group_sizes = Operand(IntTensor)
    ragged_dot_dimension_numbers = Property(RaggedDotDimensionNumbersAttr)
    precision_config = OptionalProperty(ArrayAttrOf(PrecisionAttr))
    result = Result(AnyTensor)
    __match_args__ = ('lhs', 'rhs', 'group_sizes', 'ragged_dot_dimension_numbers', 'precision_config')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, group_sizes: ValueLike, ragged_dot_dimension_numbers: RaggedDotDimensionNumbersAttr, precision_config: ArrayAttr | Iterable[Any] | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ScanOp(Operation):
    inputs = VariadicOperand(AnyTensor)
    inits = VariadicOperand(AnyTensor)
    dimension = Property(I64Attr & NonNegative)
    scan_dim_size = OptionalProperty(I64Attr & NonNegative)
    is_reverse = OptionalProperty(BoolAttr)
    is_associative = OptionalProperty(BoolAttr)
    outputs = VariadicResult(AnyTensor)
    carries = VariadicResult(AnyTensor)
    body = Body(blocks=1)
    __match_args__ = ('inputs', 'inits', 'dimension', 'scan_dim_size', 'is_reverse', 'is_associative', 'body')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., inits: Iterable[ValueLike]=..., *, dimension: IntegerAttr | int, scan_dim_size: IntegerAttr | int | None=..., is_reverse: IntegerAttr | int | None=..., is_associative: IntegerAttr | int | None=..., body: Region | Block=..., outputs: Iterable[Type]=..., carries: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], inits: Iterable[ValueLike], dimension: IntegerAttr | int, scan_dim_size: IntegerAttr | int | None=..., is_reverse: IntegerAttr | int | None=..., is_associative: IntegerAttr | int | None=..., body: Region | Block=..., *, outputs: Iterable[Type]=..., carries: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
