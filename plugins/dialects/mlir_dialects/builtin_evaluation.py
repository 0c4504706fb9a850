"""How the runner evaluates the one cast that has a meaning without a conversion: a change of signedness."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mlir_builtin import IndexType, IntegerType, UnrealizedConversionCastOp
from mlir_runner import Evaluators, Machine, Unsupported

EVALUATORS = Evaluators()


@EVALUATORS.of(UnrealizedConversionCastOp, takes_poison=True)
def _cast(op: UnrealizedConversionCastOp, machine: Machine) -> Callable[..., Any]:
    match (*op.operand_types, "to", *op.result_types):
        case (IntegerType() | IndexType() as source, "to", IntegerType() | IndexType() as target) if (
            source.width == target.width
        ):
            return lambda bit_patterns: bit_patterns
    raise Unsupported("has no evaluator, except between integers of one width")
