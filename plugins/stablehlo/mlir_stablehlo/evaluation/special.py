"""The special functions that NumPy lacks, on whole arrays of real numbers."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache, wraps
from typing import Any

import numpy as np

from mlir_stablehlo.evaluation.table import Function, Tensor

_BERNOULLI = (1 / 6, -1 / 30, 1 / 42, -1 / 30, 5 / 66, -691 / 2730, 7 / 6, -3617 / 510)
"""B(2), B(4) and so on."""
_SHIFT = 12
"""From this argument on, the asymptotic series of the gamma and zeta functions are exact in a double."""
_BLOCK = 1 << 15
_ERF_SATURATES, _ERFC_NORMAL = 4.0, 26.0


def _in_doubles(function: Function) -> Function:
    return wraps(function)(lambda *arrays: function(*(np.asarray(array, np.float64) for array in arrays)))


def _in_blocks(function: Function) -> Function:
    """A function that makes many passes over its operand, applied to pieces that stay in the cache."""

    @wraps(function)
    def evaluate(x: Tensor) -> Tensor:
        flat = x.reshape(-1)
        result = np.empty(flat.shape, x.dtype)
        for start in range(0, x.size, _BLOCK):
            result[start : start + _BLOCK] = function(flat[start : start + _BLOCK])
        return result.reshape(x.shape)

    return evaluate


def _polynomial(x: Tensor, coefficients: Sequence[float]) -> Any:
    """The sum of `coefficients[k] * x ** k`, in one new array."""
    result = x * coefficients[-1]
    for coefficient in coefficients[-2:0:-1]:
        result += coefficient
        result *= x
    result += coefficients[0]
    return result


@cache
def _erf_as_tanh() -> list[float]:
    """The polynomial `p` with `erf(x) == tanh(x * p(x * x))` to single precision, fitted to the C library's."""
    x = np.linspace(0.001, _ERF_SATURATES, 400)
    tail = np.array([*map(math.erfc, x)])
    slope = x * tail * (2 - tail) / (1 - tail)
    fitted = np.polynomial.Polynomial.fit(x * x, np.log(2 / tail - 1) / 2 / x, 7, w=slope)
    return [*map(float, fitted.convert().coef)]


@cache
def _scaled_erfc(degree: int) -> Any:
    """`erfc(x) * exp(x * x) / t` as a polynomial in `t = 2 / (2 + x)`, fitted to the C library's."""

    def sample(t: Tensor) -> Any:
        x = 2 / t - 2
        return np.array([*map(math.erfc, x)]) / _gaussian(x) / t

    return np.polynomial.Chebyshev.interpolate(sample, degree, (2 / (2 + _ERFC_NORMAL), 1))


@cache
def _scaled_erfc_in_singles() -> list[float]:
    return [*map(float, _scaled_erfc(10).convert(kind=np.polynomial.Polynomial).coef)]


def _gaussian(x: Tensor) -> Any:
    """`exp(-x * x)`, without the error of rounding the square."""
    head = np.round(x * 256) / 256
    return np.exp(-head * head) * np.exp((head - x) * (head + x))


@_in_blocks
def erfc(x: Tensor) -> Any:
    size = np.minimum(abs(x), _ERFC_NORMAL + 2)
    t = 2 / (2 + size)
    if x.dtype == np.float32:
        tail = _polynomial(t, _scaled_erfc_in_singles()) * t * np.exp(-size * size)
        return abs(np.float32(2) * (x < 0) - tail)
    tail = _scaled_erfc(26)(t) * t * _gaussian(size)
    return np.where(size < 0.5, 1 - _erf_near_zero(x), np.where(x < 0, 2 - tail, tail))


def _erf_near_zero(x: Tensor) -> Any:
    series = [(-1) ** k / (math.factorial(k) * (2 * k + 1)) * 2 / math.sqrt(math.pi) for k in range(19)]
    return x * _polynomial(x * x, series)


@_in_blocks
def erf(x: Tensor) -> Any:
    if x.dtype == np.float32:
        x = np.clip(x, -_ERF_SATURATES, _ERF_SATURATES)
        x *= _polynomial(x * x, _erf_as_tanh())
        return np.tanh(x)
    return np.where(abs(x) < 1, _erf_near_zero(x), np.copysign(1 - erfc(abs(x)), x))


@_in_blocks
def erf_inv(y: Tensor) -> Any:
    size = abs(y)
    logarithm = np.log1p(-size) + np.log1p(size)
    # Winitzki's estimate has three digits, and each of Halley's steps triples them.
    middle = 2 / (math.pi * 0.147) + logarithm / 2
    x = np.where(size < 0.01, size * math.sqrt(math.pi) / 2, np.sqrt(np.sqrt(middle**2 - logarithm / 0.147) - middle))
    for _ in range(1 if y.dtype == np.float32 else 2):
        excess = np.where(size < 0.5, erf(x) - size, 1 - size - erfc(x))
        step = excess * np.exp(x * x) * math.sqrt(math.pi) / 2
        x = x - step / (1 + x * step)
    return np.copysign(np.where(size == 1, np.inf, x), y)


@_in_doubles
def lgamma(x: Tensor) -> Any:
    z = np.where(x < 0, 1 - x, x)
    product = np.where(z < _SHIFT, math.prod(z + k for k in range(_SHIFT)), 1)
    z = np.where(z < _SHIFT, z + _SHIFT, z)
    series = _polynomial(1 / (z * z), [b / (2 * k * (2 * k - 1)) for k, b in enumerate(_BERNOULLI, 1)]) / z
    direct = (z - 0.5) * (np.log(z) - 1) + (math.log(2 * math.pi) - 1) / 2 + series - np.log(abs(product))
    reflected = math.log(math.pi) - np.log(abs(np.sin(np.pi * (x - np.rint(x))))) - direct
    return np.select([np.isinf(x), (x == 1) | (x == 2), x < 0], [np.inf, 0, reflected], direct)


@_in_doubles
def digamma(x: Tensor) -> Any:
    z = np.where(x < 0, 1 - x, x)
    steps, z = sum(1 / (z + k) for k in range(_SHIFT)), z + _SHIFT
    series = _polynomial(1 / (z * z), [0, *(b / (2 * k) for k, b in enumerate(_BERNOULLI, 1))])
    direct = np.log(z) - 0.5 / z - series - steps
    fraction = x - np.rint(x)
    return np.select([(x <= 0) & (fraction == 0), x < 0], [np.nan, direct - np.pi / np.tan(np.pi * fraction)], direct)


def _hurwitz(s: Tensor, q: Tensor) -> Any:
    """The sum of `(q + k) ** -s` for a positive `q`, by the formula of Euler and Maclaurin."""
    end = q + _SHIFT
    factor, tail = s / end, end / (s - 1) + 0.5
    for k, bernoulli in enumerate(_BERNOULLI, 1):
        tail = tail + factor * bernoulli / math.factorial(2 * k)
        factor = factor * (s + 2 * k - 1) * (s + 2 * k) / (end * end)
    last = end**-s
    return sum((q + k) ** -s for k in range(_SHIFT)) + np.where(last == 0, 0, last * tail)


@_in_doubles
def zeta(s: Tensor, q: Tensor) -> Any:
    result = _hurwitz(s, np.where(q < 0, q % 1, q))
    if (q < 0).any():  # The terms with negative bases are the difference of two more sums.
        result = result + np.where(q < 0, (-1.0) ** s * (_hurwitz(s, 1 - q % 1) - _hurwitz(s, 1 - q)), 0)
    is_pole = (q <= 0) & (q == np.floor(q))
    cases = [s == 1, s < 1, is_pole & (s % 2 == 0), is_pole | ((q <= 0) & (s != np.floor(s)))]
    return np.select(cases, [np.inf, np.nan, np.inf, np.nan], result)


@_in_doubles
def polygamma(n: Tensor, x: Tensor) -> Any:
    higher = (2 * (n % 2) - 1) * np.exp(lgamma(n + 1)) * zeta(n + 1, x)
    return np.select([(n < 0) | (n != np.floor(n)), n == 0], [np.nan, digamma(x)], higher)


@_in_doubles
def bessel_i1e(x: Tensor) -> Any:
    size = abs(x)
    series = [1 / (math.factorial(k) * math.factorial(k + 1)) for k in range(40)]
    near = size / 2 * _polynomial(size * size / 4, series) * np.exp(-size)
    asymptotic = [math.prod(((2 * j - 1) ** 2 - 4) / (8 * j) for j in range(1, k + 1)) for k in range(26)]
    far = _polynomial(1 / size, asymptotic) / np.sqrt(size) / math.sqrt(2 * math.pi)
    return np.copysign(np.where(size < 20, near, far), x)
