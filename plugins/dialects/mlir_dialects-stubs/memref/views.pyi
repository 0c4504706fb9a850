# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_builtin import ArrayAttr
from mlir_core import Attribute, Location, Operation, Type, ValueLike
from collections.abc import Iterable, Sequence
from typing import Any
from mlir_builtin import AffineMapAttr, DenseI64Array, MemRefType, index
from mlir_builtin.reassociation import Reassociation
from mlir_builtin.slices import SliceLike
from mlir_core import ConditionallySpeculatable, Operand, Property, Result, Value, VariadicOperand
from mlir_dialects.common.interfaces import HasDynamicSizes
from mlir_dialects.common.named_results import NamedResultOp
from mlir_dialects.memref.dialect import StridedMemRef
from mlir_dialects.memref.strides import Groups
class SubViewOp(NamedResultOp, SliceLike, ConditionallySpeculatable, HasDynamicSizes):
    source = Operand(StridedMemRef)
    offsets = VariadicOperand(index)
    sizes = VariadicOperand(index)
    strides = VariadicOperand(index)
    static_offsets = Property(DenseI64Array)
    static_sizes = Property(DenseI64Array)
    static_strides = Property(DenseI64Array)
    result = Result(StridedMemRef)
    passes_on_affine_symbols = True
    def __init__(self, source: Value[MemRefType] | Operation, offsets: Iterable[ValueLike | int], sizes: Iterable[ValueLike | int], strides: Iterable[ValueLike | int], result: MemRefType | None=..., *, drop: Sequence[int]=..., **options: Any) -> None: ...
    @property
    def slice_ranks(self) -> tuple[int, int, int]: ...
    @property
    def unreduced_type(self) -> MemRefType: ...
    @property
    def dropped_dimensions(self) -> list[int]: ...
    def is_speculatable(self) -> bool: ...
    @property
    def dynamic_result_sizes(self) -> Sequence[Value]: ...
    __match_args__ = ('source', 'offsets', 'sizes', 'strides', 'static_offsets', 'static_sizes', 'static_strides')
class TransposeOp(NamedResultOp):
    source = Operand(StridedMemRef)
    permutation = Property(AffineMapAttr)
    result = Result(StridedMemRef)
    def __init__(self, source: Value[MemRefType] | Operation, order: Sequence[int], result: MemRefType | None=..., **options: Any) -> None: ...
    __match_args__ = ('source', 'permutation')
class _RegroupingOp(NamedResultOp, ConditionallySpeculatable):
    source = Operand(StridedMemRef)
    reassociation = Property(Reassociation)
    result = Result(StridedMemRef)
    @property
    def groups(self) -> list[list[int]]: ...
    __match_args__ = ('source', 'reassociation')
    def __init__(self, source: ValueLike, reassociation: ArrayAttr | Iterable[Any], *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ExpandShapeOp(_RegroupingOp):
    output_shape = VariadicOperand(index)
    static_output_shape = Property(DenseI64Array)
    def __init__(self, source: Value[MemRefType] | Operation, groups: Groups, shape: Iterable[ValueLike | int], result: MemRefType | None=..., **options: Any) -> None: ...
    @property
    def mixed_output_shape(self) -> list[Value | int]: ...
    def is_speculatable(self) -> bool: ...
    __match_args__ = ('source', 'reassociation', 'output_shape', 'static_output_shape')
class CollapseShapeOp(_RegroupingOp):
    def __init__(self, source: Value[MemRefType] | Operation, groups: Groups, result: MemRefType | None=..., **options: Any) -> None: ...
    def is_speculatable(self) -> bool: ...
