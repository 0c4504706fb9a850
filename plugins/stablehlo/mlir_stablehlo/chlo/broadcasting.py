"""The elementwise ops that broadcast their operands to one shape."""

from collections.abc import Sequence
from typing import ClassVar

from mlir_builtin import (
    DYNAMIC,
    AllElementTypesMatch,
    ComplexType,
    DenseI64Array,
    ShapedType,
    UnrankedTensorType,
    bool_like,
)
from mlir_builtin.shapes import with_element_type
from mlir_core import Commutative, NoMemoryEffect, Operand, Operation, OptionalProperty, Property, Result, Traits, Type
from mlir_core.support import counted
from mlir_stablehlo.chlo.dialect import (
    AnyComplexTensor,
    AnyFpTensor,
    AnyPredOrIntTensor,
    AnyPredTensor,
    ComparisonDirectionAttr,
    ComparisonTypeAttr,
    chlo,
)
from mlir_stablehlo.stablehlo.constraints import AnyTensor, PredTensor
from mlir_stablehlo.stablehlo.shapes import least_specific_size, shape_of, tensor_type
from mlir_stablehlo.stablehlo.traits import (
    CompatibleOperandsElementType,
    InfersResultType,
    SpeculatableIfAllInputsStatic,
    may_trap_in_division,
)


def _broadcast(op: Operation, first: ShapedType, second: ShapedType, placement: Sequence[int] | None) -> ShapedType:
    """`first` in the shape that both broadcast to.

    `placement` says where the dimensions of the one with lower rank go. By default they go last, as in NumPy.
    """
    if not (first.has_rank and second.has_rank):
        return UnrankedTensorType(first.element_type)
    lower, shape = sorted([list(shape_of(first)), list(shape_of(second))], key=len)
    if placement is None or len(lower) == len(shape):
        placement = range(len(shape) - len(lower), len(shape))
    if len(placement) != len(lower) or not all(0 <= axis < len(shape) for axis in placement):
        raise op.error(f"needs 'broadcast_dimensions' to place {counted(len(lower), 'dimension')} among {len(shape)}")
    for axis, size in zip(placement, lower, strict=True):
        sizes = [each for each in (size, shape[axis]) if each != 1]
        if len(known := set(sizes) - {DYNAMIC}) > 1:
            raise op.error(f"cannot broadcast {first} and {second} to one shape")
        shape[axis] = known.pop() if known else least_specific_size(*sizes or [1])
    return tensor_type(shape, first.element_type)


class BroadcastBinaryOp(InfersResultType, SpeculatableIfAllInputsStatic):
    """Computes each element of the result from those of two operands, once they are broadcast."""

    lhs = Operand(AnyTensor)
    rhs = Operand(AnyTensor)
    broadcast_dimensions = OptionalProperty(DenseI64Array)
    result = Result(AnyTensor)
    traits: ClassVar[Traits] = (NoMemoryEffect, CompatibleOperandsElementType)
    syntax = "$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type(results)"

    def result_type(self) -> Type:
        placement = None if self.broadcast_dimensions is None else list(self.broadcast_dimensions)
        return _broadcast(self, self.lhs.type, self.rhs.type, placement)


class _Division(BroadcastBinaryOp):
    def is_speculatable(self) -> bool:
        return not may_trap_in_division(self.rhs.type) and super().is_speculatable()


class _CommutativeOp(BroadcastBinaryOp):
    traits: ClassVar[Traits] = (Commutative,)


@chlo.op("broadcast_add")
class BroadcastAddOp(_CommutativeOp):
    """`add`, with broadcasting."""


@chlo.op("broadcast_maximum")
class BroadcastMaxOp(_CommutativeOp):
    """`maximum`, with broadcasting."""


@chlo.op("broadcast_minimum")
class BroadcastMinOp(_CommutativeOp):
    """`minimum`, with broadcasting."""


@chlo.op("broadcast_multiply")
class BroadcastMulOp(_CommutativeOp):
    """`multiply`, with broadcasting."""


@chlo.op("broadcast_atan2")
class BroadcastAtan2Op(BroadcastBinaryOp):
    """`atan2`, with broadcasting."""


@chlo.op("broadcast_divide")
class BroadcastDivOp(_Division):
    """`divide`, with broadcasting."""


@chlo.op("broadcast_next_after")
class BroadcastNextAfterOp(BroadcastBinaryOp):
    """`next_after`, with broadcasting."""


@chlo.op("broadcast_polygamma")
class BroadcastPolygammaOp(BroadcastBinaryOp):
    """`polygamma`, with broadcasting."""


@chlo.op("broadcast_power")
class BroadcastPowOp(BroadcastBinaryOp):
    """`power`, with broadcasting."""


@chlo.op("broadcast_remainder")
class BroadcastRemOp(_Division):
    """`remainder`, with broadcasting."""


@chlo.op("broadcast_shift_left")
class BroadcastShiftLeftOp(BroadcastBinaryOp):
    """`shift_left`, with broadcasting."""


@chlo.op("broadcast_shift_right_arithmetic")
class BroadcastShiftRightArithmeticOp(BroadcastBinaryOp):
    """`shift_right_arithmetic`, with broadcasting."""


@chlo.op("broadcast_shift_right_logical")
class BroadcastShiftRightLogicalOp(BroadcastBinaryOp):
    """`shift_right_logical`, with broadcasting."""


@chlo.op("broadcast_subtract")
class BroadcastSubOp(BroadcastBinaryOp):
    """`subtract`, with broadcasting."""


@chlo.op("broadcast_zeta")
class BroadcastZetaOp(BroadcastBinaryOp):
    """`zeta`, with broadcasting."""

    lhs = Operand(AnyFpTensor)
    rhs = Operand(AnyFpTensor)
    result = Result(AnyFpTensor)


class _BitwiseOp(_CommutativeOp):
    lhs = Operand(AnyPredOrIntTensor)
    rhs = Operand(AnyPredOrIntTensor)


@chlo.op("broadcast_and")
class BroadcastAndOp(_BitwiseOp):
    """`and`, with broadcasting."""


@chlo.op("broadcast_or")
class BroadcastOrOp(_BitwiseOp):
    """`or`, with broadcasting."""


@chlo.op("broadcast_xor")
class BroadcastXorOp(_BitwiseOp):
    """`xor`, with broadcasting."""


@chlo.op("broadcast_complex")
class BroadcastComplexOp(BroadcastBinaryOp):
    """`complex`, with broadcasting."""

    lhs = Operand(AnyFpTensor)
    rhs = Operand(AnyFpTensor)
    result = Result(AnyComplexTensor)

    def result_type(self) -> Type:
        return with_element_type(super().result_type(), ComplexType(self.lhs.type.element_type))


@chlo.op("broadcast_compare")
class BroadcastCompareOp(BroadcastBinaryOp):
    """`compare`, with broadcasting."""

    comparison_direction = Property(ComparisonDirectionAttr)
    compare_type = OptionalProperty(ComparisonTypeAttr)
    result = Result(AnyPredTensor)

    def result_type(self) -> Type:
        return bool_like(super().result_type())


@chlo.op("broadcast_select")
class BroadcastSelectOp(InfersResultType, SpeculatableIfAllInputsStatic):
    """`select`, with broadcasting."""

    pred = Operand(PredTensor)
    on_true = Operand(AnyTensor)
    on_false = Operand(AnyTensor)
    result = Result(AnyTensor)
    traits = (NoMemoryEffect, AllElementTypesMatch("on_true", "on_false"))
    syntax = "$pred `,` $on_true `,` $on_false attr-dict `:` functional-type(operands, results)"

    def result_type(self) -> Type:
        return _broadcast(self, _broadcast(self, self.on_true.type, self.on_false.type, None), self.pred.type, None)
