"""The `ramp` dialect: evenly spaced integers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mlir_builtin import ElementsAttr, I64Attr, RankedTensorOf, TypedAttr, i64
from mlir_core import (
    Attribute,
    ConstantLike,
    Dialect,
    Folded,
    Operand,
    Operation,
    Parameter,
    Property,
    Pure,
    Result,
    SelfType,
    Type,
)

if TYPE_CHECKING:
    from numpy.typing import NDArray

ramp = Dialect("ramp")

_Integers = RankedTensorOf(i64, static=True)


@ramp.attribute("steps")
class StepsAttr(Attribute, TypedAttr, ElementsAttr):
    """A tensor of any size, stored as two numbers: `#ramp.steps<10 by 5> : tensor<3xi64>` holds 10, 15 and 20."""

    first = Parameter(int)
    step = Parameter(int)
    type = SelfType(_Integers)
    syntax = "`<` $first `by` $step `>`"

    def verify(self) -> None:
        last = self.first + self.step * max(self.element_count - 1, 0)
        if not all(-(2**63) <= number < 2**63 for number in (self.first, self.step, last)):
            raise ValueError("the step and all elements must fit in an i64")

    @property
    def is_splat(self) -> bool:
        return self.step == 0 or self.element_count == 1

    def try_load(self) -> NDArray[Any]:
        import numpy as np

        positions = np.arange(1 if self.is_splat else self.element_count, dtype=np.int64)
        return positions * self.step + self.first


@ramp.type("counter")
class CounterType(Type):
    """An endless run of integers that lie `step` apart."""

    step = Parameter(int)
    syntax = "`<` $step `>`"


@ramp.op("start")
class StartOp(Operation):
    """Make a counter that begins at `first`."""

    first = Property(I64Attr)
    result = Result(CounterType)
    traits = (Pure,)
    syntax = "`at` $first attr-dict `:` qualified(type($result))"


@ramp.op("take")
class TakeOp(Operation):
    """Fill a tensor with a counter's first integers."""

    counter = Operand(CounterType)
    result = Result(_Integers)
    traits = (Pure,)
    syntax = "$counter attr-dict `:` qualified(type($counter)) `->` type($result)"

    def check(self) -> None:
        if self.result.type.element_count == 0:
            raise self.error("must take at least one integer")

    def fold(self) -> Folded:
        start = self.counter.defining_op
        if not isinstance(start, StartOp):
            return None
        try:
            return StepsAttr(start.first.value, self.counter.type.step, self.result.type)
        except ValueError:  # The integers outgrow an i64.
            return None


@ramp.op("constant")
class ConstantOp(Operation):
    """Give a known tensor. A dialect's op called `constant` holds what its other ops fold to."""

    value = Property(StepsAttr)
    result = Result(_Integers, same_as=value)
    traits = (ConstantLike, Pure)
    syntax = "attr-dict qualified($value)"
