"""Affine expressions, maps and integer sets. The exports are for ops that write one in their own syntax."""

from mlir_builtin.affine.expressions import AffineExpr, spell_affine_expr
from mlir_builtin.affine.syntax import parse_affine_expr, parse_affine_map

__all__ = ["parse_affine_expr", "parse_affine_map", "spell_affine_expr"]


def _simplify(expr: AffineExpr) -> AffineExpr:
    from mlir_builtin.affine.simplify import simplify  # Most runs simplify nothing.

    return simplify(expr)


AffineExpr.simplifier = _simplify
