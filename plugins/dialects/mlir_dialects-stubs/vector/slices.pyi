# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import IntegerAttr
from mlir_core import Attribute, Location, ValueLike
from typing import Any
from mlir_builtin import ArrayAttr, ArrayAttrOf, I64Attr, VectorOf
from mlir_core import Operand, Operation, Property, Result, Type
from mlir_dialects.vector.dialect import VectorWithDims
_Integers = ArrayAttrOf(I64Attr)
_Line = VectorOf(rank=1)
_ScalableLine = VectorOf(rank=1, scalable=True)
class ExtractStridedSliceOp(Operation):
    source = Operand(VectorWithDims)
    offsets = Property(_Integers)
    sizes = Property(_Integers)
    strides = Property(_Integers)
    result = Result(VectorWithDims)
    @property
    def corner(self) -> list[int]: ...
    __match_args__ = ('source', 'offsets', 'sizes', 'strides')
    def __init__(self, source: ValueLike, offsets: ArrayAttr | Iterable[Any], sizes: ArrayAttr | Iterable[Any], strides: ArrayAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class InsertStridedSliceOp(Operation):
    value = Operand(VectorWithDims)
    dest = Operand(VectorWithDims)
    offsets = Property(_Integers)
    strides = Property(_Integers)
    result = Result(VectorWithDims)
    __match_args__ = ('value', 'dest', 'offsets', 'strides')
    def __init__(self, value: ValueLike, dest: ValueLike, offsets: ArrayAttr | Iterable[Any], strides: ArrayAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ScalableExtractOp(Operation):
    source = Operand(_ScalableLine)
    pos = Property(I64Attr)
    result = Result(_Line)
    __match_args__ = ('source', 'pos')
    def __init__(self, source: ValueLike, pos: IntegerAttr | int, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ScalableInsertOp(Operation):
    value = Operand(_Line)
    dest = Operand(_ScalableLine)
    pos = Property(I64Attr)
    result = Result(_ScalableLine)
    __match_args__ = ('value', 'dest', 'pos')
    def __init__(self, value: ValueLike, dest: ValueLike, pos: IntegerAttr | int, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
