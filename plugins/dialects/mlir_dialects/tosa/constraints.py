"""The tensors and lists that the ops take."""

from __future__ import annotations

from typing import Any

from mlir_builtin import (
    AnyFloat,
    DenseArrayAttr,
    DenseElementsOf,
    DenseI64Array,
    FloatType,
    IntegerType,
    ShapedOf,
    SignlessInteger,
    TensorOf,
    TensorType,
    TypeAttrOf,
    UnrankedTensorOf,
    UnsignedInteger,
    f16,
    f32,
    i1,
    i32,
    i64,
    index,
)
from mlir_core import AnyOf, Constraint, ConstraintLike, Is, Type
from mlir_dialects.common.quantization import QuantizedLike
from mlir_dialects.tosa.dialect import MXInt8Type, ShapeType

i48 = IntegerType(48)
FLOAT8_TYPES = (FloatType("f8E4M3FN"), FloatType("f8E5M2"))
BLOCK_SCALE_TYPE = FloatType("f8E8M0FNU")


def _is_quantized(type: Type) -> bool:
    quantized = QuantizedLike.of(type)
    return quantized is not None and quantized.storage_type.width in (4, 8, 16, 32)


Integer = AnyOf(SignlessInteger, UnsignedInteger)
Number = AnyOf(AnyFloat, Integer, Is(Type).where(_is_quantized, "quantized to 4, 8, 16 or 32 bits"), MXInt8Type)
BlockScaled = AnyOf(*FLOAT8_TYPES, *map(FloatType, ("f4E2M1FN", "f6E2M3FN", "f6E3M2FN")), MXInt8Type)


def tensor_of(*elements: ConstraintLike[Any], **shape: Any) -> Constraint[TensorType]:
    """A tensor that is not empty. If it has a rank, it meets `shape`, which are the options of `TensorOf`."""
    ranked, unranked = TensorOf(*elements, **shape), UnrankedTensorOf(*elements)
    return Is(TensorType).where(
        lambda type: ranked.matches(type) and 0 not in type.shape if type.has_rank else unranked.matches(type),
        f"{ranked.description}, with no size of 0",
    )


def shape_of_rank(rank: int) -> Constraint[ShapeType]:
    return Is(ShapeType).where(lambda type: type.rank == rank, f"!tosa.shape<{rank}>")


def integers(count: int) -> Constraint[DenseArrayAttr]:
    return DenseI64Array.where(lambda array: array.size == count, f"an array of {count} i64")


Tensor = tensor_of(Number)
TensorWithAxis = tensor_of(Number, min_rank=1)
Tensor1D, Tensor3D, Tensor4D, Tensor5D = (tensor_of(Number, rank=rank) for rank in (1, 3, 4, 5))
BoolTensor = tensor_of(i1)
FloatTensor = tensor_of(AnyFloat)
IndexMatrix = AnyOf(tensor_of(i32, i64, rank=2), UnrankedTensorOf(Number))
ZeroPoint = tensor_of(AnyFloat, Integer, shape=[1])
Accumulator = TypeAttrOf(AnyOf(i32, i48, f16, f32))
Indices = DenseElementsOf(ShapedOf(index))
