# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, Type, ValueLike
from typing import Any
from mlir_builtin import BoolLike, FloatFormat, FloatLike
from mlir_core import Operand, Property, Result
from mlir_dialects.arith import FastMathAttr, FastMathFlags, HasFastMathFlags
from mlir_dialects.common.numbers import floats
from mlir_dialects.math.dialect import FloatBinaryOp, FloatUnaryOp, MathOp, NativeFunction
class AbsFOp(FloatUnaryOp):
    compute = staticmethod(floats.absolute)
class CeilOp(FloatUnaryOp):
    compute = staticmethod(floats.ceil)
class FloorOp(FloatUnaryOp):
    compute = staticmethod(floats.floor)
class TruncOp(FloatUnaryOp, NativeFunction):
    compute = staticmethod(floats.trunc)
class RoundOp(FloatUnaryOp, NativeFunction):
    compute = staticmethod(floats.round_away)
class RoundEvenOp(FloatUnaryOp):
    compute = staticmethod(floats.round_even)
class FloatClassificationOp(MathOp, HasFastMathFlags):
    operand = Operand(FloatLike)
    fastmath = Property(FastMathAttr)
    result = Result(BoolLike)
    __match_args__ = ('operand', 'fastmath')
    def __init__(self, operand: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class IsFiniteOp(FloatClassificationOp):
    compute = staticmethod(floats.is_finite)
class IsInfOp(FloatClassificationOp):
    compute = staticmethod(lambda bits, format: format.is_infinite(bits))
class IsNaNOp(FloatClassificationOp):
    compute = staticmethod(lambda bits, format: format.is_nan(bits))
class IsNormalOp(FloatClassificationOp):
    compute = staticmethod(lambda bits, format: format.is_normal(bits))
class CopySignOp(FloatBinaryOp):
    compute = staticmethod(floats.copy_sign)
class FmaOp(MathOp, HasFastMathFlags):
    a = Operand(FloatLike)
    b = Operand(FloatLike)
    c = Operand(FloatLike)
    fastmath = Property(FastMathAttr)
    result = Result(FloatLike)
    compute = staticmethod(floats.fused_multiply_add)
    folds = False
    __match_args__ = ('a', 'b', 'c', 'fastmath')
    def __init__(self, a: ValueLike, b: ValueLike, c: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ClampFOp(MathOp, HasFastMathFlags):
    value = Operand(FloatLike)
    min = Operand(FloatLike)
    max = Operand(FloatLike)
    fastmath = Property(FastMathAttr)
    result = Result(FloatLike)
    folds = False
    def compute(self, value: int, least: int, greatest: int, format: FloatFormat) -> Any: ...
    __match_args__ = ('value', 'min', 'max', 'fastmath')
    def __init__(self, value: ValueLike, min: ValueLike, max: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
