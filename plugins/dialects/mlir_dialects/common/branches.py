"""Branches that keep what they pass to each successor in an operand field of its own."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from mlir_builtin import IntegerAttr
from mlir_core import Attribute, BranchLike, Value
from mlir_core.ir import subject_of

__all__ = ["BranchesOnCondition", "PassesFields"]


class PassesFields(BranchLike):
    """A branch with a fixed number of successors."""

    __slots__ = ()

    passed_fields: ClassVar[tuple[str, ...]]
    """Hook: for each successor, the name of the `VariadicOperand` that it receives."""

    def successor_operands(self, index: int) -> Sequence[Value]:
        values: Sequence[Value] = getattr(subject_of(self), self.passed_fields[index])
        return values

    def set_successor_operands(self, index: int, values: Sequence[Value]) -> None:
        setattr(subject_of(self), self.passed_fields[index], values)


class BranchesOnCondition(PassesFields):
    """A branch to its first successor if its first operand, an `i1`, is true, and else to its second."""

    __slots__ = ()

    def taken_successor(self, known: Mapping[Value, Attribute]) -> int | None:
        condition = known.get(subject_of(self).operands[0])
        return int(not condition.value) if isinstance(condition, IntegerAttr) else None
