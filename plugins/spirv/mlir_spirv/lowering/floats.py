"""What the float ops of `arith` and `math` are in SPIR-V, with the special cases that GLSL leaves undefined."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import factorial, inf, log10, nan, pi, sqrt
from operator import add, ge, gt, le, lt, mul, neg, sub, truediv

from mlir_builtin import element_type_of, i1
from mlir_spirv.lowering.fused import fused_multiply_add
from mlir_spirv.lowering.integers import Formula, power_by_squaring
from mlir_spirv.lowering.rounding import ROUNDINGS
from mlir_spirv.lowering.terms import Term, lane_by_lane, repeat

_SMALLEST_NORMAL = {16: 2.0**-14, 32: 2.0**-126, 64: 2.0**-1022}


def _gl(name: str) -> Formula:
    return lambda x, *others: x.emit(f"GL.{name}", *others)


def _is_infinite(x: Term) -> Term:
    return x.emit("IsInf", element=i1)


def _is_finite(x: Term) -> Term:
    return ~(x.is_nan() | _is_infinite(x))


def _unordered(x: Term, y: Term) -> Term:
    return x.is_nan() | y.is_nan()


def _copy_sign(x: Term, y: Term) -> Term:
    sign = 1 << x.width - 1
    return (x.bits() & sign - 1 | y.bits() & sign).reinterpreted(element_type_of(x.type))


def _extreme(x: Term, y: Term, *, largest: bool, keeps_nan: bool) -> Term:
    """The maximum or minimum, with -0 below +0."""
    tied = (x.bits() & y.bits() if largest else x.bits() | y.bits()).reinterpreted(element_type_of(x.type))
    takes_x = (x > y if largest else x < y) | (x if keeps_nan else y).is_nan()
    return x.equals(y).choose(tied, takes_x.choose(x, y))


def _clamp(x: Term, low: Term, high: Term) -> Term:
    return _extreme(_extreme(x, high, largest=False, keeps_nan=True), low, largest=True, keeps_nan=True)


def _remainder(x: Term, y: Term) -> Term:
    """Long division in base 2, whose every step is exact. `OpFRem` may be as rough as `x - y * trunc(x / y)`."""
    is_defined = _is_finite(x) & (abs(y) > 0)
    size, divisor = is_defined.choose(abs(x), 0), (is_defined & _is_finite(y)).choose(abs(y), 1)
    [multiple] = repeat([divisor], lambda multiple: multiple * 2 <= size, lambda multiple: [multiple * 2])
    rest, _ = repeat(
        [size, multiple],
        lambda _rest, multiple: (multiple >= divisor) & (multiple > 0),
        lambda rest, multiple: [
            (rest >= multiple).choose(rest - multiple, rest),
            (multiple > divisor).choose(multiple * 0.5, 0),
        ],
    )
    return is_defined.choose(_is_infinite(y).choose(x, _copy_sign(rest, x)), nan)


def _polynomial(x: Term, coefficients: Sequence[float]) -> Term:
    total = x.like(coefficients[-1])
    for coefficient in reversed(coefficients[:-1]):
        total = total * x + coefficient
    return total


def _log(x: Term, name: str = "Log") -> Term:
    return (x > 0).choose(_is_infinite(x).choose(x, x.emit(f"GL.{name}")), x.equals(0).choose(x.like(-inf), nan))


def _exp(x: Term, name: str = "Exp") -> Term:
    return x.is_nan().choose(x, x.emit(f"GL.{name}"))


def _expm1(x: Term) -> Term:
    return (abs(x) < 0.5).choose(x * _polynomial(x, [1 / factorial(n) for n in range(1, 9)]), _exp(x) - 1)


def _log1p(x: Term) -> Term:
    """Near 0, by the series of 2 atanh(x / (2 + x))."""
    ratio = x / (x + 2)
    return (abs(x) < 0.5).choose(ratio * _polynomial(ratio * ratio, [2 / n for n in range(1, 16, 2)]), _log(x + 1))


def _tanh(x: Term) -> Term:
    """Drivers divide two exponentials, which overflow for large arguments and cancel for small ones."""
    grown = _expm1(abs(x) * 2)
    return _copy_sign((abs(x) > 10).choose(1, grown / (grown + 2)), x)


def _cube_root(x: Term) -> Term:
    guess = abs(x).emit("GL.Pow", 1 / 3)
    improved = guess + (abs(x) / (guess * guess) - guess) * (1 / 3)
    return (_is_finite(x) & ~x.equals(0)).choose(_copy_sign(improved, x), x)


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
    return (abs(x) < 1).choose(_erf_near_zero(x), _copy_sign(1 - _erfc_from_one(abs(x)), x))


def _erfc(x: Term) -> Term:
    far = _erfc_from_one(abs(x))
    return (abs(x) < 1).choose(1 - _erf_near_zero(x), (x < 0).choose(2 - far, far))


def _atan2(y: Term, x: Term) -> Term:
    rise, run = abs(y), abs(x)
    is_steep = rise > run
    slope = is_steep.choose(run, rise) / is_steep.choose(rise, run)
    angle = rise.equals(0).choose(0, rise.equals(run).choose(pi / 4, slope.emit("GL.Atan")))
    angle = is_steep.choose(pi / 2 - angle, angle)
    return _unordered(x, y).choose(nan, _copy_sign((x.bits() < 0).choose(pi - angle, angle), y))


def _power(x: Term, y: Term) -> Term:
    """GLSL's power takes only positive, finite bases."""
    size, half = abs(x), y * 0.5
    is_extreme = size.equals(0) | _is_infinite(x) | _is_infinite(y)
    power = is_extreme.choose(((size > 1) ^ (y > 0)).choose(x.like(0), inf), size.emit("GL.Pow", y))
    is_whole = y.emit("GL.Floor").equals(y)
    is_odd = is_whole & ~half.emit("GL.Floor").equals(half)
    is_undefined = _unordered(x, y) | (x < 0) & _is_finite(x) & ~is_whole
    power = is_undefined.choose(nan, size.equals(1).choose(1, power))
    # Mesa's driver for the CPU can miscompile a choice between a number and itself with a copied sign.
    return (y.equals(0) | x.equals(1)).choose(1, _copy_sign(power, is_odd.choose(x, 1)))


def _integer_power(x: Term, n: Term) -> Term:
    result = power_by_squaring(x, abs(n))
    return (n < 0).choose(1 / result, result)


FLOAT_COMPARISONS: dict[str, Callable[[Term, Term], Term]] = {
    "false": lambda x, _y: x.is_nan().like(0),
    "true": lambda x, _y: x.is_nan().like(1),
    "oeq": Term.equals,
    "ogt": gt,
    "oge": ge,
    "olt": lt,
    "ole": le,
    "one": lambda x, y: (x < y) | (x > y),
    "ord": lambda x, y: ~_unordered(x, y),
    # Translators such as wgpu's read the unordered instructions as the ordered ones; a negation survives them.
    "ueq": lambda x, y: ~((x < y) | (x > y)),
    "ugt": lambda x, y: ~(x <= y),
    "uge": lambda x, y: ~(x < y),
    "ult": lambda x, y: ~(x >= y),
    "ule": lambda x, y: ~(x > y),
    "une": lambda x, y: ~x.equals(y),
    "uno": _unordered,
}

FLOAT_FORMULAS: dict[str, Formula] = {
    "arith.addf": add,
    "arith.subf": sub,
    "arith.mulf": mul,
    "arith.divf": truediv,
    "arith.negf": neg,
    "arith.remf": partial(lane_by_lane, _remainder),
    "arith.maximumf": partial(_extreme, largest=True, keeps_nan=True),
    "arith.minimumf": partial(_extreme, largest=False, keeps_nan=True),
    "arith.maxnumf": partial(_extreme, largest=True, keeps_nan=False),
    "arith.minnumf": partial(_extreme, largest=False, keeps_nan=False),
    "math.absf": abs,
    "math.copysign": _copy_sign,
    "math.clampf": _clamp,
    **ROUNDINGS,
    "math.rsqrt": _gl("InverseSqrt"),
    "math.sqrt": _gl("Sqrt"),
    "math.fma": fused_multiply_add,
    "math.fpowi": partial(lane_by_lane, _integer_power),
    "math.isnan": Term.is_nan,
    "math.isinf": _is_infinite,
    "math.isfinite": _is_finite,
    "math.isnormal": lambda x: _is_finite(x) & (abs(x) >= _SMALLEST_NORMAL[x.width]),
}

SINGLE_PRECISION_FORMULAS: dict[str, Formula] = {
    **{
        f"math.{name}": _gl(name.title())
        for name in ("sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "asinh", "acosh", "atanh")
    },
    "math.sincos": lambda x: (x.emit("GL.Sin"), x.emit("GL.Cos")),
    "math.tanh": _tanh,
    "math.exp": _exp,
    "math.exp2": partial(_exp, name="Exp2"),
    "math.expm1": _expm1,
    "math.log": _log,
    "math.log2": partial(_log, name="Log2"),
    "math.log10": lambda x: _log(x, "Log2") * log10(2),
    "math.log1p": _log1p,
    "math.cbrt": _cube_root,
    "math.erf": _erf,
    "math.erfc": _erfc,
    "math.atan2": _atan2,
    "math.powf": _power,
}
"""Vulkan has these for at most 32 bits, and they are computed with that many."""
