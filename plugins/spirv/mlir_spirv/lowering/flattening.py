"""Brings a kernel to one block, with no calls and no control flow but `scf`'s sequential ops."""

from __future__ import annotations

from collections.abc import Sequence

from mlir_builtin import FunctionLike, IntegerAttr, index
from mlir_core import (
    Block,
    InsertionPoint,
    Operation,
    Region,
    Rewriter,
    SymbolReference,
    SymbolTables,
    Value,
    with_stack_room,
)
from mlir_dialects import arith, func, gpu, scf
from mlir_spirv.lowering.branches import structure_branches


def flatten(kernel: gpu.FuncOp, original: Operation) -> None:
    """`kernel` is a copy of `original`, beside which its callees are found."""
    rewriter = Rewriter(kernel.body.entry)
    for op in kernel.body.ops():
        if isinstance(op, gpu.ReturnOp):
            rewriter.focus(op)
            rewriter.replace(op, scf.YieldOp(()))
    body = Region()
    body.take_blocks(kernel.body)
    entry = kernel.body.append(Block(body.entry.argument_types, [value.location for value in body.arguments]))
    for old, new in zip(body.arguments, entry.arguments, strict=True):
        old.replace_uses(new)
    body.entry.erase_arguments(range(len(entry.arguments)))
    entry.append(scf.ExecuteRegionOp.create(regions=[body], result_types=(), location=kernel.location))

    _inline_calls(kernel, [original], SymbolTables(), rewriter)
    for op in list(kernel.walk(post_order=True)):
        if isinstance(op, scf.ExecuteRegionOp):
            rewriter.focus(op)
            if len(op.body) > 1 or not isinstance(op.body.entry.last_op, scf.YieldOp):
                structure_branches(op, entry, rewriter)
            rewriter.replace(op, _splice(op.body.entry, (), rewriter))
        elif isinstance(op, scf.ParallelOp | scf.ForallOp):
            rewriter.focus(op)
            rewriter.replace(op, _sequential(op, rewriter))


def _splice(block: Block, arguments: Sequence[Value], rewriter: Rewriter) -> Sequence[Value]:
    terminator = block[-1]
    rewriter.inline_block(block, rewriter.point, arguments)
    values = terminator.operands
    rewriter.erase(terminator)
    return values


def _callee_name(call: func.CallOp | func.CallIndirectOp) -> SymbolReference:
    if isinstance(call, func.CallOp):
        return call.callee
    if not isinstance(source := call.callee.defining_op, func.ConstantOp):
        raise call.error("calls a function chosen at run time, which Vulkan cannot do")
    return source.value


def _inline_calls(root: Operation, callers: list[Operation], tables: SymbolTables, rewriter: Rewriter) -> None:
    """A memref cannot be passed in SPIR-V, and drivers inline every call anyway."""
    for call in list(root.walk()):
        if not isinstance(call, func.CallOp | func.CallIndirectOp):
            continue
        callee = tables.lookup(callers[-1].regions[0].entry[0], _callee_name(call))
        if not isinstance(callee, FunctionLike) or callee.is_declaration:
            raise call.error(f"calls {_callee_name(call)}, which has no body, and Vulkan links nothing")
        if callee in callers:
            raise call.error(f"calls {_callee_name(call)} recursively, which Vulkan forbids")
        copy, body = callee.clone(), Region()
        body.take_blocks(copy.regions[0])
        for argument, value in zip(body.arguments, call.arguments, strict=True):
            argument.replace_uses(value)
        body.entry.erase_arguments(range(len(call.arguments)))
        inlined = scf.ExecuteRegionOp.create((), call.result_types, regions=[body])
        rewriter.focus(call)
        rewriter.replace(call, inlined)
        for op in body.ops():
            if isinstance(op, func.ReturnOp):
                rewriter.focus(op)
                rewriter.replace(op, scf.YieldOp(op.operands))
        with_stack_room(_inline_calls, inlined, [*callers, callee], tables, rewriter)
    if len(callers) == 1:
        for reference in root.walk(func.ConstantOp):
            if not reference.is_used:
                reference.erase()


def _sequential(op: scf.ParallelOp | scf.ForallOp, rewriter: Rewriter) -> Sequence[Value]:
    """Nested `scf.for` loops: a parallel loop in a kernel is the work of one thread."""
    if op.find_attribute("mapping") is not None or (isinstance(op, scf.ForallOp) and op.results):
        raise op.error("must have no mapping and no tensors in a kernel, where one thread runs all of it")

    def as_value(bound: Value | int) -> Value:
        return (
            bound if isinstance(bound, Value) else rewriter.insert(arith.ConstantOp(IntegerAttr(bound, index))).result
        )

    ranges = [[as_value(bound) for bound in bounds] for bounds in zip(op.lower, op.upper, op.steps, strict=True)]

    def nest(counters: list[Value], carried: Sequence[Value]) -> Sequence[Value]:
        if len(counters) == len(ranges):
            ending = op.body.entry[-1]
            rewriter.inline_block(op.body.entry, rewriter.point, counters)
            reductions = zip(ending.regions, carried, ending.operands, strict=False)
            totals = [_splice(region.entry, pair, rewriter)[0] for region, *pair in reductions]
            rewriter.erase(ending)
            return totals
        lower, upper, step = ranges[len(counters)]
        loop = rewriter.insert(scf.ForOp(lower, upper, step, carried))
        for placeholder in loop.body.entry:
            placeholder.erase()
        with rewriter.at(InsertionPoint(loop.body.entry)):
            rewriter.insert(
                scf.YieldOp(with_stack_room(nest, [*counters, loop.induction_variable], loop.body.arguments[1:]))
            )
        return loop.results

    return nest([], op.inits)
