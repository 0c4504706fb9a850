# Written by `mlir-core stubs`. Do not edit.
from mlir_builtin import UnitAttr
from mlir_core import Attribute, Location, ValueLike
from collections.abc import Callable, Mapping
from typing import Any, ClassVar
from mlir_builtin import BoolLike, Flag, SignlessIntegerOrIndexLike
from mlir_core import Interface, Operand, Operation, OptionalProperty, Property, Result, Type, Value
from mlir_core.interfaces import Target
from mlir_dialects.arith.dialect import OverflowAttr, OverflowFlags
from mlir_dialects.arith.flags import HasOverflowFlags
from mlir_dialects.common.interfaces import NegationLike
from mlir_dialects.common.numbers import Computes, MayTrap, integers
class IntegerBinaryOp(Operation):
    lhs = Operand(SignlessIntegerOrIndexLike)
    rhs = Operand(SignlessIntegerOrIndexLike)
    result = Result(SignlessIntegerOrIndexLike)
    __match_args__ = ('lhs', 'rhs')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _Wrapping(IntegerBinaryOp, HasOverflowFlags):
    overflow = Property(OverflowAttr)
    __match_args__ = ('lhs', 'rhs', 'overflow')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, overflow: OverflowAttr | OverflowFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _Rounding(IntegerBinaryOp, Computes):
    exact = OptionalProperty(Flag)
    inverse: ClassVar[Callable[..., Any]]
    def promise(self, target: Target) -> Callable[..., bool] | None: ...
    __match_args__ = ('lhs', 'rhs', 'exact')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, exact: UnitAttr | bool | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GivesVectorScale(Interface):
    __slots__ = ()
class _UnsignedDivision(IntegerBinaryOp, MayTrap):
    trap = staticmethod(integers.division_trap)
class _SignedDivision(IntegerBinaryOp, MayTrap):
    trap = staticmethod(integers.signed_division_trap)
class _Remainder(IntegerBinaryOp): ...
class _Extremum(IntegerBinaryOp, Computes): ...
class AddIOp(_Wrapping):
    compute = staticmethod(integers.add)
class SubIOp(_Wrapping):
    compute = staticmethod(integers.subtract)
class MulIOp(_Wrapping):
    compute = staticmethod(integers.multiply)
class DivUIOp(_UnsignedDivision, _Rounding):
    compute = staticmethod(integers.divide_unsigned)
    inverse = staticmethod(integers.multiply)
    __match_args__ = ('lhs', 'rhs', 'exact')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, exact: UnitAttr | bool | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DivSIOp(_SignedDivision, _Rounding):
    compute = staticmethod(integers.divide_signed)
    inverse = staticmethod(integers.multiply)
    __match_args__ = ('lhs', 'rhs', 'exact')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, exact: UnitAttr | bool | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CeilDivUIOp(_UnsignedDivision):
    compute = staticmethod(integers.ceil_divide_unsigned)
class CeilDivSIOp(_SignedDivision):
    compute = staticmethod(integers.ceil_divide_signed)
    def may_fold(self, *operands: int) -> bool: ...
class FloorDivSIOp(_SignedDivision):
    compute = staticmethod(integers.floor_divide_signed)
class RemUIOp(_UnsignedDivision, _Remainder):
    compute = staticmethod(integers.remainder_unsigned)
class RemSIOp(_Remainder, MayTrap):
    compute = staticmethod(integers.remainder_signed)
    trap = staticmethod(integers.division_trap)
    def is_speculatable(self) -> bool: ...
class AndIOp(IntegerBinaryOp, Computes):
    compute = staticmethod(integers.and_)
class OrIOp(IntegerBinaryOp, Computes):
    compute = staticmethod(integers.or_)
class XOrIOp(IntegerBinaryOp, Computes, NegationLike):
    compute = staticmethod(integers.xor)
    def negated_value(self) -> Value | None: ...
class ShLIOp(_Wrapping):
    compute = staticmethod(integers.shift_left)
class ShRUIOp(_Rounding):
    compute = staticmethod(integers.shift_right_unsigned)
    inverse = staticmethod(integers.shift_left)
class ShRSIOp(_Rounding):
    compute = staticmethod(integers.shift_right_signed)
    inverse = staticmethod(integers.shift_left)
class MaxSIOp(_Extremum):
    compute = staticmethod(integers.max_signed)
class MaxUIOp(_Extremum):
    compute = staticmethod(integers.max_unsigned)
class MinSIOp(_Extremum):
    compute = staticmethod(integers.min_signed)
class MinUIOp(_Extremum):
    compute = staticmethod(integers.min_unsigned)
class AddUIExtendedOp(Operation, Computes):
    lhs = Operand(SignlessIntegerOrIndexLike)
    rhs = Operand()
    sum = Result()
    overflow = Result(BoolLike)
    compute = staticmethod(integers.add_with_carry)
    __match_args__ = ('lhs', 'rhs')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, sum: Type=..., overflow: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _ExtendedProduct(Operation, Computes):
    lhs = Operand(SignlessIntegerOrIndexLike)
    rhs = Operand()
    low = Result()
    high = Result()
    __match_args__ = ('lhs', 'rhs')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, low: Type=..., high: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MulSIExtendedOp(_ExtendedProduct):
    compute = staticmethod(integers.multiply_extended_signed)
class MulUIExtendedOp(_ExtendedProduct):
    compute = staticmethod(integers.multiply_extended_unsigned)
