"""The buffers of one call. They are NumPy's arrays, so none leaks, and a result needs no copy."""

from __future__ import annotations

import ctypes
from collections import deque
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlir_core.interfaces import Trap

_QUARANTINE = 1 << 12
"""How many headers of freed buffers wait before one is used again. Until then, a use after the free is noticed."""


class OutOfMemory(Exception):
    pass


class Header(ctypes.Structure):
    """What the first field of a descriptor points to in checked code. A freed buffer has no `start`."""

    _fields_ = (("start", ctypes.c_uint64), ("size", ctypes.c_uint64), ("is_writable", ctypes.c_uint64))


def address_of(array: NDArray[Any]) -> int:
    return int(array.__array_interface__["data"][0])


class Heap:
    def __init__(self, limit: int | None) -> None:
        self._limit, self._used = limit, 0
        self._allocated: dict[int, tuple[Header, NDArray[Any]]] = {}
        self._borrowed: dict[int, tuple[Header, NDArray[Any]]] = {}
        self._adopted: list[NDArray[Any]] = []
        self._freed: deque[Header] = deque()

    def allocate(self, size: int, alignment: int) -> Header:
        if self._limit is not None and self._used + size > self._limit:
            raise OutOfMemory(f"needs {size} bytes, which with those in use is more than the limit of {self._limit}")
        try:
            memory = np.empty(size + alignment, np.uint8)
        except (MemoryError, ValueError, OverflowError):
            raise OutOfMemory(f"needs {size} bytes, which this machine lacks") from None
        header = self._freed.popleft() if len(self._freed) > _QUARANTINE else Header()
        start = address_of(memory)
        header.start, header.size, header.is_writable = start + -start % alignment, size, True
        self._allocated[ctypes.addressof(header)] = header, memory
        self._used += size
        return header

    def adopt(self, array: NDArray[Any]) -> NDArray[Any]:
        """Let the program free an array of Python's, once that is lent to it."""
        self._adopted.append(array)
        return array

    def free(self, owner: int) -> None:
        if owner not in self._allocated:
            was_freed = any(ctypes.addressof(header) == owner for header in self._freed)
            raise Trap("frees a buffer twice" if was_freed else "frees a buffer that is not on the heap")
        header, _ = self._allocated.pop(owner)
        self._used -= header.size
        header.start = header.size = 0
        self._freed.append(header)

    def borrow(self, array: NDArray[Any]) -> Header:
        """The header for the memory of an array that Python has passed in."""
        reaches = [(size - 1) * stride for size, stride in zip(array.shape, array.strides, strict=True)]
        below, size = sum(min(reach, 0) for reach in reaches), sum(map(abs, reaches)) + array.itemsize
        header = Header(address_of(array) + below, size if array.size else 0, array.flags.writeable)
        if self._adopted and self._adopted[0] is array:
            self._allocated[ctypes.addressof(header)] = header, self._adopted.pop(0)
            self._used += header.size
        else:
            self._borrowed[ctypes.addressof(header)] = header, array
        return header

    def clear(self) -> None:
        """Free all now, even if a traceback holds on to the heap."""
        self._allocated.clear()

    def keeper(self, owner: int) -> tuple[NDArray[Any] | None, bool]:
        """The array that keeps a buffer alive, if there is one, and whether the program allocated it."""
        found = self._allocated.get(owner) or self._borrowed.get(owner)
        if found is None and any(ctypes.addressof(header) == owner for header in self._freed):
            raise Trap("hands over a buffer that has been freed")
        return found and found[1], owner in self._allocated
