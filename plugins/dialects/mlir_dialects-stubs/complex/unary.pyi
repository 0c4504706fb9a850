# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, Type, ValueLike
from mlir_builtin import AnyFloat
from mlir_core import Operand, Operation, Property, Result
from mlir_dialects.arith import FastMathAttr, FastMathFlags, HasFastMathFlags
from mlir_dialects.common.numbers import complexes
from mlir_dialects.complex.dialect import AnyComplexFloat
class _OfOneNumber(Operation, HasFastMathFlags):
    operand = Operand(AnyComplexFloat)
    fastmath = Property(FastMathAttr)
    folds = False
class ToFloatOp(_OfOneNumber):
    result = Result(AnyFloat)
    __match_args__ = ('operand', 'fastmath')
    def __init__(self, operand: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AbsOp(ToFloatOp):
    compute = staticmethod(complexes.absolute)
class AngleOp(ToFloatOp):
    compute = staticmethod(complexes.angle)
class UnaryOp(_OfOneNumber):
    result = Result()
    __match_args__ = ('operand', 'fastmath')
    def __init__(self, operand: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class NegOp(UnaryOp):
    compute = staticmethod(complexes.negate)
class ConjOp(UnaryOp):
    compute = staticmethod(complexes.conjugate)
class SignOp(UnaryOp):
    compute = staticmethod(complexes.sign)
class SqrtOp(UnaryOp):
    compute = staticmethod(complexes.sqrt)
class RsqrtOp(UnaryOp):
    compute = staticmethod(complexes.rsqrt)
class ExpOp(UnaryOp):
    compute = staticmethod(complexes.exp)
class Expm1Op(UnaryOp):
    compute = staticmethod(complexes.expm1)
class LogOp(UnaryOp):
    compute = staticmethod(complexes.log)
class Log1pOp(UnaryOp):
    compute = staticmethod(complexes.log1p)
class SinOp(UnaryOp):
    compute = staticmethod(complexes.sin)
class CosOp(UnaryOp):
    compute = staticmethod(complexes.cos)
class TanOp(UnaryOp):
    compute = staticmethod(complexes.tan)
class TanhOp(UnaryOp):
    compute = staticmethod(complexes.tanh)
