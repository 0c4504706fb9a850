# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_builtin import IntegerAttr
from mlir_core import Attribute, Location, ValueLike
from collections.abc import Callable
from typing import Any
from mlir_builtin import BoolLike, FloatLike, IntegerEnumAttr, SignlessIntegerOrIndexLike
from mlir_core import KeywordEnum, Operand, Operation, Property, Result, Trait, Type
from mlir_core.interfaces import Target
from mlir_dialects.arith.dialect import FastMathAttr, FastMathFlags
from mlir_dialects.arith.flags import HasFastMathFlags
from mlir_dialects.common.numbers import Computes, FoldsElementwise
class CmpIPredicate(KeywordEnum):
    eq = 0
    ne = 1
    slt = 2
    sle = 3
    sgt = 4
    sge = 5
    ult = 6
    ule = 7
    ugt = 8
    uge = 9
    @property
    def mirrored(self) -> CmpIPredicate: ...
    @property
    def negated(self) -> CmpIPredicate: ...
class CmpFPredicate(KeywordEnum):
    false = 0
    oeq = 1
    ogt = 2
    oge = 3
    olt = 4
    ole = 5
    one = 6
    ord = 7
    ueq = 8
    ugt = 9
    uge = 10
    ult = 11
    ule = 12
    une = 13
    uno = 14
    true = 15
class CmpIOp(Operation, Computes):
    predicate = Property(IntegerEnumAttr(CmpIPredicate))
    lhs = Operand(SignlessIntegerOrIndexLike)
    rhs = Operand()
    result = Result(BoolLike)
    folds_poison = False
    @property
    def compute(self) -> Callable[..., bool]: ...
    __match_args__ = ('predicate', 'lhs', 'rhs')
    def __init__(self, predicate: IntegerAttr | CmpIPredicate | int | str, lhs: ValueLike, rhs: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CmpFOp(Operation, HasFastMathFlags):
    predicate = Property(IntegerEnumAttr(CmpFPredicate))
    lhs = Operand(FloatLike)
    rhs = Operand()
    fastmath = Property(FastMathAttr)
    result = Result(BoolLike)
    folds_poison = False
    @property
    def compute(self) -> Callable[..., bool]: ...
    def may_fold(self, *operands: int) -> bool: ...
    __match_args__ = ('predicate', 'lhs', 'rhs', 'fastmath')
    def __init__(self, predicate: IntegerAttr | CmpFPredicate | int | str, lhs: ValueLike, rhs: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _ConditionFitsResult(Trait):
    def check_signature(self, op: Operation) -> None: ...
class SelectOp(Operation, FoldsElementwise):
    condition = Operand(BoolLike)
    true_value = Operand()
    false_value = Operand()
    result = Result()
    folds_poison = False
    def evaluator(self, target: Target) -> Callable[..., Any]: ...
    __match_args__ = ('condition', 'true_value', 'false_value')
    def __init__(self, condition: ValueLike, true_value: ValueLike, false_value: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
