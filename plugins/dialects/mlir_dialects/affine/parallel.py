"""`affine.parallel`. One map holds the lower bounds of all its variables, in groups, and another the upper bounds."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Any, Self, cast

from mlir_builtin import (
    AffineDimExpr,
    AffineExpr,
    AffineMap,
    AffineMapAttr,
    AffineSymbolExpr,
    ArrayAttrOf,
    AutomaticAllocationScope,
    DenseElementsAttr,
    DenseElementsOf,
    FloatType,
    I64Attr,
    IntegerAttr,
    IntegerEnumAttr,
    IntegerType,
    RankedTensorType,
    ShapedOf,
    i32,
    index,
)
from mlir_core import (
    Body,
    ConditionallySpeculatable,
    LoopLike,
    LoopRange,
    Operation,
    Parser,
    Printer,
    Property,
    RecursiveEffects,
    RecursivelySpeculatable,
    Type,
    Value,
    VariadicOperand,
    VariadicResult,
)
from mlir_core.support import counted
from mlir_dialects.affine.dialect import AppliedMap, EndsInYield, affine, yielding_block
from mlir_dialects.affine.syntax import InlineInputs, print_inline, shows_all_inputs
from mlir_dialects.affine.validity import check_inputs
from mlir_dialects.common.atomic_kinds import AtomicRMWKind
from mlir_dialects.common.interfaces import HasAffineOperands

_Reduction = IntegerEnumAttr(AtomicRMWKind)
_GroupSizes = DenseElementsOf(ShapedOf(i32))


def _joined(bounds: Sequence[AppliedMap]) -> tuple[AffineMapAttr, DenseElementsAttr, list[Value]]:
    """One map for several bounds, how many of its results each has, and its operands, which the bounds share."""
    dimensions: dict[Value, AffineExpr] = {}
    symbols: dict[Value, AffineExpr] = {}
    results = []
    for map, operands in bounds:
        if len(operands) != map.input_count:
            raise ValueError(f"{map} takes {counted(map.input_count, 'operand')}, but got {len(operands)}")
        renamed: dict[AffineExpr, AffineExpr] = {}
        for position, value in enumerate(operands[: map.dim_count]):
            renamed[AffineDimExpr(position)] = dimensions.setdefault(value, AffineDimExpr(len(dimensions)))
        for position, value in enumerate(operands[map.dim_count :]):
            renamed[AffineSymbolExpr(position)] = symbols.setdefault(value, AffineSymbolExpr(len(symbols)))
        results += [result.replace(renamed) for result in map.results]
    sizes = DenseElementsAttr([len(bound.map.results) for bound in bounds], RankedTensorType([len(bounds)], i32))
    return AffineMapAttr(AffineMap(len(dimensions), len(symbols), results)), sizes, [*dimensions, *symbols]


def _grouped(map: AffineMap, sizes: DenseElementsAttr, operands: Sequence[Value]) -> list[AppliedMap]:
    spans = pairwise(accumulate(sizes.elements, initial=0))
    return [AppliedMap(AffineMap(map.dim_count, map.symbol_count, map.results[a:b]), operands) for a, b in spans]


def _parse_bounds(parser: Parser, keyword: str) -> list[AppliedMap]:
    def parse_bound() -> AppliedMap:
        inputs = InlineInputs(parser)
        results = parser.parse_list(inputs.parse_expr, "(") if parser.accept(keyword) else [inputs.parse_expr()]
        map = AffineMap(len(inputs.dimensions), len(inputs.symbols), results)
        return AppliedMap(map, parser.resolve_all(inputs.dimensions + inputs.symbols, index))

    return parser.parse_list(parse_bound, "(")


def _print_bounds(printer: Printer, bounds: Sequence[AppliedMap], keyword: str) -> None:
    def print_bound(bound: AppliedMap) -> None:
        before, after = (f"{keyword}(", ")") if len(bound.map.results) > 1 else ("", "")
        print_inline(printer, bound.map, bound.operands, before, after)

    printer.print_list(bounds, print_bound)


def _parse_steps(parser: Parser) -> Sequence[int]:
    steps = InlineInputs(parser).parse_map("(").constant_results
    if steps is None:
        raise parser.error("the steps must be constants", parser.op_position)
    return steps


_REDUCIBLE: dict[str, tuple[str, Callable[[Type], bool]]] = {
    keyword: (noun, test)
    for keywords, noun, test in (
        ("addf mulf maximumf minimumf", "a float", lambda type: isinstance(type, FloatType)),
        ("addi muli andi ori", "an integer", lambda type: isinstance(type, IntegerType)),
        ("maxs mins", "a signed integer", lambda type: isinstance(type, IntegerType) and type.is_signed),
        ("maxu minu", "an unsigned integer", lambda type: isinstance(type, IntegerType) and type.is_unsigned),
        ("assign", "anything", lambda type: True),
    )
    for keyword in keywords.split()
}


@affine.op("parallel")
class ParallelOp(Operation, LoopLike, ConditionallySpeculatable, HasAffineOperands):
    """Run the body for each point of a grid, in any order. Each result combines what all iterations yield for it."""

    reductions = Property(ArrayAttrOf(_Reduction))
    lower_map = Property(AffineMapAttr, name="lowerBoundsMap")
    lower_groups = Property(_GroupSizes, name="lowerBoundsGroups")
    upper_map = Property(AffineMapAttr, name="upperBoundsMap")
    upper_groups = Property(_GroupSizes, name="upperBoundsGroups")
    steps = Property(ArrayAttrOf(I64Attr))
    inputs = VariadicOperand(index)
    body = Body(blocks=1)
    outputs = VariadicResult()
    traits = (AutomaticAllocationScope, EndsInYield, RecursiveEffects, RecursivelySpeculatable)

    def __init__(
        self,
        lower: Sequence[AppliedMap | Value | int],
        upper: Sequence[AppliedMap | Value | int],
        steps: Iterable[int] | None = None,
        reductions: Iterable[AtomicRMWKind | str] = (),
        result_types: Sequence[Type] = (),
        **options: Any,
    ) -> None:
        """Each variable has a bound in `lower` and in `upper`, and by default a step of 1."""
        *lows, low_operands = _joined(list(map(AppliedMap.of, lower)))
        *highs, high_operands = _joined(list(map(AppliedMap.of, upper)))
        steps, body = [1] * len(upper) if steps is None else steps, yielding_block(result_types, [index] * len(upper))
        inputs = low_operands + high_operands
        super().__init__(reductions, *lows, *highs, steps, inputs, body, outputs=result_types, **options)

    @property
    def lower(self) -> list[AppliedMap]:
        """For each variable, the map at whose greatest result it starts."""
        map = self.lower_map.value
        return _grouped(map, self.lower_groups, self.operands[: map.input_count])

    @property
    def upper(self) -> list[AppliedMap]:
        """For each variable, the map before whose least result it stops."""
        return _grouped(self.upper_map.value, self.upper_groups, self.operands[self.lower_map.value.input_count :])

    @property
    def step_values(self) -> list[int]:
        return [cast("IntegerAttr", step).value for step in self.steps]

    @property
    def reduction_kinds(self) -> list[AtomicRMWKind]:
        return [AtomicRMWKind(cast("IntegerAttr", kind).value) for kind in self.reductions]

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        variables = parser.parse_list(parser.parse_argument, "(")
        for variable in variables:
            variable.type = index
        properties: dict[str, Any] = {}
        operands = []
        for word, side, keyword in (("=", "lower", "max"), ("to", "upper", "min")):
            parser.expect(word)
            map, groups, inputs = _joined(_parse_bounds(parser, keyword))
            properties |= {f"{side}BoundsMap": map, f"{side}BoundsGroups": groups}
            operands += inputs
        properties["steps"] = _parse_steps(parser) if parser.accept("step") else [1] * len(variables)
        reduces = parser.accept("reduce")
        properties["reductions"] = parser.parse_list(lambda: _Reduction.parse(parser), "(") if reduces else []
        types = parser.parse_optional_arrow_types()
        body = parser.ensure_terminator(parser.parse_region(variables))
        attributes = parser.parse_optional_attr_dict()
        return cls.create(operands, types, properties=properties, regions=[body], attributes=attributes)

    def fits_custom_form(self) -> bool:
        # Other tools hold the sizes of the groups in a vector. They read back in a tensor, which means the same.
        return shows_all_inputs(self.lower_map.value) and shows_all_inputs(self.upper_map.value)

    def print(self, printer: Printer) -> None:
        printer.write(" (", self.body.arguments, ") = (")
        _print_bounds(printer, self.lower, "max")
        printer.write(") to (")
        _print_bounds(printer, self.upper, "min")
        printer.write(")")
        if any(step != 1 for step in self.step_values):
            printer.write(" step (", self.step_values, ")")
        if self.results:
            kinds = [f'"{kind.keyword}"' for kind in self.reduction_kinds]
            printer.write(" reduce (", kinds, ") -> (", self.result_types, ")")
        printer.write(" ")
        printer.print_region(self.body, entry_arguments=False, terminators=bool(self.results))
        printer.print_optional_attr_dict(self.attributes)

    def check(self) -> None:
        self._check_shape()
        if len(self.reductions) != len(self.results):
            raise self.error(f"has {counted(len(self.results), 'result')}, but reductions for {len(self.reductions)}")
        for kind, type in zip(self.reduction_kinds, self.result_types, strict=True):
            if kind.keyword not in _REDUCIBLE:
                raise self.error(f"cannot reduce with '{kind.keyword}'; choose from {', '.join(_REDUCIBLE)}")
            noun, fits = _REDUCIBLE[kind.keyword]
            if not fits(type):
                raise self.error(f"needs {noun} for the reduction '{kind.keyword}', but has {type}")
        lower = self.lower_map.value
        check_inputs(self, lower, self.operands[: lower.input_count])
        check_inputs(self, self.upper_map.value, self.operands[lower.input_count :])

    def _check_shape(self) -> None:
        rank = len(self.steps)
        if self.body.entry.argument_types != (index,) * rank:
            raise self.error(f"has {counted(rank, 'step')}, and needs one index variable for each")
        sides = (("lower", self.lower_map, self.lower_groups), ("upper", self.upper_map, self.upper_groups))
        for side, map, groups in sides:
            if (count := groups.type.element_count) != rank:
                raise self.error(f"has {counted(rank, 'variable')}, but {counted(count, f'{side} bound')}")
            if any(size <= 0 for size in groups.elements):
                raise self.error(f"needs an expression in each {side} bound")
            if (total := sum(groups.elements)) != len(map.value.results):
                raise self.error(f"groups {counted(total, 'expression')} into {side} bounds, but their map is {map}")

    def is_speculatable(self) -> bool:
        return set(self.step_values) <= {1} and not any(bound.may_trap for bound in self.lower + self.upper)

    @property
    def is_parallel(self) -> bool:
        return True

    @property
    def loop_ranges(self) -> Sequence[LoopRange]:
        lower, upper = ([bound.single for bound in bounds] for bounds in (self.lower, self.upper))
        return list(map(LoopRange, self.body.arguments, lower, upper, self.step_values))
