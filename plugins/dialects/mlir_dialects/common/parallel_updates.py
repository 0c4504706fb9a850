"""How a parallel loop learns what the ops in its terminator write to."""

from __future__ import annotations

from collections.abc import Sequence

from mlir_core import Interface, Value

__all__ = ["ParallelUpdateLike"]


class ParallelUpdateLike(Interface):
    """An op by which one iteration of a parallel loop contributes to values that all iterations share."""

    __slots__ = ()

    @property
    def updated_values(self) -> Sequence[Value]:
        """Hook: the shared values that it contributes to."""
        raise NotImplementedError
