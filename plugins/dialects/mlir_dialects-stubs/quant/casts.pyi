# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, ValueLike
from typing import Any
from mlir_builtin import AnyFloat, SignlessInteger
from mlir_core import Constraint, ConstraintLike, Operand, Operation, Result, Type
from mlir_dialects.quant.types import QuantizedType
def _scalar_or_tensor(*elements: ConstraintLike[Any]) -> Constraint[Type]: ...
class _CastOp(Operation):
    input = Operand()
    result = Result()
class QuantizeCastOp(_CastOp):
    input = Operand(_scalar_or_tensor(AnyFloat))
    result = Result(_scalar_or_tensor(QuantizedType))
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DequantizeCastOp(_CastOp):
    input = Operand(_scalar_or_tensor(QuantizedType))
    result = Result(_scalar_or_tensor(AnyFloat))
    def __init__(self, input: ValueLike, *, result: Type | None=..., **options: Any) -> None: ...
    __match_args__ = ('input',)
class StorageCastOp(_CastOp):
    input = Operand(_scalar_or_tensor(SignlessInteger, QuantizedType))
    result = Result(_scalar_or_tensor(SignlessInteger, QuantizedType))
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
