"""Buffers while a program runs. Every access is checked, and memory that was never written holds poison."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided
from numpy.typing import NDArray

from mlir_builtin import DYNAMIC, MemRefType, VectorType
from mlir_builtin.shapes import row_major_strides
from mlir_core import Type
from mlir_core.interfaces import POISON, Poison, Trap
from mlir_runner.elements import stored_element
from mlir_runner.errors import Unsupported
from mlir_runner.values import Array, PoisonedArray, data_of, mask_of, signed_index, with_poison


def layout_for(type: Type, shape: Sequence[int]) -> tuple[tuple[int, ...], int]:
    """The strides and the offset that a memref type fixes. The others are chosen so that no elements overlap."""
    stated = type.strides_and_offset() if isinstance(type, MemRefType) else None
    if stated is None:
        return row_major_strides(shape), 0
    strides = list(stated[0])
    spanned = 1 + sum(
        abs(stride) * max(size - 1, 0) for size, stride in zip(shape, strides, strict=True) if stride != DYNAMIC
    )
    for dim in reversed(range(len(shape))):
        if strides[dim] == DYNAMIC:
            strides[dim], spanned = spanned, spanned * shape[dim]
    return tuple(strides), 0 if stated[1] == DYNAMIC else stated[1]


class Allocation:
    """One piece of memory. Its `kind` is `"heap"`, `"stack"`, `"global"`, `"constant"` or `"argument"`."""

    __slots__ = ("_poison_count", "address", "data", "is_freed", "is_plain", "kind", "poison")

    def __init__(self, contents: Array, kind: str) -> None:
        """`contents` must be contiguous, and is not copied."""
        self.data, self.kind = data_of(contents).reshape(-1), kind
        self.is_freed = False
        self.address: int | None = None
        self.poison: bytearray | None = None
        """One flag for each item of `data`, while any is set."""
        self.is_plain = True
        """Whether it is alive and holds no poison."""
        self._poison_count = 0
        if isinstance(contents, PoisonedArray):
            self.flags()[:] = contents.mask.reshape(-1)
            self.count_poison(int(np.count_nonzero(self.flags())))

    def flags(self) -> NDArray[np.bool_]:
        """`poison` as an array to write to. Call `count_poison` afterwards."""
        if self.poison is None:
            self.poison, self.is_plain = bytearray(self.data.size), False
        return np.frombuffer(self.poison, bool)

    def count_poison(self, change: int) -> None:
        """Note how many more flags are set, and drop them all once none is."""
        self._poison_count += change
        if self._poison_count <= 0 and self.poison is not None:
            self._poison_count = self.poison.count(1)  # A view with overlapping elements counts some twice.
            if not self._poison_count:
                self.poison, self.is_plain = None, True

    def require_alive(self) -> None:
        """Raise `Trap` if this memory has been freed."""
        if self.is_freed:
            raise Trap(
                "uses a stack buffer after the end of its scope" if self.kind == "stack" else "uses a freed buffer"
            )

    def free(self) -> None:
        """Release the memory. Any later access traps."""
        self.is_freed, self.is_plain, self.poison = True, False, None
        self.data = np.empty(0, self.data.dtype)


class MemRef:
    """A strided view of an allocation. The offset and the strides count elements from the byte `start` on."""

    __slots__ = (
        "_cell", "_items", "_length", "allocation", "element", "element_type", "offset", "shape", "start", "strides",
        "words",
    )  # fmt: skip

    def __init__(
        self,
        allocation: Allocation,
        element_type: Type,
        shape: Sequence[int],
        strides: Sequence[int] | None = None,
        offset: int = 0,
        start: int = 0,
    ) -> None:
        self.allocation, self.element_type, self.element = allocation, element_type, stored_element(element_type)
        self.shape, self.offset, self.start = tuple(shape), offset, start
        self.strides = row_major_strides(shape) if strides is None else tuple(strides)
        self._cell = element_type.shape if isinstance(element_type, VectorType) else ()
        data, dtype = allocation.data, self.element.dtype
        if data.dtype != dtype and (data.itemsize != 1 or dtype.hasobject):
            raise Unsupported(f"cannot view this buffer as one of {element_type}")
        size = dtype.itemsize * math.prod(self._cell)
        self._length = max(data.nbytes - start, 0) // size
        first = start // data.itemsize
        self._items = slice(first, first + self._length * size // data.itemsize)
        self.words: Any = None
        """The elements as bit patterns, by position, if they are scalars that have such a view."""
        if self.element.word is not None and not self._cell:
            code: Any = self.element.word.char
            self.words = data[self._items].view(np.uint8).data.cast(code) if self._length else None

    def view(self, offset: int, shape: Sequence[int], strides: Sequence[int]) -> MemRef:
        """The same elements under another layout."""
        return MemRef(self.allocation, self.element_type, shape, strides, offset, self.start)

    def position(self, indices: Sequence[int]) -> int:
        """How many elements after `start` the one at `indices` lies. Traps if it is out of bounds."""
        position, dim = self.offset, 0
        for index in indices:  # This is the engine's hottest loop, and `zip` would double its time.
            if not 0 <= index < self.shape[dim]:
                shown = [signed_index(index) if index > 0 else index for index in indices]
                raise Trap(f"is out of bounds: the index is {shown}, but the shape is {list(self.shape)}")
            position += index * self.strides[dim]
            dim += 1  # noqa: SIM113
        if not 0 <= position < self._length:
            self._trap_outside()
        return position

    def load(self, indices: Sequence[int]) -> Any:
        """The element at `indices`: a scalar, or an array if it is a vector."""
        position, allocation = self.position(indices), self.allocation
        if self.words is not None:
            if allocation.is_plain:
                return self.words[position]
            if allocation.poison is not None and allocation.data.dtype == self.element.dtype:
                return POISON if allocation.poison[self._items.start + position] else self.words[position]
        value = self.view(position, (), ()).read()
        return value if self._cell else self.element.at(value)

    def store(self, value: Any, indices: Sequence[int]) -> None:
        """Write the element at `indices`."""
        position, allocation = self.position(indices), self.allocation
        if self.words is not None and type(value) is not Poison and allocation.kind != "constant":
            if allocation.is_plain:
                self.words[position] = value
                return
            if allocation.poison is not None and allocation.data.dtype == self.element.dtype:
                self.words[position] = value
                if allocation.poison[item := self._items.start + position]:
                    allocation.poison[item] = 0
                    allocation.count_poison(-1)
                return
        self.view(position, (), ()).write(value if self._cell else self.element.lifted(value))

    def read(self, key: Any = ...) -> Array:
        """A copy of the elements that a NumPy index selects. The dimensions of a vector element come last."""
        data = np.array(self.array()[key], self.element.dtype, order="C")
        return data if self.allocation.poison is None else with_poison(data, self._flags(key).any(axis=-1))

    def write(self, value: Array, key: Any = ...) -> None:
        """Assign to the elements that a NumPy index selects."""
        allocation = self.allocation
        if allocation.kind == "constant":
            raise Trap("writes to a constant")
        self.array()[key] = data_of(value)[()]
        if allocation.poison is not None or isinstance(value, PoisonedArray):
            before = np.count_nonzero(self._flags(key))
            self._flags()[_with_last_axis(key)] = mask_of(value)[..., None]
            allocation.count_poison(int(np.count_nonzero(self._flags(key)) - before))

    def array(self) -> NDArray[Any]:
        """The memory itself, without regard to poison. Traps unless all of it is alive and in its allocation."""
        self.allocation.require_alive()
        reaches = [(size - 1) * stride for size, stride in zip(self.shape, self.strides, strict=True)]
        least, greatest = (self.offset + sum(bound(reach, 0) for reach in reaches) for bound in (min, max))
        if 0 not in self.shape and not 0 <= least <= greatest < self._length:
            self._trap_outside()
        return self._strided(self.allocation.data[self._items].view(self.element.dtype), self._cell)

    def _flags(self, key: Any = ...) -> NDArray[np.bool_]:
        """The poison flags, with a last dimension for the items of the allocation that one scalar covers."""
        covered = self.element.dtype.itemsize // self.allocation.data.itemsize
        return self._strided(self.allocation.flags()[self._items], (*self._cell, covered))[_with_last_axis(key)]  # type: ignore[no-any-return]

    def _strided(self, flat: NDArray[Any], cell: tuple[int, ...]) -> NDArray[Any]:
        if 0 in self.shape:
            return np.empty(self.shape + cell, flat.dtype)
        count = math.prod(cell)
        outer = [stride * count if size > 1 else 0 for size, stride in zip(self.shape, self.strides, strict=True)]
        strides = [stride * flat.itemsize for stride in (*outer, *row_major_strides(cell))]
        if flat.dtype.hasobject:
            return as_strided(flat[self.offset * count :], self.shape + cell, strides)
        return np.ndarray(
            self.shape + cell, flat.dtype, flat.view(np.uint8), self.offset * count * flat.itemsize, strides
        )

    def _trap_outside(self) -> None:
        self.allocation.require_alive()
        raise Trap(f"is out of bounds: the view reaches outside its buffer of {self._length} elements")


def captured_buffers(region: Callable[..., Any]) -> list[MemRef]:
    """The memrefs from outside that a region uses. `region` is the function that an evaluator gets for it."""
    return [value for value in region.args if isinstance(value, MemRef)] if isinstance(region, partial) else []


def _with_last_axis(key: Any) -> tuple[Any, ...]:
    """`key` for an array with one more dimension, all of which it selects."""
    parts = key if isinstance(key, tuple) else (key,)
    return (*parts, slice(None)) if any(part is ... for part in parts) else (*parts, ...)
