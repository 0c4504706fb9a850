"""Batch normalization."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, cast

from mlir_builtin import F32Attr, IntegerAttr
from mlir_core import Operand, Property, Result, Traits, Type
from mlir_stablehlo.stablehlo.constraints import Dimension, FpOrQuantizedIntTensor, FpOrQuantizedIntVector
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.shapes import check_dimensions, check_shape, common_shape, shape_of
from mlir_stablehlo.stablehlo.traits import (
    CompatibleOperandsAndResultElementType,
    InfersResultType,
    NamedResultsOp,
    PureIfStaticOp,
)


class _BatchNormOp(InfersResultType, PureIfStaticOp, NamedResultsOp):
    """Its first result is like `operand`, and any others have one element for each feature."""

    operand = Operand(FpOrQuantizedIntTensor)
    scale = Operand(FpOrQuantizedIntVector)
    traits: ClassVar[Traits] = (CompatibleOperandsAndResultElementType,)

    def infer_result_types(self) -> Sequence[Type]:
        shape, dimension = shape_of(self.operand), cast("IntegerAttr", self.properties["feature_index"]).value
        check_dimensions(self, "'feature_index'", [dimension], len(shape))
        features = [shape[dimension]]
        vectors = [field for field in self.definition.operands if field.constraint is FpOrQuantizedIntVector]
        check_shape(self, "'scale'", self.scale, features)
        common_shape(self, "its vectors", [getattr(self, field.name) for field in vectors])
        return [self.operand.type, *[self._tensor(features)] * (len(self.definition.results.fields) - 1)]


@stablehlo.op("batch_norm_inference")
class BatchNormInferenceOp(_BatchNormOp):
    """Normalize each feature by a given mean and variance."""

    offset = Operand(FpOrQuantizedIntVector)
    mean = Operand(FpOrQuantizedIntVector)
    variance = Operand(FpOrQuantizedIntVector)
    epsilon = Property(F32Attr)
    feature_index = Property(Dimension)
    result = Result(FpOrQuantizedIntTensor)


@stablehlo.op("batch_norm_training")
class BatchNormTrainingOp(_BatchNormOp):
    """Normalize each feature by its own mean and variance, and give those too."""

    offset = Operand(FpOrQuantizedIntVector)
    epsilon = Property(F32Attr)
    feature_index = Property(Dimension)
    output = Result(FpOrQuantizedIntTensor)
    batch_mean = Result(FpOrQuantizedIntVector)
    batch_var = Result(FpOrQuantizedIntVector)


@stablehlo.op("batch_norm_grad")
class BatchNormGradOp(_BatchNormOp):
    """The gradients of `batch_norm_training`."""

    mean = Operand(FpOrQuantizedIntVector)
    variance = Operand(FpOrQuantizedIntVector)
    grad_output = Operand(FpOrQuantizedIntTensor)
    epsilon = Property(F32Attr)
    feature_index = Property(Dimension)
    grad_operand = Result(FpOrQuantizedIntTensor)
    grad_scale = Result(FpOrQuantizedIntVector)
    grad_offset = Result(FpOrQuantizedIntVector)

    def check_signature(self) -> None:
        check_shape(self, "'grad_output'", self.grad_output, shape_of(self.operand))
