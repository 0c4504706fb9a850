"""The constant op."""

from collections.abc import Mapping, Sequence
from typing import Self, cast

from mlir_builtin import AnyElements, IntegerType, TypedAttr, element_type_of
from mlir_builtin.shapes import shapes_are_compatible
from mlir_core import ConstantLike, Operation, Parser, Printer, Property, Pure, Result, Type, Value
from mlir_stablehlo.stablehlo.constraints import StaticShapeTensor
from mlir_stablehlo.stablehlo.dialect import parse_elements, parse_types_of_signature, print_elements, stablehlo
from mlir_stablehlo.stablehlo.quantization import quantization_of


@stablehlo.op("constant")
class ConstantOp(Operation):
    """A tensor that is known in advance. For a quantized one, `value` holds the stored integers."""

    value = Property(AnyElements)
    output = Result(StaticShapeTensor)
    traits = (Pure, ConstantLike)
    print_is_local = True

    @property
    def _stored_type(self) -> Type:
        return cast("TypedAttr", self.value).type

    def infer_result_types(self) -> list[Type]:
        return [self._stored_type]

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        stored, type = inferred[0], self.output.type
        holds_storage = element_type_of(type).is_opaque and isinstance(element_type_of(stored), IntegerType)
        if quantized := quantization_of(type):
            holds_storage = element_type_of(stored) in (quantized.storage_type, quantized.integer_type)
        return stored is type or (holds_storage and shapes_are_compatible(stored, type))

    def result_names(self) -> Mapping[Value, str]:
        return {self.output: "c" if isinstance(element_type_of(self.output.type), IntegerType) else "cst"}

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        if not parser.accept("("):
            attributes = parser.parse_optional_attr_dict()
            return cls.create(properties={"value": parse_elements(parser)}, attributes=attributes)
        parser.expect(")")
        attributes = {}
        if parser.accept("<"):
            attributes = parser.parse_dictionary()
            parser.expect(">")
        attributes |= parser.parse_optional_attr_dict()
        parser.expect(":")
        return cls.create((), parse_types_of_signature(parser, 0), attributes=attributes)

    def print(self, printer: Printer) -> None:
        if self._stored_type is self.output.type:
            printer.print_optional_attr_dict(self.attributes)
            printer.write(" ")
            print_elements(printer, self.value)
        else:
            printer.write("() <{value = ", self.value, "}>")
            printer.print_optional_attr_dict(self.attributes)
            printer.write(" : () -> ", self.output.type)
