# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, ValueLike
from mlir_stablehlo.stablehlo.enums import ComparisonDirection
from collections.abc import Sequence
from typing import Any, ClassVar
from mlir_core import Operand, OptionalProperty, Property, Result, Type
from mlir_core.interfaces import Target
from mlir_dialects.common.numbers import floats, integers
from mlir_stablehlo.stablehlo import arithmetic
from mlir_stablehlo.stablehlo.arithmetic import Arithmetic
from mlir_stablehlo.stablehlo.attributes import ComparisonDirectionAttr, ComparisonTypeAttr
from mlir_stablehlo.stablehlo.constraints import BareKeyword, ComplexTensor, Fp32Or64Tensor, FpComplexOrQuantizedIntTensor, IntFpOrComplexOrQuantizedIntTensor, IntTensor, PredOrIntTensor, PredTensor, Tensor, TensorOrPerAxis
from mlir_stablehlo.stablehlo.enums import ComparisonType
from mlir_stablehlo.stablehlo.traits import InfersResultType, SpeculatableIfAllInputsStatic
class BinaryOp(InfersResultType, SpeculatableIfAllInputsStatic):
    lhs = Operand(Tensor)
    rhs = Operand(Tensor)
    result = Result(Tensor)
    __match_args__ = ('lhs', 'rhs')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _SameTypeOp(BinaryOp): ...
class _CommutativeOp(_SameTypeOp): ...
class AddOp(BinaryOp, Arithmetic):
    lhs = Operand(TensorOrPerAxis)
    rhs = Operand(TensorOrPerAxis)
    result = Result(TensorOrPerAxis)
    by_kind: ClassVar = {'b': integers.or_, 'iu': integers.add, 'f': floats.add}
    def result_type(self) -> Type: ...
    __match_args__ = ('lhs', 'rhs')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MulOp(_CommutativeOp, Arithmetic):
    by_kind: ClassVar = {'biu': integers.multiply, 'f': floats.multiply}
class MaxOp(_CommutativeOp, Arithmetic):
    by_kind: ClassVar = {'bu': integers.max_unsigned, 'i': integers.max_signed, 'f': floats.maximum}
class MinOp(_CommutativeOp, Arithmetic):
    by_kind: ClassVar = {'bu': integers.min_unsigned, 'i': integers.min_signed, 'f': floats.minimum}
class _NumericOp(_SameTypeOp):
    lhs = Operand(IntFpOrComplexOrQuantizedIntTensor)
    rhs = Operand(IntFpOrComplexOrQuantizedIntTensor)
    result = Result(IntFpOrComplexOrQuantizedIntTensor)
    __match_args__ = ('lhs', 'rhs')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SubtractOp(_NumericOp, Arithmetic):
    by_kind: ClassVar = {'iu': integers.subtract, 'f': floats.subtract}
class _Division(_NumericOp, Arithmetic):
    def may_fold(self, *operands: Any) -> bool: ...
    def is_speculatable(self) -> bool: ...
class DivOp(_Division):
    by_kind: ClassVar = {'i': arithmetic.unless_zero(integers.divide_signed, lambda a: -1), 'u': arithmetic.unless_zero(integers.divide_unsigned, lambda a: -1), 'f': floats.divide}
class RemOp(_Division):
    by_kind: ClassVar = {'i': arithmetic.unless_zero(integers.remainder_signed, lambda a: a), 'u': arithmetic.unless_zero(integers.remainder_unsigned, lambda a: a), 'f': floats.remainder}
class PowOp(_NumericOp): ...
class Atan2Op(_SameTypeOp):
    lhs = Operand(FpComplexOrQuantizedIntTensor)
    rhs = Operand(FpComplexOrQuantizedIntTensor)
    result = Result(FpComplexOrQuantizedIntTensor)
    __match_args__ = ('lhs', 'rhs')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _ShiftOp(_SameTypeOp):
    lhs = Operand(IntTensor)
    rhs = Operand(IntTensor)
    result = Result(IntTensor)
    __match_args__ = ('lhs', 'rhs')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ShiftLeftOp(_ShiftOp, Arithmetic):
    by_kind: ClassVar = {'iu': arithmetic.shift_left}
class ShiftRightArithmeticOp(_ShiftOp, Arithmetic):
    by_kind: ClassVar = {'iu': arithmetic.shift_right_arithmetic}
class ShiftRightLogicalOp(_ShiftOp, Arithmetic):
    by_kind: ClassVar = {'iu': lambda a, b, width: a >> b}
class _BitwiseOp(_CommutativeOp):
    lhs = Operand(PredOrIntTensor)
    rhs = Operand(PredOrIntTensor)
    result = Result(PredOrIntTensor)
    __match_args__ = ('lhs', 'rhs')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AndOp(_BitwiseOp, Arithmetic):
    by_kind: ClassVar = {'biu': integers.and_}
class OrOp(_BitwiseOp, Arithmetic):
    by_kind: ClassVar = {'biu': integers.or_}
class XorOp(_BitwiseOp, Arithmetic):
    by_kind: ClassVar = {'biu': integers.xor}
class ComplexOp(InfersResultType, SpeculatableIfAllInputsStatic):
    lhs = Operand(Fp32Or64Tensor)
    rhs = Operand(Fp32Or64Tensor)
    result = Result(ComplexTensor)
    def result_type(self) -> Type: ...
    __match_args__ = ('lhs', 'rhs')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CompareOp(InfersResultType, SpeculatableIfAllInputsStatic, Arithmetic):
    lhs = Operand(Tensor)
    rhs = Operand(Tensor)
    comparison_direction = Property(BareKeyword(ComparisonDirectionAttr))
    compare_type = OptionalProperty(BareKeyword(ComparisonTypeAttr))
    result = Result(PredTensor)
    by_kind: ClassVar = {'biuf': arithmetic.compare}
    def result_type(self) -> Type: ...
    def arguments(self, target: Target) -> Sequence[Any]: ...
    __match_args__ = ('lhs', 'rhs', 'comparison_direction', 'compare_type')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, comparison_direction: ComparisonDirectionAttr | ComparisonDirection | int | str, compare_type: ComparisonTypeAttr | ComparisonType | int | str | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SelectOp(InfersResultType, SpeculatableIfAllInputsStatic):
    pred = Operand(PredTensor)
    on_true = Operand(Tensor)
    on_false = Operand(Tensor)
    result = Result(Tensor)
    def result_type(self) -> Type: ...
    __match_args__ = ('pred', 'on_true', 'on_false')
    def __init__(self, pred: ValueLike, on_true: ValueLike, on_false: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ClampOp(InfersResultType, SpeculatableIfAllInputsStatic):
    min = Operand(Tensor)
    operand = Operand(Tensor)
    max = Operand(Tensor)
    result = Result(Tensor)
    def result_type(self) -> Type: ...
    __match_args__ = ('min', 'operand', 'max')
    def __init__(self, min: ValueLike, operand: ValueLike, max: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
