# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, Operation, Type, ValueLike
from collections.abc import Iterable, Sequence
from typing import Any
from mlir_builtin import BaseMemRefType, DenseI64Array, MemRefOf, MemRefType, SignlessIntegerOrIndex, i8, index
from mlir_builtin.slices import SliceLike
from mlir_core import ConditionallySpeculatable, Operand, Property, Result, Value, VariadicOperand
from mlir_dialects.common.interfaces import HasDynamicSizes, ShapedCastLike
from mlir_dialects.common.named_results import NamedResultOp
from mlir_dialects.memref.dialect import AnyMemRef, RankedMemRef, StridedMemRef
class _Cast(NamedResultOp):
    source = Operand(AnyMemRef)
    result = Result(AnyMemRef)
    __match_args__ = ('source',)
    def __init__(self, source: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CastOp(_Cast, ConditionallySpeculatable, ShapedCastLike):
    def is_speculatable(self) -> bool: ...
    @property
    def cast_source(self) -> Value[Any]: ...
class MemorySpaceCastOp(_Cast):
    result_name = 'memspacecast'
class ReinterpretCastOp(NamedResultOp, SliceLike):
    source = Operand(AnyMemRef)
    offsets = VariadicOperand(index)
    sizes = VariadicOperand(index)
    strides = VariadicOperand(index)
    static_offsets = Property(DenseI64Array)
    static_sizes = Property(DenseI64Array)
    static_strides = Property(DenseI64Array)
    result = Result(StridedMemRef)
    def __init__(self, source: Value[BaseMemRefType] | Operation, offset: ValueLike | int, sizes: Iterable[ValueLike | int], strides: Iterable[ValueLike | int], result: MemRefType | None=..., **options: Any) -> None: ...
    @property
    def slice_ranks(self) -> tuple[int, int, int]: ...
    __match_args__ = ('source', 'offsets', 'sizes', 'strides', 'static_offsets', 'static_sizes', 'static_strides')
class ReshapeOp(NamedResultOp):
    source = Operand(AnyMemRef)
    shape = Operand(MemRefOf(SignlessIntegerOrIndex, rank=1))
    result = Result(AnyMemRef)
    __match_args__ = ('source', 'shape')
    def __init__(self, source: ValueLike, shape: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ViewOp(NamedResultOp, HasDynamicSizes):
    source = Operand(MemRefOf(i8, rank=1))
    byte_shift = Operand(index)
    sizes = VariadicOperand(index)
    result = Result(RankedMemRef)
    passes_on_affine_symbols = True
    @property
    def dynamic_result_sizes(self) -> Sequence[Value]: ...
    __match_args__ = ('source', 'byte_shift', 'sizes')
    def __init__(self, source: ValueLike, byte_shift: ValueLike, sizes: Iterable[ValueLike]=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
