"""Chooses the loops that become kernels, and makes the host fetch what they wrote before it looks."""

from __future__ import annotations

from collections.abc import Iterator

from mlir_builtin import BaseMemRefType, MemRefType, UnrankedMemRefType, f16, f32, index
from mlir_core import (
    CallLike,
    InsertionPoint,
    Operation,
    RegionBranchLike,
    Rewriter,
    SymbolTable,
    Terminator,
    Type,
    Value,
)
from mlir_dialects import arith, bufferization, func, gpu, memref, scf, vector
from mlir_dialects.building import insert_at
from mlir_dialects.conversions.scf_to_cf import forall_to_parallel, parallel_to_for
from mlir_dialects.conversions.sizes import index_value
from mlir_spirv.engine.atomics import serialize_atomics
from mlir_spirv.engine.host import DispatchOp, FetchOp
from mlir_spirv.engine.kernels import VIEWS, Kernel, Nest, compile_kernel
from mlir_spirv.engine.widening import stored_type
from mlir_spirv.lowering.types import check_type

_LOOK_AT_NO_ELEMENT = (DispatchOp, memref.DimOp, memref.RankOp, memref.DeallocOp, arith.SelectOp)


def offload(module: Operation, entry: str) -> dict[DispatchOp, Kernel]:
    """Replace the loops of a module on buffers by dispatches, and give the kernel of each."""
    table = SymbolTable(module)
    rewriter = Rewriter(module.regions[0].entry)
    for op in list(module.walk(post_order=True)):
        if isinstance(op, scf.ForallOp | scf.ParallelOp):
            op.attributes.pop("mapping", None)
            rewriter.focus(op)
            if isinstance(op, scf.ForallOp):
                rewriter.replace(op, forall_to_parallel(op, rewriter))
            elif op.results:
                rewriter.replace(op, parallel_to_for(op, rewriter))
    serialize_atomics(module, rewriter)
    kernels = dict(map(_dispatch, list(_device_loops(module))))
    for op in list(module.walk()):
        _fetch_before(op, table, entry)
    return kernels


def _device_loops(around: Operation) -> Iterator[scf.ParallelOp | scf.ForOp]:
    """The outermost parallel loops, and sequential ones that hold none, unless they need the host."""
    for region in around.regions:
        for op in region.ops():
            is_loop = isinstance(op, scf.ParallelOp) or (
                isinstance(op, scf.ForOp) and next(op.walk(scf.ParallelOp), None) is None
            )
            if is_loop and not any(map(_needs_host, op.walk())):
                yield op  # type: ignore[misc]
            else:
                yield from _device_loops(op)


def _needs_host(op: Operation) -> bool:
    """Whether `op` calls, prints, manages the heap, chooses among buffers or belongs to a launch of the program's."""
    types = (*op.operand_types, *op.result_types)
    if op.dialect is gpu.gpu or any(isinstance(type, UnrankedMemRefType) for type in types):
        return True
    if isinstance(op, memref.AllocOp | memref.AllocaOp):
        return bool(op.operands) or isinstance(op, memref.AllocOp) or op.result.type.memory_space is not None
    if isinstance(op, (*VIEWS, memref.GetGlobalOp)):
        return False
    gives_buffer = any(isinstance(type, BaseMemRefType) for type in op.result_types)
    return gives_buffer or isinstance(op, memref.DeallocOp | vector.PrintOp) or CallLike.of(op) is not None


def _dispatch(loop: scf.ParallelOp | scf.ForOp) -> tuple[DispatchOp, Kernel]:
    for op in list(loop.walk()):
        if isinstance(op, memref.GetGlobalOp) or op.definition.is_constant:
            op.move_before(loop)
    if isinstance(loop, scf.ForOp):
        loop = _as_plain_loop(loop)
    nest = Nest(loop)
    kernel = compile_kernel(nest)
    with insert_at(InsertionPoint.before(loop), loop.location):
        scalars = [arith.ExtFOp(value, result=f32).result if value.type is f16 else value for value in nest.scalars]
        dispatch = DispatchOp(nest.bounds, scalars, nest.buffers)
    loop.erase()
    return dispatch, kernel


def _as_plain_loop(loop: scf.ForOp) -> scf.ForOp:
    """Replace `loop` by one over indices that carries its values in memory, so that it can span several dispatches."""
    for type in loop.operand_types:
        check_type(stored_type(type), loop)
    with insert_at(InsertionPoint.before(loop), loop.location):
        cells = [memref.AllocOp(MemRefType([], init.type)) for init in loop.inits]
        for init, cell in zip(loop.inits, cells, strict=True):
            memref.StoreOp(init, cell)
        lower, upper, step = (_cast(bound, index, loop) for bound in (loop.lower, loop.upper, loop.step))
        plain = _counting_unsigned(lower, upper, step) if loop.unsigned else scf.ForOp(lower, upper, step)
        results = [memref.LoadOp(cell).result for cell in cells]
        for cell in cells:
            memref.DeallocOp(cell)
    end = loop.body.entry[-1]
    with insert_at(rewriter := Rewriter(InsertionPoint.at_start(plain.body.entry), loop.location)):
        carried = [memref.LoadOp(cell).result for cell in cells]
        counter: Value = plain.induction_variable
        if loop.unsigned:
            counter = arith.AddIOp(lower, arith.MulIOp(counter, step)).result
        counter = _cast(counter, loop.lower.type, loop)
        rewriter.inline_block(loop.body.entry, rewriter.point, [counter, *carried])
        for value, cell in zip(end.operands, cells, strict=True):
            memref.StoreOp(value, cell)
    end.erase()
    rewriter.replace(loop, results)
    return plain


def _counting_unsigned(lower: Value, upper: Value, step: Value) -> scf.ForOp:
    """A loop over the numbers of the iterations. Its step is zero, and so an error, where the given one is."""
    zero, one = index_value(0), index_value(1)
    count = arith.CeilDivUIOp(arith.SubIOp(arith.MaxUIOp(lower, upper), lower), arith.MaxUIOp(step, one))
    return scf.ForOp(zero, arith.MinUIOp(count, index_value((1 << 63) - 1)).result, arith.MinUIOp(step, one).result)


def _cast(number: Value, type: Type, loop: scf.ForOp) -> Value:
    cast = arith.IndexCastUIOp if loop.unsigned else arith.IndexCastOp
    return number if number.type is type else cast(number, result=type).result


def _fetch_before(op: Operation, table: SymbolTable, entry: str) -> None:
    buffers = [value for value in op.operands if isinstance(value.type, BaseMemRefType)]
    read: list[Value] = []
    if op.has_trait(Terminator):
        if op.successors or (function := op.parent_op) is None or function is not table.lookup(entry):
            return
        buffers += [value for value in function.regions[0].arguments if isinstance(value.type, BaseMemRefType)]
    elif CallLike.of(op) is not None:
        if isinstance(op, func.CallOp) and (callee := table.lookup(op.callee)) is not None and any(callee.regions):
            return
    elif isinstance(op, (*VIEWS, *_LOOK_AT_NO_ELEMENT)) or RegionBranchLike.of(op) is not None:
        return
    elif isinstance(op, memref.LoadOp | bufferization.ToTensorOp):
        read, buffers = buffers, []
    elif not buffers and not isinstance(op, vector.PrintOp):
        return
    with insert_at(InsertionPoint.before(op), op.location):
        FetchOp(read, buffers)
