"""Batch normalization."""

from __future__ import annotations

from typing import cast

from mlir_builtin import F32Attr, IntegerAttr
from mlir_core import Operand, Property, Result
from mlir_stablehlo.stablehlo.constraints import FpOrQuantizedIntTensor, RankedTensorOfFloatOrQuantizedInt
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.shapes import Dimension, NamedResultsOp, check_dimensions, check_shape, shape_of
from mlir_stablehlo.stablehlo.traits import CompatibleOperandsAndResultElementType


class _BatchNormOp(NamedResultsOp):
    def check_signature(self) -> None:
        shape, dimension = shape_of(self.operands[0]), cast("IntegerAttr", self.properties["feature_index"]).value
        check_dimensions(self, "'feature_index'", [dimension], len(shape))
        check_shape(self, "its first result", self.results[0], shape)
        for value in (*self.operands, *self.results):
            if len(shape_of(value)) == 1:
                check_shape(self, "what it has for each feature", value, [shape[dimension]])


@stablehlo.op("batch_norm_inference")
class BatchNormInferenceOp(_BatchNormOp):
    """Normalize each feature by a given mean and variance."""

    operand = Operand(FpOrQuantizedIntTensor)
    scale = Operand(RankedTensorOfFloatOrQuantizedInt)
    offset = Operand(RankedTensorOfFloatOrQuantizedInt)
    mean = Operand(RankedTensorOfFloatOrQuantizedInt)
    variance = Operand(RankedTensorOfFloatOrQuantizedInt)
    epsilon = Property(F32Attr)
    feature_index = Property(Dimension)
    result = Result(FpOrQuantizedIntTensor)
    traits = (CompatibleOperandsAndResultElementType,)


@stablehlo.op("batch_norm_training")
class BatchNormTrainingOp(_BatchNormOp):
    """Normalize each feature by its own mean and variance, and give those too."""

    operand = Operand(FpOrQuantizedIntTensor)
    scale = Operand(RankedTensorOfFloatOrQuantizedInt)
    offset = Operand(RankedTensorOfFloatOrQuantizedInt)
    epsilon = Property(F32Attr)
    feature_index = Property(Dimension)
    output = Result(FpOrQuantizedIntTensor)
    batch_mean = Result(RankedTensorOfFloatOrQuantizedInt)
    batch_var = Result(RankedTensorOfFloatOrQuantizedInt)
    traits = (CompatibleOperandsAndResultElementType,)


@stablehlo.op("batch_norm_grad")
class BatchNormGradOp(_BatchNormOp):
    """The gradients of `batch_norm_training`."""

    operand = Operand(FpOrQuantizedIntTensor)
    scale = Operand(RankedTensorOfFloatOrQuantizedInt)
    mean = Operand(RankedTensorOfFloatOrQuantizedInt)
    variance = Operand(RankedTensorOfFloatOrQuantizedInt)
    grad_output = Operand(FpOrQuantizedIntTensor)
    epsilon = Property(F32Attr)
    feature_index = Property(Dimension)
    grad_operand = Result(FpOrQuantizedIntTensor)
    grad_scale = Result(RankedTensorOfFloatOrQuantizedInt)
    grad_offset = Result(RankedTensorOfFloatOrQuantizedInt)
    traits = (CompatibleOperandsAndResultElementType,)
