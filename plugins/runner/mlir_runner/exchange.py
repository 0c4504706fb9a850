"""Moves values between a caller's NumPy arrays and the NumPy engine. For a caller, poison is a masked element."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from mlir_builtin import BaseMemRefType, TupleType, VectorType
from mlir_builtin.shapes import row_major_strides
from mlir_core import Type
from mlir_core.interfaces import POISON, Poison
from mlir_runner.elements import element_of, is_number_type, is_opaque
from mlir_runner.errors import Unsupported
from mlir_runner.machine import Machine
from mlir_runner.memory import Allocation, MemRef, layout_for
from mlir_runner.values import (
    Array,
    PoisonedArray,
    data_of,
    freeze,
    is_array_type,
    mask_of,
    rearranged,
    settled,
    with_poison,
)


class Exchange:
    """The values of one call. A memref is the caller's own memory where the layouts agree, and else a copy."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._buffers: list[tuple[Any, MemRef, bool]] = []
        self._tensors: list[Any] = []

    def take(self, arrays: Sequence[Any], types: Sequence[Type]) -> tuple[Any, ...]:
        """The engine's values for checked arguments."""
        buffers = [array for array, type in zip(arrays, types, strict=True) if isinstance(type, BaseMemRefType)]
        return tuple(self._take(array, type, buffers) for array, type in zip(arrays, types, strict=True))

    def _take(self, array: Any, type: Type, buffers: Sequence[Any]) -> Any:
        if isinstance(type, TupleType):
            return tuple(self._take(*part, buffers) for part in zip(array, type.types, strict=True))
        if is_opaque(type):
            return POISON if array is np.ma.masked else array
        value = unmasked(array)
        self._machine.ignore(value)
        if isinstance(type, BaseMemRefType):
            return self._buffer(array, value, type)
        if not is_array_type(type):
            return element_of(type).at(value)
        self._tensors.append(array)
        return _apart_from(buffers, value)

    def _buffer(self, array: Any, value: Array, type: BaseMemRefType) -> MemRef:
        cell = type.element_type
        shape = array.shape[: array.ndim - cell.rank] if isinstance(cell, VectorType) else array.shape
        is_shared = array.flags.c_contiguous and layout_for(type, shape) == (row_major_strides(shape), 0)
        for other, memref, other_is_shared in self._buffers:
            if other.dtype == array.dtype and _place(other) == _place(array) and is_shared and other_is_shared:
                return MemRef(memref.allocation, cell, shape)
            if not (is_shared and other_is_shared) and np.shares_memory(other, array):
                raise Unsupported("gets two buffers that overlap, which must then both be contiguous")
        if is_shared:
            memref = MemRef(Allocation(value, "argument"), cell, shape)
        else:
            memref = self._machine.allocate_like(type, shape, "argument")
            memref.write(value)
        if not array.flags.writeable:
            memref.allocation.kind = "constant"
        self._buffers.append((array, memref, is_shared))
        return memref

    def write_back(self) -> None:
        """Let the caller's arrays show what the program stored, and let no global keep one of its tensors."""
        for symbol, value in self._machine.globals.items():
            if isinstance(value, np.ndarray | PoisonedArray):
                self._machine.globals[symbol] = _apart_from(self._tensors, value)
        for array, memref, is_shared in self._buffers:
            is_masked = isinstance(array, np.ma.MaskedArray)
            if array.flags.writeable and not memref.allocation.is_freed and (is_masked or not is_shared):
                contents = memref.read()
                np.asarray(array)[...] = data_of(contents)
                if is_masked:
                    array.mask = mask_of(contents)


def _apart_from(arrays: Sequence[Any], tensor: Array) -> Any:
    """`tensor` as a value that stays as it is when `arrays` change."""
    is_shared = any(np.may_share_memory(array, data_of(tensor)) for array in arrays)
    return freeze(rearranged(np.copy, tensor) if is_shared else tensor)


def unmasked(array: Any) -> Array:
    """A view of a caller's array, with poison where it is masked."""
    data = np.asarray(array).view()
    return with_poison(data, poison_in(array).copy()) if isinstance(array, np.ma.MaskedArray) else data


def poison_in(array: Any) -> Any:
    """Which elements of a caller's array are masked. NumPy masks the parts of a pair one by one."""
    mask = np.ma.getmask(array)
    return np.broadcast_to(mask["real"] | mask["imag"] if mask.dtype.names else mask, np.shape(array))


def _place(array: Any) -> tuple[int, int]:
    return array.ctypes.data, array.nbytes


def given(value: Any, type: Type) -> Any:
    """What a caller sees of a value: a NumPy scalar, an array of its own, or for a memref a view of the buffer."""
    if isinstance(type, TupleType):
        return tuple(map(given, value, type.types))
    if isinstance(value, MemRef):
        array = (
            value.array() if value.allocation.poison is None and value.allocation.kind != "constant" else value.read()
        )
    elif is_array_type(type):
        array = settled(value)
    elif is_number_type(type):
        array = element_of(type).lifted(value)
        if not isinstance(value, Poison):
            return data_of(array)[()]
    else:
        return np.ma.masked if isinstance(value, Poison) else value
    data = data_of(array) if data_of(array).flags.writeable else data_of(array).copy()
    return np.ma.array(data, mask=array.mask.copy()) if isinstance(array, PoisonedArray) else data
