# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_builtin import IntegerAttr, UnitAttr
from mlir_core import Attribute, Location, Type, ValueLike
from mlir_llvm.llvm.attributes import FastMathAttr
from mlir_llvm.llvm.enums import FastMathFlags
from typing import Any
from mlir_builtin import Flag, IntegerEnumAttr
from mlir_core import AttributePrinter, Operand, OptionalProperty, Property, Result
from mlir_dialects.common.numbers import Computes, MayTrap, integers
from mlir_llvm.llvm.constraints import AnyLLVM, Bools, Floats, Integers, Pointers
from mlir_llvm.llvm.dialect import LosslessOp
from mlir_llvm.llvm.enums import FCmpPredicate, ICmpPredicate
from mlir_llvm.llvm.flags import OverflowProperty, fast_math
class IntegerBinaryOp(LosslessOp):
    lhs = Operand(Integers)
    rhs = Operand(Integers)
    result = Result(Integers)
    __match_args__ = ('lhs', 'rhs')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _Wrapping(IntegerBinaryOp):
    overflow = OverflowProperty()
    __match_args__ = ('lhs', 'rhs', 'overflow')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, overflow: object=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _Rounding(IntegerBinaryOp):
    exact = OptionalProperty(Flag)
    __match_args__ = ('lhs', 'rhs', 'exact')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, exact: UnitAttr | bool | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _UnsignedDivision(MayTrap):
    __slots__ = ()
    folds = False
    trap = staticmethod(integers.division_trap)
class _SignedDivision(MayTrap):
    __slots__ = ()
    folds = False
    trap = staticmethod(integers.signed_division_trap)
class AddOp(_Wrapping): ...
class SubOp(_Wrapping): ...
class MulOp(_Wrapping): ...
class UDivOp(_Rounding, _UnsignedDivision):
    compute = staticmethod(integers.divide_unsigned)
class SDivOp(_Rounding, _SignedDivision):
    compute = staticmethod(integers.divide_signed)
class URemOp(IntegerBinaryOp, _UnsignedDivision):
    compute = staticmethod(integers.remainder_unsigned)
class SRemOp(IntegerBinaryOp, _SignedDivision):
    compute = staticmethod(integers.remainder_signed)
class AndOp(IntegerBinaryOp): ...
class OrOp(IntegerBinaryOp, Computes):
    disjoint = OptionalProperty(Flag)
    compute = staticmethod(integers.or_)
    __match_args__ = ('lhs', 'rhs', 'disjoint')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, disjoint: UnitAttr | bool | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class XOrOp(IntegerBinaryOp): ...
class ShlOp(_Wrapping, Computes):
    compute = staticmethod(integers.shift_left)
class LShrOp(_Rounding): ...
class AShrOp(_Rounding): ...
class FloatBinaryOp(LosslessOp):
    lhs = Operand(Floats)
    rhs = Operand(Floats)
    fastmath = fast_math()
    result = Result(Floats)
    __match_args__ = ('lhs', 'rhs', 'fastmath')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FAddOp(FloatBinaryOp): ...
class FSubOp(FloatBinaryOp): ...
class FMulOp(FloatBinaryOp): ...
class FDivOp(FloatBinaryOp): ...
class FRemOp(FloatBinaryOp): ...
class FNegOp(LosslessOp):
    input = Operand(Floats)
    fastmath = fast_math()
    result = Result(Floats)
    __match_args__ = ('input', 'fastmath')
    def __init__(self, input: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _Predicate(IntegerEnumAttr):
    def print(self, printer: AttributePrinter, value: Any) -> None: ...
class ICmpOp(LosslessOp):
    predicate = Property(_Predicate(ICmpPredicate))
    lhs = Operand(Integers | Pointers)
    rhs = Operand()
    result = Result(Bools)
    __match_args__ = ('predicate', 'lhs', 'rhs')
    def __init__(self, predicate: IntegerAttr | ICmpPredicate | int | str, lhs: ValueLike, rhs: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FCmpOp(LosslessOp):
    predicate = Property(_Predicate(FCmpPredicate))
    lhs = Operand(Floats)
    rhs = Operand()
    fastmath = fast_math()
    result = Result(Bools)
    __match_args__ = ('predicate', 'lhs', 'rhs', 'fastmath')
    def __init__(self, predicate: IntegerAttr | FCmpPredicate | int | str, lhs: ValueLike, rhs: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SelectOp(LosslessOp):
    condition = Operand(Bools)
    true_value = Operand(AnyLLVM)
    false_value = Operand()
    fastmath = fast_math()
    result = Result()
    __match_args__ = ('condition', 'true_value', 'false_value', 'fastmath')
    def __init__(self, condition: ValueLike, true_value: ValueLike, false_value: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FreezeOp(LosslessOp):
    input = Operand(AnyLLVM)
    result = Result()
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
