"""Loops, branches, calls, tuples and tokens."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from mlir_runner import Machine, Unsupported, element_of
from mlir_stablehlo import chlo, stablehlo
from mlir_stablehlo.evaluation.table import EVALUATORS, Function, Tensor, evaluates, read_only, require_equal

TOKEN = "token"


@EVALUATORS.of(stablehlo.WhileOp, consumes=["operand"])
def _while(op: stablehlo.WhileOp, machine: Machine) -> Function:
    def loop(values: Sequence[Any], condition: Function, body: Function) -> Sequence[Any]:
        # The body owns the values, so the condition must not change them in place.
        while condition(*(read_only(value) if type(value) is np.ndarray else value for value in values))[0]:
            values = body(*values)
        return values

    return loop


@EVALUATORS.of(stablehlo.IfOp, consumes=["true_branch", "false_branch"])
def _if(op: stablehlo.IfOp, machine: Machine) -> Function:
    return lambda pred, on_true, on_false: on_true() if pred else on_false()


@EVALUATORS.of(stablehlo.CaseOp, consumes=["branches"])
def _case(op: stablehlo.CaseOp, machine: Machine) -> Function:
    return lambda index, branches: branches[int(index) if 0 <= index < len(branches) else -1]()


@EVALUATORS.of(stablehlo.CompositeOp, consumes=["inputs"])
def _composite(op: stablehlo.CompositeOp, machine: Machine) -> Function:
    decomposition = machine.function(machine.symbol(op, op.decomposition))
    return lambda inputs, regions: decomposition(*inputs)


@EVALUATORS.of(stablehlo.OptimizationBarrierOp, consumes=["operand"])
@EVALUATORS.of(stablehlo.TupleOp)
def _pass_on(op: Any, machine: Machine) -> Function:
    return lambda values: values


@EVALUATORS.of(stablehlo.GetTupleElementOp)
def _get_tuple_element(op: stablehlo.GetTupleElementOp, machine: Machine) -> Function:
    index = op.index.value
    return lambda values: values[index]


@EVALUATORS.of(stablehlo.CreateTokenOp, stablehlo.AfterAllOp)
def _token(op: Any, machine: Machine) -> Function:
    return lambda *tokens: TOKEN


@evaluates(chlo.ScanOp)
def _scan(op: chlo.ScanOp, machine: Machine) -> Function:
    axis, count, outputs = op.dimension.value, len(op.outputs), [value.type for value in op.outputs]
    direction = -1 if op.is_reverse is not None and op.is_reverse.value else 1
    stated = [] if op.scan_dim_size is None else [op.scan_dim_size.value]
    stated += [type.shape[axis] for type in outputs if type.has_rank and type.shape[axis] >= 0]

    def scan(arrays: Sequence[Tensor], carried: Sequence[Tensor], body: Function) -> Sequence[Tensor]:
        rows = [np.moveaxis(array, axis, 0) for array in arrays]
        if not (lengths := [*map(len, rows), *stated]):
            raise Unsupported("does not say how many steps it takes")
        require_equal(*([length] for length in lengths))
        steps = []
        for step in range(lengths[0])[::direction]:
            results = body(*(row[step, ...] for row in rows), *carried)
            steps.append(results[:count])
            carried = results[count:]
        if not steps:
            return [*(element_of(type).zeros([max(size, 0) for size in type.shape]) for type in outputs), *carried]
        return [*(np.stack(parts[::direction], axis) for parts in zip(*steps, strict=True)), *carried]

    return scan
