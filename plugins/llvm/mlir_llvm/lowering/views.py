"""The ops of `memref` that only make a descriptor from another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import prod
from typing import Any

from mlir_builtin import DYNAMIC, MemRefType, StridedLayoutAttr, i64
from mlir_builtin.mixed_indices import join_mixed_indices
from mlir_builtin.shapes import row_major_strides
from mlir_core import Operation
from mlir_dialects import func, memref, vector
from mlir_llvm import llvm
from mlir_llvm.lowering.builder import Builder, lowers
from mlir_llvm.lowering.descriptors import Descriptor, braces, exact, ranked_size, require_sizes
from mlir_llvm.lowering.memory import in_memory
from mlir_llvm.lowering.terms import Condition, Index, Term
from mlir_llvm.lowering.types import Unlowerable, is_row_major, size_of, stored_type


@lowers(memref.CastOp)
def _cast(op: memref.CastOp, b: Builder) -> Term:
    source, wanted = op.source.type, op.result.type
    if not isinstance(wanted, MemRefType):
        return b.struct(in_memory(b, op.source, is_kept=any(map(_hands_on, op.result.users))))
    if isinstance(source, MemRefType):
        view = Descriptor.of(b, op.source)
    else:
        rank, address = in_memory(b, op.source)
        if b.checks:
            b.require(b.equal(rank, wanted.rank), f"casts a memref of rank {{}} to rank {wanted.rank}", rank)
        view = Descriptor.unpacked(b.load(address, b.type(wanted)), wanted)
    if b.checks and is_row_major(wanted):
        contiguous = _is_contiguous(view, range(wanted.rank), 1)
        b.require(contiguous, f"casts the strides {braces(wanted.rank)} to a contiguous type", *view.strides)
    return view.packed(wanted)


def _hands_on(user: Operation) -> bool:
    """Whether an op may let an unranked memref live on as another value."""
    if isinstance(user, func.CallOp):  # A function gives its caller a copy of the descriptor.
        return False
    is_ranked_cast = isinstance(user, memref.CastOp) and isinstance(user.result.type, MemRefType)
    return not is_ranked_cast and not isinstance(user, memref.CopyOp | memref.DimOp | memref.RankOp)


def _is_contiguous(view: Descriptor, dims: Sequence[int], stride: Index) -> Condition:
    b = view.builder
    holds: Condition = True
    for dim in reversed(dims):
        if (agrees := b.equal(view.strides[dim], stride)) is not True:
            holds = holds & (agrees | b.equal(view.sizes[dim], 1))
        stride = stride * view.sizes[dim]
    return holds is True or holds | view.is_empty()


@lowers(memref.MemorySpaceCastOp)
def _memory_space_cast(op: memref.MemorySpaceCastOp, b: Builder) -> Term:
    wanted = op.result.type
    if isinstance(wanted, MemRefType):
        return Descriptor.of(b, op.source).packed(wanted)
    rank, address = in_memory(b, op.source)
    b.copy(copy := b.on_stack(ranked_size(rank)), address, ranked_size(rank))
    base = Descriptor.base_of(b, op.source)
    b.store(base.packed(MemRefType([], wanted.element_type, _any_offset(), wanted.memory_space)), copy)
    return b.struct([rank, copy])


def _any_offset() -> StridedLayoutAttr:
    return StridedLayoutAttr([], DYNAMIC)


@lowers(memref.SubViewOp)
def _subview(op: memref.SubViewOp, b: Builder) -> Term:
    source = Descriptor.of(b, op.source)
    offsets, sizes, steps = b.mixed(op.mixed_offsets), b.mixed(op.mixed_sizes), b.mixed(op.mixed_strides)
    if b.checks:
        _require_slice(source, offsets, sizes, steps)
    dropped = op.dropped_dimensions
    kept = [dim for dim in range(len(sizes)) if dim not in dropped]
    strides = [source.strides[dim] * steps[dim] for dim in kept]
    return source.view(source.position(offsets), [sizes[dim] for dim in kept], strides).packed(op.result.type)


def _require_slice(source: Descriptor, offsets: list[Index], sizes: list[Index], steps: list[Index]) -> None:
    b = source.builder
    require_sizes(b, sizes)
    inside: Condition = True
    for offset, size, step, limit in zip(offsets, sizes, steps, source.sizes, strict=True):
        if all(isinstance(number, int) for number in (offset, size, step, limit)):
            inside = inside & (size == 0 or (0 <= offset < limit and 0 <= offset + (size - 1) * step < limit))  # type: ignore[operator]
        elif step == 1:
            inside = inside & b.index(offset).compare("ule", limit) & b.index(size).compare("ule", limit - offset)
        else:
            last = exact(b.index(offset)) + exact(b.index(size - 1)) * exact(b.index(step))
            inside = inside & b.index(offset).compare("ult", limit) & last.compare("ult", exact(b.index(limit)))
    if inside is not True:
        each = braces(len(sizes))
        message = f"is out of bounds: the offsets are {each} and the sizes {each}, but the shape is {each}"
        b.require(inside | source.view(0, sizes, ()).is_empty(), message, *offsets, *sizes, *source.sizes)


@lowers(memref.ReinterpretCastOp)
def _reinterpret_cast(op: memref.ReinterpretCastOp, b: Builder) -> Term:
    (offset,) = b.mixed(op.mixed_offsets)
    view = Descriptor.base_of(b, op.source).view(offset, b.mixed(op.mixed_sizes), b.mixed(op.mixed_strides))
    view.require_inside_buffer()
    return view.packed(op.result.type)


@lowers(memref.TransposeOp)
def _transpose(op: Any, b: Builder) -> Term:
    source = Descriptor.of(b, op.source)
    order = [result.position for result in op.permutation.value.results]
    view = source.view(source.offset, [source.sizes[dim] for dim in order], [source.strides[dim] for dim in order])
    return view.packed(op.result.type)


@lowers(memref.ExpandShapeOp)
def _expand_shape(op: memref.ExpandShapeOp, b: Builder) -> Term:
    source, sizes = Descriptor.of(b, op.source), b.mixed(op.mixed_output_shape)
    strides: list[Index] = [1] * len(sizes)
    same: Condition = True
    for dim, group in enumerate(op.groups):
        parts = [sizes[member] for member in group]
        strides[group[0] : group[-1] + 1] = [stride * source.strides[dim] for stride in row_major_strides(parts)]
        if b.checks:
            same = same & b.equal(prod(parts), source.sizes[dim])
    b.require(same, f"cannot reshape {braces(len(source.sizes))} to {braces(len(sizes))}", *source.sizes, *sizes)
    view = source.view(source.offset, sizes, strides)
    if op.output_shape:
        view.require_inside_buffer()
    return view.packed(op.result.type)


@lowers(memref.CollapseShapeOp)
def _collapse_shape(op: memref.CollapseShapeOp, b: Builder) -> Term:
    source, type = Descriptor.of(b, op.source), op.source.type
    sizes: list[Any] = [prod([source.sizes[dim] for dim in group]) for group in op.groups]
    if is_row_major(type):
        return source.view(0, sizes, row_major_strides(sizes)).packed(op.result.type)
    strides = []
    for group in op.groups:
        stride = source.strides[group[0]]
        for dim in group[1:]:  # That of the innermost dimension with more than one element.
            is_unit = b.equal(source.sizes[dim], 1)
            if isinstance(is_unit, Term):
                stride = is_unit.select(b.index(stride), source.strides[dim])
            elif not is_unit:
                stride = source.strides[dim]
        if b.checks:
            message = f"merges dimensions that are not contiguous: the strides are {braces(type.rank)}"
            b.require(_is_contiguous(source, group, stride), message, *source.strides)
        strides.append(stride)
    return source.view(source.offset, sizes, strides).packed(op.result.type)


@lowers(memref.ReshapeOp)
def _reshape(op: memref.ReshapeOp, b: Builder) -> Term:
    source, shape, wanted = Descriptor.base_of(b, op.source), Descriptor.of(b, op.shape), op.result.type
    b.require_usable(shape.allocated, writes=False)

    def size(dim: Index) -> Term:
        return b.load(shape.address([dim]), shape.stored).resized(i64, signed=True)

    if isinstance(wanted, MemRefType):
        sizes = [*map(size, range(wanted.rank))]
        view = source.view(source.offset, sizes, row_major_strides(sizes))
        view.require_inside_buffer()
        if b.checks and isinstance(op.source.type, MemRefType):
            _require_as_many(source, sizes)
        return view.packed(wanted)
    rank = b.index(shape.sizes[0])
    address = b.on_stack(ranked_size(rank))
    base = source.view(source.offset, (), ())
    b.store(base.packed(MemRefType([], wanted.element_type, _any_offset(), wanted.memory_space)), address)

    def fill(address: Term, sizes: Term, rank: Term) -> Term:
        def step(dim: Term, stride: Term) -> list[Term]:
            size = b.load(b.offset(sizes, dim, shape.stored), shape.stored).resized(i64, signed=True)
            b.store(size, b.offset(address, dim + 3, i64))
            b.store(stride, b.offset(address, dim + rank + 3, i64))
            # A count that is negative or has wrapped stays negative, for the check.
            count = exact(stride) * exact(size)
            return [
                dim - 1,
                ((stride | size).compare("sge", 0) & count.compare("ult", 1 << 63)).select(stride * size, -1),
            ]

        return b.loop([rank - 1, b.index(1)], lambda dim, _: dim.compare("sge", 0), step)[1]

    count = b.helper(f"reshape_{shape.stored}", [address, shape.address(), rank], i64, fill)
    source.view(source.offset, [count], [1]).require_inside_buffer()
    return b.struct([rank, address])


def _require_as_many(source: Descriptor, sizes: Sequence[Index]) -> None:
    message = f"cannot reshape {braces(len(source.sizes))} to {braces(len(sizes))}"
    source.builder.require(source.builder.equal(prod(sizes), prod(source.sizes)), message, *source.sizes, *sizes)


@lowers(memref.ViewOp)
def _view(op: memref.ViewOp, b: Builder) -> Term:
    source, type = Descriptor.of(b, op.source), op.result.type
    sizes, start = join_mixed_indices(b.terms(op.sizes), type.shape), source.address([b.term(op.byte_shift)])
    view = Descriptor(type.element_type, source.allocated, start, 0, sizes, row_major_strides(sizes))
    view.require_inside_buffer()
    return view.packed(type)


@lowers(vector.TypeCastOp)
def _type_cast(op: vector.TypeCastOp, b: Builder) -> Term:
    source, type = Descriptor.of(b, op.memref), op.result.type
    if size_of(stored_type(b.type(type.element_type))) != source.byte_count:
        raise Unlowerable(f"gives {type}, whose rows are padded to a power of two")
    return replace(source, element=type.element_type, aligned=source.address()).view(0, (), ()).packed(type)


@lowers(memref.ExtractStridedMetadataOp)
def _strided_metadata(op: memref.ExtractStridedMetadataOp, b: Builder) -> Sequence[Term]:
    source = Descriptor.of(b, op.source)
    base = source.view(0, (), ()).packed(op.base_buffer.type)
    return [base, *map(b.index, [source.offset, *source.sizes, *source.strides])]


@lowers(memref.ExtractAlignedPointerAsIndexOp)
def _aligned_pointer(op: memref.ExtractAlignedPointerAsIndexOp, b: Builder) -> Term:
    return Descriptor.base_of(b, op.source).aligned.cast(llvm.PtrToIntOp, i64)
