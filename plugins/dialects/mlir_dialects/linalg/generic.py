"""The structured ops whose payload is written out: `generic`, `map` and `reduce`."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, ClassVar, Self

from mlir_builtin import (
    AffineDimExpr,
    AffineMap,
    ArrayAttrOf,
    DenseI64Array,
    DictionaryAttr,
    MemRefType,
    RankedTensorType,
    ShapedType,
    StrAttr,
    TensorType,
)
from mlir_core import (
    Attribute,
    Block,
    Body,
    Is,
    Operand,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Region,
    SameVariadicOperandSize,
    Traits,
    UnregisteredOp,
    Value,
    VariadicOperand,
    VariadicResult,
)
from mlir_dialects.arith import FastMathAttr
from mlir_dialects.common.iteration import IteratorType, iterators_as_strings, iterators_from_strings
from mlir_dialects.linalg.dialect import AffineMaps, IteratorTypeAttr, linalg, values_of
from mlir_dialects.linalg.structured import StructuredOp, YieldOp, element_types, shape_of, tensor_types
from mlir_dialects.linalg.syntax import SEGMENT_SIZES, Clauses, add_attributes, print_clauses

TensorOrMemRef = Is(RankedTensorType) | MemRefType


def without_axes(rank: int, axes: Iterable[int]) -> AffineMap:
    """The identity map, less some results."""
    dropped = set(axes)
    return AffineMap(rank, 0, [AffineDimExpr(axis) for axis in range(rank) if axis not in dropped])


def parse_axes(parser: Parser, keyword: str) -> Attribute:
    """`keyword = [0, 2]`."""
    parser.expect(keyword, "=")
    at, axes = parser.position, parser.parse_list(parser.parse_integer, "[")
    if not all(-(2**63) <= axis < 2**63 for axis in axes):
        raise parser.error("expected integers of 64 bits", at)
    return DenseI64Array.convert(axes)


def print_axes(printer: Printer, keyword: str, axes: Iterable[int]) -> None:
    printer.write(f" {keyword} = [{', '.join(map(str, axes))}] ")  # LLVM leaves this space at the end of the line.


def _name_arguments(op: StructuredOp, region: Region, output: str) -> dict[Value, str]:
    ins = len(op.ins)
    return {argument: "in" if argument.index < ins else output for argument in region.arguments}


@linalg.op("generic")
class GenericOp(StructuredOp):
    """Any structured op: its maps, its iterator types and its payload are all written out."""

    inputs = VariadicOperand()
    outputs = VariadicOperand(ShapedType)
    indexing_maps = Property(AffineMaps)
    iterator_types = Property(ArrayAttrOf(IteratorTypeAttr))
    doc = OptionalProperty(StrAttr)
    library_call = OptionalProperty(StrAttr)
    body = Body()
    result_tensors = VariadicResult(RankedTensorType)

    def __init__(
        self,
        inputs: Sequence[Value],
        outputs: Sequence[Value],
        indexing_maps: Iterable[AffineMap],
        iterator_types: Iterable[IteratorType | str],
        **options: Any,
    ) -> None:
        """Without a `body`, it gets a block with an argument for each operand. End that with a `YieldOp`."""
        defaults = {"body": Block(element_types([*inputs, *outputs])), "result_tensors": tensor_types(outputs)}
        super().__init__(inputs, outputs, indexing_maps, iterator_types, **defaults | options)

    @property
    def outs(self) -> Sequence[Value]:
        return self.outputs

    @property
    def maps(self) -> Sequence[AffineMap]:
        return values_of(self.indexing_maps)

    @property
    def iterators(self) -> Sequence[IteratorType]:
        return values_of(self.iterator_types)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        at, attributes = parser.position, dict(parser.parse_attribute_of(DictionaryAttr).entries)
        try:
            attributes["iterator_types"] = iterators_from_strings(attributes.get("iterator_types"), IteratorTypeAttr)
        except ValueError as problem:
            raise parser.error(str(problem), at) from None
        clauses = Clauses.parse(parser, cls, attributes)
        if parser.accept("attrs"):
            parser.expect("=")
            add_attributes(parser, attributes)
        body = parser.parse_region()
        return clauses.create(cls, parser.parse_optional_arrow_types(), body)

    def print(self, printer: Printer) -> None:
        entries = {**self.properties, "iterator_types": iterators_as_strings(self.iterators)}
        printer.print_optional_attr_dict(entries, [SEGMENT_SIZES])
        print_clauses(printer, self.inputs, self.outputs)
        if self.attributes:
            printer.write(" attrs = ")
            printer.print_optional_attr_dict(self.attributes)
        printer.write(" ")
        printer.print_region(self.body)
        printer.print_optional_arrow_types(self.result_types)

    def argument_names(self, region: Region) -> Mapping[Value, str]:
        return _name_arguments(self, region, "out")


class _ShortFormOp(StructuredOp):
    """An op whose payload may be spelled by the name of its one op, as in `linalg.map { arith.addf }`."""

    result_name: ClassVar[str]

    @staticmethod
    def short_form_operands(arguments: Sequence[Value]) -> Sequence[Value]:
        """Hook: the arguments that this one op takes, in its order."""
        raise NotImplementedError

    @classmethod
    def parse_operands(cls, parser: Parser) -> Clauses:
        """Hook: what stands between the short form and the attributes."""
        raise NotImplementedError

    def print_operands(self, printer: Printer) -> None:
        """Hook: write what `parse_operands` reads."""
        print_clauses(printer, self.ins, self.outs)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        short = None
        if parser.accept("{"):
            short = cls._parse_op_name(parser), parser.parse_optional_attr_dict()
            parser.expect("}")
        clauses = cls.parse_operands(parser)
        add_attributes(parser, clauses.attributes)
        if short is None:
            arguments = parser.parse_optional_list(lambda: parser.parse_argument(typed=True), "(")
            body = parser.parse_region(arguments or ())
        else:
            block, location = Block(element_types(clauses.operands)), parser.source.location(parser.op_position)
            operands, types = cls.short_form_operands(block.arguments), block.argument_types[-1:]
            op = block.append(short[0].create(operands, types, attributes=short[1], location=location))
            block.append(YieldOp.create(op.results, location=location))
            body = Region([block])
        return clauses.create(cls, tensor_types(clauses.outs), body)

    @staticmethod
    def _parse_op_name(parser: Parser) -> type[Operation]:
        at, name = parser.position, parser.parse_keyword()
        if (cls := parser.context.op_class(name)) is None or issubclass(cls, UnregisteredOp):
            raise parser.error(f"there is no op '{name}'", at)
        return cls

    def _short_form(self) -> Operation | None:
        """The payload's one op, if its name and attributes say all."""
        if len(payload := self.payload) != 2:
            return None
        op, end = payload
        is_plain = op.dialect is not None and not op.regions and not end.attributes
        takes_arguments = op.operands and list(op.operands) == list(self.short_form_operands(payload.arguments))
        is_yielded = len(op.results) == 1 and list(end.operands) == [op.result]
        return op if is_plain and takes_arguments and is_yielded else None

    def print(self, printer: Printer) -> None:
        if (short := self._short_form()) is not None:
            printer.write(" { ", short.name)
            implied = [
                field.key
                for field in short.definition.properties
                if isinstance(field.default, FastMathAttr) and short.properties.get(field.key) is field.default
            ]
            printer.print_optional_attr_dict(short.all_attributes, implied)
            printer.write(" }")
        self.print_operands(printer)
        printer.print_optional_attr_dict(self.attributes)
        if short is None:
            with printer.indented():
                printer.newline()
                printer.write("(")
                printer.print_list(self.payload.arguments, printer.print_argument)
                printer.write(") ")
                printer.print_region(self.regions[0], entry_arguments=False)

    def result_names(self) -> Mapping[Value, str]:
        return dict.fromkeys(self.results[:1], self.result_name)

    def argument_names(self, region: Region) -> Mapping[Value, str]:
        return _name_arguments(self, region, "init")


@linalg.op("map")
class MapOp(_ShortFormOp):
    """Compute each element from those at the same place in the inputs."""

    inputs = VariadicOperand(TensorOrMemRef)
    init = Operand(TensorOrMemRef)
    body = Body(blocks=1)
    result_tensors = VariadicResult(TensorType)
    result_name = "mapped"

    def __init__(self, inputs: Sequence[Value], init: Value, **options: Any) -> None:
        """Without a `body`, it gets a block with an argument for each operand. End that with a `YieldOp`."""
        defaults = {"body": Block(element_types([*inputs, init])), "result_tensors": tensor_types([init])}
        super().__init__(inputs, init, **defaults | options)

    @property
    def outs(self) -> Sequence[Value]:
        return (self.init,)

    @property
    def maps(self) -> Sequence[AffineMap]:
        return [AffineMap.identity(len(shape_of(self.init)))] * len(self.operands)

    @property
    def iterators(self) -> Sequence[IteratorType]:
        return [IteratorType.parallel] * len(shape_of(self.init))

    @staticmethod
    def short_form_operands(arguments: Sequence[Value]) -> Sequence[Value]:
        return arguments[:-1]

    @classmethod
    def parse_operands(cls, parser: Parser) -> Clauses:
        clauses = Clauses.parse(parser, cls, {})
        clauses.expect_counts(parser, len(clauses.ins), 1, parser.op_position)
        return clauses

    def check(self) -> None:
        self.check_payload_arguments()
        for value in self.inputs:
            if shape_of(value) != shape_of(self.init):
                raise self.error(f"needs inputs in the shape of {self.init.type}, but has {value.type}")


@linalg.op("reduce")
class ReduceOp(_ShortFormOp):
    """Combine the elements along some dimensions, which the outputs lack."""

    inputs = VariadicOperand(TensorOrMemRef)
    inits = VariadicOperand(TensorOrMemRef)
    dimensions = Property(DenseI64Array)
    body = Body(blocks=1)
    result_tensors = VariadicResult(TensorType)
    traits: ClassVar[Traits] = (SameVariadicOperandSize,)
    result_name = "reduced"

    def __init__(
        self, inputs: Sequence[Value], inits: Sequence[Value], dimensions: Iterable[int], **options: Any
    ) -> None:
        """Without a `body`, it gets a block with an argument for each operand. End that with a `YieldOp`."""
        defaults = {"body": Block(element_types([*inputs, *inits])), "result_tensors": tensor_types(inits)}
        super().__init__(inputs, inits, dimensions, **defaults | options)

    @property
    def outs(self) -> Sequence[Value]:
        return self.inits

    @property
    def maps(self) -> Sequence[AffineMap]:
        rank, count = len(shape_of(self.inputs[0])), len(self.inputs)
        return [AffineMap.identity(rank)] * count + [without_axes(rank, self.dimensions.elements)] * count

    @property
    def iterators(self) -> Sequence[IteratorType]:
        axes, reduced = range(len(shape_of(self.inputs[0]))), set(self.dimensions.elements)
        return [IteratorType.reduction if axis in reduced else IteratorType.parallel for axis in axes]

    @staticmethod
    def short_form_operands(arguments: Sequence[Value]) -> Sequence[Value]:
        return [*arguments[-1:], *arguments[:-1]]

    @classmethod
    def parse_operands(cls, parser: Parser) -> Clauses:
        clauses = Clauses.parse(parser, cls, {})
        clauses.attributes["dimensions"] = parse_axes(parser, "dimensions")
        count = max(len(clauses.ins), 1)
        clauses.expect_counts(parser, count, count, parser.op_position)
        return clauses

    def print_operands(self, printer: Printer) -> None:
        super().print_operands(printer)
        print_axes(printer, "dimensions", self.dimensions.elements)

    def check(self) -> None:
        if not self.inputs:
            raise self.error("needs at least one input")
        shape, axes = shape_of(self.inputs[0]), list(self.dimensions.elements)
        if not all(a < b for a, b in pairwise([-1, *axes, len(shape)])):
            raise self.error(f"needs dimensions in increasing order and below the rank {len(shape)}, but has {axes}")
        if any(shape_of(value) != shape for value in self.inputs):
            raise self.error("needs inputs of one shape")
        kept = tuple(size for axis, size in enumerate(shape) if axis not in axes)
        for value in self.inits:
            if shape_of(value) != kept:
                raise self.error(f"cannot reduce {self.inputs[0].type} along {axes} to {value.type}")
        self.check_payload_arguments()
