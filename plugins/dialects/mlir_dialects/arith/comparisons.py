"""Comparing numbers, and choosing by the outcome."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mlir_builtin import (
    BoolLike,
    Elementwise,
    FloatAttr,
    FloatLike,
    IntegerEnumAttr,
    SignlessIntegerOrIndexLike,
    bool_like,
    i1,
)
from mlir_core import (
    Folded,
    KeywordEnum,
    Operand,
    Operation,
    Parser,
    Printer,
    Property,
    Pure,
    Result,
    Trait,
    Type,
    Value,
    constant_of,
)
from mlir_core.interfaces import POISON, Poison, Target
from mlir_dialects.arith.casts import ExtSIOp, ExtUIOp
from mlir_dialects.arith.dialect import FastMathAttr, FastMathFlags, arith
from mlir_dialects.arith.flags import HasFastMathFlags
from mlir_dialects.common.numbers import Computes, FoldsElementwise, filled, floats, integers, is_poison
from mlir_dialects.common.numbers.constants import bits_in


class CmpIPredicate(KeywordEnum):
    """How to compare integers: `s` reads them as signed, `u` as unsigned."""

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
    def mirrored(self) -> CmpIPredicate:
        """The predicate that gives the same outcome for swapped operands."""
        return CmpIPredicate[self.name.translate(str.maketrans("lg", "gl"))]

    @property
    def negated(self) -> CmpIPredicate:
        """The predicate that gives the opposite outcome."""
        opposite = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "gt": "le", "le": "gt"}
        return CmpIPredicate[self.name[:-2] + opposite[self.name[-2:]]]


class CmpFPredicate(KeywordEnum):
    """How to compare floats: if either is NaN, `o` (ordered) gives false and `u` (unordered) gives true."""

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


@arith.op("cmpi")
class CmpIOp(Operation, Computes):
    """Compare integers: `CmpIOp("slt", a, b)`."""

    predicate = Property(IntegerEnumAttr(CmpIPredicate))
    lhs = Operand(SignlessIntegerOrIndexLike)
    rhs = Operand(same_as=lhs)
    result = Result(BoolLike, derived=(lhs, bool_like))
    traits = (Pure, Elementwise)
    syntax = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)"
    folds_poison = False

    @property
    def compute(self) -> Callable[..., bool]:
        return integers.comparison(CmpIPredicate(self.predicate.value).name)

    def fold(self) -> Folded:
        lhs, rhs = self.operands
        left, right = constant_of(lhs), constant_of(rhs)
        if left is None and right is None and lhs is not rhs:
            return None
        if lhs is rhs:
            return filled(self.compute(0, 0, 1), self.result.type)
        if right is not None and bits_in(right) not in (0, 1):
            return None
        predicate = CmpIPredicate(self.predicate.value)
        if right is None:
            self.predicate = predicate.mirrored
            self.set_operands((rhs, lhs))
            return self
        test = predicate.name, bits_in(right)
        if test in (("ne", 0), ("eq", 1)) and lhs.type is self.result.type:
            return lhs
        inner = lhs.defining_op
        if test == ("ne", 0) and isinstance(inner, ExtSIOp | ExtUIOp) and inner.input.type is self.result.type:
            return inner.input
        return None


@arith.op("cmpf")
class CmpFOp(Operation, HasFastMathFlags):
    """Compare floats."""

    predicate = Property(IntegerEnumAttr(CmpFPredicate))
    lhs = Operand(FloatLike)
    rhs = Operand(same_as=lhs)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(BoolLike, derived=(lhs, bool_like))
    traits = (Pure, Elementwise)
    syntax = "$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)"
    folds_poison = False

    @property
    def compute(self) -> Callable[..., bool]:
        return floats.comparison(CmpFPredicate(self.predicate.value).name)

    def may_fold(self, *operands: int) -> bool:
        """As in LLVM, only scalars fold."""
        return self.result.type is i1

    def fold(self) -> Folded:
        for constant in map(constant_of, self.operands):
            if isinstance(constant, FloatAttr) and constant.type.format.is_nan(constant.bits):  # A NaN decides alone.
                return filled(self.compute(constant.bits, constant.bits, constant.type.format), i1)
        return None


class _ConditionFitsResult(Trait):
    """One `i1` chooses for the whole value, or there is one for each element."""

    def check_signature(self, op: Operation) -> None:
        condition, result = op.operand_types[0], op.result.type
        if condition not in (i1, bool_like(result)):
            raise op.error(f"needs a condition that is i1 or has the shape of {result}, but has {condition}")


def _parse_select_types(parser: Parser) -> tuple[Type, Type]:
    first = parser.parse_type()
    return (first, parser.parse_type()) if parser.accept(",") else (i1, first)


def _print_select_types(printer: Printer, condition: Type, result: Type) -> None:
    printer.write(result if condition is i1 else (condition, result))


arith.directive("SelectTypes", _parse_select_types, _print_select_types)


@arith.op("select")
class SelectOp(Operation, FoldsElementwise):
    """Give one of two values, as the condition says."""

    condition = Operand(BoolLike)
    true_value = Operand()
    false_value = Operand(same_as=true_value)
    result = Result(same_as=true_value)
    traits = (Pure, Elementwise, _ConditionFitsResult)
    syntax = """
        $condition `,` $true_value `,` $false_value attr-dict
        `:` custom<SelectTypes>(type($condition), type($result))
    """
    folds_poison = False

    def evaluator(self, target: Target) -> Callable[..., Any]:
        """The value that is not chosen may be poison."""
        return lambda condition, a, b: POISON if isinstance(condition, Poison) else a if condition else b

    def fold(self) -> Folded:
        condition, if_true, if_false = self.operands
        if if_true is if_false:
            return if_true
        mask, first, second = constant_of(condition), constant_of(if_true), constant_of(if_false)
        if mask is not None and (chosen := bits_in(mask)) is not None:
            return if_true if chosen else if_false
        if is_poison(first):
            return if_false
        if is_poison(second):
            return if_true
        if if_true.type is i1 and (bits_in(first), bits_in(second)) == (1, 0):
            return condition
        test = condition.defining_op
        if isinstance(test, CmpIOp) and test.operands in ((if_true, if_false), (if_false, if_true)):
            choices: dict[int, Value] = {CmpIPredicate.eq: if_false, CmpIPredicate.ne: if_true}
            return choices.get(test.predicate.value)
        return None
