"""The functions of `integers` and `floats` once more, for whole arrays. This module imports NumPy.

`FORMS` maps a `compute` function to a function of arrays and then of the same `arguments`. An array of integers holds
signed numbers, or booleans for one bit. A form gives `NotImplemented` where the exact evaluator must decide.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mlir_builtin import FloatFormat, FloatType, IntegerType, dtype_of
from mlir_dialects.common.numbers import floats, functions, integers
from mlir_runner import with_poison

__all__ = ["FORMS", "count_ones", "narrowed", "round_away"]

Numbers: TypeAlias = NDArray[Any]
Form: TypeAlias = Callable[..., Any]


@cache
def dtype_for(measure: int | FloatFormat) -> np.dtype[Any]:
    return dtype_of(IntegerType(measure) if isinstance(measure, int) else FloatType(measure.name))


def has_forms(measure: int | FloatFormat) -> bool:
    """Whether NumPy computes on such numbers as the evaluators do. A format that lacks zero or NaN gives poison."""
    if isinstance(measure, int):
        return 0 < measure <= 64
    fills_dtype = measure.width == 8 * dtype_for(measure).itemsize and not dtype_for(measure).hasobject
    return fills_dtype and measure.is_zero(0) and measure.is_nan(measure.from_float(math.nan))


def signed(a: Numbers) -> Numbers:
    return -a.astype(np.int8) if a.dtype.kind == "b" else a


def unsigned(a: Numbers, width: int) -> Numbers:
    words = np.asarray(a).view(f"u{a.itemsize}")
    return words if width in (1, 8 * a.itemsize) else words & words.dtype.type(integers.all_ones(width))


def wrapped(a: Any, width: int) -> Numbers:
    """The low bits of integers of any dtype."""
    if width == 1:
        return np.asarray(a if a.dtype.kind == "b" else (a & a.dtype.type(1)).astype(bool))
    narrow = np.asarray(a).astype(dtype_for(width), copy=False)
    spare = narrow.dtype.type(8 * narrow.itemsize - width)
    return np.asarray(narrow << spare >> spare) if spare else narrow


def _on_signed(function: Form) -> Form:
    return lambda a, b, width: wrapped(function(signed(a), signed(b)), width)


def _on_unsigned(function: Form) -> Form:
    return lambda a, b, width: wrapped(function(unsigned(a, width), unsigned(b, width)), width)


def _dividing(form: Form, may_overflow: bool = False) -> Form:
    def divide(a: Numbers, b: Numbers, width: int) -> Any:
        overflows = may_overflow and ((signed(a) == -integers.least_signed(width)) & (signed(b) == -1)).any()
        return NotImplemented if overflows or not b.all() else form(a, b, width)

    return divide


def _rounded_up(a: Numbers, b: Numbers) -> Numbers:
    return a // b + (a % b != 0)  # type: ignore[no-any-return]


def _shifting(function: Form, is_signed: bool) -> Form:
    def shift(a: Numbers, b: Numbers, width: int) -> Any:
        value, amount = signed(a) if is_signed else unsigned(a, width), unsigned(b, width)
        return with_poison(wrapped(function(value, amount.astype(value.dtype)), width), amount >= width)

    return shift


def _add_with_carry(a: Numbers, b: Numbers, width: int) -> Any:
    total = wrapped(signed(a) + signed(b), width)
    return total, unsigned(total, width) < unsigned(a, width)


def _multiply_extended(is_signed: bool) -> Form:
    def multiply(a: Numbers, b: Numbers, width: int) -> Any:
        x, y = (signed(v).astype(np.int64).view(np.uint64) if is_signed else unsigned(v, width) for v in (a, b))
        x, y, half, mask = x.astype(np.uint64), y.astype(np.uint64), np.uint64(32), np.uint64(0xFFFFFFFF)
        low, middle = x * y, (x >> half) * (y & mask) + ((x & mask) * (y & mask) >> half)
        high = (x >> half) * (y >> half) + (middle >> half) + ((x & mask) * (y >> half) + (middle & mask) >> half)
        if is_signed:
            high = high - y * (signed(a) < 0) - x * (signed(b) < 0)
        if width < 64:
            high = high << np.uint64(64 - width) | low >> np.uint64(width)
        return wrapped(low, width), wrapped(high, width)

    return multiply


def _power(a: Numbers, b: Numbers, width: int) -> Any:
    if (signed(b) < 0).any():
        return NotImplemented
    return wrapped(np.power(unsigned(a, width), unsigned(b, width)), width)


def count_ones(words: Numbers) -> Numbers:
    octets = np.asarray(words)[..., None].copy().view(np.uint8)
    return np.unpackbits(octets, axis=-1).sum(axis=-1)  # type: ignore[no-any-return]


def _integer_comparison(predicate: str) -> Form:
    holds = integers.RELATIONS[predicate[-2:]]
    if predicate[0] == "s":
        return lambda a, b, width: holds(signed(a), signed(b))
    return lambda a, b, width: holds(unsigned(a, width), unsigned(b, width))


def widened(a: Numbers) -> Numbers:
    """Floats in a dtype that NumPy computes on quickly, and precisely enough to round the result again."""
    return a.astype(np.float32) if a.itemsize < 4 else a


def narrowed(a: Any, format: FloatFormat) -> Numbers:
    """Floats rounded once to the nearest of `format`."""
    a, dtype = np.asarray(a), dtype_for(format)
    if a.itemsize == 8 and dtype.itemsize < 4:  # The conversion would go through `float32`, and round twice.
        single = a.astype(np.float32)
        a = _rounded_to_odd(single, a - single)
    return np.asarray(a, dtype)


def _rounded_to_odd(nearest: Any, error: Any) -> Numbers:
    """Of the two neighbours of `nearest + error`, the one whose last bit is set. That may be rounded once more."""
    nearest = np.asarray(nearest)
    moves = (error != 0) & np.isfinite(error) & (nearest.view(f"i{nearest.itemsize}") % 2 == 0)
    return np.asarray(np.where(moves, np.nextafter(nearest, np.copysign(np.inf, error).astype(nearest.dtype)), nearest))


def on_floats(function: Form) -> Form:
    """The form for a function whose result is right when it is rounded from a wider format."""
    return lambda *values: narrowed(function(*map(widened, values[:-1])), values[-1])


def on_doubles(function: Form) -> Form:
    return lambda *values: narrowed(function(*(a.astype(np.float64, copy=False) for a in values[:-1])), values[-1])


def _maximum(a: Numbers, b: Numbers) -> Numbers:
    return np.where(a == b, np.where(np.signbit(a), b, a), np.maximum(a, b))


def _minimum(a: Numbers, b: Numbers) -> Numbers:
    return np.where(a == b, np.where(np.signbit(a), a, b), np.minimum(a, b))


def _skipping_nan(choose: Form) -> Form:
    return lambda a, b: np.where(np.isnan(a), b, np.where(np.isnan(b), a, choose(a, b)))


def round_away(a: Numbers) -> Numbers:
    whole = np.trunc(a)
    return np.copysign(abs(whole) + (abs(a - whole) >= 0.5), a)


def _fused_multiply_add(a: Numbers, b: Numbers, c: Numbers, format: FloatFormat) -> Any:
    x, y, addend = (value.astype(np.float64, copy=False) for value in (a, b, c))
    product = x * y
    total, error = _sum_and_error(product, addend)
    if format.width <= 32:  # The product is exact.
        return narrowed(_rounded_to_odd(total, error), format)
    if not all(((value == 0) | ((abs(value) > 1e-120) & (abs(value) < 1e120))).all() for value in (x, y, addend)):
        return NotImplemented  # A step below might overflow or underflow.
    (x_high, x_low), (y_high, y_low) = _halves(x), _halves(y)
    lost = ((x_high * y_high - product) + x_high * y_low + x_low * y_high) + x_low * y_low
    rest = _rounded_to_odd(*_sum_and_error(error, lost))
    return np.where(rest == 0, total, total + rest)


def _sum_and_error(a: Any, b: Any) -> tuple[Any, Any]:
    total = a + b
    part = total - a
    return total, (a - (total - part)) + (b - part)


def _halves(a: Any) -> tuple[Any, Any]:
    """Two doubles of 26 bits each whose sum is `a`, so that their products are exact."""
    scaled = a * (2.0**27 + 1)
    high = scaled - (scaled - a)
    return high, a - high


def _float_comparison(predicate: str) -> Form:
    holds = integers.RELATIONS.get(predicate[1:])
    if_unordered, if_ordered = predicate[0] == "u" or predicate == "true", predicate in ("ord", "true")

    def compare(a: Numbers, b: Numbers, format: FloatFormat) -> Any:
        a, b = widened(a), widened(b)
        if holds is not None and if_unordered == (holds is operator.ne):
            return holds(a, b)
        return np.where(np.isnan(a) | np.isnan(b), if_unordered, if_ordered if holds is None else holds(a, b))

    return compare


def _convert(a: Numbers, format: FloatFormat, target: FloatFormat, rounding: Any = round) -> Any:
    return narrowed(widened(a), target) if rounding is round else NotImplemented


def _to_float(numbers: Numbers, target: FloatFormat) -> Any:
    if target.width >= 32:
        return numbers.astype(dtype_for(target))
    doubles = numbers.astype(np.float64)
    return NotImplemented if (abs(doubles) >= 2.0**53).any() else narrowed(doubles, target)


def _to_integer(a: Numbers, least: int, width: int) -> Any:
    whole = np.trunc(a.astype(np.float64))
    fits = (whole >= float(least)) & (whole < float(least + (1 << width)))
    return with_poison(wrapped(np.where(fits, whole, 0).astype(np.int64 if least else np.uint64), width), ~fits)


def _integer_power(a: Numbers, b: Numbers, format: FloatFormat, width: int) -> Any:
    x = a.astype(np.float64)
    magnitude = np.power(abs(x), signed(b).astype(np.float64))
    return narrowed(np.where(signed(b) % 2, np.copysign(magnitude, x), magnitude), format)


def _each(function: Callable[[float], float]) -> Form:
    """For a function that NumPy lacks."""
    return lambda a: np.fromiter(map(function, a.ravel().tolist()), float, a.size).reshape(a.shape)


_ERF_STEPS, _ERF_SATURATES = 512, 6


@cache
def _erf_series() -> list[Numbers]:
    """The first Taylor coefficients of `erf`, highest first, around each multiple of `1 / _ERF_STEPS`."""
    x = np.arange(_ERF_SATURATES * _ERF_STEPS + 1) / _ERF_STEPS
    series = [_each(math.erf)(x), 2 / math.sqrt(math.pi) * np.exp(-x * x)]
    for n in range(2, 6):
        series.append(-2 * (x * series[-1] + (n - 2) / (n - 1) * series[-2]) / n)
    return series[::-1]


def _erf(a: Numbers, format: FloatFormat) -> Numbers:
    """From a table, wherever its error cannot show in `format`. So the bits are those of the C library's."""
    x = a.astype(np.float64).ravel()
    if a.itemsize == 8:
        return np.reshape(_each(math.erf)(x), a.shape)
    size = np.fmin(abs(x), _ERF_SATURATES)
    nearest = np.rint(size * _ERF_STEPS)
    places, distance = nearest.astype(np.intp), size - nearest / _ERF_STEPS
    total = np.zeros_like(x)
    for coefficients in _erf_series():
        total *= distance
        total += coefficients.take(places)
    total = np.copysign(total, x)
    result = narrowed(total * (1 - 1e-13), format)
    is_open = (result != narrowed(total * (1 + 1e-13), format)) | np.isnan(x)
    result[is_open] = narrowed(_each(math.erf)(x[is_open]), format)
    return result.reshape(a.shape)


_SAME_NAME = (
    "cbrt",
    "exp",
    "exp2",
    "expm1",
    "log",
    "log2",
    "log10",
    "log1p",
    "sin",
    "cos",
    "tan",
    "sinh",
    "cosh",
    "tanh",
)
_INVERSES = ("sin", "cos", "tan", "tan2", "sinh", "cosh", "tanh")
_ORDERS = ("lt", "le", "gt", "ge")

FORMS: dict[Callable[..., Any], Form] = {
    integers.add: _on_signed(np.add),
    integers.subtract: _on_signed(np.subtract),
    integers.multiply: _on_signed(np.multiply),
    integers.and_: lambda a, b, width: a & b,
    integers.or_: lambda a, b, width: a | b,
    integers.xor: lambda a, b, width: a ^ b,
    integers.max_signed: _on_signed(np.maximum),
    integers.min_signed: _on_signed(np.minimum),
    integers.max_unsigned: _on_unsigned(np.maximum),
    integers.min_unsigned: _on_unsigned(np.minimum),
    integers.divide_unsigned: _dividing(_on_unsigned(np.floor_divide)),
    integers.ceil_divide_unsigned: _dividing(_on_unsigned(_rounded_up)),
    integers.remainder_unsigned: _dividing(_on_unsigned(np.remainder)),
    integers.divide_signed: _dividing(_on_signed(lambda a, b: (a - np.fmod(a, b)) // b), may_overflow=True),
    integers.ceil_divide_signed: _dividing(_on_signed(_rounded_up), may_overflow=True),
    integers.floor_divide_signed: _dividing(_on_signed(np.floor_divide), may_overflow=True),
    integers.remainder_signed: _dividing(_on_signed(np.fmod), may_overflow=True),
    integers.shift_left: _shifting(np.left_shift, is_signed=False),
    integers.shift_right_unsigned: _shifting(np.right_shift, is_signed=False),
    integers.shift_right_signed: _shifting(np.right_shift, is_signed=True),
    integers.add_with_carry: _add_with_carry,
    integers.multiply_extended_unsigned: _multiply_extended(is_signed=False),
    integers.multiply_extended_signed: _multiply_extended(is_signed=True),
    integers.power: _power,
    integers.zero_extend: lambda a, width, target: wrapped(unsigned(a, width), target),
    integers.sign_extend: lambda a, width, target: wrapped(signed(a), target),
    **{
        integers.comparison(predicate): _integer_comparison(predicate)
        for predicate in ("eq", "ne", *(sign + order for sign in "su" for order in _ORDERS))
    },
    floats.negate: on_floats(np.negative),
    floats.absolute: on_floats(np.abs),
    floats.copy_sign: on_floats(np.copysign),
    floats.add: on_floats(np.add),
    floats.subtract: on_floats(np.subtract),
    floats.multiply: on_floats(np.multiply),
    floats.divide: on_floats(np.divide),
    floats.remainder: on_floats(np.fmod),
    floats.maximum: on_floats(_maximum),
    floats.minimum: on_floats(_minimum),
    floats.max_number: on_floats(_skipping_nan(_maximum)),
    floats.min_number: on_floats(_skipping_nan(_minimum)),
    floats.ceil: on_floats(np.ceil),
    floats.floor: on_floats(np.floor),
    floats.trunc: on_floats(np.trunc),
    floats.round_even: on_floats(np.rint),
    floats.round_away: on_floats(round_away),
    floats.fused_multiply_add: _fused_multiply_add,
    floats.is_finite: lambda a, format: np.isfinite(widened(a)),
    floats.convert: _convert,
    floats.from_signed: lambda a, width, target: _to_float(signed(a), target),
    floats.from_unsigned: lambda a, width, target: _to_float(unsigned(a, width), target),
    floats.to_signed: lambda a, format, width: _to_integer(a, -integers.least_signed(width), width),
    floats.to_unsigned: lambda a, format, width: _to_integer(a, 0, width),
    **{
        floats.comparison(predicate): _float_comparison(predicate)
        for predicate in ("true", "false", "ord", "uno", *(kind + r for kind in "ou" for r in integers.RELATIONS))
    },
    **{getattr(functions, name): on_doubles(getattr(np, name)) for name in _SAME_NAME},
    **{getattr(functions, f"a{name}"): on_doubles(getattr(np, f"arc{name}")) for name in _INVERSES},
    functions.sqrt: on_floats(np.sqrt),
    functions.rsqrt: on_doubles(lambda a: 1 / np.sqrt(a)),
    functions.erf: _erf,
    functions.erfc: on_doubles(_each(math.erfc)),
    # With a scalar exponent of 0.5 NumPy takes the square root, which differs at -0 and at -infinity.
    functions.power: on_doubles(lambda a, b: np.power(np.where((b == 0.5) & ((a == 0) | np.isinf(a)), abs(a), a), b)),
    functions.integer_power: _integer_power,
}
