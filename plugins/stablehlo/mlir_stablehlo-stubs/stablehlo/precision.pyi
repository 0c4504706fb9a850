# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, ValueLike
from mlir_builtin import I32Attr, IntegerAttr
from mlir_core import AnyOf, Operand, Property, Result, Type
from mlir_stablehlo.stablehlo.constraints import FpOrQuantizedIntTensor, FpTensor, NonNegative, Positive, QuantizedIntTensor
from mlir_stablehlo.stablehlo.traits import InfersResultType, PureIfStaticOp
class ReducePrecisionOp(InfersResultType, PureIfStaticOp):
    operand = Operand(FpOrQuantizedIntTensor)
    exponent_bits = Property(I32Attr & Positive)
    mantissa_bits = Property(I32Attr & NonNegative)
    output = Result(FpOrQuantizedIntTensor)
    __match_args__ = ('operand', 'exponent_bits', 'mantissa_bits')
    def __init__(self, operand: ValueLike, exponent_bits: IntegerAttr | int, mantissa_bits: IntegerAttr | int, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UniformQuantizeOp(PureIfStaticOp):
    operand = Operand(AnyOf(FpTensor, QuantizedIntTensor))
    result = Result(QuantizedIntTensor)
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UniformDequantizeOp(InfersResultType, PureIfStaticOp):
    operand = Operand(QuantizedIntTensor)
    result = Result(FpTensor)
    def result_type(self) -> Type: ...
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
