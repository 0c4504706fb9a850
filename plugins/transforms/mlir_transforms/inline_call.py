"""Replacing one call by a copy of its callee's body."""

from __future__ import annotations

from typing import cast

from mlir_builtin import CallSiteLoc, unknown_location
from mlir_core import (
    Block,
    BuildsJumps,
    CallLike,
    HasSymbolTable,
    IsolatedFromAbove,
    Location,
    Operation,
    Region,
    ReturnLike,
    Rewriter,
    is_valid,
)
from mlir_transforms.references import References, body_of


def inline_call(call: Operation, callee: Operation, references: References) -> bool:
    """Inline `callee` at `call`, unless that is forbidden or would give invalid IR. Says whether it did."""
    if not _may_inline(call, callee, references):
        return False
    block, region = cast("Block", call.block), _region_of(call)
    copy = callee.clone()
    body = cast("Region", body_of(copy))
    _mark_call_site(copy, call.location)
    for argument, value in zip(body.arguments, cast("CallLike", CallLike.of(call)).call_arguments, strict=True):
        argument.replace_uses(value)
    entry, *others = body
    last, exits = entry[-1], _exits(body)
    moved = [op for each in body for op in each if op is not each.last_op]
    for op in entry:
        if op is not last:
            op.move_before(call)
    following = block.next_block
    for other in others:
        region.insert(other, following)

    # Only the ops themselves know what they demand of their surroundings, as affine ones do of their indices.
    if not all(map(is_valid, moved)):
        Rewriter(block).erase(copy, *moved, *others)
        return False
    if others:
        _continue_after(call, last, exits, following, cast("BuildsJumps", BuildsJumps.of(callee)))
    else:
        call.replace_uses(last.operands)
    copy.erase()
    call.erase()
    return True


def _continue_after(
    call: Operation, entry_branch: Operation, exits: list[Operation], following: Block | None, jumps: BuildsJumps
) -> None:
    """Split the block at `call`: its first half enters the inlined blocks, and their `exits` lead to the second."""
    block, region = cast("Block", call.block), _region_of(call)
    rest = region.insert(block.split_before(call), following)
    block.append(entry_branch)
    call.replace_uses([rest.add_argument(result.type, call.location) for result in call.results])
    for exit in exits:
        rewriter = Rewriter(rest)
        rewriter.focus(exit)
        rewriter.replace(exit, jumps.build_jump(rest, exit.operands))


def _may_inline(call: Operation, callee: Operation, references: References) -> bool:
    body, arguments = cast("Region", body_of(callee)), cast("CallLike", CallLike.of(call)).call_arguments
    if any(op.find_attribute("no_inline") is not None for op in (call, callee)):
        return False
    if call.regions or call.successors or not callee.has_trait(IsolatedFromAbove):
        return False
    if body.entry.argument_types != tuple([value.type for value in arguments]) or not all(map(len, body)):
        return False
    exits = _exits(body)
    if not all(exit.has_trait(ReturnLike) and exit.operand_types == call.result_types for exit in exits):
        return False
    if len(body) > 1:
        region = _region_of(call)
        takes_blocks = len(region) > 1 or type(region.parent_op) is type(callee)
        if not takes_blocks or BuildsJumps.of(callee) is None:
            return False
    contents = [inner for op in body.ops() for inner in op.walk()]
    # A return from inside a region would leave the caller instead.
    returns = {type(exit) for exit in exits}
    if any(type(op) in returns and op.parent_op is not callee for op in contents):
        return False
    return _table_of(call) is _table_of(callee) or not any(list(references.held_by(op)) for op in contents)


def _region_of(op: Operation) -> Region:
    return cast("Region", cast("Block", op.block).region)


def _table_of(op: Operation) -> Operation | None:
    return next((outer for outer in op.ancestors() if outer.has_trait(HasSymbolTable)), None)


def _exits(body: Region) -> list[Operation]:
    return [block[-1] for block in body if not block.successors]


def _mark_call_site(root: Operation, site: Location) -> None:
    if site is unknown_location:
        return
    for op in root.walk():
        op.location = CallSiteLoc(op.location, site)
        for region in op.regions:
            for block in region:
                for argument in block.arguments:
                    argument.location = CallSiteLoc(argument.location, site)
