"""Branches and loops."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import ClassVar, Self

from mlir_builtin import DenseElementsAttr
from mlir_core import (
    Attribute,
    Body,
    CarriedValue,
    LoopLike,
    NoRegionArguments,
    Operand,
    Parser,
    Printer,
    RecursiveEffects,
    RecursivelySpeculatable,
    Region,
    RegionBranchLike,
    Traits,
    Type,
    Value,
    VariadicBody,
    VariadicOperand,
    VariadicResult,
    constant_of,
)
from mlir_core.asm import SSANameState
from mlir_dialects.common.loop_syntax import print_assignments
from mlir_stablehlo.stablehlo.binary import AddOp, CompareOp
from mlir_stablehlo.stablehlo.constraints import (
    I32RankedTensor,
    IntTensor,
    PredTensor,
    TensorOrToken,
    TensorTokenOrBuffer,
)
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.enums import ComparisonDirection
from mlir_stablehlo.stablehlo.regions import check_predicate, returned_types, terminator_of
from mlir_stablehlo.stablehlo.shapes import (
    check_shape,
    check_types,
    compatible_types,
    constant_integers,
    least_specific_size,
    merged_type,
)
from mlir_stablehlo.stablehlo.traits import InfersResultType


class _ControlFlowOp(InfersResultType, RegionBranchLike):
    traits: ClassVar[Traits] = (RecursiveEffects,)

    def accepts_flow(self, value: Value, input: Value) -> bool:
        return compatible_types(value.type, input.type)

    def check(self) -> None:
        for region in self.regions:
            returned_types(self, region)


class _BranchingOp(_ControlFlowOp):
    traits: ClassVar[Traits] = (RecursivelySpeculatable, NoRegionArguments)

    def _branch_for(self, selector: int) -> Region:
        """Hook: the region that runs if the operand has this value."""
        raise NotImplementedError

    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]:
        if source is not None:
            return [None]
        selector = known.get(self.operands[0])
        return [self._branch_for(selector.elements[0])] if isinstance(selector, DenseElementsAttr) else self.regions

    def check(self) -> None:
        super().check()
        check_shape(self, "its selector", self.operands[0], ())
        if not self.regions:
            raise self.error("needs at least one branch")

    def infer_result_types(self) -> Sequence[Type]:
        returned = [terminator.operand_types for terminator in filter(None, map(terminator_of, self.regions))]
        for number, types in enumerate(returned):
            check_types(self, f"what branch #{number} returns", types, returned[0])
        return [merged_type(types, least_specific_size) for types in zip(*returned, strict=True)]


@stablehlo.op("if")
class IfOp(_BranchingOp):
    """Run one of two regions."""

    pred = Operand(PredTensor)
    outputs = VariadicResult(TensorOrToken)
    true_branch = Body(blocks=1)
    false_branch = Body(blocks=1)

    def _branch_for(self, selector: int) -> Region:
        return self.true_branch if selector else self.false_branch


@stablehlo.op("case")
class CaseOp(_BranchingOp):
    """Run the region with a given number, or the last one if the number is out of range."""

    index = Operand(I32RankedTensor)
    outputs = VariadicResult(TensorOrToken)
    branches = VariadicBody(blocks=1)

    def _branch_for(self, selector: int) -> Region:
        return self.regions[selector if 0 <= selector < len(self.regions) else -1]


@stablehlo.op("while")
class WhileOp(_ControlFlowOp, LoopLike):
    """Run `body` on the carried values for as long as `cond` holds for them."""

    operand = VariadicOperand(TensorTokenOrBuffer)
    outputs = VariadicResult(TensorTokenOrBuffer)
    cond = Body(blocks=1)
    body = Body(blocks=1)

    def check_regions(self) -> None:
        check_predicate(self, "its condition", self.cond)
        check_types(self, "what its body returns", returned_types(self, self.body), self.operand_types)

    def infer_result_types(self) -> Sequence[Type]:
        return self.operand_types

    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]:
        """`cond` forwards nothing, so the carried values go to it, to `body` and to the results side by side."""
        return [] if source is self.cond else [self.cond, self.body, None]

    def entry_operands(self, target: Region | None) -> slice:
        return slice(None)

    @property
    def carried_values(self) -> Sequence[CarriedValue]:
        return list(map(CarriedValue, self.operands, self.body.arguments, self.body.entry[-1].operands, self.results))

    @property
    def always_ends(self) -> bool:
        """Known if an integer counts up by one to a fixed bound, as in JAX's `fori_loop` and `scan`."""
        carried: dict[Value, CarriedValue] = dict(zip(self.cond.arguments, self.carried_values, strict=True))
        test = self.cond.entry[-1].operands[0].defining_op
        if not isinstance(test, CompareOp) or test.comparison_direction.value is not ComparisonDirection.LT:
            return False
        counter, bound = carried.get(test.lhs), carried.get(test.rhs)
        if counter is None or counter.yielded is None or not IntTensor.matches(test.lhs.type):
            return False
        step = counter.yielded.defining_op
        if not (isinstance(step, AddOp) and step.lhs is counter.argument and 1 in (constant_integers(step.rhs) or ())):
            return False
        if bound is not None:
            return bound.yielded is bound.argument
        return self.is_defined_outside(test.rhs) or constant_of(test.rhs) is not None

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
        if self.operands:
            print_assignments(printer, "", self.cond.arguments, self.operands)
            printer.write(" : ", self.operand_types)
        else:
            printer.write("()")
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
