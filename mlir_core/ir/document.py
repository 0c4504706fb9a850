"""The document: the context, source text and side tables that belong to a top-level op."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from mlir_core.ir.names import NameProvider, ParserListener, combine
from mlir_core.ir.region import Region
from mlir_core.support.diagnostics import Diagnostic, MLIRError
from mlir_core.support.resources import ResourceSections

if TYPE_CHECKING:
    from mlir_core.context import Context
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.attributes import Location
    from mlir_core.ir.block import Block
    from mlir_core.ir.value import Value
    from mlir_core.support.source import Source


class EditListener:
    """Is called when a document's values are replaced or its ops cloned, so that a side table can follow."""

    def value_replaced(self, old: Value, new: Value) -> None:
        """Hook: all uses of `old` are about to become uses of `new`."""

    def cloned(self, copies: Mapping[Any, Any]) -> None:
        """Hook: IR was cloned; `copies` maps each op, block and value in it to its copy."""


class Document:
    """The context of a piece of IR, and the side tables about it, which no pass or verifier looks at."""

    __slots__ = (
        "_implicit_module",
        "context",
        "external_resources",
        "listeners",
        "source",
        "tables",
        "unclaimed_dialect_resources",
    )

    def __init__(self, context: Context, source: Source | None = None, *, implicit_module: bool = True) -> None:
        self._implicit_module = implicit_module
        self.context = context
        self.source = source
        self.listeners: list[EditListener] = []
        self.tables: dict[type, Any] = {}
        """Plugins' side tables, each under its own class."""
        self.external_resources: ResourceSections = {}
        """The sections as they were read, claimed by a plugin or not."""
        self.unclaimed_dialect_resources: ResourceSections = {}
        """The resources of unregistered dialects, kept to be written back."""

    def name_provider(self) -> NameProvider | None:
        """The names that plugins keep for this document, if any do. Providers are asked in the order of their names."""
        return combine([entry.load()(self) for entry in self.context._switched_on("name_providers")])

    def parser_listeners(self) -> list[ParserListener]:
        """The plugins' listeners for names. A reader gets them once for a file, and calls each for every definition."""
        return [entry.load()(self) for entry in self.context._switched_on("parser_listeners")]

    def top_level_op(self, block: Block, whole_file: Location) -> Operation:
        """For readers: the op that stands for a file's ops. It wraps them in a module, unless the user said not to."""
        module_name = self.context.core_syntax.top_level_op
        if len(block) == 1 and (not self._implicit_module or block[0].name == module_name):
            return block[0].detach()
        if not self._implicit_module:
            message = f"without an implicit module, the input must have exactly one top-level op, but has {len(block)}"
            raise MLIRError(Diagnostic(message, whole_file))
        wrapper = self.context.op_class(module_name)
        assert wrapper is not None
        return wrapper.create(result_types=(), regions=[Region([block])], location=whole_file)

    @staticmethod
    def sections_to_write(op: Operation) -> ResourceSections:
        """The `external_resources` for a file that holds `op`: what plugins write, and the rest as it was read."""
        return op.context.services.sections.sections_to_write(op)
