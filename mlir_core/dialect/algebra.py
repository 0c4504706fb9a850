"""Traits that state algebraic laws, and the folds that follow from them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mlir_core.dialect.traits import Trait
from mlir_core.ir.value import OpResult, Value

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.rewrite.folding import Folded


class ConstantLike(Trait):
    """The op has no operands, and its one result is a constant."""


def _is_constant(value: Value) -> bool:
    return type(value) is OpResult and value._owner.definition.is_constant


class Commutative(Trait):
    """The order of the operands does not matter. Folding moves constants to the end."""

    def fold(self, op: Operation) -> Folded:
        operands = op._operands
        if not (_is_constant(operands[0]) if len(operands) == 2 else any(map(_is_constant, operands[:-1]))):
            return None
        ordered = sorted(operands, key=_is_constant)
        if ordered == operands:
            return None
        op.set_operands(ordered)
        return op


def _inner_twin(op: Operation) -> Operation | None:
    """The op that defines the only operand, if it is of the same kind."""
    inner = op._operands[0].defining_op if len(op._operands) == 1 else None
    return inner if type(inner) is type(op) else None


class Idempotent(Trait):
    """`f(f(x))` is `f(x)`; with two operands, `f(x, x)` is `x`."""

    def fold(self, op: Operation) -> Folded:
        operands = op._operands
        return operands[0] if _inner_twin(op) or (len(operands) == 2 and operands[0] is operands[1]) else None


class Involution(Trait):
    """`f(f(x))` is `x`."""

    def fold(self, op: Operation) -> Folded:
        inner = _inner_twin(op)
        return None if inner is None else inner._operands[0]
