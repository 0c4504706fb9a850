"""All that one print needs besides the IR: options, names, aliases and resources."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

from mlir_core.asm.attribute_printer import new_spellings
from mlir_core.asm.metadata import spell_metadata
from mlir_core.asm.naming import DefaultNaming, Names
from mlir_core.asm.op_printer import OpPrinter
from mlir_core.asm.options import PrintOptions
from mlir_core.dialect.structure_traits import IsolatedFromAbove
from mlir_core.ir.block import Block
from mlir_core.ir.verifier import is_valid
from mlir_core.limits import bulk_work

if TYPE_CHECKING:
    from mlir_core.asm.spellings import Spellings
    from mlir_core.ir.operation import Operation
    from mlir_core.ir.value import Value
    from mlir_core.resources import ResourceSections


class AsmState:
    """How an op is printed. The keywords are those of `PrintOptions`. Make a new state after editing the IR.

    Custom forms rely on valid IR, so the op is verified first, unless `assume_verified`; if it fails, it is printed
    in generic form. A nested op is numbered as part of the nearest isolated op around it.
    """

    def __init__(self, op: Operation, *, assume_verified: bool = False, **options: Any) -> None:
        self.op = op
        self.options = PrintOptions(**options)
        self._scope = op
        for self._scope in (op, *op.ancestors()):
            if self._scope.has_trait(IsolatedFromAbove):
                break
        if not (assume_verified or self.options.generic or is_valid(self._scope)):
            self.options = self.options._replace(generic=True)

    @cached_property
    def _names(self) -> Names:
        with bulk_work:
            return DefaultNaming(self._scope, self.options).names

    def name_of(self, item: Value | Block) -> str:
        """How a value or block is spelled: `%0`, `%pair#1`, `^bb2`."""
        return self._names.blocks[item] if isinstance(item, Block) else self._names.values[item]

    def to_text(self) -> str:
        """The text of the op. A top-level op comes with its aliases and resources, and ends in a newline."""
        with bulk_work:
            whole_file = self.op.block is None and not self.options.local_scope
            spellings = new_spellings(self.options, use_aliases=whole_file)
            pieces = OpPrinter(spellings, self._names).print_root(self.op)
            if not whole_file:
                return spellings.finish("".join(pieces))
            before, after = spellings.alias_definitions()
            text = spellings.finish("".join([before, *pieces, "\n", after]))
            return text + self._metadata(spellings)

    def _metadata(self, spellings: Spellings) -> str:
        document = self.op.document
        by_dialect: ResourceSections = {}
        for resource, key in spellings.resource_keys.items():
            if resource.blob is not None:
                by_dialect.setdefault(resource.dialect, {})[key] = resource.blob
        if document is None:
            return spell_metadata(by_dialect, {})
        return spell_metadata(by_dialect | document.unclaimed_dialect_resources, document.external_resources)
