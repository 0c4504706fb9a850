"""Erasing the symbols that cannot be reached."""

from __future__ import annotations

from collections.abc import Callable

from mlir_builtin.symbol_uses import SymbolUses
from mlir_core import Block, HasSymbolTable, Operation, Rewriter, SymbolTables
from mlir_transforms.analysis.calls import named_from_outside, visibility_of
from mlir_transforms.debug.statistics import Statistic

_ERASED = Statistic("num-dce'd", "unused symbols erased")


def symbol_dce(op: Operation) -> None:
    """Erase each symbol that is neither visible from outside `op` nor referred to by what is."""
    if not op.has_trait(HasSymbolTable):
        raise op.error("is not a symbol table, so symbol-dce cannot run on it")
    erase_dead_symbols(op, lambda symbol: True)


def erase_dead_symbols(root: Operation, may_erase: Callable[[Operation], bool]) -> None:
    """Erase the unreachable symbols in `root` that `may_erase` agrees to."""
    tables = SymbolTables()
    unreached: set[Operation] = set()
    reached = set(named_from_outside(root, tables))
    # Each live op, and whether nothing outside `root` can name what is in it.
    pending = [(root, root.parent_op is None or visibility_of(root) in (None, "private"))]
    while pending:
        op, is_hidden = pending.pop()
        for symbol in SymbolUses.of(tables).symbols_named_by(op):
            reached.add(symbol)
            if symbol in unreached:
                unreached.remove(symbol)
                pending.append((symbol, True))
        is_table = bool(op.regions) and op.has_trait(HasSymbolTable)
        for region in op.regions:
            for inner in region.ops():
                visibility = visibility_of(inner) if is_table else None
                hides = is_hidden or visibility in (None, "private")
                is_unneeded = visibility not in (None, "public") and inner not in reached and not inner.is_used
                if hides and is_unneeded and may_erase(inner):
                    unreached.add(inner)
                else:
                    pending.append((inner, hides))
    _ERASED.add(len(unreached))
    Rewriter(Block()).erase(*unreached)
