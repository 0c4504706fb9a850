"""Replacing one call by a copy of its callee's body."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from mlir_builtin import unknown_location
from mlir_core import (
    Block,
    BuildsJumps,
    CallLike,
    InlinerInterface,
    Interface,
    Location,
    Operation,
    Region,
    Rewriter,
    Trait,
)
from mlir_core.verify import is_valid
from mlir_transforms.analysis.calls import body_of, exits_of
from mlir_transforms.drivers.inlining.call_sites import CallSites
from mlir_transforms.drivers.inlining.legality import Callee, is_tail_call, region_of


def inline_call(call: Operation, callee: Callee, sites: CallSites) -> list[Operation] | None:
    """Inline `callee` at `call`, and give all the new ops. `None` if that is forbidden or would give invalid IR."""
    needs_scope = bool(callee.stack_allocations) and not is_tail_call(call)
    if not callee.may_replace(call) or (needs_scope and not _fits_a_scope(callee)):
        return None
    copy = callee.op.clone()
    body = cast("Region", body_of(copy))
    ops = [inner for op in body.ops() for inner in (op.walk() if op.regions else (op,))]
    _mark_call_site(body, ops, call.location, sites)
    for argument, value in zip(body.arguments, cast("CallLike", CallLike.of(call)).call_arguments, strict=True):
        argument.replace_uses(value)
    is_done = (not needs_scope or _enclose(body.entry, callee, call.location)) and _splice(body, call, callee.op)
    copy.erase()
    if not is_done:
        return None
    call.erase()
    return [op for op in ops if not op.is_erased]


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


def _splice(body: Region, call: Operation, callee: Operation) -> bool:
    """Move `body` to `call`, and hand the call's users what it returns."""
    block, region = cast("Block", call.block), region_of(call)
    entry, *others = body
    last, exits = entry[-1], exits_of(body)
    moved = [op for each in body for op in each if op.next_op is not None]
    for op in entry:
        if op is not last:
            block.insert(op, call)
    following = block.next_block
    for other in others:
        region.insert(other, following)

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


def _mark_call_site(body: Region, ops: list[Operation], site: Location, sites: CallSites) -> None:
    if site is unknown_location:
        return
    regions = [body]
    for op in ops:
        op.location = sites.join(op.location, site)
        regions += op.regions
    for argument in [argument for region in regions for block in region for argument in block.arguments]:
        argument.location = sites.join(argument.location, site)
