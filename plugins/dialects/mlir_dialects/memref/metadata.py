"""Ops that ask about a memref, or promise something of it, and leave its elements alone."""

from collections.abc import Mapping, Sequence
from typing import Any

from mlir_builtin import I32Attr, MemRefOf, MemRefType, UnrankedMemRefOf, index
from mlir_core import (
    ConditionallySpeculatable,
    Folded,
    NoMemoryEffect,
    Operand,
    Operation,
    Property,
    Pure,
    Result,
    SameOperandsAndResultType,
    SameVariadicResultSize,
    Type,
    Value,
    VariadicOperand,
    VariadicResult,
)
from mlir_dialects.common.accesses import is_power_of_two
from mlir_dialects.common.interfaces import ShapedDimLike
from mlir_dialects.common.mixed_sizes import known_axis
from mlir_dialects.common.named_results import NamedResultOp
from mlir_dialects.common.shaped_rewrites import as_folded, producer, size_behind_casts
from mlir_dialects.memref.casts import ReinterpretCastOp
from mlir_dialects.memref.dialect import AnyMemRef, RankedMemRef, StridedMemRef, memref


@memref.op("dim")
class DimOp(NamedResultOp, ConditionallySpeculatable, ShapedDimLike):
    """Give the size of one dimension."""

    source = Operand(UnrankedMemRefOf() | MemRefOf(min_rank=1))
    dimension = Operand(index)
    result = Result(index)
    traits = (NoMemoryEffect,)
    syntax = "attr-dict $source `,` $dimension `:` type($source)"

    def is_speculatable(self) -> bool:
        return known_axis(self.source.type, self.dimension) is not None

    @property
    def queried_dimension(self) -> tuple[Value[Any], Value]:
        return self.source, self.dimension

    def fold(self) -> Folded:
        size = size_behind_casts(self.source, self.dimension)
        if size is None and (cast := producer(self.source, ReinterpretCastOp)):
            axis = known_axis(self.source.type, self.dimension)
            size = None if axis is None else cast.mixed_sizes[axis]
        return as_folded(size)


@memref.op("rank")
class RankOp(Operation):
    """Give the number of dimensions."""

    memref = Operand(AnyMemRef)
    result = Result(index)
    traits = (Pure,)
    syntax = "$memref attr-dict `:` type($memref)"

    def fold(self) -> Folded:
        return as_folded(self.memref.type.rank) if self.memref.type.has_rank else None


@memref.op("extract_aligned_pointer_as_index")
class ExtractAlignedPointerAsIndexOp(NamedResultOp):
    """Give the address of the buffer, without the memref's offset."""

    source = Operand(AnyMemRef)
    result = Result(index)
    traits = (Pure,)
    syntax = "$source `:` type($source) `->` type(results) attr-dict"
    result_name = "intptr"


@memref.op("extract_strided_metadata")
class ExtractStridedMetadataOp(Operation):
    """Take a strided memref apart into its buffer, offset, sizes and strides."""

    source = Operand(StridedMemRef)
    base_buffer = Result(MemRefOf(rank=0, strided=True))
    offset = Result(index)
    sizes = VariadicResult(index)
    strides = VariadicResult(index)
    traits = (Pure, SameVariadicResultSize)
    syntax = "$source `:` type($source) `->` type(results) attr-dict"

    def infer_result_types(self) -> Sequence[Type]:
        type: Type = self.source.type
        if not isinstance(type, MemRefType):
            raise self.error(f"needs a ranked memref, but has {type}")
        return [MemRefType((), type.element_type, None, type.memory_space), *[index] * (1 + 2 * type.rank)]

    def result_names(self) -> Mapping[Value, str]:
        names: dict[Value, str] = {self.base_buffer: "base_buffer", self.offset: "offset"}
        if self.sizes:
            names |= {self.sizes[0]: "sizes", self.strides[0]: "strides"}
        return names


@memref.op("assume_alignment")
class AssumeAlignmentOp(NamedResultOp):
    """Give the memref back, with the promise that its buffer's address is a multiple of so many bytes."""

    memref = Operand(RankedMemRef)
    alignment = Property(I32Attr.where(lambda number: is_power_of_two(number.value), "a power of two, as an i32"))
    result = Result(RankedMemRef)
    traits = (Pure, SameOperandsAndResultType)
    syntax = "$memref `,` $alignment attr-dict `:` type($memref)"
    result_name = "assume_align"

    def fold(self) -> Folded:
        first = producer(self.memref, AssumeAlignmentOp)
        return self.memref if first and first.alignment is self.alignment else None


@memref.op("distinct_objects")
class DistinctObjectsOp(Operation):
    """Give the memrefs back, with the promise that no two of them overlap."""

    memrefs = VariadicOperand(RankedMemRef)
    outputs = VariadicResult(RankedMemRef, derived=(memrefs, tuple))
    traits = (Pure,)
    syntax = "$memrefs attr-dict `:` type($memrefs)"

    def check(self) -> None:
        if not self.memrefs:
            raise self.error("needs at least one operand")
