"""Brings a kernel to one block, with no calls and no control flow but `scf`'s sequential ops."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import cast

from mlir_builtin.functions import FunctionLike
from mlir_core import (
    Block,
    CallLike,
    Operation,
    Region,
    ReturnLike,
    Rewriter,
    SymbolReference,
    SymbolTables,
    Type,
    Value,
    constant_of,
    with_stack_room,
)
from mlir_dialects import func, gpu, scf
from mlir_dialects.conversions.scf_to_cf import forall_to_parallel, parallel_to_for
from mlir_spirv.lowering.branches import structure_branches
from mlir_transforms import inline_call

_MOST_INLINED_OPS = 250_000


def flatten(kernel: gpu.FuncOp, original: Operation) -> None:
    """`kernel` is a copy of `original`, beside which its callees are found."""
    rewriter = Rewriter(kernel.body.entry)
    body = Region()
    body.take_blocks(kernel.body)
    entry = kernel.body.append(Block(body.entry.argument_types, [value.location for value in body.arguments]))
    for old, new in zip(body.arguments, entry.arguments, strict=True):
        old.replace_uses(new)
    body.entry.erase_arguments(range(len(entry.arguments)))
    entry.append(_executing(body, ())).location = kernel.location

    _Inlining().inline_calls(kernel.walk(), original)
    for reference in kernel.walk(func.ConstantOp):
        if not reference.is_used:
            reference.erase()
    # Outermost first, so that each op moves once.
    for wrapper in list(kernel.walk(scf.ExecuteRegionOp)):
        if len(wrapper.body) == 1 and isinstance(wrapper.body.entry.last_op, scf.YieldOp):
            rewriter.focus(wrapper)
            rewriter.replace(wrapper, _splice(wrapper.body.entry, (), rewriter))
    for loop in (*kernel.walk(scf.ParallelOp), *kernel.walk(scf.ForallOp)):
        if loop.find_attribute("mapping") is not None or (isinstance(loop, scf.ForallOp) and loop.results):
            raise loop.error("must have no mapping and no tensors in a kernel, where one thread runs all of it")
    for forall in list(kernel.walk(scf.ForallOp)):
        rewriter.focus(forall)
        rewriter.replace(forall, forall_to_parallel(forall, rewriter))
    for op in list(kernel.walk(post_order=True)):
        if isinstance(op, scf.ExecuteRegionOp):
            rewriter.focus(op)
            structure_branches(op, entry, rewriter)
            rewriter.replace(op, _splice(op.body.entry, (), rewriter))
        elif isinstance(op, scf.ParallelOp):
            rewriter.focus(op)
            rewriter.replace(op, parallel_to_for(op, rewriter))


def _splice(block: Block, arguments: Sequence[Value], rewriter: Rewriter) -> Sequence[Value]:
    terminator = block[-1]
    rewriter.inline_block(block, rewriter.point, arguments)
    values = terminator.operands
    rewriter.erase(terminator)
    return values


def _executing(body: Region, result_types: Sequence[Type]) -> Operation:
    """A new op that runs the body of a function, and gives what that returns."""
    wrapper = scf.ExecuteRegionOp.create((), result_types, regions=[body])
    for block in body:
        if (ending := block[-1]).has_trait(ReturnLike) or isinstance(ending, gpu.ReturnOp):
            block.append(scf.YieldOp(ending.operands, location=ending.location))
            ending.erase()
    return wrapper


class _Inlining:
    """Inlines every call or fails: a memref cannot be passed in SPIR-V, and drivers inline every call anyway."""

    def __init__(self) -> None:
        self._tables = SymbolTables()
        self._open: set[Operation] = set()
        self._sizes: dict[Operation, int] = {}
        self._room = _MOST_INLINED_OPS

    def inline_calls(self, ops: Iterable[Operation], caller: Operation) -> None:
        """`ops` are copies of those in `caller`."""
        self._open.add(caller)
        for call in _calls_among(ops):
            if (name := _callee_name(call)) is None:
                raise call.error("calls a function chosen at run time, which Vulkan cannot do")
            if (callee := self._callee(call, caller)) is None:
                raise call.error(f"calls {name}, which has no body, and Vulkan links nothing")
            if callee in self._open:
                raise call.error(f"calls {name} recursively, which Vulkan forbids")
            if self._full_size(callee) > self._room:
                raise call.error(f"calls {name}, which takes the kernel past the limit of {_MOST_INLINED_OPS:,} ops")
            self._room -= _size(callee)
            copies = inline_call(call, callee, partial(_executing, result_types=call.result_types))
            with_stack_room(self.inline_calls, copies, callee)
        self._open.remove(caller)

    def _callee(self, call: Operation, caller: Operation) -> Operation | None:
        name = _callee_name(call)
        callee = None if name is None else self._tables.lookup(caller.regions[0].entry[0], name)
        function = None if callee is None else FunctionLike.of(callee)
        return None if function is None or function.is_declaration else callee

    def _full_size(self, function: Operation) -> int:
        """How many ops inlining it adds at least. A callee that is passed as an argument shows only later."""
        if function not in self._sizes:
            self._sizes[function] = 0  # Recursion is refused where it is inlined.
            callees = filter(None, (self._callee(call, function) for call in _calls_among(function.walk())))
            self._sizes[function] = _size(function) + sum([with_stack_room(self._full_size, each) for each in callees])
        return self._sizes[function]


def _calls_among(ops: Iterable[Operation]) -> list[Operation]:
    return [op for op in ops if CallLike.of(op) is not None and not op.regions and not op.successors]


def _callee_name(call: Operation) -> SymbolReference | None:
    target = cast("CallLike", CallLike.of(call)).call_target
    name = constant_of(target) if isinstance(target, Value) else target
    return name if isinstance(name, SymbolReference) else None


def _size(function: Operation) -> int:
    return sum(1 for _ in function.walk())
