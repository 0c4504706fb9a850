# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import DenseArrayAttr, IntegerAttr
from mlir_core import Attribute, Location, Type, ValueLike
from typing import Any, overload
from mlir_builtin import AnyFloat, DenseI32Array, I32Attr, RankedTensorOf, UnrankedTensorOf
from mlir_core import AnyOf, Operand, Property, Result, VariadicOperand
from mlir_dialects.tosa.base import Shape, TensorOp
from mlir_dialects.tosa.constraints import IndexMatrix, Integer, Number, Tensor, Tensor3D, TensorWithAxis
from mlir_dialects.tosa.dialect import ShapeType
UNKNOWN = -1
class _RearrangingOp(TensorOp):
    input1 = Operand(TensorWithAxis)
    output = Result(TensorWithAxis)
class IdentityOp(TensorOp):
    input1 = Operand(Tensor)
    output = Result(Tensor)
    __match_args__ = ('input1',)
    def __init__(self, input1: ValueLike, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ConcatOp(TensorOp):
    input1 = VariadicOperand(TensorWithAxis)
    axis = Property(I32Attr)
    output = Result(TensorWithAxis)
    def result_shape(self) -> Shape: ...
    __match_args__ = ('input1', 'axis')
    @overload
    def __init__(self, input1: Iterable[ValueLike]=..., *, axis: IntegerAttr | int, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, input1: Iterable[ValueLike], axis: IntegerAttr | int, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class PadOp(_RearrangingOp):
    padding = Operand(ShapeType)
    pad_const = Operand(AnyOf(RankedTensorOf(Number, shape=[1]), UnrankedTensorOf(Integer, AnyFloat)))
    def result_shape(self) -> Shape: ...
    __match_args__ = ('input1', 'padding', 'pad_const')
    def __init__(self, input1: ValueLike, padding: ValueLike, pad_const: ValueLike, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ReshapeOp(TensorOp):
    input1 = Operand(Tensor)
    shape = Operand(ShapeType)
    output = Result(Tensor)
    def result_shape(self) -> Shape: ...
    __match_args__ = ('input1', 'shape')
    def __init__(self, input1: ValueLike, shape: ValueLike, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ReverseOp(_RearrangingOp):
    axis = Property(I32Attr)
    __match_args__ = ('input1', 'axis')
    def __init__(self, input1: ValueLike, axis: IntegerAttr | int, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SliceOp(_RearrangingOp):
    start = Operand(ShapeType)
    size = Operand(ShapeType)
    may_trap = True
    def result_shape(self) -> Shape: ...
    __match_args__ = ('input1', 'start', 'size')
    def __init__(self, input1: ValueLike, start: ValueLike, size: ValueLike, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class TileOp(_RearrangingOp):
    multiples = Operand(ShapeType)
    def result_shape(self) -> Shape: ...
    __match_args__ = ('input1', 'multiples')
    def __init__(self, input1: ValueLike, multiples: ValueLike, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class TransposeOp(_RearrangingOp):
    perms = Property(DenseI32Array)
    def result_shape(self) -> Shape: ...
    __match_args__ = ('input1', 'perms')
    def __init__(self, input1: ValueLike, perms: DenseArrayAttr | Iterable[Any], *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GatherOp(TensorOp):
    values = Operand(Tensor3D)
    indices = Operand(IndexMatrix)
    output = Result(Tensor3D)
    may_trap = True
    def result_shape(self) -> Shape: ...
    __match_args__ = ('values', 'indices')
    def __init__(self, values: ValueLike, indices: ValueLike, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ScatterOp(TensorOp):
    values_in = Operand(Tensor3D)
    indices = Operand(IndexMatrix)
    input = Operand(Tensor3D)
    values_out = Result(Tensor3D)
    may_trap = True
    def result_shape(self) -> Shape: ...
    __match_args__ = ('values_in', 'indices', 'input')
    def __init__(self, values_in: ValueLike, indices: ValueLike, input: ValueLike, *, values_out: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
