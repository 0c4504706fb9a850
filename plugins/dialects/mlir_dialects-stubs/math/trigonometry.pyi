# Written by `mlir-core stubs`. Do not edit.
from mlir_core import Attribute, Location, Type, ValueLike
from collections.abc import Mapping
from mlir_builtin import FloatLike
from mlir_core import Operand, Property, Result
from mlir_dialects.arith import FastMathAttr, FastMathFlags, HasFastMathFlags
from mlir_dialects.common.numbers import functions
from mlir_dialects.math.dialect import FloatBinaryOp, FloatUnaryOp, MathOp, NativeFunction
class SinOp(FloatUnaryOp, NativeFunction):
    compute = staticmethod(functions.sin)
class CosOp(FloatUnaryOp, NativeFunction):
    compute = staticmethod(functions.cos)
class TanOp(FloatUnaryOp, NativeFunction):
    compute = staticmethod(functions.tan)
class AsinOp(FloatUnaryOp, NativeFunction):
    compute = staticmethod(functions.asin)
class AcosOp(FloatUnaryOp, NativeFunction):
    compute = staticmethod(functions.acos)
class AtanOp(FloatUnaryOp, NativeFunction):
    compute = staticmethod(functions.atan)
class SinhOp(FloatUnaryOp, NativeFunction):
    compute = staticmethod(functions.sinh)
class CoshOp(FloatUnaryOp, NativeFunction):
    compute = staticmethod(functions.cosh)
class TanhOp(FloatUnaryOp, NativeFunction):
    compute = staticmethod(functions.tanh)
class AsinhOp(FloatUnaryOp, NativeFunction):
    compute = staticmethod(functions.asinh)
class AcoshOp(FloatUnaryOp, NativeFunction):
    compute = staticmethod(functions.acosh)
class AtanhOp(FloatUnaryOp, NativeFunction):
    compute = staticmethod(functions.atanh)
class SincosOp(MathOp, HasFastMathFlags):
    operand = Operand(FloatLike)
    fastmath = Property(FastMathAttr)
    sin = Result()
    cos = Result()
    compute = staticmethod(lambda bits, format: (functions.sin(bits, format), functions.cos(bits, format)))
    folds = False
    __match_args__ = ('operand', 'fastmath')
    def __init__(self, operand: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, sin: Type=..., cos: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class Atan2Op(FloatBinaryOp, NativeFunction):
    compute = staticmethod(functions.atan2)
