"""Patterns on the ops that fill tensors or move their elements."""

from mlir_builtin import DYNAMIC
from mlir_core import PatternSet, Rewriter, Rewritten, Value
from mlir_dialects import tensor
from mlir_dialects.common.mixed_sizes import with_constants
from mlir_dialects.common.shaped_rewrites import producer, update
from mlir_dialects.linalg.movement import BroadcastOp, TransposeOp
from mlir_dialects.linalg.named import CopyOp, FillOp
from mlir_dialects.linalg.packing import PackOp, RelayoutOp, UnPackOp

PATTERNS = PatternSet()


def _fill_of(value: Value) -> FillOp | None:
    fill = producer(value, FillOp)
    return fill if fill is not None and fill.only_moves else None


@PATTERNS.add
def extract_of_fill(op: tensor.ExtractOp, rewriter: Rewriter) -> Rewritten:
    return None if (fill := _fill_of(op.source)) is None else fill.inputs[0]


@PATTERNS.add
def move_of_fill(op: CopyOp | TransposeOp, rewriter: Rewriter) -> Rewritten:
    if not op.only_moves:
        return None
    if (fill := _fill_of(op.ins[0])) is not None:
        return FillOp(fill.inputs, op.outs)
    if isinstance(op, CopyOp) and (fill := _fill_of(op.outs[0])) is not None:
        return update(op, rewriter, outputs=fill.outputs)
    return None


@PATTERNS.add
def reshape_of_fill(op: tensor.CollapseShapeOp | tensor.ExpandShapeOp, rewriter: Rewriter) -> Rewritten:
    if (fill := _fill_of(op.operands[0])) is None:
        return None
    return FillOp(fill.inputs, [rewriter.value(op.clone({fill.result: fill.outputs[0]}))])


@PATTERNS.add
def pad_of_fill(op: tensor.PadOp, rewriter: Rewriter) -> Rewritten:
    type, body = op.result.type, op.body.entry
    if (fill := _fill_of(op.source)) is None or op.nofold or len(body) > 1 or not type.has_static_shape:
        return None
    if body[-1].operands[0] is not fill.inputs[0]:
        return None
    return FillOp(fill.inputs, [rewriter.value(tensor.EmptyOp(type.shape, type.element_type, type.encoding))])


@PATTERNS.add
def merge_transposes(op: TransposeOp, rewriter: Rewriter) -> Rewritten:
    if (first := producer(op.input, TransposeOp)) is None or not (first.only_moves and op.only_moves):
        return None
    return TransposeOp(first.input, op.init, [first.permutation.elements[axis] for axis in op.permutation.elements])


@PATTERNS.add
def merge_broadcasts(op: BroadcastOp, rewriter: Rewriter) -> Rewritten:
    if (first := producer(op.input, BroadcastOp)) is None or not (first.only_moves and op.only_moves):
        return None
    kept = [axis for axis in range(op.init.type.rank) if axis not in op.dimensions.elements]
    return BroadcastOp(
        first.input, op.init, sorted([*op.dimensions.elements, *(kept[axis] for axis in first.dimensions.elements)])
    )


def _undoes(op: RelayoutOp, first: RelayoutOp) -> bool:
    is_same_tiling = (op.outer_order, op.inner_dims_pos) == (first.outer_order, first.inner_dims_pos)
    return (
        is_same_tiling and with_constants(op.tiles) == with_constants(first.tiles) and first.source.type is op.dest.type
    )


@PATTERNS.add
def simplify_pack(op: PackOp, rewriter: Rewriter) -> Rewritten:
    fill = _fill_of(op.source)
    if fill and op.padding_value in (None, fill.inputs[0]) and op.dest.type.element_type is fill.inputs[0].type:
        return FillOp(fill.inputs, [op.dest])
    if op.padding_value is not None:
        return op.has_whole_tiles and update(op, rewriter, padding_value=None)
    first = producer(op.source, UnPackOp)
    return first.source if first is not None and _undoes(op, first) else None


@PATTERNS.add
def simplify_unpack(op: UnPackOp, rewriter: Rewriter) -> Rewritten:
    # Along a dynamic dimension, the result may end elsewhere in the last tile than the packed tensor did.
    is_sized = all(op.dest.type.shape[axis] != DYNAMIC for axis in op.inner_dims_pos.elements)
    if is_sized and (first := producer(op.source, PackOp)) is not None and _undoes(op, first):
        return first.source
    fill = _fill_of(op.dest)
    return fill is not None and update(op, rewriter, dest=fill.outputs[0])
