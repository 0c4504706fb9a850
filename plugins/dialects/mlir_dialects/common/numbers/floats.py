"""Float arithmetic on bit patterns, rounded once to the nearest. `None` is a result that the format cannot hold."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from mlir_builtin import FloatFormat
from mlir_dialects.common.numbers.integers import RELATIONS, signed

if TYPE_CHECKING:
    from fractions import Fraction

Binary = Callable[[int, int, FloatFormat], int | None]


def is_finite(a: int, format: FloatFormat) -> bool:
    return not (format.is_nan(a) or format.is_infinite(a))


def exact(a: int, format: FloatFormat) -> Fraction | float:
    """The value, without rounding. Python compares its floats and fractions exactly."""
    return format.to_fraction(a) if format.width > 64 and is_finite(a, format) else format.to_float(a)


def rounded(value: float, format: FloatFormat) -> int | None:
    """The nearest number, unless the format has nothing of that kind: no NaN, no zero or no sign."""
    bits = format.from_float(value)
    if not math.isfinite(value):
        return None if is_finite(bits, format) else bits
    return None if value <= 0 and not format.is_zero(0) else bits


def exactly(value: float) -> Callable[[FloatFormat], int | None]:
    """A function that gives the bits of `value` in each format that has it."""
    return lambda format: bits if format.to_float(bits := format.from_float(value)) == value else None


def quiet(nan: int, format: FloatFormat) -> int:
    bits = nan | 1 << format.precision >> 2
    return bits if format.is_nan(bits) else nan


def negate(a: int, format: FloatFormat) -> int | None:
    sign = 1 << format.width - 1
    if not format.is_negative(sign):
        return None
    # Where NaN takes the place of -0, neither it nor zero has a sign.
    return a if format.is_nan(sign) and a in (0, sign) else a ^ sign


def copy_sign(a: int, b: int, format: FloatFormat) -> int | None:
    return a if format.is_negative(a) == format.is_negative(b) else negate(a, format)


def _passing_nan(function: Binary) -> Binary:
    def compute(a: int, b: int, format: FloatFormat) -> int | None:
        if format.is_nan(a):
            return quiet(a, format)
        return quiet(b, format) if format.is_nan(b) else function(a, b, format)

    return compute


def _skipping_nan(function: Binary) -> Binary:
    def compute(a: int, b: int, format: FloatFormat) -> int | None:
        return b if format.is_nan(a) else a if format.is_nan(b) else function(a, b, format)

    return compute


def _kind(a: int, format: FloatFormat) -> float:
    """A zero, a one or an infinity, with the sign of `a`."""
    magnitude = 0.0 if format.is_zero(a) else math.inf if format.is_infinite(a) else 1.0
    return -magnitude if format.is_negative(a) else magnitude


def _arithmetic(function: Callable[[Any, Any], Any]) -> Binary:
    def compute(a: int, b: int, format: FloatFormat) -> int | None:
        if format.width <= 64:
            # A double has over twice the precision of each narrower format, so rounding twice does no harm.
            result = function(format.to_float(a), format.to_float(b))
        else:
            result = function(_kind(a, format), _kind(b, format))
            finite = math.isfinite(result) and is_finite(a, format) and is_finite(b, format)
            if finite and (number := function(exact(a, format), exact(b, format))):
                return format.from_fraction(number)
        return rounded(math.nan if result != result else result, format)

    return _passing_nan(compute)


add = _arithmetic(operator.add)
subtract = _arithmetic(operator.sub)
multiply = _arithmetic(operator.mul)
divide = _arithmetic(lambda a, b: a / b if b else a * math.copysign(math.inf, b))


@_passing_nan
def remainder(a: int, b: int, format: FloatFormat) -> int | None:
    if format.is_infinite(a) or format.is_zero(b):
        return rounded(math.nan, format)
    if format.is_infinite(b):
        return a
    left = abs(format.to_fraction(a)) % abs(format.to_fraction(b))
    return copy_sign(format.from_fraction(left), a, format) if left or format.is_zero(0) else None


def _choosing(choose: Callable[..., int]) -> Binary:
    return lambda a, b, format: choose(a, b, key=lambda bits: (exact(bits, format), not format.is_negative(bits)))


maximum, minimum = _passing_nan(_choosing(max)), _passing_nan(_choosing(min))
max_number, min_number = _skipping_nan(_choosing(max)), _skipping_nan(_choosing(min))


def compare(predicate: str, a: int, b: int, format: FloatFormat) -> bool:
    """The outcome for a predicate such as `olt`, `une` or `ord`."""
    if predicate in ("true", "false"):
        return predicate == "true"
    if format.is_nan(a) or format.is_nan(b):
        return predicate[0] == "u"
    if predicate in ("ord", "uno"):
        return predicate == "ord"
    return RELATIONS[predicate[1:]](exact(a, format), exact(b, format))


def to_whole(function: Callable[[Fraction], int]) -> Callable[[int, FloatFormat], int | None]:
    """Rounding to a whole number, in the way of `function`."""

    def compute(a: int, format: FloatFormat) -> int | None:
        if not is_finite(a, format):
            return quiet(a, format) if format.is_nan(a) else a
        whole = function(format.to_fraction(a))
        return format.from_fraction(whole, format.is_negative(a)) if whole or format.is_zero(0) else None

    return compute


def convert_losslessly(a: int, format: FloatFormat, target: FloatFormat) -> int | None:
    bits = format.convert(a, target)
    is_same = format.is_nan(a) or exact(bits, target) == exact(a, format)
    return bits if is_same and target.convert(bits, format) == a else None


def from_unsigned(a: int, width: int, target: FloatFormat) -> int | None:
    return target.from_fraction(a) if a > 0 or target.is_zero(0) else None


def from_signed(a: int, width: int, target: FloatFormat) -> int | None:
    return from_unsigned(signed(a, width), width, target)


def _truncated_within(a: int, format: FloatFormat, least: int, width: int) -> int | None:
    if not is_finite(a, format):
        return None
    whole = math.trunc(exact(a, format))
    return whole if 0 <= whole - least < 1 << width else None


def to_unsigned(a: int, format: FloatFormat, width: int) -> int | None:
    return _truncated_within(a, format, 0, width)


def to_signed(a: int, format: FloatFormat, width: int) -> int | None:
    return _truncated_within(a, format, -(1 << width >> 1), width)
