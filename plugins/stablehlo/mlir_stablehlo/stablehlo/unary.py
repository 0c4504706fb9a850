"""The elementwise ops with one operand."""

from collections.abc import Sequence
from typing import Any, ClassVar

from mlir_builtin import Elementwise, RankedTensorOf, bool_like
from mlir_core import NoMemoryEffect, Operand, OptionalProperty, Result, Traits, Type
from mlir_core.interfaces import Target
from mlir_dialects.common.numbers import floats, integers
from mlir_stablehlo.stablehlo import arithmetic
from mlir_stablehlo.stablehlo.arithmetic import Arithmetic, kind_of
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
class ConvertOp(UnaryOp, Arithmetic):
    """Convert to another element type."""

    operand = Operand(NonQuantizedTensor)
    result = Result(NonQuantizedTensor)
    by_kind: ClassVar = {"biuf": arithmetic.convert}

    def arguments(self, target: Target) -> Sequence[Any]:
        return self.operand.type, self.result.type

    def may_fold(self, *operands: Any) -> bool:
        """The specification leaves the result open unless it is exact, or a boolean."""
        (bits,), source, target = operands, self.operand.type, self.result.type
        is_exact = arithmetic.value_of(bits, source) == arithmetic.value_of(self.compute(bits, source, target), target)
        return (is_exact or kind_of(target) == "b") and super().may_fold(bits)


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
class CeilOp(_RoundingOp, Arithmetic):
    """Round up."""

    by_kind: ClassVar = {"f": floats.ceil}


@stablehlo.op("floor")
class FloorOp(_RoundingOp, Arithmetic):
    """Round down."""

    by_kind: ClassVar = {"f": floats.floor}


@stablehlo.op("round_nearest_afz")
class RoundOp(_RoundingOp, Arithmetic):
    """Round to the nearest integer, and ties away from zero."""

    by_kind: ClassVar = {"f": floats.round_away}


@stablehlo.op("round_nearest_even")
class RoundNearestEvenOp(_RoundingOp, Arithmetic):
    """Round to the nearest integer, and ties to the even one."""

    by_kind: ClassVar = {"f": floats.round_even}


class _BitCountOp(_SameTypeOp):
    operand = Operand(IntTensor)
    result = Result(IntTensor)


@stablehlo.op("count_leading_zeros")
class ClzOp(_BitCountOp, Arithmetic):
    """Count the zero bits above the highest one."""

    by_kind: ClassVar = {"iu": lambda a, width: width - a.bit_length()}


@stablehlo.op("popcnt")
class PopulationCountOp(_BitCountOp, Arithmetic):
    """Count the bits that are set."""

    by_kind: ClassVar = {"iu": lambda a, width: a.bit_count()}


@stablehlo.op("not")
class NotOp(_SameTypeOp, Arithmetic):
    """Flip every bit."""

    operand = Operand(PredOrIntTensor)
    result = Result(PredOrIntTensor)
    by_kind: ClassVar = {"biu": lambda a, width: ~a}


@stablehlo.op("negate")
class NegOp(_SameTypeOp, Arithmetic):
    """`-x`."""

    operand = Operand(IntFpOrComplexOrQuantizedIntTensor)
    result = Result(IntFpOrComplexOrQuantizedIntTensor)
    by_kind: ClassVar = {"iu": lambda a, width: -a, "f": floats.negate}


@stablehlo.op("sign")
class SignOp(_SameTypeOp, Arithmetic):
    """`x / abs(x)`, and zero for zero."""

    operand = Operand(_SignedTensor)
    result = Result(_SignedTensor)
    by_kind: ClassVar = {"i": arithmetic.sign_of_integer, "f": arithmetic.sign_of_float}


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
class AbsOp(_RealValuedOp, Arithmetic):
    """The magnitude."""

    operand = Operand(_SignedTensor)
    result = Result(RankedTensorOf(SInt, Float, QuantizedInt))
    by_kind: ClassVar = {"i": lambda a, width: abs(integers.signed(a, width)), "f": floats.absolute}


@stablehlo.op("is_finite")
class IsFiniteOp(InfersResultType, SpeculatableIfAllInputsStatic):
    """Whether an element is neither infinite nor NaN."""

    x = Operand(FpOrQuantizedIntTensor)
    y = Result(PredTensor)
    traits = (NoMemoryEffect, Elementwise)
    syntax = "operands attr-dict `:` functional-type(operands, results)"

    def result_type(self) -> Type:
        return bool_like(self.x.type)
