# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, Type, ValueLike
from collections.abc import Sequence
from typing import Any
from mlir_builtin import FloatLike, SignlessIntegerOrIndexLike
from mlir_core import Operand, Property, Result
from mlir_core.interfaces import Target
from mlir_dialects.arith import FastMathAttr, FastMathFlags, HasFastMathFlags
from mlir_dialects.common.numbers import functions
from mlir_dialects.math.dialect import FloatBinaryOp, FloatUnaryOp, MathOp, NativeFunction
class _OfNonNegative(FloatUnaryOp, NativeFunction):
    def may_fold(self, *operands: int) -> bool: ...
class SqrtOp(_OfNonNegative):
    compute = staticmethod(functions.sqrt)
class RsqrtOp(FloatUnaryOp):
    compute = staticmethod(functions.rsqrt)
    folds = False
class CbrtOp(FloatUnaryOp):
    compute = staticmethod(functions.cbrt)
    folds = False
class ExpOp(FloatUnaryOp, NativeFunction):
    compute = staticmethod(functions.exp)
class Exp2Op(FloatUnaryOp, NativeFunction):
    compute = staticmethod(functions.exp2)
class ExpM1Op(FloatUnaryOp, NativeFunction):
    compute = staticmethod(functions.expm1)
class LogOp(_OfNonNegative):
    compute = staticmethod(functions.log)
class Log2Op(_OfNonNegative):
    compute = staticmethod(functions.log2)
class Log10Op(_OfNonNegative):
    compute = staticmethod(functions.log10)
class Log1pOp(FloatUnaryOp, NativeFunction):
    compute = staticmethod(functions.log1p)
    def may_fold(self, *operands: int) -> bool: ...
class PowFOp(FloatBinaryOp, NativeFunction):
    compute = staticmethod(functions.power)
class FPowIOp(MathOp, HasFastMathFlags):
    lhs = Operand(FloatLike)
    rhs = Operand(SignlessIntegerOrIndexLike)
    fastmath = Property(FastMathAttr)
    result = Result()
    compute = staticmethod(functions.integer_power)
    folds = False
    def arguments(self, target: Target) -> Sequence[Any]: ...
    __match_args__ = ('lhs', 'rhs', 'fastmath')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ErfOp(FloatUnaryOp, NativeFunction):
    compute = staticmethod(functions.erf)
class ErfcOp(FloatUnaryOp, NativeFunction):
    compute = staticmethod(functions.erfc)
