# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import DenseArrayAttr, IntegerAttr, StringAttr
from mlir_core import Attribute, Location, ValueLike
from typing import Any
from mlir_builtin import ArrayAttr, BoolAttr, DenseI64Array, StrAttr
from mlir_core import Operand, Operation, OptionalProperty, Property, Result, Type
from mlir_stablehlo.stablehlo.attributes import DotAlgorithmAttr, DotDimensionNumbersAttr, FftTypeAttr, TransposeAttr
from mlir_stablehlo.stablehlo.constraints import BareKeyword, FpComplexOrQuantizedIntTensor, FpOrComplexTensor, PrecisionConfigAttr, Tensor, TensorOrPerAxis
from mlir_stablehlo.stablehlo.enums import FftType, Transpose
from mlir_stablehlo.stablehlo.traits import InfersResultShape, InfersResultType, PureIfStaticOp
def check_precisions(op: Operation, precisions: ArrayAttr | None) -> None: ...
class DotOp(InfersResultShape, PureIfStaticOp):
    lhs = Operand(Tensor)
    rhs = Operand(TensorOrPerAxis)
    precision_config = OptionalProperty(PrecisionConfigAttr)
    result = Result(TensorOrPerAxis)
    def result_type(self) -> Type: ...
    __match_args__ = ('lhs', 'rhs', 'precision_config')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, precision_config: ArrayAttr | Iterable[Any] | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DotGeneralOp(InfersResultShape, PureIfStaticOp):
    lhs = Operand(Tensor)
    rhs = Operand(TensorOrPerAxis)
    dot_dimension_numbers = Property(DotDimensionNumbersAttr)
    precision_config = OptionalProperty(PrecisionConfigAttr)
    algorithm = OptionalProperty(DotAlgorithmAttr)
    result = Result(TensorOrPerAxis)
    def result_type(self) -> Type: ...
    __match_args__ = ('lhs', 'rhs', 'dot_dimension_numbers', 'precision_config', 'algorithm')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, dot_dimension_numbers: DotDimensionNumbersAttr, precision_config: ArrayAttr | Iterable[Any] | None=..., algorithm: DotAlgorithmAttr | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class EinsumOp(PureIfStaticOp):
    lhs = Operand(Tensor)
    rhs = Operand(Tensor)
    einsum_config = Property(StrAttr)
    result = Result(Tensor)
    __match_args__ = ('lhs', 'rhs', 'einsum_config')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, einsum_config: StringAttr | str, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UnaryEinsumOp(PureIfStaticOp):
    operand = Operand(Tensor)
    einsum_config = Property(StrAttr)
    result = Result(Tensor)
    __match_args__ = ('operand', 'einsum_config')
    def __init__(self, operand: ValueLike, einsum_config: StringAttr | str, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CholeskyOp(InfersResultType):
    a = Operand(FpComplexOrQuantizedIntTensor)
    lower = OptionalProperty(BoolAttr)
    result = Result(FpComplexOrQuantizedIntTensor)
    __match_args__ = ('a', 'lower')
    def __init__(self, a: ValueLike, lower: IntegerAttr | int | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class TriangularSolveOp(InfersResultType, PureIfStaticOp):
    a = Operand(FpOrComplexTensor)
    b = Operand(FpOrComplexTensor)
    left_side = Property(BoolAttr)
    lower = Property(BoolAttr)
    unit_diagonal = Property(BoolAttr)
    transpose_a = Property(TransposeAttr)
    result = Result(FpOrComplexTensor)
    def result_type(self) -> Type: ...
    __match_args__ = ('a', 'b', 'left_side', 'lower', 'unit_diagonal', 'transpose_a')
    def __init__(self, a: ValueLike, b: ValueLike, left_side: IntegerAttr | int, lower: IntegerAttr | int, unit_diagonal: IntegerAttr | int, transpose_a: TransposeAttr | Transpose | int | str, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FftOp(InfersResultType):
    operand = Operand(FpOrComplexTensor)
    fft_type = Property(BareKeyword(FftTypeAttr))
    fft_length = Property(DenseI64Array)
    result = Result(FpOrComplexTensor)
    def result_type(self) -> Type: ...
    __match_args__ = ('operand', 'fft_type', 'fft_length')
    def __init__(self, operand: ValueLike, fft_type: FftTypeAttr | FftType | int | str, fft_length: DenseArrayAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
