"""The `quant` dialect: integers that stand for real numbers."""

from mlir_dialects.quant.casts import DequantizeCastOp, QuantizeCastOp, StorageCastOp
from mlir_dialects.quant.dialect import quant
from mlir_dialects.quant.types import AnyQuantizedType, CalibratedQuantizedType, QuantizedType, StoredQuantizedType
from mlir_dialects.quant.uniform import (
    BaseUniformQuantizedType,
    UniformQuantizedPerAxisType,
    UniformQuantizedSubChannelType,
    UniformQuantizedType,
)

__all__ = [
    "AnyQuantizedType",
    "BaseUniformQuantizedType",
    "CalibratedQuantizedType",
    "DequantizeCastOp",
    "QuantizeCastOp",
    "QuantizedType",
    "StorageCastOp",
    "StoredQuantizedType",
    "UniformQuantizedPerAxisType",
    "UniformQuantizedSubChannelType",
    "UniformQuantizedType",
    "quant",
]
