"""Rounding to whole numbers and to narrower formats, done on a float's bits.

Drivers get GLSL's instructions for it wrong at ties, at negative zero and for large doubles, choose the direction of a
conversion themselves, and may simplify tricks in float arithmetic away.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import inf
from typing import NamedTuple

from mlir_builtin import element_type_of
from mlir_core import Type
from mlir_spirv.lowering.terms import Term, width_of

MANTISSA_BITS = {16: 10, 32: 23, 64: 52}
BIASES = {16: 15, 32: 127, 64: 1023}


class _Parts(NamedTuple):
    """A float cut after its last kept digit, as integers that compare as the floats do."""

    sign: Term
    fraction: Term
    half: Term
    is_odd: Term


def _rounded(x: Term, goes_outwards: Callable[[_Parts], Term], least: int = 0, digits: int | None = None) -> Term:
    """A multiple of `2**least`, with at most `digits` binary digits after its first."""
    mantissa, bits = MANTISSA_BITS[x.width], x.bits()
    digits = digits or mantissa
    size, smallest = bits & (1 << x.width - 1) - 1, BIASES[x.width] + least
    exponent = (size >> mantissa) - smallest
    is_tiny = exponent < 0
    step = bits.like(1 << mantissa) >> (is_tiny | (exponent > digits)).choose(digits, exponent)
    fraction = is_tiny.choose(size, size & step - 1)
    half = is_tiny.choose(smallest - 1 << mantissa, step + 1 >> 1)
    sign, kept = bits ^ size, size - fraction
    is_odd = exponent.equals(0) | ~(kept & step).equals(0)
    # A carry out of the mantissa raises the exponent, as it should.
    kept += goes_outwards(_Parts(sign, fraction, half, is_odd)).choose(is_tiny.choose(smallest << mantissa, step), 0)
    return (sign | kept).reinterpreted(element_type_of(x.type))


def _is_nearer_or_odd(parts: _Parts) -> Term:
    return (parts.fraction > parts.half) | parts.fraction.equals(parts.half) & parts.is_odd


def narrowed(x: Term, element: Type) -> Term:
    """The nearest number of a narrower format. It is found first, so that the device's conversion is exact."""
    digits, bias = MANTISSA_BITS[width_of(element)], BIASES[width_of(element)]
    nearest = _rounded(x, _is_nearer_or_odd, 1 - bias - digits, digits)
    nearest = (abs(nearest) >= 2.0 ** (bias + 1)).choose((x < 0).choose(x.like(-inf), inf), nearest)
    return x.is_nan().choose(x, nearest).rounded_to(element)


ROUNDINGS: dict[str, Callable[[Term], Term]] = {
    "math.trunc": partial(_rounded, goes_outwards=lambda parts: parts.fraction < 0),
    "math.floor": partial(_rounded, goes_outwards=lambda parts: (parts.fraction > 0) & (parts.sign < 0)),
    "math.ceil": partial(_rounded, goes_outwards=lambda parts: (parts.fraction > 0) & parts.sign.equals(0)),
    "math.round": partial(_rounded, goes_outwards=lambda parts: parts.fraction >= parts.half),
    "math.roundeven": partial(_rounded, goes_outwards=_is_nearer_or_odd),
}
