"""Sizes that are Python integers where they are static, and `index` numbers where they are not.

Python's operators work on both, so one formula serves static and dynamic shapes.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from mlir_core import Operation, Value
from mlir_dialects import cf
from mlir_stablehlo.lowering.numbers import Number, constant

Size: TypeAlias = "int | Number"
LARGEST_SIZE = 1 << 62
"""Sizes from a program's data are clamped to this, so that the sum of two does not wrap around."""


def as_number(size: Size) -> Number:
    return constant(size) if isinstance(size, int) else size


def mixed(sizes: Iterable[Size]) -> list[Value | int]:
    """The sizes as the constructors of `tensor` take them."""
    return [size if isinstance(size, int) else size.value for size in sizes]


def least(a: Size, b: Size) -> Size:
    return min(a, b) if isinstance(a, int) and isinstance(b, int) else as_number(a).minimum(b)


def greatest(a: Size, b: Size) -> Size:
    return max(a, b) if isinstance(a, int) and isinstance(b, int) else as_number(a).maximum(b)


def equal(a: Size, b: Size) -> bool | Number:
    return a == b if a is b or (isinstance(a, int) and isinstance(b, int)) else as_number(a).equals(b)


def product(sizes: Iterable[Size]) -> Size:
    total: Size = 1
    for size in sizes:
        total = size if total == 1 else total * size
    return total


def window_count(size: Size, window: Size, stride: Size, dilation: Size) -> Size:
    """In how many places a window fits."""
    span = greatest((window - 1) * dilation + 1, 0)
    return greatest((size - span) // stride + 1, 0)


def require(op: Operation, message: str, *conditions: bool | Number) -> None:
    """Stop the program unless each condition holds."""
    for holds in conditions:
        if isinstance(holds, Number):
            cf.AssertOp(holds.value, f"'{op.name}' {message}")
        elif not holds:
            raise op.error(message)


def require_equal(op: Operation, first: Sequence[Size], *others: Sequence[Size]) -> None:
    for other in others:
        require(op, "needs sizes that agree", *(equal(a, b) for a, b in zip(first, other, strict=True)))
