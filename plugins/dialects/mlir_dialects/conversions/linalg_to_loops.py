"""`convert-linalg-to-loops` and `convert-linalg-to-parallel-loops`: structured ops on buffers as loops of `scf`."""

from collections.abc import Sequence

from mlir_builtin import AffineDimExpr, MemRefType, TensorType
from mlir_core import InsertionPoint, Operation, Rewriter, Value
from mlir_dialects import linalg, memref, scf
from mlir_dialects.building import insert_at
from mlir_dialects.common.iteration import IteratorType
from mlir_dialects.common.structured import StructuredLike
from mlir_dialects.conversions.affine_expansion import Expander
from mlir_dialects.conversions.linalg_decomposition import decompose_softmax
from mlir_dialects.conversions.sizes import index_value, size_of


def convert_linalg_to_loops(op: Operation) -> None:
    """Replace each structured op on buffers by a nest of `scf.for`."""
    _lower_all(op, parallel=False)


def convert_linalg_to_parallel_loops(op: Operation) -> None:
    """Replace each structured op on buffers by an `scf.parallel`, with an `scf.for` inside for each reduction."""
    _lower_all(op, parallel=True)


def _lower_all(root: Operation, parallel: bool) -> None:
    for op in root.walk():
        is_linalg = op.dialect is linalg.linalg or StructuredLike.of(op) is not None
        if is_linalg and any(isinstance(type, TensorType) for type in op.operand_types):
            raise op.error("cannot become loops while it works on tensors; run 'one-shot-bufferize' first")
    for softmax in list(root.walk(linalg.SoftmaxOp)):
        with insert_at(InsertionPoint.before(softmax), softmax.location):
            decompose_softmax(softmax)
        softmax.erase()
    for op in list(root.walk(post_order=True)):
        if (structured := StructuredLike.of(op)) is not None:
            rewriter = Rewriter(InsertionPoint.before(op), op.location)
            counters = _build_loops(structured, _independent_loops(structured) if parallel else [], rewriter)
            _build_body(op, structured, counters, rewriter)
            rewriter.erase(op)


def _independent_loops(op: StructuredLike) -> list[int]:
    """The parallel loops whose iterations write different elements of each output."""
    outputs = op.maps[len(op.ins) :]
    return [
        loop
        for loop, kind in enumerate(op.iterators)
        if kind is IteratorType.parallel and all(AffineDimExpr(loop) in map.results for map in outputs)
    ]


def _build_loops(op: StructuredLike, parallel: list[int], rewriter: Rewriter) -> list[Value]:
    """Give a counter for each loop, and leave the rewriter in the innermost. The `parallel` ones go outside."""
    if not op.iterators:
        return []
    counters: dict[int, Value] = {}
    with insert_at(rewriter):
        zero, one = index_value(0), index_value(1)
        sizes = [index_value(size_of(*places[0])) for places in op.loop_dimensions]
        if parallel:
            nest = scf.ParallelOp([zero] * len(parallel), [sizes[loop] for loop in parallel], [one] * len(parallel))
            counters.update(zip(parallel, nest.body.arguments, strict=True))
            rewriter.point = InsertionPoint.at_start(nest.body.entry)
        for number, size in enumerate(sizes):
            if number not in counters:
                loop = scf.ForOp(zero, size, one)
                counters[number] = loop.induction_variable
                rewriter.point = InsertionPoint.at_start(loop.body.entry)
    return [counters[number] for number in range(len(sizes))]


def _build_body(op: Operation, structured: StructuredLike, counters: Sequence[Value], rewriter: Rewriter) -> None:
    payload, maps, expander = structured.payload, structured.maps, Expander(op, rewriter)

    def indices(position: int) -> list[Value]:
        return [expander.expression(index, counters, len(counters)) for index in maps[position].results]

    elements = [
        expander.emit(memref.LoadOp(operand, indices(position)))
        if isinstance(operand.type, MemRefType) and payload.arguments[position].is_used
        else operand
        for position, operand in enumerate(op.operands)
    ]
    for inner in list(payload):
        if isinstance(inner, linalg.IndexOp):
            rewriter.replace(inner, counters[inner.dim.value])
    end = payload[-1]
    rewriter.inline_block(payload, rewriter.point, elements)
    for position, element in enumerate(end.operands, len(structured.ins)):
        rewriter.insert(memref.StoreOp(element, op.operands[position], indices(position)))
    rewriter.erase(end)
