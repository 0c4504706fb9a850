"""The transcendental functions of `math`, in single precision, which is all that Vulkan has for them.

Only exponentials and logarithms are the device's own. Vulkan asks little of the others: a sine need be right only up
to pi, and only to 2**-11.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import factorial, inf, log, log10, nan, pi, sqrt, tan

from mlir_builtin import f32
from mlir_spirv.lowering.floats import SMALLEST_NORMAL, copy_sign
from mlir_spirv.lowering.integers import Formula, multiply_wide
from mlir_spirv.lowering.terms import Term

_TURNS_PER_RADIAN = (0, 0x28BE60DB, 0x9391054A, 0x7F09D5F4, 0x7D4D3770, 0x36D8A566, 0x4F10E410, 0x7F9458EA)
"""1 / (2 pi) in base 2**32."""
_LARGE = 4096
"""From here on, 1 is lost beside a square."""


def _polynomial(x: Term, coefficients: Sequence[float]) -> Term:
    total = x.like(coefficients[-1])
    for coefficient in reversed(coefficients[:-1]):
        total = total * x + coefficient
    return total


def _log(x: Term, name: str = "Log") -> Term:
    is_subnormal = x < SMALLEST_NORMAL[32]
    logarithm = is_subnormal.choose(x * 2**24, x).emit(f"GL.{name}")
    logarithm = is_subnormal.choose(logarithm - (24 if name == "Log2" else log(2**24)), logarithm)
    return (x > 0).choose(x.is_infinite().choose(x, logarithm), x.equals(0).choose(x.like(-inf), nan))


def _exp(x: Term, name: str = "Exp") -> Term:
    return x.is_nan().choose(x, x.emit(f"GL.{name}"))


def _expm1(x: Term) -> Term:
    return (abs(x) < 0.5).choose(x * _polynomial(x, [1 / factorial(n) for n in range(1, 9)]), _exp(x) - 1)


def _log1p(x: Term) -> Term:
    """Near 0, by the series of 2 atanh(x / (2 + x))."""
    ratio = x / (x * 0.5 + 1)
    series = _polynomial(ratio * ratio, [1 / (n * 2 ** (n - 1)) for n in range(1, 16, 2)])
    return (abs(x) < 0.5).choose(ratio * series, _log(x + 1))


def _positive_power(x: Term, y: Term | float) -> Term:
    return (_log(x, "Log2") * y).emit("GL.Exp2")


def _power(x: Term, y: Term) -> Term:
    size, half = abs(x), y * 0.5
    is_extreme = size.equals(0) | x.is_infinite() | y.is_infinite()
    power = is_extreme.choose(((size > 1) ^ (y > 0)).choose(x.like(0), inf), _positive_power(size, y))
    is_whole = y.emit("GL.Floor").equals(y)
    is_odd = is_whole & ~half.emit("GL.Floor").equals(half)
    is_undefined = x.is_nan() | y.is_nan() | (x < 0) & x.is_finite() & ~is_whole
    power = is_undefined.choose(nan, (size.equals(1) | y.equals(1)).choose(size, power))
    return (y.equals(0) | x.equals(1)).choose(1, is_odd.choose(copy_sign(power, x), power))


def _cube_root(x: Term) -> Term:
    guess = _positive_power(abs(x), 1 / 3)
    improved = guess + (abs(x) / (guess * guess) - guess) * (1 / 3)
    return (x.is_finite() & ~x.equals(0)).choose(copy_sign(improved, x), x)


def _half_exp(x: Term) -> Term:
    """It is finite a little longer than the exponential."""
    root = _exp(x * 0.5)
    return root * 0.5 * root


def _sinh(x: Term) -> Term:
    half = _half_exp(abs(x))
    near_zero = x * _polynomial(x * x, [1 / factorial(n) for n in range(1, 12, 2)])
    return (abs(x) < 1).choose(near_zero, copy_sign(half - 0.25 / half, x))


def _cosh(x: Term) -> Term:
    half = _half_exp(abs(x))
    return half + 0.25 / half


def _tanh(x: Term) -> Term:
    grown = _expm1(abs(x) * 2)
    return copy_sign((abs(x) > 10).choose(1, grown / (grown + 2)), x)


def _asinh(x: Term) -> Term:
    size, square = abs(x), x * x
    return copy_sign((size > _LARGE).choose(_log(size) + log(2), _log1p(size + square / ((square + 1).sqrt() + 1))), x)


def _acosh(x: Term) -> Term:
    excess = x - 1
    return (x >= 1).choose((x > _LARGE).choose(_log(x) + log(2), _log1p(excess + (excess * (x + 1)).sqrt())), nan)


def _atanh(x: Term) -> Term:
    size = abs(x)
    at_the_end = size.equals(1).choose(x.like(inf), nan)
    return copy_sign((size < 1).choose(_log1p(size * 2 / (1 - size)) * 0.5, at_the_end), x)


def _turns(x: Term) -> tuple[Term, Term]:
    """The first two words of the fraction of `|x| / (2 pi)`, for `|x|` from 0.5 on.

    This is Payne and Hanek's reduction: the digits of the factor that give only whole turns are skipped.
    """
    bits = x.bits()
    digits, skipped = bits & (1 << 23) - 1 | 1 << 23, (bits >> 23 & 255) - (127 + 23 - 32)
    whole_words, shift = skipped >> 5, skipped & 31
    words = [bits.like(word) for word in _TURNS_PER_RADIAN[:4]]
    for start in range(1, 5):
        is_start = whole_words.equals(start)
        words = [is_start.choose(_TURNS_PER_RADIAN[start + place], word) for place, word in enumerate(words)]
    first, second, third = (words[place] << shift | words[place + 1] >> 1 >> 31 - shift for place in range(3))
    middle, high = multiply_wide(digits, second, signed=False)
    low = middle + multiply_wide(digits, third, signed=False)[1]
    high += digits * first
    return low.is_below(middle).choose(high + 1, high), low


def _sine_and_cosine(x: Term) -> tuple[Term, Term]:
    high, low = _turns(x)
    high += low >> 31  # From here on both words are signed.
    is_small = abs(x) < pi / 4
    quarters = is_small.choose(0, high + (1 << 29) >> 30)
    high, low = (word.emit("ConvertSToF", element=f32) for word in (high - (quarters << 30), low))
    angle = is_small.choose(abs(x), x.is_finite().choose((high + low * 2**-32) * (2 * pi / 2**32), nan))
    square = angle * angle
    sine = angle * _polynomial(square, [(-1) ** n / factorial(2 * n + 1) for n in range(5)])
    cosine = _polynomial(square, [(-1) ** n / factorial(2 * n) for n in range(6)])
    is_odd, is_opposite = (quarters & 1).equals(1), quarters > 1
    sine, cosine = is_odd.choose(cosine, sine), is_odd.choose(-sine, cosine)
    return (is_opposite ^ (x.bits() < 0)).choose(-sine, sine), is_opposite.choose(-cosine, cosine)


def _tangent(x: Term) -> Term:
    sine, cosine = _sine_and_cosine(x)
    return sine / cosine


def _atan_up_to_one(x: Term) -> Term:
    is_large = x > tan(pi / 8)
    x = is_large.choose((x - 1) / (x + 1), x)
    angle = x * _polynomial(x * x, [(-1) ** n / (2 * n + 1) for n in range(9)])
    return is_large.choose(angle + pi / 4, angle)


def _atan2(y: Term, x: Term) -> Term:
    rise, run = abs(y), abs(x)
    is_steep = rise > run
    slope = is_steep.choose(run, rise) / is_steep.choose(rise, run)
    angle = rise.equals(0).choose(0, rise.equals(run).choose(pi / 4, _atan_up_to_one(slope)))
    angle = is_steep.choose(pi / 2 - angle, angle)
    return (x.is_nan() | y.is_nan()).choose(nan, copy_sign((x.bits() < 0).choose(pi - angle, angle), y))


def _other_leg(x: Term) -> Term:
    """Of a right triangle with the hypotenuse 1."""
    return (abs(x) <= 1).choose(((1 - x) * (x + 1)).sqrt(), nan)


def _erf_near_zero(x: Term) -> Term:
    return x * _polynomial(x * x, [2 / sqrt(pi) * (-1) ** n / (factorial(n) * (2 * n + 1)) for n in range(11)])


def _erfc_from_one(x: Term) -> Term:
    """By its continued fraction."""
    square = x * x
    doubled, tail = square * 2, x.like(0)
    for n in range(20, 0, -1):
        tail = (2 * n - 1) * 2 * n / (doubled + (4 * n + 1) - tail)
    return (x > 11).choose(0, x * (2 / sqrt(pi)) * _exp(-square) / (doubled + 1 - tail))


def _erf(x: Term) -> Term:
    return (abs(x) < 1).choose(_erf_near_zero(x), copy_sign(1 - _erfc_from_one(abs(x)), x))


def _erfc(x: Term) -> Term:
    far = _erfc_from_one(abs(x))
    return (abs(x) < 1).choose(1 - _erf_near_zero(x), (x < 0).choose(2 - far, far))


TRANSCENDENTAL_FORMULAS: dict[str, Formula] = {
    "math.exp": _exp,
    "math.exp2": partial(_exp, name="Exp2"),
    "math.expm1": _expm1,
    "math.log": _log,
    "math.log2": partial(_log, name="Log2"),
    "math.log10": lambda x: _log(x, "Log2") * log10(2),
    "math.log1p": _log1p,
    "math.powf": _power,
    "math.cbrt": _cube_root,
    "math.sinh": _sinh,
    "math.cosh": _cosh,
    "math.tanh": _tanh,
    "math.asinh": _asinh,
    "math.acosh": _acosh,
    "math.atanh": _atanh,
    "math.sin": lambda x: _sine_and_cosine(x)[0],
    "math.cos": lambda x: _sine_and_cosine(x)[1],
    "math.sincos": _sine_and_cosine,
    "math.tan": _tangent,
    "math.asin": lambda x: _atan2(x, _other_leg(x)),
    "math.acos": lambda x: _atan2(_other_leg(x), x),
    "math.atan": lambda x: _atan2(x, x.like(1)),
    "math.atan2": _atan2,
    "math.erf": _erf,
    "math.erfc": _erfc,
}
