# Written by `mlir-core stubs`. Do not edit.
from mlir_builtin import IntegerAttr
from mlir_core import Location, ValueLike
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from mlir_builtin import MemRefOf, MemRefType, index
from mlir_core import Attribute, Block, Body, InlinerInterface, Operand, Operation, OptionalOperand, OptionalProperty, Region, RegionBranchLike, Result, Type, Value, VariadicOperand, VariadicResult
from mlir_dialects.common.accesses import Alignment
from mlir_dialects.common.interfaces import HasDynamicSizes
from mlir_dialects.common.named_results import NamedResultOp
from mlir_dialects.memref.dialect import AnyMemRef, RankedMemRef, memref
class AllocationOp(NamedResultOp, HasDynamicSizes):
    dynamic_sizes = VariadicOperand(index)
    symbols = VariadicOperand(index)
    alignment = OptionalProperty(Alignment)
    result = Result(RankedMemRef)
    def __init__(self, type: MemRefType, dynamic_sizes: Iterable[ValueLike]=..., symbols: Iterable[ValueLike]=..., **options: Any) -> None: ...
    @property
    def dynamic_result_sizes(self) -> Sequence[Value]: ...
    __match_args__ = ('dynamic_sizes', 'symbols', 'alignment')
class AllocOp(AllocationOp, InlinerInterface):
    allocates_on_stack = False
    passes_on_affine_symbols = True
class AllocaOp(AllocationOp, InlinerInterface):
    allocates_on_stack = True
    def build_allocation_scope(self, body: Block, results: list[Value]) -> Operation: ...
class ReallocOp(Operation, InlinerInterface):
    source = Operand(MemRefOf(rank=1))
    dynamic_size = OptionalOperand(index)
    alignment = OptionalProperty(Alignment)
    result = Result(MemRefOf(rank=1))
    allocates_on_stack = False
    __match_args__ = ('source', 'dynamic_size', 'alignment')
    def __init__(self, source: ValueLike, dynamic_size: ValueLike | None=..., alignment: IntegerAttr | int | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DeallocOp(Operation):
    memref = Operand(AnyMemRef)
    __match_args__ = ('memref',)
    def __init__(self, memref: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AllocaScopeReturnOp(Operation):
    values = VariadicOperand()
    __match_args__ = ('values',)
    def __init__(self, values: Iterable[ValueLike]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AllocaScopeOp(Operation, RegionBranchLike, InlinerInterface):
    body = Body(blocks=1)
    outputs = VariadicResult()
    def __init__(self, result_types: Sequence[Type]=..., **options: Any) -> None: ...
    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]: ...
    def is_legal_to_inline_into(self, region: Region, body: Region) -> bool: ...
    __match_args__ = ('body',)
