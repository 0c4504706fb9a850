"""Arithmetic on complex numbers, each a pair of bit patterns in one float format.

Sums and products round each step in that format. The other functions are computed in `f64`, and the result is rounded.
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable
from typing import Any

from mlir_builtin import FloatFormat
from mlir_core.interfaces import POISON, Poison
from mlir_dialects.common.numbers import floats, functions
from mlir_dialects.common.numbers.functions import total
from mlir_dialects.common.numbers.integers import signed

Pair = tuple[int, int]
_NAN = complex(math.nan, math.nan)


def _pair(real: int | Poison, imaginary: int | Poison) -> Pair | Poison:
    return POISON if isinstance(real, Poison) or isinstance(imaginary, Poison) else (real, imaginary)


def negate(a: Pair, format: FloatFormat) -> Pair | Poison:
    return _pair(floats.negate(a[0], format), floats.negate(a[1], format))


def conjugate(a: Pair, format: FloatFormat) -> Pair | Poison:
    return _pair(a[0], floats.negate(a[1], format))


def add(a: Pair, b: Pair, format: FloatFormat) -> Pair | Poison:
    return _pair(floats.add(a[0], b[0], format), floats.add(a[1], b[1], format))


def subtract(a: Pair, b: Pair, format: FloatFormat) -> Pair | Poison:
    return _pair(floats.subtract(a[0], b[0], format), floats.subtract(a[1], b[1], format))


def multiply(a: Pair, b: Pair, format: FloatFormat) -> Pair | Poison:
    products: list[Any] = [floats.multiply(x, y, format) for x in a for y in b]
    if POISON in products:
        return POISON
    return _pair(floats.subtract(products[0], products[3], format), floats.add(products[2], products[1], format))


def equal(a: Pair, b: Pair, format: FloatFormat) -> bool:
    return all(floats.comparison("oeq")(x, y, format) for x, y in zip(a, b, strict=True))


_hypot = functions.of_doubles(math.hypot)


def absolute(a: Pair, format: FloatFormat) -> int | Poison:
    return _hypot(*a, format)


def angle(a: Pair, format: FloatFormat) -> int | Poison:
    return functions.atan2(a[1], a[0], format)


def of_doubles(function: Callable[..., complex]) -> Callable[..., Pair | Poison]:
    """Arithmetic on pairs from a function of Python's complex numbers. Where that raises, both parts are NaN."""

    def compute(*arguments: Any) -> Pair | Poison:
        *operands, format = arguments
        try:
            result = function(*(complex(*map(format.to_float, pair)) for pair in operands))
        except (ArithmeticError, ValueError):
            result = _NAN
        return _pair(floats.rounded(result.real, format), floats.rounded(result.imag, format))

    return compute


def _times(factor: float, part: float) -> float:
    """A product in which a `part` of zero stays zero, also if `factor` has overflowed."""
    return factor * part if part else math.copysign(1, factor) * part


def _product(a: complex, b: complex) -> complex:
    """Spelled out, because what `*` makes of infinite parts depends on the version of Python."""
    return complex(a.real * b.real - a.imag * b.imag, a.real * b.imag + a.imag * b.real)


def _direction(z: complex) -> complex:
    """Each infinite part as a one and each other as a zero, with its sign."""
    return complex(math.copysign(math.isinf(z.real), z.real), math.copysign(math.isinf(z.imag), z.imag))


def _divide(a: complex, b: complex) -> complex:
    if not b:
        infinity = math.copysign(math.inf, b.real)
        return complex(infinity * a.real, infinity * a.imag)
    if cmath.isinf(a) and cmath.isfinite(b):
        towards = _direction(a) * b.conjugate()
        return complex(math.inf * towards.real, math.inf * towards.imag)
    if cmath.isfinite(a) and cmath.isinf(b):
        towards = a * _direction(b).conjugate()
        return complex(math.copysign(0, towards.real), math.copysign(0, towards.imag))
    return a / b


def _exp(z: complex) -> complex:
    size = total(math.exp, z.real)
    return complex(size * math.cos(z.imag), _times(size, math.sin(z.imag))) if size or math.isfinite(z.imag) else 0j


def _expm1(z: complex) -> complex:
    return complex(total(math.expm1, z.real) * math.cos(z.imag) - 2 * math.sin(z.imag / 2) ** 2, _exp(z).imag)


def _log(z: complex) -> complex:
    return cmath.log(z) if z else complex(-math.inf, math.atan2(z.imag, z.real))


def _log1p(z: complex) -> complex:
    x, y = z.real, z.imag
    result = _log(complex(1 + x, y))
    return complex(math.log1p(x * (2 + x) + y * y) / 2, result.imag) if math.hypot(x, y) < 0.5 else result


def _rsqrt(z: complex) -> complex:
    """The result lies on the other side of the real axis, even where its imaginary part is zero."""
    root = _divide(1 + 0j, cmath.sqrt(z))
    return complex(root.real, root.imag or math.copysign(0.0, -z.imag))


def _sin_or_cos(real: float, imaginary: float, y: float) -> complex:
    return complex(_times(total(math.cosh, y), real), _times(math.copysign(total(math.sinh, y), y), imaginary))


def _power(a: complex, b: complex) -> complex:
    if not b or a == 1:
        return 1 + 0j
    return 0j if not a and b.real > 0 else _exp(_product(b, _log(a)))


def _atan2(y: complex, x: complex) -> complex:
    size = cmath.sqrt(_product(x, x) + _product(y, y))
    return _product(-1j, _log(_divide(x + _product(1j, y), size)))


def _sign(z: complex) -> complex:
    size = math.hypot(z.real, z.imag)
    return complex(z.real / size, z.imag / size) if size else z


divide, power, sign = of_doubles(_divide), of_doubles(_power), of_doubles(_sign)
exp, expm1, log, log1p = map(of_doubles, (_exp, _expm1, _log, _log1p))
sqrt, tan, tanh = map(of_doubles, (cmath.sqrt, cmath.tan, cmath.tanh))
rsqrt = of_doubles(_rsqrt)
sin = of_doubles(lambda z: _sin_or_cos(math.sin(z.real), math.cos(z.real), z.imag))
cos = of_doubles(lambda z: _sin_or_cos(math.cos(z.real), -math.sin(z.real), z.imag))
atan2 = of_doubles(_atan2)


def integer_power(a: Pair, b: int, format: FloatFormat, width: int) -> Pair | Poison:
    """A complex number to the power of a signed integer."""
    return of_doubles(lambda z: _power(z, complex(signed(b, width))))(a, format)
