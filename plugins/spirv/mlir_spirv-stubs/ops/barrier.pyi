# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location
from mlir_spirv.enums import Scope
from mlir_core import Operation, Property
from mlir_spirv.attributes import MemorySemanticsAttr, ScopeAttr
from mlir_spirv.enums import MemorySemantics
def check_one_ordering(op: Operation, semantics: MemorySemanticsAttr) -> None: ...
class ControlBarrierOp(Operation):
    execution_scope = Property(ScopeAttr)
    memory_scope = Property(ScopeAttr)
    memory_semantics = Property(MemorySemanticsAttr)
    __match_args__ = ('execution_scope', 'memory_scope', 'memory_semantics')
    def __init__(self, execution_scope: ScopeAttr | Scope | int | str, memory_scope: ScopeAttr | Scope | int | str, memory_semantics: MemorySemanticsAttr | MemorySemantics | int | str, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MemoryBarrierOp(Operation):
    memory_scope = Property(ScopeAttr)
    memory_semantics = Property(MemorySemanticsAttr)
    __match_args__ = ('memory_scope', 'memory_semantics')
    def __init__(self, memory_scope: ScopeAttr | Scope | int | str, memory_semantics: MemorySemanticsAttr | MemorySemantics | int | str, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
