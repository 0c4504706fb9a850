"""Constants, and variables that keep their value from one run of a model to the next."""

from collections.abc import Sequence
from typing import Any

from mlir_builtin import (
    DYNAMIC,
    AnyElements,
    DenseElementsAttr,
    ElementsAttr,
    RankedTensorType,
    ShapedType,
    SymbolName,
    SymbolRefAttr,
    TensorType,
    TypeAttr,
    TypeAttrOf,
    index,
)
from mlir_builtin.shapes import sizes_agree
from mlir_core import (
    Attribute,
    ConstantLike,
    Effects,
    Folded,
    Operand,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Pure,
    Result,
    Symbol,
    SymbolTables,
    Type,
)
from mlir_dialects.common.quantization import stored_type
from mlir_dialects.tosa.base import element_of, shape_of
from mlir_dialects.tosa.constraints import Indices, Tensor
from mlir_dialects.tosa.dialect import tosa


@tosa.op("const")
class ConstOp(Operation):
    """Give a constant tensor. For a quantized one, `values` holds the stored integers."""

    values = Property(AnyElements)
    output = Result(Tensor)
    traits = (ConstantLike, Pure)

    def infer_result_types(self) -> Sequence[Type]:
        elements = ElementsAttr.of(self.values, self.context)
        if elements is None or not isinstance(elements.shaped_type, TensorType):
            raise self.error("needs a tensor as its values")
        return [elements.shaped_type]

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        [given], element = inferred, element_of(self.output)
        assert isinstance(given, TensorType)
        return given.shape == shape_of(self.output) and given.element_type in (element, stored_type(element))

    def fold(self) -> Folded:
        return self.values


def _variable_fields(type: ShapedType) -> tuple[DenseElementsAttr, TypeAttr]:
    sizes = [-1 if size == DYNAMIC else size for size in type.shape]
    return DenseElementsAttr(sizes, RankedTensorType([len(sizes)], index)), TypeAttr(type.element_type)


def _variable_type(shape: DenseElementsAttr, element: TypeAttr) -> RankedTensorType:
    return RankedTensorType([DYNAMIC if size == -1 else size for size in shape.elements], element.value)


def _parse_contents(parser: Parser) -> tuple[DenseElementsAttr, TypeAttr, Attribute | None]:
    value = parser.parse_attribute() if parser.accept("=") else None
    type = parser.parse_colon_type() if value is None else getattr(value, "type", None)
    if not isinstance(type, RankedTensorType):
        raise parser.error("a variable must be a ranked tensor", parser.op_position)
    return *_variable_fields(type), value


def _print_contents(printer: Printer, shape: DenseElementsAttr, element: TypeAttr, value: Attribute | None) -> None:
    printer.write(*((": ", _variable_type(shape, element)) if value is None else ("= ", value)))


tosa.directive("Contents", _parse_contents, _print_contents)


@tosa.op("variable")
class VariableOp(Operation, Symbol):
    """Define a named tensor that can be read and written."""

    sym_name = Property(SymbolName)
    var_shape = Property(Indices)
    element_type = Property(TypeAttrOf(), name="type")
    initial_value = OptionalProperty()
    syntax = "$sym_name attr-dict custom<Contents>($var_shape, $element_type, $initial_value)"

    def __init__(
        self, sym_name: str, type: RankedTensorType, initial_value: Attribute | None = None, **options: Any
    ) -> None:
        super().__init__(sym_name, *_variable_fields(type), initial_value, **options)

    @property
    def symbol_visibility(self) -> str:
        # Reads and writes name the variable by a string, so no pass can tell that it is unused.
        return "public"

    @property
    def variable_type(self) -> RankedTensorType:
        return _variable_type(self.var_shape, self.element_type)

    def check(self) -> None:
        try:
            _variable_type(self.var_shape, self.element_type)
        except ValueError as reason:
            raise self.error(f"does not describe a tensor: {reason}") from None


class _AccessOp(Operation):
    variable = Property(SymbolName, name="name")

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        name = SymbolRefAttr(self.variable.value)
        found = tables.lookup(self, name)
        if not isinstance(found, VariableOp):
            raise self.error(f"refers to {name}, but there is no such variable")
        accessed, type = (self.operands or self.results)[0], found.variable_type
        if element_of(accessed) is not type.element_type or not sizes_agree(shape_of(accessed), type.shape):
            error = self.error(f"uses {name} as {accessed.type}, but its type is {type}")
            raise error.note("the variable is here", found.location)


@tosa.op("variable_read")
class VariableReadOp(_AccessOp):
    """Give the current value of a variable."""

    output1 = Result(Tensor)
    traits = (Effects(reads=True),)
    syntax = "$variable attr-dict `:` type($output1)"


@tosa.op("variable_write")
class VariableWriteOp(_AccessOp):
    """Set a variable."""

    input1 = Operand(Tensor)
    traits = (Effects(writes=True),)
    syntax = "$variable attr-dict `,` $input1 `:` type($input1)"
