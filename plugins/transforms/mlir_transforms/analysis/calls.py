"""What a call calls, and how the callee comes back."""

from __future__ import annotations

from mlir_builtin.symbol_uses import SymbolUses
from mlir_core import (
    CallableLike,
    CallLike,
    HasSymbolTable,
    IsolatedFromAbove,
    Operation,
    Region,
    RegionBranchLike,
    ReturnLike,
    Symbol,
    SymbolReference,
    SymbolTable,
    SymbolTables,
)


def callee_of(op: Operation, tables: SymbolTables) -> Operation | None:
    """What `op` calls, if it is a call by name of something with a body."""
    call = CallLike.of(op)
    if call is None or not isinstance(target := call.call_target, SymbolReference):
        return None
    callee = tables.lookup(op, target)
    return callee if callee is not None and body_of(callee) else None


def argument_positions(op: Operation) -> range | None:
    """Where the arguments of a call stand among its operands; `None` if `op` is no call, or they stand apart."""
    if (call := CallLike.of(op)) is None:
        return None
    operands, arguments = op.operands, tuple(call.call_arguments)
    spans = (range(start, start + len(arguments)) for start in range(len(operands) - len(arguments) + 1))
    return next((span for span in spans if operands[span.start : span.stop] == arguments), None)


def body_of(op: Operation) -> Region | None:
    """The region that a call of `op` runs, if it has one."""
    callable = CallableLike.of(op) if op.regions else None
    return None if callable is None else callable.callable_region


def exits_of(body: Region) -> list[Operation]:
    """The terminators that lead to no block."""
    return [block[-1] for block in body if len(block) and not block.successors]


def may_return_from_within(body: Region) -> bool:
    """Whether an op in a nested region may leave all of `body`: a return whose parent does not say that it takes it."""
    returns = {type(exit) for exit in exits_of(body)}
    pending = [op for op in body.ops() if op.regions]
    while pending:
        owner = pending.pop()
        if owner.has_trait(IsolatedFromAbove):
            continue
        for region in owner.regions:
            if RegionBranchLike.of(owner) is None:
                for exit in exits_of(region):
                    if type(exit) in returns or (len(region) > 1 and exit.has_trait(ReturnLike)):
                        return True
            pending += [op for op in region.ops() if op.regions]
    return False


def visibility_of(op: Operation) -> str | None:
    """`None` if `op` is no symbol."""
    symbol = Symbol.of(op)
    return None if symbol is None or symbol.symbol_name is None else symbol.symbol_visibility


def named_from_outside(root: Operation, tables: SymbolTables) -> list[Operation]:
    """The symbols named by the ops around `root` that refer to it or into it."""
    outer = root.parent_op
    if outer is None or not root.has_trait(HasSymbolTable) or not outer.has_trait(HasSymbolTable):
        return []
    table = SymbolTable(outer)
    uses = table.uses(root) if root in map(table.lookup, table) else []
    return [symbol for op, _ in uses for symbol in SymbolUses.of(tables).symbols_named_by(op)]
