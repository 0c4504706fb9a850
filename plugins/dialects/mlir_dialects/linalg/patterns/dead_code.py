"""Patterns that remove structured ops which do nothing, and the operands and results that nothing needs."""

from collections.abc import Collection
from typing import Any

from mlir_builtin import AffineDimExpr, RankedTensorType
from mlir_core import PatternSet, Region, Rewriter, Rewritten, Value
from mlir_dialects import tensor
from mlir_dialects.linalg.generic import GenericOp
from mlir_dialects.linalg.movement import BroadcastOp, TransposeOp
from mlir_dialects.linalg.named import CopyOp
from mlir_dialects.linalg.structured import StructuredOp

PATTERNS = PatternSet()


@PATTERNS.add
def erase_empty_loop_nest(op: StructuredOp, rewriter: Rewriter) -> Rewritten:
    if op.results or 0 not in op.loop_sizes:
        return None
    rewriter.erase(op)
    return True


@PATTERNS.add
def erase_identity(op: GenericOp | CopyOp | TransposeOp | BroadcastOp, rewriter: Rewriter) -> Rewritten:
    """A copy of a whole tensor is that tensor, and a copy of a buffer to itself does nothing."""
    sources = op.moved_operands()
    if not sources or len(set(op.maps)) != 1 or not op.maps[0].is_permutation:
        return None
    if not op.results:
        if sources == list(op.outs):
            rewriter.erase(op)
        return op.is_erased
    if isinstance(op, CopyOp) and sources != list(op.outs):
        return None  # It tells bufferization where the elements are to go.
    pairs: list[tuple[Value, Any]] = [(source, out.type) for source, out in zip(sources, op.outs, strict=True)]
    for source, type in pairs:
        if not isinstance(source.type, RankedTensorType) or source.type.encoding is not type.encoding:
            return None
        if not source.type.is_compatible_with(type):
            return None
    return [x if x.type is type else rewriter.value(tensor.CastOp(x, result=type)) for x, type in pairs]


def _keeps_loop_ranges(op: GenericOp, dropped: Collection[int]) -> bool:
    """Whether each loop still gets its range from some operand."""
    maps = [map for position, map in enumerate(op.maps) if position not in dropped]
    return len({at for map in maps for at in map.results if isinstance(at, AffineDimExpr)}) == len(op.iterators)


@PATTERNS.add
def drop_unused_operands(op: GenericOp, rewriter: Rewriter) -> Rewritten:
    """Drop each input that the payload does not read, and each output that nothing reads. One output stays."""
    if op.library_call is not None:  # That function takes all the operands.
        return None
    ins, payload = len(op.inputs), op.payload
    dropped: list[int] = []
    for argument in reversed(payload.arguments):
        position = argument.index
        is_dead = position < ins or (bool(op.results) and not op.results[position - ins].is_used)
        is_last_output = position == ins and len(dropped) == len(op.outputs) - 1
        if is_dead and not (argument.is_used or is_last_output) and _keeps_loop_ranges(op, [*dropped, position]):
            dropped.append(position)
    if not dropped or not op.outputs:
        return None

    kept = [position for position in range(len(op.operands)) if position not in dropped]
    inputs = [op.operands[position] for position in kept if position < ins]
    outputs = [position - ins for position in kept if position >= ins]
    with rewriter.modifying(end := payload[-1]):
        end.set_operands([end.operands[output] for output in outputs])
    payload.erase_arguments(dropped)
    maps, body = [op.maps[position] for position in kept], Region()
    body.take_blocks(op.body)
    named = {"doc": op.doc, "attributes": op.attributes}
    new = GenericOp(inputs, [op.outputs[output] for output in outputs], maps, op.iterators, body=body, **named)
    rewriter.insert(new)
    if op.results:
        rewriter.replace_all_uses([op.results[output] for output in outputs], new.results)
    rewriter.erase(op)
    return True
