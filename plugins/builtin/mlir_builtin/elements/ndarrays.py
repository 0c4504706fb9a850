"""Converts between NumPy arrays and raw scalars, each little-endian and padded to a whole byte.

This module imports NumPy, so import it on first use only.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mlir_builtin.elements.dtypes import PARTS, DType, element_type_for, holds, native, natural_dtype
from mlir_builtin.elements.scalars import scalar_codec
from mlir_builtin.shaped_types import RankedTensorType, ShapedType
from mlir_builtin.types import ComplexType, FloatType, IntegerType, Signedness
from mlir_core import Type

Array: TypeAlias = NDArray[Any]

_TF32 = FloatType("tf32")
_TF32_SHIFT = 13
"""A tf32 is an f32 without this many of its lowest bits."""


def objects(items: Iterable[Any]) -> Array:
    return np.fromiter(items, object)


def decode(data: bytes | memoryview, type: Type, count: int) -> Array:
    """`count` elements, flat and of the natural dtype: a view of `data` unless they need widening or masking."""
    dtype = natural_dtype(type)
    if isinstance(type, ComplexType):
        scalars = decode(data, type.element_type, 2 * count)
        if not dtype.hasobject:
            return scalars.view(dtype)
        return np.fromiter(zip(scalars[::2], scalars[1::2], strict=True), dtype)
    codec = scalar_codec(type)
    if dtype.hasobject:
        convert = codec.attribute_of if isinstance(type, FloatType) else codec.value_of
        return objects(map(convert, codec.unpack(bytes(data), count)))
    word, spare = np.dtype(f"<u{dtype.itemsize}"), 8 * dtype.itemsize - codec.width
    if codec.size == word.itemsize:
        words = np.frombuffer(data, word).astype(native(word), copy=False)
    else:
        widened = np.zeros((count, word.itemsize), np.uint8)
        widened[:, : codec.size] = np.frombuffer(data, np.uint8).reshape(count, codec.size)
        words = widened.reshape(-1).view(word).astype(native(word), copy=False)
    # Padding bits may hold anything. Shifting them out and back clears them, or fills them with the sign.
    if type is _TF32:
        words = words << _TF32_SHIFT
    elif spare and dtype.kind == "i":
        words = (words << spare).view(dtype) >> spare
    elif spare and int(words.max(initial=0)) >> codec.width:
        words = words << spare >> spare
    return words.view(dtype)


def encode(flat: Array, type: Type) -> bytes:
    """The inverse of `decode`, for any dtype that `type` holds. Raises `ValueError` if a value does not fit."""
    flat = np.ascontiguousarray(flat.astype(native(flat.dtype), copy=False))
    if isinstance(type, ComplexType):
        parts = [flat[part] if flat.dtype.names else getattr(flat, part) for part in PARTS]
        return encode(np.stack(parts, axis=1).reshape(-1), type.element_type)
    codec = scalar_codec(type)
    if flat.dtype.hasobject:
        return codec.pack_values(flat.tolist())
    size = flat.itemsize
    if size > 8:  # A long double, which has padding behind it on x86.
        little = flat.astype(flat.dtype.newbyteorder("<"))
        return little.view(np.uint8).reshape(-1, size)[:, : codec.size].tobytes()
    words = flat.view(f"u{size}")
    if flat.dtype.kind == "b":
        words = np.minimum(words, 1)
    elif type is _TF32:
        if (words & (1 << _TF32_SHIFT) - 1).any():
            raise ValueError("the array has values that tf32 cannot hold exactly")
        words = words >> _TF32_SHIFT
    elif codec.width < 8 * size:
        if flat.dtype.kind in "iu" and flat.size:
            codec.bits_of(flat.min())
            codec.bits_of(flat.max())
        words = words & (1 << codec.width) - 1
    return words.astype(f"<u{size}", copy=False).view(np.uint8).reshape(-1, size)[:, : codec.size].tobytes()


def pack_bits(scalars: bytes) -> bytes:
    return np.packbits(np.frombuffer(scalars, np.uint8), bitorder="little").tobytes()


def unpack_bits(data: bytes, count: int) -> memoryview:
    return np.unpackbits(np.frombuffer(data, np.uint8), count=count, bitorder="little").data


def present(stored: Array, type: ShapedType, dtype: DType) -> Array:
    """The flat elements, or the one of a splat, as a read-only array of `type`'s shape and of a dtype that it holds."""
    element_type = type.element_type
    if isinstance(element_type, IntegerType) and native(dtype) != stored.dtype:
        signedness = Signedness.UNSIGNED if dtype.name.startswith("u") else Signedness.SIGNED
        raw = stored.view(np.uint8).data if element_type.width == 8 * stored.itemsize else encode(stored, element_type)
        stored = decode(raw, IntegerType(element_type.width, signedness), stored.size)
    shaped = stored.astype(dtype, copy=False).reshape(() if stored.size == 1 else type.shape)
    return np.broadcast_to(shaped, type.shape)


def typed(source: ArrayLike, type: ShapedType | None) -> tuple[Array, ShapedType]:
    """A caller's array and its type, by default a tensor. Raises `ValueError` if the two do not agree."""
    if np.ma.is_masked(source):
        raise ValueError("elements cannot be masked; fill the array first")
    array = np.asarray(source)
    implied = element_type_for(array.dtype)
    if type is None:
        if implied is None:
            raise ValueError(f"no element type follows from the dtype {array.dtype}; convert the array or give a type")
        return array, RankedTensorType(array.shape, implied)
    if not type.has_rank or type.shape != array.shape:
        raise ValueError(f"the array has shape {list(array.shape)}, which is not that of {type}")
    is_text = array.dtype.kind in "UST" and natural_dtype(type.element_type).kind == "O"
    if not (is_text or implied is type.element_type or holds(type.element_type, array.dtype)):
        raise ValueError(f"{type} holds {natural_dtype(type.element_type)}, but the array is of {array.dtype}")
    return array, type


def distinct_part(array: Array) -> Array:
    """The flat elements, or just one if the array is a broadcast of it."""
    is_broadcast = all(size == 1 or not stride for size, stride in zip(array.shape, array.strides, strict=True))
    return array.flat[:1] if is_broadcast else array.reshape(-1)
