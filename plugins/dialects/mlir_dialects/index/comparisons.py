"""Comparing indices."""

from __future__ import annotations

from collections.abc import Callable

from mlir_builtin import i1
from mlir_builtin import index as index_type
from mlir_core import Attribute, Folded, KeywordEnum, Operand, Operation, Parameter, Property, Pure, Result
from mlir_dialects.common.numbers import Computes, bits_of, filled, integers
from mlir_dialects.common.numbers.constants import NARROW, WIDE
from mlir_dialects.index.arithmetic import Extremum, MaxSOp, MinSOp
from mlir_dialects.index.dialect import index


class CmpPredicate(KeywordEnum):
    """How to compare indices: `s` reads them as signed, `u` as unsigned."""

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


@index.attribute("cmp_predicate")
class CmpPredicateAttr(Attribute):
    """`#index<cmp_predicate slt>`."""

    value = Parameter(CmpPredicate)
    syntax = "$value"


def _telling_results(clamp: Extremum, bound: int, other: int, width: int) -> list[int]:
    """Results of `clamp` that between them show each outcome of a comparison with `other`."""
    bound, other = bound & integers.all_ones(width), other & integers.all_ones(width)
    ends = [bound, clamp.limit(width)]
    # Read with the other signedness, or tested for equality, the range may turn at these points too.
    turns = (other, 0, integers.all_ones(width), integers.least_signed(width), integers.greatest_signed(width))
    at_most = integers.comparison("sle" if isinstance(clamp, MaxSOp | MinSOp) else "ule")
    return ends + [turn for turn in turns if at_most(ends[0], turn, width) != at_most(ends[1], turn, width)]


@index.op("cmp")
class CmpOp(Operation, Computes):
    """Compare indices: `CmpOp("slt", a, b)`."""

    predicate = Property(CmpPredicateAttr, name="pred")
    lhs = Operand(index_type)
    rhs = Operand(index_type)
    result = Result(i1)
    traits = (Pure,)
    syntax = "`` $predicate `(` $lhs `,` $rhs `)` attr-dict"
    folds_poison = False

    @property
    def compute(self) -> Callable[..., bool]:
        return integers.comparison(self.predicate.value.name)

    def fold(self) -> Folded:
        lhs, rhs = self.operands
        if lhs is rhs:
            return filled(self.compute(0, 0, 1), i1)
        if not isinstance(clamp := lhs.defining_op, Extremum):
            return None
        if (bound := bits_of(clamp.rhs)) is None or (other := bits_of(rhs)) is None:
            return None
        outcomes = {
            self.compute(point, other & integers.all_ones(width), width)
            for width in (WIDE.index_width, NARROW.index_width)
            for point in _telling_results(clamp, bound, other, width)
        }
        return filled(outcomes.pop(), i1) if len(outcomes) == 1 else None
