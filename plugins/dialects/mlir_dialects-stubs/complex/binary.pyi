# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, Type, ValueLike
from collections.abc import Sequence
from typing import Any
from mlir_builtin import SignlessInteger, i1
from mlir_core import Operand, Operation, OptionalProperty, Property, Result
from mlir_core.interfaces import Target
from mlir_dialects.arith import FastMathAttr, FastMathFlags, HasFastMathFlags
from mlir_dialects.common.numbers import Computes, complexes
from mlir_dialects.complex.dialect import AnyComplexFloat
class BinaryOp(Operation, HasFastMathFlags):
    lhs = Operand(AnyComplexFloat)
    rhs = Operand()
    fastmath = Property(FastMathAttr)
    result = Result()
    folds = False
    __match_args__ = ('lhs', 'rhs', 'fastmath')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AddOp(BinaryOp):
    compute = staticmethod(complexes.add)
class SubOp(BinaryOp):
    compute = staticmethod(complexes.subtract)
class MulOp(BinaryOp):
    compute = staticmethod(complexes.multiply)
class DivOp(BinaryOp):
    compute = staticmethod(complexes.divide)
class PowOp(BinaryOp):
    compute = staticmethod(complexes.power)
class Atan2Op(BinaryOp):
    compute = staticmethod(complexes.atan2)
class PowiOp(Operation, HasFastMathFlags):
    lhs = Operand(AnyComplexFloat)
    rhs = Operand(SignlessInteger)
    fastmath = OptionalProperty(FastMathAttr)
    result = Result()
    compute = staticmethod(complexes.integer_power)
    folds = False
    def arguments(self, target: Target) -> Sequence[Any]: ...
    __match_args__ = ('lhs', 'rhs', 'fastmath')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ComparisonOp(Operation, Computes):
    lhs = Operand(AnyComplexFloat)
    rhs = Operand()
    result = Result(i1)
    folds = False
    __match_args__ = ('lhs', 'rhs')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class EqualOp(ComparisonOp):
    compute = staticmethod(complexes.equal)
class NotEqualOp(ComparisonOp):
    compute = staticmethod(lambda a, b, format: not complexes.equal(a, b, format))
