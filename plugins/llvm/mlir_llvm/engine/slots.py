"""Values cross between Python and machine code in a block of memory, each in a slot that starts at a multiple of 16.

A number or a vector lies there as in a NumPy array, and a memref as its descriptor.
"""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import prod
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlir_builtin import DYNAMIC, BaseMemRefType, MemRefType
from mlir_builtin.shapes import row_major_strides
from mlir_core import Type
from mlir_llvm.engine.heap import Heap, address_of
from mlir_llvm.lowering.builder import Builder
from mlir_llvm.lowering.descriptors import from_stored, ranked_size, static_layout, to_stored
from mlir_llvm.lowering.rows import joined, row_positions, row_type, rows_of, shape_of
from mlir_llvm.lowering.terms import Term
from mlir_llvm.lowering.types import WORD, Unlowerable, is_row_major, llvm_type_converter, size_of, stored_type
from mlir_runner import element_of


def _cell(type: Type) -> tuple[np.dtype[Any], tuple[int, ...]]:
    """The dtype and the shape of a value that is no memref, or of one element of a memref."""
    cell = type.element_type if isinstance(type, BaseMemRefType) else type
    return element_of(cell).dtype, shape_of(cell)


def _cell_size(type: Type) -> int:
    dtype, shape = _cell(type)
    return dtype.itemsize * prod(shape)


def _check(type: Type) -> None:
    lower, (dtype, _) = llvm_type_converter().convert, _cell(type)
    if dtype.hasobject or size_of(stored_type(lower(element_of(type).type))) != dtype.itemsize:
        raise Unlowerable(f"passes {type} to or from Python, but NumPy holds that in another form")
    if isinstance(type, BaseMemRefType) and size_of(stored_type(lower(type.element_type))) != _cell_size(type):
        raise Unlowerable(f"passes {type} to or from Python, but its vectors are padded to a power of two")
    if isinstance(type, MemRefType):
        static_layout(type)


@cache
def offsets_of(types: tuple[Type, ...]) -> tuple[int, ...]:
    """Where each slot starts, and then where the last one ends."""
    offsets = [0]
    for type in types:
        _check(type)
        if isinstance(type, BaseMemRefType):
            size = ranked_size(type.rank) if isinstance(type, MemRefType) else 2 * WORD
        else:
            size = _cell_size(type)
        assert isinstance(size, int)
        offsets.append(offsets[-1] + size + -size % 16)
    return tuple(offsets)


# The side of the machine code


def store_all(b: Builder, block: Term, values: Sequence[Term], types: Sequence[Type]) -> None:
    for value, type, offset in zip(values, types, offsets_of(tuple(types)), strict=False):
        rows = rows_of(value)
        for n, row in enumerate(rows):
            b.store(to_stored(row, type), b.offset(block, offset + (n and n * _cell_size(type) // len(rows))))


def load_all(b: Builder, block: Term, types: Sequence[Type]) -> list[Term]:
    values = []
    for type, offset in zip(types, offsets_of(tuple(types)), strict=False):
        lowered = b.type(type)
        row, count = row_type(lowered), len(row_positions(lowered))
        addresses = [b.offset(block, offset + (n and n * _cell_size(type) // count)) for n in range(count)]
        values.append(joined([from_stored(b.load(address, stored_type(row)), row) for address in addresses], lowered))
    return values


# The side of Python


def array_at(
    address: int, dtype: np.dtype[Any], shape: Sequence[int], strides: Any = None, keeper: Any = None
) -> NDArray[Any]:
    """An array on memory that is there already. It keeps `keeper` alive."""
    if 0 in shape:
        return np.empty(shape, dtype)
    interface = {"data": (address, False), "typestr": f"|V{dtype.itemsize}", "shape": tuple(shape), "strides": strides}
    return np.asarray(SimpleNamespace(__array_interface__=interface | {"version": 3}, keeper=keeper)).view(dtype)


def _words(address: int, count: int) -> Any:
    return (ctypes.c_int64 * count).from_address(address)


@dataclass(frozen=True)
class Buffer:
    """A memref that the machine code has handed over."""

    type: Any
    owner: int
    aligned: int
    offset: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]

    @classmethod
    def at(cls, slot: int, type: BaseMemRefType) -> Buffer:
        rank, address = (type.rank, slot) if isinstance(type, MemRefType) else _words(slot, 2)
        owner, aligned, offset, *dims = _words(address, 3 + 2 * rank)
        return cls(type, owner, aligned, offset, tuple(dims[:rank]), tuple(dims[rank:]))

    def array(self, keeper: object = None) -> NDArray[Any]:
        (dtype, cell), step = _cell(self.type), _cell_size(self.type)
        strides = (
            *(stride * step for stride in self.strides),
            *(it * dtype.itemsize for it in row_major_strides(cell)),
        )
        return array_at(self.aligned + self.offset * step, dtype, self.shape + cell, strides, keeper)


def read_all(block: int, types: tuple[Type, ...]) -> list[Any]:
    """A `Buffer` for each memref, and a copy as an array for each other value."""
    return [
        Buffer.at(block + offset, type)
        if isinstance(type, BaseMemRefType)
        else array_at(block + offset, *_cell(type)).copy()
        for type, offset in zip(types, offsets_of(types), strict=False)
    ]


class Loan:
    """Lends arrays to the machine code. One whose layout its type does not allow is copied there and back."""

    def __init__(self, heap: Heap) -> None:
        self._heap = heap
        self._kept: list[Any] = []
        self.copies: list[tuple[NDArray[Any], NDArray[Any]]] = []

    def write_all(self, block: int, arrays: Sequence[NDArray[Any]], types: tuple[Type, ...]) -> None:
        for array, type, offset in zip(arrays, types, offsets_of(types), strict=False):
            if not isinstance(type, BaseMemRefType):
                array_at(block + offset, *_cell(type))[...] = array
                continue
            words = self._descriptor(array, type)
            if not isinstance(type, MemRefType):
                self._kept.append(ranked := (ctypes.c_int64 * len(words))(*words))
                words = [(len(words) - 3) // 2, ctypes.addressof(ranked)]
            _words(block + offset, len(words))[:] = words

    def _descriptor(self, array: NDArray[Any], type: Any) -> list[int]:
        step, rank = _cell_size(type), array.ndim - len(_cell(type)[1])
        shape = array.shape[:rank]
        offset, *dims = static_layout(type) if isinstance(type, MemRefType) else [DYNAMIC] * (1 + 2 * rank)
        is_identity = isinstance(type, MemRefType) and is_row_major(type)
        wanted: Sequence[Any] = row_major_strides(shape) if is_identity else dims[rank:]
        strides = _strides_within(array, wanted, step)
        if strides is None:
            strides = _new_strides(shape, wanted)
            memory = np.empty(
                sum(abs(stride) * max(size - 1, 0) for stride, size in zip(strides, shape, strict=True)) * step + step,
                np.uint8,
            )
            below = sum(min(stride, 0) * max(size - 1, 0) for stride, size in zip(strides, shape, strict=True))
            copy = Buffer(type, 0, address_of(memory), -below, shape, tuple(strides)).array(memory)
            copy[...] = array
            copy.flags.writeable = array.flags.writeable
            self.copies.append((array, copy))
            array = copy
        offset = 0 if offset == DYNAMIC else offset
        return [self._heap.borrow(array).owner, address_of(array) - offset * step, offset, *shape, *strides]

    def write_back(self) -> None:
        for array, copy in self.copies:
            if array.flags.writeable:
                array[...] = copy


def _strides_within(array: NDArray[Any], wanted: Sequence[int], step: int) -> list[int] | None:
    """The strides of the array in elements, if they are those that are wanted."""
    strides = []
    for size, stride, known in zip(array.shape, array.strides, wanted, strict=False):
        if size > 1 and array.size and (stride % step or known not in (DYNAMIC, stride // step)):
            return None
        strides.append(stride // step if known == DYNAMIC else known)
    has_whole_cells = array.ndim == len(wanted) or not array.size or array[(0,) * len(wanted)].flags.c_contiguous
    return strides if has_whole_cells and not address_of(array) % min(array.itemsize, WORD) else None


def _new_strides(shape: Sequence[int], wanted: Sequence[int]) -> list[int]:
    """Each stride that is free steps over all that the others span."""
    strides = [*wanted]
    span = 1 + sum(
        abs(stride) * max(size - 1, 0) for stride, size in zip(wanted, shape, strict=True) if stride != DYNAMIC
    )
    for dim in reversed(range(len(shape))):
        if strides[dim] == DYNAMIC:
            strides[dim], span = span, span * max(shape[dim], 1)
    return strides
