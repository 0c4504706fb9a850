"""Float arithmetic on bit patterns, rounded once to the nearest. A result that the format lacks is poison."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

from mlir_builtin import FloatFormat
from mlir_core.interfaces import POISON, Poison
from mlir_dialects.common.numbers.integers import RELATIONS, signed

if TYPE_CHECKING:
    from fractions import Fraction

Binary = Callable[[int, int, FloatFormat], int | Poison]


def is_finite(a: int, format: FloatFormat) -> bool:
    return not (format.is_nan(a) or format.is_infinite(a))


def exact(a: int, format: FloatFormat) -> Fraction | float:
    """The value, without rounding. Python compares its floats and fractions exactly."""
    return format.to_fraction(a) if format.width > 64 and is_finite(a, format) else format.to_float(a)


def rounded(value: float, format: FloatFormat) -> int | Poison:
    """The nearest number, unless the format has nothing of that kind: no NaN, no zero or no sign."""
    bits = format.from_float(value)
    if not math.isfinite(value):
        return POISON if is_finite(bits, format) else bits
    return POISON if value <= 0 and not format.is_zero(0) else bits


def exactly(value: float) -> Callable[[FloatFormat], int | None]:
    """A function that gives the bits of `value` in each format that has it."""
    return cache(lambda format: bits if format.to_float(bits := format.from_float(value)) == value else None)


def quiet(nan: int, format: FloatFormat) -> int:
    bits = nan | 1 << format.precision >> 2
    return bits if format.is_nan(bits) else nan


def negate(a: int, format: FloatFormat) -> int | Poison:
    sign = 1 << format.width - 1
    if not format.is_negative(sign):
        return POISON
    # Where NaN takes the place of -0, neither it nor zero has a sign.
    return a if format.is_nan(sign) and a in (0, sign) else a ^ sign


def copy_sign(a: int, b: int, format: FloatFormat) -> int | Poison:
    return a if format.is_negative(a) == format.is_negative(b) else negate(a, format)


def absolute(a: int, format: FloatFormat) -> int | Poison:
    return copy_sign(a, 0, format)


def _passing_nan(function: Binary) -> Binary:
    def compute(a: int, b: int, format: FloatFormat) -> int | Poison:
        if format.is_nan(a):
            return quiet(a, format)
        return quiet(b, format) if format.is_nan(b) else function(a, b, format)

    return compute


def _skipping_nan(function: Binary) -> Binary:
    def compute(a: int, b: int, format: FloatFormat) -> int | Poison:
        return b if format.is_nan(a) else a if format.is_nan(b) else function(a, b, format)

    return compute


def _kind(a: int, format: FloatFormat) -> float:
    """A zero, a one or an infinity, with the sign of `a`; or a NaN."""
    if format.is_nan(a):
        return math.nan
    magnitude = 0.0 if format.is_zero(a) else math.inf if format.is_infinite(a) else 1.0
    return -magnitude if format.is_negative(a) else magnitude


_invalid = _passing_nan(lambda a, b, format: rounded(math.nan, format))


def _arithmetic(function: Callable[[Any, Any], Any]) -> Binary:
    def compute(a: int, b: int, format: FloatFormat) -> int | Poison:
        if format.width <= 64:
            # A double has over twice the precision of each narrower format, so rounding twice does no harm.
            result = function(format.to_float(a), format.to_float(b))
            if format.width >= 16 and result == result:  # Such a format lacks no kind of number.
                return format.from_float(result)
        else:
            result = function(_kind(a, format), _kind(b, format))
            finite = math.isfinite(result) and is_finite(a, format) and is_finite(b, format)
            if finite and (number := function(exact(a, format), exact(b, format))):
                return format.from_fraction(number)
        return rounded(result, format) if result == result else _invalid(a, b, format)

    return compute


add = _arithmetic(operator.add)
subtract = _arithmetic(operator.sub)
multiply = _arithmetic(operator.mul)
divide = _arithmetic(lambda a, b: a / b if b else a * math.copysign(math.inf, b))


@_passing_nan
def remainder(a: int, b: int, format: FloatFormat) -> int | Poison:
    if format.is_infinite(a) or format.is_zero(b):
        return rounded(math.nan, format)
    if format.is_infinite(b):
        return a
    left = abs(format.to_fraction(a)) % abs(format.to_fraction(b))
    return copy_sign(format.from_fraction(left), a, format) if left or format.is_zero(0) else POISON


def _choosing(choose: Callable[..., int]) -> Binary:
    return lambda a, b, format: choose(a, b, key=lambda bits: (exact(bits, format), not format.is_negative(bits)))


maximum, minimum = _passing_nan(_choosing(max)), _passing_nan(_choosing(min))
max_number, min_number = _skipping_nan(_choosing(max)), _skipping_nan(_choosing(min))


def fused_multiply_add(a: int, b: int, c: int, format: FloatFormat) -> int | Poison:
    """`a * b + c`, rounded only once."""
    if nans := [bits for bits in (a, b, c) if format.is_nan(bits)]:
        return quiet(nans[0], format)
    result = _kind(a, format) * _kind(b, format) + _kind(c, format)
    if not math.isfinite(result):
        return rounded(math.nan if result != result else result, format)
    number = format.to_fraction(a) * format.to_fraction(b) + format.to_fraction(c)
    return format.from_fraction(number) if number else rounded(result, format)


@cache
def comparison(predicate: str) -> Callable[[int, int, FloatFormat], bool]:
    """The test for a predicate such as `olt`, `une` or `ord`."""
    if_unordered = predicate[0] == "u" or predicate == "true"
    holds = RELATIONS.get(predicate[1:], lambda a, b: predicate in ("ord", "true"))

    def compute(a: int, b: int, format: FloatFormat) -> bool:
        x, y = exact(a, format), exact(b, format)
        return if_unordered if x != x or y != y else holds(x, y)

    return compute


def round_half_away(x: Fraction) -> int:
    return math.trunc(2 * x) - math.trunc(x)


def _to_whole(function: Callable[[Fraction], int]) -> Callable[[int, FloatFormat], int | Poison]:
    """Rounding to a whole number, in the way of `function`."""

    def compute(a: int, format: FloatFormat) -> int | Poison:
        if not is_finite(a, format):
            return quiet(a, format) if format.is_nan(a) else a
        whole = function(format.to_fraction(a))
        return format.from_fraction(whole, format.is_negative(a)) if whole or format.is_zero(0) else POISON

    return compute


ceil, floor, trunc = _to_whole(math.ceil), _to_whole(math.floor), _to_whole(math.trunc)
round_even, round_away = _to_whole(round), _to_whole(round_half_away)


def convert(a: int, format: FloatFormat, target: FloatFormat, rounding: Callable[[Fraction], int] = round) -> int:
    """The number in another format. `rounding`, such as `math.floor`, chooses between the two neighbours there."""
    if rounding is round or not is_finite(a, format) or format.is_zero(a):
        return format.convert(a, target)
    from fractions import Fraction  # Few inputs need it, and it is slow to import.

    value, is_negative = format.to_fraction(a), format.is_negative(a)
    # The denominator is a power of two, so the bit lengths give the exponent exactly.
    last_place = value.numerator.bit_length() - value.denominator.bit_length() + 1 - target.precision
    step = max(Fraction(2) ** last_place, target.to_fraction(1 if target.is_zero(0) else 0))
    bits = target.from_fraction(rounding(value / step) * step, is_negative)
    rounds_inwards = not rounding(Fraction(-3 if is_negative else 3, 4))
    if rounds_inwards and not is_finite(bits, target):
        return target.from_fraction(target.to_fraction(target.from_float(math.inf) - 1) * (-1 if is_negative else 1))
    return bits


def converts_losslessly(a: int, format: FloatFormat, target: FloatFormat) -> bool:
    bits = format.convert(a, target)
    is_same = format.is_nan(a) or exact(bits, target) == exact(a, format)
    return is_same and target.convert(bits, format) == a


def from_unsigned(a: int, width: int, target: FloatFormat) -> int | Poison:
    return target.from_fraction(a) if a > 0 or target.is_zero(0) else POISON


def from_signed(a: int, width: int, target: FloatFormat) -> int | Poison:
    return from_unsigned(signed(a, width), width, target)


def _truncated_within(a: int, format: FloatFormat, least: int, width: int) -> int | Poison:
    if not is_finite(a, format):
        return POISON
    whole = math.trunc(exact(a, format))
    return whole if 0 <= whole - least < 1 << width else POISON


def to_unsigned(a: int, format: FloatFormat, width: int) -> int | Poison:
    return _truncated_within(a, format, 0, width)


def to_signed(a: int, format: FloatFormat, width: int) -> int | Poison:
    return _truncated_within(a, format, -(1 << width >> 1), width)
