"""`x * y + z` with one rounding, done on the floats' bits. Vulkan lets a device round the product too."""

from __future__ import annotations

from typing import NamedTuple

from mlir_builtin import element_type_of
from mlir_spirv.lowering.integers import count_leading_zeros, multiply_wide
from mlir_spirv.lowering.rounding import BIASES, MANTISSA_BITS
from mlir_spirv.lowering.terms import Term


def _one_if(condition: Term, model: Term) -> Term:
    return condition.choose(model.like(1), 0)


def _at_most(count: Term, limit: int) -> Term:
    return (count > limit).choose(limit, count)


def _shifted_down(word: Term, count: Term) -> Term:
    """Sets the lowest bit if any was lost, which is all that rounding needs to know of them."""
    count = _at_most(count, word.width - 1)
    kept = word >> count
    return kept | _one_if(~(kept << count).equals(word), word)


class _Wide(NamedTuple):
    """An integer of two words."""

    low: Term
    high: Term

    def plus(self, other: _Wide) -> _Wide:
        low = self.low + other.low
        return _Wide(low, self.high + other.high + _one_if(low.is_below(self.low), low))

    def negated_if(self, condition: Term) -> _Wide:
        high = ~self.high + _one_if(self.low.equals(0), self.low)
        return _Wide(condition.choose(-self.low, self.low), condition.choose(high, self.high))

    def shifted_down(self, count: Term) -> _Wide:
        """As `_shifted_down`."""
        width = count.width
        count = _at_most(count, 2 * width - 1)
        is_far, count = count >= width, count & width - 1
        low = is_far.choose(self.high | _one_if(~self.low.equals(0), count), self.low)
        high = is_far.choose(0, self.high)
        return _Wide(_shifted_down(low, count) | high << 1 << width - 1 - count, high >> count)

    def leading_digits(self) -> tuple[Term, Term]:
        """A word with the leading 1 in its second bit, shortened as by `_shifted_down`, and the zeros before that 1."""
        width, is_short = self.low.width, self.high.equals(0)
        high, low = is_short.choose(self.low, self.high), is_short.choose(0, self.low)
        zeros = count_leading_zeros(high | 1)
        high, low = high << zeros | low >> 1 >> width - 1 - zeros, low << zeros
        return high >> 1 | _one_if(~(high & 1 | low).equals(0), low), is_short.choose(zeros + width, zeros)


def _split(size: Term) -> tuple[Term, Term]:
    """The digits of a positive float, with the leading 1 in the second bit, and the biased exponent of that 1."""
    mantissa = MANTISSA_BITS[size.width]
    field = size >> mantissa
    field = field.equals(0).choose(1, field)
    digits = size - (field - 1 << mantissa)
    zeros = count_leading_zeros(digits | 1)
    return digits << zeros - 1, field - zeros + (size.width - 1 - mantissa)


def _joined(digits: Term, exponent: Term) -> Term:
    """The bits of the nearest float to what `_split` might give."""
    mantissa, top = MANTISSA_BITS[digits.width], 2 * BIASES[digits.width] + 1
    spare, is_subnormal = digits.width - 2 - mantissa, exponent < 1
    digits = _shifted_down(digits, is_subnormal.choose(1 - exponent, 0))
    digits = digits + (digits >> spare & 1) + ((1 << spare - 1) - 1) >> spare
    return (exponent >= top).choose(top << mantissa, (is_subnormal.choose(0, exponent - 1) << mantissa) + digits)


def fused_multiply_add(x: Term, y: Term, z: Term) -> Term:
    width, element = x.width, element_type_of(x.type)
    mantissa, bias, sign_bit = MANTISSA_BITS[width], BIASES[width], 1 << width - 1
    infinity, one = 2 * bias + 1 << mantissa, bias << mantissa
    x_bits, y_bits, z_bits = x.bits(), y.bits(), z.bits()
    x_size, y_size, z_size = (bits & sign_bit - 1 for bits in (x_bits, y_bits, z_bits))
    (x_digits, x_exponent), (y_digits, y_exponent), (z_digits, z_exponent) = map(_split, (x_size, y_size, z_size))

    # Each exponent is that of the third bit of two words. Low bits are lost only where the terms cannot cancel.
    product_exponent = x_exponent + y_exponent - (bias - 1)
    exponent = ((z_exponent > product_exponent) & (z_size > 0)).choose(z_exponent, product_exponent)
    product = _Wide(*multiply_wide(x_digits, y_digits, signed=False)).shifted_down(exponent - product_exponent)
    addend = _Wide(z_digits.like(0), z_digits >> 1).shifted_down(exponent - z_exponent)
    total = product.plus(addend.negated_if((x_bits ^ y_bits ^ z_bits) < 0))
    digits, zeros = total.negated_if(total.high < 0).leading_digits()
    sign = (x_bits ^ y_bits ^ total.high) & sign_bit
    exact = digits.equals(0).choose(0, sign | _joined(digits, exponent + 2 - zeros))

    # With a zero, an infinity or a NaN nothing is rounded. A 1 stands for other factors, lest a subnormal count as 0.
    x_is_plain, y_is_plain = ((size > 0) & (size < infinity) for size in (x_size, y_size))
    x_kind = x_is_plain.choose(x_bits & sign_bit | one, x_bits).reinterpreted(element)
    y_kind = y_is_plain.choose(y_bits & sign_bit | one, y_bits).reinterpreted(element)
    special = ((x_size < infinity) & (y_size < infinity) & (z_size > 0)).choose(z, x_kind * y_kind + z)
    return (x_is_plain & y_is_plain & (z_size < infinity)).choose(exact.reinterpreted(element), special)
