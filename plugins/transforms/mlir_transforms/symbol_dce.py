"""Erasing the symbols that cannot be reached."""

from __future__ import annotations

from collections.abc import Callable

from mlir_core import Block, HasSymbolTable, Operation, Rewriter, Symbol
from mlir_transforms.references import References


def symbol_dce(op: Operation) -> None:
    """Erase each symbol that is neither visible from outside `op` nor referred to by what is."""
    if not op.has_trait(HasSymbolTable):
        raise op.error("is not a symbol table, so symbol-dce cannot run on it")
    erase_dead_symbols(op, lambda symbol: True)


def erase_dead_symbols(root: Operation, may_erase: Callable[[Operation], bool]) -> None:
    """Erase the unreachable symbols in `root` that `may_erase` agrees to."""
    references = References()
    unreached: set[Operation] = set()
    reached: set[Operation] = set()
    # Each live op, and whether nothing outside `root` can name what is in it.
    pending = [(root, root.parent_op is None or _visibility(root) in (None, "private"))]
    while pending:
        op, is_hidden = pending.pop()
        for symbol in () if op is root else references.symbols_named_by(op):
            reached.add(symbol)
            if symbol in unreached:
                unreached.remove(symbol)
                pending.append((symbol, True))
        is_table = bool(op.regions) and op.has_trait(HasSymbolTable)
        for region in op.regions:
            for inner in region.ops():
                visibility = _visibility(inner) if is_table else None
                hides = is_hidden or visibility in (None, "private")
                is_unneeded = visibility not in (None, "public") and inner not in reached and not inner.is_used
                if hides and is_unneeded and may_erase(inner):
                    unreached.add(inner)
                else:
                    pending.append((inner, hides))
    Rewriter(Block()).erase(*unreached)


def _visibility(op: Operation) -> str | None:
    """`None` if `op` is no symbol."""
    symbol = Symbol.of(op)
    return None if symbol is None or symbol.symbol_name is None else symbol.symbol_visibility
