"""Reads strides and an offset off an affine expression. `None` stands for a value that is known only at run time."""

from __future__ import annotations

from mlir_builtin.affine.expressions import (
    AffineAddExpr,
    AffineBinaryExpr,
    AffineConstantExpr,
    AffineDimExpr,
    AffineExpr,
    AffineMulExpr,
    as_expr,
)

StridesAndOffset = tuple[tuple[int | None, ...], int | None]


def linear_strides(address: AffineExpr, dim_count: int) -> StridesAndOffset | None:
    """The factor of each dimension in `address` and what is left over, or `None` if it is not linear in them."""
    strides, offset = [as_expr(0)] * dim_count, as_expr(0)
    pending = [(address.simplified(), as_expr(1))]
    while pending:
        part, factor = pending.pop()
        if isinstance(part, AffineDimExpr):
            strides[part.position] += factor
        elif not isinstance(part, AffineBinaryExpr):
            offset += part * factor
        elif isinstance(part, AffineAddExpr):
            pending += (part.rhs, factor), (part.lhs, factor)
        elif isinstance(part, AffineMulExpr) and part.lhs.is_symbolic:
            pending.append((part.rhs, factor * part.lhs))
        elif isinstance(part, AffineMulExpr) and part.rhs.is_symbolic:
            pending.append((part.lhs, factor * part.rhs))
        else:
            return None
    return tuple(map(_static_value, strides)), _static_value(offset)


def _static_value(expr: AffineExpr) -> int | None:
    simplified = expr.simplified()
    return simplified.value if isinstance(simplified, AffineConstantExpr) else None
