# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, Type, ValueLike
from mlir_builtin import SignlessIntegerOrIndexLike
from mlir_core import Operand, Operation, Result
from mlir_dialects.common.numbers import Computes, MayTrap, integers
from mlir_dialects.math.dialect import MathOp
class IntegerUnaryOp(MathOp, Computes):
    operand = Operand(SignlessIntegerOrIndexLike)
    result = Result(SignlessIntegerOrIndexLike)
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AbsIOp(IntegerUnaryOp):
    compute = staticmethod(lambda bits, width: abs(integers.signed(bits, width)))
class CountLeadingZerosOp(IntegerUnaryOp):
    compute = staticmethod(lambda bits, width: width - bits.bit_length())
class CountTrailingZerosOp(IntegerUnaryOp):
    compute = staticmethod(lambda bits, width: (bits & -bits).bit_length() - 1 if bits else width)
class CtPopOp(IntegerUnaryOp):
    compute = staticmethod(lambda bits, width: bits.bit_count())
class IPowIOp(Operation, MayTrap):
    lhs = Operand(SignlessIntegerOrIndexLike)
    rhs = Operand(SignlessIntegerOrIndexLike)
    result = Result(SignlessIntegerOrIndexLike)
    compute = staticmethod(integers.power)
    trap = staticmethod(integers.power_trap)
    __match_args__ = ('lhs', 'rhs')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
