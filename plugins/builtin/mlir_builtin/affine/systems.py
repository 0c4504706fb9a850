"""Simplifies the constraints of an integer set, as a system of linear equalities and inequalities."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from mlir_builtin.affine.expressions import AffineExpr
from mlir_builtin.affine.simplify import ONE, Flattener, Sum, add_scaled, add_up, simplify

Condition: TypeAlias = tuple[AffineExpr, bool]
"""An expression, and whether it must be 0 rather than at least 0."""

_MAX_DERIVED_ROWS = 1024
"""Elimination can square the number of inequalities at each step, so the search for a contradiction stops here."""


def simplify_conditions(conditions: Sequence[Condition]) -> list[Condition]:
    """Equivalent conditions: equalities first, and no inequality that plainly follows from another.

    A contradiction gives `1 == 0`. As in LLVM, each quotient becomes a `floordiv` and adds its two bounds.
    """
    if not all(expr.is_pure_affine for expr, _ in conditions):
        return [(simplify(expr), is_equality) for expr, is_equality in conditions]
    try:
        return _simplify_system(conditions)
    except ArithmeticError:
        return list(conditions)


def _simplify_system(conditions: Sequence[Condition]) -> list[Condition]:
    flattener = Flattener()
    rows = [(flattener.flatten(expr), is_equality) for expr, is_equality in conditions]
    equalities = [row for row, is_equality in rows if is_equality]
    inequalities = [row for row, is_equality in rows if not is_equality]
    for quotient, (dividend, divisor) in flattener.quotients.items():
        remainder = add_scaled(dividend, {quotient: divisor}, -1)
        inequalities += add_scaled({ONE: divisor - 1}, remainder, -1), remainder
    terms = flattener.ordered({term for row in equalities + inequalities for term in row})
    if _is_contradictory(equalities, inequalities, terms):
        return [(ONE, True)]
    rounded_down: dict[AffineExpr, AffineExpr] = {}

    def rebuild(row: Sum) -> AffineExpr:
        return add_up([(rounded_down.get(term, term), row[term]) for term in flattener.ordered(row)], row.get(ONE, 0))

    for quotient, (dividend, divisor) in flattener.quotients.items():
        common = math.gcd(divisor, _common_factor(dividend))
        rounded_down[quotient] = rebuild(_divided(dividend, common)) // (divisor // common)
    return [
        *((rebuild(_reduced(row)), True) for row in equalities),
        *((rebuild(row), False) for row in _strongest(inequalities)),
    ]


def _common_factor(row: Sum) -> int:
    """The greatest common divisor of the coefficients without the constant, or 0 if there are none."""
    return math.gcd(*(coefficient for term, coefficient in row.items() if term is not ONE))


def _reduced(row: Sum) -> Sum:
    """`row` divided by its common factor. Rounding the constant down keeps an inequality's integer solutions."""
    return _divided(row, _common_factor(row) or 1)


def _divided(row: Sum, factor: int) -> Sum:
    return {term: coefficient // factor for term, coefficient in row.items() if coefficient // factor}


def _strongest(inequalities: Iterable[Sum]) -> list[Sum]:
    """Without those that always hold, and with only the tightest of those that differ in their constant alone."""
    kept: dict[frozenset[tuple[AffineExpr, int]], Sum] = {}
    for row in map(_reduced, inequalities):
        variable_part = frozenset(item for item in row.items() if item[0] is not ONE)
        bound = kept[variable_part].get(ONE, 0) if variable_part in kept else math.inf if variable_part else 0
        if row.get(ONE, 0) < bound:
            kept.pop(variable_part, None)
            kept[variable_part] = row
    return list(kept.values())


def _eliminate(term: AffineExpr, row: Sum, pivot: Sum) -> Sum:
    """A positive multiple of `row`, plus the multiple of `pivot` that cancels `term`."""
    if term not in row:
        return row
    multiple = math.lcm(row[term], pivot[term]) * (1 if row[term] > 0 else -1)
    return add_scaled(add_scaled({}, row, multiple // row[term]), pivot, -multiple // pivot[term])


def _has_no_integer_root(row: Sum) -> bool:
    factor, constant = _common_factor(row), row.get(ONE, 0)
    return bool(constant % factor if factor else constant)


def _is_contradictory(equalities: list[Sum], inequalities: list[Sum], terms: list[AffineExpr]) -> bool:
    """Whether Gaussian and then Fourier-Motzkin elimination prove that there is no solution. They miss some cases."""
    for term in terms:
        if any(map(_has_no_integer_root, equalities)):
            return True
        if pivot := next((row for row in equalities if term in row), None):
            equalities = [_eliminate(term, row, pivot) for row in equalities]
            inequalities = _strongest(_eliminate(term, row, pivot) for row in inequalities)
    if any(map(_has_no_integer_root, equalities)):
        return True

    def bounds(term: AffineExpr, sign: int) -> list[Sum]:
        return [row for row in inequalities if row.get(term, 0) * sign > 0]

    def pair_count(term: AffineExpr) -> int:
        return len(bounds(term, 1)) * len(bounds(term, -1))

    remaining = terms.copy()
    while remaining and pair_count(term := min(remaining, key=pair_count)) <= _MAX_DERIVED_ROWS:
        remaining.remove(term)
        derived = [_eliminate(term, lower, upper) for upper in bounds(term, -1) for lower in bounds(term, 1)]
        inequalities = _strongest(derived + [row for row in inequalities if term not in row])
    return any(row.keys() == {ONE} and row[ONE] < 0 for row in inequalities)
