# Written by `mlir-core stubs`. Do not edit.
from mlir_core import ValueLike
from collections.abc import Iterable, Sequence
from typing import Any
from mlir_builtin import AffineMapAttr, ArrayAttrOf, DenseElementsOf, I64Attr, IntegerEnumAttr, ShapedOf, i32, index
from mlir_core import Body, ConditionallySpeculatable, LoopLike, LoopRange, Operation, Property, Type, VariadicOperand, VariadicResult
from mlir_dialects.affine.dialect import AppliedMap
from mlir_dialects.common.atomic_kinds import AtomicRMWKind
from mlir_dialects.common.interfaces import HasAffineOperands
_Reduction = IntegerEnumAttr(AtomicRMWKind)
_GroupSizes = DenseElementsOf(ShapedOf(i32))
class ParallelOp(Operation, LoopLike, ConditionallySpeculatable, HasAffineOperands):
    reductions = Property(ArrayAttrOf(_Reduction))
    lower_map = Property(AffineMapAttr)
    lower_groups = Property(_GroupSizes)
    upper_map = Property(AffineMapAttr)
    upper_groups = Property(_GroupSizes)
    steps = Property(ArrayAttrOf(I64Attr))
    inputs = VariadicOperand(index)
    body = Body(blocks=1)
    outputs = VariadicResult()
    def __init__(self, lower: Sequence[AppliedMap | ValueLike | int], upper: Sequence[AppliedMap | ValueLike | int], steps: Iterable[int] | None=..., reductions: Iterable[AtomicRMWKind | str]=..., result_types: Sequence[Type]=..., **options: Any) -> None: ...
    @property
    def lower(self) -> list[AppliedMap]: ...
    @property
    def upper(self) -> list[AppliedMap]: ...
    @property
    def step_values(self) -> list[int]: ...
    @property
    def reduction_kinds(self) -> list[AtomicRMWKind]: ...
    def is_speculatable(self) -> bool: ...
    @property
    def is_parallel(self) -> bool: ...
    @property
    def loop_ranges(self) -> Sequence[LoopRange]: ...
    __match_args__ = ('reductions', 'lower_map', 'lower_groups', 'upper_map', 'upper_groups', 'steps', 'inputs', 'body')
