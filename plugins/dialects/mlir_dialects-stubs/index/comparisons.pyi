# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Location, Type, ValueLike
from collections.abc import Callable
from mlir_builtin import i1
from mlir_builtin import index as index_type
from mlir_core import Attribute, KeywordEnum, Operand, Operation, Parameter, Property, Result
from mlir_dialects.common.numbers import Computes
from mlir_dialects.index.dialect import index
class CmpPredicate(KeywordEnum):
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
@index.attribute('cmp_predicate')
class CmpPredicateAttr(Attribute):
    value = Parameter(CmpPredicate)
    syntax = '$value'
class CmpOp(Operation, Computes):
    predicate = Property(CmpPredicateAttr)
    lhs = Operand(index_type)
    rhs = Operand(index_type)
    result = Result(i1)
    folds_poison = False
    @property
    def compute(self) -> Callable[..., bool]: ...
    __match_args__ = ('predicate', 'lhs', 'rhs')
    def __init__(self, predicate: CmpPredicateAttr | CmpPredicate | int | str, lhs: ValueLike, rhs: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
