"""Random numbers."""

from __future__ import annotations

from mlir_builtin import AllElementTypesMatch, RankedTensorOf, i1
from mlir_core import Effects, Operand, Operation, Property, Result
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
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.shapes import SIGNATURE, NamedResultsOp, check_shape, shape_of


@stablehlo.op("rng")
class RngOp(Operation):
    """Draw from a distribution. This advances a hidden state, so no two such ops are the same."""

    a = Operand(RankedTensorOf(i1, Int, Float, rank=0))
    b = Operand(RankedTensorOf(i1, Int, Float, rank=0))
    shape = Operand(StaticDimensionTensor)
    rng_distribution = Property(BareKeyword(RngDistributionAttr))
    result = Result(PredIntOrFpTensor)
    syntax = f"$a `,` $b `,` $shape `,` `distribution` `=` $rng_distribution {SIGNATURE}"
    traits = (Effects(reads=True, writes=True), AllElementTypesMatch("a", "b", "result"))


@stablehlo.op("rng_bit_generator")
class RngBitGeneratorOp(NamedResultsOp):
    """Compute random bits, and the next state, from a state."""

    rng_algorithm = Property(BareKeyword(RngAlgorithmAttr))
    initial_state = Operand(IntOrFpTensor)
    output_state = Result(IntOrFpTensor)
    output = Result(StaticShapeIntOrFpTensor)
    syntax = f"$initial_state `,` `algorithm` `=` $rng_algorithm {SIGNATURE}"

    def check_signature(self) -> None:
        check_shape(self, "'output_state'", self.output_state, shape_of(self.initial_state))
