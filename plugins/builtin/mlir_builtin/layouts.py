"""How a memref's indices map to places in its buffer."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Sequence
from typing import Self

from mlir_builtin.dimensions import DYNAMIC, MAX_SIZE, spell_size
from mlir_core import Attribute, AttributePrinter, Interface, Parameter, TupleOf


class MemRefLayout(Interface):
    """An attribute that can be the layout of a memref."""

    __slots__ = ()

    @property
    def is_identity(self) -> bool:
        """Hook: whether this says no more than giving no layout does. A memref then drops it."""
        return False

    @property
    def symbol_count(self) -> int | None:
        """Hook: how many run-time values it takes, unless that is one for each dynamic stride and offset."""
        return None

    def verify_layout(self, shape: tuple[int, ...]) -> None:
        """Hook: raise `ValueError` unless this can lay out `shape`."""

    def strides_and_offset(self, shape: tuple[int, ...]) -> tuple[tuple[int, ...], int] | None:
        """Hook: the strides and the offset, any of which may be `DYNAMIC`; `None` if the layout is not strided."""
        return None


class StridedLayoutAttr(Attribute, MemRefLayout):
    """A step for each dimension and a start, counted in elements: `strided<[4, 1], offset: ?>`."""

    opening = "strided"
    strides = Parameter(TupleOf(int))
    offset = Parameter(int)

    def __new__(cls, strides: Iterable[int], offset: int = 0) -> Self:
        return cls.intern(tuple(map(operator.index, strides)), operator.index(offset))

    def verify(self) -> None:
        if not all(DYNAMIC <= value <= MAX_SIZE for value in (*self.strides, self.offset)):
            raise ValueError("strides and offsets must fit in 64 bits")

    def verify_layout(self, shape: tuple[int, ...]) -> None:
        if len(self.strides) != len(shape):
            raise ValueError(f"a memref of rank {len(shape)} needs that many strides, but got {len(self.strides)}")

    def strides_and_offset(self, shape: tuple[int, ...]) -> tuple[tuple[int, ...], int]:
        return self.strides, self.offset

    def print(self, printer: AttributePrinter) -> None:
        offset = f", offset: {spell_size(self.offset)}" if self.offset else ""
        printer.write(f"strided<[{', '.join(map(spell_size, self.strides))}]{offset}>")


def identity_strides(shape: Sequence[int]) -> tuple[int, ...]:
    """The strides of the identity layout. As in LLVM, those outside a dynamic or empty dimension are dynamic."""
    strides, stride = [], 1
    for size in reversed(shape):
        strides.append(stride)
        as_int64 = (stride * size + (1 << 63)) % (1 << 64) - (1 << 63)
        stride = DYNAMIC if stride == DYNAMIC or size <= 0 else as_int64
    return tuple(reversed(strides))
