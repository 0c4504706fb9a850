"""Reads strides and an offset off an affine expression. `None` stands for a value that is known only at run time."""

from __future__ import annotations

from collections.abc import Sequence

from mlir_builtin.affine.expressions import (
    AffineAddExpr,
    AffineBinaryExpr,
    AffineConstantExpr,
    AffineDimExpr,
    AffineExpr,
    AffineModExpr,
    AffineMulExpr,
    wrap_int64,
)

StridesAndOffset = tuple[tuple[int | None, ...], int | None]

_Terms = dict[tuple[int | None, AffineExpr], int]
"""A sum, multiplied out: each term's dimension (if any) and other factor give its coefficient, which is never 0."""

_ONE = AffineConstantExpr(1)
_CONSTANT_TERM = (None, _ONE)


def row_major_strides(shape: Sequence[int]) -> tuple[int | None, ...]:
    """The strides of contiguous data. As in LLVM, those outside a dynamic or empty dimension are dynamic."""
    strides: list[int | None] = []
    stride: int | None = 1
    for size in reversed(shape):
        strides.append(stride)
        stride = wrap_int64(stride * size) if stride is not None and size > 0 else None
    return tuple(reversed(strides))


def linear_strides(address: AffineExpr, dim_count: int) -> StridesAndOffset | None:
    """The factor of each dimension in `address` and what is left over, or `None` if it is not linear in them."""
    entries: dict[int | None, int | None] = {}
    for (dim, factor), coefficient in address.fold(_leaf_terms, _combine_terms).items():
        is_division = isinstance(factor, AffineBinaryExpr) and not isinstance(factor, AffineAddExpr | AffineMulExpr)
        # LLVM takes a quotient or remainder of symbols for an offset only if it is scaled.
        if not factor.is_symbolic or (dim is None and is_division and coefficient == 1):
            return None
        entries[dim] = wrap_int64(coefficient) if factor is _ONE and dim not in entries else None
    return tuple([entries.get(dim, 0) for dim in range(dim_count)]), entries.get(None, 0)


def _leaf_terms(expr: AffineExpr) -> _Terms | None:
    if isinstance(expr, AffineConstantExpr):
        return {_CONSTANT_TERM: expr.value} if expr.value else {}
    if isinstance(expr, AffineDimExpr):
        return {(expr.position, _ONE): 1}
    return None if isinstance(expr, AffineBinaryExpr) else {(None, expr): 1}


def _add_scaled(terms: _Terms, more: _Terms, scale: int) -> _Terms:
    total = terms.copy()
    for term, coefficient in more.items():
        total[term] = total.get(term, 0) + coefficient * scale
        if not total[term]:
            del total[term]
    return total


def _combine_terms(expr: AffineBinaryExpr, lhs: _Terms, rhs: _Terms) -> _Terms:
    if isinstance(expr, AffineAddExpr):
        return _add_scaled(lhs, rhs, 1)
    constant = rhs.get(_CONSTANT_TERM, 0) if rhs.keys() <= {_CONSTANT_TERM} else None
    if isinstance(expr, AffineMulExpr):
        if constant is None:
            return {(dim, factor * expr.rhs): coefficient for (dim, factor), coefficient in lhs.items()}
        return _add_scaled({}, lhs, constant)
    if constant is None or constant < 1:
        return {(None, expr): 1}
    is_remainder = isinstance(expr, AffineModExpr)
    if all(coefficient % constant == 0 for coefficient in lhs.values()):
        return {} if is_remainder else {term: coefficient // constant for term, coefficient in lhs.items()}
    if is_remainder and not expr.is_symbolic:
        # Written with its quotient, a remainder can cancel against a `floordiv` elsewhere in the sum.
        return _add_scaled(lhs, {(None, expr.lhs // constant): 1}, -constant)
    return {(None, expr): 1}
