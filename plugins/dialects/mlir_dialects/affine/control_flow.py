"""The sequential loop and the conditional."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from mlir_builtin import (
    AffineConstantExpr,
    AffineMap,
    AffineMapAttr,
    AutomaticAllocationScope,
    IndexAttr,
    IntegerAttr,
    IntegerSet,
    IntegerSetAttr,
    index,
)
from mlir_core import (
    Attribute,
    BlockArgument,
    Body,
    CarriedValue,
    ConditionallySpeculatable,
    Folded,
    LoopLike,
    LoopRange,
    NoRegionArguments,
    Operation,
    Parser,
    Printer,
    Property,
    RecursiveEffects,
    RecursivelySpeculatable,
    Region,
    RegionBranchLike,
    Type,
    Value,
    VariadicOperand,
    VariadicResult,
)
from mlir_dialects.affine.dialect import SOLE_SYMBOL, AppliedMap, EndsInYield, affine, constant_map, yielding_block
from mlir_dialects.affine.syntax import parse_inputs, print_inputs
from mlir_dialects.affine.validity import check_inputs
from mlir_dialects.common.interfaces import HasAffineOperands
from mlir_dialects.common.loop_syntax import parse_iter_args, print_assignments

_UNIT_STEP = IntegerAttr(1, index)


def _parse_bound(parser: Parser, keyword: str) -> tuple[AffineMapAttr, list[Value]]:
    """A number, a symbol, or a map with its inputs. A map with several results must follow `keyword`."""
    combined, start = parser.accept(keyword), parser.position
    if name := parser.parse_optional_operand():
        return SOLE_SYMBOL, [parser.resolve(name, index)]
    bound = parser.parse_optional_attribute(index)
    if isinstance(bound, IntegerAttr):
        return constant_map(bound.value), []
    if not isinstance(bound, AffineMapAttr):
        raise parser.error("expected a loop bound: an integer, a value such as %name, or an affine map", start)
    operands = parse_inputs(parser, bound.value)
    if len(bound.value.results) > 1 and not combined:
        raise parser.error(f"a bound with several results needs '{keyword}' before it", start)
    return bound, operands


def _print_bound(printer: Printer, before: str, bound: AffineMapAttr, operands: Sequence[Value], keyword: str) -> None:
    results = bound.value.results
    if bound is SOLE_SYMBOL:
        printer.write(before, operands[0])
    elif not operands and len(results) == 1 and isinstance(results[0], AffineConstantExpr):
        printer.write(f"{before}{results[0].value}")
    else:
        printer.write(f"{before}{keyword} " if len(results) > 1 else before, bound)
        print_inputs(printer, bound.value, operands)


@affine.op("for")
class ForOp(Operation, LoopLike, RegionBranchLike, ConditionallySpeculatable, HasAffineOperands):
    """Count from the greatest result of `lower` up to, but not including, the least of `upper`.

    What one iteration yields, the next one receives.
    """

    lower_operands = VariadicOperand(index)
    lower_map = Property(AffineMapAttr, name="lowerBoundMap")
    upper_operands = VariadicOperand(index)
    upper_map = Property(AffineMapAttr, name="upperBoundMap")
    step = Property(IndexAttr)
    inits = VariadicOperand()
    body = Body(blocks=1)
    outputs = VariadicResult()
    traits = (AutomaticAllocationScope, EndsInYield, RecursiveEffects, RecursivelySpeculatable)

    def __init__(
        self,
        lower: AppliedMap | Value | int,
        upper: AppliedMap | Value | int,
        step: int = 1,
        inits: Sequence[Value] = (),
        **options: Any,
    ) -> None:
        types = [value.type for value in inits]
        bounds = map(AppliedMap.of, (lower, upper))
        stored = [half for bound in bounds for half in (bound.operands, AffineMapAttr(bound.map))]
        super().__init__(*stored, step, inits, yielding_block(inits, [index, *types]), outputs=types, **options)

    @property
    def lower(self) -> AppliedMap:
        return AppliedMap(self.lower_map.value, self.lower_operands)

    @property
    def upper(self) -> AppliedMap:
        return AppliedMap(self.upper_map.value, self.upper_operands)

    @property
    def induction_variable(self) -> BlockArgument:
        return self.body.arguments[0]

    @property
    def iter_args(self) -> tuple[BlockArgument, ...]:
        """The arguments through which the body receives the carried values."""
        return self.body.arguments[1:]

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        variable = parser.parse_argument()
        variable.type = index
        parser.expect("=")
        lower_map, lower = _parse_bound(parser, "max")
        parser.expect("to")
        upper_map, upper = _parse_bound(parser, "min")
        step = parser.parse_attribute_of(IntegerAttr, index) if parser.accept("step") else _UNIT_STEP
        arguments, names, types = parse_iter_args(parser)
        inits = parser.resolve_all(names, types) if names else []
        body = parser.ensure_terminator(parser.parse_region([variable, *arguments]))
        properties = {
            "lowerBoundMap": lower_map,
            "upperBoundMap": upper_map,
            "step": step,
            "operandSegmentSizes": (len(lower), len(upper), len(inits)),
        }
        attributes = parser.parse_optional_attr_dict()
        return cls.create(lower + upper + inits, types, properties=properties, regions=[body], attributes=attributes)

    def print(self, printer: Printer) -> None:
        body = self.body
        printer.write(" ")
        printer.print_argument(body.arguments[0], typed=False)
        _print_bound(printer, " = ", self.lower_map, self.lower_operands, "max")
        _print_bound(printer, " to ", self.upper_map, self.upper_operands, "min")
        if (step := self.step.value) != 1:
            printer.write(f" step {step}")
        if self.results:
            print_assignments(printer, " iter_args", self.iter_args, self.inits)
            printer.write(" -> (", self.result_types, ")")
        printer.write(" ")
        printer.print_region(body, entry_arguments=False, terminators=bool(self.results))
        printer.print_optional_attr_dict(self.attributes)

    def check(self) -> None:
        if self.step.value < 0:
            raise self.error(f"cannot count down, but its step is {self.step.value}")

    def check_regions(self) -> None:
        if not (arguments := self.body.arguments) or arguments[0].type is not index:
            raise self.error("needs an index as the first argument of its body")
        for side, map, operands in (
            ("lower", self.lower_map.value, self.lower_operands),
            ("upper", self.upper_map.value, self.upper_operands),
        ):
            check_inputs(self, map, operands)
            if not map.results:
                raise self.error(f"needs a result in the map of its {side} bound")

    def is_speculatable(self) -> bool:
        # With any other step, a lowering whose counter wraps around might never end.
        return self.step.value == 1 and not self.lower.may_trap and not self.upper.may_trap

    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]:
        return [self.body, None]

    def entry_operands(self, target: Region | None) -> slice:
        return slice(len(self.operands) - len(self.inits), None)

    def flow_inputs(self, target: Region | None) -> Sequence[Value]:
        return self.results if target is None else self.iter_args

    @property
    def always_ends(self) -> bool:
        return True

    @property
    def loop_ranges(self) -> Sequence[LoopRange]:
        return [LoopRange(self.induction_variable, self.lower.single, self.upper.single, self.step.value)]

    @property
    def carried_values(self) -> Sequence[CarriedValue]:
        return list(map(CarriedValue, self.inits, self.iter_args, self.body.entry[-1].operands, self.results))

    def fold(self) -> Folded:
        """The results of a loop that never runs, or whose body only yields."""
        if not self.results:
            return None
        lower, upper, trips = self.lower.single, self.upper.single, None
        if isinstance(lower, int) and isinstance(upper, int) and self.step.value > 0:
            trips = max(0, -((lower - upper) // self.step.value))
        if trips == 0:
            return self.inits
        last, carried = self.body.entry[-1], self.iter_args
        if last.previous_op is not None or self.induction_variable in last.operands:
            return None
        if last.operands == carried:
            return self.inits
        initial: dict[Value, Value] = dict(zip(carried, self.inits, strict=True))
        moves = any(new in initial and new is not old for new, old in zip(last.operands, carried, strict=True))
        return None if trips is None or (moves and trips > 1) else [initial.get(each, each) for each in last.operands]


@affine.op("if")
class IfOp(Operation, RegionBranchLike, ConditionallySpeculatable, HasAffineOperands):
    """Run the first region if the inputs lie in a set, else the second, which may be empty if there are no results."""

    condition = Property(IntegerSetAttr)
    inputs = VariadicOperand()
    then_region = Body(blocks=1)
    else_region = Body(max_blocks=1)
    outputs = VariadicResult()
    traits = (EndsInYield, NoRegionArguments, RecursiveEffects, RecursivelySpeculatable)

    def __init__(
        self,
        condition: IntegerSet | IntegerSetAttr,
        inputs: Sequence[Value] = (),
        result_types: Sequence[Type] = (),
        *,
        has_else: bool = False,
        **options: Any,
    ) -> None:
        stored = condition if isinstance(condition, IntegerSetAttr) else IntegerSetAttr(condition)
        otherwise = yielding_block(result_types) if has_else or result_types else Region()
        super().__init__(stored, inputs, yielding_block(result_types), otherwise, outputs=result_types, **options)

    @property
    def constraints(self) -> AppliedMap:
        """What the condition compares with 0."""
        condition = self.condition.value
        return AppliedMap(AffineMap(condition.dim_count, condition.symbol_count, condition.constraints), self.operands)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        condition = parser.parse_attribute_of(IntegerSetAttr)
        inputs = parse_inputs(parser, condition.value)
        types = parser.parse_optional_arrow_types()
        regions = [parser.ensure_terminator(parser.parse_region())]
        regions.append(parser.ensure_terminator(parser.parse_region()) if parser.accept("else") else Region())
        attributes = parser.parse_optional_attr_dict()
        return cls.create(inputs, types, properties={"condition": condition}, regions=regions, attributes=attributes)

    def print(self, printer: Printer) -> None:
        printer.write(" ", self.condition)
        print_inputs(printer, self.condition.value, self.operands)
        printer.print_optional_arrow_types(self.result_types)
        printer.write(" ")
        printer.print_region(self.then_region, terminators=bool(self.results))
        if self.else_region:
            printer.write(" else ")
            printer.print_region(self.else_region, terminators=bool(self.results))
        printer.print_optional_attr_dict(self.attributes)

    def check(self) -> None:
        check_inputs(self, self.condition.value, self.operands)

    def is_speculatable(self) -> bool:
        return not self.constraints.may_trap

    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]:
        return [self.then_region, self.else_region or None] if source is None else [None]
