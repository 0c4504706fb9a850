# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable
from mlir_builtin import DenseArrayAttr
from mlir_core import Attribute, Location, ValueLike
from collections.abc import Mapping
from typing import Any
from mlir_builtin import DenseI64Array
from mlir_core import Operand, Operation, Property, Result, Type
from mlir_dialects.vector.dialect import AnyVector, FixedVector, VectorWithDims
class _Conversion(Operation):
    source: Operand[Any]
class BroadcastOp(_Conversion):
    source = Operand()
    result = Result(AnyVector)
    __match_args__ = ('source',)
    def __init__(self, source: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ShapeCastOp(_Conversion):
    source = Operand(AnyVector)
    result = Result(AnyVector)
    __match_args__ = ('source',)
    def __init__(self, source: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BitCastOp(_Conversion):
    source = Operand(AnyVector)
    result = Result(AnyVector)
    __match_args__ = ('source',)
    def __init__(self, source: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class TransposeOp(Operation):
    source = Operand(AnyVector)
    permutation = Property(DenseI64Array)
    result = Result(AnyVector)
    __match_args__ = ('source', 'permutation')
    def __init__(self, source: ValueLike, permutation: DenseArrayAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ShuffleOp(Operation):
    v1 = Operand(FixedVector)
    v2 = Operand(FixedVector)
    mask = Property(DenseI64Array)
    result = Result(VectorWithDims)
    __match_args__ = ('v1', 'v2', 'mask')
    def __init__(self, v1: ValueLike, v2: ValueLike, mask: DenseArrayAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class InterleaveOp(Operation):
    lhs = Operand(AnyVector)
    rhs = Operand(AnyVector)
    result = Result(VectorWithDims)
    __match_args__ = ('lhs', 'rhs')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DeinterleaveOp(Operation):
    source = Operand(VectorWithDims)
    res1 = Result(VectorWithDims)
    res2 = Result(VectorWithDims)
    __match_args__ = ('source',)
    def __init__(self, source: ValueLike, *, res1: Type=..., res2: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
