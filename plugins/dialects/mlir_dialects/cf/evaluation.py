"""How the runner evaluates branches: each gives the number of the successor to take."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mlir_core.interfaces import Trap
from mlir_dialects.cf import AssertOp, BranchOp, CondBranchOp, SwitchOp
from mlir_runner import Evaluators, Machine

EVALUATORS = Evaluators()


@EVALUATORS.of(AssertOp)
def _assert(op: AssertOp, machine: Machine) -> Callable[..., Any]:
    message = op.message.value

    def check(condition: int) -> None:
        if not condition:
            raise Trap(f"fails: {message}")

    return check


@EVALUATORS.of(BranchOp, takes_poison=True, fresh=True)
def _branch(op: BranchOp, machine: Machine) -> Callable[..., Any]:
    return lambda arguments: 0


@EVALUATORS.of(CondBranchOp, takes_poison=["true_arguments", "false_arguments"], fresh=True)
def _conditional_branch(op: CondBranchOp, machine: Machine) -> Callable[..., Any]:
    return lambda condition, true_arguments, false_arguments: 0 if condition else 1


@EVALUATORS.of(SwitchOp, takes_poison=["default_arguments", "case_arguments"], fresh=True)
def _switch(op: SwitchOp, machine: Machine) -> Callable[..., Any]:
    cases = () if op.case_values is None else op.case_values.element_bits
    successors = dict(reversed([(bits, number) for number, bits in enumerate(cases, 1)]))
    return lambda flag, default_arguments, case_arguments: successors.get(flag, 0)
