"""Tuples, and the tokens and barriers that order computations."""

from __future__ import annotations

from collections.abc import Sequence, Sized

from mlir_builtin import I32Attr, TupleType
from mlir_core import Operand, Operation, Parser, Property, Pure, Result, Type, VariadicOperand, VariadicResult
from mlir_stablehlo.stablehlo.constraints import NonNegative, PerTensorOrToken, TensorTokenTupleOrBuffer, Tuple
from mlir_stablehlo.stablehlo.dialect import SIGNATURE, parse_same_type, stablehlo
from mlir_stablehlo.stablehlo.traits import InfersResultType
from mlir_stablehlo.stablehlo.types import TokenType


def _parse_tuple_type(parser: Parser) -> tuple[Sequence[Type], Type]:
    type = parser.parse_type_of(TupleType)
    return type.types, type


stablehlo.directive("TupleType", _parse_tuple_type, lambda printer, _, type: printer.write(type))


@stablehlo.op("tuple")
class TupleOp(Operation):
    """Pack values into a tuple."""

    val = VariadicOperand(TensorTokenTupleOrBuffer)
    result = Result(Tuple)
    traits = (Pure,)
    syntax = "$val attr-dict `:` custom<TupleType>(type($val), type($result))"

    def infer_result_types(self) -> Sequence[Type]:
        return [TupleType(self.operand_types)]


@stablehlo.op("get_tuple_element")
class GetTupleElementOp(InfersResultType):
    """Take one value from a tuple."""

    operand = Operand(Tuple)
    index = Property(I32Attr & NonNegative)
    result = Result(TensorTokenTupleOrBuffer)
    traits = (Pure,)
    syntax = f"$operand `[` $index `]` {SIGNATURE}"

    def result_type(self) -> Type:
        type, position = self.operand.type, self.index.value
        if not isinstance(type, TupleType) or position >= len(type.types):
            raise self.error(f"takes element #{position} of {type}, which has no such element")
        return type.types[position]


def _parse_pairwise_types(parser: Parser) -> tuple[list[Type], list[Type]]:
    types = parser.parse_types()
    return types, types


stablehlo.directive("PairwiseTypes", _parse_pairwise_types, lambda printer, types, _: printer.write(types))


@stablehlo.op("optimization_barrier")
class OptimizationBarrierOp(Operation):
    """Give the operands back, and keep the compiler from moving computations across."""

    operand = VariadicOperand(PerTensorOrToken)
    outputs = VariadicResult(PerTensorOrToken)
    traits = (Pure,)
    syntax = "attr-dict ($operand^ `:` custom<PairwiseTypes>(type($operand), type($outputs))):(`(` `)`)?"

    def infer_result_types(self) -> Sequence[Type]:
        return self.operand_types


@stablehlo.op("create_token")
class CreateTokenOp(Operation):
    """Make a token that waits for nothing."""

    output = Result(TokenType())
    traits = (Pure,)
    syntax = "attr-dict `:` type(results)"


def _parse_token_types(parser: Parser, inputs: Sized) -> tuple[list[Type], Type]:
    *input_types, result_type = parse_same_type(parser, len(inputs))
    return input_types, result_type


stablehlo.directive("TokenTypes", _parse_token_types, lambda printer, _inputs, _types, type: printer.write(type))


@stablehlo.op("after_all")
class AfterAllOp(Operation):
    """Make a token that waits for all the tokens given."""

    inputs = VariadicOperand(TokenType)
    result = Result(TokenType())
    traits = (Pure,)
    syntax = "$inputs attr-dict `:` custom<TokenTypes>(ref($inputs), type($inputs), type($result))"
