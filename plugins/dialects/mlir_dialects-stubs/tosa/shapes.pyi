# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_builtin import IntegerAttr
from mlir_core import Attribute, Location, ValueLike
from collections.abc import Iterable
from typing import Any
from mlir_builtin import DenseElementsAttr, I32Attr, i32
from mlir_core import Operand, Property, Result, Type, VariadicOperand
from mlir_dialects.tosa.base import PureOp
from mlir_dialects.tosa.constraints import Indices, TensorWithAxis, tensor_of
from mlir_dialects.tosa.dialect import ShapeType
class ShapeOp(PureOp):
    output = Result(ShapeType)
class ConstShapeOp(ShapeOp):
    values = Property(Indices)
    def __init__(self, values: DenseElementsAttr | Iterable[int], **options: Any) -> None: ...
    __match_args__ = ('values',)
class DimOp(ShapeOp):
    input1 = Operand(TensorWithAxis)
    axis = Property(I32Attr)
    output = Result(ShapeType(1))
    __match_args__ = ('input1', 'axis')
    def __init__(self, input1: ValueLike, axis: IntegerAttr | int, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ConcatShapeOp(ShapeOp):
    input = VariadicOperand(ShapeType)
    __match_args__ = ('input',)
    def __init__(self, input: Iterable[ValueLike]=..., *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SliceShapeOp(ShapeOp):
    input = Operand(ShapeType)
    start = Operand(tensor_of(i32, shape=[1]))
    size = Operand(tensor_of(i32, shape=[1]))
    may_trap = True
    __match_args__ = ('input', 'start', 'size')
    def __init__(self, input: ValueLike, start: ValueLike, size: ValueLike, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _UnaryShapeOp(ShapeOp):
    input = Operand(ShapeType)
    output = Result(ShapeType)
    may_trap = True
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _BinaryShapeOp(ShapeOp):
    input1 = Operand(ShapeType)
    input2 = Operand(ShapeType)
    output = Result(ShapeType)
    __match_args__ = ('input1', 'input2')
    def __init__(self, input1: ValueLike, input2: ValueLike, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _DividingShapeOp(_BinaryShapeOp):
    may_trap = True
class Exp2ShapeOp(_UnaryShapeOp): ...
class Log2CeilShapeOp(_UnaryShapeOp): ...
class Log2FloorShapeOp(_UnaryShapeOp): ...
class AddShapeOp(_BinaryShapeOp): ...
class SubShapeOp(_BinaryShapeOp): ...
class MulShapeOp(_BinaryShapeOp): ...
class MaxShapeOp(_BinaryShapeOp): ...
class MinShapeOp(_BinaryShapeOp): ...
class DivCeilShapeOp(_DividingShapeOp): ...
class DivFloorShapeOp(_DividingShapeOp): ...
class ModShapeOp(_DividingShapeOp): ...
