"""Random numbers."""

from __future__ import annotations

from math import prod

from mlir_builtin import DYNAMIC, AllElementTypesMatch, RankedTensorOf, i1
from mlir_core import Effects, Operand, Property, Result, Type
from mlir_stablehlo.stablehlo.attributes import RngAlgorithmAttr, RngDistributionAttr
from mlir_stablehlo.stablehlo.constraints import (
    BareKeyword,
    Float,
    Int,
    IntOrFpTensor,
    PredIntOrFpTensor,
    StaticDimensionTensor,
    StaticShapeIntOrFpTensor,
)
from mlir_stablehlo.stablehlo.dialect import SIGNATURE, stablehlo
from mlir_stablehlo.stablehlo.enums import RngDistribution
from mlir_stablehlo.stablehlo.shapes import check_shape, constant_integers, rank_of, shape_of
from mlir_stablehlo.stablehlo.traits import InfersResultType, NamedResultsOp, PureIfStaticOp


@stablehlo.op("rng")
class RngOp(InfersResultType):
    """Draw from a distribution. This advances a hidden state, so no two such ops are the same."""

    a = Operand(RankedTensorOf(i1, Int, Float, rank=0))
    b = Operand(RankedTensorOf(i1, Int, Float, rank=0))
    shape = Operand(StaticDimensionTensor)
    rng_distribution = Property(BareKeyword(RngDistributionAttr))
    result = Result(PredIntOrFpTensor)
    syntax = f"$a `,` $b `,` $shape `,` `distribution` `=` $rng_distribution {SIGNATURE}"
    traits = (Effects(reads=True, writes=True), AllElementTypesMatch("a", "b", "result"))
    inference_is_local = False

    def check_signature(self) -> None:
        check_shape(self, "'shape'", self.shape, [rank_of(self.result)])
        if self.rng_distribution.value is RngDistribution.NORMAL and not Float.matches(self.a.type.element_type):
            raise self.error(f"needs floats for a normal distribution, but has {self.a.type}")

    def result_type(self) -> Type:
        shape = constant_integers(self.shape)
        return self._tensor([DYNAMIC] * prod(shape_of(self.shape)) if shape is None else shape)


@stablehlo.op("rng_bit_generator")
class RngBitGeneratorOp(PureIfStaticOp, NamedResultsOp):
    """Compute random bits, and the next state, from a state."""

    rng_algorithm = Property(BareKeyword(RngAlgorithmAttr))
    initial_state = Operand(IntOrFpTensor)
    output_state = Result(IntOrFpTensor)
    output = Result(StaticShapeIntOrFpTensor)
    syntax = f"$initial_state `,` `algorithm` `=` $rng_algorithm {SIGNATURE}"

    def check_signature(self) -> None:
        check_shape(self, "'output_state'", self.output_state, shape_of(self.initial_state))
