"""Tensors and vectors while a program runs: NumPy arrays, with a mask beside them if an element is poison.

An array that is writeable belongs to one value alone. The engine freezes it as soon as it may be shared.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mlir_builtin import DYNAMIC, DenseArrayAttr, TensorType, VectorType
from mlir_core import Type
from mlir_core.interfaces import Poison

INDEX_WIDTH = 64


class PoisonedArray(Poison):
    """An array whose elements are poison where `mask`, of the same shape, is true. `data` may hold anything there."""

    __slots__ = ("data", "mask")

    def __init__(self, data: NDArray[Any], mask: NDArray[np.bool_]) -> None:
        self.without_flags = None
        self.data, self.mask = data, mask

    @property
    def shape(self) -> tuple[int, ...]:
        return self.data.shape


Array: TypeAlias = NDArray[Any] | PoisonedArray


def is_array_type(type: Type) -> bool:
    return isinstance(type, TensorType | VectorType)


def fixed_length(type: Type, vscale: int) -> Type:
    """What a scalable vector type stands for under this `vscale`. Any other type is its own."""
    if not (isinstance(type, VectorType) and type.is_scalable):
        return type
    dims = zip(type.shape, type.scalable, strict=True)
    return VectorType([size * vscale if scales else size for size, scales in dims], type.element_type)


def data_of(array: Array) -> NDArray[Any]:
    """The elements, poison or not."""
    return array.data if isinstance(array, PoisonedArray) else array


def mask_of(array: Array) -> NDArray[np.bool_]:
    """Which elements are poison. Where none is, this takes no memory."""
    return array.mask if isinstance(array, PoisonedArray) else np.broadcast_to(False, array.shape)


def with_poison(array: Any, mask: Any) -> Array:
    """`array`, with poison also where `mask` is true. The mask is broadcast to its shape."""
    if not isinstance(array, PoisonedArray):
        array = np.asarray(array)
    mask = np.asarray(mask)
    # A broadcast mask is searched along the dimensions in which it varies.
    if not mask[tuple(slice(None) if stride else slice(1) for stride in mask.strides)].any() or 0 in array.shape:
        return array  # type: ignore[no-any-return]
    if isinstance(array, PoisonedArray):
        return PoisonedArray(array.data, np.asarray(array.mask | mask))
    return PoisonedArray(array, np.broadcast_to(mask, array.shape))


def rearranged(move: Callable[..., Any], *arrays: Array) -> Array:
    """`move(*arrays)` for a function that only moves elements about. Poison moves with them."""
    if PoisonedArray not in map(type, arrays):
        return np.asarray(move(*arrays))
    return with_poison(move(*map(data_of, arrays)), move(*map(mask_of, arrays)))


def assigned(array: Array, key: Any, value: Array) -> Array:
    """`array` after `array[key] = value`. It is changed in place if it is writeable, and else copied."""
    data = _writeable(data_of(array))
    data[key] = data_of(value)[()]
    if not isinstance(array, PoisonedArray) and not isinstance(value, PoisonedArray):
        return data
    mask = _writeable(mask_of(array))
    mask[key] = mask_of(value)
    # Searching the mask now would make a loop of insertions quadratic, so it may stay although it is all false.
    return PoisonedArray(data, mask)


def _writeable(array: NDArray[Any]) -> NDArray[Any]:
    return array if array.flags.writeable else array.copy()


def settled(value: Any) -> Any:
    """`value` without a mask that marks nothing."""
    return with_poison(value.data, value.mask) if isinstance(value, PoisonedArray) else value


def freeze(value: Any) -> Any:
    """Mark an array as shared, so that nothing changes it in place. Gives `value`."""
    if isinstance(value, np.ndarray):
        value.setflags(write=False)
    elif isinstance(value, PoisonedArray):
        value.data.setflags(write=False)
        value.mask.setflags(write=False)
    return value


def signed_index(bits: int) -> int:
    """The number that the bit pattern of an `index` stands for."""
    return bits - (1 << INDEX_WIDTH) if bits >> INDEX_WIDTH - 1 else bits


def mixed_numbers(constants: DenseArrayAttr | Sequence[int]) -> Callable[[Sequence[int]], list[int]]:
    """A function that takes `index` operands and returns `constants` with each `DYNAMIC` replaced by the next one."""
    entries: list[Any] = list(constants.elements if isinstance(constants, DenseArrayAttr) else constants)
    gaps = [place for place, entry in enumerate(entries) if entry == DYNAMIC]

    def fill(operands: Sequence[int]) -> list[int]:
        numbers = entries.copy()
        for place, bits in zip(gaps, operands, strict=True):
            numbers[place] = signed_index(bits)
        return numbers

    return fill
