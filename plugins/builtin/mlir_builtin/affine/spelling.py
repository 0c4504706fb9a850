"""Writes affine expressions."""

from __future__ import annotations

from collections.abc import Callable

from mlir_builtin.affine.expressions import (
    INT64_RANGE,
    AffineAddExpr,
    AffineBinaryExpr,
    AffineConstantExpr,
    AffineExpr,
    AffineMulExpr,
    AffineVariableExpr,
    split_constant,
)

_Pieces = tuple[str | AffineExpr, ...]
_LEAST = INT64_RANGE.start


def _numbered_name(variable: AffineVariableExpr) -> str:
    return f"{'s' if variable.is_symbolic else 'd'}{variable.position}"


def spell_affine_expr(expr: AffineExpr, name: Callable[[AffineVariableExpr], str] = _numbered_name) -> str:
    """The text of `expr`. `name` spells its dimensions and symbols, from left to right; `d0` and `s0` by default."""
    text: list[str] = []
    pending: list[str | AffineExpr] = [expr]
    while pending:
        piece = pending.pop()
        if isinstance(piece, AffineVariableExpr):
            text.append(name(piece))
        elif isinstance(piece, AffineBinaryExpr):
            pending += reversed(_sum(piece) if isinstance(piece, AffineAddExpr) else _product(piece))
        elif isinstance(piece, AffineConstantExpr):
            # LLVM reads a sign and then a number, so it cannot read the least integer in digits.
            text.append(f"({_LEAST + 1} - 1)" if piece.value == _LEAST else str(piece.value))
        else:
            text.append(str(piece))
    return "".join(text)


def _grouped(expr: AffineExpr) -> _Pieces:
    return ("(", expr, ")") if isinstance(expr, AffineBinaryExpr) else (expr,)


def _product(expr: AffineBinaryExpr) -> _Pieces:
    if split_constant(expr, AffineMulExpr) == (expr.lhs, -1):
        return "-", *_grouped(expr.lhs)
    return *_grouped(expr.lhs), f" {expr.spelling} ", *_grouped(expr.rhs)


def _sum(expr: AffineAddExpr) -> _Pieces:
    """A negative constant or coefficient on the right reads as a subtraction."""
    lhs, rhs = expr.lhs, expr.rhs
    if isinstance(rhs, AffineConstantExpr) and _LEAST < rhs.value < 0:
        return lhs, f" - {-rhs.value}"
    term, factor = split_constant(rhs, AffineMulExpr) or (rhs, 1)
    if factor == -1:
        return lhs, " - ", *(_grouped(term) if isinstance(term, AffineAddExpr) else (term,))
    if _LEAST < factor < 0:
        return lhs, " - ", *_grouped(term), f" * {-factor}"
    return lhs, " + ", rhs
