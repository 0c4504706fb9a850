# Written by `mlir-core stubs`. Do not edit.
from mlir_core import ValueLike
from collections.abc import Sequence
from typing import Any
from mlir_builtin import AffineMap, AffineMapAttr, ArrayAttr, ArrayAttrOf, BoolAttr, RankedTensorOf, VectorType, index
from mlir_core import ConditionallySpeculatable, EffectKind, Operand, Operation, OptionalOperand, OptionalResult, Property, Result, Value, VariadicOperand
from mlir_dialects.common.interfaces import DestinationStyleLike
from mlir_dialects.vector.dialect import AnyVector, Mask
from mlir_dialects.vector.masks import MaskableLike
from mlir_dialects.vector.memory import AccessesBase, BufferOrTensor
_Flags = ArrayAttrOf(BoolAttr)
class _Transfer(Operation, AccessesBase, MaskableLike, ConditionallySpeculatable):
    base: Operand[Any]
    indices: VariadicOperand[Any]
    permutation_map: Property[AffineMapAttr]
    mask: OptionalOperand[VectorType]
    in_bounds: Property[ArrayAttr]
    @property
    def vector_type(self) -> VectorType: ...
    @property
    def dims_in_bounds(self) -> list[bool]: ...
    def dims_surely_in_bounds(self) -> list[bool]: ...
    def is_speculatable(self) -> bool: ...
    def expected_mask_type(self) -> VectorType: ...
class TransferReadOp(_Transfer):
    base = Operand(BufferOrTensor)
    indices = VariadicOperand(index)
    permutation_map = Property(AffineMapAttr)
    padding = Operand()
    mask = OptionalOperand(Mask)
    in_bounds = Property(_Flags)
    result = Result(AnyVector)
    access = EffectKind.READ
    supports_passthru = True
    def __init__(self, base: ValueLike, indices: Sequence[ValueLike], padding: ValueLike, mask: ValueLike | None=..., *, result: VectorType, permutation_map: AffineMap | None=..., in_bounds: Sequence[bool] | None=..., **options: Any) -> None: ...
    @property
    def vector_type(self) -> VectorType: ...
    __match_args__ = ('base', 'indices', 'permutation_map', 'padding', 'mask', 'in_bounds')
class TransferWriteOp(_Transfer, DestinationStyleLike):
    value = Operand(AnyVector)
    base = Operand(BufferOrTensor)
    indices = VariadicOperand(index)
    permutation_map = Property(AffineMapAttr)
    mask = OptionalOperand(Mask)
    in_bounds = Property(_Flags)
    updated = OptionalResult(RankedTensorOf())
    access = EffectKind.WRITE
    def __init__(self, value: ValueLike, base: ValueLike, indices: Sequence[ValueLike], mask: ValueLike | None=..., *, permutation_map: AffineMap | None=..., in_bounds: Sequence[bool] | None=..., **options: Any) -> None: ...
    @property
    def vector_type(self) -> VectorType: ...
    @property
    def destinations(self) -> Sequence[Value]: ...
    __match_args__ = ('value', 'base', 'indices', 'permutation_map', 'mask', 'in_bounds')
