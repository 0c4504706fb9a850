"""Comparing numbers, and choosing by the outcome."""

from __future__ import annotations

from mlir_builtin import BoolLike, Elementwise, FloatLike, IntegerEnumAttr, SignlessIntegerOrIndexLike, bool_like, i1
from mlir_core import KeywordEnum, Operand, Operation, Parser, Printer, Property, Pure, Result, Trait, Type
from mlir_dialects.arith.dialect import FastMathAttr, FastMathFlags, arith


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
class CmpIOp(Operation):
    """Compare integers: `CmpIOp("slt", a, b)`."""

    predicate = Property(IntegerEnumAttr(CmpIPredicate))
    lhs = Operand(SignlessIntegerOrIndexLike)
    rhs = Operand(same_as=lhs)
    result = Result(BoolLike, derived=(lhs, bool_like))
    traits = (Pure, Elementwise)
    syntax = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)"


@arith.op("cmpf")
class CmpFOp(Operation):
    """Compare floats."""

    predicate = Property(IntegerEnumAttr(CmpFPredicate))
    lhs = Operand(FloatLike)
    rhs = Operand(same_as=lhs)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(BoolLike, derived=(lhs, bool_like))
    traits = (Pure, Elementwise)
    syntax = "$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)"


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
class SelectOp(Operation):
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
