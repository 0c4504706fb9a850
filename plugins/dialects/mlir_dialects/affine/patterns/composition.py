"""The canonical form of a map together with its operands."""

from collections.abc import Iterable, Sequence
from itertools import chain
from math import gcd
from operator import itemgetter

from mlir_builtin import (
    AffineAddExpr,
    AffineBinaryExpr,
    AffineCeilDivExpr,
    AffineConstantExpr,
    AffineDimExpr,
    AffineExpr,
    AffineFloorDivExpr,
    AffineMap,
    AffineModExpr,
    AffineMulExpr,
    AffineSymbolExpr,
)
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import Operation, Value
from mlir_dialects.affine import AppliedMap, ApplyOp, ForOp
from mlir_dialects.affine.dialect import inputs_of, with_constants_inlined
from mlir_dialects.affine.validity import Scope
from mlir_dialects.common.shaped_rewrites import producer

Inputs = dict[AffineExpr, Value]
Range = tuple[int, int]
_Division = AffineFloorDivExpr | AffineCeilDivExpr | AffineModExpr

_MAX_ABSORBED_NESTING = 64
"""A chain of divisions is composed in pieces, which keeps it within the limit on nesting and takes linear time."""
_FEW_OPERANDS = 32
"""Up to this many, maps are absorbed one at a time, which gives LLVM's text for products of symbols."""
_INDEX_RANGE = range(1 - (1 << 63), 1 << 63)


def _parts(exprs: Iterable[AffineExpr]) -> set[AffineExpr]:
    seen: set[AffineExpr] = set()
    pending = list(exprs)
    while pending:
        if (expr := pending.pop()) not in seen:
            seen.add(expr)
            if isinstance(expr, AffineBinaryExpr):
                pending += (expr.lhs, expr.rhs)
    return seen


def symbolic_parts(map: AffineMap) -> set[AffineExpr]:
    """The parts of the divisors and factors. The map would not be affine with a dimension in place of one."""
    products = (part for part in _parts(map.results) if not isinstance(part, AffineAddExpr))
    return _parts(part.rhs for part in products if isinstance(part, AffineBinaryExpr))


def tidied(applied: AppliedMap, user: Operation) -> AppliedMap:
    """Make a symbol of each operand that can be one, and drop those that are constant, repeated or unused."""
    map, operands = applied
    if not operands:
        return AppliedMap(map)
    scope, used = Scope.around(user, trusting=False), _parts(map.results)
    symbolic = symbolic_parts(map) if map.symbol_count else set()
    inputs = [(variable, value) for variable, value in inputs_of(applied).items() if variable in used]
    dims: dict[Value, AffineExpr] = {}
    symbols: dict[Value, AffineExpr] = {}
    renamed: dict[AffineExpr, AffineExpr | int] = {}
    is_symbol = {
        variable: variable in symbolic
        or scope.allows(symbols=[value])
        or (variable.is_symbolic and not scope.allows(dimensions=[value]))
        for variable, value in inputs
    }
    # Those that change their kind go behind those that keep it.
    for variable, value in sorted(inputs, key=lambda pair: is_symbol[pair[0]] != pair[0].is_symbolic):
        if (constant := constant_integer(value)) is not None:
            renamed[variable] = constant
        elif is_symbol[variable]:
            renamed[variable] = symbols.setdefault(value, AffineSymbolExpr(len(symbols)))
        else:
            renamed[variable] = dims.setdefault(value, AffineDimExpr(len(dims)))
    return AppliedMap(map.replace(renamed, len(dims), len(symbols)), (*dims, *symbols))


def appended(outer: AppliedMap, inners: Iterable[AppliedMap]) -> tuple[AppliedMap, Sequence[AffineExpr]]:
    """`outer` with the inputs of `inners` behind its own, and the results of `inners` in terms of those."""
    dims, symbols = list(outer.operands[: outer.map.dim_count]), list(outer.operands[outer.map.dim_count :])
    results = []
    for map, operands in inners:
        shift: dict[AffineExpr, AffineExpr] = {
            AffineDimExpr(i): AffineDimExpr(len(dims) + i) for i in range(map.dim_count)
        }
        shift |= {AffineSymbolExpr(i): AffineSymbolExpr(len(symbols) + i) for i in range(map.symbol_count)}
        results += [result.replace(shift) for result in map.results]
        dims += operands[: map.dim_count]
        symbols += operands[map.dim_count :]
    return AppliedMap(AffineMap(len(dims), len(symbols), outer.map.results), (*dims, *symbols)), results


def with_results(applied: AppliedMap, results: Sequence[AffineExpr | int]) -> AppliedMap:
    return AppliedMap(AffineMap(applied.map.dim_count, applied.map.symbol_count, results), applied.operands)


def _absorbable(applied: AppliedMap, tried: set[Operation]) -> dict[Value, AppliedMap]:
    """The maps behind those dimensions that an `affine.apply` gives; if there are none, behind such symbols."""
    found: dict[Value, AppliedMap] = {}
    map, operands = applied
    for group in (operands[: map.dim_count], operands[map.dim_count :]):
        for value in group:
            if (source := producer(value, ApplyOp)) is not None and source not in tried:
                tried.add(source)
                if source.map.value.results[0].nesting < _MAX_ABSORBED_NESTING:
                    found[value] = tidied(AppliedMap(source.map.value, source.operands), source)
                    if len(operands) <= _FEW_OPERANDS:
                        break
        if found:
            break
    return found


def composed(applied: AppliedMap, user: Operation) -> AppliedMap:
    """Absorb the `affine.apply` ops that give the operands, and simplify.

    They have run by the time that `user` does, so this adds no division that might not have happened.
    """
    applied = with_constants_inlined(applied)  # Then each division is seen with its divisor.
    tried: set[Operation] = {user}  # Each only once, as a graph region may hold a cycle.
    while sources := _absorbable(applied, tried):
        (map, operands), results = appended(applied, sources.values())
        exprs, symbolic = dict(zip(sources, results, strict=True)), symbolic_parts(map)
        replacements = {
            variable: exprs[value]
            for variable, value in inputs_of(applied).items()
            if value in exprs and (exprs[value].is_symbolic or variable not in symbolic)
        }
        new = AppliedMap(map.replace(replacements), operands)
        given = chain(_dividends(results), (part.replace(replacements) for part in _dividends(map.results)))
        if _has_safe_dividends(new, given):
            applied = new
    return tidied(simplified(tidied(applied, user)), user)


def _dividends(exprs: Iterable[AffineExpr]) -> set[AffineExpr]:
    return {part.lhs for part in _parts(exprs) if isinstance(part, _Division)}


def _factored(expr: AffineExpr) -> tuple[AffineExpr, int]:
    """`expr` as a simplified expression and a positive factor."""
    collected = expr.simplified()
    factor = collected.known_divisor if 0 < collected.known_divisor < 1 << 63 else 1
    return (collected // factor).simplified(), factor


def _has_safe_dividends(applied: AppliedMap, given: Iterable[AffineExpr]) -> bool:
    """Whether no dividend can overflow, if the `given` ones do not. Other parts may, and the whole still be right.

    Dividing a sum term by term can break this: `x mod 8 * 3 floordiv 4` would come to divide `x * 3`.
    """
    sums = {part for part in _dividends(applied.map.results) if isinstance(part, AffineAddExpr | AffineMulExpr)}
    if not sums:
        return True
    inputs, known = inputs_of(applied), set(given)
    doubtful = [part for part in sums - known if range_of(part, inputs) is None]
    greatest = dict(sorted(map(_factored, known), key=itemgetter(1))) if doubtful else {}
    return all(factor <= greatest.get(rest, 0) for rest, factor in map(_factored, doubtful))


def simplified(applied: AppliedMap) -> AppliedMap:
    """Collect like terms, if that is safe."""
    new = AppliedMap(applied.map.simplified(), applied.operands)
    return new if _has_safe_dividends(new, _dividends(applied.map.results)) else applied


def _loop_of(expr: AffineExpr, inputs: Inputs) -> ForOp | None:
    value = inputs.get(expr)
    loop = value.block.parent_op if value is not None and value.block is not None else None
    return loop if isinstance(loop, ForOp) and loop.induction_variable is value and loop.step.value > 0 else None


def range_of(expr: AffineExpr, inputs: Inputs) -> Range | None:
    """The least and the greatest value that constant loop bounds allow."""

    def leaf(part: AffineExpr) -> list[Range] | None:
        if isinstance(part, AffineBinaryExpr):
            return None
        if isinstance(part, AffineConstantExpr):
            return [(part.value, part.value)]
        if loop := _loop_of(part, inputs):
            lower, upper = loop.lower.single, loop.upper.single
            if isinstance(lower, int) and isinstance(upper, int) and lower < upper:
                return [(lower, upper - 1 - (upper - 1 - lower) % loop.step.value)]
        return []

    def combine(part: AffineBinaryExpr, lhs: list[Range], rhs: list[Range]) -> list[Range]:
        if not isinstance(part, AffineAddExpr | AffineMulExpr):
            if not isinstance(part.rhs, AffineConstantExpr) or (divisor := part.rhs.value) < 1:
                return []
            if isinstance(part, AffineModExpr) and not (lhs and lhs[0][0] // divisor == lhs[0][1] // divisor):
                return [(0, divisor - 1)]
        if not (lhs and rhs):
            return []
        corners = [part.compute(a, b) for a in lhs[0] for b in rhs[0]]
        return [(min(corners), max(corners))] if all(corner in _INDEX_RANGE for corner in corners) else []

    found = expr.fold(leaf, combine)
    return found[0] if found else None


def _divisor(expr: AffineExpr, inputs: Inputs) -> int:
    if (loop := _loop_of(expr, inputs)) is None:
        return expr.known_divisor
    return gcd(loop.step.value, *(result.known_divisor for result in loop.lower.map.results))


def _bounded_division(part: AffineBinaryExpr, divisor: int, inputs: Inputs) -> AffineExpr:
    lhs, is_mod = part.lhs, isinstance(part, AffineModExpr)
    if bounds := range_of(lhs, inputs):
        low, high = (-(-n // divisor) if isinstance(part, AffineCeilDivExpr) else n // divisor for n in bounds)
        if low == high and low * divisor in _INDEX_RANGE:
            return lhs - low * divisor if is_mod else AffineConstantExpr(low)
    if isinstance(lhs, AffineAddExpr):
        for multiple, rest in ((lhs.lhs, lhs.rhs), (lhs.rhs, lhs.lhs)):
            step, bounds = _divisor(multiple, inputs), range_of(rest, inputs)
            if _loop_of(rest, inputs) and bounds and bounds[0] >= 0 and bounds[1] < step:
                if isinstance(part, AffineFloorDivExpr) and divisor % step == 0:
                    return multiple // divisor
                if is_mod and step % divisor == 0:
                    return rest % divisor
    return AffineConstantExpr(0) if is_mod and _divisor(lhs, inputs) % divisor == 0 else part


def bounded(applied: AppliedMap) -> AppliedMap:
    """Simplify divisions by what the bounds and steps of loops tell of the operands."""
    inputs = inputs_of(applied)

    def combine(part: AffineBinaryExpr, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
        new = part.build(lhs, rhs)
        if isinstance(new, _Division) and isinstance(new.rhs, AffineConstantExpr):
            return _bounded_division(new, new.rhs.value, inputs) if new.rhs.value > 0 else new
        return new

    def leaf(part: AffineExpr) -> AffineExpr | None:
        return None if isinstance(part, AffineBinaryExpr) else part

    return with_results(applied, [result.fold(leaf, combine) for result in applied.map.results])
