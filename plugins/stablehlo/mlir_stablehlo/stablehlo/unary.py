"""The elementwise ops with one operand."""

from typing import ClassVar

from mlir_builtin import Elementwise, RankedTensorOf, bool_like
from mlir_core import NoMemoryEffect, Operand, OptionalProperty, Result, Traits, Type
from mlir_stablehlo.stablehlo.attributes import ResultAccuracyAttr
from mlir_stablehlo.stablehlo.constraints import (
    Complex,
    Float,
    FpComplexOrQuantizedIntTensor,
    FpOrComplexTensor,
    FpOrQuantizedIntTensor,
    FpTensor,
    IntFpOrComplexOrQuantizedIntTensor,
    IntTensor,
    NonQuantizedTensor,
    PredOrIntTensor,
    PredTensor,
    QuantizedInt,
    SInt,
    Tensor,
)
from mlir_stablehlo.stablehlo.dialect import real_like, stablehlo
from mlir_stablehlo.stablehlo.traits import (
    CompatibleOperandsAndResultType,
    InfersResultType,
    SpeculatableIfAllInputsStatic,
    SpeculatableIfShapePreserved,
)

_SignedTensor = RankedTensorOf(SInt, Float, Complex, QuantizedInt)


class UnaryOp(SpeculatableIfShapePreserved):
    """Computes each element of the result from that of the operand."""

    operand = Operand(Tensor)
    result = Result(Tensor)
    traits: ClassVar[Traits] = (NoMemoryEffect, Elementwise)
    syntax = "$operand attr-dict `:` custom<SameOperandsAndResultType>(type($operand), type($result))"


@stablehlo.op("convert")
class ConvertOp(UnaryOp):
    """Convert to another element type."""

    operand = Operand(NonQuantizedTensor)
    result = Result(NonQuantizedTensor)


class _SameTypeOp(UnaryOp, InfersResultType):
    traits: ClassVar[Traits] = (CompatibleOperandsAndResultType,)


class TranscendentalOp(_SameTypeOp):
    """A function that hardware approximates, to the accuracy asked for."""

    operand = Operand(FpComplexOrQuantizedIntTensor)
    result = Result(FpComplexOrQuantizedIntTensor)
    result_accuracy = OptionalProperty(ResultAccuracyAttr, default=ResultAccuracyAttr())


@stablehlo.op("cbrt")
class CbrtOp(TranscendentalOp):
    """The cube root."""


@stablehlo.op("cosine")
class CosineOp(TranscendentalOp):
    """The cosine."""


@stablehlo.op("exponential")
class ExpOp(TranscendentalOp):
    """`e ** x`."""


@stablehlo.op("exponential_minus_one")
class Expm1Op(TranscendentalOp):
    """`e ** x - 1`, accurate near zero."""


@stablehlo.op("log")
class LogOp(TranscendentalOp):
    """The natural logarithm."""


@stablehlo.op("log_plus_one")
class Log1pOp(TranscendentalOp):
    """`log(1 + x)`, accurate near zero."""


@stablehlo.op("logistic")
class LogisticOp(TranscendentalOp):
    """`1 / (1 + e ** -x)`."""


@stablehlo.op("rsqrt")
class RsqrtOp(TranscendentalOp):
    """`1 / sqrt(x)`."""


@stablehlo.op("sine")
class SineOp(TranscendentalOp):
    """The sine."""


@stablehlo.op("sqrt")
class SqrtOp(TranscendentalOp):
    """The square root."""


@stablehlo.op("tan")
class TanOp(TranscendentalOp):
    """The tangent."""


@stablehlo.op("tanh")
class TanhOp(TranscendentalOp):
    """The hyperbolic tangent."""


class _RoundingOp(_SameTypeOp):
    operand = Operand(FpOrQuantizedIntTensor)
    result = Result(FpOrQuantizedIntTensor)


@stablehlo.op("ceil")
class CeilOp(_RoundingOp):
    """Round up."""


@stablehlo.op("floor")
class FloorOp(_RoundingOp):
    """Round down."""


@stablehlo.op("round_nearest_afz")
class RoundOp(_RoundingOp):
    """Round to the nearest integer, and ties away from zero."""


@stablehlo.op("round_nearest_even")
class RoundNearestEvenOp(_RoundingOp):
    """Round to the nearest integer, and ties to the even one."""


class _BitCountOp(_SameTypeOp):
    operand = Operand(IntTensor)
    result = Result(IntTensor)


@stablehlo.op("count_leading_zeros")
class ClzOp(_BitCountOp):
    """Count the zero bits above the highest one."""


@stablehlo.op("popcnt")
class PopulationCountOp(_BitCountOp):
    """Count the bits that are set."""


@stablehlo.op("not")
class NotOp(_SameTypeOp):
    """Flip every bit."""

    operand = Operand(PredOrIntTensor)
    result = Result(PredOrIntTensor)


@stablehlo.op("negate")
class NegOp(_SameTypeOp):
    """`-x`."""

    operand = Operand(IntFpOrComplexOrQuantizedIntTensor)
    result = Result(IntFpOrComplexOrQuantizedIntTensor)


@stablehlo.op("sign")
class SignOp(_SameTypeOp):
    """`x / abs(x)`, and zero for zero."""

    operand = Operand(_SignedTensor)
    result = Result(_SignedTensor)


class _RealValuedOp(UnaryOp, InfersResultType):
    operand = Operand(FpOrComplexTensor)
    result = Result(FpTensor)

    def result_type(self) -> Type:
        return real_like(self.operand.type)


@stablehlo.op("real")
class RealOp(_RealValuedOp):
    """The real part."""


@stablehlo.op("imag")
class ImagOp(_RealValuedOp):
    """The imaginary part."""


@stablehlo.op("abs")
class AbsOp(_RealValuedOp):
    """The magnitude."""

    operand = Operand(_SignedTensor)
    result = Result(RankedTensorOf(SInt, Float, QuantizedInt))


@stablehlo.op("is_finite")
class IsFiniteOp(InfersResultType, SpeculatableIfAllInputsStatic):
    """Whether an element is neither infinite nor NaN."""

    x = Operand(FpOrQuantizedIntTensor)
    y = Result(PredTensor)
    traits = (NoMemoryEffect, Elementwise)
    syntax = "operands attr-dict `:` functional-type(operands, results)"

    def result_type(self) -> Type:
        return bool_like(self.x.type)
