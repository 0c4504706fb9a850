"""What the transforms build alike: index arithmetic, and loops."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from mlir_builtin import (
    DYNAMIC,
    AffineAddExpr,
    AffineConstantExpr,
    AffineDimExpr,
    AffineExpr,
    AffineMulExpr,
    TensorType,
    index,
)
from mlir_core import Block, InsertionPoint, Operation, Rewriter, Value, effects_of
from mlir_dialects import arith, memref, scf, tensor
from mlir_dialects.common.structured import StructuredLike
from mlir_dialects.linalg.structured import IndexOp

Index: TypeAlias = Value | int


class Linear(NamedTuple):
    """An index that is a constant plus a multiple of some loops' counters."""

    factors: Mapping[int, int]
    constant: int


def linear(expr: AffineExpr) -> Linear | None:
    """`None` for an expression with a symbol or a division."""
    if isinstance(expr, AffineDimExpr):
        return Linear({expr.position: 1}, 0)
    if isinstance(expr, AffineConstantExpr):
        return Linear({}, expr.value)
    if not isinstance(expr, AffineAddExpr | AffineMulExpr):
        return None
    if (a := linear(expr.lhs)) is None or (b := linear(expr.rhs)) is None:
        return None
    if isinstance(expr, AffineAddExpr):
        loops = sorted({*a.factors, *b.factors})
        return Linear({at: a.factors.get(at, 0) + b.factors.get(at, 0) for at in loops}, a.constant + b.constant)
    if b.factors:
        return None
    return Linear({at: factor * b.constant for at, factor in a.factors.items()}, a.constant * b.constant)


def structured_ops(root: Operation) -> list[Any]:
    """The structured ops in `root`, inner before outer."""
    return [op for op in root.walk(post_order=True) if op is not root and StructuredLike.of(op) is not None]


def structure_of(op: Operation) -> StructuredLike:
    structure = StructuredLike.of(op)
    assert structure is not None
    return structure


def own_index_ops(op: Operation) -> list[IndexOp]:
    """Those in the payload, but not in that of another structured op."""
    inner = structured_ops(op)
    return [each for each in op.walk(IndexOp) if not any(other.contains(each) for other in inner)]


def is_pure(op: Operation) -> bool:
    """Whether it is known to touch no memory. It may still trap."""
    return (effects := effects_of(op)) is not None and not effects


class Emitter(Rewriter):
    """A rewriter in front of an op, which computes with indices that are numbers or values."""

    def __init__(self, op: Operation) -> None:
        super().__init__(InsertionPoint.before(op), op.location)

    def index(self, number: Index) -> Value:
        return self.value(arith.ConstantOp(number, result=index)) if isinstance(number, int) else number

    def sum(self, factors: Mapping[int, int], values: Sequence[Index], constant: int = 0) -> Index:
        """`constant` plus each `factors[at] * values[at]`."""
        terms = []
        for at, factor in factors.items():
            if isinstance(value := values[at], int):
                constant += factor * value
            else:
                terms.append(value if factor == 1 else self.value(arith.MulIOp(value, self.index(factor))))
        if not terms:
            return constant
        total, *rest = [*terms, self.index(constant)] if constant else terms
        for term in rest:
            total = self.value(arith.AddIOp(total, term))
        return total

    def size(self, shaped: Value[Any], axis: int) -> Index:
        if (size := int(shaped.type.shape[axis])) != DYNAMIC:
            return size
        dim = tensor.DimOp if isinstance(shaped.type, TensorType) else memref.DimOp
        return self.value(dim(shaped, self.index(axis)))

    def loop_sizes(self, op: StructuredLike) -> list[Index]:
        pairs = zip(op.loop_sizes, op.loop_dimensions, strict=True)
        return [self.size(*dimensions[0]) if size == DYNAMIC else size for size, dimensions in pairs]

    def loop(
        self,
        bounds: tuple[Index, Index, int],
        carried: Sequence[Value],
        body: Callable[[Index, Sequence[Value]], Sequence[Value]],
    ) -> Sequence[Value]:
        """An `scf.for` from a lower bound, an upper bound and a step; no loop if it is known to run at most once."""
        lower, upper, step = bounds
        if isinstance(lower, int) and isinstance(upper, int) and upper - lower <= step:
            return body(lower, carried) if lower < upper else carried
        loop = self.insert(scf.ForOp(self.index(lower), self.index(upper), self.index(step), carried))
        block: Block = loop.body.entry
        with self.at(block, self.location):
            results = body(block.arguments[0], block.arguments[1:])
            if carried:
                self.insert(scf.YieldOp(results))
        return loop.results
