"""Computing a tensor where it will be inserted, instead of in an empty one."""

from collections.abc import Iterable
from typing import Any

from mlir_core import Operation, Value
from mlir_dialects import bufferization, tensor
from mlir_dialects.common.interfaces import DestinationStyleLike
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
