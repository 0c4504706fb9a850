"""What a pass may assume about the regions of an op, which may be unregistered."""

from __future__ import annotations

from mlir_core import AvoidsCaptures, GraphRegions, HasSymbolTable, IsolatedFromAbove, Operation, Region


def may_be_isolated(op: Operation) -> bool:
    """Whether it could be wrong to use a value from outside `op` inside it. A symbol table has names of its own."""
    has = op.has_trait
    return op.dialect is None or has(IsolatedFromAbove) or has(AvoidsCaptures) or has(HasSymbolTable)


def is_graph(region: Region) -> bool:
    """Whether a value in `region` may be used before its definition."""
    owner = region.parent_op
    return owner is not None and len(region) == 1 and (owner.dialect is None or owner.has_trait(GraphRegions))
