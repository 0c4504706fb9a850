# Written by `mlir-core stubs`. Do not edit.
from mlir_core import ValueLike
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from mlir_builtin import DenseI64Array, Flag, i1, index
from mlir_core import Attribute, Body, Operand, Operation, OptionalProperty, Property, Region, RegionBranchLike, Type, Value, VariadicBody, VariadicResult
class ExecuteRegionOp(Operation, RegionBranchLike):
    no_inline = OptionalProperty(Flag)
    body = Body(min_blocks=1)
    outputs = VariadicResult()
    def __init__(self, result_types: Sequence[Type]=..., *, no_inline: bool=..., **options: Any) -> None: ...
    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]: ...
    __match_args__ = ('no_inline', 'body')
def negated(condition: Value) -> Value | None: ...
class IfOp(Operation, RegionBranchLike):
    condition = Operand(i1)
    then_region = Body(blocks=1)
    else_region = Body(max_blocks=1)
    outputs = VariadicResult()
    def __init__(self, condition: ValueLike, result_types: Sequence[Type]=..., *, has_else: bool=..., **options: Any) -> None: ...
    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]: ...
    __match_args__ = ('condition', 'then_region', 'else_region')
class IndexSwitchOp(Operation, RegionBranchLike):
    selector = Operand(index)
    cases = Property(DenseI64Array)
    default_region = Body(blocks=1)
    case_regions = VariadicBody(blocks=1)
    outputs = VariadicResult()
    def __init__(self, selector: ValueLike, cases: Iterable[int], result_types: Sequence[Type]=..., **options: Any) -> None: ...
    def region_for(self, selector: int) -> Region: ...
    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]: ...
    __match_args__ = ('selector', 'cases', 'default_region', 'case_regions')
