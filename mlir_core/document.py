"""What travels with a top-level op without being part of the IR."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mlir_core.context import Context
    from mlir_core.ir.value import Value
    from mlir_core.resources import ResourceSections
    from mlir_core.source import Source


class EditListener:
    """Follows the edits to a document's IR that a side table must know of."""

    def value_replaced(self, old: Value, new: Value) -> None:
        """Hook: all uses of `old` are about to become uses of `new`."""

    def cloned(self, copies: Mapping[Any, Any]) -> None:
        """Hook: IR was cloned; `copies` maps each op, block and value in it to its copy."""


class Document:
    """The context of a piece of IR, and the side tables about it, which no pass or verifier looks at."""

    __slots__ = ("context", "external_resources", "listeners", "source", "tables", "unclaimed_dialect_resources")

    def __init__(self, context: Context, source: Source | None = None) -> None:
        self.context = context
        self.source = source
        self.listeners: list[EditListener] = []
        self.tables: dict[type, Any] = {}
        """Plugins' side tables, each under its own class."""
        self.external_resources: ResourceSections = {}
        self.unclaimed_dialect_resources: ResourceSections = {}
        """The resources of unregistered dialects, kept to be written back."""
