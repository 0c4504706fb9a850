"""Simplifies an affine expression: flattens it to a sum of terms, and builds that sum up again in a fixed order.

The steps and the order decide the printed text, so they give LLVM's results, except where those change the value.
As in all affine arithmetic, a divisor that is not a constant is taken to be positive.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from mlir_builtin.affine.expressions import (
    INT64_RANGE,
    AffineAddExpr,
    AffineBinaryExpr,
    AffineCeilDivExpr,
    AffineConstantExpr,
    AffineDimExpr,
    AffineExpr,
    AffineModExpr,
    AffineMulExpr,
    AffineSymbolExpr,
    AffineVariableExpr,
    split_constant,
)

ZERO, ONE = AffineConstantExpr(0), AffineConstantExpr(1)

Sum: TypeAlias = dict[AffineExpr, int]
"""The coefficient, never 0, of each term: a dimension, a symbol, a local, or `ONE` for the constant."""


def simplify(expr: AffineExpr) -> AffineExpr:
    """An equal expression with its like terms collected.

    It stays unflattened if it divides by a constant below 1, or if a coefficient would overflow.
    """
    if not expr.is_pure_affine:
        expr = expr.fold(lambda part: None if isinstance(part, AffineBinaryExpr) else part, _cancel_symbol)
    flattener = Flattener()
    try:
        total = flattener.flatten(expr)
        rebuilt = flattener.rebuild(total)
    except ArithmeticError:
        return expr
    if expr.is_pure_affine or rebuilt is expr:
        return rebuilt
    return add_up([(term, total[term]) for term in flattener.semi_affine_order(total)], total.get(ONE, 0))


def _fitting(number: int) -> int:
    if number not in INT64_RANGE:
        raise OverflowError("a coefficient must fit in a signed 64-bit integer")
    return number


def add_scaled(total: Sum, more: Sum, scale: int = 1) -> Sum:
    """`total + more * scale`."""
    total = total.copy()
    for term, coefficient in more.items():
        total[term] = total.get(term, 0) + coefficient * scale
        if not total[term]:
            del total[term]
    return total


def add_up(terms: Iterable[tuple[AffineExpr, int]], constant: int) -> AffineExpr:
    """The sum of each term times its coefficient, in the order given, and then the constant.

    Raises `OverflowError` for a number that an expression cannot hold.
    """
    return sum((term * _fitting(coefficient) for term, coefficient in terms), start=ZERO) + _fitting(constant)


class Flattener:
    """Turns expressions into sums and back. A product or quotient that is not linear becomes a local: one term."""

    def __init__(self) -> None:
        self.locals: dict[AffineExpr, int] = {}
        """The number of each local, in the order they were met."""
        self.quotients: dict[AffineExpr, tuple[Sum, int]] = {}
        """For each local that divides by a constant, the dividend and divisor that give it by rounding down."""
        self._sums: dict[AffineExpr, Sum] = {}
        """The parts that are not linear, flattened."""

    def flatten(self, expr: AffineExpr) -> Sum:
        """Raises `ArithmeticError` if `expr` divides by a constant below 1, or a factor overflows."""
        expr.fold(lambda part: None if isinstance(part, AffineBinaryExpr) else part, self._note)
        return self._collect(expr)

    def rebuild(self, total: Sum) -> AffineExpr:
        """The expression for a sum: dimensions, symbols, locals and then the constant."""
        return add_up([(term, total[term]) for term in self.ordered(total)], total.get(ONE, 0))

    def ordered(self, terms: Iterable[AffineExpr]) -> list[AffineExpr]:
        """The terms in the order of `rebuild`, without the constant."""

        def place(term: AffineExpr) -> tuple[int, int]:
            if isinstance(term, AffineVariableExpr):
                return isinstance(term, AffineSymbolExpr), term.position
            return 2, self.locals[term]

        return sorted((term for term in terms if term is not ONE), key=place)

    def semi_affine_order(self, terms: Iterable[AffineExpr]) -> list[AffineExpr]:
        """Group the terms by the position of their first variable: `d0 + d0 * s0 + s0 + d1`. Nested ones go last."""

        def place(term: AffineExpr) -> tuple[float, ...]:
            if isinstance(term, AffineVariableExpr):
                return term.position, 0 if isinstance(term, AffineDimExpr) else 3
            if not (isinstance(term, AffineBinaryExpr) and isinstance(term.lhs, AffineVariableExpr)):
                return (math.inf,)
            if isinstance(term.rhs, AffineBinaryExpr):
                return (math.inf,)
            if isinstance(term.lhs, AffineSymbolExpr):
                return term.lhs.position, 4
            if isinstance(term.rhs, AffineVariableExpr):
                return term.lhs.position, 2, term.rhs.position
            return term.lhs.position, 1, -self.locals[term]

        return sorted(self.ordered(terms), key=place)

    def _note(self, expr: AffineBinaryExpr, *operands: AffineExpr) -> AffineExpr:
        if not (isinstance(expr, AffineAddExpr) or split_constant(expr, AffineMulExpr)):
            self._sums[expr] = self._combine(expr, *map(self._collect, operands))
        return expr

    def _collect(self, expr: AffineExpr) -> Sum:
        """Add up all terms in one table. A table for each partial sum would take quadratic time and memory."""
        total: Sum = {}
        pending = [(expr, 1)]
        while pending:
            part, scale = pending.pop()
            if isinstance(part, AffineAddExpr):
                pending += (part.rhs, scale), (part.lhs, scale)
            elif scaled := split_constant(part, AffineMulExpr):
                pending.append((scaled[0], _fitting(scale * scaled[1])))
            else:
                terms = {ONE: part.value} if isinstance(part, AffineConstantExpr) else self._sums.get(part, {part: 1})
                for term, coefficient in terms.items():
                    total[term] = total.get(term, 0) + coefficient * scale
        return {term: coefficient for term, coefficient in total.items() if coefficient}

    def _combine(self, expr: AffineBinaryExpr, lhs: Sum, rhs: Sum) -> Sum:
        if not isinstance(expr.rhs, AffineConstantExpr):
            return self._local(expr.build(self.rebuild(lhs), self.rebuild(rhs)))
        constant = expr.rhs.value
        if constant < 1:
            raise ArithmeticError(f"a divisor must be positive, but got {constant}")
        quotient = self._divide(lhs, constant, rounds_up=isinstance(expr, AffineCeilDivExpr))
        return add_scaled(lhs, quotient, -constant) if isinstance(expr, AffineModExpr) else quotient

    def _divide(self, dividend: Sum, divisor: int, rounds_up: bool) -> Sum:
        common = math.gcd(divisor, *dividend.values())
        dividend, divisor = {term: coefficient // common for term, coefficient in dividend.items()}, divisor // common
        if divisor == 1:
            return dividend
        whole = self.rebuild(dividend)
        local = whole.ceildiv(divisor) if rounds_up else whole // divisor
        self.quotients.setdefault(local, (add_scaled(dividend, {ONE: divisor - 1}, rounds_up), divisor))
        return self._local(local)

    def _local(self, expr: AffineExpr) -> Sum:
        self.locals.setdefault(expr, len(self.locals))
        return {expr: 1}


# Division by a symbol


class _Quotient(NamedTuple):
    value: AffineExpr | None
    """`None` if the symbol does not cancel."""
    is_exact: bool = False


def _cancel_symbol(expr: AffineBinaryExpr, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    """`expr` on its simplified operands, without a division that the dividend shows to be needless."""
    is_remainder = isinstance(expr, AffineModExpr)
    if is_remainder and _is_rounded_to_multiple(lhs, rhs):
        return ZERO
    if isinstance(expr, AffineAddExpr | AffineMulExpr) or not isinstance(rhs, AffineSymbolExpr):
        return expr.build(lhs, rhs)
    # LLVM cancels only what cancels before the dividend is simplified, too.
    before, after = (_divide_by_symbol(dividend, rhs, type(expr)) for dividend in (expr.lhs, lhs))
    if before.value is not None and is_remainder:
        return ZERO
    return expr.build(lhs, rhs) if before.value is None or after.value is None else after.value


def _divide_by_symbol(dividend: AffineExpr, symbol: AffineExpr, division: type[AffineBinaryExpr]) -> _Quotient:
    def leaf(part: AffineExpr) -> _Quotient | None:
        if part is symbol or part is ZERO:
            return _Quotient(ONE if part is symbol else ZERO, is_exact=True)
        return None if isinstance(part, AffineBinaryExpr) else _Quotient(None)

    def combine(part: AffineBinaryExpr, lhs: _Quotient, rhs: _Quotient) -> _Quotient:
        if isinstance(part, AffineMulExpr):
            if lhs.value and lhs.is_exact:
                return _Quotient(lhs.value * part.rhs, is_exact=True)
            if rhs.value and rhs.is_exact:
                return _Quotient(part.lhs * rhs.value, is_exact=True)
        elif isinstance(part, AffineAddExpr | AffineModExpr):
            is_exact = lhs.is_exact and rhs.is_exact
            rounds_once = isinstance(part, AffineAddExpr) and (lhs.is_exact or rhs.is_exact)
            if lhs.value and rhs.value and (is_exact or rounds_once):
                return _Quotient(part.build(lhs.value, rhs.value), is_exact)
        elif isinstance(part, division) and lhs.value:  # Two divisions that round the same way can swap.
            return _Quotient(part.build(lhs.value, part.rhs))
        return _Quotient(None)

    return dividend.fold(leaf, combine)


def _summands(expr: AffineExpr) -> Iterator[AffineExpr]:
    pending = [expr]
    while pending:
        if isinstance(part := pending.pop(), AffineAddExpr):
            pending += part.rhs, part.lhs
        else:
            yield part


def _is_rounded_to_multiple(expr: AffineExpr, step: AffineExpr) -> bool:
    """Whether `expr` is `x - x mod step`, as the bound of a peeled loop is."""
    negated = [
        split[0] for part in _summands(expr) if (split := split_constant(part, AffineMulExpr)) and split[1] == -1
    ]
    remainders = [part for part in negated if isinstance(part, AffineModExpr) and part.rhs is step]
    if not remainders:
        return False
    flatten = Flattener().flatten
    try:
        total = flatten(expr)
        return any(flatten(remainder.lhs - remainder) == total for remainder in remainders)
    except ArithmeticError:
        return False
