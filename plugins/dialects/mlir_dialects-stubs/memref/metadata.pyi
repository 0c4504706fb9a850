# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable
from mlir_builtin import IntegerAttr
from mlir_core import Attribute, Location, ValueLike
from collections.abc import Mapping
from typing import Any
from mlir_builtin import I32Attr, MemRefOf, UnrankedMemRefOf, index
from mlir_core import ConditionallySpeculatable, Operand, Operation, Property, Result, Type, Value, VariadicOperand, VariadicResult
from mlir_dialects.common.accesses import is_power_of_two
from mlir_dialects.common.interfaces import ShapedDimLike
from mlir_dialects.common.named_results import NamedResultOp
from mlir_dialects.memref.dialect import AnyMemRef, RankedMemRef, StridedMemRef, memref
class DimOp(NamedResultOp, ConditionallySpeculatable, ShapedDimLike):
    source = Operand(UnrankedMemRefOf() | MemRefOf(min_rank=1))
    dimension = Operand(index)
    result = Result(index)
    def is_speculatable(self) -> bool: ...
    @property
    def queried_dimension(self) -> tuple[Value[Any], Value]: ...
    __match_args__ = ('source', 'dimension')
    def __init__(self, source: ValueLike, dimension: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class RankOp(Operation):
    memref = Operand(AnyMemRef)
    result = Result(index)
    __match_args__ = ('memref',)
    def __init__(self, memref: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ExtractAlignedPointerAsIndexOp(NamedResultOp):
    source = Operand(AnyMemRef)
    result = Result(index)
    result_name = 'intptr'
    __match_args__ = ('source',)
    def __init__(self, source: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ExtractStridedMetadataOp(Operation):
    source = Operand(StridedMemRef)
    base_buffer = Result(MemRefOf(rank=0, strided=True))
    offset = Result(index)
    sizes = VariadicResult(index)
    strides = VariadicResult(index)
    __match_args__ = ('source',)
    def __init__(self, source: ValueLike, *, base_buffer: Type=..., offset: Type=..., sizes: Iterable[Type]=..., strides: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AssumeAlignmentOp(NamedResultOp):
    memref = Operand(RankedMemRef)
    alignment = Property(I32Attr.where(lambda number: is_power_of_two(number.value), 'a power of two, as an i32'))
    result = Result(RankedMemRef)
    result_name = 'assume_align'
    __match_args__ = ('memref', 'alignment')
    def __init__(self, memref: ValueLike, alignment: IntegerAttr | int, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DistinctObjectsOp(Operation):
    memrefs = VariadicOperand(RankedMemRef)
    outputs = VariadicResult(RankedMemRef)
    __match_args__ = ('memrefs',)
    def __init__(self, memrefs: Iterable[ValueLike]=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
