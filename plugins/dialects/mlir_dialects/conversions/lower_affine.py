"""`lower-affine`: the ops of `affine` as those of `arith`, `memref`, `scf` and `vector`."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from math import inf
from typing import Any

from mlir_builtin import AffineMap, FloatAttr, FloatType, IntegerAttr, IntegerType, true
from mlir_core import Attribute, LoopLike, Operation, PatternSet, Region, Rewriter, Rewritten, Type, Value
from mlir_dialects import affine, arith, memref, scf
from mlir_dialects.arith import AtomicRMWKind, OverflowFlags
from mlir_dialects.common.shaped_rewrites import if_valid
from mlir_dialects.conversions.affine_expansion import Expander
from mlir_transforms import ConversionTarget, convert

PATTERNS = PatternSet()

_REDUCTIONS: dict[AtomicRMWKind, tuple[type[Operation], Any]] = {
    AtomicRMWKind.addf: (arith.AddFOp, -0.0),
    AtomicRMWKind.mulf: (arith.MulFOp, 1),
    AtomicRMWKind.maximumf: (arith.MaximumFOp, -inf),
    AtomicRMWKind.minimumf: (arith.MinimumFOp, inf),
    AtomicRMWKind.addi: (arith.AddIOp, 0),
    AtomicRMWKind.muli: (arith.MulIOp, 1),
    AtomicRMWKind.ori: (arith.OrIOp, 0),
    AtomicRMWKind.andi: (arith.AndIOp, -1),
}
"""The op that combines two values, and the value that it leaves others unchanged with."""


def lower_affine(op: Operation) -> None:
    """Replace affine loops, conditions, accesses and maps by ordinary ones and index arithmetic."""
    target = ConversionTarget(legal=["arith", "memref", "scf", "vector"], illegal=["affine"])
    convert(op, target, PATTERNS, fold=True)


def _adopt_body(new: Region, old: Region) -> None:
    new.clear()
    new.take_blocks(old)


@PATTERNS.add
def _lower_map(op: affine.ApplyOp | affine.MinOp | affine.MaxOp, rewriter: Rewriter) -> Rewritten:
    expand, applied = Expander(op, rewriter), affine.AppliedMap(op.map.value, op.inputs)
    return expand.least(applied) if isinstance(op, affine.MinOp) else expand.greatest(applied)


@PATTERNS.add
def _lower_delinearize(op: affine.DelinearizeIndexOp, rewriter: Rewriter) -> Rewritten:
    expand, linear = Expander(op, rewriter), op.linear_index
    strides = expand.strides(op.basis, len(op.results), OverflowFlags.nsw | OverflowFlags.nuw)
    if not strides:
        return [linear] * len(op.results)
    zero = expand.constant(0)
    digits = [expand.emit(arith.FloorDivSIOp(linear, strides[0]))]
    for outer, inner in pairwise(strides):
        digits.append(expand.emit(arith.DivSIOp(expand.modulo(linear, outer, zero, OverflowFlags.nsw), inner)))
    return [*digits, expand.modulo(linear, strides[-1], zero, OverflowFlags.nsw)]


@PATTERNS.add
def _lower_linearize(op: affine.LinearizeIndexOp, rewriter: Rewriter) -> Rewritten:
    expand, digits, nsw = Expander(op, rewriter), op.multi_index, OverflowFlags.nsw
    if not digits:
        return expand.constant(0)
    strides = expand.strides(op.basis, len(digits), nsw | OverflowFlags.nuw if op.disjoint else nsw)
    terms = [*(expand.emit(arith.MulIOp(*pair, nsw)) for pair in zip(digits, strides, strict=False)), digits[-1]]
    # Adding the terms that vary least first lets their sum be hoisted out of loops.
    loop_counts = _invariant_loop_counts(op, digits)
    order = sorted(range(len(digits)), key=lambda position: -loop_counts[position])
    return reduce(lambda a, b: expand.emit(arith.AddIOp(a, b, nsw)), [terms[position] for position in order])


def _invariant_loop_counts(op: Operation, values: Sequence[Value]) -> list[int]:
    """For each value, how many of the loops around `op` it is defined outside of."""
    loops_inside: dict[Operation | None, int] = {}
    count = 0
    for outer in op.ancestors():
        loops_inside[outer] = count
        count += LoopLike.of(outer) is not None
    return [loops_inside.get(None if value.block is None else value.block.parent_op, count) for value in values]


def _subscripts(op: affine.MemoryAccess, rewriter: Rewriter) -> list[Value]:
    return Expander(op, rewriter).results(affine.AppliedMap(op.map.value, op.indices))


def _place(op: Operation, element: affine.Element, rewriter: Rewriter) -> tuple[Value, Sequence[Value]]:
    map = element.map or AffineMap.identity(len(element.indices))
    return element.memref, Expander(op, rewriter).results(affine.AppliedMap(map, element.indices))


@PATTERNS.add
def _lower_load(op: affine.LoadOp, rewriter: Rewriter) -> Rewritten:
    return memref.LoadOp(op.memref, _subscripts(op, rewriter))


@PATTERNS.add
def _lower_store(op: affine.StoreOp, rewriter: Rewriter) -> Rewritten:
    return memref.StoreOp(op.value, op.memref, _subscripts(op, rewriter))


@PATTERNS.add
def _lower_vector_access(op: affine.VectorLoadOp | affine.VectorStoreOp, rewriter: Rewriter) -> Rewritten:
    from mlir_dialects import vector  # Most programs have no such op.

    if op.context.dialect("vector") is not vector.vector:
        raise op.error("cannot be lowered without the bundled dialect 'vector'")
    subscripts = _subscripts(op, rewriter)
    new: Operation | None
    if isinstance(op, affine.VectorLoadOp):
        new = if_valid(vector.LoadOp, op.memref, subscripts, result=op.result.type)
    else:
        new = if_valid(vector.StoreOp, op.value, op.memref, subscripts)
    if new is None:
        raise op.error(f"cannot be lowered, because 'vector' has no such access to {op.memref.type}")
    return new


@PATTERNS.add
def _lower_prefetch(op: affine.PrefetchOp, rewriter: Rewriter) -> Rewritten:
    return memref.PrefetchOp(op.memref, _subscripts(op, rewriter), op.is_write, op.locality, op.is_data)


@PATTERNS.add
def _lower_dma_start(op: affine.DmaStartOp, rewriter: Rewriter) -> Rewritten:
    source, target, tag = (_place(op, element, rewriter) for element in (op.source, op.target, op.tag))
    return memref.DmaStartOp(memref.DmaTransfer(*source, *target, op.element_count, *tag, op.stride or ()))


@PATTERNS.add
def _lower_dma_wait(op: affine.DmaWaitOp, rewriter: Rewriter) -> Rewritten:
    return memref.DmaWaitOp(*_place(op, op.tag, rewriter), op.element_count)


@PATTERNS.add
def _lower_yield(op: affine.YieldOp, rewriter: Rewriter) -> Rewritten:
    return scf.YieldOp(op.operands)


@PATTERNS.add
def _lower_for(op: affine.ForOp, rewriter: Rewriter) -> Rewritten:
    expand = Expander(op, rewriter)
    bounds = expand.greatest(op.lower), expand.least(op.upper), expand.constant(op.step.value)
    loop = scf.ForOp(*bounds, op.inits, attributes=op.attributes)
    _adopt_body(loop.body, op.body)
    return loop


@PATTERNS.add
def _lower_if(op: affine.IfOp, rewriter: Rewriter) -> Rewritten:
    expand, conditions = Expander(op, rewriter), op.condition.value
    zero, holds = expand.constant(0), None
    for constraint, is_equality in zip(conditions.constraints, conditions.is_equality, strict=True):
        value = expand.expression(constraint, op.inputs, conditions.dim_count)
        test = expand.emit(arith.CmpIOp("eq" if is_equality else "sge", value, zero))
        holds = test if holds is None else expand.emit(arith.AndIOp(holds, test))
    branch = scf.IfOp(holds or expand.emit(arith.ConstantOp(true)), op.result_types, attributes=op.attributes)
    for new, old in zip(branch.regions, op.regions, strict=True):
        _adopt_body(new, old)
    return branch


@PATTERNS.add
def _lower_parallel(op: affine.ParallelOp, rewriter: Rewriter) -> Rewritten:
    expand, body = Expander(op, rewriter), op.body.entry
    bounds = [(expand.greatest(low), expand.least(high)) for low, high in zip(op.lower, op.upper, strict=True)]
    if not bounds:
        raise op.error("cannot be lowered, because it has no variables")
    if min(op.step_values) < 1:
        raise op.error("cannot be lowered, because a step is not positive")
    steps = [expand.constant(step) for step in op.step_values]
    reductions = [_reduction(op, *pair) for pair in zip(op.reduction_kinds, op.result_types, strict=True)]
    inits = [expand.emit(arith.ConstantOp(neutral)) for _, neutral in reductions]
    reducer = scf.ReduceOp(body[-1].operands)
    rewriter.replace(body[-1], reducer)
    for region, (combine, _) in zip(reducer.reductions, reductions, strict=True):
        with rewriter.at(region.entry):
            rewriter.insert(scf.ReduceReturnOp(expand.emit(combine(*region.arguments))))
    loop = scf.ParallelOp(
        [low for low, _ in bounds], [high for _, high in bounds], steps, inits, attributes=op.attributes
    )
    _adopt_body(loop.body, op.body)
    return loop


def _reduction(op: affine.ParallelOp, kind: AtomicRMWKind, reduced: Type) -> tuple[type[Operation], Attribute]:
    if kind in _REDUCTIONS:
        combine, neutral = _REDUCTIONS[kind]
        # A small float may lack the infinities or zero.
        if isinstance(reduced, FloatType) and FloatAttr(neutral, reduced).value == neutral:
            return combine, FloatAttr(neutral, reduced)
        if isinstance(reduced, IntegerType) and reduced.is_signless:
            return combine, IntegerAttr(neutral, reduced)
    raise op.error(f"cannot be lowered, because arith has no '{kind.name}' reduction of {reduced}")
