"""`sparse<indices, values>`: elements that are zero except at the listed coordinates."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Self

from mlir_builtin.attributes import TypedAttr
from mlir_builtin.elements.dense import (
    ELIDED,
    DenseAttr,
    DenseElementsAttr,
    DenseStringElementsAttr,
    is_elided,
    listable_count,
    print_literal,
    print_nested_lists,
    static_count,
)
from mlir_builtin.elements.interface import ElementsAttr
from mlir_builtin.elements.layout import layout_of
from mlir_builtin.shaped_types import ShapedType
from mlir_builtin.types import i64
from mlir_core import Attribute, Parameter, SelfType, check_expansion

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from mlir_core import AttributePrinter


class SparseElementsAttr(Attribute, TypedAttr, ElementsAttr):
    """`indices` is N x rank of i64 (or just N, for rank 1), and `stored` has the N elements at those coordinates."""

    __slots__ = ("_cached_rows",)
    _cached_rows: dict[int, int]

    type = SelfType(ShapedType)
    indices = Parameter(DenseElementsAttr)
    stored = Parameter(DenseAttr)

    is_splat = False

    def __new__(cls, indices: DenseElementsAttr, stored: DenseAttr, type: ShapedType) -> Self:
        return cls.intern(type, indices, stored)

    def verify(self) -> None:
        static_count(self.type)
        shape, indices, stored = self.type.shape, self.indices.type, self.stored.type
        if indices.element_type is not i64:
            raise ValueError(f"sparse indices must be of i64, but got {indices}")
        if stored.rank != 1 or stored.element_type is not self.type.element_type:
            raise ValueError(f"sparse values must be a flat list of {self.type.element_type}, but got {stored}")
        count, rank = stored.shape[0], len(shape)
        if indices.shape != (count, rank) and (rank != 1 or indices.shape != (count,)):
            raise ValueError(
                f"{count} sparse values of {self.type} need indices of shape {[count, rank]},"
                f" but got {list(indices.shape)}"
            )
        for coordinate in self._coordinates_without_repeats():
            if not all(0 <= index < size for index, size in zip(coordinate, shape, strict=True)):
                raise ValueError(f"the sparse index {list(coordinate)} lies outside {self.type}")

    @property
    def coordinates(self) -> tuple[tuple[int, ...], ...]:
        """Where each stored element is."""
        flat, rank = self.indices.elements, self.type.rank
        return tuple([flat[row * rank : (row + 1) * rank] for row in range(listable_count(self.stored.type))])

    @property
    def elements(self) -> tuple[Any, ...]:
        """Every element as a Python value, zeros included, in row-major order."""
        return self._scattered(self.stored.elements, self._zero().elements[0])

    @property
    def element_attributes(self) -> tuple[Attribute, ...]:
        """Every element as an attribute, zeros included, in row-major order."""
        return self._scattered(self.stored.element_attributes, self._zero().element_attributes[0])

    def try_load(self) -> NDArray[Any]:
        import numpy as np

        zero = self._zero().values()
        check_expansion(zero.itemsize * self.element_count, f"an array of the elements of {self.type}")
        rows = self._rows()
        elements = zero.repeat(self.element_count)
        elements[np.fromiter(rows, np.int64)] = self.stored.values()[np.fromiter(rows.values(), np.int64)]
        return elements

    def _load_one(self, offset: int) -> NDArray[Any]:
        row = self._rows().get(offset)
        return self._zero().values() if row is None else self.stored._load_one(row)

    def _coordinates_without_repeats(self) -> Sequence[tuple[int, ...]]:
        """A splat stands for any number of coordinates, which must not all be built just to see the one."""
        rank = self.type.rank
        repeats = self.stored.element_count > 0 and (self.indices.is_splat or rank == 0)
        return [(self.indices.splat_value,) * rank] if repeats else self.coordinates

    def _rows(self) -> dict[int, int]:
        """Which stored element is at each flat position. Of two at one coordinate, the first counts."""
        if not hasattr(self, "_cached_rows"):
            rows: dict[int, int] = {}
            for row, coordinate in enumerate(self._coordinates_without_repeats()):
                rows.setdefault(self._offset(coordinate), row)
            object.__setattr__(self, "_cached_rows", rows)
        return self._cached_rows

    def _zero(self) -> DenseAttr:
        single = self.stored.type.clone(shape=(1,))
        if isinstance(self.stored, DenseStringElementsAttr):
            return DenseStringElementsAttr.splat("", single)
        return DenseElementsAttr.from_bytes(bytes(layout_of(single.element_type).size_of(1)), single)

    def _scattered(self, stored: tuple[Any, ...], zero: Any) -> tuple[Any, ...]:
        elements = [zero] * listable_count(self.type)
        for offset, row in self._rows().items():
            elements[offset] = stored[row]
        return tuple(elements)

    def print(self, printer: AttributePrinter) -> None:
        if is_elided(self.indices, printer) or is_elided(self.stored, printer):
            printer.write(ELIDED)
            return
        printer.write("sparse<")
        if self.stored.type.element_count:
            # LLVM drops the values of a rank-0 type, and writes a splat index for several different values, which it
            # cannot read again. Both are spelled in full here.
            if not self.type.rank:
                printer.write("[", ["[]"] * listable_count(self.stored.type), "]")
            elif self.indices.is_splat and self.stored.is_splat:
                print_literal(self.indices, printer)
            else:
                print_nested_lists(self.indices, printer)
            printer.write(", ")
            print_literal(self.stored, printer)
        printer.write(">")
