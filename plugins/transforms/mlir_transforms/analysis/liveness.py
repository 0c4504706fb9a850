"""Which values matter to what a program does."""

from __future__ import annotations

from collections.abc import Sequence

from mlir_core import Operation, Value
from mlir_transforms.analysis.dataflow import BackwardAnalysis
from mlir_transforms.analysis.effects import SideEffectAnalysis


class Liveness(BackwardAnalysis[bool]):
    """A value is live if an effect, a choice of branch, or a result that is seen from outside may depend on it."""

    def __init__(self, root: Operation) -> None:
        self._effects = SideEffectAnalysis(frozen=True)
        super().__init__(root)

    def is_live(self, value: Value) -> bool:
        """Whether changing `value` could change what the program does."""
        return self.state_of(value) is not None

    def unknown(self, value: Value) -> bool:
        return True

    def join(self, first: bool, second: bool) -> bool:
        return True

    def transfer(self, op: Operation, results: Sequence[bool | None]) -> Sequence[bool | None]:
        is_needed = any(results) or not self._effects.would_be_dead(op)
        return [is_needed or None] * len(op.operands)
