"""Constants, and the elementwise ops whose operands have one shape."""

from typing import ClassVar, cast

from mlir_builtin import AnyElements, AnyTypedAttr, Elementwise, TypedAttr, bool_like
from mlir_builtin.shapes import with_element_type
from mlir_core import (
    AllTypesMatch,
    Commutative,
    ConstantLike,
    NoMemoryEffect,
    Operand,
    Operation,
    Property,
    Pure,
    Result,
    Traits,
    Type,
)
from mlir_stablehlo.chlo.dialect import AnyComplexTensor, AnyFpOrComplexTensor, AnyFpTensor, AnyPredTensor, chlo
from mlir_stablehlo.stablehlo.constraints import AnyTensor, IntTensor, StaticShapeTensor
from mlir_stablehlo.stablehlo.traits import (
    CompatibleOperandsAndResultType,
    InfersResultType,
    SpeculatableIfAllInputsStatic,
    SpeculatableIfShapePreserved,
)


@chlo.op("constant")
class ConstantOp(Operation):
    """A tensor that is known in advance."""

    value = Property(AnyElements)
    output = Result(StaticShapeTensor)
    traits = (Pure, ConstantLike, AllTypesMatch(value, output))
    syntax = "attr-dict custom<Elements>($value)"


@chlo.op("constant_like")
class ConstantLikeOp(InfersResultType, SpeculatableIfShapePreserved):
    """A tensor with the shape of `operand`, filled with `value`."""

    value = Property(AnyTypedAttr)
    operand = Operand(AnyTensor)
    result = Result(AnyTensor)
    traits = (NoMemoryEffect,)

    def result_type(self) -> Type:
        return with_element_type(self.operand.type, cast("TypedAttr", self.value).type)


class _SameTypeOp(InfersResultType, SpeculatableIfAllInputsStatic):
    traits: ClassVar[Traits] = (NoMemoryEffect, CompatibleOperandsAndResultType)


class _UnaryOp(SpeculatableIfShapePreserved, _SameTypeOp):
    operand = Operand(AnyFpOrComplexTensor)
    result = Result(AnyFpOrComplexTensor)
    traits: ClassVar[Traits] = (Elementwise,)
    syntax = "$operand attr-dict `:` type($operand) `->` type($result)"


@chlo.op("acos")
class AcosOp(_UnaryOp):
    """The inverse cosine."""


@chlo.op("acosh")
class AcoshOp(_UnaryOp):
    """The inverse hyperbolic cosine."""


@chlo.op("asin")
class AsinOp(_UnaryOp):
    """The inverse sine."""


@chlo.op("asinh")
class AsinhOp(_UnaryOp):
    """The inverse hyperbolic sine."""


@chlo.op("atan")
class AtanOp(_UnaryOp):
    """The inverse tangent."""


@chlo.op("atanh")
class AtanhOp(_UnaryOp):
    """The inverse hyperbolic tangent."""


@chlo.op("bessel_i1e")
class BesselI1eOp(_UnaryOp):
    """The modified Bessel function of order 1, times `e ** -abs(x)`."""


@chlo.op("conj")
class ConjOp(_UnaryOp):
    """The complex conjugate."""


@chlo.op("cosh")
class CoshOp(_UnaryOp):
    """The hyperbolic cosine."""


@chlo.op("sinh")
class SinhOp(_UnaryOp):
    """The hyperbolic sine."""


@chlo.op("tan")
class TanOp(_UnaryOp):
    """The tangent."""


@chlo.op("square")
class SquareOp(_UnaryOp):
    """`x * x`."""


@chlo.op("_asin_acos_kernel")
class AsinAcosKernelOp(_UnaryOp):
    """The step that the complex inverse sines and cosines have in common."""

    operand = Operand(AnyComplexTensor)
    result = Result(AnyComplexTensor)


class _RealUnaryOp(_UnaryOp):
    operand = Operand(AnyFpTensor)
    result = Result(AnyFpTensor)


@chlo.op("digamma")
class DigammaOp(_RealUnaryOp):
    """The derivative of `lgamma`."""


@chlo.op("erf")
class ErfOp(_RealUnaryOp):
    """The error function."""


@chlo.op("erf_inv")
class ErfInvOp(_RealUnaryOp):
    """The inverse of the error function."""


@chlo.op("erfc")
class ErfcOp(_RealUnaryOp):
    """`1 - erf(x)`."""


@chlo.op("lgamma")
class LgammaOp(_RealUnaryOp):
    """The logarithm of the magnitude of the gamma function."""


class _PredicateOp(InfersResultType, SpeculatableIfShapePreserved):
    operand = Operand(AnyFpTensor)
    result = Result(AnyPredTensor)
    traits = (NoMemoryEffect, Elementwise)
    syntax = _UnaryOp.syntax

    def result_type(self) -> Type:
        return bool_like(self.operand.type)


@chlo.op("is_inf")
class IsInfOp(_PredicateOp):
    """Whether an element is infinite."""


@chlo.op("is_neg_inf")
class IsNegInfOp(_PredicateOp):
    """Whether an element is minus infinity."""


@chlo.op("is_pos_inf")
class IsPosInfOp(_PredicateOp):
    """Whether an element is plus infinity."""


@chlo.op("next_after")
class NextAfterOp(_SameTypeOp):
    """The float next to `x`, in the direction of `y`."""

    x = Operand(AnyFpTensor)
    y = Operand(AnyFpTensor)
    result = Result(AnyFpTensor)
    syntax = "$x `,` $y attr-dict `:` type($x) `,` type($y) `->` type($result)"


@chlo.op("polygamma")
class PolygammaOp(_SameTypeOp):
    """The `n`th derivative of `digamma`, at `x`."""

    n = Operand(AnyFpTensor)
    x = Operand(AnyFpTensor)
    result = Result(AnyFpTensor)
    syntax = "$n `,` $x attr-dict `:` type($n) `,` type($x) `->` type($result)"


@chlo.op("zeta")
class ZetaOp(_SameTypeOp):
    """The Hurwitz zeta function."""

    x = Operand(AnyFpTensor)
    q = Operand(AnyFpTensor)
    result = Result(AnyFpTensor)
    syntax = "$x `,` $q attr-dict `:` type($x) `,` type($q) `->` type($result)"


@chlo.op("mulhi")
class MulhiOp(_SameTypeOp):
    """The upper half of the double-width product."""

    lhs = Operand(IntTensor)
    rhs = Operand(IntTensor)
    result = Result(IntTensor)
    traits = (Commutative,)
    syntax = "$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)"
