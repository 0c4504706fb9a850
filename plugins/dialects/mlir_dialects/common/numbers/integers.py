"""Integer arithmetic on bit patterns. The caller wraps a result to the width, and first rules out a trap."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import cache
from typing import Any

from mlir_core.interfaces import POISON, Poison

Binary = Callable[[int, int, int], int]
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


def _may_be(operand: int | Poison, bits: int) -> bool:
    return operand == bits or isinstance(operand, Poison)


def division_trap(a: int | Poison, b: int | Poison, width: int) -> str | None:
    return "divides by zero" if _may_be(b, 0) else None


def signed_division_trap(a: int | Poison, b: int | Poison, width: int) -> str | None:
    overflows = _may_be(a, least_signed(width)) and _may_be(b, all_ones(width))
    return division_trap(a, b, width) or ("divides the least integer by -1" if overflows else None)


def power_trap(a: int | Poison, b: int | Poison, width: int) -> str | None:
    may_be_negative = isinstance(b, Poison) or signed(b, width) < 0
    return "raises zero to a negative power" if may_be_negative and _may_be(a, 0) else None


def _rounded_up(a: int, b: int) -> int:
    return -(-a // b)


def _truncated(a: int, b: int) -> int:
    return a // b if (a < 0) == (b < 0) else _rounded_up(a, b)


def add(a: int, b: int, width: int) -> int:
    return a + b


def subtract(a: int, b: int, width: int) -> int:
    return a - b


def multiply(a: int, b: int, width: int) -> int:
    return a * b


and_ = _signless(operator.and_)
or_ = _signless(operator.or_)
xor = _signless(operator.xor)
max_unsigned, min_unsigned = _signless(max), _signless(min)
max_signed, min_signed = _as_signed(max), _as_signed(min)
divide_unsigned = _signless(operator.floordiv)
ceil_divide_unsigned = _signless(_rounded_up)
remainder_unsigned = _signless(operator.mod)
divide_signed = _as_signed(_truncated)
ceil_divide_signed = _as_signed(_rounded_up)
floor_divide_signed = _as_signed(operator.floordiv)
remainder_signed = _as_signed(lambda a, b: a - b * _truncated(a, b))


def shift_left(a: int, b: int, width: int) -> int | Poison:
    return a << b if b < width else POISON


def shift_right_unsigned(a: int, b: int, width: int) -> int | Poison:
    return a >> b if b < width else POISON


def shift_right_signed(a: int, b: int, width: int) -> int | Poison:
    return signed(a, width) >> b if b < width else POISON


def add_with_carry(a: int, b: int, width: int) -> tuple[int, int]:
    return a + b, a + b >> width


def multiply_extended_unsigned(a: int, b: int, width: int) -> tuple[int, int]:
    """The low and the high half of the product."""
    product = a * b
    return product, product >> width


def multiply_extended_signed(a: int, b: int, width: int) -> tuple[int, int]:
    return multiply_extended_unsigned(signed(a, width), signed(b, width), width)


def power(a: int, b: int, width: int) -> int:
    """A negative power is rounded towards zero."""
    return pow(a, b, 1 << width) if signed(b, width) >= 0 or a in (1, all_ones(width)) else 0


@cache
def comparison(predicate: str) -> Callable[[int, int, int], bool]:
    """The test for a predicate such as `eq`, `slt` or `uge`."""
    holds = RELATIONS[predicate[-2:]]
    if predicate[0] != "s":
        return lambda a, b, width: holds(a, b)
    # Flipping the sign bits puts signed numbers in unsigned order.
    return lambda a, b, width: holds(a ^ (sign := 1 << width >> 1), b ^ sign)


def zero_extend(a: int, width: int, target_width: int) -> int:
    return a


def sign_extend(a: int, width: int, target_width: int) -> int:
    return signed(a, width)
