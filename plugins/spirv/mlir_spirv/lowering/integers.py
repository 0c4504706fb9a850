"""What the integer ops of `arith`, `index` and `math` are in SPIR-V."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from operator import add, and_, ge, gt, le, lshift, lt, mul, or_, rshift, sub, truediv, xor

from mlir_builtin import IntegerType, i32
from mlir_spirv.lowering.terms import Term, lane_by_lane, repeat

Formula = Callable[..., "Term | tuple[Term, ...]"]


def _instruction(name: str, *, signed: bool = False) -> Formula:
    return lambda a, b: a.compute(name, b, signed=signed)


def _remainder(a: Term, b: Term) -> Term:
    """Vulkan leaves `OpSRem` undefined for negative operands. The least integer cannot be divided by -1."""
    divisor = b.equals(-1).choose(b.like(1), b)
    return a - a / divisor * divisor


def _divide_rounding(a: Term, b: Term, *, up: bool) -> Term:
    quotient = a / b
    is_negative = (a < 0) ^ (b < 0)
    is_off = ~(quotient * b).equals(a) & (~is_negative if up else is_negative)
    return is_off.choose(quotient + (1 if up else -1), quotient)


def _divide_up_unsigned(a: Term, b: Term) -> Term:
    return a.equals(0).choose(a, (a - 1).compute("UDiv", b) + 1)


def _add_with_carry(a: Term, b: Term) -> tuple[Term, Term]:
    total = a + b
    return total, total.is_below(a)


def multiply_wide(a: Term, b: Term, *, signed: bool) -> tuple[Term, Term]:
    """Long multiplication with two digits, which needs no wider type."""
    if a.width == 1:
        return a & b, a.like(0)
    half = a.width // 2
    mask = (1 << half) - 1
    a_low, a_high, b_low, b_high = a & mask, a >> half, b & mask, b >> half
    first = a_high * b_low + (a_low * b_low >> half)
    second = a_low * b_high + (first & mask)
    high = a_high * b_high + (first >> half) + (second >> half)
    if signed:
        high = high - (a < 0).choose(b, 0) - (b < 0).choose(a, 0)
    return a * b, high


def _count_ones(a: Term) -> Term:
    """Vulkan counts in 32-bit words only."""
    count = a.resized(i32).emit("BitCount")
    if a.width == 64:
        count += (a >> 32).resized(i32).emit("BitCount")
    return count.resized(IntegerType(a.width))


def count_leading_zeros(a: Term) -> Term:
    for step in range(a.width.bit_length() - 1):
        a |= a >> (1 << step)
    return _count_ones(~a)


def power_by_squaring(base: Term, exponent: Term) -> Term:
    """For scalars, and an unsigned exponent."""
    result, _, _ = repeat(
        [base.like(1), base, exponent],
        lambda _result, _square, rest: ~rest.equals(0),
        lambda result, square, rest: ((rest & 1).equals(1).choose(result * square, result), square * square, rest >> 1),
    )
    return result


def _power(base: Term, exponent: Term) -> Term:
    """With a negative exponent, only 1 and -1 give anything but 0."""
    return ((exponent < 0) & ~abs(base).equals(1)).choose(0, power_by_squaring(base, exponent))


INTEGER_COMPARISONS: dict[str, Callable[[Term, Term], Term]] = {
    "eq": Term.equals,
    "ne": lambda a, b: ~a.equals(b),
    "slt": lt,
    "sle": le,
    "sgt": gt,
    "sge": ge,
    "ult": Term.is_below,
    "ule": lambda a, b: ~b.is_below(a),
    "ugt": lambda a, b: b.is_below(a),
    "uge": lambda a, b: ~a.is_below(b),
}

INTEGER_FORMULAS: dict[str, Formula] = {
    "arith.addi index.add": add,
    "arith.subi index.sub": sub,
    "arith.muli index.mul": mul,
    "arith.divsi index.divs": truediv,
    "arith.divui index.divu": _instruction("UDiv"),
    "arith.remsi index.rems": _remainder,
    "arith.remui index.remu": _instruction("UMod"),
    "arith.ceildivsi index.ceildivs": partial(_divide_rounding, up=True),
    "arith.floordivsi index.floordivs": partial(_divide_rounding, up=False),
    "arith.ceildivui index.ceildivu": _divide_up_unsigned,
    "arith.maxsi index.maxs": _instruction("GL.SMax", signed=True),
    "arith.minsi index.mins": _instruction("GL.SMin", signed=True),
    "arith.maxui index.maxu": _instruction("GL.UMax"),
    "arith.minui index.minu": _instruction("GL.UMin"),
    "arith.andi index.and": and_,
    "arith.ori index.or": or_,
    "arith.xori index.xor": xor,
    "arith.shli index.shl": lshift,
    "arith.shrui index.shru": rshift,
    "arith.shrsi index.shrs": _instruction("ShiftRightArithmetic", signed=True),
    "arith.addui_extended": _add_with_carry,
    "arith.mulsi_extended": partial(multiply_wide, signed=True),
    "arith.mului_extended": partial(multiply_wide, signed=False),
    "arith.select": Term.choose,
    "math.absi": abs,
    "math.ctpop": _count_ones,
    "math.ctlz": count_leading_zeros,
    "math.cttz": lambda a: _count_ones(~a & (a - 1)),
    "math.ipowi": partial(lane_by_lane, _power),
}
"""By the names of the ops that share a formula."""
