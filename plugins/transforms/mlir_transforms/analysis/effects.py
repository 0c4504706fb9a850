"""The side effects of ops, with those of the ops inside them."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from mlir_core import (
    EffectKind,
    Effects,
    HasEffects,
    LoopLike,
    NoMemoryEffect,
    Operation,
    RecursiveEffects,
    RecursivelySpeculatable,
    Symbol,
    Terminator,
    Trait,
    effects_of,
    is_speculatable,
)
from mlir_core.interfaces import with_contents

_READS, _WRITES, _FREES, _ALLOCATES_RESULT, _ALLOCATES_OTHER = (1 << bit for bit in range(5))
_ANY = _READS | _WRITES | _FREES | _ALLOCATES_RESULT | _ALLOCATES_OTHER
_FLAGS = {
    EffectKind.READ: _READS,
    EffectKind.WRITE: _WRITES,
    EffectKind.FREE: _FREES,
    EffectKind.ALLOCATE: _ALLOCATES_OTHER,
}


class _ClassFacts(NamedTuple):
    """What holds for all ops of a class."""

    flags: int | None
    """Their own effects; `None` if those depend on the op."""
    asks_op: bool
    """Whether they may depend on more than its fingerprint."""
    is_recursive: bool
    would_be_dead: bool | None

    @classmethod
    def of(cls, op: Operation) -> _ClassFacts:
        declared = [trait for trait in op.definition.traits if isinstance(trait, Effects)]
        asks_op, is_recursive = HasEffects.of(op) is not None, op.has_trait(RecursiveEffects)
        flags = None
        if not asks_op and all(isinstance(trait, NoMemoryEffect) for trait in declared):
            flags = 0 if declared or is_recursive else _ANY
        if op.has_trait(Terminator) or Symbol.of(op) is not None or flags == _ANY:
            return cls(flags, asks_op, is_recursive, would_be_dead=False)
        return cls(flags, asks_op, is_recursive, would_be_dead=True if flags == 0 and not is_recursive else None)


class _NestedSearch:
    """Says whether an op passes `test`, or has `trait` and holds one that does. Asking about all ops is linear."""

    def __init__(self, test: Callable[[Operation], object], trait: type[Trait], frozen: bool) -> None:
        self._test, self._trait, self._is_frozen = test, trait, frozen
        self._answers: dict[Operation, bool] = {}
        self._witnesses: dict[Operation, Operation] = {}
        """For an op with regions, the op inside that passed last time. It is the first to be tried again."""

    def __call__(self, op: Operation) -> bool:
        if self._test(op):
            return True
        if not op.regions or not op.has_trait(self._trait):
            return False
        if (answer := self._answers.get(op)) is not None:
            return answer
        witness = self._witnesses.get(op)
        if witness is not None and not witness.is_erased and self._test(witness) and self._found(witness, op):
            return True
        searched = []
        for inner in with_contents(op, self._trait, self._answers):
            if inner is not op and (self._test(inner) or self._answers.get(inner)):
                answer = self._found(inner, op)
                break
            if inner.regions and self._is_frozen:
                searched.append(inner)
        for inner in searched:
            self._answers.setdefault(inner, False)
        return bool(answer)

    def _found(self, inner: Operation, op: Operation) -> bool:
        """Remember the answer for all ops from `inner` out to `op`. Says whether `inner` counts for `op`."""
        path = []
        for around in takewhile(lambda each: each.has_trait(self._trait), inner.ancestors()):
            path.append(around)
            if around is op:
                witness = self._witnesses[inner] if self._answers.get(inner) else inner
                self._answers.update(dict.fromkeys(path, True))
                self._witnesses.update(dict.fromkeys(path, witness))
                return True
        return False

    def invalidate(self, owner: Operation | None) -> None:
        while owner is not None and self._answers.pop(owner, None) is not None:
            owner = owner.parent_op


class SideEffectAnalysis:
    """Answers as `effects_of` and `is_speculatable` do, for many ops of one context, and searches each region once.

    An unknown op has every effect. That a region has an effect is remembered until `invalidate`. That it has none is
    remembered only for `frozen` IR, to which no effect is added meanwhile.
    """

    def __init__(self, *, frozen: bool = False) -> None:
        self._is_frozen = frozen
        self._by_class: dict[type, _ClassFacts] = {}
        self._by_fingerprint: dict[Hashable, int] = {}
        self._searches: list[_NestedSearch] = []

    @cached_property
    def has_effects(self) -> Callable[[Operation], bool]:
        """Whether an op may touch memory at all."""
        return self._search_for(_ANY)

    @cached_property
    def may_write(self) -> Callable[[Operation], bool]:
        """Whether a read after an op may see something else than one before it."""
        return self._search_for(_WRITES)

    @cached_property
    def does_more_than_read(self) -> Callable[[Operation], bool]:
        """Whether an op may write, allocate or free."""
        return self._search_for(_ANY & ~_READS)

    @cached_property
    def may_trap(self) -> Callable[[Operation], bool]:
        """Whether an op is not speculatable."""
        return self._search(lambda op: not is_speculatable(op, nested=False), RecursivelySpeculatable)

    @cached_property
    def _is_observable(self) -> Callable[[Operation], bool]:
        flags = _ANY & ~_READS & ~_ALLOCATES_RESULT
        return self._search(lambda op: self._own_flags(op) & flags or _may_never_end(op), RecursiveEffects)

    def would_be_dead(self, op: Operation) -> bool:
        """Whether `op` could be erased if nothing used its results."""
        answer = self.class_would_be_dead(op)
        return not self._is_observable(op) if answer is None else answer

    def class_would_be_dead(self, op: Operation) -> bool | None:
        """What `would_be_dead` says of all ops of this class; `None` if it depends on the op."""
        return (self._by_class.get(type(op)) or self._class_facts(op)).would_be_dead

    def kind_of(self, op: Operation) -> Hashable | None:
        """A key that only ops with the same kinds of effect share: their class if that will do. `None` if none does."""
        facts = self._by_class.get(type(op)) or self._class_facts(op)
        if facts.flags is not None and not facts.is_recursive:
            return type(op)
        return None if op.regions or facts.asks_op else op.fingerprint

    def invalidate(self, owner: Operation | None) -> None:
        """Forget the cached answers for `owner`, whose contents have changed."""
        for search in self._searches:
            search.invalidate(owner)

    def _search_for(self, flags: int) -> _NestedSearch:
        return self._search(lambda op: self._own_flags(op) & flags, RecursiveEffects)

    def _search(self, test: Callable[[Operation], object], trait: type[Trait]) -> _NestedSearch:
        self._searches.append(search := _NestedSearch(test, trait, self._is_frozen))
        return search

    def _class_facts(self, op: Operation) -> _ClassFacts:
        return self._by_class.setdefault(type(op), _ClassFacts.of(op))

    def _own_flags(self, op: Operation) -> int:
        """The effects of `op`, without those of the ops inside."""
        facts = self._by_class.get(type(op)) or self._class_facts(op)
        if (flags := facts.flags) is None and (flags := self._by_fingerprint.get(op.fingerprint)) is None:
            flags = 0
            for kind, value in effects_of(op, nested=False) or ():
                flags |= _ALLOCATES_RESULT if kind is EffectKind.ALLOCATE and value in op.results else _FLAGS[kind]
            if not facts.asks_op:
                self._by_fingerprint[op.fingerprint] = flags
        return flags


def _may_never_end(op: Operation) -> bool:
    """Whether `op` is a loop that is not known to end, or has a block that branches backward."""
    if op.regions and (loop := LoopLike.of(op)) is not None and not loop.always_ends:
        return True
    for region in op.regions:
        seen = set()
        for block in region:
            seen.add(block)
            if block.last_op is not None and not seen.isdisjoint(block.last_op.successors):
                return True
    return False


def is_trivially_dead(op: Operation) -> bool:
    """Whether `op` may be erased: it is unused, no terminator or symbol, and at most reads or allocates its results.

    A loop must also be known to end.
    """
    return not op.is_used and SideEffectAnalysis().would_be_dead(op)
