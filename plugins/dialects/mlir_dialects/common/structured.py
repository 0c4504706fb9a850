"""Structured ops: a nest of loops around a payload, which computes on one element of each operand."""

from collections.abc import Sequence
from typing import Any

from mlir_builtin import AffineDimExpr, TensorType
from mlir_core import Block, Value
from mlir_core.ir import subject_of
from mlir_dialects.common.interfaces import DestinationStyleLike
from mlir_dialects.common.iteration import HasIndexingMaps

__all__ = ["StructuredLike"]


class StructuredLike(HasIndexingMaps, DestinationStyleLike):
    """An op such as `linalg.generic` or `linalg.matmul`. Its operands are its `ins`, and then its `outs`."""

    __slots__ = ()

    @property
    def outs(self) -> Sequence[Value[Any]]:
        """Hook: the buffers that it writes, or the tensors that its results start as."""
        raise NotImplementedError

    @property
    def ins(self) -> Sequence[Value[Any]]:
        """The operands that it only reads."""
        operands: Sequence[Value] = subject_of(self).operands
        return operands[: len(operands) - len(self.outs)]

    @property
    def payload(self) -> Block:
        """The block that takes an element of each operand, and yields a new one for each of `outs`."""
        block: Block = subject_of(self).regions[0].entry
        return block

    @property
    def destinations(self) -> Sequence[Value]:
        return [value for value in self.outs if isinstance(value.type, TensorType)]

    @property
    def loop_dimensions(self) -> list[list[tuple[Value[Any], int]]]:
        """For each loop, every operand and axis that its counter indexes directly. The first gives the loop's range."""
        found: list[list[tuple[Value[Any], int]]] = [[] for _ in self.iterators]
        for operand, map in zip(subject_of(self).operands, self.maps, strict=True):
            for axis, index in enumerate(map.results):
                if isinstance(index, AffineDimExpr):
                    found[index.position].append((operand, axis))
        return found
