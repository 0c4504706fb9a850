"""The evaluator for `builtin.unrealized_conversion_cast`, so that IR can run between two steps of a lowering."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mlir_builtin import UnrealizedConversionCastOp, i64, index
from mlir_runner.errors import Unsupported
from mlir_runner.evaluators import Evaluators
from mlir_runner.machine import Machine

EVALUATORS = Evaluators()


@EVALUATORS.of(UnrealizedConversionCastOp, takes_poison=True)
def _cast(op: UnrealizedConversionCastOp, machine: Machine) -> Callable[..., Any]:
    """Between other types, only the lowering that made the cast knows what it means."""
    inputs, outputs = (
        [i64 if type is index else type for type in types] for types in (op.operand_types, op.result_types)
    )
    if inputs != outputs:
        raise Unsupported("can be evaluated only between `index` and `i64`")
    return lambda values: values
