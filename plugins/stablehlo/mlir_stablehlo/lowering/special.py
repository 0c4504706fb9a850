"""The special functions that the `math` dialect lacks, as straight-line code on doubles."""

from __future__ import annotations

from collections.abc import Sequence
from math import factorial, inf, log, nan, pi, prod, sqrt

from mlir_dialects import math
from mlir_stablehlo.lowering.numbers import Number

_BERNOULLI = {2: 1 / 6, 4: -1 / 30, 6: 1 / 42, 8: -1 / 30, 10: 5 / 66, 12: -691 / 2730, 14: 7 / 6}
_SHIFT = 10
"""From this argument on, the asymptotic series of the gamma function is exact in a double."""


def _polynomial(x: Number, coefficients: Sequence[float]) -> Number:
    """The sum of `coefficients[k] * x ** k`."""
    total = x.like(coefficients[-1])
    for coefficient in coefficients[-2::-1]:
        total = total * x + coefficient
    return total


def _log(x: Number) -> Number:
    return x.apply(math.LogOp)


def _abs(x: Number) -> Number:
    return x.apply(math.AbsFOp)


def _angle(x: Number) -> Number:
    """`pi * x` less the nearest multiple of pi, without the error of a large product."""
    return (x - x.apply(math.RoundEvenOp)) * pi


def lgamma(x: Number) -> Number:
    """Stirling's series, after the recurrence for small arguments and the reflection for negative ones."""
    y = (x < 0).select(1 - x, x)
    z, steps = (y < _SHIFT).select(y + _SHIFT, y), y
    for step in range(1, _SHIFT):
        steps *= y + step
    series = _polynomial(1 / (z * z), [b / (n * (n - 1)) for n, b in _BERNOULLI.items()]) / z
    value = (z - 0.5) * (_log(z) - 1) + (log(2 * pi) - 1) / 2 + series - (y < _SHIFT).select(_log(_abs(steps)), 0)
    value = (x < 0).select(log(pi) - _log(_abs(_angle(x).apply(math.SinOp))) - value, value)
    return _abs(x).equals(inf).select(inf, (x.equals(1) | x.equals(2)).select(0, value))


def digamma(x: Number) -> Number:
    """The derivative of `lgamma`, by the same steps."""
    y = (x < 0).select(1 - x, x)
    z = y + _SHIFT
    value = _log(z) - 0.5 / z - _polynomial(1 / (z * z), [0, *(b / n for n, b in _BERNOULLI.items())])
    for step in reversed(range(_SHIFT)):
        value -= 1 / (y + step)
    value = (x < 0).select(value - pi / _angle(x).apply(math.TanOp), value)
    return ((x <= 0) & x.equals(x.apply(math.FloorOp))).select(nan, value)


def erf_inv(x: Number) -> Number:
    """Winitzki's estimate, refined by Halley's method."""
    size, shape = _abs(x), 0.147
    tail = (-size).apply(math.Log1pOp) + size.apply(math.Log1pOp)
    middle = 2 / (pi * shape) + tail / 2
    y = _abs((middle * middle - tail / shape).apply(math.SqrtOp) - middle).apply(math.SqrtOp)
    y = (size < 0.01).select(size * (sqrt(pi) / 2), y)
    for _ in range(3):
        error = (size < 0.5).select(y.apply(math.ErfOp) - size, (1 - size) - y.apply(math.ErfcOp))
        step = error * (y * y).apply(math.ExpOp) * (sqrt(pi) / 2)
        y -= step / (1 + y * step)
    return size.equals(1).select(inf, (size > 1).select(nan, y)).apply(math.CopySignOp, x)


def bessel_i1e(x: Number) -> Number:
    """The power series up to 18, and the asymptotic one beyond."""
    size = _abs(x)
    series = [1 / (factorial(k) * factorial(k + 1)) for k in range(36)]
    near = _polynomial(size * size / 4, series) * size / 2 * (-size).apply(math.ExpOp)
    asymptotic = [prod(((2 * j - 1) ** 2 - 4) / (8 * j) for j in range(1, k + 1)) for k in range(22)]
    far = _polynomial(1 / size, asymptotic) / (size * (2 * pi)).apply(math.SqrtOp)
    return (size <= 18).select(near, far).apply(math.CopySignOp, x)
