"""Ops that work out a `!tosa.shape`."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from mlir_builtin import DenseElementsAttr, I32Attr, RankedTensorType, i32, index
from mlir_core import ConstantLike, Folded, Operand, Property, Result, Traits, Type, VariadicOperand
from mlir_dialects.tosa.base import GivesShape, PureOp, declare, known_integers
from mlir_dialects.tosa.constraints import Indices, TensorWithAxis, tensor_of
from mlir_dialects.tosa.dialect import ShapeType, tosa


class ShapeOp(PureOp):
    """An op that gives a shape."""

    output = Result(ShapeType)
    traits: ClassVar[Traits] = (GivesShape,)

    def check(self) -> None:
        self.check_shape_operands()


@tosa.op("const_shape")
class ConstShapeOp(ShapeOp):
    """Give a constant shape: `ConstShapeOp([2, 3])`."""

    values = Property(Indices)
    traits = (ConstantLike,)

    def __init__(self, values: DenseElementsAttr | Iterable[int], **options: Any) -> None:
        if not isinstance(values, DenseElementsAttr):
            entries = list(values)
            values = DenseElementsAttr(entries, RankedTensorType([len(entries)], index))
        super().__init__(values, **options)

    def infer_result_types(self) -> Sequence[Type]:
        if len(self.values.shape) != 1:
            raise self.error(f"needs a flat list of values, but has {self.values.type}")
        return [ShapeType(self.values.element_count)]

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        return inferred[0] is self.output.type or (inferred[0], self.output.type) == (ShapeType(1), ShapeType(0))

    def fold(self) -> Folded:
        return self.values


@tosa.op("dim")
class DimOp(ShapeOp):
    """Give the size of a tensor along an axis."""

    input1 = Operand(TensorWithAxis)
    axis = Property(I32Attr)
    output = Result(ShapeType(1))

    def check(self) -> None:
        if self.input1.type.has_rank:
            self.checked_axis(self.axis.value, self.input1)


@tosa.op("concat_shape")
class ConcatShapeOp(ShapeOp):
    """Join shapes."""

    input = VariadicOperand(ShapeType)

    def infer_result_types(self) -> Sequence[Type]:
        return [ShapeType(sum(type.rank for type in self.operand_types if isinstance(type, ShapeType)))]


@tosa.op("slice_shape")
class SliceShapeOp(ShapeOp):
    """Give `size` entries of a shape, from `start` on."""

    input = Operand(ShapeType)
    start = Operand(tensor_of(i32, shape=[1]))
    size = Operand(tensor_of(i32, shape=[1]))
    may_trap = True

    def infer_result_types(self) -> Sequence[Type]:
        if self.results:
            return self.result_types
        if not (size := known_integers(self.size)) or size[0] <= 0:
            raise self.error("needs a type for its result, or a positive constant as its size")
        return [ShapeType(size[0])]

    def check(self) -> None:
        super().check()
        start, size = known_integers(self.start), known_integers(self.size)
        if start and start[0] < 0:
            raise self.error(f"cannot start at {start[0]}")
        if size and (size[0] <= 0 or size[0] != self.output.type.rank):
            raise self.error(f"cannot give {size[0]} entries as {self.output.type}")
        if start and size and start[0] + size[0] > self.input.type.rank:
            raise self.error(f"reaches past the end of {self.input.type}")


class _UnaryShapeOp(ShapeOp):
    input = Operand(ShapeType)
    output = Result(ShapeType, same_as=input)
    may_trap = True


class _BinaryShapeOp(ShapeOp):
    input1 = Operand(ShapeType)
    input2 = Operand(ShapeType, same_as=input1)
    output = Result(ShapeType, same_as=input1)


class _DividingShapeOp(_BinaryShapeOp):
    may_trap = True


Exp2ShapeOp = declare("exp2_shape", _UnaryShapeOp, "Raise 2 to the power of each entry.")
Log2CeilShapeOp = declare("log2_ceil_shape", _UnaryShapeOp, "Give each entry's binary logarithm, rounded up.")
Log2FloorShapeOp = declare("log2_floor_shape", _UnaryShapeOp, "Give each entry's binary logarithm, rounded down.")
AddShapeOp = declare("add_shape", _BinaryShapeOp, "Add shapes, entry by entry.")
SubShapeOp = declare("sub_shape", _BinaryShapeOp, "Subtract shapes, entry by entry.")
MulShapeOp = declare("mul_shape", _BinaryShapeOp, "Multiply shapes, entry by entry.")
MaxShapeOp = declare("max_shape", _BinaryShapeOp, "Give the greater of each pair of entries.")
MinShapeOp = declare("min_shape", _BinaryShapeOp, "Give the lesser of each pair of entries.")
DivCeilShapeOp = declare("div_ceil_shape", _DividingShapeOp, "Divide shapes, entry by entry, and round up.")
DivFloorShapeOp = declare("div_floor_shape", _DividingShapeOp, "Divide shapes, entry by entry, and round down.")
ModShapeOp = declare("mod_shape", _DividingShapeOp, "Give the remainder of each pair of entries.")
