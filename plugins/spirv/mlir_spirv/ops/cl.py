"""The `OpenCL.std` extended instruction set."""

from __future__ import annotations

from mlir_core import (
    Operand,
    Operation,
    Pure,
    Result,
    SameOperandsAndResultType,
    VariadicOperand,
)
from mlir_spirv.constraints import (
    Integer,
    SPIRVType,
)
from mlir_spirv.dialect import spirv
from mlir_spirv.ops.signatures import (
    FloatBinaryOp,
    Floats,
    FloatUnaryOp,
    IntegerBinaryOp,
    IntegerUnaryOp,
)
from mlir_spirv.types import PointerType


@spirv.op("CL.sin")
class CLSinOp(FloatUnaryOp):
    """Give the sine of an angle in radians."""


@spirv.op("CL.cos")
class CLCosOp(FloatUnaryOp):
    """Give the cosine of an angle in radians."""


@spirv.op("CL.tan")
class CLTanOp(FloatUnaryOp):
    """Give the tangent of an angle in radians."""


@spirv.op("CL.asin")
class CLAsinOp(FloatUnaryOp):
    """Give the inverse sine, in radians."""


@spirv.op("CL.acos")
class CLAcosOp(FloatUnaryOp):
    """Give the inverse cosine, in radians."""


@spirv.op("CL.atan")
class CLAtanOp(FloatUnaryOp):
    """Give the inverse tangent, in radians."""


@spirv.op("CL.sinh")
class CLSinhOp(FloatUnaryOp):
    """Give the hyperbolic sine."""


@spirv.op("CL.cosh")
class CLCoshOp(FloatUnaryOp):
    """Give the hyperbolic cosine."""


@spirv.op("CL.tanh")
class CLTanhOp(FloatUnaryOp):
    """Give the hyperbolic tangent."""


@spirv.op("CL.asinh")
class CLAsinhOp(FloatUnaryOp):
    """Give the inverse hyperbolic sine."""


@spirv.op("CL.acosh")
class CLAcoshOp(FloatUnaryOp):
    """Give the inverse hyperbolic cosine."""


@spirv.op("CL.atanh")
class CLAtanhOp(FloatUnaryOp):
    """Give the inverse hyperbolic tangent."""


@spirv.op("CL.exp")
class CLExpOp(FloatUnaryOp):
    """Give e to this power."""


@spirv.op("CL.log")
class CLLogOp(FloatUnaryOp):
    """Give the natural logarithm."""


@spirv.op("CL.atan2")
class CLAtan2Op(FloatBinaryOp):
    """Give the angle of the point whose y is `lhs` and whose x is `rhs`."""


@spirv.op("CL.pow")
class CLPowOp(FloatBinaryOp):
    """Raise `lhs` to the power `rhs`."""


@spirv.op("CL.erf")
class CLErfOp(FloatUnaryOp):
    """Give the Gauss error function."""


@spirv.op("CL.sqrt")
class CLSqrtOp(FloatUnaryOp):
    """Give the square root."""


@spirv.op("CL.rsqrt")
class CLRsqrtOp(FloatUnaryOp):
    """Give 1 over the square root."""


@spirv.op("CL.fabs")
class CLFAbsOp(FloatUnaryOp):
    """Give a float's magnitude."""


@spirv.op("CL.s_abs")
class CLSAbsOp(IntegerUnaryOp):
    """Give a signed integer's magnitude."""


@spirv.op("CL.ceil")
class CLCeilOp(FloatUnaryOp):
    """Round up."""


@spirv.op("CL.floor")
class CLFloorOp(FloatUnaryOp):
    """Round down."""


@spirv.op("CL.round")
class CLRoundOp(FloatUnaryOp):
    """Round to the nearest whole number, and ties away from zero."""


@spirv.op("CL.rint")
class CLRintOp(FloatUnaryOp):
    """Round to the nearest whole number, and ties to the even one."""


@spirv.op("CL.fmin")
class CLFMinOp(FloatBinaryOp):
    """Give the smaller float, passing over a NaN."""


@spirv.op("CL.fmax")
class CLFMaxOp(FloatBinaryOp):
    """Give the larger float, passing over a NaN."""


@spirv.op("CL.s_min")
class CLSMinOp(IntegerBinaryOp):
    """Give the smaller, as signed."""


@spirv.op("CL.s_max")
class CLSMaxOp(IntegerBinaryOp):
    """Give the larger, as signed."""


@spirv.op("CL.u_min")
class CLUMinOp(IntegerBinaryOp):
    """Give the smaller, as unsigned."""


@spirv.op("CL.u_max")
class CLUMaxOp(IntegerBinaryOp):
    """Give the larger, as unsigned."""


class _FloatTernary(Operation):
    """A function of three floats, or of three vectors of them."""

    x = Operand(Floats)
    y = Operand(Floats)
    z = Operand(Floats)
    result = Result(Floats)
    traits = (Pure, SameOperandsAndResultType)
    syntax = "operands attr-dict `:` type($result)"


@spirv.op("CL.fma")
class CLFmaOp(_FloatTernary):
    """Give `x * y + z`, rounded once."""


@spirv.op("CL.mix")
class CLMixOp(_FloatTernary):
    """Give the point that is the share `z` of the way from `x` to `y`."""


@spirv.op("CL.printf")
class CLPrintfOp(Operation):
    """Write formatted text, and give 0 on success."""

    format = Operand(PointerType)
    arguments = VariadicOperand(SPIRVType)
    result = Result(Integer)
    syntax = "$format ($arguments^)? attr-dict `:` type($format) (`,` type($arguments)^)? `->` type($result)"
