"""Folding: computing an op's results without building anything."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

from mlir_core.ir.attributes import Attribute, Type
from mlir_core.ir.value import OpResult, Value
from mlir_core.support.blame import raise_blamed
from mlir_core.support.limits import LimitError

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation

Folded: TypeAlias = "Value | Attribute | Sequence[Value | Attribute] | Operation | None"
"""What `Operation.fold` returns: a value or a constant for each result; the op, if it changed itself; or `None`."""


def constant_of(value: Value) -> Attribute | None:
    """The attribute that `value` is known to equal, because a `ConstantLike` op defines it."""
    op = value._owner
    if type(value) is not OpResult or not op.definition.is_constant:
        return None
    constant = op.fold()
    return constant if isinstance(constant, Attribute) else None


def fold(op: Operation) -> Sequence[Value | Attribute] | None:
    """What the results of `op` equal, by its hook or its traits. Empty if it changed in place; `None` if neither."""
    for hook in op.definition.fold_hooks:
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
        # In a graph region an op can fold to its own result, which says nothing.
        if isinstance(folded, (Value, Attribute)):
            return None if folded is op.results[0] else (folded,)
        return None if any(type(each) is OpResult and each._owner is op for each in folded) else folded
    return None


def materialize(constant: Attribute, type: Type, origin: Operation) -> Operation | None:
    """A new op, in no block, that gives a constant which `origin` folded to; `None` if no dialect can make one."""
    for dialect in (constant.dialect, origin.dialect):
        if dialect is not None and (op := dialect.materialize_constant(constant, type)) is not None:
            op._location, op._offset = origin._location, origin._offset
            return op
    return None
