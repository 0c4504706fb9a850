"""Canonical forms of tensor ops."""

from collections.abc import Sequence
from typing import Any

from mlir_builtin import (
    DYNAMIC,
    AffineMap,
    AffineSymbolExpr,
    RankedTensorType,
)
from mlir_builtin.mixed_indices import constant_integer
from mlir_builtin.reassociation import collapse_sizes
from mlir_builtin.shapes import shapes_are_compatible
from mlir_builtin.slices import dropped_unit_dimensions
from mlir_core import (
    InsertionPoint,
    Operation,
    PatternSet,
    Rewriter,
    Rewritten,
    Value,
    effects_of,
)
from mlir_dialects import arith
from mlir_dialects.affine import ApplyOp, is_valid_symbol
from mlir_dialects.arith.materialization import as_value
from mlir_dialects.common.interfaces import DestinationStyleLike
from mlir_dialects.common.mixed_sizes import (
    Mixed,
    dynamic_entries,
    knows_as_much,
    mixed_shape,
    static_entries,
    with_constants,
)
from mlir_dialects.common.regrouping_rewrites import regroup_once
from mlir_dialects.common.shaped_rewrites import (
    cast_back,
    folded_slice_lists,
    if_valid,
    producer,
    slice_lists,
    stays_within,
    surely_reaches,
    update,
    with_shape,
)
from mlir_dialects.tensor import (
    BitcastOp,
    CastOp,
    CollapseShapeOp,
    ConcatOp,
    DimOp,
    EmptyOp,
    ExpandShapeOp,
    ExtractOp,
    ExtractSliceOp,
    FromElementsOp,
    GenerateOp,
    InsertOp,
    InsertSliceOp,
    PadOp,
    ParallelInsertSliceOp,
    ReshapeOp,
    SplatOp,
)

PATTERNS = PatternSet()


def _refines(a: object, b: object) -> bool:
    """Whether the type `a` says all that `b` does."""
    if not (isinstance(a, RankedTensorType) and isinstance(b, RankedTensorType)):
        return False
    return a.encoding is b.encoding and knows_as_much(a.shape, b.shape)


def _before_vaguer_cast(value: Value) -> Value[Any] | None:
    cast = producer(value, CastOp)
    return cast.operands[0] if cast and _refines(cast.source.type, value.type) else None


def _reduced(op: ExtractSliceOp | InsertSliceOp | ParallelInsertSliceOp, sizes: Sequence[Mixed]) -> list[Mixed]:
    """`sizes` without the dimensions that the slice's type leaves out."""
    dropped = dropped_unit_dimensions(op.static_sizes.elements, op.slice_type.shape) or ()
    return [size for dim, size in enumerate(sizes) if dim not in dropped]


@PATTERNS.add
def inline_constant_sizes(op: EmptyOp | GenerateOp, rewriter: Rewriter) -> Rewritten:
    old = op.result.type
    sizes = with_constants(mixed_shape(old, op.dynamic_sizes), 0)
    if (new := with_shape(old, sizes)) is None or new is old:
        return None
    with rewriter.modifying(op):
        op.set_operands(dynamic_entries(sizes))
        _retype(op, new, rewriter)
    return True


def _retype(op: Operation, type: RankedTensorType, rewriter: Rewriter) -> None:
    """Give the result another type, and its users a cast to the one that they know."""
    with rewriter.at(InsertionPoint.after(op)):
        cast = rewriter.insert(CastOp(op, result=op.result.type))
    op.result.set_type(type)
    rewriter.replace_uses(op.result, cast, lambda use: use.op is not cast)


@PATTERNS.add
def merge_casts(op: CastOp | BitcastOp, rewriter: Rewriter) -> Rewritten:
    middle, result = op.source.type, op.result.type
    if (first := producer(op.source, type(op))) is None or not shapes_are_compatible(first.source.type, result):
        return None
    encoding, *outer = [getattr(type, "encoding", None) for type in (middle, first.source.type, result)]
    if encoding not in (None, *outer):
        return None
    ends = [type.shape for type in (first.source.type, result) if type.has_rank]
    # A cast in the middle stays if it checks a size that neither end does.
    if middle.has_rank and not (ends and knows_as_much(map(max, zip(*ends, strict=True)), middle.shape)):
        return None
    return type(op)(first.source, result=result)


@PATTERNS.add
def absorb_sharper_cast(op: CastOp, rewriter: Rewriter) -> Rewritten:
    source, type = op.source.defining_op, op.result.type
    if not (isinstance(type, RankedTensorType) and _refines(type, op.source.type)):
        return None
    if isinstance(source, EmptyOp):
        known = zip(type.shape, mixed_shape(source.result.type, source.dynamic_sizes), strict=True)
        return EmptyOp([size if n == DYNAMIC else n for n, size in known], type.element_type, type.encoding)
    if isinstance(source, PadOp) and op.source.has_one_use and surely_reaches(source, op):
        with rewriter.modifying(source):
            source.result.set_type(type)
        return source.result
    if isinstance(source, ExtractSliceOp):
        offsets, sizes, strides = slice_lists(source)
        for dim, size in zip(static_entries(_reduced(source, range(len(sizes)))), type.shape, strict=True):
            sizes[dim] = sizes[dim] if size == DYNAMIC else size
        return if_valid(ExtractSliceOp, source.source, offsets, sizes, strides, result=type)
    return None


@PATTERNS.add
def simplify_dim(op: DimOp, rewriter: Rewriter) -> Rewritten:
    source = producer(op.source, Operation)
    if isinstance(source, CastOp) and not (source.source.type.has_rank and source.source.type.rank == 0):
        return update(op, rewriter, source=source.source)
    if updater := producer(op.source, DestinationStyleLike):
        return update(op, rewriter, source=updater.destinations[op.source.index])
    if isinstance(source, ReshapeOp):
        if op.parent_op is not source.parent_op and is_valid_symbol(op.dimension, op):
            return None  # Affine ops may take this size as a symbol, but not an element read inside their loops.
        size = ExtractOp(source.shape, [op.dimension])
        return size if size.result.type is op.result.type else arith.IndexCastOp(size, result=op.result.type)
    return None


@PATTERNS.add
def extract_earlier(op: ExtractOp, rewriter: Rewriter) -> Rewritten:
    match source := producer(op.source, Operation):
        case CastOp(source=original) if original.type.has_rank:
            return update(op, rewriter, source=original)
        case GenerateOp() if effects_of(source) == []:
            mapping: dict[Value, Value] = dict(zip(source.body.arguments, op.indices, strict=True))
            *body, last = source.body.entry
            for inner in body:
                rewriter.insert(inner.clone(mapping))
            return mapping.get(last.operands[0], last.operands[0])
        case arith.IndexCastOp():
            return arith.IndexCastOp(ExtractOp(source.operands[0], op.indices), result=op.result.type)
    return None


@PATTERNS.add
def insert_before_cast(op: InsertOp, rewriter: Rewriter) -> Rewritten:
    if original := _before_vaguer_cast(op.dest):
        return cast_back(op, InsertOp(op.scalar, original, op.indices), CastOp, rewriter)
    return None


@PATTERNS.add
def simplify_concat(op: ConcatOp, rewriter: Rewriter) -> Rewritten:
    type = op.result.type
    if len(op.inputs) == 1:
        return CastOp(op.inputs[0], result=type)
    # Off the axis, a size that one input knows holds for all.
    axis, types = op.dim.value, [value.type for value in op.inputs]
    shape = [max(sizes) for sizes in zip(type.shape, *(each.shape for each in types), strict=True)]
    wanted = [with_shape(each, [*shape[:axis], each.shape[axis], *shape[axis + 1 :]]) or each for each in types]
    lengths = [each.shape[axis] for each in types]
    shape[axis] = type.shape[axis] if DYNAMIC in lengths else sum(lengths)
    result = with_shape(type, shape) or type
    if wanted == types and result is type:
        return None
    inputs = [
        value if value.type is sharper else rewriter.insert(CastOp(value, result=sharper))
        for value, sharper in zip(op.inputs, wanted, strict=True)
    ]
    return cast_back(op, ConcatOp(op.dim, inputs, result=result), CastOp, rewriter)


@PATTERNS.add
def merge_reshapes(op: ReshapeOp, rewriter: Rewriter) -> Rewritten:
    if (first := producer(op.source, ReshapeOp)) is None:
        return None
    counts = {end.element_count for end in (first.source.type, op.result.type) if end.has_static_shape}
    return len(counts) < 2 and update(op, rewriter, source=first.source)


@PATTERNS.add
def merge_regroupings(op: CollapseShapeOp | ExpandShapeOp, rewriter: Rewriter) -> Rewritten:
    first, type = op.source.defining_op, op.result.type
    if isinstance(first, SplatOp) and type.has_static_shape:
        return SplatOp(first.input, type.shape, result=type)
    if isinstance(first, FromElementsOp) and type.has_static_shape:
        return if_valid(FromElementsOp, first.elements, result=type)
    if not isinstance(first, CollapseShapeOp | ExpandShapeOp):
        return None
    sizes: Sequence[Mixed] = type.shape
    if isinstance(op, ExpandShapeOp):
        sizes = op.output_shape
    elif isinstance(first, ExpandShapeOp):
        pairs = zip(type.shape, op.groups, strict=True)
        sizes = [first.output_shape[group[0]] if n == DYNAMIC and len(group) == 1 else n for n, group in pairs]
    return regroup_once(op, first, sizes, CollapseShapeOp, ExpandShapeOp, CastOp)


@PATTERNS.add
def regroup_before_cast(op: CollapseShapeOp | ExpandShapeOp, rewriter: Rewriter) -> Rewritten:
    if (original := _before_vaguer_cast(op.source)) is None:
        return None
    if isinstance(op, CollapseShapeOp):
        if (result := with_shape(op.result.type, collapse_sizes(original.type.shape, op.groups))) is None:
            return None
        return cast_back(op, if_valid(CollapseShapeOp, original, op.groups, result=result), CastOp, rewriter)
    sizes = op.output_shape
    for size, group in zip(original.type.shape, op.groups, strict=False):
        for dim in group if size != DYNAMIC else ():
            sizes[dim] = with_constants([sizes[dim]], 0)[0]
    if sizes == op.output_shape or (result := with_shape(op.result.type, sizes)) is None:
        return None
    return cast_back(op, if_valid(ExpandShapeOp, original, op.groups, sizes, result=result), CastOp, rewriter)


@PATTERNS.add
def simplify_extract_slice(op: ExtractSliceOp, rewriter: Rewriter) -> Rewritten:
    type, lists = op.result.type, folded_slice_lists(op)
    source = op.source if lists != slice_lists(op) else _before_vaguer_cast(op.source)
    if source is None or (result := with_shape(type, _reduced(op, lists[1]))) is None:
        return None
    new = if_valid(ExtractSliceOp, source, lists[0], lists[1], lists[2], result=result)
    return cast_back(op, new, CastOp, rewriter)


@PATTERNS.add
def skip_overwritten_slice(op: InsertSliceOp, rewriter: Rewriter) -> Rewritten:
    earlier = producer(op.dest, InsertSliceOp)
    if earlier and earlier.source.type is op.source.type and slice_lists(earlier) == slice_lists(op):
        return update(op, rewriter, dest=earlier.dest)
    return None


@PATTERNS.add
def sharpen_insert_slice(op: InsertSliceOp | ParallelInsertSliceOp, rewriter: Rewriter) -> Rewritten:
    """Inline constants into the lists, and see through casts that forget sizes."""
    source: Value[Any]
    lists, source, dest = folded_slice_lists(op), op.source, op.dest
    if lists == slice_lists(op):
        source, dest = _before_vaguer_cast(source) or source, _before_vaguer_cast(dest) or dest
        if source is op.source and dest is op.dest:
            return None
        for dim, size in zip(static_entries(_reduced(op, range(len(lists[1])))), source.type.shape, strict=True):
            lists[1][dim] = lists[1][dim] if size == DYNAMIC else size
    if not stays_within(dest.type.shape, lists) or (wanted := with_shape(source.type, _reduced(op, lists[1]))) is None:
        return None
    if wanted is not source.type:
        # Only insertions may stand in the terminator of a parallel loop.
        anchor = op if op.results else op.parent_op or op
        with rewriter.at(InsertionPoint.before(anchor)):
            source = rewriter.insert(CastOp(source, result=wanted)).result
    new = type(op)(source, dest, lists[0], lists[1], lists[2])
    return cast_back(op, new, CastOp, rewriter) if op.results else new


@PATTERNS.add
def simplify_pad(op: PadOp, rewriter: Rewriter) -> Rewritten:
    type, low, high = op.result.type, with_constants(op.low, 0), with_constants(op.high, 0)
    if op.adds_nothing:
        return if_valid(CastOp, op.source, result=type)
    source = _before_vaguer_cast(op.source) or op.source
    if (source, low, high) == (op.source, op.low, op.high):
        return None
    parts = zip(static_entries(low), source.type.shape, static_entries(high), strict=True)
    shape = [old if DYNAMIC in part else sum(part) for old, part in zip(type.shape, parts, strict=True)]
    if (sharper := with_shape(type, shape)) is None or not shapes_are_compatible(sharper, type):
        return None
    if sharper is type:
        return source is not op.source and update(op, rewriter, source=source)
    _retype(op, sharper, rewriter)
    amounts = {"dynamic_low": dynamic_entries(low), "dynamic_high": dynamic_entries(high)}
    return update(
        op, rewriter, source=source, static_low=static_entries(low), static_high=static_entries(high), **amounts
    )


def _uniform_padding(op: PadOp) -> Value | None:
    """The one value that `op` pads with, if it comes from outside and the op may be folded."""
    value = op.body.entry[-1].operands[0]
    return value if value.block is not op.body.entry and op.is_removable else None


@PATTERNS.add
def merge_pads(op: PadOp, rewriter: Rewriter) -> Rewritten:
    first, padding = producer(op.source, PadOp), _uniform_padding(op)
    if first is None or padding is None or _uniform_padding(first) is not padding:
        return None
    # A negative amount cuts off elements that no padding brings back, and the sums must fit an index.
    if not all(0 <= (constant_integer(n) or 0) < 1 << 62 for n in (*first.low, *first.high, *op.low, *op.high)):
        return None

    def total(a: Mixed, b: Mixed) -> Mixed:
        if isinstance(a, int) and isinstance(b, int):
            return a + b
        if not all(is_valid_symbol(value, op) for value in dynamic_entries([a, b])):
            return rewriter.insert(arith.AddIOp(as_value(a, rewriter), as_value(b, rewriter))).result
        map = AffineMap(0, 2, [AffineSymbolExpr(0) + AffineSymbolExpr(1)])
        return rewriter.insert(ApplyOp(map, [as_value(a, rewriter), as_value(b, rewriter)])).result

    high, low = list(map(total, op.high, first.high)), list(map(total, op.low, first.low))
    return PadOp(first.source, low, high, padding, result=op.result.type)
