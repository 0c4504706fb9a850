"""Ops that run at most one of their regions, once."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from mlir_builtin import DenseArrayAttr, DenseI64Array, Flag, IntegerAttr, i1, i64, index
from mlir_core import (
    Attribute,
    Body,
    Folded,
    NoRegionArguments,
    Operand,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    RecursiveEffects,
    RecursivelySpeculatable,
    Region,
    RegionBranchLike,
    Type,
    Value,
    VariadicBody,
    VariadicResult,
)
from mlir_core.support import counted
from mlir_dialects.common.interfaces import NegationLike
from mlir_dialects.scf.dialect import EndsInYield, YieldOp, check_terminator, scf, yielding_block


@scf.op("execute_region")
class ExecuteRegionOp(Operation, RegionBranchLike):
    """Run a region once. It may have many blocks, even where the region around the op may not."""

    no_inline = OptionalProperty(Flag)
    body = Body(min_blocks=1)
    outputs = VariadicResult()
    traits = (NoRegionArguments, RecursiveEffects)

    def __init__(self, result_types: Sequence[Type] = (), *, no_inline: bool = False, **options: Any) -> None:
        super().__init__(no_inline, yielding_block(result_types), outputs=result_types, **options)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        types = parser.parse_optional_arrow_types()
        properties = {"no_inline": parser.accept("no_inline")}
        body = parser.parse_region()
        return cls.create(
            (), types, properties=properties, regions=[body], attributes=parser.parse_optional_attr_dict()
        )

    def print(self, printer: Printer) -> None:
        printer.print_optional_arrow_types(self.result_types)
        printer.write(" no_inline " if self.no_inline else " ")
        printer.print_region(self.body)
        printer.print_optional_attr_dict(self.attributes)

    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]:
        return [self.body if source is None else None]


def negated(condition: Value) -> Value | None:
    """The value that `condition` is the negation of, if it is one."""
    op = condition.defining_op
    negation = None if op is None else NegationLike.of(op)
    return None if negation is None else negation.negated_value()


@scf.op("if")
class IfOp(Operation, RegionBranchLike):
    """Run one of two regions, as a condition says. The second may be empty if there are no results."""

    condition = Operand(i1)
    then_region = Body(blocks=1)
    else_region = Body(max_blocks=1)
    outputs = VariadicResult()
    traits = (EndsInYield, NoRegionArguments, RecursiveEffects, RecursivelySpeculatable)

    def __init__(
        self, condition: Value, result_types: Sequence[Type] = (), *, has_else: bool = False, **options: Any
    ) -> None:
        otherwise = yielding_block(result_types) if has_else or result_types else Region()
        super().__init__(condition, yielding_block(result_types), otherwise, outputs=result_types, **options)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        condition = parser.resolve(parser.parse_operand(), i1)
        types = parser.parse_optional_arrow_types()
        then = parser.ensure_terminator(parser.parse_region())
        otherwise = parser.ensure_terminator(parser.parse_region()) if parser.accept("else") else Region()
        return cls.create([condition], types, regions=[then, otherwise], attributes=parser.parse_optional_attr_dict())

    def print(self, printer: Printer) -> None:
        printer.write(" ", self.condition, " ")
        if self.results:
            printer.write("-> (", self.result_types, ") ")
        printer.print_region(self.then_region, terminators=bool(self.results))
        if self.else_region:
            printer.write(" else ")
            printer.print_region(self.else_region, terminators=bool(self.results))
        printer.print_optional_attr_dict(self.attributes)

    def check(self) -> None:
        if self.results and not self.else_region:
            raise self.error("has results, so it needs an else region")

    def fold(self) -> Folded:
        if not self.else_region or (condition := negated(self.condition)) is None:
            return None
        self.condition = condition
        then, otherwise = self.then_region.entry, self.else_region.entry
        self.then_region.append(otherwise)
        self.else_region.append(then)
        return self

    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]:
        if source is not None:
            return [None]
        then, otherwise = self.then_region, self.else_region or None
        if isinstance(condition := known.get(self.condition), IntegerAttr):
            return [then if condition.value else otherwise]
        return [then, otherwise]


def _parse_cases(parser: Parser) -> tuple[DenseArrayAttr, list[Region]]:
    cases, regions = [], []
    while parser.accept("case"):
        start = parser.position
        cases.append(parser.parse_integer())
        if not -(1 << 63) <= cases[-1] < 1 << 63:
            raise parser.error("a case must fit in a signed 64-bit integer", start)
        regions.append(parser.parse_region())
    return DenseArrayAttr(cases, i64), regions


def _print_cases(printer: Printer, cases: DenseArrayAttr, regions: Sequence[Region]) -> None:
    for case, region in zip(cases.elements, regions, strict=True):
        printer.newline()
        printer.write("case ", case, " ")
        printer.print_region(region)


scf.directive("Cases", _parse_cases, _print_cases)


@scf.op("index_switch")
class IndexSwitchOp(Operation, RegionBranchLike):
    """Run the region of the case that equals an index, or else the default region."""

    selector = Operand(index)
    cases = Property(DenseI64Array)
    default_region = Body(blocks=1)
    case_regions = VariadicBody(blocks=1)
    outputs = VariadicResult()
    traits = (EndsInYield, NoRegionArguments, RecursiveEffects)
    syntax = r"""
        $selector attr-dict (`->` type($outputs)^)?
        custom<Cases>($cases, $case_regions) `\n` `` `default` $default_region
    """

    def __init__(
        self, selector: Value, cases: Iterable[int], result_types: Sequence[Type] = (), **options: Any
    ) -> None:
        listed = list(cases)
        blocks = [yielding_block(result_types) for _ in listed]
        super().__init__(selector, listed, yielding_block(result_types), blocks, outputs=result_types, **options)

    def region_for(self, selector: int) -> Region:
        """The region that runs for this index."""
        return dict(zip(self.cases.elements, self.case_regions, strict=True)).get(selector, self.default_region)

    def check(self) -> None:
        if self.cases.size != len(self.case_regions):
            raise self.error(f"has {counted(self.cases.size, 'case')}, but regions for {len(self.case_regions)}")
        for case, count in Counter(self.cases.elements).items():
            if count > 1:
                raise self.error(f"lists the case {case} more than once")
        for region in self.regions:
            check_terminator(self, region, YieldOp)

    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]:
        if source is not None:
            return [None]
        selector = known.get(self.selector)
        return [self.region_for(selector.value)] if isinstance(selector, IntegerAttr) else self.regions
