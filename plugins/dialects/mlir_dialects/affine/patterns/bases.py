"""Patterns for the ops that split and join indices."""

from collections.abc import Sequence
from functools import cache

from mlir_builtin import AffineConstantExpr, AffineExpr, AffineMap, AffineSymbolExpr
from mlir_builtin.mixed_indices import constant_integer, split_mixed_indices
from mlir_core import PatternSet, Rewriter, Rewritten, Value
from mlir_dialects.affine import ApplyOp, DelinearizeIndexOp, LinearizeIndexOp
from mlir_dialects.affine.validity import varying_dimensions
from mlir_dialects.arith.materialization import as_value
from mlir_dialects.common.mixed_sizes import Mixed, dynamic_entries, with_constants
from mlir_dialects.common.shaped_rewrites import producer, update

PATTERNS = PatternSet()

Sizes = Sequence[Mixed | None]


def _sizes(op: DelinearizeIndexOp | LinearizeIndexOp) -> Sizes:
    """The size of each digit, with `None` for a first one that has no bound."""
    basis = op.basis
    return basis if len(basis) == len(op.multi_index) else [None, *basis]


def _split(value: Value, sizes: Sizes, rewriter: Rewriter) -> Sequence[Value]:
    if len(sizes) < 2:
        return [value][: len(sizes)]
    basis = [size for size in sizes if size is not None]
    return rewriter.insert(DelinearizeIndexOp(value, basis, has_outer_bound=sizes[0] is not None)).results


def _join(digits: Sequence[Value], sizes: Sizes, disjoint: bool, rewriter: Rewriter) -> Value:
    if len(digits) < 2:
        return as_value(digits[0] if digits else 0, rewriter)
    return rewriter.insert(LinearizeIndexOp(digits, [s for s in sizes if s is not None], disjoint=disjoint)).result


def _can_multiply(sizes: Sizes, user: LinearizeIndexOp) -> bool:
    """Whether their product is affine, and a valid size."""
    values = [size for size in sizes if isinstance(size, Value)]
    return all(size > 0 for size in sizes if isinstance(size, int)) and not varying_dimensions(values, user)


def _product(sizes: Sizes, rewriter: Rewriter) -> Mixed | None:
    total: AffineExpr = AffineConstantExpr(1)
    values: list[Value] = []
    for size in sizes:
        if size is None:
            return None
        total *= size if isinstance(size, int) else AffineSymbolExpr(len(values))
        values += dynamic_entries([size])
    if isinstance(total, AffineConstantExpr):
        return total.value
    return rewriter.insert(ApplyOp(AffineMap(0, len(values), [total]), values)).result


@PATTERNS.add
def inline_constant_sizes(op: DelinearizeIndexOp | LinearizeIndexOp, rewriter: Rewriter) -> Rewritten:
    dynamic, static = split_mixed_indices(with_constants(op.basis, 1))
    return static is not op.static_basis and update(op, rewriter, dynamic_basis=dynamic, static_basis=static)


@PATTERNS.add
def cancel_split_of_join(op: DelinearizeIndexOp, rewriter: Rewriter) -> Rewritten:
    """The last digits come out as they went in, as far as the sizes agree."""
    if (join := producer(op.linear_index, LinearizeIndexOp)) is None or not join.disjoint:
        return None
    ours, theirs, count = _sizes(op), _sizes(join), 0
    while count < min(len(ours), len(theirs)) and ours[-1 - count] == theirs[-1 - count]:
        count += 1
    if not count or (count == len(ours)) != (count == len(theirs)):
        return None
    if count == len(ours):
        return join.multi_index
    head = _join(join.multi_index[:-count], theirs[:-count], True, rewriter)
    return [*_split(head, ours[:-count], rewriter), *join.multi_index[-count:]]


@PATTERNS.add
def drop_unit_digits_of_split(op: DelinearizeIndexOp, rewriter: Rewriter) -> Rewritten:
    if 1 not in (sizes := _sizes(op)):
        return None
    zero = as_value(0, rewriter)
    digits = iter(_split(op.linear_index, [size for size in sizes if size != 1], rewriter))
    return [zero if size == 1 else next(digits) for size in sizes]


@PATTERNS.add
def split_last_digit_alone(op: DelinearizeIndexOp, rewriter: Rewriter) -> Rewritten:
    """Where several of the last digits make up just the last one of a join, take them from that."""
    if (join := producer(op.linear_index, LinearizeIndexOp)) is None or not join.disjoint:
        return None
    if len(join.multi_index) < 2:
        return None
    sizes, wanted, total = _sizes(op), join.basis[-1], 1
    for count, size in enumerate(reversed(sizes[1:]), 1):
        if not isinstance(size, int):
            break
        total *= size
        if count > 1 and total == wanted:
            head = _join(join.multi_index[:-1], _sizes(join)[:-1], True, rewriter)
            return [*_split(head, sizes[:-count], rewriter), *_split(join.multi_index[-1], sizes[-count:], rewriter)]
    return None


@PATTERNS.add
def cancel_join_of_split(op: LinearizeIndexOp, rewriter: Rewriter) -> Rewritten:
    """Neighbouring digits that are joined as they were split become one digit."""
    digits, sizes, sizes_of = op.multi_index, _sizes(op), cache(_sizes)
    for start, digit in enumerate(digits):
        if (split := producer(digit, DelinearizeIndexOp)) is None:
            continue
        theirs, first = sizes_of(split), digit.index
        if not (sizes[start] == theirs[first] or start == first == 0 or (op.disjoint and theirs[first] is None)):
            continue
        end, last = start + 1, first + 1
        while (
            end < len(digits)
            and last < len(theirs)
            and (digits[end], sizes[end]) == (split.results[last], theirs[last])
        ):
            end, last = end + 1, last + 1
        if end - start < 2 or not _can_multiply(sizes[start:end], op):
            continue
        merged: Value
        size, merged = _product(sizes[start:end], rewriter), split.linear_index
        if last - first < len(theirs):
            parts = _split(merged, [*theirs[:first], size, *theirs[last:]], rewriter)
            merged = parts[first]
            for old, new in zip(
                split.results[:first] + split.results[last:], [*parts[:first], *parts[first + 1 :]], strict=True
            ):
                rewriter.replace_uses(old, new, lambda use: use.op is op)
        digits = op.multi_index
        return _join(
            [*digits[:start], merged, *digits[end:]], [*sizes[:start], size, *sizes[end:]], op.disjoint, rewriter
        )
    return None


@PATTERNS.add
def drop_zero_digits_of_join(op: LinearizeIndexOp, rewriter: Rewriter) -> Rewritten:
    digits, sizes = op.multi_index, _sizes(op)
    if zeros := next((i for i, digit in enumerate(digits) if constant_integer(digit) != 0), len(digits)):
        return _join(digits[zeros:], sizes[zeros:], op.disjoint, rewriter)
    # Even where the digits are disjoint, the first may be negative.
    kept = [
        i for i, size in enumerate(sizes) if not i or size != 1 or not (op.disjoint or constant_integer(digits[i]) == 0)
    ]
    if len(kept) == len(digits):
        return None
    return _join([digits[i] for i in kept], [sizes[i] for i in kept], op.disjoint, rewriter)
