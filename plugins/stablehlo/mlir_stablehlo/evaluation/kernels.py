"""What each elementwise op computes, as a function of arrays that broadcast against each other.

Where the specification leaves a result open, such as that of an integer division by zero, it is XLA's.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import ml_dtypes
import numpy as np

from mlir_dialects.common.numbers import integers
from mlir_dialects.common.numbers.arrays import FORMS, count_ones, round_away
from mlir_stablehlo import chlo, stablehlo
from mlir_stablehlo.evaluation import special
from mlir_stablehlo.evaluation.numbers import Numbers
from mlir_stablehlo.evaluation.table import Function, Tensor


def with_ordered_zeros(apply: Function, ufunc: np.ufunc, *arrays: Tensor) -> Tensor:
    """`apply(ufunc, *arrays)`. Unlike NumPy's, a maximum or minimum of floats counts -0 as less than +0."""
    result = np.asarray(apply(ufunc, *arrays))
    if ufunc not in (np.maximum, np.minimum) or result.dtype.kind != "f" or not result.size:
        return result
    # The zero that should lose is the least of all signed words for a maximum, and of unsigned ones for a minimum.
    words = result.view(f"{'i' if ufunc is np.maximum else 'u'}{result.itemsize}")
    if words.min() != np.iinfo(words.dtype).min:
        return result
    signs = (np.asarray(np.signbit(array)) for array in arrays)
    is_negative = apply(np.logical_and if ufunc is np.maximum else np.logical_or, *signs)
    return np.where(result == 0, np.where(is_negative, -0.0, 0.0).astype(result.dtype), result)


def comparison(direction: str) -> Function:
    """The test for a direction such as `LT`. Complex numbers are ordered by their real parts first."""
    holds = integers.RELATIONS[direction.lower()]

    def compare(a: Tensor, b: Tensor) -> Any:
        if a.dtype.kind != "c":
            return holds(a, b)
        return np.where(a.real == b.real, holds(a.imag, b.imag), holds(a.real, b.real))

    return compare


def _extremum(ufunc: np.ufunc, direction: str) -> Function:
    keeps_first = comparison(direction)

    def choose(a: Tensor, b: Tensor) -> Tensor:
        if a.dtype.kind == "c":
            return np.where(keeps_first(a, b), a, b)
        return with_ordered_zeros(np.ufunc.__call__, ufunc, a, b)

    return choose


maximum, minimum = _extremum(np.maximum, "GT"), _extremum(np.minimum, "LT")


def _divide_integers(a: Tensor, b: Tensor) -> Any:
    return np.where(b == 0, ~b.dtype.type(0), (a - np.fmod(a, b)) // b)


def _remainder(a: Tensor, b: Tensor) -> Any:
    if a.dtype.kind == "c":
        quotient = a / b
        return a - b * _complex(np.trunc(quotient.real), np.trunc(quotient.imag))
    return np.fmod(a, b) if a.dtype.kind == "f" else np.where(b == 0, a, np.fmod(a, b))


def _power(a: Tensor, b: Tensor) -> Any:
    if a.dtype.kind == "f":
        # With a single exponent of 0.5 NumPy takes the square root, which differs at -0 and at -infinity.
        return np.power(np.where((b == 0.5) & np.isinf(a), np.inf, a + 0) if b.size == 1 and b == 0.5 else a, b)
    if a.dtype.kind != "i":
        return np.power(a, b)
    return np.where((b < 0) & (abs(a) != 1), 0, np.power(a, np.where(b < 0, b & 1, b)))


def _complex(real: Tensor, imaginary: Tensor) -> Tensor:
    result = np.empty(np.broadcast_shapes(real.shape, imaginary.shape), np.result_type(real.dtype, np.complex64))
    result.real, result.imag = real, imaginary
    return result


def _sign(a: Tensor) -> Any:
    if a.dtype.kind == "c":
        return np.where(a == 0, a, _complex(a.real / abs(a), a.imag / abs(a)))
    return np.where(a == 0, a, np.sign(a))


def _log1p(a: Tensor) -> Any:
    """NumPy's adds 1 to a complex number first, which loses a small one."""
    x, y = a.real.astype(np.float64), a.imag.astype(np.float64)
    magnitude = np.where(abs(a) < 0.5, np.log1p(x * (2 + x) + y * y) / 2, np.log(np.hypot(1 + x, y)))
    return _complex(magnitude, np.arctan2(y, 1 + x))


def _logistic(a: Tensor) -> Any:
    return 1 / (1 + np.exp(-a))


def _asin_acos_kernel(z: Tensor) -> Tensor:
    """The real part `w` has `atan2(z.real, w) == asin(z).real`, and the imaginary one is `abs(asin(z).imag)`."""
    z = _complex(abs(z.real), abs(z.imag)).astype(np.complex128)
    return _complex((np.sqrt(1 - z) * np.sqrt(1 + z)).real, np.arcsin(z).imag)


def _shift_left(numbers: Numbers, a: Tensor, b: Tensor) -> Any:
    return numbers.bits(a) << numbers.bits(b)  # NumPy gives 0 for a shift by the whole width or more.


def _shift_right_logical(numbers: Numbers, a: Tensor, b: Tensor) -> Any:
    return numbers.bits(a) >> numbers.bits(b)


def _shift_right_arithmetic(numbers: Numbers, a: Tensor, b: Tensor) -> Any:
    words, spare = a.view(f"i{a.itemsize}"), 8 * a.itemsize - numbers.width
    amount = np.minimum(numbers.bits(b), numbers.width - 1).astype(words.dtype)
    return (words << spare >> spare if spare else words) >> amount


def _count_leading_zeros(numbers: Numbers, a: Tensor) -> Any:
    words = numbers.bits(a)
    for step in range(numbers.width.bit_length() - 1):
        words = words | words >> words.dtype.type(1 << step)
    return numbers.width - count_ones(words)


def _multiply_high(numbers: Numbers, a: Tensor, b: Tensor) -> Any:
    multiply = integers.multiply_extended_signed if numbers.kind == "i" else integers.multiply_extended_unsigned
    return FORMS[multiply](a, b, numbers.width)[1]


def _next_after(numbers: Numbers, a: Tensor, b: Tensor) -> Any:
    return np.where(a == b, numbers.store(b), np.nextafter(numbers.store(a), numbers.store(b)))


def reduce_precision(array: Tensor, numbers: Numbers, exponent_bits: int, mantissa_bits: int) -> Tensor:
    """Elements rounded to fewer bits of mantissa, with infinity and zero for those beyond the smaller exponent."""
    own, result = ml_dtypes.finfo(array.dtype), array  # type: ignore[no-untyped-call]
    if (dropped := own.nmant - mantissa_bits) > 0:
        words = numbers.bits(array)
        word = words.dtype.type
        bias = (words >> word(dropped) & word(1)) + word((1 << dropped - 1) - 1)
        result = np.asarray((words + bias) >> word(dropped) << word(dropped)).view(array.dtype)
    values = numbers.load(result)
    if exponent_bits < own.nexp:
        greatest = (1 << exponent_bits - 1) - 1
        magnitude = np.where(abs(values) >= 2.0 ** (greatest + 1), np.inf, abs(values))
        values = np.copysign(np.where(magnitude < 2.0 ** (1 - greatest), 0, magnitude), values)
    return np.where(np.isnan(numbers.load(array)), array, numbers.store(values))


_ANY_KIND: dict[type, Function] = {
    stablehlo.AbsOp: np.abs,
    stablehlo.AddOp: np.add,
    stablehlo.AndOp: np.bitwise_and,
    stablehlo.Atan2Op: np.arctan2,
    stablehlo.CbrtOp: np.cbrt,
    stablehlo.CeilOp: np.ceil,
    stablehlo.ClampOp: lambda least, a, greatest: minimum(maximum(a, least), greatest),
    stablehlo.ComplexOp: _complex,
    stablehlo.CosineOp: np.cos,
    stablehlo.DivOp: np.divide,
    stablehlo.ExpOp: np.exp,
    stablehlo.Expm1Op: np.expm1,
    stablehlo.FloorOp: np.floor,
    stablehlo.ImagOp: lambda a: a.imag.copy(),
    stablehlo.IsFiniteOp: np.isfinite,
    stablehlo.Log1pOp: np.log1p,
    stablehlo.LogOp: np.log,
    stablehlo.LogisticOp: _logistic,
    stablehlo.MaxOp: maximum,
    stablehlo.MinOp: minimum,
    stablehlo.MulOp: np.multiply,
    stablehlo.NegOp: np.negative,
    stablehlo.NotOp: np.invert,
    stablehlo.OrOp: np.bitwise_or,
    stablehlo.PowOp: _power,
    stablehlo.RealOp: lambda a: a.real.copy(),
    stablehlo.RemOp: _remainder,
    stablehlo.RoundNearestEvenOp: np.rint,
    stablehlo.RoundOp: round_away,
    stablehlo.RsqrtOp: lambda a: 1 / np.sqrt(a),
    stablehlo.SignOp: _sign,
    stablehlo.SineOp: np.sin,
    stablehlo.SqrtOp: np.sqrt,
    stablehlo.SubtractOp: np.subtract,
    stablehlo.TanOp: np.tan,
    stablehlo.TanhOp: np.tanh,
    stablehlo.XorOp: np.bitwise_xor,
    chlo.AcosOp: np.arccos,
    chlo.AcoshOp: np.arccosh,
    chlo.AsinAcosKernelOp: _asin_acos_kernel,
    chlo.AsinOp: np.arcsin,
    chlo.AsinhOp: np.arcsinh,
    chlo.AtanOp: np.arctan,
    chlo.AtanhOp: np.arctanh,
    chlo.BesselI1eOp: special.bessel_i1e,
    chlo.ConjOp: np.conjugate,
    chlo.CoshOp: np.cosh,
    chlo.DigammaOp: special.digamma,
    chlo.ErfInvOp: special.erf_inv,
    chlo.ErfOp: special.erf,
    chlo.ErfcOp: special.erfc,
    chlo.IsInfOp: np.isinf,
    chlo.IsNegInfOp: np.isneginf,
    chlo.IsPosInfOp: np.isposinf,
    chlo.LgammaOp: special.lgamma,
    chlo.PolygammaOp: special.polygamma,
    chlo.SinhOp: np.sinh,
    chlo.SquareOp: np.square,
    chlo.TanOp: np.tan,
    chlo.ZetaOp: special.zeta,
}
_FOR_KIND: dict[tuple[type, str], Function] = {
    (stablehlo.Atan2Op, "c"): lambda y, x: -1j * np.log((x + 1j * y) / np.sqrt(x * x + y * y)),
    (stablehlo.CbrtOp, "c"): lambda a: a ** (1 / 3),
    (stablehlo.DivOp, "i"): _divide_integers,
    (stablehlo.DivOp, "u"): _divide_integers,
    (stablehlo.Log1pOp, "c"): _log1p,
}
_WITH_NUMBERS: dict[type, Callable[..., Any]] = {
    stablehlo.ClzOp: _count_leading_zeros,
    stablehlo.PopulationCountOp: lambda numbers, a: count_ones(numbers.bits(a)),
    stablehlo.ShiftLeftOp: _shift_left,
    stablehlo.ShiftRightArithmeticOp: _shift_right_arithmetic,
    stablehlo.ShiftRightLogicalOp: _shift_right_logical,
    chlo.MulhiOp: _multiply_high,
    chlo.NextAfterOp: _next_after,
}
CLASSES = (*_ANY_KIND, *_WITH_NUMBERS)


def kernel(op_class: type, numbers: Numbers) -> Function:
    """The function for one of `CLASSES`, on loaded operands. Its result shares no memory with them."""
    op_class = next(base for base in op_class.__mro__ if base in CLASSES)
    if op_class in _WITH_NUMBERS:
        return partial(_WITH_NUMBERS[op_class], numbers)
    return _FOR_KIND.get((op_class, numbers.kind)) or _ANY_KIND[op_class]


_APPROXIMATED = (
    stablehlo.Atan2Op, stablehlo.CbrtOp, stablehlo.CosineOp, stablehlo.ExpOp, stablehlo.Expm1Op, stablehlo.Log1pOp,
    stablehlo.LogOp, stablehlo.PowOp, stablehlo.SineOp, stablehlo.TanOp, stablehlo.TanhOp, chlo.AcosOp, chlo.AcoshOp,
    chlo.AsinOp, chlo.AsinhOp, chlo.AtanOp, chlo.AtanhOp, chlo.CoshOp, chlo.ErfOp, chlo.ErfcOp, chlo.SinhOp, chlo.TanOp,
    stablehlo.RsqrtOp, chlo.ErfInvOp,
)  # fmt: skip


def precise_kernel(op_class: type, numbers: Numbers) -> Function | None:
    """A kernel that rounds as the op's lowering to `math` does, where the fast one may be off in the last bits."""
    if numbers.kind != "f":
        return None
    if issubclass(op_class, stablehlo.LogisticOp):
        return lambda a: 1 / (1 + np.exp(-a.astype(np.float64)).astype(a.dtype))
    if not issubclass(op_class, _APPROXIMATED):
        return None
    function = kernel(op_class, numbers)
    return lambda *operands: function(*(array.astype(np.float64) for array in operands))
