"""Runs control flow and variables."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mlir_core.interfaces import Trap
from mlir_dialects.common.array_math import defined
from mlir_dialects.common.running import global_value
from mlir_dialects.tosa.control_flow import IfOp, WhileOp
from mlir_dialects.tosa.data import VariableReadOp, VariableWriteOp
from mlir_dialects.tosa.evaluation.table import EVALUATORS, Run
from mlir_runner import Array, Machine


def _holds(condition: Array) -> bool:
    if (flags := defined(condition, "a condition")).size != 1:
        raise Trap(f"has a condition of the shape {list(flags.shape)}")
    return bool(flags.item())


@EVALUATORS.of(IfOp, takes_poison=True)
def _if(op: IfOp, machine: Machine) -> Run:
    return lambda condition, inputs, then, otherwise: (then if _holds(condition) else otherwise)(*inputs)


@EVALUATORS.of(WhileOp, takes_poison=True)
def _while(op: WhileOp, machine: Machine) -> Run:
    def loop(values: Sequence[Array], condition: Run, body: Run) -> Sequence[Array]:
        while _holds(*condition(*values)):
            values = body(*values)
        return values

    return loop


@EVALUATORS.of(VariableReadOp)
def _read(op: VariableReadOp, machine: Machine) -> Run:
    variable = machine.symbol(op, op.variable.value)
    return global_value(variable, variable.initial_value, variable.variable_type, machine)


@EVALUATORS.of(VariableWriteOp, takes_poison=True)
def _write(op: VariableWriteOp, machine: Machine) -> Run:
    variable: Any = machine.symbol(op, op.variable.value)
    return lambda value: machine.globals.update({variable: value})
