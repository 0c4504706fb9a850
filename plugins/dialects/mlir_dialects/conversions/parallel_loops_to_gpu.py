"""`gpu-map-parallel-loops` and `convert-parallel-loops-to-gpu`: nests of `scf.parallel` as `gpu.launch`."""

from collections.abc import Iterator
from typing import NamedTuple

from mlir_builtin import AffineMap, ArrayAttr, index
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import Block, InsertionPoint, Operation, Rewriter, Value
from mlir_dialects import arith, gpu, scf
from mlir_dialects.building import if_then, insert_at
from mlir_dialects.conversions.sizes import index_value
from mlir_transforms import SideEffectAnalysis

_MAPPING = "mapping"
_PROCESSORS = list(gpu.Processor)[:6]
"""In the order of a launch's sizes, and of the ids that its body takes."""
_IDENTITY = AffineMap.identity(1)


def gpu_map_parallel_loops(op: Operation) -> None:
    """Assign up to three dimensions of each outermost `scf.parallel` to blocks, and of one within it to threads.

    A loop with reductions stays as it is, and so does an inner one that could not be spread without a barrier.
    """
    for loop in op.walk(scf.ParallelOp):
        is_inner = any(isinstance(around, scf.ParallelOp | gpu.LaunchOp | gpu.FuncOp) for around in loop.ancestors())
        if is_inner or loop.results or _MAPPING in loop.attributes:
            continue
        _assign(loop, _PROCESSORS[:3])
        for inner in loop.body.entry:
            if isinstance(inner, scf.ParallelOp) and _MAPPING not in inner.attributes and not _obstacle(inner, loop):
                _assign(inner, _PROCESSORS[3:])
                break


def _assign(loop: scf.ParallelOp, processors: list[gpu.Processor]) -> None:
    chosen = [*processors, *[gpu.Processor.Sequential] * len(loop.steps)][: len(loop.steps)]
    loop.attributes[_MAPPING] = ArrayAttr([gpu.ParallelLoopDimMappingAttr(p, _IDENTITY, _IDENTITY) for p in chosen])


def _obstacle(loop: scf.ParallelOp, root: scf.ParallelOp) -> str | None:
    """Why the iterations of `loop`, in the nest of `root`, cannot each get a thread."""
    if loop.results:
        return "it has reductions"
    for bound in loop.operands:
        if constant_integer(bound) is None and root.body.contains(bound.block):
            return "its bounds are computed inside the nest"
    effects = SideEffectAnalysis()
    if loop is not root and any(op is not loop and effects.has_effects(op) for op in list(loop.block or ())[:-1]):
        return "the ops beside it access memory, which each thread would repeat"
    return None


class _Level(NamedTuple):
    loop: scf.ParallelOp
    processors: list[gpu.Processor]


def convert_parallel_loops_to_gpu(op: Operation) -> None:
    """Replace each nest of `scf.parallel` ops with a `mapping` by a `gpu.launch`. An empty grid is not launched."""
    mapped = {loop: None for loop in op.walk(scf.ParallelOp) if _MAPPING in loop.attributes}
    nests = [list(_levels(loop, loop, set())) for loop in mapped if mapped.keys().isdisjoint(loop.ancestors())]
    for nest in nests:
        _launch(nest)


def _levels(loop: scf.ParallelOp, root: scf.ParallelOp, taken: set[gpu.Processor]) -> Iterator[_Level]:
    mapping = loop.attributes[_MAPPING]
    entries = list(mapping) if isinstance(mapping, ArrayAttr) else []
    dims = [entry for entry in entries if isinstance(entry, gpu.ParallelLoopDimMappingAttr)]
    if not len(entries) == len(dims) == len(loop.steps):
        raise loop.error("needs a #gpu.loop_dim_map for each dimension in its mapping")
    if any(dim.map is not _IDENTITY or dim.bound is not _IDENTITY for dim in dims):
        raise loop.error("cannot be launched with other than identity maps in its mapping")
    if all(dim.processor is gpu.Processor.Sequential for dim in dims) and loop is not root:
        return
    if obstacle := _obstacle(loop, root):
        raise loop.error(f"cannot be launched, as {obstacle}")
    for dim in dims:
        if dim.processor in taken:
            raise loop.error(f"cannot be launched, as {dim.processor.keyword} is mapped twice")
        taken |= {dim.processor} - {gpu.Processor.Sequential}
    yield _Level(loop, [dim.processor for dim in dims])
    for inner in loop.body.entry:
        if isinstance(inner, scf.ParallelOp) and _MAPPING in inner.attributes:
            yield from _levels(inner, root, taken)


def _launch(nest: list[_Level]) -> None:
    root = nest[0].loop
    with insert_at(InsertionPoint.before(root), root.location):
        zero, one = index_value(0), index_value(1)
        sizes, has_work = dict.fromkeys(_PROCESSORS, one), arith.CmpIOp("eq", zero, zero).result
        for loop, processors in nest:
            for processor, *bounds in zip(processors, loop.lower, loop.upper, loop.steps, strict=True):
                if processor in sizes:
                    lower, upper, step = (_outside(bound, root) for bound in bounds)
                    sizes[processor] = arith.CeilDivUIOp(arith.SubIOp(upper, lower), step).result
                    has_work = arith.AndIOp(has_work, arith.CmpIOp("slt", lower, upper)).result
        with if_then(has_work):
            body = Block([index] * 12)
            fields = [f"{level}_size_{axis}" for level in ("grid", "block") for axis in "xyz"]
            gpu.LaunchOp(**dict(zip(fields, sizes.values(), strict=True)), body=body)
    root.move_before(body.append(gpu.TerminatorOp(location=root.location)))
    ids = dict(zip(_PROCESSORS, body.arguments, strict=False))
    for loop, processors in nest:
        rewriter = Rewriter(InsertionPoint.before(loop), loop.location)
        counters: list[Value] = []
        with insert_at(rewriter):
            for processor, lower, upper, step in zip(processors, loop.lower, loop.upper, loop.steps, strict=True):
                if processor in ids:
                    counters.append(arith.AddIOp(lower, arith.MulIOp(ids[processor], step)).result)
                else:
                    sequential = scf.ForOp(lower, upper, step)
                    counters.append(sequential.induction_variable)
                    rewriter.point = InsertionPoint.at_start(sequential.body.entry)
        loop.body.entry[-1].erase()
        rewriter.inline_block(loop.body.entry, rewriter.point, counters)
        rewriter.erase(loop)


def _outside(bound: Value, root: Operation) -> Value:
    """A bound, or a copy of it if it is a constant inside the nest."""
    op = bound.defining_op
    return bound if op is None or not root.contains(op) else index_value(constant_integer(bound) or 0)
