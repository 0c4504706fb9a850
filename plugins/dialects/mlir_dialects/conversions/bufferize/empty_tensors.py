"""Saving the allocations that empty tensors would cost."""

from collections.abc import Iterable
from typing import Any

from mlir_builtin import BaseMemRefType, TensorType
from mlir_core import EffectKind, LoopLike, Operation, RegionBranchLike, Terminator, Value, effects_of
from mlir_dialects import bufferization, memref, tensor
from mlir_dialects.common.interfaces import DestinationStyleLike
from mlir_dialects.conversions.bufferize.origins import buffers_among, viewed
from mlir_dialects.conversions.bufferize.rewriting import before


def eliminate_empty_tensors(root: Operation) -> None:
    """Let each chain of updates that leads from a `tensor.empty` into another tensor start from that part of it."""
    for op in list(root.walk()):
        if isinstance(op, tensor.InsertSliceOp | tensor.ParallelInsertSliceOp):
            anchor: Any = op if op.results else op.parent_op
        elif isinstance(op, bufferization.MaterializeInDestinationOp) and op.dest.type is op.source.type:
            anchor = op
        else:
            continue
        start = _first_update(op.source)
        if start is None or start[0].block is not anchor.block or not _are_ready(op.operands[1:], start[0]):
            continue
        first, empty = start
        with before(first):
            if isinstance(op, bufferization.MaterializeInDestinationOp):
                part = op.dest
            else:
                lists = op.mixed_offsets, op.mixed_sizes, op.mixed_strides
                part = tensor.ExtractSliceOp(op.dest, *lists, result=empty.type).result
        first.set_operands([part if operand is empty else operand for operand in first.operands])


def _first_update(value: Value) -> tuple[Operation, Value] | None:
    """The op that starts `value` from an empty tensor, and that tensor, if nobody else uses the steps between."""
    while value.has_one_use and (op := value.defining_op) is not None:
        updater = DestinationStyleLike.of(op)
        if updater is None or len(updater.destinations) != len(op.results):
            break
        value = updater.destinations[op.results.index(value)]
        if isinstance(value.defining_op, tensor.EmptyOp):
            return op, value
    return None


def _are_ready(values: Iterable[Value], user: Operation) -> bool:
    """Whether `user` may take these values, which a later op of its block takes."""
    makers = [value.defining_op for value in values if value.block is user.block]
    return all(maker is None or maker.is_before(user) for maker in makers)


def reuse_outer_buffers(stand_ins: Iterable[tuple[Value, Value]]) -> None:
    """Let a loop work in the buffer of an empty tensor from outside, instead of allocating one in each iteration.

    The analysis looks at a body only once, so it gives such a write a new buffer. If that leaves the old one unused,
    and the new one ends with its iteration, they can be the same.
    """
    for new, old in stand_ins:
        if old.is_erased or old.is_used or not isinstance(old.defining_op, memref.AllocOp) or old.type is not new.type:
            continue
        if _runs_in_turns(new, old) and _stays_in_its_block(new):
            new.replace_uses(old)


def _runs_in_turns(inner: Value, outer: Value) -> bool:
    """Whether only branches and sequential loops lie between two allocations."""
    assert inner.defining_op is not None and outer.block is not None
    for op in inner.defining_op.ancestors():
        if op is outer.block.parent_op:
            break
        if RegionBranchLike.of(op) is None or ((loop := LoopLike.of(op)) is not None and loop.is_parallel):
            return False
    return True


def _stays_in_its_block(buffer: Value) -> bool:
    """Whether the buffer and its views are only measured, read and written."""
    pending, seen = [buffer], {buffer}
    for value in pending:
        for user in value.users:
            if user.has_trait(Terminator):
                return False
            if viewed(user) and (views := buffers_among(user.results)):
                pending += [view for view in views if view not in seen]
                seen.update(views)
            elif not isinstance(user, memref.DimOp) and not _only_accesses(user, value):
                return False
    return True


def _only_accesses(op: Operation, buffer: Value) -> bool:
    kinds = {effect.kind for effect in effects_of(op, nested=False) or () if effect.value is buffer}
    keeps_it = any(isinstance(type, BaseMemRefType | TensorType) for type in op.result_types)
    return bool(kinds) and kinds <= {EffectKind.READ, EffectKind.WRITE} and not keeps_it
