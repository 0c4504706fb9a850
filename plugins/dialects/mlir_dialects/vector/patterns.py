"""Canonical forms of vector ops, beyond their folds."""

from typing import Any

from mlir_builtin import MemRefType, RankedTensorType, VectorType
from mlir_core import InsertionPoint, PatternSet, Rewriter, Rewritten, Value
from mlir_dialects import arith
from mlir_dialects.common.accesses import has_contiguous_rows
from mlir_dialects.common.numbers import bits_of, filled
from mlir_dialects.common.shaped_rewrites import if_valid, producer, source_of_cast, update
from mlir_dialects.vector.constants import offset_of
from mlir_dialects.vector.dialect import UNIT, dims_of
from mlir_dialects.vector.elements import ExtractOp, FromElementsOp, InsertOp
from mlir_dialects.vector.masks import ConstantMaskOp, CreateMaskOp, MaskOp
from mlir_dialects.vector.memory import (
    CompressStoreOp,
    ExpandLoadOp,
    GatherOp,
    LoadOp,
    MaskedLoadOp,
    MaskedStoreOp,
    ScatterOp,
    StoreOp,
)
from mlir_dialects.vector.reductions import ReductionOp
from mlir_dialects.vector.shapes import BroadcastOp, ShapeCastOp, TransposeOp
from mlir_dialects.vector.slices import ExtractStridedSliceOp
from mlir_dialects.vector.transfers import TransferReadOp, TransferWriteOp

PATTERNS = PatternSet()


# Shapes and elements


@PATTERNS.add
def rearrange_splat(op: ShapeCastOp | TransposeOp | ExtractStridedSliceOp, rewriter: Rewriter) -> Rewritten:
    """Any part of a repeated scalar, in any order, is that scalar repeated."""
    repeated = producer(op.source, BroadcastOp)
    if repeated and all(dim == UNIT for dim in dims_of(repeated.source.type)):
        return if_valid(BroadcastOp, repeated.source, result=op.result.type)
    return None


@PATTERNS.add
def extract_from_broadcast(op: ExtractOp, rewriter: Rewriter) -> Rewritten:
    """A position in the dimensions that a broadcast adds makes no difference."""
    repeated = producer(op.source, BroadcastOp)
    if repeated and op.is_exact and isinstance(op.result.type, VectorType):
        return if_valid(BroadcastOp, repeated.source, result=op.result.type)
    return None


@PATTERNS.add
def extract_from_elements(op: ExtractOp, rewriter: Rewriter) -> Rewritten:
    listed, type, corner = producer(op.source, FromElementsOp), op.result.type, op.static_position.elements
    if not (listed and op.is_exact and isinstance(type, VectorType)) or any(at < 0 for at in corner):
        return None
    start = offset_of(corner, op.source.type.shape)
    return FromElementsOp(listed.elements[start : start + type.element_count], result=type)


@PATTERNS.add
def repeat_one_element(op: FromElementsOp, rewriter: Rewriter) -> Rewritten:
    return BroadcastOp(op.elements[0], result=op.result.type) if len(set(op.elements)) == 1 else None


@PATTERNS.add
def insert_everything(op: InsertOp, rewriter: Rewriter) -> Rewritten:
    """A value at the only position that there is makes up the whole result."""
    indexed = dims_of(op.dest.type)[: op.static_position.size]
    if op.is_exact and all(dim == UNIT for dim in indexed):
        return BroadcastOp(op.value, result=op.result.type)
    return None


@PATTERNS.add
def insert_each_element(op: InsertOp, rewriter: Rewriter) -> Rewritten:
    """A chain of insertions that sets every element lists them."""
    type = op.result.type
    if type.is_scalable or any(isinstance(user, InsertOp) for user in op.result.users):
        return None
    elements: dict[int, Value] = {}
    link: InsertOp | None = op
    while link and link.value.type is type.element_type and all(at >= 0 for at in link.static_position.elements):
        if (offset := offset_of(link.static_position.elements, type.shape)) in elements:
            break
        elements[offset], link = link.value, producer(link.dest, InsertOp)
    if len(elements) < type.element_count:
        return None
    return FromElementsOp([elements[offset] for offset in sorted(elements)], result=type)


@PATTERNS.add
def skip_trivial_transpose(op: ShapeCastOp, rewriter: Rewriter) -> Rewritten:
    """A transpose that moves only dimensions of size 1 keeps the order of the elements."""
    if (first := producer(op.source, TransposeOp)) is None:
        return None
    source, dims = first.source, dims_of(first.source.type)
    moved = [dim for dim in first.permutation.elements if dims[dim] != UNIT]
    return if_valid(ShapeCastOp, source, result=op.result.type) if moved == sorted(moved) else None


@PATTERNS.add
def reduce_one_element(op: ReductionOp, rewriter: Rewriter) -> Rewritten:
    dims = dims_of(op.source.type)
    if op.acc is None and op.masking_op is None and all(dim == UNIT for dim in dims):
        return ExtractOp(op.source, [0] * len(dims))
    return None


# Masks


def _is_all_set(mask: Value) -> bool:
    return bits_of(mask) == 1


def _is_all_clear(mask: Value) -> bool:
    return bits_of(mask) == 0


@PATTERNS.add
def create_constant_mask(op: CreateMaskOp, rewriter: Rewriter) -> Rewritten:
    sizes = op.constant_sizes()
    return None if sizes is None else ConstantMaskOp(sizes, result=op.result.type)


@PATTERNS.add
def slice_constant_mask(op: ExtractStridedSliceOp, rewriter: Rewriter) -> Rewritten:
    if (mask := producer(op.source, ConstantMaskOp)) is None:
        return None
    axes = zip(mask.mask_dim_sizes.elements, op.corner, op.result.type.shape, strict=True)
    sizes = [min(max(size - start, 0), extent) for size, start, extent in axes]
    return ConstantMaskOp(sizes if all(sizes) else [0] * len(sizes), result=op.result.type)


@PATTERNS.add
def extract_from_constant_mask(op: ExtractOp, rewriter: Rewriter) -> Rewritten:
    mask, type, corner = producer(op.source, ConstantMaskOp), op.result.type, op.static_position.elements
    if not (mask and op.is_exact) or any(at < 0 for at in corner):
        return None
    sizes = mask.mask_dim_sizes.elements
    is_inside = all(at < size for at, size in zip(corner, sizes, strict=False))
    if is_inside and isinstance(type, VectorType):
        return ConstantMaskOp(sizes[len(corner) :], result=type)
    return arith.ConstantOp(filled(int(is_inside and all(sizes)), type))


@PATTERNS.add
def transpose_mask(op: TransposeOp, rewriter: Rewriter) -> Rewritten:
    order, type = op.permutation.elements, op.result.type
    if not order or type is not op.infer_result_types()[0]:
        return None
    if created := producer(op.source, CreateMaskOp):
        return CreateMaskOp([created.sizes[dim] for dim in order], result=type)
    if constant := producer(op.source, ConstantMaskOp):
        return ConstantMaskOp([constant.mask_dim_sizes.elements[dim] for dim in order], result=type)
    return None


@PATTERNS.add
def unmask(op: MaskOp, rewriter: Rewriter) -> Rewritten:
    """Dissolve a mask that sets every lane, or that holds no op."""
    masked, yielded = op.masked_op, op.body.entry[-1].operands
    if not set(yielded).isdisjoint(op.results):
        return None
    if _is_all_set(op.mask) or (masked is None and op.passthru is None):
        if masked is not None:
            rewriter.move(masked, InsertionPoint.before(op))
        rewriter.replace(op, yielded)
        return True
    if masked is None and op.passthru is not None and op.result_types == (op.passthru.type,):
        return if_valid(arith.SelectOp, op.mask, yielded[0], op.passthru)
    return None


# Memory


def _masks_one_row(op: Any, data: Value[VectorType]) -> bool:
    """Whether the op accesses all of `data` along one dimension. For more, the plain op has other rules."""
    return _is_all_set(op.mask) and data.type.rank == 1 and dims_of(op.mask.type) == dims_of(data.type)


@PATTERNS.add
def load_all_lanes(op: MaskedLoadOp | ExpandLoadOp, rewriter: Rewriter) -> Rewritten:
    if not _masks_one_row(op, op.result):
        return None
    return if_valid(LoadOp, op.base, op.indices, alignment=op.alignment, result=op.result.type)


@PATTERNS.add
def store_all_lanes(op: MaskedStoreOp | CompressStoreOp, rewriter: Rewriter) -> Rewritten:
    if not _masks_one_row(op, op.value):
        return None
    return if_valid(StoreOp, op.value, op.base, op.indices, alignment=op.alignment)


@PATTERNS.add
def load_no_lane(op: MaskedLoadOp | ExpandLoadOp | GatherOp, rewriter: Rewriter) -> Rewritten:
    return op.pass_thru if _is_all_clear(op.mask) and not isinstance(op.parent_op, MaskOp) else None


@PATTERNS.add
def store_no_lane(op: MaskedStoreOp | CompressStoreOp | ScatterOp, rewriter: Rewriter) -> Rewritten:
    if not _is_all_clear(op.mask) or op.result_types not in ((), (op.base.type,)):
        return None
    rewriter.replace(op, [op.base] * len(op.results))
    return True


@PATTERNS.add
def access_before_cast(
    op: LoadOp | StoreOp | MaskedLoadOp | MaskedStoreOp | TransferReadOp | TransferWriteOp, rewriter: Rewriter
) -> Rewritten:
    """Access the value that the base was cast from, unless only the cast shows that its rows are contiguous."""
    if (source := source_of_cast(op.base)) is None:
        return None
    if isinstance(source.type, MemRefType):
        return has_contiguous_rows(source.type) and update(op, rewriter, base=source)
    return isinstance(op, TransferReadOp) and update(op, rewriter, base=source)


@PATTERNS.add
def prove_in_bounds(op: TransferReadOp | TransferWriteOp, rewriter: Rewriter) -> Rewritten:
    flags = [said or sure for said, sure in zip(op.dims_in_bounds, op.dims_surely_in_bounds(), strict=True)]
    return flags != op.dims_in_bounds and update(op, rewriter, in_bounds=flags)


@PATTERNS.add
def drop_full_mask(op: TransferReadOp | TransferWriteOp, rewriter: Rewriter) -> Rewritten:
    return op.mask is not None and _is_all_set(op.mask) and update(op, rewriter, mask=None)


def _move_the_same_lanes(read: TransferReadOp, write: TransferWriteOp) -> bool:
    """Whether both go between the same vector and the same place in a tensor, without a mask of either kind."""
    return (
        isinstance(read.base.type, RankedTensorType)
        and not any(op.mask or op.masking_op for op in (read, write))
        and (read.indices, read.permutation_map) == (write.indices, write.permutation_map)
        and read.vector_type is write.vector_type
    )


@PATTERNS.add
def read_what_was_written(op: TransferReadOp, rewriter: Rewriter) -> Rewritten:
    write = producer(op.base, TransferWriteOp)
    return write.value if write and _move_the_same_lanes(op, write) and all(write.dims_in_bounds) else None


@PATTERNS.add
def write_what_was_read(op: TransferWriteOp, rewriter: Rewriter) -> Rewritten:
    read = producer(op.value, TransferReadOp)
    return op.base if read and read.base is op.base and _move_the_same_lanes(read, op) else None
