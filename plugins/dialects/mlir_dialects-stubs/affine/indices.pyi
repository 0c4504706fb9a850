# Written by `mlir-core stubs`. Do not edit.
from mlir_core import ValueLike
from collections.abc import Iterable, Sequence
from typing import Any
from mlir_builtin import AffineMap, AffineMapAttr, DenseI64Array, NativeFlag, index
from mlir_core import ConditionallySpeculatable, Operand, Operation, Property, Result, Value, VariadicOperand, VariadicResult
from mlir_dialects.common.interfaces import HasAffineOperands
class _MapOp(Operation, ConditionallySpeculatable, HasAffineOperands):
    map = Property(AffineMapAttr)
    inputs = VariadicOperand(index)
    result = Result(index)
    def __init__(self, map: AffineMap | AffineMapAttr, inputs: Sequence[ValueLike]=..., **options: Any) -> None: ...
    def is_speculatable(self) -> bool: ...
    __match_args__ = ('map', 'inputs')
class ApplyOp(_MapOp): ...
class MinOp(_MapOp): ...
class MaxOp(_MapOp): ...
class _BasisOp(Operation, HasAffineOperands):
    dynamic_basis: VariadicOperand
    static_basis = Property(DenseI64Array)
    @property
    def basis(self) -> list[Value | int]: ...
class DelinearizeIndexOp(_BasisOp, ConditionallySpeculatable):
    linear_index = Operand(index)
    dynamic_basis = VariadicOperand(index)
    multi_index = VariadicResult(index)
    def __init__(self, linear_index: ValueLike, basis: Iterable[ValueLike | int], *, has_outer_bound: bool=..., **options: Any) -> None: ...
    def is_speculatable(self) -> bool: ...
    __match_args__ = ('static_basis', 'linear_index', 'dynamic_basis')
class LinearizeIndexOp(_BasisOp):
    multi_index = VariadicOperand(index)
    dynamic_basis = VariadicOperand(index)
    disjoint_flag = NativeFlag()
    linear_index = Result(index)
    def __init__(self, multi_index: Sequence[ValueLike], basis: Iterable[ValueLike | int], *, disjoint: bool=..., **options: Any) -> None: ...
    @property
    def disjoint(self) -> bool: ...
    __match_args__ = ('static_basis', 'multi_index', 'dynamic_basis', 'disjoint_flag')
