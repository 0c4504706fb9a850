# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, Type, ValueLike
from mlir_builtin import FloatLike
from mlir_core import Operand, Operation, Property, Result
from mlir_dialects.arith import FastMathAttr, FastMathFlags, HasFastMathFlags
from mlir_dialects.arith_constants import FoldsToArith
math = FoldsToArith('math', pure=True)
FASTMATH = '(`fastmath` `` $fastmath^)?'
class MathOp(Operation): ...
class FloatUnaryOp(MathOp, HasFastMathFlags):
    operand = Operand(FloatLike)
    fastmath = Property(FastMathAttr)
    result = Result(FloatLike)
    __match_args__ = ('operand', 'fastmath')
    def __init__(self, operand: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FloatBinaryOp(MathOp, HasFastMathFlags):
    lhs = Operand(FloatLike)
    rhs = Operand(FloatLike)
    fastmath = Property(FastMathAttr)
    result = Result(FloatLike)
    __match_args__ = ('lhs', 'rhs', 'fastmath')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class NativeFunction(HasFastMathFlags):
    __slots__ = ()
    def may_fold(self, *operands: int) -> bool: ...
