"""Reads affine expressions, maps and sets."""

from __future__ import annotations

import re
from collections.abc import Callable

from mlir_builtin.affine.attributes import AffineMapAttr, IntegerSetAttr
from mlir_builtin.affine.expressions import (
    INT64_RANGE,
    AffineBinaryExpr,
    AffineCeilDivExpr,
    AffineConstantExpr,
    AffineDimExpr,
    AffineExpr,
    AffineFloorDivExpr,
    AffineModExpr,
    AffineMulExpr,
    AffineSymbolExpr,
)
from mlir_builtin.affine.maps import AffineMap, IntegerSet
from mlir_core import AttributeParser, Type
from mlir_core.support import MAX_NESTING

_OPERATOR = re.compile(r"[+*]|-(?!>)|(?:floordiv|ceildiv|mod)(?![A-Za-z0-9_$.])")
_ENDS = (",", ")", "]")
"""What usually follows an expression."""
_PRODUCTS: dict[str, type[AffineBinaryExpr]] = {
    kind.spelling: kind for kind in (AffineMulExpr, AffineFloorDivExpr, AffineCeilDivExpr, AffineModExpr)
}


class _Group:
    """What has been read of the whole expression, or inside one pair of parentheses."""

    def __init__(self, negations: int = 0) -> None:
        self.negations = negations
        """How many minus signs stand before it."""
        self.total: AffineExpr | None = None
        self.subtracts = False
        self.product: AffineExpr | None = None
        self.operator: re.Match[str] | None = None

    def take(self, operand: AffineExpr, parser: AttributeParser) -> AffineExpr | None:
        """Add the next operand, and read the operator after it. If there is none, give the group's value."""
        if self.product and self.operator:
            operand = _multiply(self.product, self.operator, operand, parser)
        operator = parser.match(_OPERATOR)
        if operator and operator[0] in _PRODUCTS:
            self.product, self.operator = operand, operator
            return None
        if self.total:
            operand = self.total - operand if self.subtracts else self.total + operand
        if not operator:
            return operand
        self.total, self.subtracts, self.operator = operand, operator[0] == "-", None
        return None


def _multiply(lhs: AffineExpr, operator: re.Match[str], rhs: AffineExpr, parser: AttributeParser) -> AffineExpr:
    try:
        return _PRODUCTS[operator[0]].build(lhs, rhs)
    except ValueError as problem:
        raise parser.error(str(problem), operator.start()) from None


def parse_affine_expr(parser: AttributeParser, parse_variable: Callable[[], AffineExpr | None]) -> AffineExpr:
    """An expression. `parse_variable` reads a dimension or symbol, and gives `None` if none comes next.

    Its parentheses count towards no nesting but its own, so that it can be read wherever it is printed.
    """
    operand = parse_variable()
    if operand is not None and parser.text.startswith(_ENDS, parser.position):  # Most are a bare variable.
        return operand
    groups, negations = [_Group()], 0
    while True:
        if operand is None:
            if parser.accept("-"):
                operand, negations = parse_variable(), negations + 1
                continue
            if parser.accept("("):
                if len(groups) > MAX_NESTING:
                    raise parser.error(f"this affine expression nests deeper than the limit of {MAX_NESTING} levels")
                groups.append(_Group(negations))
                operand, negations = parse_variable(), 0
                continue
            operand, negations = _parse_constant(parser, is_negative=negations > 0), max(negations - 1, 0)
        while operand := groups[-1].take(_negated(operand, negations) if negations else operand, parser):
            negations = groups.pop().negations
            if not groups:
                return operand
            parser.expect(")")
        operand, negations = parse_variable(), 0


def _negated(expr: AffineExpr, times: int) -> AffineExpr:
    for _ in range(times):
        expr = -expr
    return expr


def _parse_constant(parser: AttributeParser, is_negative: bool) -> AffineExpr:
    start = parser.position
    digits = parser.parse_optional_integer()
    if digits is None:
        raise parser.error("expected a dimension, a symbol, an integer or '(' in this affine expression")
    if (value := -digits if is_negative else digits) not in INT64_RANGE:
        raise parser.error("an affine constant must fit in a signed 64-bit integer", start)
    return AffineConstantExpr(value)


class _Inputs:
    """The names that `(dims)[symbols]` declares, read on construction, and the expressions that use them."""

    def __init__(self, parser: AttributeParser) -> None:
        self._parser = parser
        self._variables: dict[str, AffineExpr] = {}
        self.dim_count = self._declare(AffineDimExpr, "(")
        self.symbol_count = self._declare(AffineSymbolExpr, "[") if parser.peek("[") else 0

    def _declare(self, kind: Callable[[int], AffineExpr], bracket: str) -> int:
        parser, first = self._parser, len(self._variables)

        def parse_name() -> None:
            start = parser.position
            name = parser.parse_optional_keyword()
            if name is None:
                raise parser.expected("the name of a dimension or symbol")
            if name in self._variables:
                raise parser.error(f"the name '{name}' is declared twice", start)
            self._variables[name] = kind(len(self._variables) - first)

        return len(parser.parse_list(parse_name, bracket))

    def _parse_variable(self) -> AffineExpr | None:
        parser = self._parser
        name = parser.peek_keyword()
        if name is None and not parser.peek("%"):
            return None
        if name is None or name not in self._variables:
            raise parser.expected("a declared dimension or symbol")
        parser.seek(parser.position + len(name))
        return self._variables[name]

    def parse_expr(self) -> AffineExpr:
        return parse_affine_expr(self._parser, self._parse_variable)

    def parse_constraint(self) -> tuple[AffineExpr, bool]:
        """A comparison, as an expression to compare with 0 and whether it must be equal."""
        parser, lhs = self._parser, self.parse_expr()
        relation = next((mark for mark in "><=" if parser.accept(mark)), None)
        if relation is None or not parser.accept("="):
            raise parser.error("expected '>=', '<=' or '==' in this constraint")
        rhs = self.parse_expr()
        return (rhs - lhs if relation == "<" else lhs - rhs), relation == "="


def parse_affine_map(parser: AttributeParser) -> AffineMap:
    """`(dims)[symbols] -> (results)`."""
    inputs = _Inputs(parser)
    parser.expect("->")
    return AffineMap(inputs.dim_count, inputs.symbol_count, parser.parse_list(inputs.parse_expr, "("))


def parse_integer_set(parser: AttributeParser) -> IntegerSet:
    """`(dims)[symbols] : (constraints)`."""
    inputs = _Inputs(parser)
    parser.expect(":")
    pairs = parser.parse_list(inputs.parse_constraint, "(")
    return IntegerSet(inputs.dim_count, inputs.symbol_count, [expr for expr, _ in pairs], [equal for _, equal in pairs])


def parse_affine_map_attr(parser: AttributeParser, type: Type | None) -> AffineMapAttr:
    """What follows the keyword `affine_map`."""
    parser.expect("<")
    value = parse_affine_map(parser)
    parser.expect(">")
    return AffineMapAttr.intern(value)


def parse_integer_set_attr(parser: AttributeParser, type: Type | None) -> IntegerSetAttr:
    """What follows the keyword `affine_set`."""
    parser.expect("<")
    value = parse_integer_set(parser)
    parser.expect(">")
    return IntegerSetAttr.intern(value)
