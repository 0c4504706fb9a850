# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, Type, ValueLike
from mlir_builtin import FloatLike
from mlir_core import Operand, Operation, Property, Result
from mlir_dialects.arith.dialect import FastMathAttr, FastMathFlags
from mlir_dialects.arith.flags import HasFastMathFlags
from mlir_dialects.common.numbers import floats
class NegFOp(Operation, HasFastMathFlags):
    operand = Operand(FloatLike)
    fastmath = Property(FastMathAttr)
    result = Result(FloatLike)
    compute = staticmethod(floats.negate)
    __match_args__ = ('operand', 'fastmath')
    def __init__(self, operand: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FloatBinaryOp(Operation):
    lhs = Operand(FloatLike)
    rhs = Operand(FloatLike)
    fastmath = Property(FastMathAttr)
    result = Result(FloatLike)
    __match_args__ = ('lhs', 'rhs', 'fastmath')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _Extremum(FloatBinaryOp, HasFastMathFlags): ...
class _NumberExtremum(_Extremum): ...
class AddFOp(FloatBinaryOp, HasFastMathFlags):
    compute = staticmethod(floats.add)
class SubFOp(FloatBinaryOp, HasFastMathFlags):
    compute = staticmethod(floats.subtract)
class MulFOp(FloatBinaryOp, HasFastMathFlags):
    compute = staticmethod(floats.multiply)
class DivFOp(FloatBinaryOp, HasFastMathFlags):
    compute = staticmethod(floats.divide)
class RemFOp(FloatBinaryOp, HasFastMathFlags):
    compute = staticmethod(floats.remainder)
class MaximumFOp(_Extremum):
    compute = staticmethod(floats.maximum)
class MinimumFOp(_Extremum):
    compute = staticmethod(floats.minimum)
class MaxNumFOp(_NumberExtremum):
    compute = staticmethod(floats.max_number)
class MinNumFOp(_NumberExtremum):
    compute = staticmethod(floats.min_number)
