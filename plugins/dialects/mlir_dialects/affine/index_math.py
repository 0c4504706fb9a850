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
    """One of the results of `map`. A term may overflow, but a result, dividend or divisor that does is poison."""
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
    half = 1 << (target.index_width - 1)

    def evaluate(*inputs: Any) -> Any:
        slots = [signed(bits, target) for bits in inputs] + initial
        for slot, part, lhs, rhs in steps:
            a, b = slots[lhs], slots[rhs]
            if not isinstance(part, (AffineAddExpr, AffineMulExpr)):
                _check_divisor(b)
                if a is not POISON and not (-half <= a < half and b < half):
                    a = POISON
            slots[slot] = POISON if a is POISON or b is POISON else part.compute(a, b)
        results = [slots[slot] for slot in result_slots]
        if POISON in results or not -half <= min(results) <= max(results) < half:
            return POISON
        return _bits(pick(results), target)

    return evaluate


def _inner_sizes(static: Sequence[int], dynamic: Sequence[Any], digits: int, target: Target) -> list[Any]:
    """The size of each digit but the first, whose bound changes no result."""
    remaining = iter(dynamic)
    sizes = [signed(next(remaining) if size == DYNAMIC else size, target) for size in static]
    return sizes[len(sizes) - digits + 1 :]


def _outer_size(static: Sequence[int], dynamic: Sequence[Any]) -> Any:
    return dynamic[0] if static[0] == DYNAMIC else static[0]


def delinearizer(basis: Sequence[int], count: int, target: Target) -> Callable[..., Any]:
    """The `count` digits of an index. The first takes all that the others leave, and the sign.

    An outer bound of 1 promises that nothing is left, so that the first digit can be dropped.
    """

    def evaluate(linear: Any, *dynamic_sizes: Any) -> Any:
        rest, digits = signed(linear, target), []
        for size in reversed(_inner_sizes(basis, dynamic_sizes, count, target)):
            _check_divisor(size)
            rest, digit = (POISON, POISON) if rest is POISON else divmod(rest, size)
            digits.append(digit)
        first = POISON if rest is POISON else _bits(rest, target)
        results = (first, *reversed(digits))[:count]
        if len(basis) == count > 1 and first not in (0, POISON) and _outer_size(basis, dynamic_sizes) == 1:
            return tuple(map(Poison, results))
        return first if count == 1 else results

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
