"""Ops that apply a region to the elements of tensors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Self

from mlir_builtin import BoolAttr, DenseI64Array, I64Attr, SameOperandsAndResultShape
from mlir_core import (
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
    Region,
    Result,
    SameVariadicOperandSize,
    Traits,
    Type,
    VariadicOperand,
    VariadicResult,
)
from mlir_core.asm import OperandName
from mlir_stablehlo.stablehlo.constraints import I64Elements, Tensor
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.regions import (
    ElementRegionOp,
    ReturnOp,
    accumulator_types,
    check_arity,
    check_predicate,
    check_reducer,
    compatible_ignoring_precision,
    returned_types,
)
from mlir_stablehlo.stablehlo.shapes import check_dimensions, check_types, common_shape, scalar_like, shape_of, without
from mlir_stablehlo.stablehlo.windows import window_positions


class _ReducingOp(ElementRegionOp):
    inputs = VariadicOperand(Tensor)
    init_values = VariadicOperand(Tensor)
    outputs = VariadicResult(Tensor)
    traits: ClassVar[Traits] = (SameVariadicOperandSize,)

    def _reduced_shape(self, shape: Sequence[int]) -> Sequence[int]:
        """Hook: the shape of the results, for inputs of `shape`."""
        raise NotImplementedError

    def infer_result_types(self) -> Sequence[Type]:
        shape = self._reduced_shape(common_shape(self, "its inputs", self.inputs))
        return [self._tensor(shape, like) for like in accumulator_types(self.regions[0], self.init_values)]

    def _check_body(self, sizes: Sequence[int]) -> None:
        types, count = self.operand_types, len(self.inputs)
        check_reducer(self, self.regions[0], types[:count], types[count:], sizes)


@stablehlo.op("reduce")
class ReduceOp(_ReducingOp):
    """Combine the elements along some dimensions."""

    dimensions = Property(DenseI64Array)
    body = Body(blocks=1)

    def _reduced_shape(self, shape: Sequence[int]) -> Sequence[int]:
        check_dimensions(self, "'dimensions'", self.dimensions.elements, len(shape))
        return without(shape, self.dimensions.elements)

    def check_regions(self) -> None:
        self._check_body(self._reduced_shape(common_shape(self, "its inputs", self.inputs)))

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
            body = _applying(combiner, scalar_like(operands[0].type), parser.source.location(parser.op_position))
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
            and {*combiner.operand_types, *combiner.result_types} == {scalar_like(self.inputs[0].type)}
            and not (combiner.all_attributes or exit.all_attributes)
        )
        return combiner if is_implied else None


def _can_combine(cls: type[Operation]) -> bool:
    return cls.dialect is stablehlo and cls.has_trait(Commutative)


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
class ReduceWindowOp(_ReducingOp):
    """Combine the elements under each position of a sliding window."""

    window_dimensions = Property(DenseI64Array)
    window_strides = OptionalProperty(DenseI64Array)
    base_dilations = OptionalProperty(DenseI64Array)
    window_dilations = OptionalProperty(DenseI64Array)
    padding = OptionalProperty(I64Elements)
    body = Body(blocks=1)

    def _reduced_shape(self, shape: Sequence[int]) -> Sequence[int]:
        steps = self.window_strides, self.base_dilations, self.window_dilations
        return window_positions(self, shape, self.window_dimensions.elements, self.padding, *steps)

    def check_regions(self) -> None:
        common_shape(self, "its inputs", self.inputs)
        self._check_body(self.window_dimensions.elements)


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
        expected = self._tensor(window_positions(self, shape, window, self.padding, self.window_strides))
        if not compatible_ignoring_precision(self.source.type, expected):
            raise self.error(f"needs the type {expected} for 'source', but has {self.source.type}")

    def check_regions(self) -> None:
        check_arity(self, "'select'", self.select, 2, 1)
        scalar = scalar_like(self.operand.type)
        for argument in self.select.arguments:
            if not compatible_ignoring_precision(argument.type, scalar):
                raise self.error(f"needs 'select' to take {scalar}, not {argument.type}")
        check_predicate(self, "'select'", self.select)
        check_reducer(self, self.scatter, [self.source.type], [self.init_value.type])

    def result_type(self) -> Type:
        return self._tensor(shape_of(self.operand), *accumulator_types(self.scatter, [self.operand]))


@stablehlo.op("map")
class MapOp(ElementRegionOp):
    """Apply a region to the elements at each position."""

    inputs = VariadicOperand(Tensor)
    dimensions = Property(DenseI64Array)
    result = Result(Tensor)
    computation = Body(blocks=1)
    traits = (SameOperandsAndResultShape,)

    def check_regions(self) -> None:
        check_arity(self, "'computation'", self.computation, len(self.inputs), 1)
        scalars = [scalar_like(type) for type in self.operand_types]
        check_types(self, "what 'computation' takes", self.computation.entry.argument_types, scalars)
        returned = returned_types(self, self.computation)
        check_types(self, "what 'computation' returns", returned, [scalar_like(returned[0])])

    def result_type(self) -> Type:
        shape = common_shape(self, "its inputs", self.inputs)
        if list(self.dimensions.elements) != list(range(len(shape))):
            raise self.error(f"needs 'dimensions' to be {list(range(len(shape)))}, all of them in order")
        return self._tensor(shape, *accumulator_types(self.computation, self.inputs[:1]))


@stablehlo.op("sort")
class SortOp(ElementRegionOp):
    """Sort tensors together along a dimension, in the order that `comparator` gives."""

    inputs = VariadicOperand(Tensor)
    dimension = OptionalProperty(I64Attr, default=-1)
    is_stable = OptionalProperty(BoolAttr, default=False)
    outputs = VariadicResult(Tensor)
    comparator = Body(blocks=1)
    traits = (SameOperandsAndResultShape,)

    def check_regions(self) -> None:
        check_arity(self, "'comparator'", self.comparator, 2 * len(self.inputs), 1)
        pairs = [scalar_like(type) for type in self.operand_types for _ in range(2)]
        check_types(self, "what 'comparator' takes", self.comparator.entry.argument_types, pairs)
        check_predicate(self, "'comparator'", self.comparator)

    def infer_result_types(self) -> Sequence[Type]:
        rank = len(common_shape(self, "its inputs", self.inputs))
        if self.dimension is not None and not -rank <= self.dimension.value < rank:
            raise self.error(f"cannot sort along dimension {self.dimension.value} of a tensor of rank {rank}")
        return self.operand_types
