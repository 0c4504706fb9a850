# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, ValueLike
from mlir_stablehlo.stablehlo.enums import RngAlgorithm
from mlir_builtin import RankedTensorOf, i1
from mlir_core import Operand, Property, Result, Type
from mlir_stablehlo.stablehlo.attributes import RngAlgorithmAttr, RngDistributionAttr
from mlir_stablehlo.stablehlo.constraints import BareKeyword, Float, Int, IntOrFpTensor, PredIntOrFpTensor, StaticDimensionTensor, StaticShapeIntOrFpTensor
from mlir_stablehlo.stablehlo.enums import RngDistribution
from mlir_stablehlo.stablehlo.traits import InfersResultType, NamedResultsOp, PureIfStaticOp
class RngOp(InfersResultType):
    a = Operand(RankedTensorOf(i1, Int, Float, rank=0))
    b = Operand(RankedTensorOf(i1, Int, Float, rank=0))
    shape = Operand(StaticDimensionTensor)
    rng_distribution = Property(BareKeyword(RngDistributionAttr))
    result = Result(PredIntOrFpTensor)
    def result_type(self) -> Type: ...
    __match_args__ = ('a', 'b', 'shape', 'rng_distribution')
    def __init__(self, a: ValueLike, b: ValueLike, shape: ValueLike, rng_distribution: RngDistributionAttr | RngDistribution | int | str, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class RngBitGeneratorOp(PureIfStaticOp, NamedResultsOp):
    rng_algorithm = Property(BareKeyword(RngAlgorithmAttr))
    initial_state = Operand(IntOrFpTensor)
    output_state = Result(IntOrFpTensor)
    output = Result(StaticShapeIntOrFpTensor)
    __match_args__ = ('rng_algorithm', 'initial_state')
    def __init__(self, rng_algorithm: RngAlgorithmAttr | RngAlgorithm | int | str, initial_state: ValueLike, *, output_state: Type, output: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
