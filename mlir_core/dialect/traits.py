"""Traits: what is true of every op of a class."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from mlir_core.dialect.definition import OpDefinition
    from mlir_core.dialect.inference import TypeRule
    from mlir_core.dialect.operation import Operation
    from mlir_core.rewrite.folding import Folded


class Trait:
    """The base of all traits. An op lists the class, or an instance if the trait takes arguments."""

    implies: tuple[Trait | type[Trait], ...] = ()

    def check_signature(self, op: Operation) -> None:
        """Hook: a check that looks only at types, properties and attributes. The verifier remembers that it held."""

    def check(self, op: Operation) -> None:
        """Hook: any other check. Raise `op.error(...)`."""

    def check_regions(self, op: Operation) -> None:
        """Hook: like `check`, but called once the ops in its regions have been verified."""

    def fold(self, op: Operation) -> Folded:
        """Hook: like `Operation.fold`, which is tried first."""
        return None

    def _type_rules(self, definition: OpDefinition) -> Iterable[TypeRule]:
        """Hook: the types that follow from others. The verifier checks them too."""
        return ()


Traits: TypeAlias = tuple[Trait | type[Trait], ...]
"""For `traits: ClassVar[Traits] = ...` in a base class, so that a type checker lets its subclasses list others."""


class SameVariadicOperandSize(Trait):
    """All optional and variadic operand fields have the same length, so the op stores no segment sizes."""


class SameVariadicResultSize(Trait):
    """All optional and variadic result fields have the same length, so the op stores no segment sizes."""
