"""Barriers, and the rule for memory semantics that they share with the atomic ops."""

from __future__ import annotations

from mlir_core import Operation, Property
from mlir_spirv.attributes import MemorySemanticsAttr, ScopeAttr
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import MemorySemantics

_ORDERINGS = (
    MemorySemantics.Acquire
    | MemorySemantics.Release
    | MemorySemantics.AcquireRelease
    | MemorySemantics.SequentiallyConsistent
)


def check_one_ordering(op: Operation, semantics: MemorySemanticsAttr) -> None:
    """Refuse semantics that ask for several memory orderings at once."""
    if (semantics.value & _ORDERINGS).value.bit_count() > 1:
        raise op.error("may have only one of Acquire, Release, AcquireRelease and SequentiallyConsistent")


@spirv.op("ControlBarrier")
class ControlBarrierOp(Operation):
    """Wait until every invocation in a scope gets here, and order memory accesses."""

    execution_scope = Property(ScopeAttr)
    memory_scope = Property(ScopeAttr)
    memory_semantics = Property(MemorySemanticsAttr)
    syntax = "$execution_scope `,` $memory_scope `,` $memory_semantics attr-dict"

    def check_signature(self) -> None:
        check_one_ordering(self, self.memory_semantics)


@spirv.op("MemoryBarrier")
class MemoryBarrierOp(Operation):
    """Order the memory accesses on either side, as seen from a scope."""

    memory_scope = Property(ScopeAttr)
    memory_semantics = Property(MemorySemanticsAttr)
    syntax = "$memory_scope `,` $memory_semantics attr-dict"

    def check_signature(self) -> None:
        check_one_ordering(self, self.memory_semantics)
