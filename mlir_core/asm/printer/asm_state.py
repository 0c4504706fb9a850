"""All that one print needs besides the IR: options, names, aliases and resources."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from mlir_core.asm.printer.alias_state import AliasState, join_pieces
from mlir_core.asm.printer.attribute_printer import Piece, PrintOptions
from mlir_core.asm.printer.printer import Printer
from mlir_core.asm.printer.ssa_name_state import SSANameState
from mlir_core.dialect.traits import IsolatedFromAbove
from mlir_core.ir.journal import Snapshot
from mlir_core.ir.names import NameProvider, combine
from mlir_core.support.limits import limits_reported_at
from mlir_core.verify.nesting import check_nesting
from mlir_core.verify.verifier import is_valid

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.block import Block
    from mlir_core.ir.value import Value


class AsmState:
    """How an op is printed. The keywords are those of `PrintOptions`. Make a new state after editing the IR.

    Custom forms rely on valid IR, so the op is verified first, unless `assume_verified`; if it fails, it is printed
    in generic form. A nested op is numbered as part of the nearest isolated op around it. That op is verified
    and numbered once for all prints of the ops in it, until some IR is edited.

    `names` chooses names for values, blocks, types and attributes, ahead of those that the op's document keeps.
    Without `resources`, the text has no metadata block.
    """

    def __init__(
        self,
        op: Operation,
        *,
        names: Mapping[Any, str] | NameProvider | None = None,
        assume_verified: bool = False,
        resources: bool = True,
        **options: Any,
    ) -> None:
        self.op = op
        self._with_resources = resources
        self._provider = combine([names, op.document.name_provider() if op.document else None])
        self.options = PrintOptions(**options)
        self._scope = op
        for self._scope in (op, *op.ancestors()):
            if self._scope.has_trait(IsolatedFromAbove):
                break
        if not (assume_verified or self.options.generic):
            key = self._scope.context
            with self._facts_about_scope() as facts:
                if key not in facts:
                    facts[key] = is_valid(self._scope)
            self.options = self.options._replace(generic=not facts[key])

    @contextmanager
    def _facts_about_scope(self) -> Iterator[dict[object, Any]]:
        """What earlier prints found out. It outlasts the `with` block, whose edits can only be to IR of its own."""
        if self._scope is self.op:
            yield {}
            return
        region = self._scope.regions[0]
        facts = region._snapshot.facts if region._snapshot else {}
        yield facts
        region._snapshot = Snapshot(facts)

    @cached_property
    def _names(self) -> SSANameState:
        provider, options = self._provider, self.options
        version = None if provider is None else (provider, object() if provider.revision is None else provider.revision)
        with self._facts_about_scope() as facts:
            known_version, names = facts.get(options, (None, None))
            if names is None or names.is_renamed or known_version != version:
                if provider is None:
                    names = SSANameState(options).number(self._scope)
                else:
                    names = self.op.context.core_syntax.choose_names(self._scope, options, provider)
                facts[options] = version, names
        return cast("SSANameState", names)

    def name_of(self, item: Value | Block) -> str:
        """How a value or block is spelled: `%0`, `%pair#1`, `^bb2`."""
        return self._names.names[item]

    def to_text(self) -> str:
        """The text of the op. A top-level op comes with its aliases and resources, and ends in a newline."""
        return join_pieces(self._to_pieces())

    def _to_pieces(self) -> list[Piece]:
        check_nesting(self.op, locations=self.options.debug_info)
        with limits_reported_at(self.op):
            names, core = self._names, self.op.context.core_syntax
        with limits_reported_at(self.op), self._facts_about_scope():
            whole_file = self.op.block is None and not self.options.local_scope
            state = AliasState(self.options, whole_file, self._provider)
            if (document := self.op.document) and document.source:
                state.repetition.allow(len(document.source.text))
            pieces = Printer(state, names)._print_root(self.op)
            if whole_file:
                state.use_aliases = False  # What is computed last can add none.
                before, after = core.print_aliases(state)
                pieces = [before, *pieces, "\n", after]
            text = state.finish("".join(pieces))
            metadata = core.print_metadata(self.op, state) if self._with_resources else []
            return text + metadata if whole_file or not metadata else [*text, "\n", *metadata]
