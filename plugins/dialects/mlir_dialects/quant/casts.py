"""The ops, which convert between a quantized type and the numbers or the integers behind it."""

from __future__ import annotations

from typing import Any

from mlir_builtin import AnyFloat, IntegerType, RankedTensorType, SignlessInteger, TensorOf, element_type_of
from mlir_builtin.shapes import with_element_type
from mlir_core import AnyOf, Constraint, ConstraintLike, Folded, Operand, Operation, Pure, Result, Type, Value
from mlir_dialects.quant.dialect import quant
from mlir_dialects.quant.types import AnyQuantizedType, CalibratedQuantizedType, QuantizedType, StoredQuantizedType
from mlir_dialects.quant.uniform import BaseUniformQuantizedType


def _scalar_or_tensor(*elements: ConstraintLike[Any]) -> Constraint[Type]:
    return AnyOf(*elements, TensorOf(*elements))


class _CastOp(Operation):
    input = Operand()
    result = Result()
    traits = (Pure,)
    syntax = "$input attr-dict `:` type($input) `to` type($result)"

    def check_signature(self) -> None:
        source, target = self.input.type, self.result.type
        if _layout(source) != _layout(target):
            raise self.error(f"must keep the shape, but casts {source} to {target}")
        container, plain = (source, target) if isinstance(element_type_of(source), QuantizedType) else (target, source)
        quantized = element_type_of(container)
        if not isinstance(quantized, QuantizedType):
            raise self.error(f"needs a quantized type on one side, but casts {source} to {target}")
        self._check_counterpart(quantized, element_type_of(plain))
        try:
            quantized.check_container(container)
        except ValueError as reason:
            raise self.error(f"cannot take {container}: {reason}") from None

    def _check_counterpart(self, quantized: QuantizedType, plain: Type) -> None:
        if _expressed_type(quantized) is not plain:
            raise self.error(f"needs {plain} as the expressed type of {quantized}")


def _layout(type: Type) -> object:
    return type.shape if isinstance(type, RankedTensorType) else element_type_of(type) is type


def _expressed_type(type: Type) -> Type | None:
    if isinstance(type, AnyQuantizedType | CalibratedQuantizedType | BaseUniformQuantizedType):
        return type.expressed_type
    return None


@quant.op("qcast")
class QuantizeCastOp(_CastOp):
    """Round floats to the nearest values of a quantized type."""

    input = Operand(_scalar_or_tensor(AnyFloat))
    result = Result(_scalar_or_tensor(QuantizedType))


@quant.op("dcast")
class DequantizeCastOp(_CastOp):
    """Give the floats that quantized values stand for."""

    input = Operand(_scalar_or_tensor(QuantizedType))
    result = Result(_scalar_or_tensor(AnyFloat))

    def __init__(self, input: Value, *, result: Type | None = None, **options: Any) -> None:
        """The `result` is by default of the expressed type."""
        if result is None and (expressed := _expressed_type(element_type_of(input.type))):
            result = with_element_type(input.type, expressed)
        super().__init__(input, result=result, **options)


@quant.op("scast")
class StorageCastOp(_CastOp):
    """See quantized values as the integers that store them, or the reverse."""

    input = Operand(_scalar_or_tensor(SignlessInteger, QuantizedType))
    result = Result(_scalar_or_tensor(SignlessInteger, QuantizedType))

    def _check_counterpart(self, quantized: QuantizedType, plain: Type) -> None:
        if not isinstance(plain, IntegerType):
            raise self.error(f"needs an integer type on one side, but casts between {quantized} and {plain}")
        if not isinstance(quantized, StoredQuantizedType) or quantized.storage_type is not plain:
            raise self.error(f"needs {plain} as the storage type of {quantized}")

    def fold(self) -> Folded:
        earlier = self.input.defining_op
        return earlier.input if isinstance(earlier, StorageCastOp) and earlier.input.type is self.result.type else None
