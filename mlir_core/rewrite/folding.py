"""Folding: finding the existing values or the constants that an op's results equal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from mlir_core.interfaces.evaluation import Evaluable
from mlir_core.ir.attributes import Attribute
from mlir_core.ir.value import OpResult, Value
from mlir_core.support.diagnostics import counted
from mlir_core.support.limits import LimitError
from mlir_core.support.plugin_errors import raise_blamed

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation

Folded: TypeAlias = "Value | Attribute | Sequence[Value | Attribute] | Operation | None"
"""What `Operation.fold` returns: a value or a constant for each result; the op, if it changed itself; or `None`."""


def constant_of(value: Value) -> Attribute | None:
    """The attribute that `value` is known to equal, because a `ConstantLike` op defines it."""
    op = value._owner
    if type(value) is not OpResult or not (definition := op.definition).is_constant:
        return None
    index = definition._constant_index
    constant = op.fold() if index is None else op._properties[index]
    return constant if isinstance(constant, Attribute) else None


def has_fold(op: Operation) -> bool:
    """Whether ops of this class can fold at all, by a hook, a trait or an evaluator."""
    return bool(op.definition.fold_hooks) or Evaluable.of(op) is not None


def _fold_constants(op: Operation) -> Any:
    """The fold of the evaluator, in the shape of any other fold hook."""
    evaluable = op if isinstance(op, Evaluable) else Evaluable.of(op)
    return None if evaluable is None else evaluable.fold_constants()


def fold(op: Operation) -> Sequence[Value | Attribute] | None:
    """What the results of `op` equal, by its hook, traits or evaluator. Empty if it changed in place; else `None`."""
    hooks = op.definition._general_fold_hooks
    for value in op._operands:
        if type(value) is OpResult and value._owner.definition.is_constant:
            hooks = [*op.definition.fold_hooks, _fold_constants]
            break
    for hook in hooks:
        try:
            folded = hook(op)
        except LimitError:
            continue
        except Exception as fault:
            raise_blamed(fault, op.context, type(op), op.error, "cannot be folded: ")
        if folded is None:
            continue
        if folded is op:
            return ()
        answers = (folded,) if isinstance(folded, (Value, Attribute)) else folded
        # In a graph region an op can fold to its own result, which says nothing.
        return answers if set(op.results).isdisjoint(answers) else None
    return None


def try_fold(op: Operation, rounds: int = 100) -> tuple[list[Value], list[Operation]] | None:
    """The values that can replace the results of `op`, and the new constant ops, in no block, that they need.

    A fold in place is followed by another, up to `rounds` in all. Both lists are empty if `op` only changed in place.
    """
    if (folded := fold(op)) is None:
        return None
    if not folded:
        return (try_fold(op, rounds - 1) if rounds > 1 else None) or ([], [])
    if len(folded) != len(op.results):
        raise op.error(f"has {counted(len(op.results), 'result')}, but its fold gives {len(folded)}")
    values, constants = [], []
    for answer, result in zip(folded, op.results, strict=True):
        if isinstance(answer, Attribute):
            for dialect in (answer.dialect, op.dialect):
                if dialect and (constant := dialect.materialize_constant(answer, result._type)) is not None:
                    break
            else:
                return None
            constant._location, constant._offset = op._location, op._offset
            constants.append(constant)
            answer = constant.results[0]
        values.append(answer)
    return values, constants
