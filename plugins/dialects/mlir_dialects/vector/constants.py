"""Moving the elements of constants about, for the folds of ops that only move elements. Every bit is kept."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product

from mlir_builtin import DenseElementsAttr, ShapedType, VectorType
from mlir_builtin.shapes import row_major_strides
from mlir_core import Attribute, Type, Value, constant_of
from mlir_dialects.common.numbers import bits_of, filled, is_poison

MOST_ELEMENTS_TO_COPY = 256
"""A fold that would copy more elements than this into a constant, to change or repeat a few, leaves the op alone."""


def offset_of(position: Iterable[int], shape: Sequence[int]) -> int:
    """Where, in row-major order, the element or the part at `position` starts."""
    return sum(at * stride for at, stride in zip(position, row_major_strides(shape), strict=False))


def offsets_in_box(shape: Sequence[int], corner: Sequence[int], sizes: Sequence[int]) -> Iterator[int]:
    """The offset of each element in a box. A short `corner` lacks the last dimensions, and short `sizes` the first."""
    start, strides = offset_of(corner, shape), row_major_strides(shape)[len(shape) - len(sizes) :]
    yield from (start + offset for offset in strided_offsets(sizes, strides))


def strided_offsets(sizes: Sequence[int], strides: Sequence[int]) -> Iterator[int]:
    steps = [range(0, size * stride, stride) for size, stride in zip(sizes, strides, strict=True)]
    yield from map(sum, product(*steps))


@lru_cache(maxsize=1)  # Many extractions in a row read one table.
def _unpacked(constant: DenseElementsAttr) -> Sequence[int]:
    return constant.element_bits


def elements_of(value: Value) -> Sequence[int] | None:
    """The bits of each element of a constant scalar or fixed vector. A large splat is not spelled out."""
    type, constant = value.type, constant_of(value)
    if not isinstance(type, VectorType):
        return None if (bits := bits_of(value)) is None else [bits]
    if not isinstance(constant, DenseElementsAttr) or type.is_scalable:
        return None
    return None if constant.is_splat and type.element_count > MOST_ELEMENTS_TO_COPY else _unpacked(constant)


def constant_from(bits: Sequence[int], type: Type) -> Attribute | None:
    return DenseElementsAttr.from_bits(bits, type) if isinstance(type, ShapedType) else filled(bits[0], type)


def uniform(source: Value, type: Type) -> Attribute | None:
    """A constant of `type` with the one element that `source` has everywhere, which may be poison."""
    if is_poison(constant := constant_of(source)):
        return constant
    return None if (bits := bits_of(source)) is None else filled(bits, type)


def gathered(source: Value, offsets: Iterable[int], type: Type) -> Attribute | None:
    """A constant of `type` with the elements of `source` at `offsets`. These are read only if the elements differ."""
    if (same := uniform(source, type)) is not None:
        return same
    if (elements := elements_of(source)) is None or (isinstance(type, VectorType) and type.is_scalable):
        return None
    return constant_from([elements[offset] for offset in offsets], type)


def scattered(part: Value, dest: Value[VectorType], corner: Sequence[int]) -> Attribute | None:
    """A constant like `dest`, with the elements of `part` from `corner` on."""
    if (bits := bits_of(part)) is not None and bits == bits_of(dest):
        return constant_of(dest)
    if dest.type.element_count > MOST_ELEMENTS_TO_COPY:
        return None
    if (new := elements_of(part)) is None or (old := elements_of(dest)) is None:
        return None
    sizes = part.type.shape if isinstance(part.type, VectorType) else ()
    replaced = dict(zip(offsets_in_box(dest.type.shape, corner, sizes), new, strict=True))
    return constant_from([replaced.get(offset, element) for offset, element in enumerate(old)], dest.type)
