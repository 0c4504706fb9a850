"""Ops that read or replace a contiguous part of a vector."""

from collections.abc import Sequence

from mlir_builtin import ArrayAttr, ArrayAttrOf, I64Attr, VectorOf, VectorType
from mlir_core import Folded, Operand, Operation, Property, Result, Type
from mlir_core.support import counted
from mlir_dialects.common.shaped_rewrites import producer
from mlir_dialects.vector.constants import gathered, offsets_in_box, scattered
from mlir_dialects.vector.dialect import (
    VectorWithDims,
    dims_of,
    integers_in,
    pure_with_one_element_type,
    vector,
)

_Integers = ArrayAttrOf(I64Attr)
_Line = VectorOf(rank=1)
_ScalableLine = VectorOf(rank=1, scalable=True)


def _check_strides(op: Operation, strides: ArrayAttr, count: int) -> None:
    if integers_in(strides) != [1] * count:
        raise op.error(f"needs {counted(count, 'stride')} of 1, but has {integers_in(strides)}")


def _check_inside(op: Operation, whole: VectorType, offsets: Sequence[int], sizes: Sequence[int]) -> None:
    for dim, (offset, size, extent) in enumerate(zip(offsets, sizes, whole.shape, strict=False)):
        if offset < 0 or size < 1 or offset + size > extent:
            raise op.error(f"must stay inside {whole}, but has offset {offset} and size {size} in dimension {dim}")


@vector.op("extract_strided_slice")
class ExtractStridedSliceOp(Operation):
    """The part with these `offsets` and `sizes` in the first dimensions, and all of the others."""

    source = Operand(VectorWithDims)
    offsets = Property(_Integers)
    sizes = Property(_Integers)
    strides = Property(_Integers)
    result = Result(VectorWithDims)
    traits = pure_with_one_element_type(source, result)
    syntax = "$source attr-dict `:` type($source) `to` type($result)"

    def infer_result_types(self) -> Sequence[Type]:
        type, offsets, sizes = self.source.type, integers_in(self.offsets), integers_in(self.sizes)
        if not len(offsets) == len(sizes) <= type.rank:
            raise self.error(f"needs as many sizes as offsets, and at most {type.rank}, but has {sizes} and {offsets}")
        _check_strides(self, self.strides, len(offsets))
        _check_inside(self, type, offsets, sizes)
        if any(scales and size != extent for size, (extent, scales) in zip(sizes, dims_of(type), strict=False)):
            raise self.error(f"must take all of each scalable dimension of {type}, but has the sizes {sizes}")
        return [VectorType([*sizes, *type.shape[len(sizes) :]], type.element_type, type.scalable)]

    @property
    def corner(self) -> list[int]:
        """The offset in each dimension of the source."""
        return integers_in(self.offsets) + [0] * (self.source.type.rank - len(self.offsets))

    def fold(self) -> Folded:
        source, type = self.source, self.result.type
        if source.type is type:
            return source
        inserted = producer(source, InsertStridedSliceOp)
        if inserted and inserted.value.type is type and integers_in(inserted.offsets) == self.corner:
            return inserted.value
        return gathered(source, offsets_in_box(source.type.shape, self.corner, type.shape), type)


@vector.op("insert_strided_slice")
class InsertStridedSliceOp(Operation):
    """A copy of `dest` with `value` from `offsets` on. The value spans the last dimensions."""

    value = Operand(VectorWithDims)
    dest = Operand(VectorWithDims)
    offsets = Property(_Integers)
    strides = Property(_Integers)
    result = Result(VectorWithDims, same_as=dest)
    traits = pure_with_one_element_type(value, result)
    syntax = "$value `,` $dest attr-dict `:` type($value) `into` type($dest)"

    def check_signature(self) -> None:
        part, whole, offsets = self.value.type, self.dest.type, integers_in(self.offsets)
        if len(offsets) != whole.rank:
            raise self.error(f"needs {counted(whole.rank, 'offset')} for {whole}, but has {len(offsets)}")
        if part.rank > whole.rank:
            raise self.error(f"cannot put {part} into {whole}, which has fewer dimensions")
        _check_strides(self, self.strides, part.rank)
        _check_inside(self, whole, offsets, [1] * (whole.rank - part.rank) + list(part.shape))
        if any(a != b and (a[1] or b[1]) for a, b in zip(dims_of(part)[::-1], dims_of(whole)[::-1], strict=False)):
            raise self.error(f"needs the same scalable dimensions in {part} and {whole}")

    def fold(self) -> Folded:
        if self.value.type is self.dest.type:
            return self.value
        corner, taken = integers_in(self.offsets), producer(self.value, ExtractStridedSliceOp)
        if taken and taken.source is self.dest and taken.corner == corner:
            return self.dest
        return scattered(self.value, self.dest, corner)


def _check_aligned(op: Operation, position: int, part: VectorType) -> None:
    if position % (1 << 64) % part.element_count:
        raise op.error(f"needs a position that is a multiple of {part.element_count}, but has {position}")


@vector.op("scalable.extract")
class ScalableExtractOp(Operation):
    """The part of a scalable vector from `pos` on. For a scalable part, `pos` scales too."""

    source = Operand(_ScalableLine)
    pos = Property(I64Attr)
    result = Result(_Line)
    traits = pure_with_one_element_type(source, result)
    syntax = "$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)"

    def check_signature(self) -> None:
        _check_aligned(self, self.pos.value, self.result.type)


@vector.op("scalable.insert")
class ScalableInsertOp(Operation):
    """A copy of a scalable vector with `value` from `pos` on. For a scalable value, `pos` scales too."""

    value = Operand(_Line)
    dest = Operand(_ScalableLine)
    pos = Property(I64Attr)
    result = Result(_ScalableLine, same_as=dest)
    traits = pure_with_one_element_type(value, dest)
    syntax = "$value `,` $dest `[` $pos `]` attr-dict `:` type($value) `into` type($dest)"

    def check_signature(self) -> None:
        _check_aligned(self, self.pos.value, self.value.type)
