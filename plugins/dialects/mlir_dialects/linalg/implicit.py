"""The bases of the named ops, whose maps and payload follow from their class and their types."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, ClassVar, Self

from mlir_builtin import (
    AffineMap,
    ArrayAttr,
    DenseElementsAttr,
    RankedTensorType,
    ShapedType,
    i64,
)
from mlir_core import (
    Attribute,
    Block,
    Body,
    Constraint,
    OptionalProperty,
    Parser,
    Printer,
    Region,
    Value,
    VariadicOperand,
    VariadicResult,
)
from mlir_core.support import counted
from mlir_dialects.common.iteration import IteratorType
from mlir_dialects.linalg.dialect import MEMOIZED_MAPS, AffineMaps, TypeFn, TypeFnAttr, values_of
from mlir_dialects.linalg.indexing import Indexing
from mlir_dialects.linalg.scalars import Formula, copy_payload, is_sum_of_products, model_payload, payload_steps
from mlir_dialects.linalg.structured import StructuredOp, element_types, shape_of, tensor_types
from mlir_dialects.linalg.syntax import SEGMENT_SIZES, Clauses, add_attributes, check_properties, print_clauses


def cast_property() -> OptionalProperty[TypeFnAttr]:
    """Says how the inputs become elements of the output's type."""
    return OptionalProperty(TypeFnAttr, default=TypeFnAttr(TypeFn.cast_signed))


class ImplicitPayloadOp(StructuredOp):
    """An op whose custom form leaves out the payload, because a formula gives it."""

    formula: ClassVar[Formula]

    @classmethod
    def formula_for(cls, properties: Mapping[str, Any]) -> Formula:
        return cls.formula

    @classmethod
    def implied_payload(cls, operands: Sequence[Value], properties: Mapping[str, Any]) -> Block:
        """The shared model of the payload. Raises `ValueError` if the formula does not apply to such elements."""
        cast = properties.get("cast") if "cast" in cls.definition.property_index else None
        formula, types = cls.formula_for(properties), element_types(operands)
        try:
            return model_payload(formula, types, TypeFn.cast_signed if cast is None else cast.value)
        except ValueError as problem:
            raise ValueError(f"'{cls.name}' cannot take these operands: {problem}") from None

    def fits_custom_form(self) -> bool:
        # The generic form can hold any payload, and that is what the op computes.
        try:
            implied = self.implied_payload(self.operands, self.properties)
        except ValueError:
            return False
        return super().fits_custom_form() and payload_steps(self.payload) == payload_steps(implied)


class NamedOp(ImplicitPayloadOp):
    """`name {attributes} ins(...) outs(...) -> results`, with one output."""

    inputs = VariadicOperand()
    outputs = VariadicOperand(ShapedType)
    body = Body()
    result_tensors = VariadicResult(RankedTensorType)

    is_contraction: ClassVar[bool] = False

    def __init__(self, inputs: Sequence[Value], outputs: Sequence[Value], **options: Any) -> None:
        """Give properties by name. The payload and the results follow from the operands."""
        properties = dict(options.get("attributes") or {})
        for field in self.definition.properties:
            if options.get(field.name) is not None:
                properties[field.key] = field.convert(options[field.name])
        if (len(inputs), len(outputs)) != (count := self.input_count(properties), 1):
            raise ValueError(f"'{self.name}' takes {counted(count, 'input')} and 1 output")
        body = copy_payload(self.implied_payload([*inputs, *outputs], properties))
        options = {"body": body, "result_tensors": tensor_types(outputs)} | options
        super().__init__(inputs, outputs, **options)
        self.spell_out_maps()

    @classmethod
    def input_count(cls, properties: Mapping[str, Any]) -> int:
        """Hook: how many inputs it takes."""
        raise NotImplementedError

    def spell_out_maps(self) -> None:
        """Hook: store the maps of a new op where the generic form shows them."""

    @property
    def outs(self) -> Sequence[Value]:
        return self.outputs

    @classmethod
    def parse_prefix(cls, parser: Parser) -> dict[str, Attribute]:
        """Hook: the properties that stand before the attributes."""
        return {}

    def print_prefix(self, printer: Printer) -> Sequence[str]:
        """Hook: write those, and give the names of all that the attributes need not show."""
        return ()

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        attributes, start = cls.parse_prefix(parser), parser.position
        clauses = Clauses.parse(parser, cls, attributes)
        if parser.peek("{"):
            add_attributes(parser, attributes)
            check_properties(parser, cls, attributes, parser.op_position)
        result_types = parser.parse_optional_arrow_types()
        clauses.expect_counts(parser, cls.input_count(attributes), 1, parser.position)
        try:
            body = copy_payload(cls.implied_payload(clauses.operands, attributes))
        except ValueError as problem:
            raise parser.error(str(problem), start) from None
        op = clauses.create(cls, result_types, Region([body]))
        op.spell_out_maps()
        return op

    def print(self, printer: Printer) -> None:
        printer.print_optional_attr_dict(self.all_attributes, (SEGMENT_SIZES, *self.print_prefix(printer)))
        print_clauses(printer, self.inputs, self.outputs)
        printer.print_optional_arrow_types(self.result_types)

    def check(self) -> None:
        if (len(self.inputs), len(self.outputs)) != (count := self.input_count(self.properties), 1):
            found = f"{len(self.inputs)} and {len(self.outputs)}"
            raise self.error(f"takes {counted(count, 'input')} and 1 output, but has {found}")

    def check_regions(self) -> None:
        super().check_regions()
        if self.is_contraction and not is_sum_of_products(self.payload):
            raise self.error("must add the product of its inputs to its output")


class AnyRankOp(NamedOp):
    """A named op with a parallel loop for each dimension of its output. An input has that shape too, or rank 0."""

    arity: ClassVar[int] = 1

    @classmethod
    def input_count(cls, properties: Mapping[str, Any]) -> int:
        return cls.arity

    @property
    def iterators(self) -> Sequence[IteratorType]:
        return [IteratorType.parallel] * len(shape_of(self.outputs[0]))

    @property
    def maps(self) -> Sequence[AffineMap]:
        rank = len(shape_of(self.outputs[0]))
        return [AffineMap.minor_identity(rank, rank if shape_of(operand) else 0) for operand in self.operands]


parse_indexing = cache(Indexing)


@lru_cache(maxsize=1024)
def _stored_maps(indexing: Indexing, *steps: DenseElementsAttr) -> ArrayAttr:
    return AffineMaps.convert(indexing.maps(*(list(each.elements) for each in steps)))


class FixedRankOp(NamedOp):
    """A named op whose loops and maps are given in the notation of `Indexing`."""

    indices: ClassVar[str]
    loops: ClassVar[str] = ""
    has_steps: ClassVar[bool] = False
    """Whether it has the properties `strides` and `dilations`."""

    @classmethod
    def input_count(cls, properties: Mapping[str, Any]) -> int:
        return parse_indexing(cls.indices, cls.loops).input_count

    @property
    def iterators(self) -> Sequence[IteratorType]:
        return parse_indexing(self.indices, self.loops).iterators

    @property
    def maps(self) -> Sequence[AffineMap]:
        return values_of(self._implied_maps())

    def _implied_maps(self) -> ArrayAttr:
        steps = [getattr(self, name) for name in ("strides", "dilations") if self.has_steps]
        return _stored_maps(parse_indexing(self.indices, self.loops), *steps)

    def spell_out_maps(self) -> None:
        self.attributes.setdefault(MEMOIZED_MAPS, self._implied_maps())

    def print_prefix(self, printer: Printer) -> Sequence[str]:
        return (MEMOIZED_MAPS,)

    def check(self) -> None:
        super().check()
        if self.attributes.get(MEMOIZED_MAPS) not in (None, self._implied_maps()):
            raise self.error(f"has other maps in '{MEMOIZED_MAPS}' than its name and properties give; delete them")


class _Steps(Constraint[DenseElementsAttr]):
    """An `i64` for each dimension of a window. A constructor takes a list."""

    storage = DenseElementsAttr

    def __init__(self, count: int) -> None:
        self.count = count

    @property
    def description(self) -> str:
        return f"dense elements of {counted(self.count, 'i64')}"

    def matches(self, value: Any) -> bool:
        return isinstance(value, DenseElementsAttr) and (value.shape, value.type.element_type) == ((self.count,), i64)

    def convert(self, value: Any) -> DenseElementsAttr:
        if isinstance(value, DenseElementsAttr):
            return value
        return DenseElementsAttr.from_bits([step % 2**64 for step in value], RankedTensorType([self.count], i64))


class StepsProperty(OptionalProperty[DenseElementsAttr]):
    """`strides` or `dilations`. Setting one drops the memoized maps, which no longer hold."""

    def __init__(self, count: int) -> None:
        steps = _Steps(count)
        super().__init__(steps, default=steps.convert([1] * count))

    def __set__(self, op: Any, value: Any) -> None:
        super().__set__(op, value)
        op.attributes.pop(MEMOIZED_MAPS, None)
