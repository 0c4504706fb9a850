"""Keeping one op for each constant, at the top of its scope."""

from __future__ import annotations

from mlir_core import Block, Operation, Rewriter, constant_of
from mlir_transforms.analysis.scopes import may_be_isolated


class ConstantPool:
    """The constants met in one walk. A scope is the region of an op that may be isolated from above."""

    def __init__(self, root: Operation, rewriter: Rewriter) -> None:
        self._root = root
        self._rewriter = rewriter
        self._nowhere = root.context.core_syntax.unknown_location
        self._homes: dict[Block, Block] = {}
        self._by_key: dict[tuple[object, ...], Operation] = {}
        self._kept: set[Operation] = set()

    def adopt(self, op: Operation) -> bool:
        """Hoist a `ConstantLike` op, or else replace it by its equal and return `False`.

        A constant that is shared or moved no longer belongs to one place in the source, so it loses its location.
        """
        block, value = op.block, constant_of(result := op.results[0])
        if block is None or value is None:
            return True
        home = self._homes.get(block) or self._home_of(block)
        first = self._by_key.setdefault((home, op.dialect, value, result.type), op)
        if first is not op:
            self._rewriter.replace(op, first.results)
            first.location = self._nowhere
            return False
        self._kept.add(op)
        if block is not home or ((previous := op.previous_op) is not None and previous not in self._kept):
            home.insert(op, home.first_op)
            op.location = self._nowhere
        return True

    def _home_of(self, block: Block) -> Block:
        passed = [block]
        while block not in self._homes and (owner := block.parent_op) is not None and owner is not self._root:
            if owner.block is None or may_be_isolated(owner):
                break
            passed.append(block := owner.block)
        home = self._homes.get(block) or (block if block.region is None else block.region.entry)
        self._homes.update(dict.fromkeys(passed, home))
        return home
