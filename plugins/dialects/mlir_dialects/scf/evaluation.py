"""How the runner evaluates structured control flow. Parallel loops run their iterations in order."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from mlir_core.interfaces import Trap
from mlir_dialects.common.array_math import chosen, defined
from mlir_dialects.common.numbers import integers, measure
from mlir_dialects.common.running import index_points
from mlir_dialects.scf.branches import ExecuteRegionOp, IfOp, IndexSwitchOp
from mlir_dialects.scf.forall import ForallOp, InParallelOp
from mlir_dialects.scf.loops import ConditionOp, ForOp, WhileOp
from mlir_dialects.scf.parallel import ParallelOp, ReduceOp
from mlir_runner import Array, Evaluators, Machine, mixed_numbers, signed_index

EVALUATORS = Evaluators()
EVALUATORS.reassociates(ParallelOp)
Run = Callable[..., Any]


@EVALUATORS.of(ExecuteRegionOp, consumes=["body"])
def _execute_region(op: ExecuteRegionOp, machine: Machine) -> Run:
    return lambda body: body()


@EVALUATORS.of(IfOp, consumes=["then_region", "else_region"])
def _if(op: IfOp, machine: Machine) -> Run:
    return lambda condition, then, otherwise: then() if condition else otherwise and otherwise()


@EVALUATORS.on_arrays(IfOp, takes_poison=True)
def _if_on_arrays(op: IfOp, machine: Machine) -> Run:
    def branch(condition: Array, then: Run, otherwise: Run | None) -> Any:
        holds = defined(condition, "a condition")
        pairs = zip(then(holds), otherwise(~holds) if otherwise else (), strict=True)
        results = [chosen(holds, *pair) for pair in pairs]
        return results[0] if len(results) == 1 else results

    return branch


@EVALUATORS.of(IndexSwitchOp, consumes=["default_region", "case_regions"])
def _index_switch(op: IndexSwitchOp, machine: Machine) -> Run:
    places = {number: place for place, number in enumerate(op.cases.elements)}

    def switch(selector: int, default: Run, cases: Sequence[Run]) -> Any:
        place = places.get(signed_index(selector))
        return default() if place is None else cases[place]()

    return switch


@EVALUATORS.of(ForOp, takes_poison=["inits"], consumes=["inits"])
def _for(op: ForOp, machine: Machine) -> Run:
    width = measure(op.lower.type, machine)
    mask, sign = integers.all_ones(width), 0 if op.unsigned else integers.least_signed(width)

    def loop(lower: int, upper: int, step: int, carried: Sequence[Any], body: Run) -> Any:
        start, stop, stride = (lower ^ sign) - sign, (upper ^ sign) - sign, (step ^ sign) - sign
        if stride <= 0 and start < stop:
            raise Trap(f"has the step {stride}, which is not positive")
        for number in range(start, stop, max(stride, 1)):
            carried = body(number & mask, *carried)
        return carried

    return loop


@EVALUATORS.of(WhileOp, takes_poison=True, consumes=["inits"])
def _while(op: WhileOp, machine: Machine) -> Run:
    def loop(carried: Sequence[Any], before: Run, after: Run) -> Any:
        while True:
            goes_on, carried = before(*carried)
            if not goes_on:
                return carried
            carried = after(*carried)

    return loop


@EVALUATORS.of(ConditionOp, takes_poison=["values"], consumes=["values"])
def _condition(op: ConditionOp, machine: Machine) -> Run:
    return lambda condition, values: (condition, values)


@EVALUATORS.of(ParallelOp, takes_poison=["inits"])
def _parallel(op: ParallelOp, machine: Machine) -> Run:
    def loop(lower: Sequence[int], upper: Sequence[int], steps: Sequence[int], totals: Any, body: Run) -> Any:
        for point in index_points(*([*map(signed_index, bounds)] for bounds in (lower, upper, steps))):
            values, reductions = body(*point)
            totals = [reduce(total, value)[0] for reduce, total, value in zip(reductions, totals, values, strict=True)]
        return totals

    return loop


@EVALUATORS.of(ReduceOp, takes_poison=True)
def _reduce(op: ReduceOp, machine: Machine) -> Run:
    return lambda values, reductions: (values, reductions)


@EVALUATORS.of(ForallOp, takes_poison=["inits"])
def _forall(op: ForallOp, machine: Machine) -> Run:
    lower, upper, steps = map(mixed_numbers, (op.static_lower, op.static_upper, op.static_steps))
    terminator: Any = op.body.entry.last_op
    shared = op.body.arguments[op.static_lower.size :]
    places = [shared.index(update.dest) for update in terminator.body.ops()]

    def loop(lowers: Sequence[int], uppers: Sequence[int], strides: Sequence[int], inits: Any, body: Run) -> Any:
        outputs = list(inits)
        for point in index_points(lower(lowers), upper(uppers), steps(strides)):
            # Every iteration sees the initial values, so the first update of an output copies it.
            for place, update in zip(places, body(*point, *inits), strict=True):
                outputs[place] = update(outputs[place])
        return outputs

    return loop


@EVALUATORS.of(InParallelOp)
def _in_parallel(op: InParallelOp, machine: Machine) -> Run:
    """Each op inside gives a function that updates its destination."""
    return lambda body: body()
