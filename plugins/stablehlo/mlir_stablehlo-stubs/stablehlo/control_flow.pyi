# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable
from mlir_builtin import IntegerAttr
from mlir_core import Attribute, Block, Location, ValueLike
from collections.abc import Mapping, Sequence
from mlir_builtin import I32Attr
from mlir_core import Body, Operand, Operation, Property, Region, Result, Type, VariadicBody, VariadicOperand, VariadicResult
from mlir_stablehlo.stablehlo.constraints import I32RankedTensor, NonNegative, PredTensor, TensorOrToken, TensorTokenOrBuffer, TensorTokenTupleOrBuffer, Tuple
from mlir_stablehlo.stablehlo.types import TokenType
class ReturnOp(Operation):
    outputs = VariadicOperand(TensorTokenOrBuffer)
    __match_args__ = ('outputs',)
    def __init__(self, outputs: Iterable[ValueLike]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
def returned_types(op: Operation, region: Region) -> Sequence[Type]: ...
class _BranchingOp(Operation): ...
class IfOp(_BranchingOp):
    pred = Operand(PredTensor)
    outputs = VariadicResult(TensorOrToken)
    true_branch = Body(blocks=1)
    false_branch = Body(blocks=1)
    __match_args__ = ('pred', 'true_branch', 'false_branch')
    def __init__(self, pred: ValueLike, true_branch: Region | Block=..., false_branch: Region | Block=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CaseOp(_BranchingOp):
    index = Operand(I32RankedTensor)
    outputs = VariadicResult(TensorOrToken)
    branches = VariadicBody(blocks=1)
    __match_args__ = ('index', 'branches')
    def __init__(self, index: ValueLike, branches: Iterable[Region | Block]=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class WhileOp(Operation):
    operand = VariadicOperand(TensorTokenOrBuffer)
    outputs = VariadicResult(TensorTokenOrBuffer)
    cond = Body(blocks=1)
    body = Body(blocks=1)
    __match_args__ = ('operand', 'cond', 'body')
    def __init__(self, operand: Iterable[ValueLike]=..., cond: Region | Block=..., body: Region | Block=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class TupleOp(Operation):
    val = VariadicOperand(TensorTokenTupleOrBuffer)
    result = Result(Tuple)
    __match_args__ = ('val',)
    def __init__(self, val: Iterable[ValueLike]=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GetTupleElementOp(Operation):
    operand = Operand(Tuple)
    index = Property(I32Attr & NonNegative)
    result = Result(TensorTokenTupleOrBuffer)
    __match_args__ = ('operand', 'index')
    def __init__(self, operand: ValueLike, index: IntegerAttr | int, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class OptimizationBarrierOp(Operation):
    operand = VariadicOperand(TensorOrToken)
    outputs = VariadicResult(TensorOrToken)
    __match_args__ = ('operand',)
    def __init__(self, operand: Iterable[ValueLike]=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CreateTokenOp(Operation):
    output = Result(TokenType)
    __match_args__ = ()
    def __init__(self, *, output: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AfterAllOp(Operation):
    inputs = VariadicOperand(TokenType)
    result = Result(TokenType)
    __match_args__ = ('inputs',)
    def __init__(self, inputs: Iterable[ValueLike]=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
