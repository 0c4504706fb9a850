"""Ops that apply a region to the elements of tensors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Self

from mlir_builtin import BoolAttr, DenseI64Array, I64Attr, RankedTensorType, SameOperandsAndResultShape, element_type_of
from mlir_core import (
    AvoidsCaptures,
    Block,
    Body,
    Commutative,
    Location,
    Operand,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    RecursiveEffects,
    Region,
    Result,
    SameVariadicOperandSize,
    Traits,
    Type,
    Value,
    VariadicOperand,
    VariadicResult,
)
from mlir_core.asm import OperandName
from mlir_core.support import counted
from mlir_stablehlo.stablehlo.constraints import Tensor
from mlir_stablehlo.stablehlo.control_flow import ReturnOp, returned_types
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.shapes import (
    I64Elements,
    check_dimensions,
    check_result_shape,
    check_shape,
    check_types,
    shape_of,
    without,
)
from mlir_stablehlo.stablehlo.windows import window_positions


class ElementRegionOp(Operation):
    """XLA compiles each region of such an op on its own, and refuses one that uses a value from outside."""

    traits: ClassVar[Traits] = (RecursiveEffects, AvoidsCaptures)

    def check_region(self, name: str, region: Region, arguments: int, results: int) -> None:
        """Require `region` to take and to give so many values."""
        found = len(region.arguments), len(returned_types(self, region))
        if found != (arguments, results):
            wanted = f"take {counted(arguments, 'argument')} and return {counted(results, 'value')}"
            raise self.error(f"needs '{name}' to {wanted}, but it takes {found[0]} and returns {found[1]}")

    def check_result_for_each(self, inputs: Sequence[Value]) -> None:
        """Require inputs of one shape, and as many results."""
        if not inputs or len(inputs) != len(self.results):
            raise self.error("needs at least one input, and one result for each")
        for value in inputs[1:]:
            check_shape(self, "all its inputs", value, shape_of(inputs[0]))


@stablehlo.op("reduce")
class ReduceOp(ElementRegionOp):
    """Combine the elements along some dimensions."""

    inputs = VariadicOperand(Tensor)
    init_values = VariadicOperand(Tensor)
    dimensions = Property(DenseI64Array)
    outputs = VariadicResult(Tensor)
    body = Body(blocks=1)
    traits = (SameVariadicOperandSize,)

    def check_signature(self) -> None:
        self.check_result_for_each(self.inputs)
        shape, dimensions = shape_of(self.inputs[0]), self.dimensions.elements
        check_dimensions(self, "'dimensions'", dimensions, len(shape))
        check_result_shape(self, without(shape, dimensions))

    def check_regions(self) -> None:
        self.check_region("body", self.body, len(self.operands), len(self.results))

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        def parse_input() -> tuple[OperandName, OperandName]:
            parser.expect("(")
            input = parser.parse_operand()
            parser.expect("init", ":")
            initial = parser.parse_operand()
            parser.expect(")")
            return input, initial

        inputs, initials = zip(*parser.parse_list(parse_input), strict=True)
        combiner = _parse_combiner(parser) if parser.accept("applies") else None
        parser.expect("across", "dimensions", "=")
        dimensions = parser.parse_list(parser.parse_integer, "[")
        attributes = parser.parse_optional_attr_dict()
        parser.expect(":")
        operand_types, result_types = parser.parse_signature()
        operands = parser.resolve_all([*inputs, *initials], operand_types)
        if combiner is None:
            body = _parse_reducer(parser)
        else:
            body = _applying(combiner, _scalar_of(operands[0]), parser.source.location(parser.op_position))
        properties = {"dimensions": dimensions}
        return cls.create(operands, result_types, properties=properties, attributes=attributes, regions=[body])

    def print(self, printer: Printer) -> None:
        pairs = zip(self.inputs, self.init_values, strict=True)
        printer.print_list(pairs, lambda pair: printer.write("(", pair[0], " init: ", pair[1], ")"))
        combiner = self._sole_combiner()
        if combiner is not None:
            printer.write(" applies ", combiner.name)
        printer.write(" across dimensions = [", self.dimensions.elements, "]")
        printer.print_optional_attr_dict(self.attributes)
        printer.write(" : ")
        printer.print_signature(self.operand_types, self.result_types)
        if combiner is None:
            printer.newline()
            printer.write(" reducer")
            for first in range(len(self.inputs)):
                printer.write("(")
                printer.print_list(self.body.arguments[first :: len(self.inputs)], printer.print_argument)
                printer.write(") ")
            printer.write(" ")
            printer.print_region(self.body, entry_arguments=False)

    def _sole_combiner(self) -> Operation | None:
        """The op in the body, if `applies` and its name say all that there is to say."""
        block = self.body.entry
        if len(block) != 2 or len(block.arguments) != 2:
            return None
        combiner, exit = block
        is_implied = (
            _can_combine(type(combiner))
            and tuple(combiner.operands) == block.arguments
            and tuple(exit.operands) == combiner.results
            and {*combiner.operand_types, *combiner.result_types} == {_scalar_of(self.inputs[0])}
            and not (combiner.all_attributes or exit.all_attributes)
        )
        return combiner if is_implied else None


def _can_combine(cls: type[Operation]) -> bool:
    return cls.dialect is stablehlo and cls.has_trait(Commutative)


def _scalar_of(value: Value) -> Type:
    return RankedTensorType((), element_type_of(value.type))


def _parse_combiner(parser: Parser) -> type[Operation]:
    start = parser.position
    cls = parser.context.op_class(parser.parse_keyword())
    if cls is None or not _can_combine(cls):
        raise parser.error("expected a commutative op of this dialect, such as stablehlo.add", start)
    return cls


def _applying(combiner: type[Operation], scalar: Type, location: Location) -> Region:
    """A body that only applies `combiner` to its two arguments."""
    region = Region()
    block = region.append(Block([scalar] * 2, [location] * 2))
    combined = combiner.create(block.arguments, [scalar], location=location)
    block.append(combined)
    block.append(ReturnOp.create(combined.results, [], location=location))
    return region


def _parse_reducer(parser: Parser) -> Region:
    """The text pairs the arguments by input, while the block has all the first ones first."""
    parser.expect("reducer")
    firsts, seconds = [], []
    while parser.accept("("):
        firsts.append(parser.parse_argument(typed=True))
        parser.expect(",")
        seconds.append(parser.parse_argument(typed=True))
        parser.expect(")")
    return parser.parse_region([*firsts, *seconds])


@stablehlo.op("reduce_window")
class ReduceWindowOp(ElementRegionOp):
    """Combine the elements under each position of a sliding window."""

    inputs = VariadicOperand(Tensor)
    init_values = VariadicOperand(Tensor)
    window_dimensions = Property(DenseI64Array)
    window_strides = OptionalProperty(DenseI64Array)
    base_dilations = OptionalProperty(DenseI64Array)
    window_dilations = OptionalProperty(DenseI64Array)
    padding = OptionalProperty(I64Elements)
    outputs = VariadicResult(Tensor)
    body = Body(blocks=1)
    traits = (SameVariadicOperandSize,)

    def check_signature(self) -> None:
        self.check_result_for_each(self.inputs)
        shape, window = shape_of(self.inputs[0]), self.window_dimensions.elements
        steps = self.window_strides, self.base_dilations, self.window_dilations
        check_result_shape(self, window_positions(self, shape, window, self.padding, *steps))

    def check_regions(self) -> None:
        self.check_region("body", self.body, len(self.operands), len(self.results))


@stablehlo.op("select_and_scatter")
class SelectAndScatterOp(ElementRegionOp):
    """Pick an element under each position of a window, and add one of `source` to its place."""

    operand = Operand(Tensor)
    source = Operand(Tensor)
    init_value = Operand(Tensor)
    window_dimensions = OptionalProperty(DenseI64Array)
    window_strides = OptionalProperty(DenseI64Array)
    padding = OptionalProperty(I64Elements)
    result = Result(Tensor)
    select = Body(blocks=1)
    scatter = Body(blocks=1)

    def check_signature(self) -> None:
        shape, window = shape_of(self.operand), self.window_dimensions.elements if self.window_dimensions else ()
        positions = window_positions(self, shape, window, self.padding, self.window_strides)
        check_shape(self, "'source'", self.source, positions)
        check_result_shape(self, shape)

    def check_regions(self) -> None:
        self.check_region("select", self.select, 2, 1)
        self.check_region("scatter", self.scatter, 2, 1)


@stablehlo.op("map")
class MapOp(ElementRegionOp):
    """Apply a region to the elements at each position."""

    inputs = VariadicOperand(Tensor)
    dimensions = Property(DenseI64Array)
    result = Result(Tensor)
    computation = Body(blocks=1)
    traits = (SameOperandsAndResultShape,)

    def check_regions(self) -> None:
        self.check_region("computation", self.computation, len(self.inputs), 1)


@stablehlo.op("sort")
class SortOp(ElementRegionOp):
    """Sort tensors together along a dimension, in the order that `comparator` gives."""

    inputs = VariadicOperand(Tensor)
    dimension = OptionalProperty(I64Attr, default=-1)
    is_stable = OptionalProperty(BoolAttr, default=False)
    outputs = VariadicResult(Tensor)
    comparator = Body(blocks=1)
    traits = (SameOperandsAndResultShape,)

    def check_signature(self) -> None:
        check_types(self, "its results", self.result_types, self.operand_types)
        rank = len(shape_of(self.inputs[0]))
        if self.dimension is not None and not -rank <= self.dimension.value < rank:
            raise self.error(f"cannot sort along dimension {self.dimension.value} of a tensor of rank {rank}")

    def check_regions(self) -> None:
        self.check_region("comparator", self.comparator, 2 * len(self.inputs), 1)
