"""Integer arithmetic on bit patterns. The caller wraps a result to the width; `None` is an undefined result."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

Binary = Callable[[int, int, int], int | None]
RELATIONS: dict[str, Callable[[Any, Any], bool]] = {
    name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")
}


def signed(a: int, width: int) -> int:
    return a - (1 << width) if a << 1 >> width else a


def zero(width: int) -> int:
    return 0


def one(width: int) -> int:
    return 1


def all_ones(width: int) -> int:
    return (1 << width) - 1


def least_signed(width: int) -> int:
    return 1 << width >> 1


def greatest_signed(width: int) -> int:
    return all_ones(width) >> 1


def _signless(function: Callable[[int, int], int]) -> Binary:
    return lambda a, b, width: function(a, b)


def _as_signed(function: Callable[[int, int], int]) -> Binary:
    return lambda a, b, width: function(signed(a, width), signed(b, width))


def _division(function: Binary) -> Binary:
    return lambda a, b, width: function(a, b, width) if b else None


def _signed_quotient(function: Callable[[int, int], int]) -> Binary:
    def divide(a: int, b: int, width: int) -> int | None:
        overflows = a == least_signed(width) and b == all_ones(width)
        return None if overflows or not b else function(signed(a, width), signed(b, width))

    return divide


def _rounded_up(a: int, b: int) -> int:
    return -(-a // b)


def _truncated(a: int, b: int) -> int:
    return a // b if (a < 0) == (b < 0) else _rounded_up(a, b)


add = _signless(operator.add)
subtract = _signless(operator.sub)
multiply = _signless(operator.mul)
and_ = _signless(operator.and_)
or_ = _signless(operator.or_)
xor = _signless(operator.xor)
max_unsigned, min_unsigned = _signless(max), _signless(min)
max_signed, min_signed = _as_signed(max), _as_signed(min)
divide_unsigned = _division(_signless(operator.floordiv))
ceil_divide_unsigned = _division(_signless(_rounded_up))
remainder_unsigned = _division(_signless(operator.mod))
divide_signed = _signed_quotient(_truncated)
ceil_divide_signed = _signed_quotient(_rounded_up)
floor_divide_signed = _signed_quotient(operator.floordiv)
remainder_signed = _division(_as_signed(lambda a, b: a - b * _truncated(a, b)))


def shift_left(a: int, b: int, width: int) -> int | None:
    return a << b if b < width else None


def shift_right_unsigned(a: int, b: int, width: int) -> int | None:
    return a >> b if b < width else None


def shift_right_signed(a: int, b: int, width: int) -> int | None:
    return signed(a, width) >> b if b < width else None


def carry(a: int, b: int, width: int) -> int:
    return a + b >> width


def high_product_unsigned(a: int, b: int, width: int) -> int:
    return a * b >> width


def high_product_signed(a: int, b: int, width: int) -> int:
    return signed(a, width) * signed(b, width) >> width


def power(a: int, b: int, width: int) -> int | None:
    """A negative power is rounded towards zero."""
    if signed(b, width) >= 0 or width == 1 or a in (1, all_ones(width)):
        return pow(a, b, 1 << width)
    return 0 if a else None


def compare(predicate: str, a: int, b: int, width: int) -> bool:
    """The outcome for a predicate such as `eq`, `slt` or `uge`."""
    if predicate[0] == "s":
        a, b = signed(a, width), signed(b, width)
    return RELATIONS[predicate[-2:]](a, b)


def zero_extend(a: int, width: int, target_width: int) -> int:
    return a


def sign_extend(a: int, width: int, target_width: int) -> int:
    return signed(a, width)
