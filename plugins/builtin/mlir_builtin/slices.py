"""Slices: an offset, a size and a stride for each dimension, any of which may be known only at run time."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from mlir_builtin.dimensions import DYNAMIC
from mlir_builtin.mixed_indices import check_mixed_indices, join_mixed_indices, split_mixed_indices
from mlir_core import Interface, Value
from mlir_core.ir import subject_of

__all__ = ["SliceLike", "dropped_unit_dimensions"]

_LISTS = ("offsets", "sizes", "strides")


class SliceLike(Interface):
    """An op with the variadic operands `offsets`, `sizes` and `strides`, and an i64 array `static_...` for each."""

    __slots__ = ()

    @staticmethod
    def slice_fields(
        offsets: Iterable[Value | int], sizes: Iterable[Value | int], strides: Iterable[Value | int]
    ) -> dict[str, Any]:
        """The six fields that store three mixed lists, as keywords for a constructor."""
        fields: dict[str, Any] = {}
        for name, entries in zip(_LISTS, (offsets, sizes, strides), strict=True):
            fields[name], fields[f"static_{name}"] = split_mixed_indices(entries)
        return fields

    @property
    def slice_ranks(self) -> tuple[int, int, int]:
        """Hook: how many offsets, sizes and strides the op needs."""
        raise NotImplementedError

    @property
    def mixed_offsets(self) -> list[Value | int]:
        return join_mixed_indices(*self._stored_list("offsets"))

    @property
    def mixed_sizes(self) -> list[Value | int]:
        return join_mixed_indices(*self._stored_list("sizes"))

    @property
    def mixed_strides(self) -> list[Value | int]:
        return join_mixed_indices(*self._stored_list("strides"))

    def _stored_list(self, name: str) -> tuple[Any, Any]:
        op = subject_of(self)
        return getattr(op, name), getattr(op, f"static_{name}")

    def verify_interface(self) -> None:
        op = subject_of(self)
        for name, count in zip(_LISTS, self.slice_ranks, strict=True):
            values, constants = self._stored_list(name)
            check_mixed_indices(op, name[:-1], values, constants, count)
            if name != "strides" and (negative := [n for n in constants.elements if DYNAMIC < n < 0]):
                raise op.error(f"cannot have negative {name}, but has {negative[0]}")

    def check_in_bounds(self, shape: Sequence[int]) -> None:
        """Raise an error at the op if the static entries show that the slice leaves `shape`."""
        op = subject_of(self)
        lists = op.static_offsets.elements, op.static_sizes.elements, op.static_strides.elements
        for dim, (extent, offset, size, stride) in enumerate(zip(shape, *lists, strict=True)):
            if DYNAMIC in (extent, offset):
                continue
            if offset >= extent:
                raise op.error(f"starts at {offset} in dimension {dim}, whose size is only {extent}")
            if DYNAMIC not in (size, stride) and (last := offset + (size - 1) * stride) >= extent:
                raise op.error(f"reaches index {last} in dimension {dim}, whose size is only {extent}")


def dropped_unit_dimensions(full: Sequence[int], reduced: Sequence[int]) -> list[int] | None:
    """The dimensions of size 1 to leave out of `full` to get `reduced`, or `None` if that cannot be done.

    Where there is a choice, the earlier dimensions are kept. `DYNAMIC` matches only itself.
    """
    dropped: list[int] = []
    for dim, size in enumerate(full):
        kept = dim - len(dropped)
        if kept == len(reduced) or size != reduced[kept]:
            if size != 1:
                return None
            dropped.append(dim)
    return dropped if len(full) - len(dropped) == len(reduced) else None
