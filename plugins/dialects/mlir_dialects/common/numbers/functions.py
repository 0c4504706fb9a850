"""The functions of the C library, on bit patterns. They are computed in `f64`, and the result is rounded."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

from mlir_builtin import FloatFormat
from mlir_core.interfaces import Poison
from mlir_dialects.common.numbers.floats import quiet, rounded
from mlir_dialects.common.numbers.integers import signed


def total(function: Callable[..., float], *operands: float) -> float:
    """What a function of Python floats gives, or where it raises, an infinity or a NaN."""
    try:
        return function(*operands)
    except OverflowError:
        return math.inf
    except ValueError:
        return math.nan


def of_doubles(function: Callable[..., float]) -> Callable[..., int | Poison]:
    """Arithmetic on bits from a function of Python floats. Where that raises, the result is an infinity or a NaN."""

    def compute(*arguments: Any) -> int | Poison:
        *operands, format = arguments
        result = total(function, *map(format.to_float, operands))
        if result != result and (nans := [bits for bits in operands if format.is_nan(bits)]):
            return quiet(nans[0], format)
        return rounded(result, format)

    return compute


def _logarithm(function: Callable[[float], float], pole: float = 0) -> Callable[..., int | Poison]:
    return of_doubles(lambda x: -math.inf if x == pole else function(x))


sqrt, cbrt = map(of_doubles, (math.sqrt, math.cbrt))
rsqrt = of_doubles(lambda x: 1 / math.sqrt(x) if x else math.copysign(math.inf, x))
exp, exp2, expm1 = map(of_doubles, (math.exp, math.exp2, math.expm1))
log, log2, log10 = map(_logarithm, (math.log, math.log2, math.log10))
log1p = _logarithm(math.log1p, pole=-1)
sin, cos, tan = map(of_doubles, (math.sin, math.cos, math.tan))
asin, acos, atan = map(of_doubles, (math.asin, math.acos, math.atan))
atan2 = of_doubles(math.atan2)
cosh, tanh, asinh, acosh = map(of_doubles, (math.cosh, math.tanh, math.asinh, math.acosh))
erf, erfc = map(of_doubles, (math.erf, math.erfc))
sinh = of_doubles(lambda x: math.copysign(total(math.sinh, x), x))


@of_doubles
def atanh(x: float) -> float:
    return math.copysign(math.inf, x) if abs(x) == 1 else math.atanh(x)


@of_doubles
def power(x: float, y: float) -> float:
    infinity = math.copysign(math.inf, x) if y % 2 == 1 else math.inf
    try:
        return infinity if x == 0 and y < 0 else math.pow(x, y)
    except OverflowError:
        return infinity


def integer_power(a: int, b: int, format: FloatFormat, width: int) -> int | Poison:
    """A float to the power of a signed integer."""
    exponent = max(-(1 << 1000), min(signed(b, width), 1 << 1000))  # A float must hold it.
    if exponent and format.is_nan(a):
        return quiet(a, format)
    x = format.to_float(a)
    magnitude = math.inf if x == 0 and exponent < 0 else total(math.pow, abs(x), exponent)
    return rounded(math.copysign(magnitude, x) if b & 1 else magnitude, format)
