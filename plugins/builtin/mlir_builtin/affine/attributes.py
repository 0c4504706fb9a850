"""The attributes that hold an affine map or an integer set."""

from __future__ import annotations

from typing import Self

from mlir_builtin.affine.maps import AffineMap, IntegerSet
from mlir_core import Attribute, AttributePrinter, Parameter


class AffineMapAttr(Attribute):
    """`affine_map<(d0)[s0] -> (d0 + s0)>`."""

    value = Parameter(AffineMap)

    def __new__(cls, value: AffineMap) -> Self:
        return cls.intern(value)

    @property
    def alias(self) -> str:
        return "map"

    def print(self, printer: AttributePrinter) -> None:
        printer.write(f"affine_map<{self.value}>")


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
