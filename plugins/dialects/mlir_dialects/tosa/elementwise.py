"""Ops that work element by element. The operands have one rank, and a size of 1 is broadcast."""

from collections.abc import Sequence
from typing import Any, ClassVar

from mlir_builtin import (
    DYNAMIC,
    BoolAttr,
    FloatAttr,
    IntegerAttr,
    IntegerType,
    SameOperandsAndResultElementType,
    SameOperandsAndResultShape,
    SameOperandsElementType,
    i1,
    i8,
    i32,
    i64,
)
from mlir_core import AnyOf, Attribute, Commutative, Folded, Operand, Property, Result, Traits, Type, Value
from mlir_dialects.tosa.attributes import NanModeAttr
from mlir_dialects.tosa.base import (
    PROPAGATE,
    HasModes,
    Shape,
    TensorOp,
    declare,
    element_of,
    is_integer,
    known_integers,
    shape_of,
    stored_element_of,
)
from mlir_dialects.tosa.constraints import BoolTensor, FloatTensor, Tensor, Tensor1D, ZeroPoint, tensor_of
from mlir_dialects.tosa.dialect import tosa


class UnaryOp(TensorOp):
    """An op on each element of one tensor."""

    input1 = Operand(Tensor)
    output = Result(Tensor)
    traits = (SameOperandsAndResultShape, SameOperandsAndResultElementType)


class _FloatUnaryOp(UnaryOp):
    input1 = Operand(FloatTensor)
    output = Result(FloatTensor)


class _BoolUnaryOp(UnaryOp):
    input1 = Operand(BoolTensor)
    output = Result(BoolTensor)


class _BroadcastingOp(TensorOp):
    input1 = Operand(Tensor)
    input2 = Operand(Tensor)
    output = Result(Tensor)

    @property
    def _broadcast_operands(self) -> Sequence[Value]:
        return self.operands

    def result_shape(self) -> Shape:
        self.check_same_rank(*self._broadcast_operands, *self.results)
        shapes = [shape_of(value) for value in self._broadcast_operands]
        sizes = []
        for column in zip(*(shape for shape in shapes if shape is not None), strict=True):
            # An operand without a rank may have any size where the others have 1.
            stretched = [size for size in column if size != 1] + [DYNAMIC] * (None in shapes)
            sizes.append(self.common_size("size along each dimension", *stretched) if stretched else 1)
        return None if all(shape is None for shape in shapes) else sizes

    def check_signature(self) -> None:
        self.check_result_shape()


class BinaryOp(_BroadcastingOp):
    """An op on each pair of elements of two tensors, with a result of their element type."""

    traits: ClassVar[Traits] = (SameOperandsAndResultElementType,)


class _CommutativeOp(BinaryOp):
    traits = (Commutative,)


class _LogicalOp(_CommutativeOp):
    input1 = Operand(BoolTensor)
    input2 = Operand(BoolTensor)
    output = Result(BoolTensor)


class _ExtremumOp(HasModes, _CommutativeOp):
    nan_mode = Property(NanModeAttr, default=PROPAGATE)


class ComparisonOp(_BroadcastingOp):
    """An op that compares each pair of elements of two tensors."""

    output = Result(BoolTensor)
    traits: ClassVar[Traits] = (SameOperandsElementType,)

    def result_element(self) -> Type:
        return i1


AbsOp = declare("abs", UnaryOp, "Give the magnitude.")
BitwiseNotOp = declare("bitwise_not", UnaryOp, "Flip every bit.")
CeilOp = declare("ceil", UnaryOp, "Round up to a whole number.")
ClzOp = declare("clz", UnaryOp, "Count the leading zero bits.")
CosOp = declare("cos", _FloatUnaryOp, "Give the cosine.")
ErfOp = declare("erf", UnaryOp, "Give the error function.")
ExpOp = declare("exp", UnaryOp, "Raise e to a power.")
FloorOp = declare("floor", UnaryOp, "Round down to a whole number.")
LogOp = declare("log", UnaryOp, "Give the natural logarithm.")
LogicalNotOp = declare("logical_not", _BoolUnaryOp, "Give the opposite truth value.")
ReciprocalOp = declare("reciprocal", UnaryOp, "Give `1 / x`.")
RsqrtOp = declare("rsqrt", UnaryOp, "Give `1 / sqrt(x)`.")
SigmoidOp = declare("sigmoid", UnaryOp, "Give `1 / (1 + exp(-x))`.")
SinOp = declare("sin", _FloatUnaryOp, "Give the sine.")
TanhOp = declare("tanh", UnaryOp, "Give the hyperbolic tangent.")

AddOp = declare("add", _CommutativeOp, "Add.")
BitwiseAndOp = declare("bitwise_and", _CommutativeOp, "Keep the bits that both have.")
BitwiseOrOp = declare("bitwise_or", _CommutativeOp, "Keep the bits that either has.")
BitwiseXorOp = declare("bitwise_xor", _CommutativeOp, "Keep the bits that just one has.")
LogicalAndOp = declare("logical_and", _LogicalOp, "Say whether both hold.")
LogicalLeftShiftOp = declare("logical_left_shift", BinaryOp, "Shift left.")
LogicalOrOp = declare("logical_or", _LogicalOp, "Say whether either holds.")
LogicalRightShiftOp = declare("logical_right_shift", BinaryOp, "Shift right, and fill with zeros.")
LogicalXorOp = declare("logical_xor", _LogicalOp, "Say whether just one holds.")
MaximumOp = declare("maximum", _ExtremumOp, "Give the greater.")
MinimumOp = declare("minimum", _ExtremumOp, "Give the lesser.")
PowOp = declare("pow", BinaryOp, "Raise the first to the power of the second.")
SubOp = declare("sub", BinaryOp, "Subtract the second from the first.")

GreaterOp = declare("greater", ComparisonOp, "Say whether the first is greater.")
GreaterEqualOp = declare("greater_equal", ComparisonOp, "Say whether the first is greater or equal.")


@tosa.op("equal")
class EqualOp(ComparisonOp):
    """Say whether the two are equal."""

    traits = (Commutative,)


@tosa.op("arithmetic_right_shift")
class ArithmeticRightShiftOp(BinaryOp):
    """Shift right, and fill with the sign. With `round`, add the last bit that was shifted out."""

    round = Property(BoolAttr)


@tosa.op("intdiv")
class IntDivOp(BinaryOp):
    """Divide integers, and round toward zero."""

    input1 = Operand(tensor_of(i32, i64))
    input2 = Operand(tensor_of(i32, i64))
    output = Result(tensor_of(i32, i64))
    may_trap = True


@tosa.op("mul")
class MulOp(_BroadcastingOp):
    """Multiply. A product of integers is shifted right by `shift`, and may have a wider type."""

    shift = Operand(tensor_of(i8, shape=[1]))

    @property
    def _broadcast_operands(self) -> Sequence[Value]:
        return self.input1, self.input2

    def result_element(self) -> Type:
        element = element_of(self.input1)
        return i32 if isinstance(element, IntegerType) and element.width < 32 else element

    def check_signature(self) -> None:
        self.result_shape()
        first, second, product = map(element_of, (self.input1, self.input2, self.output))
        if first is not second:
            raise self.error(f"needs factors of one element type, but has both {first} and {second}")
        widens = isinstance(first, IntegerType) and isinstance(product, IntegerType) and first.width <= product.width
        if product is not first and not widens:
            raise self.error(f"cannot give {product} as a product of {first}")

    def check(self) -> None:
        if not isinstance(element_of(self.output), IntegerType) and any(known_integers(self.shift) or ()):
            raise self.error("needs a shift of 0, since it does not multiply integers")


@tosa.op("select")
class SelectOp(_BroadcastingOp):
    """Take the element of `input2` where `input1` holds, and that of `input3` elsewhere."""

    input1 = Operand(BoolTensor)
    input3 = Operand(Tensor)

    def result_element(self) -> Type:
        return element_of(self.input2)

    def check_signature(self) -> None:
        self.check_result_shape()
        self.check_same_elements(self.output, self.input2, self.input3)

    def fold(self) -> Folded:
        # Where the choices have a dynamic size, the condition may stretch it.
        is_static = DYNAMIC not in (shape_of(self.output) or ()) and shape_of(self.output) is not None
        return self.unchanged(self.input2) if self.input2 is self.input3 and is_static else None


@tosa.op("negate")
class NegateOp(TensorOp):
    """Give `output_zp - (x - input1_zp)`."""

    input1 = Operand(Tensor)
    input1_zp = Operand(ZeroPoint)
    output_zp = Operand(ZeroPoint)
    output = Result(Tensor)

    def check(self) -> None:
        self.check_same_elements(self.input1, self.output)
        self.check_result_shape()
        self.check_zero_point("input", self.input1, self.input1_zp)
        self.check_zero_point("output", self.output, self.output_zp)


@tosa.op("clamp")
class ClampOp(HasModes, UnaryOp):
    """Bring each element into the range from `min_val` to `max_val`."""

    min_val = Property(AnyOf(IntegerAttr, FloatAttr))
    max_val = Property(AnyOf(IntegerAttr, FloatAttr))
    nan_mode = Property(NanModeAttr, default=PROPAGATE)

    def __init__(self, input1: Value, min_val: Any, max_val: Any, *values: Any, **fields: Any) -> None:
        """A bound that is a plain number gets the stored type of the elements."""
        element = stored_element_of(input1)
        number = IntegerAttr if isinstance(element, IntegerType) else FloatAttr
        bounds = [bound if isinstance(bound, Attribute) else number(bound, element) for bound in (min_val, max_val)]
        super().__init__(input1, *bounds, *values, **fields)

    def check_signature(self) -> None:
        element = stored_element_of(self.input1)
        if not self.min_val.type is self.max_val.type is element:
            raise self.error(f"needs bounds of the type {element}, but has {self.min_val} and {self.max_val}")
        least, greatest = self.min_val.value, self.max_val.value
        if is_integer(element, 1):
            least, greatest = abs(least), abs(greatest)
        if not least <= greatest:
            raise self.error(f"needs 'min_val' <= 'max_val', but has {self.min_val} and {self.max_val}")


@tosa.op("table")
class TableOp(TensorOp):
    """Look each element up in `table`. For 16-bit integers, interpolate between its entries."""

    input1 = Operand(Tensor)
    table = Operand(Tensor1D)
    output = Result(Tensor)
    may_trap = True

    def result_element(self) -> Type:
        return i32 if is_integer(stored_element_of(self.input1), 16) else element_of(self.table)

    def check_signature(self) -> None:
        self.check_same_rank(self.input1, self.output)
        for given, size in zip(shape_of(self.input1) or (), shape_of(self.output) or (), strict=False):
            if size not in (DYNAMIC, given):
                raise self.error(f"must keep the shape, but turns {self.input1.type} into {self.output.type}")
