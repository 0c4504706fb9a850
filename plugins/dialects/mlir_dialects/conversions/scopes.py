"""Keeps the stack from growing when an allocation scope becomes plain blocks, where nothing frees it."""

from itertools import takewhile

from mlir_core import CallLike, InsertionPoint, Operation, Rewriter
from mlir_dialects import memref
from mlir_dialects.common.stack import may_allocate_on_stack, ops_in_scope, runs_once_in_scope

_MAX_HOISTED_ELEMENTS = 1 << 14
"""A hoisted buffer takes up stack even if its scope never runs, so only a small one is hoisted."""


def relocate_allocas(scope: Operation, rewriter: Rewriter) -> None:
    """Take each `memref.alloca` out of the care of `scope`, which is about to go.

    No two runs of the scope overlap, so all can share one buffer from the start of the region around it. A large or
    dynamic buffer goes on the heap instead, until the scope ends.
    """
    assert scope.block is not None and scope.block.region is not None
    entry = scope.block.region.entry
    for alloca in reversed([op for op in ops_in_scope(scope) if isinstance(op, memref.AllocaOp)]):
        type = alloca.result.type
        if not alloca.operands and type.element_count <= _MAX_HOISTED_ELEMENTS and runs_once_in_scope(alloca):
            rewriter.move(alloca, InsertionPoint.at_start(entry))
        elif alloca.parent_op is scope and (block := alloca.block) is not None:
            heap = memref.AllocOp.create(
                alloca.operands,
                [type],
                properties=alloca.properties,
                attributes=alloca.attributes,
                location=alloca.location,
            )
            rewriter.replace(alloca, heap)
            with rewriter.at(InsertionPoint.before(block[-1]), heap.location):
                rewriter.insert(memref.DeallocOp(heap.result))
        else:
            remedy = "put it and its users in a 'memref.alloca_scope'"
            raise alloca.error(f"would never be freed once '{scope.name}' becomes branches; {remedy}")


def dissolve_alloca_scopes(op: Operation, kinds: tuple[type[Operation], ...], rewriter: Rewriter) -> None:
    """Inline each `memref.alloca_scope` right around `op`: it has one block, and ops of these `kinds` need several."""
    around = list(takewhile(lambda outer: isinstance(outer, memref.AllocaScopeOp), op.ancestors()))
    for scope in reversed(around):
        # Its neighbours go at once, so that their block need not be split once for each.
        for each in list(scope.block or ()):
            if isinstance(each, memref.AllocaScopeOp) and (
                each is scope or any(isinstance(inner, kinds) for inner in each.body.entry)
            ):
                _dissolve(each, rewriter)


def _dissolve(scope: memref.AllocaScopeOp, rewriter: Rewriter) -> None:
    relocate_allocas(scope, rewriter)
    for op in ops_in_scope(scope):
        if op.results and may_allocate_on_stack(op) and CallLike.of(op) is None:
            raise op.error(
                f"may allocate on the stack, so the control flow in its '{scope.name}' cannot become branches"
            )
    last = scope.body.entry[-1]
    rewriter.inline_block(scope.body.entry, InsertionPoint.before(scope))
    rewriter.replace(scope, last.operands)
    rewriter.erase(last)
