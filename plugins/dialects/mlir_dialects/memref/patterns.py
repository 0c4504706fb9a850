"""Canonical forms of memref ops."""

from typing import Any

from mlir_builtin import DYNAMIC, AutomaticAllocationScope, MemRefType
from mlir_builtin.shapes import shapes_are_compatible
from mlir_core import (
    InsertionPoint,
    LoopLike,
    Operation,
    PatternSet,
    Rewriter,
    Rewritten,
    Terminator,
    Value,
)
from mlir_dialects import arith
from mlir_dialects.arith.materialization import as_value
from mlir_dialects.common.mixed_sizes import Mixed, dynamic_entries, known_axis, mixed_shape, with_constants
from mlir_dialects.common.regrouping_rewrites import regroup_once
from mlir_dialects.common.shaped_rewrites import (
    bypass_casts,
    cast_back,
    covers,
    folded_slice_lists,
    if_valid,
    producer,
    slice_lists,
    surely_reaches,
    update,
    with_shape,
)
from mlir_dialects.common.stack import may_allocate_on_stack
from mlir_dialects.memref import (
    AllocaScopeOp,
    AllocationOp,
    AtomicRMWOp,
    CastOp,
    CollapseShapeOp,
    CopyOp,
    DeallocOp,
    DimOp,
    DmaStartOp,
    DmaWaitOp,
    ExpandShapeOp,
    ExtractStridedMetadataOp,
    LoadOp,
    MemorySpaceCastOp,
    PrefetchOp,
    ReallocOp,
    ReinterpretCastOp,
    ReshapeOp,
    StoreOp,
    SubViewOp,
    TransposeOp,
    ViewOp,
)
from mlir_dialects.memref.strides import has_identity_layout, says_as_much, strides_of

PATTERNS = PatternSet()


def _before_vaguer_cast(value: Value) -> Value[Any] | None:
    """What `value` was cast from, if the cast only forgot sizes, strides or the offset."""
    cast = producer(value, CastOp)
    return cast.source if cast and says_as_much(cast.source.type, cast.result.type) else None


@PATTERNS.add
def access_before_cast(
    op: LoadOp | StoreOp | DeallocOp | PrefetchOp | AtomicRMWOp | DmaStartOp | DmaWaitOp, rewriter: Rewriter
) -> Rewritten:
    return bypass_casts(op, rewriter)


@PATTERNS.add
def inline_constant_sizes(op: AllocationOp, rewriter: Rewriter) -> Rewritten:
    sizes = with_constants(mixed_shape(op.result.type, op.dynamic_sizes), 0)
    if (shaped := with_shape(op.result.type, sizes)) is None or shaped is op.result.type:
        return None
    return cast_back(op, type(op)(shaped, dynamic_entries(sizes), op.symbols, alignment=op.alignment), CastOp, rewriter)


@PATTERNS.add
def erase_unread_allocation(op: AllocationOp | ReallocOp, rewriter: Rewriter) -> Rewritten:
    users = list(dict.fromkeys(op.result.users))
    if not all(isinstance(u, DeallocOp) or (isinstance(u, StoreOp) and u.value is not op.result) for u in users):
        return None
    if isinstance(op, ReallocOp) and any(isinstance(user, DeallocOp) for user in users):
        rewriter.insert(DeallocOp(op.source))
    rewriter.erase(*users, op)
    return True


def _ends_with_outer_scope(op: AllocaScopeOp) -> bool:
    """A loop does not count: once it is lowered to branches, nothing frees the stack between its iterations."""
    parent, last = op.parent_op, op.next_op
    if parent is None or last is None or last.successors or last.regions or not last.has_trait(Terminator):
        return False
    return parent.has_trait(AutomaticAllocationScope) and LoopLike.of(parent) is None


@PATTERNS.add
def inline_alloca_scope(op: AllocaScopeOp, rewriter: Rewriter) -> Rewritten:
    """The scope is idle if it allocates nothing on the stack, or ends where a scope around it does."""
    if not _ends_with_outer_scope(op) and any(map(may_allocate_on_stack, op.walk())):
        return None
    last = op.body.entry[-1]
    rewriter.inline_block(op.body.entry, InsertionPoint.before(op))
    rewriter.replace(op, last.operands)
    rewriter.erase(last)
    return True


@PATTERNS.add
def merge_casts(op: CastOp | MemorySpaceCastOp, rewriter: Rewriter) -> Rewritten:
    first = producer(op.source, type(op))
    if first is None or not (first.source.type.has_rank or isinstance(op, MemorySpaceCastOp)):
        return None
    return if_valid(type(op), first.source, result=op.result.type)


@PATTERNS.add
def simplify_copy(op: CopyOp, rewriter: Rewriter) -> Rewritten:
    if op.source is op.target or any(type.has_rank and 0 in type.shape for type in (op.source.type, op.target.type)):
        return []
    for name, other in (("source", op.target), ("target", op.source)):
        if (original := _before_vaguer_cast(getattr(op, name))) and shapes_are_compatible(original.type, other.type):
            return update(op, rewriter, **{name: original})
    return None


@PATTERNS.add
def size_before_cast(op: DimOp, rewriter: Rewriter) -> Rewritten:
    return known_axis(op.source.type, op.dimension) is not None and bypass_casts(op, rewriter)


@PATTERNS.add
def size_from_shape(op: DimOp, rewriter: Rewriter) -> Rewritten:
    """Read the size from the shape of a reshape, right behind it, before the shape can change."""
    if (reshape := producer(op.source, ReshapeOp)) is None:
        return None
    if known_axis(op.source.type, op.dimension) is None and not surely_reaches(reshape, op):
        return None
    block, origin = op.dimension.block, op.dimension.defining_op
    if block is reshape.block:
        if origin is not None and not origin.is_before(reshape):
            return None
    elif not any(outer.block is block and (origin is None or origin.is_before(outer)) for outer in reshape.ancestors()):
        return None
    with rewriter.at(InsertionPoint.after(reshape)):
        size: Value = rewriter.insert(LoadOp(reshape.shape, [op.dimension])).result
        return size if size.type is op.result.type else rewriter.insert(arith.IndexCastOp(size, result=op.result.type))


@PATTERNS.add
def known_metadata(op: ExtractStridedMetadataOp, rewriter: Rewriter) -> Rewritten:
    strides, offset = strides_of(op.source.type)
    facts: list[Mixed] = [offset, *op.source.type.shape, *strides]
    changed = False
    for result, fact in zip(op.results[1:], facts, strict=True):
        if fact != DYNAMIC and result.is_used:
            rewriter.replace_uses(result, as_value(fact, rewriter))
            changed = True
    type = cast.source.type if (cast := producer(op.source, CastOp)) else None
    if isinstance(type, MemRefType) and type.strides_and_offset() is not None:
        return bypass_casts(op, rewriter)
    return changed and update(op, rewriter)


@PATTERNS.add
def simplify_reinterpret_cast(op: ReinterpretCastOp, rewriter: Rewriter) -> Rewritten:
    source = producer(op.source, Operation)
    if isinstance(source, ReinterpretCastOp | CastOp) or (
        isinstance(source, SubViewOp) and all(offset == 0 for offset in with_constants(source.mixed_offsets))
    ):
        return update(op, rewriter, source=source.source)
    lists = folded_slice_lists(op)
    if isinstance(source, ExtractStridedMetadataOp):
        strides, offset = strides_of(source.source.type)
        known = [[offset], source.source.type.shape, strides]
        given = [[source.offset], source.sizes, source.strides]
        facts = [
            [v if n == DYNAMIC else n for n, v in zip(a, b, strict=True)] for a, b in zip(known, given, strict=True)
        ]
        if lists == facts:
            return if_valid(CastOp, source.source, result=op.result.type)
        return update(op, rewriter, source=source.source)
    if lists == slice_lists(op):
        return None
    return cast_back(op, ReinterpretCastOp(op.source, lists[0][0], lists[1], lists[2]), CastOp, rewriter)


@PATTERNS.add
def simplify_subview(op: SubViewOp, rewriter: Rewriter) -> Rewritten:
    type, lists = op.source.type, folded_slice_lists(op)
    source = op.source if lists != slice_lists(op) else _before_vaguer_cast(op.source)
    if source is not None:
        new = if_valid(SubViewOp, source, lists[0], lists[1], lists[2], drop=op.dropped_dimensions)
        if replacement := cast_back(op, new, CastOp, rewriter):
            return replacement
    if type.rank == op.result.type.rank and covers(op, type.shape):
        return if_valid(CastOp, op.source, result=op.result.type)
    return None


@PATTERNS.add
def simplify_view(op: ViewOp, rewriter: Rewriter) -> Rewritten:
    type = op.result.type
    sizes = with_constants(mixed_shape(type, op.sizes), 0)
    if (shaped := with_shape(type, sizes) or type) is not type:
        return cast_back(op, ViewOp(op.source, op.byte_shift, dynamic_entries(sizes), result=shaped), CastOp, rewriter)
    cast = producer(op.source, CastOp)
    allocation = producer(cast.source, AllocationOp) if cast else None
    return allocation is not None and has_identity_layout(allocation.result.type) and bypass_casts(op, rewriter)


@PATTERNS.add
def merge_transposes(op: TransposeOp, rewriter: Rewriter) -> Rewritten:
    order = op.permutation.value
    if (first := producer(op.source, TransposeOp)) is None:
        return None
    return TransposeOp(first.source, order.compose(first.permutation.value).dim_positions or (), op.result.type)


@PATTERNS.add
def merge_regroupings(op: CollapseShapeOp | ExpandShapeOp, rewriter: Rewriter) -> Rewritten:
    first, type = op.source.defining_op, op.result.type
    if isinstance(op, CollapseShapeOp) and (original := _before_vaguer_cast(op.source)):
        return cast_back(op, if_valid(CollapseShapeOp, original, op.groups), CastOp, rewriter)
    if not isinstance(first, CollapseShapeOp | ExpandShapeOp):
        return None
    if not all(map(has_identity_layout, (first.source.type, op.source.type, type))):
        return None
    return regroup_once(
        op, first, getattr(op, "mixed_output_shape", type.shape), CollapseShapeOp, ExpandShapeOp, CastOp
    )


@PATTERNS.add
def expand_before_cast(op: ExpandShapeOp, rewriter: Rewriter) -> Rewritten:
    if (original := _before_vaguer_cast(op.source)) is None:
        return None
    sizes = with_constants(op.mixed_output_shape, 0)
    for size, group in zip(original.type.shape, op.groups, strict=False):
        if (size == DYNAMIC) != any(isinstance(sizes[dim], Value) for dim in group):
            return None
    return cast_back(op, if_valid(ExpandShapeOp, original, op.groups, sizes), CastOp, rewriter)
