# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, Type, ValueLike
from typing import ClassVar
from mlir_builtin import index as index_type
from mlir_core import Folded, Operand, Operation, Result
from mlir_dialects.common.numbers import Computes, Identities, integers
class BinaryOp(Operation, Computes):
    lhs = Operand(index_type)
    rhs = Operand(index_type)
    result = Result(index_type)
    folds_poison = False
    __match_args__ = ('lhs', 'rhs')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _Identities(Identities):
    def fold(self, op: Operation) -> Folded: ...
class _Division(BinaryOp):
    trap = staticmethod(integers.division_trap)
class _SignedQuotient(BinaryOp):
    trap = staticmethod(integers.signed_division_trap)
class _SpeculatableOp(BinaryOp): ...
class _CommutativeOp(_SpeculatableOp): ...
class Extremum(_CommutativeOp):
    limit: ClassVar[staticmethod[[int], int]]
class AddOp(_CommutativeOp):
    compute = staticmethod(integers.add)
class MulOp(_CommutativeOp):
    compute = staticmethod(integers.multiply)
class MaxSOp(Extremum):
    limit = staticmethod(integers.greatest_signed)
    compute = staticmethod(integers.max_signed)
class MaxUOp(Extremum):
    limit = staticmethod(integers.all_ones)
    compute = staticmethod(integers.max_unsigned)
class MinSOp(Extremum):
    limit = staticmethod(integers.least_signed)
    compute = staticmethod(integers.min_signed)
class MinUOp(Extremum):
    limit = staticmethod(integers.zero)
    compute = staticmethod(integers.min_unsigned)
class AndOp(_CommutativeOp):
    compute = staticmethod(integers.and_)
class OrOp(_CommutativeOp):
    compute = staticmethod(integers.or_)
class XOrOp(_CommutativeOp):
    compute = staticmethod(integers.xor)
class SubOp(_SpeculatableOp):
    compute = staticmethod(integers.subtract)
class ShlOp(_SpeculatableOp):
    compute = staticmethod(integers.shift_left)
class ShrSOp(_SpeculatableOp):
    compute = staticmethod(integers.shift_right_signed)
class ShrUOp(_SpeculatableOp):
    compute = staticmethod(integers.shift_right_unsigned)
class DivSOp(_SignedQuotient):
    compute = staticmethod(integers.divide_signed)
class DivUOp(_Division):
    compute = staticmethod(integers.divide_unsigned)
class CeilDivSOp(_SignedQuotient):
    compute = staticmethod(integers.ceil_divide_signed)
class CeilDivUOp(_Division):
    compute = staticmethod(integers.ceil_divide_unsigned)
class FloorDivSOp(_SignedQuotient):
    compute = staticmethod(integers.floor_divide_signed)
class RemSOp(_Division):
    compute = staticmethod(integers.remainder_signed)
class RemUOp(_Division):
    compute = staticmethod(integers.remainder_unsigned)
