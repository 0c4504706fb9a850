"""Common subexpression elimination."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from mlir_builtin import DependsOnParent, unknown_location
from mlir_core import (
    Block,
    Commutative,
    Operation,
    Region,
    Rewriter,
    Terminator,
    with_stack_room,
)
from mlir_core.ir import structural_key
from mlir_core.verify import walk_dominator_tree
from mlir_transforms.analysis.effects import SideEffectAnalysis
from mlir_transforms.analysis.scopes import is_graph, may_be_isolated
from mlir_transforms.debug.statistics import Statistic

_Known = dict[Hashable, Operation]
_MERGED = Statistic("num-cse'd", "ops replaced by an equal one")
_DEAD = Statistic("num-dce'd", "unused ops erased")


def cse(op: Operation) -> None:
    """Replace each op by an equal one that dominates it, and erase the ops that were unused."""
    eliminator = _Eliminator()
    for region in op.regions:
        eliminator.visit_region(region, {})
    _MERGED.add(len(eliminator.redundant) - eliminator.dead)
    _DEAD.add(eliminator.dead)
    if eliminator.redundant:
        Rewriter(Block()).erase(*eliminator.redundant)


class _OpInfo(NamedTuple):
    """What matters here about an op."""

    can_merge: bool
    may_be_dead: bool
    commutes: bool
    depends_on_parent: bool
    reads: bool
    clobbers: bool
    """Whether a read after the op may see something else than one before it."""


class _Eliminator:
    def __init__(self) -> None:
        self.redundant: list[Operation] = []
        self.dead = 0
        """How many of them were unused to begin with."""
        self._infos: dict[Hashable, _OpInfo] = {}
        """By `SideEffectAnalysis.kind_of`, which is mostly the class."""
        self._visits = 0
        self._tokens: dict[Hashable, object] = {}
        self._contents = cache(lambda op: self._tokens.setdefault(structural_key(op, commutes=_commutes), object()))
        """Gives one token, quick to hash, for all ops whose regions do the same."""
        self._effects = SideEffectAnalysis(frozen=True)

    def visit_region(self, region: Region, known: _Known) -> None:
        """Visit the reachable blocks down the dominator tree. `known` is afterwards as it was before."""
        sizes = [len(known)]
        """How much was known before the region, and after each block that dominates the next."""
        if len(region) == 1:
            self._visit_block(region.entry, known, is_graph(region))
        else:
            for block, depth in walk_dominator_tree(region):
                _forget(known, sizes[depth])
                self._visit_block(block, known, in_graph=False)
                sizes[depth + 1 :] = [len(known)]
        _forget(known, sizes[0])

    def _visit_block(self, block: Block, known: _Known, in_graph: bool) -> None:
        infos = self._infos
        known_reads: _Known = {}
        visited: set[Operation] | None = set() if in_graph else None
        self._visits += len(block)
        for op in block:
            if op.regions:
                visits = self._visits
                inside = {} if may_be_isolated(op) else known
                for region in op.regions:
                    with_stack_room(self.visit_region, region, inside)
            can_merge, may_be_dead, commutes, depends_on_parent, reads, clobbers = infos.get(type(op)) or self._info(op)
            if clobbers:
                known_reads.clear()
            # Without results, an op that clobbers has no memory of its own to write to.
            may_be_dead = may_be_dead and bool(op.results or op.regions or not clobbers)
            if may_be_dead and not op.is_needed and self._effects.would_be_dead(op):
                op.erase_abandoned_users()
                self.dead += 1
                self.redundant.append(op)
            elif can_merge and (not op.regions or all(len(region) <= 1 for region in op.regions)):
                operands, table = op.operands, known_reads if reads else known
                key: tuple[Hashable, ...] = (op.fingerprint, *(sorted(operands, key=id) if commutes else operands))
                if depends_on_parent:
                    key += (op.parent_op,)
                if op.regions:
                    key += (self._visits - visits,)
                first = table.setdefault(key, op)
                if first is not op and op.regions:
                    # Describing regions is dear, so it waits until two ops agree in all else, and in size.
                    table.setdefault((key, self._contents(first)), first)
                    first = table.setdefault((key, self._contents(op)), op)
                if first is not op:
                    self._merge(op, first, visited)
                elif visited is not None:
                    visited.add(op)

    def _merge(self, op: Operation, first: Operation, visited: set[Operation] | None) -> None:
        for old, new in zip(op.results, first.results, strict=True):
            # In a graph, an earlier user is already filed under its operands.
            is_filed = visited is not None and not visited.isdisjoint(old.users)
            old.replace_uses(new, (lambda use: use.op not in (visited or ())) if is_filed else None)
        if visited is None or not op.is_used:
            self.redundant.append(op)
        if first.location is unknown_location:
            first.location = op.location

    def _info(self, op: Operation) -> _OpInfo:
        effects = self._effects
        if info := self._infos.get(kind := effects.kind_of(op)):
            return info
        has_effects = effects.has_effects(op)
        writes = has_effects and effects.may_write(op)
        only_reads = not (writes or (has_effects and effects.does_more_than_read(op)))
        info = _OpInfo(
            can_merge=only_reads and not op.has_trait(Terminator),
            may_be_dead=effects.class_would_be_dead(op) is not False,
            commutes=_commutes(op),
            depends_on_parent=op.has_trait(DependsOnParent),
            reads=has_effects and only_reads,
            clobbers=writes,
        )
        if kind is not None:
            self._infos[kind] = info
        return info


def _commutes(op: Operation) -> bool:
    return op.has_trait(Commutative)


def _forget(known: _Known, size: int) -> None:
    """Keep only the oldest entries."""
    if size:
        for _ in range(len(known) - size):
            known.popitem()
    else:
        known.clear()
