"""The canonical forms of `arith`."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from typing import TYPE_CHECKING

from mlir_builtin import FloatAttr, FloatFormat, IntegerAttr, IntegerType, element_type_of, i1
from mlir_core import Operation, PatternSet, Rewriter, Rewritten, Type, Value, constant_of
from mlir_dialects import arith
from mlir_dialects.arith import CmpFPredicate, CmpIPredicate, OverflowFlags
from mlir_dialects.arith.flags import overflow_flags_held
from mlir_dialects.common.numbers import bits_of, evaluate_constants, filled, floats, integers, measure
from mlir_dialects.common.numbers.constants import NARROW, is_all_ones, targets_for

if TYPE_CHECKING:
    from fractions import Fraction

PATTERNS = PatternSet()

_SUMS = (arith.AddIOp, arith.SubIOp)
_EXTENSIONS = (arith.ExtSIOp, arith.ExtUIOp)


def _source(value: Value) -> Operation | None:
    """The op that defines `value`, unless it uses it too, as in a graph region: looking through it would never end."""
    return None if (op := value.defining_op) is None or value in op.operands else op


def _constant(bits: int, type: Type) -> Operation:
    return arith.ConstantOp(filled(bits, type))


def _scalar(value: Value) -> IntegerAttr | None:
    return constant if isinstance(constant := constant_of(value), IntegerAttr) else None


# Integer arithmetic


def _as_offset(op: arith.AddIOp | arith.SubIOp) -> tuple[int, Value, int, IntegerAttr] | None:
    """The op as `sign * value + sign * constant`."""
    lhs, rhs = op.operands
    subtracts = isinstance(op, arith.SubIOp)
    if (constant := _scalar(rhs)) is not None:
        return 1, lhs, -1 if subtracts else 1, constant
    if subtracts and (constant := _scalar(lhs)) is not None:
        return -1, rhs, 1, constant
    return None


def _flags_kept(
    flags: OverflowFlags, merge: Callable[[int, int], int], first: IntegerAttr, second: IntegerAttr
) -> OverflowFlags:
    """A promise not to wrap survives the merging of two constants only if their merger does not wrap."""
    for target in targets_for(first.type) if flags else ():
        width = measure(first.type, target)
        operands = first.value & integers.all_ones(width), second.value & integers.all_ones(width)
        flags &= overflow_flags_held(merge, operands, width, width)
    return flags


@PATTERNS.add
def merge_offsets(op: arith.AddIOp | arith.SubIOp, rewriter: Rewriter) -> Rewritten:
    """Two steps that each add or subtract a constant are one: `(x - 2) + 5` is `x + 3`."""
    lhs, rhs = op.operands
    if not (isinstance(lhs.defining_op, _SUMS) or isinstance(rhs.defining_op, _SUMS)) or not (outer := _as_offset(op)):
        return None
    outer_sign, middle, second_sign, second = outer
    inner = _source(middle)
    if not isinstance(inner, _SUMS) or (offset := _as_offset(inner)) is None:
        return None
    inner_sign, value, first_sign, first = offset
    first_sign *= outer_sign
    is_negated = outer_sign * inner_sign < 0
    subtracts = not is_negated and first_sign == second_sign == -1
    if subtracts:
        first_sign = second_sign = 1

    def merge(a: int, b: int) -> int:
        return first_sign * a + second_sign * b

    flags = _flags_kept(op.overflow.value & inner.overflow.value, merge, first, second)
    if isinstance(inner, arith.AddIOp) and second_sign < 0:
        flags = OverflowFlags.none  # LLVM keeps none for `(x + a) - b`.
    constant = _constant(merge(first.value, second.value), value.type)
    if is_negated:
        return arith.SubIOp(constant, value, overflow=flags)
    return (arith.SubIOp if subtracts else arith.AddIOp)(value, constant, overflow=flags)


@PATTERNS.add
def merge_factors(op: arith.MulIOp, rewriter: Rewriter) -> Rewritten:
    """`(x * 2) * 3` is `x * 6`."""
    if (second := _scalar(op.rhs)) is None or not isinstance(inner := _source(op.lhs), arith.MulIOp):
        return None
    if (first := _scalar(inner.rhs)) is None:
        return None
    if (product := evaluate_constants(op, (first, second))) is None:
        return None
    flags = _flags_kept(op.overflow.value & inner.overflow.value, operator.mul, first, second)
    return arith.MulIOp(inner.lhs, arith.ConstantOp(product[0]), overflow=flags)


@PATTERNS.add
def subtract_negation(op: arith.AddIOp, rewriter: Rewriter) -> Rewritten:
    """`x + y * -1` is `x - y`."""
    lhs, rhs = op.operands
    for value, other in ((lhs, rhs), (rhs, lhs)):
        if isinstance(product := other.defining_op, arith.MulIOp) and is_all_ones(product.rhs):
            return arith.SubIOp(value, product.lhs)
    return None


@PATTERNS.add
def cancel_minuend(op: arith.SubIOp, rewriter: Rewriter) -> Rewritten:
    """`(a - b) - a` is `0 - b`."""
    inner, type = op.lhs.defining_op, op.result.type
    if not isinstance(inner, arith.SubIOp) or inner.lhs is not op.rhs or filled(0, type) is None:
        return None
    return arith.SubIOp(_constant(0, type), inner.rhs, overflow=op.overflow.value & inner.overflow.value)


@PATTERNS.add
def drop_unused_half(
    op: arith.AddUIExtendedOp | arith.MulSIExtendedOp | arith.MulUIExtendedOp, rewriter: Rewriter
) -> Rewritten:
    """Without its carry or its high half, an extended op is a plain one."""
    if op.results[1].is_used:
        return None
    plain = arith.AddIOp if isinstance(op, arith.AddUIExtendedOp) else arith.MulIOp
    rewriter.replace_uses(op.results[0], rewriter.insert(plain(op.lhs, op.rhs)))
    rewriter.erase(op)
    return True


@PATTERNS.add
def extend_by_one(op: arith.MulSIExtendedOp, rewriter: Rewriter) -> Rewritten:
    """The high half of `x * 1` is the sign of `x`."""
    type = op.lhs.type
    if bits_of(op.rhs) != 1 or measure(type) == 1 or not isinstance(element_type_of(type), IntegerType):
        return None
    return op.lhs, arith.ExtSIOp(arith.CmpIOp("slt", op.lhs, _constant(0, type)), result=type)


@PATTERNS.add
def negate_comparison(op: arith.XOrIOp, rewriter: Rewriter) -> Rewritten:
    """`not (a < b)` is `a >= b`."""
    test = op.lhs.defining_op
    if isinstance(test, arith.CmpIOp) and op.result.type is i1 and bits_of(op.rhs) == 1:
        return arith.CmpIOp(CmpIPredicate(test.predicate.value).negated, test.lhs, test.rhs)
    return None


def _twin_extensions(op: Operation) -> tuple[type[arith.CastOp], Value, Value] | None:
    """The kind of extension and its inputs, if both operands are extended alike from one type."""
    lhs, rhs = op.operands
    first = lhs.defining_op
    if not isinstance(first, _EXTENSIONS) or not isinstance(second := rhs.defining_op, type(first)):
        return None
    return (type(first), first.input, second.input) if first.input.type is second.input.type else None


@PATTERNS.add
def extend_after_logic(op: arith.AndIOp | arith.OrIOp | arith.XOrIOp, rewriter: Rewriter) -> Rewritten:
    """`ext(a) & ext(b)` is `ext(a & b)`."""
    if (twins := _twin_extensions(op)) is None:
        return None
    extension, a, b = twins
    return extension(type(op)(a, b), result=op.result.type)


@PATTERNS.add
def cancel_negations(op: arith.MulFOp | arith.DivFOp, rewriter: Rewriter) -> Rewritten:
    """`-a * -b` is `a * b`."""
    lhs, rhs = op.operands
    if isinstance(a := lhs.defining_op, arith.NegFOp) and isinstance(b := rhs.defining_op, arith.NegFOp):
        return type(op)(a.operand, b.operand, fastmath=op.fastmath)
    return None


# Casts


@PATTERNS.add
def extend_unsigned_once(op: arith.ExtSIOp, rewriter: Rewriter) -> Rewritten:
    """After `extui` the sign bit is clear."""
    inner = op.input.defining_op
    return arith.ExtUIOp(inner.input, result=op.result.type) if isinstance(inner, arith.ExtUIOp) else None


@PATTERNS.add
def extend_less(op: arith.TruncIOp, rewriter: Rewriter) -> Rewritten:
    """Extending too far and truncating is extending."""
    inner = op.input.defining_op
    if isinstance(inner, _EXTENSIONS) and measure(inner.input.type) < measure(op.result.type):
        return type(inner)(inner.input, result=op.result.type)
    return None


@PATTERNS.add
def shift_without_sign(op: arith.TruncIOp, rewriter: Rewriter) -> Rewritten:
    """It does not matter what a shift fills in if just those bits are dropped."""
    shift = op.input.defining_op
    if not isinstance(shift, arith.ShRSIOp) or bits_of(shift.rhs) != measure(op.input.type) - measure(op.result.type):
        return None
    unsigned = arith.ShRUIOp(shift.lhs, shift.rhs, exact=shift.exact)
    return arith.TruncIOp(unsigned, result=op.result.type, overflow=op.overflow.value & OverflowFlags.nuw)


def _value_bits(cast: arith.SIToFPOp | arith.UIToFPOp) -> int:
    """The power of two that no magnitude of the input is above."""
    width: int = measure(cast.input.type)
    return max(width - isinstance(cast, arith.SIToFPOp), 0)


def _rounded_power_of_two(exponent: int, format: FloatFormat) -> Fraction | float:
    return floats.exact(format.from_fraction(1 << exponent), format)


@PATTERNS.add
def convert_to_narrow_float(op: arith.TruncFOp, rewriter: Rewriter) -> Rewritten:
    """An integer that the wider float holds exactly can go straight to the narrower."""
    inner = op.input.defining_op
    if not isinstance(inner, arith.SIToFPOp | arith.UIToFPOp) or op.rounding is not None:
        return None
    bits, format = _value_bits(inner), measure(op.input.type)
    if bits > format.precision or not format.is_zero(0) or _rounded_power_of_two(bits, format) != 1 << bits:
        return None
    return type(inner)(inner.input, result=op.result.type)


@PATTERNS.add
def cast_index_once(op: arith.IndexCastOp | arith.IndexCastUIOp, rewriter: Rewriter) -> Rewritten:
    """A cast there and back that drops no bits does nothing, and a cast to index extends by itself."""
    inner = op.input.defining_op
    if isinstance(inner, type(op)) and inner.input.type is op.result.type:
        return inner.input if measure(op.input.type, NARROW) >= measure(op.result.type) else None
    if isinstance(inner, arith.ExtSIOp if isinstance(op, arith.IndexCastOp) else arith.ExtUIOp):
        return type(op)(inner.operands[0], result=op.result.type)
    return None


@PATTERNS.add
def bitcast_once(op: arith.BitcastOp, rewriter: Rewriter) -> Rewritten:
    """Of two bitcasts in a row only the last matters."""
    if not isinstance(inner := _source(op.input), arith.BitcastOp):
        return None
    return inner.input if inner.input.type is op.result.type else arith.BitcastOp(inner.input, result=op.result.type)


# Comparisons and selection


@PATTERNS.add
def compare_before_extending(op: arith.CmpIOp, rewriter: Rewriter) -> Rewritten:
    """`ext(a) == ext(b)` is `a == b`."""
    twins = _twin_extensions(op)
    if twins is None or op.predicate.value not in (CmpIPredicate.eq, CmpIPredicate.ne):
        return None
    return arith.CmpIOp(op.predicate, twins[1], twins[2])


def _rounding_may_matter(bound: FloatAttr, width: int, value_bits: int) -> bool:
    """Whether converting an integer may carry it onto or across `bound`."""
    format = bound.type.format
    top = _rounded_power_of_two(value_bits, format)
    if not format.is_zero(0) or top not in (1 << value_bits, math.inf):  # It may give a NaN, or stop at an end.
        return True
    if format.is_infinite(bound.bits):
        return top == math.inf
    return width > format.precision and 1 << format.precision <= abs(format.to_fraction(bound.bits)) < 2 << value_bits


@PATTERNS.add
def compare_as_integers(op: arith.CmpFOp, rewriter: Rewriter) -> Rewritten:
    """`float(x) < 4.5` is `x <= 4`."""
    cast = op.lhs.defining_op
    if not isinstance(cast, arith.SIToFPOp | arith.UIToFPOp) or not isinstance(bound := constant_of(op.rhs), FloatAttr):
        return None
    is_signed, width, format = isinstance(cast, arith.SIToFPOp), measure(cast.input.type), bound.type.format
    if not width or format.is_nan(bound.bits) or _rounding_may_matter(bound, width, _value_bits(cast)):
        return None
    predicate, limit = CmpFPredicate(op.predicate.value).name, floats.exact(bound.bits, format)
    least = -integers.least_signed(width) if is_signed else 0
    relation = predicate[1:]
    if relation not in integers.RELATIONS:
        return _constant(predicate in ("ord", "true"), i1)
    if not least <= limit <= least + integers.all_ones(width) or (relation in ("eq", "ne") and limit % 1):
        return _constant(integers.RELATIONS[relation](least, limit), i1)
    whole = math.trunc(limit)
    if whole != limit:  # The bound moves towards zero, and is itself on one side of the comparison.
        relation = relation[0] + ("e" if integers.RELATIONS[relation](whole, limit) else "t")
    sign = "" if relation in ("eq", "ne") else "s" if is_signed else "u"
    return arith.CmpIOp(sign + relation, cast.input, _constant(whole, cast.input.type))


@PATTERNS.add
def select_once(op: arith.SelectOp, rewriter: Rewriter) -> Rewritten:
    """An inner choice on the same condition is already made, and a negated condition swaps the choices."""
    condition, if_true, if_false = op.operands
    if isinstance(inner := _source(if_false), arith.SelectOp) and inner.condition is condition:
        return arith.SelectOp(condition, if_true, inner.false_value)
    if isinstance(inner := _source(if_true), arith.SelectOp) and inner.condition is condition:
        return arith.SelectOp(condition, inner.true_value, if_false)
    if isinstance(flip := condition.defining_op, arith.XOrIOp) and is_all_ones(flip.rhs):
        return arith.SelectOp(flip.lhs, if_false, if_true)
    return None


@PATTERNS.add
def select_as_extension(op: arith.SelectOp, rewriter: Rewriter) -> Rewritten:
    """A choice between 1 and 0 is the condition, or its negation, widened."""
    condition, if_true, if_false = op.operands
    type = if_true.type
    if not (isinstance(type, IntegerType) and type.is_signless) or (first := bits_of(if_true)) not in (0, 1):
        return None
    if bits_of(if_false) != (not first):
        return None
    bit = condition if first else arith.XOrIOp(condition, _constant(1, i1))
    return bit if type is i1 else arith.ExtUIOp(bit, result=type)
