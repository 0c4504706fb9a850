"""Ops that run their regions repeatedly."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from mlir_core.ir.interface import Interface, subject_of

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.region import Region
    from mlir_core.ir.value import BlockArgument, Value


class LoopRange(NamedTuple):
    """An induction variable and the values that it takes. A bound that is no single value or number is `None`."""

    variable: BlockArgument
    lower: Value | int | None
    upper: Value | int | None
    step: Value | int | None


class CarriedValue(NamedTuple):
    """A value that a loop keeps from one iteration to the next."""

    initial: Value
    argument: BlockArgument
    """The block argument that holds it in the body."""
    yielded: Value | None
    """What the next iteration gets; `None` if the iterations share the value instead."""
    result: Value | None
    """The loop's result that gives the final value, if there is one."""


class LoopLike(Interface):
    """An op that runs regions repeatedly. Ask only a valid op."""

    __slots__ = ()

    @property
    def loop_regions(self) -> Sequence[Region]:
        """Hook: the regions that repeat. By default, all."""
        op: Operation = subject_of(self)
        return op.regions

    @property
    def loop_ranges(self) -> Sequence[LoopRange]:
        """Hook: the induction variables with their bounds, outermost first. By default, none."""
        return ()

    @property
    def carried_values(self) -> Sequence[CarriedValue]:
        """Hook: the loop-carried values. By default, none."""
        return ()

    @property
    def is_parallel(self) -> bool:
        """Hook: whether iterations may run in any order, or at the same time."""
        return False

    @property
    def always_ends(self) -> bool:
        """Hook: whether the number of iterations is surely finite. By default, if the loop counts or is parallel."""
        return self.is_parallel or bool(self.loop_ranges)

    @property
    def induction_variables(self) -> tuple[BlockArgument, ...]:
        return tuple([counter.variable for counter in self.loop_ranges])

    def is_defined_outside(self, value: Value) -> bool:
        """Whether `value` comes from outside the regions that repeat, and so is the same in each iteration."""
        return not any(region.contains(value.block) for region in self.loop_regions)
