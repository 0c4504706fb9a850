"""Whether an `scf.while` surely ends."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mlir_builtin.mixed_indices import constant_integer
from mlir_core import Value
from mlir_dialects import arith

if TYPE_CHECKING:
    from mlir_dialects.scf.loops import WhileOp


def _before_unit_step(value: Value) -> Value | None:
    """`x`, if `value` is `x + 1` or `x - 1`."""
    op = value.defining_op
    return op.lhs if isinstance(op, arith.AddIOp | arith.SubIOp) and constant_integer(op.rhs) in (1, -1) else None


def always_ends(loop: WhileOp) -> bool:
    """Known if the condition is false, or compares a counter that steps by one with a bound that stays."""
    condition, *passed = loop.before.entry[-1].operands
    test = condition.defining_op
    if not isinstance(test, arith.CmpIOp):
        return constant_integer(condition) == 0
    # A counter that wraps around meets every number, so it meets the bound, at which all of these are false.
    if arith.CmpIPredicate(test.predicate.value).name not in ("ne", "slt", "sgt", "ult", "ugt"):
        return False
    origins: dict[Value | None, Value] = dict(zip(loop.after.arguments, passed, strict=True))
    following: dict[Value, Value] = dict(zip(loop.before.arguments, loop.after.entry[-1].operands, strict=True))
    return any(
        (loop.is_defined_outside(bound) or constant_integer(bound) is not None)
        and counter in following
        and origins.get(_before_unit_step(following[counter])) is counter
        for counter, bound in ((test.lhs, test.rhs), (test.rhs, test.lhs))
    )
