"""Common subexpression elimination."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from mlir_builtin import unknown_location
from mlir_core import (
    Block,
    Commutative,
    Dominance,
    EffectKind,
    HasEffects,
    Operation,
    RecursiveEffects,
    Region,
    Rewriter,
    Terminator,
    effects_of,
    with_stack_room,
)
from mlir_transforms.analysis.effects import Deadness
from mlir_transforms.analysis.scopes import is_graph, may_be_isolated

_Known = dict[Hashable, Operation]


def cse(op: Operation) -> None:
    """Replace each op by an equal one that dominates it, and erase the ops that were unused."""
    eliminator = _Eliminator()
    for region in op.regions:
        eliminator.visit_region(region, {})
    if eliminator.redundant:
        Rewriter(Block()).erase(*eliminator.redundant)


class _Behaviour(NamedTuple):
    """What matters here about all ops with one fingerprint."""

    token: object
    """Stands for the fingerprint, and is quicker to hash."""
    can_merge: bool
    commutes: bool
    reads: bool
    clobbers: bool
    """Whether a read after the op may see something else than one before it."""


class _Eliminator:
    def __init__(self) -> None:
        self.redundant: list[Operation] = []
        self._behaviours: dict[Hashable, _Behaviour] = {}
        self._kinds: dict[Hashable, set[EffectKind]] = {}
        self._nested_kinds: dict[Operation, set[EffectKind]] = {}
        self._visits = 0
        self._tokens: dict[Hashable, object] = {}
        self._contents = cache(lambda op: self._tokens.setdefault(_describe_contents(op), object()))
        """Gives one token, quick to hash, for all ops whose regions do the same."""
        self._dominance = Dominance()
        self._deadness = Deadness(frozen=True)

    def visit_region(self, region: Region, known: _Known) -> None:
        """Visit the reachable blocks down the dominator tree. `known` is afterwards as it was before."""
        children: dict[Block | None, list[Block]] = {}
        if len(region) > 1:
            for block in filter(self._dominance.is_reachable, region):
                children.setdefault(self._dominance.immediate_dominator(block), []).append(block)
        pending: list[Block | int] = [region.entry] if region else []
        while pending:
            step = pending.pop()
            if isinstance(step, int):
                while len(known) > step:
                    known.popitem()
            else:
                pending += [len(known), *reversed(children.get(step, ()))]
                self._visit_block(step, known, is_graph(region))

    def _visit_block(self, block: Block, known: _Known, in_graph: bool) -> None:
        behaviours = self._behaviours
        known_reads: _Known = {}
        visited: set[Operation] | None = set() if in_graph else None
        self._visits += len(block)
        for op in block:
            if op.regions:
                visits = self._visits
                inside = {} if may_be_isolated(op) else known
                for region in op.regions:
                    with_stack_room(self.visit_region, region, inside)
            behaviour = None if op.regions else behaviours.get(op.fingerprint)
            token, can_merge, commutes, reads, clobbers = behaviour or self._behaviour(op)
            if clobbers:
                known_reads.clear()
            # Without results, an op that clobbers has no memory of its own to write to.
            if (op.results or op.regions or not clobbers) and not op.is_needed and self._deadness.is_removable(op):
                op.erase_abandoned_users()
                self.redundant.append(op)
            elif can_merge:
                operands, table = op.operands, known_reads if reads else known
                key = (token, *(sorted(operands, key=id) if commutes else operands))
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

    def _behaviour(self, op: Operation) -> _Behaviour:
        kinds = self._effect_kinds(op)
        is_fixed = not op.regions and bool(self._deadness.settled(op) or _has_declared_effects(op))
        behaviour = _Behaviour(
            token=object() if is_fixed else op.fingerprint,
            can_merge=kinds <= {EffectKind.READ}
            and not op.has_trait(Terminator)
            and all(len(region) <= 1 for region in op.regions),
            commutes=op.has_trait(Commutative),
            reads=EffectKind.READ in kinds,
            clobbers=EffectKind.WRITE in kinds,
        )
        if is_fixed:
            self._behaviours[op.fingerprint], self._kinds[op.fingerprint] = behaviour, kinds
        return behaviour

    def _effect_kinds(self, op: Operation) -> set[EffectKind]:
        if self._deadness.settled(op):
            return set()
        if not op.regions and (kinds := self._kinds.get(op.fingerprint)) is not None:
            return kinds
        if op in self._nested_kinds:
            return self._nested_kinds[op]
        effects = effects_of(op, nested=False)
        kinds = set(EffectKind) if effects is None else {effect.kind for effect in effects}
        if op.regions and op.has_trait(RecursiveEffects):
            for inner in [inner for region in op.regions for inner in region.ops()]:
                kinds |= with_stack_room(self._effect_kinds, inner) if inner.regions else self._effect_kinds(inner)
            self._nested_kinds[op] = kinds
        return kinds


def _has_declared_effects(op: Operation) -> bool:
    """Whether all ops with the fingerprint of `op` have its kinds of effect."""
    return not op.has_trait(RecursiveEffects) and HasEffects.of(op) is None


def _describe_contents(root: Operation) -> Hashable:
    """A key that is equal for ops whose regions do the same, with the same values from outside."""
    ops = list(root.walk())
    numbers: dict[object, object] = {}
    for op in ops:
        blocks = [block for region in op.regions for block in region]
        for item in (*op.results, *blocks, *[argument for block in blocks for argument in block.arguments]):
            numbers[item] = len(numbers)

    def describe(op: Operation) -> Hashable:
        uses = [numbers.get(item, item) for item in (*op.operands, *op.successors)]
        if op.has_trait(Commutative):
            uses.sort(key=hash)
        layout = tuple([tuple([(len(block), block.argument_types) for block in region]) for region in op.regions])
        return op.fingerprint, layout, *uses

    return tuple(map(describe, ops))
