"""The functions of the C library, which answer with a NaN or an infinity where Python's raise."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

from mlir_builtin import FloatFormat
from mlir_dialects.common.numbers import floats


def _is_native(format: FloatFormat) -> bool:
    return format.name in ("f32", "f64")


def native(function: Callable[..., float | None]) -> Callable[..., int | None]:
    """Arithmetic on bits from a function of doubles. As in LLVM, it only takes on `f32` and `f64`."""

    def compute(*arguments: Any) -> int | None:
        *operands, format = arguments
        if not _is_native(format):
            return None
        try:
            result = function(*map(format.to_float, operands))
        except OverflowError:
            result = math.inf
        except ValueError:
            result = math.nan
        if result is None:
            return None
        nans = [bits for bits in operands if format.is_nan(bits)]
        return floats.quiet(nans[0], format) if nans and math.isnan(result) else floats.rounded(result, format)

    return compute


def _unless_negative(function: Callable[[float], float], at_zero: float | None = None) -> Callable[..., int | None]:
    def compute(x: float) -> float | None:
        if math.copysign(1, x) < 0:
            return None
        return function(x) if x or at_zero is None else at_zero

    return native(compute)


sqrt = _unless_negative(math.sqrt)
log = _unless_negative(math.log, -math.inf)
log2 = _unless_negative(math.log2, -math.inf)
log10 = _unless_negative(math.log10, -math.inf)


@native
def log1p(x: float) -> float | None:
    return None if x < -1 else -math.inf if x == -1 else math.log1p(x)


@native
def sinh(x: float) -> float:
    try:
        return math.sinh(x)
    except OverflowError:
        return math.copysign(math.inf, x)


@native
def atanh(x: float) -> float:
    return math.copysign(math.inf, x) if abs(x) == 1 else math.atanh(x)


@native
def power(x: float, y: float) -> float:
    infinity = math.copysign(math.inf, x) if y % 2 == 1 else math.inf
    try:
        return infinity if x == 0 and y < 0 else math.pow(x, y)
    except OverflowError:
        return infinity


def _natively_to_whole(function: Callable[[Any], int]) -> Callable[[int, FloatFormat], int | None]:
    compute = floats.to_whole(function)
    return lambda a, format: compute(a, format) if _is_native(format) else None


ceil, floor, round_even = floats.to_whole(math.ceil), floats.to_whole(math.floor), floats.to_whole(round)
trunc = _natively_to_whole(math.trunc)
round_away = _natively_to_whole(lambda x: math.trunc(2 * x) - math.trunc(x))
