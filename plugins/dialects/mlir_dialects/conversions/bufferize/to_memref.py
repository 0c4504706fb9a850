"""`convert-bufferization-to-memref` and `bufferization-lower-deallocations`."""

from collections.abc import Sequence
from typing import Any

from mlir_core import Operation, Value
from mlir_dialects import arith, bufferization, memref
from mlir_dialects.conversions.bufferize.buffers import copy_as
from mlir_dialects.conversions.bufferize.flags import Flag, Flags, flag_value, free
from mlir_dialects.conversions.bufferize.origins import MANUAL_DEALLOCATION, Origins, viewed
from mlir_dialects.conversions.bufferize.rewriting import before, replace
from mlir_dialects.conversions.sizes import index_value, size_of


def convert_bufferization_to_memref(op: Operation) -> None:
    """Replace `bufferization.dealloc` and `bufferization.clone` by ops of `memref`."""
    bufferization_lower_deallocations(op)
    expand_allocations(op, bufferization.CloneOp)


def bufferization_lower_deallocations(op: Operation) -> None:
    """Replace each `bufferization.dealloc` by `memref.dealloc`s under conditions."""
    frees = list(op.walk(bufferization.DeallocOp))
    if not frees:
        return
    origins = Origins(op, {})
    for each in frees:
        buffers = [*each.memrefs, *each.retained]
        if len(buffers) > 1 and any(map(origins.may_be_shifted, buffers)):
            raise each.error("compares buffers, and after a 'memref.view' an address does not tell which it is")
    for each in frees:
        with before(each):
            kept = _free_unless_retained(each)
        replace(each, kept)


def _free_unless_retained(op: bufferization.DeallocOp) -> Sequence[Value]:
    """Each pair of buffers is compared, unless it is plain where both come from."""
    logic = Flags(builds=True)
    bases: dict[Value, Value] = {buffer: _base(buffer) for buffer in (*op.memrefs, *op.retained)}
    owned = list(zip(op.memrefs, op.conditions, strict=True))

    def same(a: Value, b: Value) -> Flag:
        if bases[a] is bases[b]:
            return True
        return not all(isinstance(bases[x].defining_op, memref.AllocOp) for x in (a, b)) and logic.same_buffer(a, b)

    def is_among(buffer: Value, others: Sequence[tuple[Value, Flag]]) -> Flag:
        found: Flag = False
        for other, holds in others:
            found = logic.either(found, logic.both(same(buffer, other), holds))
        return found

    retained = [(buffer, True) for buffer in op.retained]
    results = [flag_value(is_among(buffer, owned)) for buffer in op.retained]
    flags = [
        logic.both(holds, logic.negated(is_among(buffer, [*retained, *owned[:position]])))
        for position, (buffer, holds) in enumerate(owned)
    ]
    for buffer, flag in zip(op.memrefs, flags, strict=True):
        free(buffer, flag)
    return results


def _base(buffer: Value) -> Value:
    while (op := buffer.defining_op) is not None and len(sources := viewed(op) or ()) == 1:
        buffer = sources[0]
    return buffer


def expand_allocations(root: Operation, *kinds: type[bufferization.CloneOp | memref.ReallocOp]) -> None:
    """Replace each op of these kinds by a `memref.alloc` and a copy. The source of a `realloc` is not freed."""
    for op in [each for each in root.walk() if isinstance(each, kinds)]:
        with before(op):
            buffer = _resized(op) if isinstance(op, memref.ReallocOp) else copy_as(op.input, op.output.type)
        if MANUAL_DEALLOCATION in op.attributes:
            allocation: Any = _base(buffer).defining_op
            allocation.attributes[MANUAL_DEALLOCATION] = op.attributes[MANUAL_DEALLOCATION]
        replace(op, [buffer])


def _resized(op: memref.ReallocOp) -> Value:
    sizes = [] if op.dynamic_size is None else [op.dynamic_size]
    buffer = memref.AllocOp(op.result.type, sizes, alignment=op.alignment).result
    kept = arith.MinUIOp(index_value(size_of(op.source, 0)), index_value(size_of(buffer, 0))).result
    memref.CopyOp(*(memref.SubViewOp(each, [0], [kept], [1]) for each in (op.source, buffer)))
    return buffer
