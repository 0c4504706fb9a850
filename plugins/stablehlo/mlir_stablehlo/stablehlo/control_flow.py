"""Branches, loops, tuples, and what orders computations."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence, Sized
from itertools import chain
from typing import ClassVar, Self

from mlir_builtin import I32Attr, RankedTensorType, TupleType, i1
from mlir_core import (
    Body,
    NoRegionArguments,
    Operand,
    Operation,
    Parser,
    Printer,
    Property,
    Pure,
    RecursiveEffects,
    RecursivelySpeculatable,
    Region,
    Result,
    Terminator,
    Traits,
    Type,
    Value,
    VariadicBody,
    VariadicOperand,
    VariadicResult,
)
from mlir_core.asm import SSANameState
from mlir_core.support import counted
from mlir_stablehlo.stablehlo.constraints import (
    I32RankedTensor,
    NonNegative,
    PredTensor,
    TensorOrToken,
    TensorTokenOrBuffer,
    TensorTokenTupleOrBuffer,
    Tuple,
)
from mlir_stablehlo.stablehlo.dialect import parse_same_type, stablehlo
from mlir_stablehlo.stablehlo.shapes import SIGNATURE, check_shape, check_types
from mlir_stablehlo.stablehlo.types import TokenType


@stablehlo.op("return")
class ReturnOp(Operation):
    """End a region, and give its values to the op around it."""

    outputs = VariadicOperand(TensorTokenOrBuffer)
    traits = (Pure, Terminator)
    syntax = "$outputs attr-dict (`:` type($outputs)^)?"


def returned_types(op: Operation, region: Region) -> Sequence[Type]:
    """The types of what one of the regions of `op` gives."""
    last = region.entry.last_op
    if not isinstance(last, ReturnOp):
        raise op.error("must end its regions with 'stablehlo.return'")
    return last.operand_types


class _BranchingOp(Operation):
    traits: ClassVar[Traits] = (RecursiveEffects, RecursivelySpeculatable, NoRegionArguments)

    def check_regions(self) -> None:
        check_shape(self, "its selector", self.operands[0], ())
        if not self.regions:
            raise self.error("needs at least one branch")
        for number, branch in enumerate(self.regions):
            check_types(self, f"what branch #{number} returns", returned_types(self, branch), self.result_types)


@stablehlo.op("if")
class IfOp(_BranchingOp):
    """Run one of two regions."""

    pred = Operand(PredTensor)
    outputs = VariadicResult(TensorOrToken)
    true_branch = Body(blocks=1)
    false_branch = Body(blocks=1)


@stablehlo.op("case")
class CaseOp(_BranchingOp):
    """Run the region with a given number, or the last one if there is none such."""

    index = Operand(I32RankedTensor)
    outputs = VariadicResult(TensorOrToken)
    branches = VariadicBody(blocks=1)


@stablehlo.op("while")
class WhileOp(Operation):
    """Run `body` on the carried values for as long as `cond` holds for them."""

    operand = VariadicOperand(TensorTokenOrBuffer)
    outputs = VariadicResult(TensorTokenOrBuffer)
    cond = Body(blocks=1)
    body = Body(blocks=1)
    traits = (RecursiveEffects,)

    def check_regions(self) -> None:
        carried = self.operand_types
        check_types(self, "its results", self.result_types, carried)
        check_types(self, "the arguments of its condition", self.cond.entry.argument_types, carried)
        check_types(self, "the arguments of its body", self.body.entry.argument_types, carried)
        check_types(self, "what its condition returns", returned_types(self, self.cond), [RankedTensorType((), i1)])
        check_types(self, "what its body returns", returned_types(self, self.body), carried)

    def argument_names(self, region: Region) -> Mapping[Value, str]:
        return dict.fromkeys(region.arguments, "iterArg")

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        arguments, names = parser.parse_assignments()
        types: list[Type] = []
        if names:
            parser.expect(":")
            types = parser.parse_types()
        operands = parser.resolve_all(names, types)
        for argument, type in zip(arguments, types, strict=True):
            argument.type = type
        attributes = parser.parse_optional_attr_dict(keyword=True)
        parser.expect("cond")
        cond = parser.parse_region(arguments)
        parser.expect("do")
        return cls.create(operands, types, attributes=attributes, regions=[cond, parser.parse_region(arguments)])

    def print(self, printer: Printer) -> None:
        printer.write("(")
        pairs = zip(self.cond.arguments, self.operands, strict=True)
        printer.print_list(pairs, lambda pair: printer.write(pair[0], " = ", pair[1]))
        printer.write(")")
        if self.operands:
            printer.write(" : ", self.operand_types)
        printer.print_optional_attr_dict(self.all_attributes, keyword=True)
        printer.newline()
        printer.write("cond ")
        printer.print_region(self.cond, entry_arguments=False)
        printer.write(" do ")
        _share_names(printer.name_state, self.body, self.cond.arguments)
        printer.print_region(self.body, entry_arguments=False)


def _share_names(state: SSANameState, region: Region, named: Sequence[Value]) -> None:
    """Call the arguments of `region` as `named` are called. A value that has such a name gets one that they free."""
    names, result_lists = state.names, state.result_lists
    former, wanted = [names[argument] for argument in region.arguments], [names[value] for value in named]
    if former == wanted:
        return
    state.is_renamed = True
    taken, freed = sorted(set(wanted) - set(former)), sorted(set(former) - set(wanted))
    swaps = dict(zip(taken, freed, strict=False)) | dict(zip(freed, taken, strict=False))

    def swapped(text: str) -> str:
        return re.sub(r"%[^#:,]+", lambda name: swaps.get(name[0], name[0]), text)

    ops = [inner for block in region for op in block for inner in op.walk()]
    blocks = [*region, *(block for op in ops for inner in op.regions for block in inner)]
    for value in chain(*(op.results for op in ops), *(block.arguments for block in blocks)):
        names[value] = swapped(names[value])
    result_lists.update({op: swapped(result_lists[op]) for op in ops if op in result_lists})
    names.update(zip(region.arguments, wanted, strict=True))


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
class GetTupleElementOp(Operation):
    """Take one value from a tuple."""

    operand = Operand(Tuple)
    index = Property(I32Attr & NonNegative)
    result = Result(TensorTokenTupleOrBuffer)
    traits = (Pure,)
    syntax = f"$operand `[` $index `]` {SIGNATURE}"

    def check_signature(self) -> None:
        types, position = self.operand.type.types, self.index.value
        if position >= len(types):
            raise self.error(f"takes element #{position} of a tuple with {counted(len(types), 'element')}")
        check_types(self, "its result", self.result_types, [types[position]])


def _parse_pairwise_types(parser: Parser) -> tuple[list[Type], list[Type]]:
    types = parser.parse_types()
    return types, types


stablehlo.directive("PairwiseTypes", _parse_pairwise_types, lambda printer, types, _: printer.write(types))


@stablehlo.op("optimization_barrier")
class OptimizationBarrierOp(Operation):
    """Give the operands back, and keep the compiler from moving computations across."""

    operand = VariadicOperand(TensorOrToken)
    outputs = VariadicResult(TensorOrToken)
    traits = (Pure,)
    syntax = "attr-dict ($operand^ `:` custom<PairwiseTypes>(type($operand), type($outputs))):(`(` `)`)?"

    def check_signature(self) -> None:
        if self.operand_types != self.result_types:
            raise self.error("needs one result of the same type for each operand")


@stablehlo.op("create_token")
class CreateTokenOp(Operation):
    """Make a token that waits for nothing."""

    output = Result(TokenType)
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
    result = Result(TokenType)
    traits = (Pure,)
    syntax = "$inputs attr-dict `:` custom<TokenTypes>(ref($inputs), type($inputs), type($result))"
