"""The ops of `vector` that read and write memory, a row at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import prod
from typing import Any

import numpy as np

from mlir_builtin import AffineDimExpr, VectorType, i1, i64
from mlir_core import Type, Value
from mlir_dialects import vector
from mlir_llvm import llvm
from mlir_llvm.llvm import intr
from mlir_llvm.lowering.builder import Builder, lowers
from mlir_llvm.lowering.descriptors import Descriptor, from_stored, to_stored
from mlir_llvm.lowering.rows import Lanes, in_rows, joined, row_positions, row_type, rows_of, shape_of
from mlir_llvm.lowering.shuffles import steps
from mlir_llvm.lowering.terms import Condition, Index, Term
from mlir_llvm.lowering.types import Unlowerable, alignment_of, is_row_major, stored_type


@dataclass(frozen=True)
class _Row:
    """The memory of one row: the address of its first lane or those of all, and the lanes that take part."""

    address: Term
    mask: Term | None
    is_repeated: bool = False

    def read(self, type: Any, otherwise: Term | None) -> Term:
        b, stored = self.address.builder, stored_type(type)
        if self.is_repeated:
            return from_stored(b.load(self.address, stored.element_type).splat(type.shape[0]), type)  # type: ignore[attr-defined]
        if self.mask is None:
            return from_stored(b.load(self.address, stored), type)
        rest = b.op(llvm.ZeroOp, result=stored) if otherwise is None else to_stored(otherwise, type)
        is_scattered = isinstance(self.address.type, VectorType)
        kind, passed = (intr.MaskedGatherOp, [rest]) if is_scattered else (intr.MaskedLoadOp, rest)
        return from_stored(b.op(kind, self.address, self.mask, passed, alignment_of(stored), result=stored), type)

    def write(self, row: Term, type: Type) -> None:
        b, stored = self.address.builder, to_stored(row, type)
        if self.mask is None:
            b.store(stored, self.address)
        else:
            kind = intr.MaskedScatterOp if isinstance(self.address.type, VectorType) else intr.MaskedStoreOp
            b.op(kind, stored, self.address, self.mask, alignment_of(stored.type))


def _buffer(op: Any, b: Builder) -> Descriptor:
    base = Descriptor.of(b, op.base)
    b.require_usable(base.allocated, writes=not op.results)
    return base


def _rows(
    base: Descriptor,
    indices: Sequence[Term],
    type: Any,
    dims: Sequence[int | None],
    masks: Sequence[Term] | None = None,
    in_bounds: Sequence[bool] | None = None,
) -> Iterator[_Row]:
    """`dims` has the buffer's dimension for each of the vector, or `None` where it repeats one element.

    Lanes outside a dimension that is not `in_bounds` are left out. Any other outside the buffer is a fault.
    """
    b, shape = base.builder, shape_of(type) or (1,)
    if isinstance(base.element, VectorType):
        raise Unlowerable("moves part of a memref of vectors")
    dims, in_bounds = dims or [None], in_bounds or [True] * len(shape)
    length, along = shape[-1], dims[-1]
    stride = 0 if along is None else base.strides[along]
    is_whole = masks is None and all(promised or dim is None for dim, promised in zip(dims, in_bounds, strict=True))
    if is_whole and not b.is_proved_inside():
        extents = dict(zip(dims, shape, strict=True))
        base.require_in_bounds(
            _all_inside(base, indices, [extents.get(dim, 1) for dim in range(len(indices))]), indices
        )
    for n, position in enumerate(row_positions(b.type(type))):
        start: list[Index] = [*indices]
        for dim, step in zip(dims, position, strict=False):
            if dim is not None:
                start[dim] += step
        mask = None if masks is None else masks[n]
        if not is_whole:
            lanes = [b.index(index).splat(length) for index in start]
            if along is not None:
                lanes[along] += steps(b, length)
            limits = [b.index(size).splat(length) for size in base.sizes]
            for dim, is_promised in zip(dims, in_bounds, strict=True):
                if dim is not None and not is_promised:
                    mask = lanes[dim].compare("ult", limits[dim]) & (True if mask is None else mask)
            if b.checks and mask is not None:
                for index, limit in zip(lanes, limits, strict=True):
                    base.require_in_bounds((~mask | index.compare("ult", limit)).all(), start)
        address = base.address(start)
        if stride == 1 or length == 1:
            yield _Row(address, mask)
        elif stride == 0 and mask is None and b.source.results:
            yield _Row(address, None, is_repeated=True)
        else:
            addresses = b.offset(address, steps(b, length) * b.index(stride).splat(length), base.stored)
            yield _Row(addresses, mask or b.constant(1, VectorType([length], i1)))


def _all_inside(base: Descriptor, indices: Sequence[Term], extents: Sequence[int]) -> Condition:
    inside: Condition = True
    for index, extent, size in zip(indices, extents, base.sizes, strict=False):
        if isinstance(size, int):
            inside = inside & index.compare("ult", max(size - extent + 1, 0))
        else:
            inside = inside & index.compare("ult", (size - (extent - 1)).apply(intr.SmaxOp, 0))
    return inside


def transferred_dims(op: Any) -> list[int | None]:
    """The dimension of the buffer for each of the vector, or `None` where it repeats one element."""
    return [it.position if isinstance(it, AffineDimExpr) else None for it in op.permutation_map.value.results]


def transfer_mask(op: Any, b: Builder, mask: Value) -> list[Term]:
    """The mask for each row. The operand has the buffer's order of dimensions, and none for those that repeat."""
    lanes, dims, shape = Lanes(b), transferred_dims(op), shape_of(op.vector_type)
    numbers, grid = lanes.of(mask), np.indices(shape, sparse=True)
    key = tuple(grid[dims.index(dim)] for dim in sorted(dim for dim in dims if dim is not None))
    return [*map(lanes.row, in_rows(np.broadcast_to(numbers[key] if key else numbers.item(), shape)))]


def _transferred(op: Any, b: Builder, outer_mask: Value | None) -> Iterator[_Row]:
    given = [transfer_mask(op, b, mask) for mask in (op.mask, outer_mask) if mask is not None]
    masks = [*map(Term.__and__, *given)] if len(given) == 2 else given[0] if given else None
    return _rows(_buffer(op, b), b.terms(op.indices), op.vector_type, transferred_dims(op), masks, op.dims_in_bounds)


@lowers(vector.TransferReadOp)
def _transfer_read(op: vector.TransferReadOp, b: Builder, mask: Value | None = None) -> Term:
    rows, lowered = [*_transferred(op, b, mask)], b.type(op.result.type)
    padding = b.term(op.padding).splat(row_type(lowered).shape[0]) if rows[0].mask else None
    return joined([row.read(row_type(lowered), padding) for row in rows], lowered)


@lowers(vector.TransferWriteOp)
def _transfer_write(op: vector.TransferWriteOp, b: Builder, mask: Value | None = None) -> None:
    _write([*_transferred(op, b, mask)], b, op.value)


def _write(rows: Sequence[_Row], b: Builder, value: Value) -> None:
    for row, data in zip(rows, rows_of(b.term(value)), strict=True):
        row.write(data, value.type)


def _trailing(op: Any, b: Builder, type: Any, masks: Sequence[Term] | None) -> list[_Row]:
    """The rows of a vector that lies along the last dimensions of the buffer."""
    base, rank = _buffer(op, b), len(op.indices)
    dims = [dim if dim >= 0 else None for dim in range(rank - type.rank, rank)]
    return [*_rows(base, b.terms(op.indices), type, dims, masks)]


def _masks(op: Any, b: Builder) -> list[Term] | None:
    return rows_of(b.term(op.mask)) if hasattr(op, "mask") else None


@lowers(vector.LoadOp, vector.MaskedLoadOp)
def _load(op: Any, b: Builder) -> Term:
    type, lowered = op.result.type, b.type(op.result.type)
    if op.base.type.element_type is type:
        address = Descriptor.of(b, op.base).checked_address(b.terms(op.indices), writes=False)
        return from_stored(b.load(address, stored_type(lowered)), lowered)
    rows = _trailing(op, b, type, _masks(op, b))
    others: Sequence[Term | None] = rows_of(b.term(op.pass_thru)) if hasattr(op, "mask") else [None] * len(rows)
    return joined([row.read(row_type(lowered), other) for row, other in zip(rows, others, strict=True)], lowered)


@lowers(vector.StoreOp, vector.MaskedStoreOp)
def _store(op: Any, b: Builder) -> None:
    if op.base.type.element_type is op.value.type:
        address = Descriptor.of(b, op.base).checked_address(b.terms(op.indices), writes=True)
        b.store(to_stored(b.term(op.value), op.value.type), address)
    else:
        _write(_trailing(op, b, op.value.type, _masks(op, b)), b, op.value)


def _indexed(op: Any, b: Builder, outer_mask: Value | None = None) -> Iterator[_Row]:
    """The rows of a gather or a scatter, whose indices count elements from one place in the buffer."""
    base, start, masks = _buffer(op, b), b.terms(op.offsets), rows_of(b.term(op.mask))
    if outer_mask is not None:
        masks = [*map(Term.__and__, masks, rows_of(b.term(outer_mask)))]
    is_flat = is_row_major(op.base.type)
    for indices, mask in zip(rows_of(b.term(op.indices)), masks, strict=True):
        (length,), counts = shape_of(mask.type), indices.resized(i64, signed=True)
        if b.checks:
            # In a contiguous buffer, an index may run on into the next rows.
            first, limit = (base.position(start), prod(base.sizes)) if is_flat else (start[-1], base.sizes[-1])
            inside = (counts + b.index(first).splat(length)).compare("ult", b.index(limit).splat(length))
            if not is_flat:
                inside &= b.condition(_all_inside(base, start[:-1], [1] * (len(start) - 1))).splat(length)
            base.require_in_bounds((~mask | inside).all(), start)
        stride = base.strides[-1] if base.strides else 1
        yield _Row(b.offset(base.address(start), counts * b.index(stride).splat(length), base.stored), mask)


@lowers(vector.GatherOp)
def _gather(op: vector.GatherOp, b: Builder, mask: Value | None = None) -> Term:
    pairs = zip(_indexed(op, b, mask), rows_of(b.term(op.pass_thru)), strict=True)
    return joined([row.read(other.type, other) for row, other in pairs], b.type(op.result.type))


@lowers(vector.ScatterOp)
def _scatter(op: vector.ScatterOp, b: Builder) -> None:
    _write([*_indexed(op, b)], b, op.value)


def _packed_address(op: Any, b: Builder) -> Term:
    """Where as many elements lie side by side as the mask has lanes set."""
    mask = b.term(op.mask)
    if op.mask.type.rank != 1:
        raise Unlowerable("is lowered only on vectors of one dimension")
    (length,) = shape_of(mask.type)
    count = b.op(intr.VectorReduceAddOp, mask.resized(i64), result=i64)
    (row,) = _trailing(op, b, op.mask.type, [steps(b, length).compare("ult", count.splat(length))])
    if isinstance(row.address.type, VectorType):
        raise Unlowerable("needs a memref whose last stride is 1")
    return row.address


@lowers(vector.ExpandLoadOp)
def _expand_load(op: vector.ExpandLoadOp, b: Builder) -> Term:
    rest = to_stored(b.term(op.pass_thru), op.result.type)
    loaded = b.op(intr.MaskedExpandloadOp, _packed_address(op, b), b.term(op.mask), rest, result=rest.type)
    return from_stored(loaded, b.type(op.result.type))


@lowers(vector.CompressStoreOp)
def _compress_store(op: vector.CompressStoreOp, b: Builder) -> None:
    address = _packed_address(op, b)
    b.op(intr.MaskedCompressstoreOp, to_stored(b.term(op.value), op.value.type), address, b.term(op.mask))
