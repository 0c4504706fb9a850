"""Which ops may be erased once nothing uses their results."""

from __future__ import annotations

from collections.abc import Iterator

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
)


class Deadness:
    """Answers for many ops of one context, and remembers what their classes settle."""

    def __init__(self) -> None:
        self._by_class: dict[type, bool | None] = {}
        self._enclosing: dict[type, bool] = {}
        self._culprits: dict[Operation, Operation] = {}
        """For an op with regions, the op inside whose effects kept it last time."""

    def settled(self, op: Operation) -> bool | None:
        """Whether all ops of this class are removable, or none is; `None` if it depends on the op."""
        cls = type(op)
        if cls not in self._by_class:
            self._by_class[cls] = _settled_by_class(op)
        return self._by_class[cls]

    def only_encloses(self, op: Operation) -> bool:
        """Whether the effects of `op` are just those of the ops inside it."""
        cls = type(op)
        if cls not in self._enclosing:
            is_recursive = op.has_trait(RecursiveEffects)
            self._enclosing[cls] = is_recursive and not op.has_trait(Effects) and HasEffects.of(op) is None
        return self._enclosing[cls]

    def is_removable(self, op: Operation) -> bool:
        """Whether `op` would be dead if nothing used its results."""
        if (settled := self.settled(op)) is not None:
            return settled
        culprit = self._culprits.get(op)
        if culprit is not None and not culprit.is_erased and op.contains(culprit) and self._acts(culprit):
            return False
        for inner in _effective_ops(op):
            if self._acts(inner):
                if inner is not op:
                    self._culprits[op] = inner
                return False
        return True

    def _acts(self, op: Operation) -> bool:
        """Whether `op` itself may do more than read, and allocate its own results."""
        if self.settled(op):
            return False
        if self.only_encloses(op):
            return False
        effects = effects_of(op)
        return effects is None or not all(
            kind is EffectKind.READ or (kind is EffectKind.ALLOCATE and value in op.results) for kind, value in effects
        )


def _settled_by_class(op: Operation) -> bool | None:
    if op.has_trait(Terminator) or Symbol.of(op) is not None:
        return False
    if op.has_trait(RecursiveEffects) or HasEffects.of(op) is not None:
        return None
    declared = [trait for trait in op.definition.traits if isinstance(trait, Effects)]
    if not declared:
        return False
    return True if all(isinstance(trait, NoMemoryEffect) for trait in declared) else None


def _effective_ops(op: Operation) -> Iterator[Operation]:
    """`op`, and the ops whose effects count as its own."""
    pending = [op]
    while pending:
        yield (op := pending.pop())
        if op.regions and op.has_trait(RecursiveEffects):
            pending += [inner for region in op.regions for inner in region.ops()]


def is_trivially_dead(op: Operation) -> bool:
    """Whether `op` may be erased: it is unused, no terminator or symbol, and at most reads or allocates its results."""
    return not op.is_used and Deadness().is_removable(op)
