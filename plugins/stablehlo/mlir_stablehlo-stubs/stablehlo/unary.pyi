# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, ValueLike
from collections.abc import Sequence
from typing import Any, ClassVar
from mlir_builtin import RankedTensorOf
from mlir_core import Operand, OptionalProperty, Result, Type
from mlir_core.interfaces import Target
from mlir_dialects.common.numbers import floats, integers
from mlir_stablehlo.stablehlo import arithmetic
from mlir_stablehlo.stablehlo.arithmetic import Arithmetic
from mlir_stablehlo.stablehlo.attributes import ResultAccuracyAttr
from mlir_stablehlo.stablehlo.constraints import Complex, Float, FpComplexOrQuantizedIntTensor, FpOrComplexTensor, FpOrQuantizedIntTensor, FpTensor, IntFpOrComplexOrQuantizedIntTensor, IntTensor, NonQuantizedTensor, PredOrIntTensor, PredTensor, QuantizedInt, SInt, Tensor
from mlir_stablehlo.stablehlo.traits import InfersResultType, SpeculatableIfAllInputsStatic, SpeculatableIfShapePreserved
_SignedTensor = RankedTensorOf(SInt, Float, Complex, QuantizedInt)
class UnaryOp(SpeculatableIfShapePreserved):
    operand = Operand(Tensor)
    result = Result(Tensor)
class ConvertOp(UnaryOp, Arithmetic):
    operand = Operand(NonQuantizedTensor)
    result = Result(NonQuantizedTensor)
    by_kind: ClassVar = {'biuf': arithmetic.convert}
    def arguments(self, target: Target) -> Sequence[Any]: ...
    def may_fold(self, *operands: Any) -> bool: ...
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _SameTypeOp(UnaryOp, InfersResultType): ...
class TranscendentalOp(_SameTypeOp):
    operand = Operand(FpComplexOrQuantizedIntTensor)
    result = Result(FpComplexOrQuantizedIntTensor)
    result_accuracy = OptionalProperty(ResultAccuracyAttr)
    __match_args__ = ('operand', 'result_accuracy')
    def __init__(self, operand: ValueLike, result_accuracy: ResultAccuracyAttr | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CbrtOp(TranscendentalOp): ...
class CosineOp(TranscendentalOp): ...
class ExpOp(TranscendentalOp): ...
class Expm1Op(TranscendentalOp): ...
class LogOp(TranscendentalOp): ...
class Log1pOp(TranscendentalOp): ...
class LogisticOp(TranscendentalOp): ...
class RsqrtOp(TranscendentalOp): ...
class SineOp(TranscendentalOp): ...
class SqrtOp(TranscendentalOp): ...
class TanOp(TranscendentalOp): ...
class TanhOp(TranscendentalOp): ...
class _RoundingOp(_SameTypeOp):
    operand = Operand(FpOrQuantizedIntTensor)
    result = Result(FpOrQuantizedIntTensor)
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CeilOp(_RoundingOp, Arithmetic):
    by_kind: ClassVar = {'f': floats.ceil}
class FloorOp(_RoundingOp, Arithmetic):
    by_kind: ClassVar = {'f': floats.floor}
class RoundOp(_RoundingOp, Arithmetic):
    by_kind: ClassVar = {'f': floats.round_away}
class RoundNearestEvenOp(_RoundingOp, Arithmetic):
    by_kind: ClassVar = {'f': floats.round_even}
class _BitCountOp(_SameTypeOp):
    operand = Operand(IntTensor)
    result = Result(IntTensor)
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ClzOp(_BitCountOp, Arithmetic):
    by_kind: ClassVar = {'iu': lambda a, width: width - a.bit_length()}
class PopulationCountOp(_BitCountOp, Arithmetic):
    by_kind: ClassVar = {'iu': lambda a, width: a.bit_count()}
class NotOp(_SameTypeOp, Arithmetic):
    operand = Operand(PredOrIntTensor)
    result = Result(PredOrIntTensor)
    by_kind: ClassVar = {'biu': lambda a, width: ~a}
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class NegOp(_SameTypeOp, Arithmetic):
    operand = Operand(IntFpOrComplexOrQuantizedIntTensor)
    result = Result(IntFpOrComplexOrQuantizedIntTensor)
    by_kind: ClassVar = {'iu': lambda a, width: -a, 'f': floats.negate}
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SignOp(_SameTypeOp, Arithmetic):
    operand = Operand(_SignedTensor)
    result = Result(_SignedTensor)
    by_kind: ClassVar = {'i': arithmetic.sign_of_integer, 'f': arithmetic.sign_of_float}
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _RealValuedOp(UnaryOp, InfersResultType):
    operand = Operand(FpOrComplexTensor)
    result = Result(FpTensor)
    def result_type(self) -> Type: ...
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class RealOp(_RealValuedOp): ...
class ImagOp(_RealValuedOp): ...
class AbsOp(_RealValuedOp, Arithmetic):
    operand = Operand(_SignedTensor)
    result = Result(RankedTensorOf(SInt, Float, QuantizedInt))
    by_kind: ClassVar = {'i': lambda a, width: abs(integers.signed(a, width)), 'f': floats.absolute}
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class IsFiniteOp(InfersResultType, SpeculatableIfAllInputsStatic):
    x = Operand(FpOrQuantizedIntTensor)
    y = Result(PredTensor)
    def result_type(self) -> Type: ...
    __match_args__ = ('x',)
    def __init__(self, x: ValueLike, *, y: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
