# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable
from mlir_builtin import ArrayAttr, DenseArrayAttr, IntegerAttr
from mlir_core import Attribute, Location, ValueLike
from collections.abc import Mapping, Sequence
from typing import Any
from mlir_builtin import AffineMap, AffineMapAttr, AnyFloat, ArrayAttrOf, BoolAttr, DenseI64Array, I64Attr, VectorOf, VectorType
from mlir_core import Operand, Operation, OptionalOperand, Property, Result, Type
from mlir_dialects.arith import FastMathAttr, FastMathFlags
from mlir_dialects.common.iteration import HasIndexingMaps, IteratorType
from mlir_dialects.vector.dialect import AnyVector, CombiningKind, CombiningKindAttr, IteratorTypeAttr, VectorWithDims
from mlir_dialects.vector.masks import MaskableLike
_FloatVector = VectorOf(AnyFloat)
class ContractionOp(Operation, HasIndexingMaps, MaskableLike):
    lhs = Operand(VectorWithDims)
    rhs = Operand(VectorWithDims)
    acc = Operand()
    indexing_maps = Property(ArrayAttrOf(AffineMapAttr))
    iterator_types = Property(ArrayAttrOf(IteratorTypeAttr))
    kind = Property(CombiningKindAttr)
    result = Result()
    @property
    def maps(self) -> Sequence[AffineMap]: ...
    @property
    def iterators(self) -> Sequence[IteratorType]: ...
    def expected_mask_type(self) -> VectorType: ...
    __match_args__ = ('lhs', 'rhs', 'acc', 'indexing_maps', 'iterator_types', 'kind')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, acc: ValueLike, indexing_maps: ArrayAttr | Iterable[Any], iterator_types: ArrayAttr | Iterable[Any], kind: CombiningKindAttr | CombiningKind | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class OuterProductOp(Operation, MaskableLike):
    lhs = Operand(VectorOf(rank=1))
    rhs = Operand()
    acc = OptionalOperand(VectorWithDims)
    kind = Property(CombiningKindAttr)
    result = Result(VectorWithDims)
    def expected_mask_type(self) -> VectorType: ...
    __match_args__ = ('lhs', 'rhs', 'acc', 'kind')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, acc: ValueLike | None=..., kind: CombiningKindAttr | CombiningKind | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FMAOp(Operation):
    lhs = Operand(_FloatVector)
    rhs = Operand(_FloatVector)
    acc = Operand(_FloatVector)
    result = Result(_FloatVector)
    __match_args__ = ('lhs', 'rhs', 'acc')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, acc: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ReductionOp(Operation, MaskableLike):
    kind = Property(CombiningKindAttr)
    source = Operand(VectorOf(rank=(0, 1)))
    acc = OptionalOperand()
    fastmath = Property(FastMathAttr)
    result = Result()
    def expected_mask_type(self) -> VectorType: ...
    __match_args__ = ('kind', 'source', 'acc', 'fastmath')
    def __init__(self, kind: CombiningKindAttr | CombiningKind | int | str, source: ValueLike, acc: ValueLike | None=..., fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MultiDimReductionOp(Operation, MaskableLike):
    kind = Property(CombiningKindAttr)
    source = Operand(VectorWithDims)
    acc = Operand()
    reduction_dims = Property(DenseI64Array)
    result = Result()
    def expected_mask_type(self) -> VectorType: ...
    __match_args__ = ('kind', 'source', 'acc', 'reduction_dims')
    def __init__(self, kind: CombiningKindAttr | CombiningKind | int | str, source: ValueLike, acc: ValueLike, reduction_dims: DenseArrayAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ScanOp(Operation):
    kind = Property(CombiningKindAttr)
    source = Operand(VectorWithDims)
    initial_value = Operand(AnyVector)
    reduction_dim = Property(I64Attr)
    inclusive = Property(BoolAttr)
    dest = Result(VectorWithDims)
    accumulated_value = Result(AnyVector)
    __match_args__ = ('kind', 'source', 'initial_value', 'reduction_dim', 'inclusive')
    def __init__(self, kind: CombiningKindAttr | CombiningKind | int | str, source: ValueLike, initial_value: ValueLike, reduction_dim: IntegerAttr | int, inclusive: IntegerAttr | int, *, dest: Type=..., accumulated_value: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
