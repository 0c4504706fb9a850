"""How the runner evaluates calls."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mlir_dialects.func import CallIndirectOp, CallOp, ConstantOp
from mlir_runner import Evaluators, Machine

EVALUATORS = Evaluators()


@EVALUATORS.of(CallOp, takes_poison=True, consumes=["arguments"])
def _call(op: CallOp, machine: Machine) -> Callable[..., Any]:
    callee = machine.function(machine.symbol(op, op.callee))
    return lambda arguments: callee(*arguments)


@EVALUATORS.of(CallIndirectOp, takes_poison=["arguments"], consumes=["arguments"])
def _call_indirect(op: CallIndirectOp, machine: Machine) -> Callable[..., Any]:
    return lambda callee, arguments: callee(*arguments)


@EVALUATORS.of(ConstantOp)
def _constant(op: ConstantOp, machine: Machine) -> Callable[..., Any]:
    function = machine.function(machine.symbol(op, op.value))
    return lambda: function
