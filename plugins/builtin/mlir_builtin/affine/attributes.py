"""The attributes that hold an affine map or an integer set."""

from __future__ import annotations

from typing import Self

from mlir_builtin.affine.maps import AffineMap, IntegerSet
from mlir_builtin.dimensions import DYNAMIC
from mlir_builtin.layouts import MemRefLayout
from mlir_core import Attribute, AttributePrinter, Parameter


class AffineMapAttr(Attribute, MemRefLayout):
    """`affine_map<(d0)[s0] -> (d0 + s0)>`."""

    value = Parameter(AffineMap)

    def __new__(cls, value: AffineMap) -> Self:
        return cls.intern(value)

    @property
    def alias(self) -> str:
        return "map"

    def print(self, printer: AttributePrinter) -> None:
        printer.write(f"affine_map<{self.value}>")

    # As the layout of a memref

    @property
    def is_identity(self) -> bool:
        return self.value.is_identity

    @property
    def symbol_count(self) -> int:
        return self.value.symbol_count

    def verify_layout(self, shape: tuple[int, ...]) -> None:
        if (dim_count := self.value.dim_count) != len(shape):
            raise ValueError(f"a memref of rank {len(shape)} needs a map of that many dimensions, but got {dim_count}")

    def strides_and_offset(self, shape: tuple[int, ...]) -> tuple[tuple[int, ...], int] | None:
        if (found := self.value.strides_and_offset(shape)) is None:
            return None
        *strides, offset = [DYNAMIC if number is None else number for number in (*found[0], found[1])]
        return tuple(strides), offset


class IntegerSetAttr(Attribute):
    """`affine_set<(d0)[s0] : (s0 - d0 >= 0)>`."""

    value = Parameter(IntegerSet)

    def __new__(cls, value: IntegerSet) -> Self:
        return cls.intern(value)

    @property
    def alias(self) -> str:
        return "set"

    def print(self, printer: AttributePrinter) -> None:
        printer.write(f"affine_set<{self.value}>")
