"""The elementwise ops with two or three operands."""

from collections.abc import Sequence
from typing import Any, ClassVar

from mlir_builtin import ComplexType, Elementwise, SameOperandsElementType, element_type_of, i1
from mlir_builtin.shapes import with_element_type
from mlir_core import (
    Commutative,
    NoMemoryEffect,
    Operand,
    Operation,
    OptionalProperty,
    Property,
    Result,
    Traits,
    Type,
    Value,
)
from mlir_core.interfaces import Target
from mlir_dialects.common.numbers import floats, integers, measure
from mlir_stablehlo.stablehlo import arithmetic
from mlir_stablehlo.stablehlo.arithmetic import Arithmetic, kind_of
from mlir_stablehlo.stablehlo.attributes import ComparisonDirectionAttr, ComparisonTypeAttr
from mlir_stablehlo.stablehlo.constraints import (
    BareKeyword,
    ComplexTensor,
    Fp32Or64Tensor,
    FpComplexOrQuantizedIntTensor,
    IntFpOrComplexOrQuantizedIntTensor,
    IntTensor,
    PredOrIntTensor,
    PredTensor,
    Tensor,
    TensorOrPerAxis,
)
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.enums import ComparisonType
from mlir_stablehlo.stablehlo.quantization import check_quantized_sum, quantization_of
from mlir_stablehlo.stablehlo.shapes import (
    common_shape,
    compatible_shapes,
    compatible_types,
    listed,
    merged_type,
    shape_of,
)
from mlir_stablehlo.stablehlo.traits import (
    CompatibleOperandsAndResultElementType,
    CompatibleOperandsAndResultType,
    CompatibleOperandsElementType,
    InfersResultType,
    SpeculatableIfAllInputsStatic,
    may_trap_in_division,
)


class BinaryOp(InfersResultType, SpeculatableIfAllInputsStatic):
    """Computes each element of the result from those of two operands of the same type."""

    lhs = Operand(Tensor)
    rhs = Operand(Tensor)
    result = Result(Tensor)
    traits: ClassVar[Traits] = (NoMemoryEffect, Elementwise)
    syntax = "$lhs `,` $rhs attr-dict `:` custom<SameBinaryType>(type($lhs), type($rhs), type($result))"


class _SameTypeOp(BinaryOp):
    traits: ClassVar[Traits] = (CompatibleOperandsAndResultType,)


class _CommutativeOp(_SameTypeOp):
    traits: ClassVar[Traits] = (Commutative,)


@stablehlo.op("add")
class AddOp(BinaryOp, Arithmetic):
    """The sum; for booleans, `or`."""

    lhs = Operand(TensorOrPerAxis)
    rhs = Operand(TensorOrPerAxis)
    result = Result(TensorOrPerAxis)
    traits = (Commutative,)
    by_kind: ClassVar = {"b": integers.or_, "iu": integers.add, "f": floats.add}

    def result_type(self) -> Type:
        rhs = quantization_of(self.rhs)
        return merged_type(self.operand_types[::-1] if rhs and rhs.is_per_axis else self.operand_types)

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        return True  # `check_signature` compares the result with each operand.

    def check_signature(self) -> None:
        types = self.operand_types + self.result_types
        if not all(map(quantization_of, types)):
            CompatibleOperandsAndResultElementType().check_signature(self)
        merged = shape_of(merged_type(types))
        if not all(compatible_shapes(shape_of(type), merged) for type in types):
            raise self.error(f"needs operands and results of one shape, but has {listed(types)}")
        check_quantized_sum(self)


@stablehlo.op("multiply")
class MulOp(_CommutativeOp, Arithmetic):
    """The product; for booleans, `and`."""

    by_kind: ClassVar = {"biu": integers.multiply, "f": floats.multiply}


@stablehlo.op("maximum")
class MaxOp(_CommutativeOp, Arithmetic):
    """The greater, or NaN if either is."""

    by_kind: ClassVar = {"bu": integers.max_unsigned, "i": integers.max_signed, "f": floats.maximum}


@stablehlo.op("minimum")
class MinOp(_CommutativeOp, Arithmetic):
    """The lesser, or NaN if either is."""

    by_kind: ClassVar = {"bu": integers.min_unsigned, "i": integers.min_signed, "f": floats.minimum}


class _NumericOp(_SameTypeOp):
    lhs = Operand(IntFpOrComplexOrQuantizedIntTensor)
    rhs = Operand(IntFpOrComplexOrQuantizedIntTensor)
    result = Result(IntFpOrComplexOrQuantizedIntTensor)


@stablehlo.op("subtract")
class SubtractOp(_NumericOp, Arithmetic):
    """The difference."""

    by_kind: ClassVar = {"iu": integers.subtract, "f": floats.subtract}


class _Division(_NumericOp, Arithmetic):
    def may_fold(self, *operands: Any) -> bool:
        kind, size = kind_of(self.lhs.type), measure(self.lhs.type)
        trap = integers.signed_division_trap if kind == "i" else integers.division_trap
        return (kind == "f" or trap(operands[0], operands[1], size) is None) and super().may_fold(*operands)

    def is_speculatable(self) -> bool:
        return not may_trap_in_division(self.rhs.type) and super().is_speculatable()


@stablehlo.op("divide")
class DivOp(_Division):
    """The quotient. For integers it is rounded towards zero."""

    by_kind: ClassVar = {
        "i": arithmetic.unless_zero(integers.divide_signed, lambda a: -1),
        "u": arithmetic.unless_zero(integers.divide_unsigned, lambda a: -1),
        "f": floats.divide,
    }


@stablehlo.op("remainder")
class RemOp(_Division):
    """The remainder, which has the sign of `lhs`."""

    by_kind: ClassVar = {
        "i": arithmetic.unless_zero(integers.remainder_signed, lambda a: a),
        "u": arithmetic.unless_zero(integers.remainder_unsigned, lambda a: a),
        "f": floats.remainder,
    }


@stablehlo.op("power")
class PowOp(_NumericOp):
    """`lhs ** rhs`."""


@stablehlo.op("atan2")
class Atan2Op(_SameTypeOp):
    """The angle of the point with x at `rhs` and y at `lhs`."""

    lhs = Operand(FpComplexOrQuantizedIntTensor)
    rhs = Operand(FpComplexOrQuantizedIntTensor)
    result = Result(FpComplexOrQuantizedIntTensor)


class _ShiftOp(_SameTypeOp):
    lhs = Operand(IntTensor)
    rhs = Operand(IntTensor)
    result = Result(IntTensor)


@stablehlo.op("shift_left")
class ShiftLeftOp(_ShiftOp, Arithmetic):
    """Shift `lhs` left by `rhs` bits."""

    by_kind: ClassVar = {"iu": arithmetic.shift_left}


@stablehlo.op("shift_right_arithmetic")
class ShiftRightArithmeticOp(_ShiftOp, Arithmetic):
    """Shift `lhs` right by `rhs` bits, filling with its sign."""

    by_kind: ClassVar = {"iu": arithmetic.shift_right_arithmetic}


@stablehlo.op("shift_right_logical")
class ShiftRightLogicalOp(_ShiftOp, Arithmetic):
    """Shift `lhs` right by `rhs` bits, filling with zeros."""

    by_kind: ClassVar = {"iu": lambda a, b, width: a >> b}


class _BitwiseOp(_CommutativeOp):
    lhs = Operand(PredOrIntTensor)
    rhs = Operand(PredOrIntTensor)
    result = Result(PredOrIntTensor)


@stablehlo.op("and")
class AndOp(_BitwiseOp, Arithmetic):
    """The bits set in both."""

    by_kind: ClassVar = {"biu": integers.and_}


@stablehlo.op("or")
class OrOp(_BitwiseOp, Arithmetic):
    """The bits set in either."""

    by_kind: ClassVar = {"biu": integers.or_}


@stablehlo.op("xor")
class XorOp(_BitwiseOp, Arithmetic):
    """The bits set in just one."""

    by_kind: ClassVar = {"biu": integers.xor}


@stablehlo.op("complex")
class ComplexOp(InfersResultType, SpeculatableIfAllInputsStatic):
    """Join real and imaginary parts."""

    lhs = Operand(Fp32Or64Tensor)
    rhs = Operand(Fp32Or64Tensor)
    result = Result(ComplexTensor)
    traits = (NoMemoryEffect, Elementwise, SameOperandsElementType)
    syntax = "operands attr-dict `:` custom<ComplexOpType>(type($lhs), type($rhs), type($result))"

    def result_type(self) -> Type:
        return with_element_type(super().result_type(), ComplexType(element_type_of(self.lhs.type)))


@stablehlo.op("compare")
class CompareOp(InfersResultType, SpeculatableIfAllInputsStatic, Arithmetic):
    """Compare the elements of `lhs` with those of `rhs`."""

    lhs = Operand(Tensor)
    rhs = Operand(Tensor)
    comparison_direction = Property(BareKeyword(ComparisonDirectionAttr))
    compare_type = OptionalProperty(BareKeyword(ComparisonTypeAttr))
    result = Result(PredTensor)
    traits = (NoMemoryEffect, Elementwise, CompatibleOperandsElementType)
    by_kind: ClassVar = {"biuf": arithmetic.compare}
    syntax = (
        "$comparison_direction `,` $lhs `,` $rhs (`,` $compare_type^)? attr-dict `:` functional-type(operands, results)"
    )

    def result_type(self) -> Type:
        return self._tensor(common_shape(self, "its operands", self.operands), i1)

    def arguments(self, target: Target) -> Sequence[Any]:
        is_total = self.compare_type is not None and self.compare_type.value is ComparisonType.TOTALORDER
        key = arithmetic.place_in_total_order if is_total else arithmetic.value_of
        return integers.RELATIONS[self.comparison_direction.value.name.lower()], key, self.lhs.type


def _check_scalar_or_like(op: Operation, name: str, value: Value, model: Value) -> None:
    if shape_of(value) and not compatible_shapes(shape_of(value), shape_of(model)):
        raise op.error(f"needs '{name}' to be a scalar or to have the shape of {model.type}, but it is {value.type}")


@stablehlo.op("select")
class SelectOp(InfersResultType, SpeculatableIfAllInputsStatic):
    """Take each element from `on_true` or from `on_false`. A scalar `pred` decides for all of them."""

    pred = Operand(PredTensor)
    on_true = Operand(Tensor)
    on_false = Operand(Tensor)
    result = Result(Tensor)
    traits = (NoMemoryEffect,)
    syntax = "operands attr-dict `:` custom<SelectOpType>(type($pred), type($on_true), type($on_false), type($result))"

    def result_type(self) -> Type:
        choices = self.on_true.type, self.on_false.type
        if not compatible_types(*choices):
            raise self.error(f"needs one type for 'on_true' and 'on_false', but has {listed(choices)}")
        _check_scalar_or_like(self, "pred", self.pred, self.on_true)
        return merged_type(choices)


@stablehlo.op("clamp")
class ClampOp(InfersResultType, SpeculatableIfAllInputsStatic):
    """Keep each element between `min` and `max`, either of which may be a scalar."""

    min = Operand(Tensor)
    operand = Operand(Tensor)
    max = Operand(Tensor)
    result = Result(Tensor)
    traits = (NoMemoryEffect, CompatibleOperandsAndResultElementType)
    syntax = (
        "$min `,` $operand `,` $max attr-dict"
        " `:` custom<SameTernaryType>(type($min), type($operand), type($max), type($result))"
    )

    def result_type(self) -> Type:
        _check_scalar_or_like(self, "min", self.min, self.operand)
        _check_scalar_or_like(self, "max", self.max, self.operand)
        return self.operand.type
