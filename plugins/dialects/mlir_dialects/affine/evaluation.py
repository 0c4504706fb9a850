"""What the ops on indices compute. An index is signed, and is passed as its bit pattern."""

from collections.abc import Callable, Sequence
from typing import Any

from mlir_builtin import (
    DYNAMIC,
    AffineAddExpr,
    AffineBinaryExpr,
    AffineConstantExpr,
    AffineExpr,
    AffineMap,
    AffineMulExpr,
    AffineVariableExpr,
)
from mlir_core.interfaces import POISON, Poison, Target, Trap


def signed(bits: Any, target: Target) -> Any:
    """The number that an index holds, once it is wrapped to its width. Poison stays poison."""
    half = 1 << (target.index_width - 1)
    return POISON if isinstance(bits, Poison) else (bits + half) % (2 * half) - half


def _bits(number: int, target: Target) -> int:
    return number % (1 << target.index_width)


def _check_divisor(divisor: Any) -> None:
    if divisor is POISON or divisor < 1:
        raise Trap("divides by a number that is not positive")


def map_evaluator(map: AffineMap, pick: Callable[[list[int]], int], target: Target) -> Callable[..., Any]:
    """One of the results of `map`. Sums and products wrap around."""
    # Each distinct part has a slot: the inputs come first, and a step fills one from two before it.
    initial: list[int] = []
    steps: list[tuple[int, AffineBinaryExpr, int, int]] = []

    def new_slot(number: int) -> int:
        initial.append(signed(number, target))
        return map.input_count + len(initial) - 1

    def leaf(part: AffineExpr) -> int | None:
        if isinstance(part, AffineVariableExpr):
            return part.position + (map.dim_count if part.is_symbolic else 0)
        return new_slot(part.value) if isinstance(part, AffineConstantExpr) else None

    def combine(part: AffineBinaryExpr, lhs: int, rhs: int) -> int:
        steps.append((slot := new_slot(0), part, lhs, rhs))
        return slot

    result_slots = [result.fold(leaf, combine) for result in map.results]

    def evaluate(*inputs: Any) -> Any:
        slots = [signed(bits, target) for bits in inputs] + initial
        for slot, part, lhs, rhs in steps:
            a, b = slots[lhs], slots[rhs]
            if not isinstance(part, (AffineAddExpr, AffineMulExpr)):
                _check_divisor(b)
            slots[slot] = POISON if a is POISON or b is POISON else signed(part.compute(a, b), target)
        results = [slots[slot] for slot in result_slots]
        return POISON if POISON in results else _bits(pick(results), target)

    return evaluate


def _inner_sizes(static: Sequence[int], dynamic: Sequence[Any], digits: int, target: Target) -> list[Any]:
    """The size of each digit but the first, whose bound changes no result."""
    remaining = iter(dynamic)
    sizes = [signed(next(remaining) if size == DYNAMIC else size, target) for size in static]
    return sizes[len(sizes) - digits + 1 :]


def delinearizer(basis: Sequence[int], count: int, target: Target) -> Callable[..., Any]:
    """The `count` digits of an index. The first takes all that the others leave, and the sign."""

    def evaluate(linear: Any, *dynamic_sizes: Any) -> Any:
        rest, digits = signed(linear, target), []
        for size in reversed(_inner_sizes(basis, dynamic_sizes, count, target)):
            _check_divisor(size)
            rest, digit = (POISON, POISON) if rest is POISON else divmod(rest, size)
            digits.append(digit)
        first = POISON if rest is POISON else _bits(rest, target)
        return first if count == 1 else (first, *reversed(digits))[:count]

    return evaluate


def linearizer(basis: Sequence[int], count: int, is_disjoint: bool, target: Target) -> Callable[..., Any]:
    """The index that has `count` digits. It is poison if it overflows, or if they are not disjoint as promised."""

    def evaluate(*operands: Any) -> Any:
        digits = [signed(bits, target) for bits in operands[:count]]
        sizes = _inner_sizes(basis, operands[count:], count, target)
        if POISON in digits or POISON in sizes:
            return POISON
        total, holds = digits[0] if digits else 0, True
        for digit, size in zip(digits[1:], sizes, strict=True):
            total = total * size + digit
            holds &= not is_disjoint or 0 <= digit < size
        if total != signed(total, target):
            return POISON
        return _bits(total, target) if holds else Poison(_bits(total, target))

    return evaluate
