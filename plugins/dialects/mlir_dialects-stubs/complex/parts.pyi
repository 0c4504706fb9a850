# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable
from mlir_core import Attribute, Location, ValueLike
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar
from mlir_builtin import AnyFloat, ArrayAttr, ComplexType, FloatFormat
from mlir_core import Operand, Operation, Property, Result, Type
from mlir_core.interfaces import Target
from mlir_dialects.common.numbers import Computes, GivesConstant
from mlir_dialects.complex.dialect import AnyComplexFloat
from mlir_dialects.complex.unary import ToFloatOp
class ConstantOp(Operation, GivesConstant):
    value = Property(ArrayAttr)
    result = Result(ComplexType)
    __match_args__ = ('value',)
    def __init__(self, value: ArrayAttr | Iterable[Any], *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CreateOp(Operation, Computes):
    real = Operand(AnyFloat)
    imaginary = Operand()
    result = Result(AnyComplexFloat)
    compute = staticmethod(lambda real, imaginary, format: (real, imaginary))
    folds = False
    __match_args__ = ('real', 'imaginary')
    def __init__(self, real: ValueLike, imaginary: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BitcastOp(Operation, Computes):
    operand = Operand()
    result = Result()
    folds = False
    def arguments(self, target: Target) -> Sequence[Any]: ...
    def compute(self, value: Any, width: int | None) -> Any: ...
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _PartOp(ToFloatOp):
    position: ClassVar[int]
    folds = True
    folds_poison = False
    def compute(self, parts: tuple[int, int], format: FloatFormat) -> int: ...
class ReOp(_PartOp):
    position = 0
class ImOp(_PartOp):
    position = 1
