"""Replacing one call by a copy of its callee's body."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import cast

from mlir_core import (
    Block,
    BuildsJumps,
    CallLike,
    InlinerInterface,
    Interface,
    Location,
    Operation,
    Region,
    ReturnLike,
    Rewriter,
    Trait,
)
from mlir_core.verify import is_valid
from mlir_transforms.analysis.calls import body_of, exits_of
from mlir_transforms.drivers.inlining.call_sites import CallSites
from mlir_transforms.drivers.inlining.legality import Callee, is_tail_call, region_of


def inline_call(call: Operation, callee: Operation, wrap: Callable[[Region], Operation]) -> list[Operation]:
    """Replace `call` by a copy of the body of `callee`, and give all the copied ops. Legality is not checked.

    A body that is more than one block ending in a return goes to `wrap`, which gives a new op to take the call's place.
    """
    body, ops = _copy_body(call, callee)
    if len(body) == 1 and body.entry[-1].has_trait(ReturnLike):
        _move_to(call, body)
        call.replace_uses(body.entry[-1].operands)
        Rewriter(Block()).erase(call, *body)
    else:
        rewriter = Rewriter(Block())
        rewriter.focus(call)
        rewriter.replace(call, wrap(body))
    return [op for op in ops if not op.is_erased]


def try_inline_call(call: Operation, callee: Callee, sites: CallSites) -> list[Operation] | None:
    """Inline `callee` at `call`, and give all the new ops. `None` if that is forbidden or would give invalid IR."""
    needs_scope = bool(callee.stack_allocations) and not is_tail_call(call)
    if not callee.may_replace(call) or (needs_scope and not _fits_a_scope(callee)):
        return None
    body, ops = _copy_body(call, callee.op)
    sites.mark(body, ops, call.location)
    is_done = (not needs_scope or _enclose(body.entry, callee, call.location)) and _splice(body, call, callee.op)
    Rewriter(Block()).erase(*body)
    if not is_done:
        return None
    call.erase()
    return [op for op in ops if not op.is_erased]


def _copy_body(call: Operation, callee: Operation) -> tuple[Region, list[Operation]]:
    """A copy of the body of `callee` that uses the arguments of `call` in place of its own, and all ops in it."""
    copy, body = callee.clone(), Region()
    copied = cast("Region", body_of(copy))
    for argument, value in zip(copied.arguments, cast("CallLike", CallLike.of(call)).call_arguments, strict=True):
        argument.replace_uses(value)
    copied.entry.erase_arguments(range(len(copied.arguments)))
    body.take_blocks(copied)
    copy.erase()
    return body, [inner for op in body.ops() for inner in (op.walk() if op.regions else (op,))]


def _fits_a_scope(callee: Callee) -> bool:
    """A scope has one block, so control flow in it could not be lowered to branches."""
    is_straight = len(callee.body) == 1 and not callee.depth
    return is_straight and len(set(map(type, callee.stack_allocations))) == 1


def _enclose(block: Block, callee: Callee, location: Location) -> bool:
    """Put all but the terminator of `block` into an op that frees the stack as the return did."""
    if (allocation := InlinerInterface.of(callee.stack_allocations[0])) is None:
        return False
    *ops, last = block
    inside = Block()
    for op in ops:
        inside.append(op)
    if (scope := allocation.build_allocation_scope(inside, list(last.operands))) is None:
        for op in ops:
            op.move_before(last)
        return False
    scope.location = inside[-1].location = location
    last.set_operands(block.insert(scope, last).results)
    return True


def _move_to(call: Operation, body: Region) -> None:
    """Move the entry block's ops before `call`, but for its terminator, and the other blocks after that of `call`."""
    block, region = cast("Block", call.block), region_of(call)
    entry, *others = body
    for op in list(entry)[:-1]:
        block.insert(op, call)
    following = block.next_block
    for other in others:
        region.insert(other, following)


def _splice(body: Region, call: Operation, callee: Operation) -> bool:
    """Move `body` to `call`, and hand the call's users what it returns, unless its ops are invalid there."""
    block = cast("Block", call.block)
    entry, *others = body
    last, exits, following = entry[-1], exits_of(body), block.next_block
    moved = [op for each in body for op in list(each)[:-1]]
    _move_to(call, body)
    if not _are_valid_here(moved):
        for op in moved:
            if op.block is block:
                entry.insert(op, last)
        for other in others:
            body.append(other)
        return False
    if others:
        _continue_after(call, last, exits, following, cast("BuildsJumps", BuildsJumps.of(callee)))
    else:
        call.replace_uses(last.operands)
    return True


def _are_valid_here(ops: Sequence[Operation]) -> bool:
    """Only the ops themselves know what they demand of their surroundings, as affine ones do of their indices."""
    examples = {type(op): op for op in ops}
    demanding = {cls for cls, op in examples.items() if _checks_surroundings(op)}
    return all(is_valid(op) for op in ops if op.regions or type(op) in demanding)


def _checks_surroundings(op: Operation) -> bool:
    """Whether the class of `op` checks more than types and attributes, which moving does not change."""
    return (
        type(op).check is not Operation.check
        or any(type(trait).check is not Trait.check for trait in op.definition.traits)
        or any("verify_interface" in vars(base) for base in type(op).__mro__ if base is not Interface)
    )


def _continue_after(
    call: Operation, entry_branch: Operation, exits: list[Operation], following: Block | None, jumps: BuildsJumps
) -> None:
    """Split the block at `call`: its first half enters the inlined blocks, and their `exits` lead to the second."""
    block, region = cast("Block", call.block), region_of(call)
    rest = region.insert(block.split_before(call), following)
    call.replace_uses([rest.add_argument(result.type, call.location) for result in call.results])
    block.append(entry_branch)
    for exit in exits:
        rewriter = Rewriter(rest)
        rewriter.focus(exit)
        rewriter.replace(exit, jumps.build_jump(rest, exit.operands))
