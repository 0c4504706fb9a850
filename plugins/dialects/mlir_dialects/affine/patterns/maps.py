"""Patterns for the ops that evaluate a map: `apply`, `min`, `max` and the memory accesses."""

from collections import Counter

from mlir_builtin import (
    AffineAddExpr,
    AffineBinaryExpr,
    AffineConstantExpr,
    AffineExpr,
    AffineMapAttr,
    AffineMulExpr,
)
from mlir_core import PatternSet, Rewriter, Rewritten
from mlir_dialects.affine import (
    AppliedMap,
    ApplyOp,
    DelinearizeIndexOp,
    DmaStartOp,
    DmaWaitOp,
    MaxOp,
    MemoryAccess,
    MinOp,
)
from mlir_dialects.affine.dialect import inputs_of
from mlir_dialects.affine.patterns.composition import (
    appended,
    bounded,
    composed,
    simplified,
    symbolic_parts,
    tidied,
    with_results,
)
from mlir_dialects.affine.validity import varying_dimensions
from mlir_dialects.common.shaped_rewrites import bypass_casts, producer, update

PATTERNS = PatternSet()


def _applied(op: ApplyOp | MinOp | MaxOp) -> AppliedMap:
    return AppliedMap(op.map.value, op.operands)


def _fits_apply(applied: AppliedMap, op: ApplyOp | MinOp | MaxOp) -> bool:
    return not varying_dimensions(applied.operands[applied.map.dim_count :], op)


def _rebuilt(op: ApplyOp | MinOp | MaxOp, new: AppliedMap) -> Rewritten:
    if isinstance(op, ApplyOp) and not _fits_apply(new, op):
        # A divisor or factor has turned out to be a dimension, which only `min` and `max` take as a symbol.
        return MinOp(*new, attributes=op.attributes)
    return None if new == _applied(op) else type(op)(*new, attributes=op.attributes)


@PATTERNS.add
def drop_repeated_results(op: MinOp | MaxOp, rewriter: Rewriter) -> Rewritten:
    results = op.map.value.results
    if len(results) == 1:
        return ApplyOp(*_applied(op), attributes=op.attributes) if _fits_apply(_applied(op), op) else None
    return _rebuilt(op, with_results(_applied(op), list(dict.fromkeys(results))))


@PATTERNS.add
def merge_extrema(op: MinOp | MaxOp, rewriter: Rewriter) -> Rewritten:
    """`min(min(a, b), c)` is `min(c, a, b)`."""
    applied = _applied(op)
    inner = {v: source for v, value in inputs_of(applied).items() if (source := producer(value, type(op)))}
    merged = {result: inner[result] for result in applied.map.results if result in inner and inner[result] is not op}
    if not merged:
        return None
    wider, more = appended(applied, map(_applied, merged.values()))
    return _rebuilt(
        op, with_results(wider, [*(result for result in applied.map.results if result not in merged), *more])
    )


@PATTERNS.add
def compose_map(op: ApplyOp | MinOp | MaxOp, rewriter: Rewriter) -> Rewritten:
    return _rebuilt(op, bounded(composed(_applied(op), op)))


def _coefficients(expr: AffineExpr) -> Counter[AffineExpr | None] | None:
    """The factor of each variable, and the constant under `None`, if `expr` is linear."""
    factors: Counter[AffineExpr | None] = Counter()
    pending = [(expr, 1)]
    while pending:
        part, scale = pending.pop()
        if isinstance(part, AffineAddExpr):
            pending += (part.lhs, scale), (part.rhs, scale)
        elif isinstance(part, AffineMulExpr) and isinstance(part.rhs, AffineConstantExpr):
            pending.append((part.lhs, scale * part.rhs.value))
        elif isinstance(part, AffineBinaryExpr):
            return None
        elif isinstance(part, AffineConstantExpr):
            factors[None] += scale * part.value
        else:
            factors[part] += scale
    return factors


@PATTERNS.add
def sort_results(op: MinOp | MaxOp, rewriter: Rewriter) -> Rewritten:
    """Order linear results by their coefficients, so that equal ops look alike."""
    applied, keys = _applied(op), {}
    places = {variable: place for place, variable in enumerate([*inputs_of(applied), None])}
    for result in applied.map.results:
        if (factors := _coefficients(result)) is None:
            return None
        # These compare as the rows of all coefficients would, but leave out the zeros.
        entries = sorted((places[variable], factor) for variable, factor in factors.items() if factor)
        keys[result] = [*((1, -place, n) if n > 0 else (-1, place, n) for place, n in entries), (0, 0, 0)]
    return _rebuilt(op, with_results(applied, sorted(keys, key=keys.__getitem__)))


@PATTERNS.add
def access_before_cast(op: MemoryAccess | DmaStartOp | DmaWaitOp, rewriter: Rewriter) -> Rewritten:
    return bypass_casts(op, rewriter)


@PATTERNS.add
def compose_subscripts(op: MemoryAccess, rewriter: Rewriter) -> Rewritten:
    old = AppliedMap(op.map.value, tuple(op.indices))
    new = tidied(bounded(composed(old, op)), op)
    return new != old and update(op, rewriter, map=AffineMapAttr(new.map), indices=new.operands)


@PATTERNS.add
def rejoin_digits(op: ApplyOp, rewriter: Rewriter) -> Rewritten:
    """A sum that weights all digits of a split by their places is the index that was split."""
    applied = _applied(op)
    variables = {value: variable for variable, value in inputs_of(applied).items()}
    for split in dict.fromkeys(producer(value, DelinearizeIndexOp) for value in variables):
        if split is None or split.dynamic_basis or not all(digit in variables for digit in split.results):
            continue
        if not split.is_speculatable() or variables[split.results[-1]] in symbolic_parts(applied.map):
            continue
        # Write the last digit as the index less the other digits, and see whether those cancel.
        wider, (rest,) = appended(applied, [AppliedMap.of(split.linear_index)])
        *leading, last = (variables[digit] for digit in split.results)
        place = 1
        for digit, size in zip(reversed(leading), reversed(split.static_basis.elements), strict=False):
            place *= size
            rest -= digit * place
        new = tidied(simplified(AppliedMap(wider.map.replace({last: rest}), wider.operands)), op)
        if not set(new.operands) & set(split.results):
            return _rebuilt(op, new)
    return None
