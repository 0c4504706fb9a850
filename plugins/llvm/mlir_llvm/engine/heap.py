"""The buffers of one call. They are NumPy's arrays, so none leaks, and a result needs no copy.

In checked code the first field of a descriptor is its owner: the address of a `Header`, with a generation in the bits
above it. A free moves the header on to its next generation, so a later use is noticed even if the header is reused.
"""

from __future__ import annotations

import ctypes
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlir_core.interfaces import Trap

ADDRESS_BITS = 48
_LAST_GENERATION = (1 << 63 - ADDRESS_BITS) - 1
DANGLES = "uses a buffer that has been freed, or is past the end of its scope"


class OutOfMemory(Exception):
    pass


class Header(ctypes.Structure):
    """Where a buffer is. `frame` tells which call has it on its stack, if one does."""

    _fields_ = tuple((name, ctypes.c_uint64) for name in ("start", "size", "is_writable", "generation", "frame"))

    @classmethod
    def of(cls, owner: int) -> Header:
        """Raises `Trap` if the buffer is gone."""
        header = cls.from_address(owner % (1 << ADDRESS_BITS))
        if header.generation != owner >> ADDRESS_BITS:
            raise Trap(DANGLES)
        return header

    @property
    def owner(self) -> int:
        return int(ctypes.addressof(self) | self.generation << ADDRESS_BITS)


NO_BUFFER = Header(generation=1)
"""Its plain address is an owner that is never alive."""


def address_of(array: NDArray[Any]) -> int:
    return int(array.__array_interface__["data"][0])


class Heap:
    def __init__(self, limit: int | None, statics: object = None) -> None:
        """`statics` keeps the globals of the program alive."""
        self._limit, self._statics, self._used = limit, statics, 0
        self._allocated: dict[int, NDArray[Any]] = {}
        self._borrowed: dict[int, NDArray[Any]] = {}
        self._adopted: list[NDArray[Any]] = []
        self._headers: list[Header] = []
        """All that were made. The program may hold the address of any until the call ends."""
        self._spare_headers: list[Header] = []

    def _header(self, start: int, size: int, is_writable: bool) -> Header:
        if self._spare_headers:
            header = self._spare_headers.pop()
        else:
            self._headers.append(header := Header())
        header.start, header.size, header.is_writable = start, size, is_writable
        return header

    def allocate(self, size: int, alignment: int) -> Header:
        if self._limit is not None and self._used + size > self._limit:
            raise OutOfMemory(f"needs {size} bytes, which with those in use is more than the limit of {self._limit}")
        try:
            memory = np.empty(size + alignment, np.uint8)
        except (MemoryError, ValueError, OverflowError):
            raise OutOfMemory(f"needs {size} bytes, which this machine lacks") from None
        start = address_of(memory)
        header = self._header(start + -start % alignment, size, True)
        self._allocated[header.owner] = memory
        self._used += size
        return header

    def adopt(self, array: NDArray[Any]) -> NDArray[Any]:
        """Make an array of Python's count as the program's own, once it is lent."""
        self._adopted.append(array)
        return array

    def free(self, owner: int) -> None:
        try:
            header = Header.of(owner)
        except Trap:
            raise Trap("frees a buffer twice, or past the end of its scope") from None
        if self._allocated.pop(owner, None) is not None:
            self._used -= header.size
        elif self._borrowed.pop(owner, None) is None:
            raise Trap("frees a buffer that is not on the heap")
        header.generation += 1
        if header.generation < _LAST_GENERATION:
            self._spare_headers.append(header)

    def borrow(self, array: NDArray[Any]) -> Header:
        """The header for the memory of an array that Python has passed in."""
        reaches = [(size - 1) * stride for size, stride in zip(array.shape, array.strides, strict=True)]
        below, size = sum(min(reach, 0) for reach in reaches), sum(map(abs, reaches)) + array.itemsize
        header = self._header(address_of(array) + below, size if array.size else 0, array.flags.writeable)
        if self._adopted and self._adopted[0] is array:
            self._allocated[header.owner] = self._adopted.pop(0)
            self._used += header.size
        else:
            self._borrowed[header.owner] = array
        return header

    def clear(self) -> None:
        """Free all now, even if a traceback holds on to the heap."""
        self._allocated.clear()

    def keeper(self, owner: int) -> tuple[object, bool]:
        """What keeps a buffer alive, unless it is on the stack, and whether the program allocated it."""
        is_own = owner in self._allocated
        return (self._allocated if is_own else self._borrowed).get(owner, self._statics), is_own
