"""The `GLSL.std.450` extended instruction set."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from mlir_builtin import (
    FunctionType,
    IntegerOfWidth,
    VectorOf,
    element_type_of,
    f32,
    i32,
)
from mlir_core import (
    Operand,
    Operation,
    Parser,
    Printer,
    Pure,
    Result,
    Type,
)
from mlir_spirv.constraints import (
    Float,
    Float16or32,
    ScalarOrVectorOf,
)
from mlir_spirv.dialect import spirv
from mlir_spirv.ops.signatures import (
    BinaryOp,
    FloatBinaryOp,
    Floats,
    FloatUnaryOp,
    IntegerBinaryOp,
    Integers,
    IntegerUnaryOp,
    UnaryOp,
    component_count,
)
from mlir_spirv.types import StructType

_NarrowFloats = ScalarOrVectorOf(Float16or32)
_Words = ScalarOrVectorOf(i32)


class _Transcendental(UnaryOp):
    """The set has these functions for 16 and 32 bits only."""

    operand = Operand(_NarrowFloats)
    result = Result(_NarrowFloats)


@spirv.op("GL.Sin")
class GLSinOp(_Transcendental):
    """Give the sine of an angle in radians."""


@spirv.op("GL.Cos")
class GLCosOp(_Transcendental):
    """Give the cosine of an angle in radians."""


@spirv.op("GL.Tan")
class GLTanOp(_Transcendental):
    """Give the tangent of an angle in radians."""


@spirv.op("GL.Asin")
class GLAsinOp(_Transcendental):
    """Give the inverse sine, in radians."""


@spirv.op("GL.Acos")
class GLAcosOp(_Transcendental):
    """Give the inverse cosine, in radians."""


@spirv.op("GL.Atan")
class GLAtanOp(_Transcendental):
    """Give the inverse tangent, in radians."""


@spirv.op("GL.Sinh")
class GLSinhOp(_Transcendental):
    """Give the hyperbolic sine."""


@spirv.op("GL.Cosh")
class GLCoshOp(_Transcendental):
    """Give the hyperbolic cosine."""


@spirv.op("GL.Tanh")
class GLTanhOp(_Transcendental):
    """Give the hyperbolic tangent."""


@spirv.op("GL.Asinh")
class GLAsinhOp(_Transcendental):
    """Give the inverse hyperbolic sine."""


@spirv.op("GL.Acosh")
class GLAcoshOp(_Transcendental):
    """Give the inverse hyperbolic cosine."""


@spirv.op("GL.Atanh")
class GLAtanhOp(_Transcendental):
    """Give the inverse hyperbolic tangent."""


@spirv.op("GL.Exp")
class GLExpOp(_Transcendental):
    """Give e to this power."""


@spirv.op("GL.Log")
class GLLogOp(_Transcendental):
    """Give the natural logarithm."""


@spirv.op("GL.Exp2")
class GLExp2Op(_Transcendental):
    """Give 2 to this power."""


@spirv.op("GL.Log2")
class GLLog2Op(_Transcendental):
    """Give the logarithm to base 2."""


@spirv.op("GL.Pow")
class GLPowOp(BinaryOp):
    """Raise `lhs` to the power `rhs`."""

    lhs = Operand(_NarrowFloats)
    rhs = Operand(_NarrowFloats)
    result = Result(_NarrowFloats)


@spirv.op("GL.Sqrt")
class GLSqrtOp(FloatUnaryOp):
    """Give the square root."""


@spirv.op("GL.InverseSqrt")
class GLInverseSqrtOp(FloatUnaryOp):
    """Give 1 over the square root."""


@spirv.op("GL.FAbs")
class GLFAbsOp(FloatUnaryOp):
    """Give a float's magnitude."""


@spirv.op("GL.SAbs")
class GLSAbsOp(IntegerUnaryOp):
    """Give a signed integer's magnitude."""


@spirv.op("GL.FSign")
class GLFSignOp(FloatUnaryOp):
    """Give -1.0, 0.0 or 1.0, by the sign."""


@spirv.op("GL.SSign")
class GLSSignOp(IntegerUnaryOp):
    """Give -1, 0 or 1, by the sign."""


@spirv.op("GL.Ceil")
class GLCeilOp(FloatUnaryOp):
    """Round up."""


@spirv.op("GL.Floor")
class GLFloorOp(FloatUnaryOp):
    """Round down."""


@spirv.op("GL.Round")
class GLRoundOp(FloatUnaryOp):
    """Round to the nearest whole number; the device decides ties."""


@spirv.op("GL.RoundEven")
class GLRoundEvenOp(FloatUnaryOp):
    """Round to the nearest whole number, and ties to the even one."""


@spirv.op("GL.Fract")
class GLFractOp(FloatUnaryOp):
    """Give what rounding down takes away."""


@spirv.op("GL.FMin")
class GLFMinOp(FloatBinaryOp):
    """Give the smaller float."""


@spirv.op("GL.FMax")
class GLFMaxOp(FloatBinaryOp):
    """Give the larger float."""


@spirv.op("GL.SMin")
class GLSMinOp(IntegerBinaryOp):
    """Give the smaller, as signed."""


@spirv.op("GL.SMax")
class GLSMaxOp(IntegerBinaryOp):
    """Give the larger, as signed."""


@spirv.op("GL.UMin")
class GLUMinOp(IntegerBinaryOp):
    """Give the smaller, as unsigned."""


@spirv.op("GL.UMax")
class GLUMaxOp(IntegerBinaryOp):
    """Give the larger, as unsigned."""


class _Ternary(Operation):
    """As in LLVM, the four types need not agree. Where they differ, the syntax lists them all."""

    traits = (Pure,)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        lists_types = parser.peek("(")
        operands = parser.parse_operands("(" if lists_types else None)
        attributes = parser.parse_optional_attr_dict()
        parser.expect(":")
        if lists_types:
            signature = parser.parse_type_of(FunctionType)
            return cls.create(parser.resolve_all(operands, signature.inputs), signature.results, attributes=attributes)
        type = parser.parse_type()
        return cls.create(parser.resolve_all(operands, type), [type], attributes=attributes)

    def print(self, printer: Printer) -> None:
        lists_types = len({*self.operand_types, *self.result_types}) > 1
        printer.write(*(("(", list(self.operands), ")") if lists_types else (" ", list(self.operands))))
        printer.print_optional_attr_dict(self.attributes)
        printer.write(
            " : ", FunctionType(self.operand_types, self.result_types) if lists_types else self.result_types[0]
        )

    def infer_result_types(self) -> list[Type]:
        return list(self.operand_types[:1])

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        return True


class _FloatTernary(_Ternary):
    """A function of three floats, or of three vectors of them."""

    x = Operand(Floats)
    y = Operand(Floats)
    z = Operand(Floats)
    result = Result(Floats)


class _IntegerTernary(_Ternary):
    """A function of three integers, or of three vectors of them."""

    x = Operand(Integers)
    y = Operand(Integers)
    z = Operand(Integers)
    result = Result(Integers)


@spirv.op("GL.FClamp")
class GLFClampOp(_FloatTernary):
    """Keep `x` between `y` and `z`."""


@spirv.op("GL.SClamp")
class GLSClampOp(_IntegerTernary):
    """Keep `x` between `y` and `z`, as signed."""


@spirv.op("GL.UClamp")
class GLUClampOp(_IntegerTernary):
    """Keep `x` between `y` and `z`, as unsigned."""


@spirv.op("GL.Fma")
class GLFmaOp(_FloatTernary):
    """Give `x * y + z`."""


@spirv.op("GL.FMix")
class GLFMixOp(Operation):
    """Give the point that is the share `a` of the way from `x` to `y`."""

    x = Operand(Floats)
    y = Operand(same_as=x)
    a = Operand(same_as=x)
    result = Result(same_as=x)
    traits = (Pure,)
    syntax = "attr-dict $x `:` type($x) `,` $y `:` type($y) `,` $a `:` type($a) `->` type($result)"


@spirv.op("GL.FrexpStruct")
class GLFrexpStructOp(Operation):
    """Split a float into a struct of its significand and its exponent."""

    operand = Operand(Floats)
    result = Result(StructType)
    traits = (Pure,)
    syntax = "attr-dict $operand `:` type($operand) `->` type($result)"

    def check_signature(self) -> None:
        members = self.result.type.members
        if len(members) != 2:
            raise self.error(f"must give a struct of two members, but gives '{self.result.type}'")
        significand, exponent = members
        if significand is not self.operand.type:
            raise self.error(f"must give a significand of type '{self.operand.type}', but gives '{significand}'")
        if not ScalarOrVectorOf(IntegerOfWidth(32)).matches(exponent):
            raise self.error(f"must give exponents that are 32-bit integers, but gives '{exponent}'")
        _check_one_exponent_each(self, significand, exponent)


@spirv.op("GL.Ldexp")
class GLLdexpOp(Operation):
    """Multiply `x` by 2 to the power `exp`."""

    x = Operand(Floats)
    exp = Operand(Integers)
    y = Result(same_as=x)
    traits = (Pure,)
    syntax = "attr-dict $x `:` type($x) `,` $exp `:` type($exp) `->` type($y)"

    def check_signature(self) -> None:
        _check_one_exponent_each(self, self.x.type, self.exp.type)


def _check_one_exponent_each(op: Operation, significand: Type, exponent: Type) -> None:
    if component_count(significand) != component_count(exponent):
        raise op.error(f"needs one exponent for each component of '{significand}', but has '{exponent}'")


@spirv.op("GL.Length")
class GLLengthOp(Operation):
    """Give a vector's Euclidean length."""

    operand = Operand(Floats)
    result = Result(Float, derived=(operand, element_type_of))
    traits = (Pure,)
    syntax = "$operand attr-dict `:` type($operand) `->` type($result)"


@spirv.op("GL.Distance")
class GLDistanceOp(Operation):
    """Give the Euclidean distance between two points."""

    p0 = Operand(Floats)
    p1 = Operand(same_as=p0)
    result = Result(Float, derived=(p0, element_type_of))
    traits = (Pure,)
    syntax = "operands attr-dict `:` type($p0) `,` type($p1) `->` type($result)"


@spirv.op("GL.Normalize")
class GLNormalizeOp(FloatUnaryOp):
    """Scale a vector to length 1."""


@spirv.op("GL.Cross")
class GLCrossOp(FloatBinaryOp):
    """Give the cross product."""


@spirv.op("GL.Reflect")
class GLReflectOp(FloatBinaryOp):
    """Mirror the direction `lhs` in the surface whose normal is `rhs`."""


@spirv.op("GL.FindILsb")
class GLFindILsbOp(IntegerUnaryOp):
    """Give the position of the lowest set bit, or -1."""


class _FindHighestBit(UnaryOp):
    """The set has these searches for 32 bits only."""

    operand = Operand(_Words)
    result = Result(_Words)


@spirv.op("GL.FindSMsb")
class GLFindSMsbOp(_FindHighestBit):
    """Give the position of the highest bit that differs from the sign, or -1."""


@spirv.op("GL.FindUMsb")
class GLFindUMsbOp(_FindHighestBit):
    """Give the position of the highest set bit, or -1."""


class _Packing(Operation):
    """Converts between a vector of floats and one word, with the first component in the lowest bits."""

    traits = (Pure,)
    syntax = "attr-dict $operand `:` type($operand) `->` type($result)"


@spirv.op("GL.PackHalf2x16")
class GLPackHalf2x16Op(_Packing):
    """Store two floats as 16-bit floats."""

    operand = Operand(VectorOf(f32, length=2))
    result = Result(i32)


@spirv.op("GL.UnpackHalf2x16")
class GLUnpackHalf2x16Op(_Packing):
    """Widen two 16-bit floats."""

    operand = Operand(i32)
    result = Result(VectorOf(f32, length=2))


@spirv.op("GL.PackSnorm4x8")
class GLPackSnorm4x8Op(_Packing):
    """Store four floats between -1 and 1 as signed bytes."""

    operand = Operand(VectorOf(f32, length=4))
    result = Result(i32)


@spirv.op("GL.UnpackSnorm4x8")
class GLUnpackSnorm4x8Op(_Packing):
    """Read four signed bytes as floats between -1 and 1."""

    operand = Operand(i32)
    result = Result(VectorOf(f32, length=4))
