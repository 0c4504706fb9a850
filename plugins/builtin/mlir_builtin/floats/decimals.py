"""Decimal spellings of ``significand * 2**exponent``, digit for digit as MLIR's text has them."""

import math
import struct
import sys
from functools import cache

_SHORT_DIGITS = 6
_MAX_PADDING_ZEROS = 3


@cache
def _power_of_five(exponent: int) -> int:
    return int(5**exponent)


def _round_to_digits(significand: int, exponent: int, count: int) -> tuple[str, int]:
    """Return at most `count` digits of a positive value, and the power of ten of the first.

    This is not correct rounding, which is why ``%e`` cannot do it. LLVM cuts digits off by an estimate from the bit
    length (59/196 is about log10(2)), and rounds half up only if more than `count` of them survive the cut.
    """
    zeros = (significand & -significand).bit_length() - 1
    exponent += zeros
    if exponent < 0:
        scaled = (significand >> zeros) * _power_of_five(-exponent)
    else:
        scaled, exponent = significand >> zeros << exponent, 0
    cut = (scaled.bit_length() - (count * 196 + 58) // 59) * 59 // 196
    if cut > 0:
        scaled = (scaled >> cut) // _power_of_five(cut)
        exponent += cut
    digits = str(scaled)
    surplus = len(digits) - count
    if surplus > 0:
        digits = digits[:count] if digits[count] < "5" else str(int(digits[:count]) + 1)
        exponent += surplus
    return digits.rstrip("0"), exponent + len(digits) - 1


def short_decimal(significand: int, exponent: int) -> str:
    """Spell a positive value with six significant digits, as in ``3.141590e+00``."""
    digits, power = _round_to_digits(significand, exponent, _SHORT_DIGITS)
    return f"{digits[0]}.{digits[1:].ljust(_SHORT_DIGITS, '0')}{_short_exponent(power)}"


@cache
def _short_exponent(power: int) -> str:
    return f"e{power:+03}"


def long_decimal(significand: int, exponent: int, precision: int) -> str | None:
    """Spell a positive value with enough digits for `precision` bits, or return None if it would read as an integer."""
    count = 2 + precision * 59 // 196
    digits, power = _round_to_digits(significand, exponent, count)
    whole = power + 1
    if 0 < whole < len(digits):
        return f"{digits[:whole]}.{digits[whole:]}"
    if -_MAX_PADDING_ZEROS < whole <= 0:
        return f"0.{'0' * -whole}{digits}"
    if 0 < whole <= min(count, len(digits) + _MAX_PADDING_ZEROS):
        return None
    return f"{digits[0]}.{digits[1:] or '0'}E{power:+}"


def spell_double(number: float) -> str:
    """Spell a Python float in six digits if they identify it, else in full, else as its bits in hex."""
    if not number:
        return f"{number:.6e}"
    if math.isfinite(number):
        sign, (significand, scale) = "-" * (number < 0), abs(number).as_integer_ratio()
        exponent = 1 - scale.bit_length()
        if float(short := sign + short_decimal(significand, exponent)) == number:
            return short
        if long := long_decimal(significand, exponent, sys.float_info.mant_dig):
            return sign + long
    return f"0x{int.from_bytes(struct.pack('>d', number)):X}"
