"""Rounding to whole numbers, done on a float's bits.

Drivers get GLSL's instructions for it wrong at ties, at negative zero and for large doubles, and they may simplify
tricks in float arithmetic away.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from mlir_builtin import element_type_of
from mlir_spirv.lowering.terms import Term

MANTISSA_BITS = {16: 10, 32: 23, 64: 52}


class _Parts(NamedTuple):
    """Integers that compare as the floats do. Adding `unit` to `whole` gives the bits of the next whole number."""

    sign: Term
    whole: Term
    unit: Term
    fraction: Term
    half: Term


def _rounded(x: Term, goes_outwards: Callable[[_Parts], Term]) -> Term:
    mantissa, bits = MANTISSA_BITS[x.width], x.bits()
    bias = (1 << x.width - mantissa - 2) - 1
    size, one = bits & (1 << x.width - 1) - 1, bias << mantissa
    is_below_one, exponent = size < one, (size >> mantissa) - bias
    step = bits.like(1 << mantissa) >> (is_below_one | (exponent > mantissa)).choose(mantissa, exponent)
    fraction = is_below_one.choose(size, size & step - 1)
    half = is_below_one.choose(bias - 1 << mantissa, step + 1 >> 1)
    parts = _Parts(bits ^ size, size - fraction, is_below_one.choose(one, step), fraction, half)
    whole = parts.whole + goes_outwards(parts).choose(parts.unit, 0)
    return (parts.sign | whole).reinterpreted(element_type_of(x.type))


def _is_nearer_or_odd(parts: _Parts) -> Term:
    is_odd = ~(parts.whole & parts.unit).equals(0)
    return (parts.fraction > parts.half) | parts.fraction.equals(parts.half) & is_odd


ROUNDINGS: dict[str, Callable[[Term], Term]] = {
    "math.trunc": partial(_rounded, goes_outwards=lambda parts: parts.fraction < 0),
    "math.floor": partial(_rounded, goes_outwards=lambda parts: (parts.fraction > 0) & (parts.sign < 0)),
    "math.ceil": partial(_rounded, goes_outwards=lambda parts: (parts.fraction > 0) & parts.sign.equals(0)),
    "math.round": partial(_rounded, goes_outwards=lambda parts: parts.fraction >= parts.half),
    "math.roundeven": partial(_rounded, goes_outwards=_is_nearer_or_odd),
}
