"""Ops that combine the elements along one axis."""

from mlir_builtin import I32Attr, IntegerType, i32
from mlir_core import Operand, Property, Result, Type
from mlir_dialects.tosa.attributes import NanModeAttr
from mlir_dialects.tosa.base import PROPAGATE, HasModes, Shape, TensorOp, element_of, shape_of
from mlir_dialects.tosa.constraints import Tensor, TensorWithAxis
from mlir_dialects.tosa.dialect import tosa


class ReduceOp(TensorOp):
    """An op that shrinks `axis` to a size of 1."""

    input = Operand(TensorWithAxis)
    axis = Property(I32Attr)
    output = Result(TensorWithAxis)

    def result_shape(self) -> Shape:
        axis, shape = self.checked_axis(self.axis.value, self.input), shape_of(self.input)
        return shape and (*shape[:axis], 1, *shape[axis + 1 :])

    def check_signature(self) -> None:
        self.check_result_shape()
        axis = self.checked_axis(self.axis.value, self.output)
        if shape := shape_of(self.output):
            self.common_size("size for the reduced axis", 1, shape[axis])
        if element_of(self.input) is not element_of(self.output):
            raise self.error(f"cannot change the element type, but turns {self.input.type} into {self.output.type}")


@tosa.op("reduce_all")
class ReduceAllOp(ReduceOp):
    """Say whether all elements along an axis hold."""


@tosa.op("reduce_any")
class ReduceAnyOp(ReduceOp):
    """Say whether any element along an axis holds."""


@tosa.op("reduce_product")
class ReduceProductOp(ReduceOp):
    """Multiply the elements along an axis."""


@tosa.op("reduce_sum")
class ReduceSumOp(ReduceOp):
    """Add the elements along an axis."""


@tosa.op("reduce_max")
class ReduceMaxOp(HasModes, ReduceOp):
    """Give the greatest element along an axis."""

    nan_mode = Property(NanModeAttr, default=PROPAGATE)


@tosa.op("reduce_min")
class ReduceMinOp(HasModes, ReduceOp):
    """Give the least element along an axis."""

    nan_mode = Property(NanModeAttr, default=PROPAGATE)


@tosa.op("argmax")
class ArgMaxOp(HasModes, TensorOp):
    """Give the position of the greatest element along an axis, which the result lacks."""

    input = Operand(TensorWithAxis)
    axis = Property(I32Attr)
    nan_mode = Property(NanModeAttr, default=PROPAGATE)
    output = Result(Tensor)

    def result_shape(self) -> Shape:
        if (shape := shape_of(self.input)) is None:
            return None
        axis = self.checked_axis(self.axis.value, self.input)
        return shape[:axis] + shape[axis + 1 :]

    def result_element(self) -> Type:
        return i32

    def check_signature(self) -> None:
        if not isinstance(element_of(self.output), IntegerType):
            raise self.error(f"gives integers, not {element_of(self.output)}")
        self.check_result_shape()
