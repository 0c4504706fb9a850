"""How the runner evaluates affine loops, conditions and accesses, and maps on whole arrays."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from operator import itemgetter
from typing import Any

import numpy as np

from mlir_builtin import AffineAddExpr, AffineConstantExpr, AffineMap, AffineMulExpr, AffineVariableExpr
from mlir_core.interfaces import Poison, Trap
from mlir_dialects.affine import accesses, dma
from mlir_dialects.affine.control_flow import ForOp, IfOp
from mlir_dialects.affine.index_math import map_evaluator
from mlir_dialects.affine.indices import ApplyOp, MaxOp, MinOp
from mlir_dialects.affine.parallel import ParallelOp
from mlir_dialects.common.running import INDEX_MASK, Numbers, combination, index_points, require_same_elements, transfer
from mlir_runner import Evaluators, Machine, MemRef, Unsupported, signed_index

EVALUATORS = Evaluators()
EVALUATORS.reassociates(ParallelOp)
Run = Callable[..., Any]


def _defined(bits: int | Poison) -> int:
    if isinstance(bits, Poison):
        raise Trap("has a map that overflows")
    return bits


def _applier(map: AffineMap, machine: Machine) -> Callable[[Numbers], Numbers]:
    """From the bit patterns of the inputs to those of all results."""

    def reader(result: Any) -> Callable[[Numbers], int]:
        if isinstance(result, AffineVariableExpr):
            return itemgetter(result.position + (map.dim_count if result.is_symbolic else 0))
        evaluate = map_evaluator(AffineMap(map.dim_count, map.symbol_count, [result]), itemgetter(0), machine)
        return lambda inputs: _defined(evaluate(*inputs))

    readers = [reader(result) for result in map.results]
    return lambda inputs: [read(inputs) for read in readers]


def _bound(map: AffineMap, pick: Callable[..., int], machine: Machine) -> Callable[[Numbers], int]:
    evaluate = map_evaluator(map, pick, machine)
    return lambda inputs: signed_index(_defined(evaluate(*inputs)))


@EVALUATORS.of(ForOp, takes_poison=["inits"], consumes=["inits"])
def _for(op: ForOp, machine: Machine) -> Run:
    lower, upper = _bound(op.lower_map.value, max, machine), _bound(op.upper_map.value, min, machine)
    step = op.step.value

    def loop(lower_inputs: Numbers, upper_inputs: Numbers, carried: Sequence[Any], body: Run) -> Any:
        start, stop = lower(lower_inputs), upper(upper_inputs)
        if not step and start < stop:
            raise Trap("has the step 0, which is not positive")
        for number in range(start, stop, step or 1):
            carried = body(number & INDEX_MASK, *carried)
        return carried

    return loop


@EVALUATORS.of(IfOp, consumes=["then_region", "else_region"])
def _if(op: IfOp, machine: Machine) -> Run:
    apply, equalities = _applier(op.constraints.map, machine), op.condition.value.is_equality

    def branch(inputs: Numbers, then: Run, otherwise: Run | None) -> Any:
        numbers = zip(map(signed_index, apply(inputs)), equalities, strict=True)
        holds = all(number == 0 if is_equality else number >= 0 for number, is_equality in numbers)
        return then() if holds else otherwise and otherwise()

    return branch


@EVALUATORS.of(ParallelOp)
def _parallel(op: ParallelOp, machine: Machine) -> Run:
    lower = [_bound(applied.map, max, machine) for applied in op.lower]
    upper = [_bound(applied.map, min, machine) for applied in op.upper]
    split, steps = op.lower_map.value.input_count, op.step_values
    reductions = [combination(kind, type) for kind, type in zip(op.reduction_kinds, op.result_types, strict=True)]
    if any(neutral is None for _, neutral in reductions):
        raise Unsupported("has a reduction without a neutral value")

    def loop(inputs: Numbers, body: Run) -> Any:
        totals = [neutral for _, neutral in reductions]
        for point in index_points([b(inputs[:split]) for b in lower], [b(inputs[split:]) for b in upper], steps):
            terms = zip(reductions, totals, body(*point), strict=True)
            totals = [combine(total, term) for (combine, _), total, term in terms]
        return totals

    return loop


@EVALUATORS.of(accesses.LoadOp, fresh=True)
def _load(op: accesses.LoadOp, machine: Machine) -> Run:
    apply = _applier(op.map.value, machine)
    return lambda memref, inputs: memref.load(apply(inputs))


@EVALUATORS.of(accesses.StoreOp, takes_poison=["value"], fresh=True)
def _store(op: accesses.StoreOp, machine: Machine) -> Run:
    apply = _applier(op.map.value, machine)
    return lambda value, memref, inputs: memref.store(value, apply(inputs))


def _window(memref: MemRef, indices: Numbers, shape: Numbers) -> MemRef:
    """The elements from `indices` on that a vector of `shape` covers."""
    outer, position = len(indices) - len(shape), memref.position(indices)
    if outer < 0:
        raise Unsupported("has a vector of a higher rank than its memref")
    if any(start + size > end for start, size, end in zip(indices[outer:], shape, memref.shape[outer:], strict=True)):
        raise Trap(f"is out of bounds: it covers {list(shape)} from {list(indices)} on in {list(memref.shape)}")
    return memref.view(position, shape, memref.strides[outer:])


@EVALUATORS.of(accesses.VectorLoadOp, fresh=True)
def _vector_load(op: accesses.VectorLoadOp, machine: Machine) -> Run:
    apply, shape = _applier(op.map.value, machine), op.result.type.shape
    return lambda memref, inputs: _window(memref, apply(inputs), shape).read()


@EVALUATORS.of(accesses.VectorStoreOp, takes_poison=["value"], fresh=True)
def _vector_store(op: accesses.VectorStoreOp, machine: Machine) -> Run:
    apply = _applier(op.map.value, machine)
    return lambda value, memref, inputs: _window(memref, apply(inputs), value.shape).write(value)


@EVALUATORS.of(accesses.PrefetchOp, dma.DmaWaitOp, takes_poison=True)
def _nothing(op: Any, machine: Machine) -> Run:
    return lambda *operands: None


@EVALUATORS.of(dma.DmaStartOp)
def _dma_start(op: Any, machine: Machine) -> Run:
    if op.stride is not None:
        raise Unsupported("has a stride, whose meaning depends on the target")
    require_same_elements(op.source.memref.type, op.target.memref.type)
    start, end = _applier(op.source.map, machine), _applier(op.target.map, machine)
    target = 1 + len(op.source.indices)
    tag = target + 1 + len(op.target.indices)
    return lambda all: transfer(all[0], start(all[1:target]), all[target], end(all[target + 1 : tag]), all[-1])


@EVALUATORS.on_arrays(ApplyOp, MinOp, MaxOp)
def _map_on_arrays(op: ApplyOp | MinOp | MaxOp, machine: Machine) -> Run:
    map, pick = op.map.value, np.minimum if isinstance(op, MinOp) else np.maximum

    def combine(part: Any, a: Any, b: Any) -> Any:
        if not isinstance(part, AffineAddExpr | AffineMulExpr) and (b < 1).any():
            raise Trap("divides by a number that is not positive")
        return part.compute(a, b)

    def apply(*inputs: Any) -> Any:
        def leaf(part: Any) -> Any:
            if isinstance(part, AffineVariableExpr):
                return inputs[part.position + (map.dim_count if part.is_symbolic else 0)]
            return np.int64(part.value) if isinstance(part, AffineConstantExpr) else None

        return reduce(pick, [result.fold(leaf, combine) for result in map.results])

    return apply
