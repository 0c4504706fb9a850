"""Folding without knowing the width of an index: a constant must be right for both 32 and 64 bits."""

from __future__ import annotations

from mlir_builtin import IntegerAttr, index
from mlir_core import Folded, Operation, Trait, Value, constant_of
from mlir_dialects.common.numbers.folding import on_every_target
from mlir_dialects.common.numbers.integers import Binary


def index_bits(value: Value) -> int | None:
    return constant.unsigned_value if isinstance(constant := constant_of(value), IntegerAttr) else None


class ComputesIndex(Trait):
    """The result is `function(lhs, rhs, width)`. A right operand may be `neutral`, or `absorbing`."""

    def __init__(self, function: Binary, *, neutral: int | None = None, absorbing: int | None = None) -> None:
        self.function, self.neutral, self.absorbing = function, neutral, absorbing

    def fold(self, op: Operation) -> Folded:
        lhs, rhs = op.operands
        if (right := index_bits(rhs)) is None:
            return None
        if (left := index_bits(lhs)) is None:
            return lhs if right == self.neutral else rhs if right == self.absorbing else None
        bits = on_every_target(self.function, index, index)(left, right)
        return None if bits is None else IntegerAttr.from_bits(bits, index)
