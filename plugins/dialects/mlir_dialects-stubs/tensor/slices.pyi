# Written by `mlir-core stubs`. Do not edit.
from mlir_core import ValueLike
from collections.abc import Sequence
from typing import Any
from mlir_builtin import DenseI64Array, RankedTensorOf, RankedTensorType, index
from mlir_builtin.slices import SliceLike
from mlir_core import ConditionallySpeculatable, Operand, Operation, Property, Result, Value, VariadicOperand
from mlir_dialects.common.interfaces import DestinationStyleLike, ParallelUpdateLike
from mlir_dialects.common.named_results import NamedResultOp
class _SliceOp(Operation, SliceLike):
    static_offsets = Property(DenseI64Array)
    static_sizes = Property(DenseI64Array)
    static_strides = Property(DenseI64Array)
    @property
    def whole_type(self) -> RankedTensorType: ...
    @property
    def slice_type(self) -> RankedTensorType: ...
    @property
    def slice_ranks(self) -> tuple[int, int, int]: ...
class ExtractSliceOp(_SliceOp, NamedResultOp, ConditionallySpeculatable):
    source = Operand(RankedTensorOf())
    offsets = VariadicOperand(index)
    sizes = VariadicOperand(index)
    strides = VariadicOperand(index)
    result = Result(RankedTensorOf())
    result_name = 'extracted_slice'
    def __init__(self, source: Value[RankedTensorType] | Operation, offsets: Sequence[ValueLike | int], sizes: Sequence[ValueLike | int], strides: Sequence[ValueLike | int] | None=..., **options: Any) -> None: ...
    @property
    def whole_type(self) -> RankedTensorType: ...
    @property
    def slice_type(self) -> RankedTensorType: ...
    def is_speculatable(self) -> bool: ...
    __match_args__ = ('static_offsets', 'static_sizes', 'static_strides', 'source', 'offsets', 'sizes', 'strides')
class _SliceInsertion(_SliceOp):
    source = Operand(RankedTensorOf())
    dest = Operand(RankedTensorOf())
    offsets = VariadicOperand(index)
    sizes = VariadicOperand(index)
    strides = VariadicOperand(index)
    def __init__(self, source: ValueLike, dest: ValueLike, offsets: Sequence[ValueLike | int], sizes: Sequence[ValueLike | int], strides: Sequence[ValueLike | int] | None=..., **options: Any) -> None: ...
    @property
    def whole_type(self) -> RankedTensorType: ...
    @property
    def slice_type(self) -> RankedTensorType: ...
    __match_args__ = ('static_offsets', 'static_sizes', 'static_strides', 'source', 'dest', 'offsets', 'sizes', 'strides')
class InsertSliceOp(_SliceInsertion, NamedResultOp, ConditionallySpeculatable, DestinationStyleLike):
    result = Result(RankedTensorOf())
    result_name = 'inserted_slice'
    def is_speculatable(self) -> bool: ...
    @property
    def destinations(self) -> Sequence[Value]: ...
    __match_args__ = ('static_offsets', 'static_sizes', 'static_strides', 'source', 'dest', 'offsets', 'sizes', 'strides')
class ParallelInsertSliceOp(_SliceInsertion, ParallelUpdateLike):
    @property
    def updated_values(self) -> Sequence[Value]: ...
