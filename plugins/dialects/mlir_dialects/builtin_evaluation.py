"""How the runner evaluates the casts that have a meaning without a conversion: those that keep every bit."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mlir_builtin import IndexType, IntegerType, TensorType, UnrealizedConversionCastOp, VectorType, element_type_of
from mlir_core import Type
from mlir_dialects.common.running import reinterpretation
from mlir_runner import Evaluators, Machine, Unsupported

EVALUATORS = Evaluators()


def _have_same_bits(source: Type, target: Type) -> bool:
    if isinstance(source, IntegerType | IndexType) and isinstance(target, IntegerType | IndexType):
        return source.width == target.width
    return source is target


@EVALUATORS.of(UnrealizedConversionCastOp, takes_poison=True)
def _cast(op: UnrealizedConversionCastOp, machine: Machine) -> Callable[..., Any]:
    if len(op.operands) == len(op.results) == 1:
        source, target = op.operand_types[0], op.result_types[0]
        if _have_same_bits(source, target):
            return lambda values: values
        are_arrays = all(isinstance(type, TensorType | VectorType) for type in (source, target))
        if are_arrays and _have_same_bits(element_type_of(source), element_type_of(target)):
            convert = reinterpretation(source, target)
            return lambda arrays: [*map(convert, arrays)]
    raise Unsupported("has no evaluator, except between integers of one width, and tensors or vectors of them")
