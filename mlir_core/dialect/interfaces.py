"""Interfaces: behaviour that generic code can ask of any op, type or attribute."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

if TYPE_CHECKING:
    from mlir_core.context import Context

Subject = TypeVar("Subject")


class Interface:
    """The base of all interfaces. A class implements one by inheriting from it, or through a plugin's `Model`.

    Give an interface `__slots__ = ()`. One for ops may list `traits` that its implementers get too.
    """

    __slots__ = ()

    @classmethod
    def of(cls, subject: Any, context: Context | None = None) -> Self | None:
        """`subject` seen through this interface, or `None` if it does not implement it.

        Attached models are looked up in `context`: by default an op's own, and else that of all installed plugins.
        """
        if isinstance(subject, cls):
            return subject
        if context is None:
            from mlir_core.context import context_of

            context = context_of(subject)
        model = context._attached_model(type(subject), cls)
        found: Self | None = None if model is None else model(subject)
        return found

    def verify_interface(self) -> None:
        """Hook: check what the interface demands of an op. Each interface's own version runs; do not call `super`."""

    def verify_interface_regions(self) -> None:
        """Hook: like `verify_interface`, but called once the ops in the op's regions have been verified."""


class Model(Generic[Subject]):
    """An implementation of an interface for somebody else's class: `class AddCost(Model[AddIOp], Cost)`."""

    __slots__ = ("subject",)

    def __init__(self, subject: Subject) -> None:
        self.subject = subject


def subject_of(implementation: Interface) -> Any:
    """The op, type or attribute behind an interface, which is either itself or the subject of a model."""
    return implementation.subject if isinstance(implementation, Model) else implementation
