"""Memory effects, and speculation: whether an op may be run where the program would not have run it."""

from __future__ import annotations

import enum
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from mlir_core.dialect.fields import ValueField
from mlir_core.dialect.traits import Trait
from mlir_core.ir.interface import Interface
from mlir_core.support.diagnostics import DeclarationError

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.value import Value

_Touched: TypeAlias = Sequence[object] | bool


class EffectKind(enum.Enum):
    """What is done to memory."""

    READ = "read"
    WRITE = "write"
    ALLOCATE = "allocate"
    FREE = "free"


class Effect(NamedTuple):
    """An effect on the memory behind `value`, or on memory that no value names."""

    kind: EffectKind
    value: Value | None = None


class Effects(Trait):
    """All that the op does to memory. Each keyword takes operand or result fields, or `True` for unnamed memory."""

    def __init__(
        self, *, reads: _Touched = (), writes: _Touched = (), allocates: _Touched = (), frees: _Touched = ()
    ) -> None:
        self._touched = dict(zip(EffectKind, (reads, writes, allocates, frees), strict=True))

    def _of(self, op: Operation) -> Iterator[Effect]:
        definition = op.definition
        for kind, touched in self._touched.items():
            if touched is True:
                yield Effect(kind)
                continue
            for field in map(definition.field, touched or ()):
                if not isinstance(field, ValueField):
                    raise DeclarationError(f"'{op.name}' has an effect on '{field.name}', which holds no values")
                layout = definition.operands if field.kind == "operands" else definition.results
                yield from (Effect(kind, value) for value in layout.split(op)[field.name])


class NoMemoryEffect(Effects):
    """The op does not touch memory."""


class RecursiveEffects(Trait):
    """The op has the effects of the ops inside it, besides any that it declares."""


class HasEffects(Interface):
    """An op whose effects depend on more than its class."""

    __slots__ = ()

    def effects(self) -> Iterable[Effect]:
        """Hook: all that this op does to memory."""
        raise NotImplementedError


class AlwaysSpeculatable(Trait):
    """The op finishes, without undefined behaviour, whatever its operands."""


class RecursivelySpeculatable(Trait):
    """The op is speculatable if all ops inside it are."""


class ConditionallySpeculatable(Interface):
    """An op that is speculatable only sometimes, such as a division by a constant."""

    __slots__ = ()

    def is_speculatable(self) -> bool:
        """Hook: whether this op is. With `RecursivelySpeculatable`, the ops inside must be so too."""
        raise NotImplementedError


class Pure(Trait):
    """The op only computes its results, so it may be erased, merged or moved freely."""

    implies = (NoMemoryEffect, AlwaysSpeculatable)


def with_contents(op: Operation, trait: type[Trait], known: Container[Operation] = ()) -> Iterator[Operation]:
    """`op` and, one by one in textual order, the ops inside each op that has `trait` and is not `known`."""
    stack: list[Iterator[Operation]] = [iter([op])]
    while stack:
        for op in stack[-1]:
            yield op
            if op.regions and op.has_trait(trait) and op not in known:
                stack.append(chain.from_iterable(chain.from_iterable(op.regions)))
                break
        else:
            stack.pop()


def effects_of(op: Operation, *, nested: bool = True) -> list[Effect] | None:
    """All that `op` does to memory, or `None` if that is not known. Without `nested`, the ops inside are left out."""
    found: list[Effect] = []
    for current in with_contents(op, RecursiveEffects) if nested and op.regions else (op,):
        if (stated := HasEffects.of(current)) is not None:
            found += stated.effects()
        elif current.has_trait(Effects):
            found += [
                e for trait in current.definition.traits if isinstance(trait, Effects) for e in trait._of(current)
            ]
        elif not current.has_trait(RecursiveEffects):
            return None
    return found


def is_speculatable(op: Operation, *, nested: bool = True) -> bool:
    """Whether `op` is known to finish without undefined behaviour. This says nothing of its effects.

    Without `nested`, the ops inside are taken to be so.
    """
    for current in with_contents(op, RecursivelySpeculatable) if nested and op.regions else (op,):
        if (conditional := ConditionallySpeculatable.of(current)) is not None:
            if not conditional.is_speculatable():
                return False
        elif not (current.has_trait(AlwaysSpeculatable) or current.has_trait(RecursivelySpeculatable)):
            return False
    return True
