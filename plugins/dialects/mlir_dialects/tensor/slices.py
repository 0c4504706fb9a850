"""Ops that read or replace a slice. The slice's own type may leave out dimensions of size 1."""

from collections.abc import Sequence
from typing import Any

from mlir_builtin import DenseI64Array, RankedTensorOf, RankedTensorType, index
from mlir_builtin.slices import SliceLike, dropped_unit_dimensions
from mlir_core import (
    ConditionallySpeculatable,
    Folded,
    NoMemoryEffect,
    Operand,
    Operation,
    Property,
    Result,
    Value,
    VariadicOperand,
)
from mlir_dialects.common.interfaces import DestinationStyleLike, InParallelLike, ParallelUpdateLike
from mlir_dialects.common.mixed_sizes import slice_is_surely_inside, static_entries, with_constants
from mlir_dialects.common.named_results import NamedResultOp
from mlir_dialects.common.shaped_rewrites import covers, producer, slice_lists
from mlir_dialects.tensor.constants import rearranged
from mlir_dialects.tensor.dialect import tensor

_LISTS = """
    `` custom<Mixed>($offsets, $static_offsets) custom<Mixed>($sizes, $static_sizes)
    custom<Mixed>($strides, $static_strides)
"""


class _SliceOp(Operation, SliceLike):
    """A subclass declares the operands `offsets`, `sizes` and `strides`, as they come after its own."""

    static_offsets = Property(DenseI64Array)
    static_sizes = Property(DenseI64Array)
    static_strides = Property(DenseI64Array)

    @property
    def whole_type(self) -> RankedTensorType:
        """The type of the tensor that the slice is part of."""
        raise NotImplementedError

    @property
    def slice_type(self) -> RankedTensorType:
        raise NotImplementedError

    @property
    def slice_ranks(self) -> tuple[int, int, int]:
        rank = self.whole_type.rank
        return rank, rank, rank

    def check(self) -> None:
        whole, part, sizes = self.whole_type, self.slice_type, self.static_sizes.elements
        if part.element_type is not whole.element_type or dropped_unit_dimensions(sizes, part.shape) is None:
            wanted = RankedTensorType(sizes, whole.element_type)
            raise self.error(f"needs a slice of type {wanted}, less any dimensions of size 1, but has {part}")
        self.check_in_bounds(whole.shape)


@tensor.op("extract_slice")
class ExtractSliceOp(_SliceOp, NamedResultOp, ConditionallySpeculatable):
    """A part of `source`. The constructor keeps all dimensions, unless `result=` says otherwise."""

    source = Operand(RankedTensorOf())
    offsets = VariadicOperand(index)
    sizes = VariadicOperand(index)
    strides = VariadicOperand(index)
    result = Result(RankedTensorOf())
    traits = (NoMemoryEffect,)
    syntax = f"$source {_LISTS} attr-dict `:` type($source) `to` type($result)"
    result_name = "extracted_slice"

    def __init__(
        self,
        source: Value[RankedTensorType],
        offsets: Sequence[Value | int],
        sizes: Sequence[Value | int],
        strides: Sequence[Value | int] | None = None,
        **options: Any,
    ) -> None:
        """By default each stride is 1."""
        options.setdefault("result", source.type.clone(static_entries(sizes)))
        super().__init__(source=source, **self.slice_fields(offsets, sizes, strides or [1] * len(sizes)), **options)

    @property
    def whole_type(self) -> RankedTensorType:
        return self.source.type

    @property
    def slice_type(self) -> RankedTensorType:
        return self.result.type

    def is_speculatable(self) -> bool:
        return slice_is_surely_inside(self, self.source.type.shape)

    def fold(self) -> Folded:
        type = self.result.type
        if self.source.type is type and covers(self, type.shape):
            return self.source
        insertion = producer(self.source, InsertSliceOp)
        if insertion and insertion.source.type is type and slice_lists(insertion) == slice_lists(self):
            return insertion.source
        return rearranged(self.source, type)


class _SliceInsertion(_SliceOp):
    source = Operand(RankedTensorOf())
    dest = Operand(RankedTensorOf())
    offsets = VariadicOperand(index)
    sizes = VariadicOperand(index)
    strides = VariadicOperand(index)
    syntax = f"$source `into` $dest {_LISTS} attr-dict `:` type($source) `into` type($dest)"

    def __init__(
        self,
        source: Value,
        dest: Value,
        offsets: Sequence[Value | int],
        sizes: Sequence[Value | int],
        strides: Sequence[Value | int] | None = None,
        **options: Any,
    ) -> None:
        """By default each stride is 1."""
        fields = self.slice_fields(offsets, sizes, strides or [1] * len(sizes))
        super().__init__(source=source, dest=dest, **fields, **options)

    @property
    def whole_type(self) -> RankedTensorType:
        return self.dest.type

    @property
    def slice_type(self) -> RankedTensorType:
        return self.source.type


@tensor.op("insert_slice")
class InsertSliceOp(_SliceInsertion, NamedResultOp, ConditionallySpeculatable, DestinationStyleLike):
    """A copy of `dest` with `source` in place of a part."""

    result = Result(RankedTensorOf(), same_as="dest")
    traits = (NoMemoryEffect,)
    result_name = "inserted_slice"

    def is_speculatable(self) -> bool:
        return self.source.type.has_static_shape and slice_is_surely_inside(self, self.dest.type.shape)

    @property
    def destinations(self) -> Sequence[Value]:
        return [self.dest]

    def fold(self) -> Folded:
        if self.source.type is self.dest.type and covers(self, self.dest.type.shape):
            return self.source
        part = producer(self.source, ExtractSliceOp)
        puts_back = part is not None and part.source is self.dest and slice_lists(part) == slice_lists(self)
        return self.dest if puts_back or 0 in with_constants(self.mixed_sizes) else None


@tensor.op("parallel_insert_slice")
class ParallelInsertSliceOp(_SliceInsertion, ParallelUpdateLike):
    """Put one iteration's part into a tensor that all iterations of a parallel loop share."""

    @property
    def updated_values(self) -> Sequence[Value]:
        return [self.dest]

    def check(self) -> None:
        if self.parent_op is None or InParallelLike.of(self.parent_op) is None:
            raise self.error("must be directly in the terminator of a parallel loop, such as 'scf.forall.in_parallel'")
        super().check()
