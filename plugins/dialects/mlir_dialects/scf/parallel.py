"""`scf.parallel`, and the reductions that combine what its iterations compute."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from mlir_builtin import AutomaticAllocationScope, index
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import (
    Attribute,
    Block,
    Body,
    HasParent,
    ImplicitTerminator,
    LoopLike,
    LoopRange,
    Operand,
    Operation,
    Parser,
    Printer,
    Pure,
    RecursiveEffects,
    Region,
    RegionBranchLike,
    RegionExitLike,
    Terminator,
    Value,
    VariadicBody,
    VariadicOperand,
    VariadicResult,
)
from mlir_core.support import counted
from mlir_dialects.common.loop_syntax import with_types
from mlir_dialects.scf.dialect import check_arguments, check_terminator, scf, types_of


class ParallelLoop(Operation, LoopLike, RegionBranchLike):
    """A loop whose iterations are independent, so that no value flows from one to the next."""

    body: Body

    @property
    def is_parallel(self) -> bool:
        return True

    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]:
        return [self.body, None]

    def flow_inputs(self, target: Region | None) -> Sequence[Value]:
        return ()


def _invalid_step(steps: Sequence[Value]) -> int | None:
    return next((step for step in map(constant_integer, steps) if step is not None and step <= 0), None)


@scf.op("parallel")
class ParallelOp(ParallelLoop):
    """Run the body for each point of a grid, in any order. Each result is a reduction that starts from its init."""

    lower = VariadicOperand(index)
    upper = VariadicOperand(index)
    steps = VariadicOperand(index)
    inits = VariadicOperand()
    body = Body(blocks=1)
    outputs = VariadicResult()
    traits = (AutomaticAllocationScope, ImplicitTerminator("scf.reduce"), RecursiveEffects)

    def __init__(
        self,
        lower: Sequence[Value],
        upper: Sequence[Value],
        steps: Sequence[Value],
        inits: Sequence[Value] = (),
        **options: Any,
    ) -> None:
        body = Block([index] * len(steps))
        if not inits:
            body.append(ReduceOp())
        super().__init__(lower, upper, steps, inits, body, outputs=types_of(inits), **options)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        variables = parser.parse_list(parser.parse_argument, "(")
        rank = len(variables)
        operands = []
        for word in ("=", "to", "step"):
            parser.expect(word)
            start = parser.position
            bounds = parser.parse_operands("(")
            if len(bounds) != rank:
                raise parser.error(f"expected {counted(rank, 'value')}, one for each induction variable", start)
            operands += parser.resolve_all(bounds, index)
        inits = parser.parse_operands("(") if parser.accept("init") else []
        types = parser.parse_optional_arrow_types()
        body = parser.ensure_terminator(parser.parse_region(with_types(parser, variables, [index] * rank)))
        attributes = parser.parse_optional_attr_dict()
        operands += parser.resolve_all(inits, types)
        if (step := _invalid_step(operands[2 * rank : 3 * rank])) is not None:
            raise parser.error(f"'{cls.name}' needs positive steps, but one is {step}", parser.op_position)
        properties = {"operandSegmentSizes": (rank, rank, rank, len(inits))}
        return cls.create(operands, types, properties=properties, regions=[body], attributes=attributes)

    @property
    def invalid_step(self) -> int | None:
        """A constant step that is not positive. Running such a loop is undefined, and its custom form is refused.

        The verifier allows it, because any fold may bring it about, in code that never runs.
        """
        return _invalid_step(self.steps)

    def fits_custom_form(self) -> bool:
        return self.invalid_step is None and tuple([value.type for value in self.inits]) == self.result_types

    def print(self, printer: Printer) -> None:
        printer.write(" (", self.body.arguments, ") = (", self.lower, ") to (", self.upper, ") step (", self.steps, ")")
        if self.inits:
            printer.write(" init (", self.inits, ")")
        printer.print_optional_arrow_types(self.result_types)
        printer.write(" ")
        printer.print_region(self.body, entry_arguments=False)
        printer.print_optional_attr_dict(self.attributes)

    def check(self) -> None:
        if not self.steps:
            raise self.error("needs at least one dimension")
        if not len(self.lower) == len(self.upper) == len(self.steps):
            raise self.error("needs as many lower bounds and upper bounds as steps")
        check_arguments(self, self.body, [index] * len(self.steps))
        check_terminator(self, self.body, ReduceOp)
        reduce = self.body.entry[-1]
        for noun, count in (("reduction", len(reduce.regions)), ("initial value", len(self.inits))):
            if count != len(self.results):
                raise self.error(f"has {counted(len(self.results), 'result')}, but {counted(count, noun)}")
        for value, result in zip(reduce.operands, self.results, strict=False):
            if value.type is not result.type:
                raise reduce.error(f"reduces {value.type} into result #{result.index}, which is {result.type}")

    @property
    def loop_ranges(self) -> Sequence[LoopRange]:
        return list(map(LoopRange, self.body.arguments, self.lower, self.upper, self.steps))


@scf.op("reduce")
class ReduceOp(Operation, RegionExitLike):
    """End the body of `scf.parallel`. Each value has a region that combines two such values into one."""

    values = VariadicOperand()
    reductions = VariadicBody(blocks=1)
    traits = (Terminator, HasParent("scf.parallel"), RecursiveEffects)
    syntax = "(`(` $values^ `:` type($values) `)`)? $reductions attr-dict"

    def __init__(self, values: Sequence[Value] = (), **options: Any) -> None:
        super().__init__(values, [Block([value.type] * 2) for value in values], **options)

    def check_regions(self) -> None:
        if len(self.values) != len(self.reductions):
            raise self.error(f"has {counted(len(self.values), 'operand')}, but {counted(len(self.regions), 'region')}")
        for value, region in zip(self.values, self.reductions, strict=True):
            check_arguments(self, region, [value.type] * 2)
            check_terminator(self, region, ReduceReturnOp)


@scf.op("reduce.return")
class ReduceReturnOp(Operation):
    """End a region of `scf.reduce` with the combined value."""

    value = Operand()
    traits = (Pure, Terminator, HasParent("scf.reduce"))
    syntax = "$value attr-dict `:` type($value)"

    def check(self) -> None:
        if self.block and self.block.arguments and self.value.type is not (reduced := self.block.arguments[0].type):
            raise self.error(f"returns {self.value.type} from a reduction of {reduced}")
