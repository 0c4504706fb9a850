# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import IntegerAttr
from mlir_core import Attribute, Location, ValueLike
from mlir_builtin import I32Attr
from mlir_core import Operand, Operation, Property, Result, Type, VariadicOperand, VariadicResult
from mlir_stablehlo.stablehlo.constraints import NonNegative, PerTensorOrToken, TensorTokenTupleOrBuffer, Tuple
from mlir_stablehlo.stablehlo.traits import InfersResultType
from mlir_stablehlo.stablehlo.types import TokenType
class TupleOp(Operation):
    val = VariadicOperand(TensorTokenTupleOrBuffer)
    result = Result(Tuple)
    __match_args__ = ('val',)
    def __init__(self, val: Iterable[ValueLike]=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GetTupleElementOp(InfersResultType):
    operand = Operand(Tuple)
    index = Property(I32Attr & NonNegative)
    result = Result(TensorTokenTupleOrBuffer)
    def result_type(self) -> Type: ...
    __match_args__ = ('operand', 'index')
    def __init__(self, operand: ValueLike, index: IntegerAttr | int, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class OptimizationBarrierOp(Operation):
    operand = VariadicOperand(PerTensorOrToken)
    outputs = VariadicResult(PerTensorOrToken)
    __match_args__ = ('operand',)
    def __init__(self, operand: Iterable[ValueLike]=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CreateTokenOp(Operation):
    output = Result(TokenType())
    __match_args__ = ()
    def __init__(self, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AfterAllOp(Operation):
    inputs = VariadicOperand(TokenType)
    result = Result(TokenType())
    __match_args__ = ('inputs',)
    def __init__(self, inputs: Iterable[ValueLike]=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
