"""Which ops may be erased once nothing uses their results."""

from __future__ import annotations

from itertools import chain

from mlir_core import (
    EffectKind,
    Effects,
    HasEffects,
    NoMemoryEffect,
    Operation,
    RecursiveEffects,
    Symbol,
    Terminator,
    effects_of,
    with_stack_room,
)


class Deadness:
    """Answers for many ops of one context, and remembers what their classes settle and which ops hold one that acts.

    That an op only computes is remembered just for `frozen` IR: an unreported edit would make that unsafe.
    """

    def __init__(self, *, frozen: bool = False) -> None:
        self._is_frozen = frozen
        self._by_class: dict[type, bool | None] = {}
        self._holds_effects: dict[Operation, bool] = {}
        self._culprits: dict[Operation, Operation] = {}
        """For an op with regions, the op directly inside whose effects kept it last time."""

    def settled(self, op: Operation) -> bool | None:
        """Whether all ops of this class are removable, or none is; `None` if it depends on the op."""
        cls = type(op)
        if cls not in self._by_class:
            self._by_class[cls] = _settled_by_class(op)
        return self._by_class[cls]

    def is_removable(self, op: Operation) -> bool:
        """Whether `op` would be dead if nothing used its results."""
        settled = self.settled(op)
        return not self._acts(op) if settled is None else settled

    def forget(self, owner: Operation | None) -> None:
        """Note that what is in `owner` has changed."""
        while owner is not None and self._holds_effects.pop(owner, None) is not None:
            owner = owner.parent_op

    def _acts(self, op: Operation) -> bool:
        """Whether `op` may do more than read, and allocate its own results."""
        if self.settled(op):
            return False
        effects = effects_of(op, nested=False)
        if effects is None or not all(
            kind is EffectKind.READ or (kind is EffectKind.ALLOCATE and value in op.results) for kind, value in effects
        ):
            return True
        if not op.regions or not op.has_trait(RecursiveEffects):
            return False
        if (verdict := self._holds_effects.get(op)) is None:
            verdict = with_stack_room(self._search, op)
            if verdict or self._is_frozen:
                self._holds_effects[op] = verdict
        return verdict

    def _search(self, op: Operation) -> bool:
        culprit = self._culprits.pop(op, None)
        if culprit is not None and (culprit.is_erased or culprit.parent_op is not op):
            culprit = None
        others = (inner for region in op.regions for inner in region.ops() if inner is not culprit)
        for inner in others if culprit is None else chain([culprit], others):
            if self._acts(inner):
                self._culprits[op] = inner
                return True
        return False


def _settled_by_class(op: Operation) -> bool | None:
    if op.has_trait(Terminator) or Symbol.of(op) is not None:
        return False
    if op.has_trait(RecursiveEffects) or HasEffects.of(op) is not None:
        return None
    declared = [trait for trait in op.definition.traits if isinstance(trait, Effects)]
    if not declared:
        return False
    return True if all(isinstance(trait, NoMemoryEffect) for trait in declared) else None


def is_trivially_dead(op: Operation) -> bool:
    """Whether `op` may be erased: it is unused, no terminator or symbol, and at most reads or allocates its results."""
    return not op.is_used and Deadness().is_removable(op)
