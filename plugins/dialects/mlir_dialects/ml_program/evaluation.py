"""How the runner evaluates the globals of `ml_program`. The ops of a subgraph run in the order of its text."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mlir_dialects import ml_program as ops
from mlir_dialects.common.running import global_value
from mlir_runner import Evaluators, Machine, Unsupported

EVALUATORS = Evaluators()
Run = Callable[..., Any]
_TOKEN = object()


def _global_of(op: Any, machine: Machine) -> Any:
    """Unlike other symbols, a global may be in any symbol table around `op`."""
    if (found := op.find_global(machine.tables)) is None:
        raise Unsupported(f"refers to {op.symbol}, which is not there")
    machine.symbols_used.append(found)
    return found


@EVALUATORS.of(ops.TokenOp)
def _token(op: ops.TokenOp, machine: Machine) -> Run:
    return lambda: _TOKEN


@EVALUATORS.of(ops.GlobalLoadOp, ops.GlobalLoadConstOp, ops.GlobalLoadGraphOp)
def _load(op: Any, machine: Machine) -> Run:
    definition = _global_of(op, machine)
    read = global_value(definition, definition.value, definition.global_type.value, machine)
    return (lambda tokens: (read(), _TOKEN)) if isinstance(op, ops.GlobalLoadGraphOp) else read


@EVALUATORS.of(ops.GlobalStoreOp, ops.GlobalStoreGraphOp, takes_poison=["value"])
def _store(op: Any, machine: Machine) -> Run:
    definition = _global_of(op, machine)

    def store(value: Any, tokens: Any = ()) -> object:
        machine.globals[definition] = value
        return _TOKEN

    return store
