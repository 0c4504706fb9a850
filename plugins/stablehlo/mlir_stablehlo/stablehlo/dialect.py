"""The dialect object, and the type directives that many of its ops share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from mlir_builtin import AnyElements, ArrayAttr, ComplexType, DenseElementsAttr, DictionaryAttr, element_type_of
from mlir_builtin.shapes import with_element_type
from mlir_core import Attribute, AttributePrinter, Dialect, Parameter, Parser, Printer, Type
from mlir_core.asm import OperandName
from mlir_core.support import counted


class _ListedBooleans(Attribute):
    """Only ever printed. JAX and LLVM 22 refuse each other's booleans in hex, but both read a list."""

    elements = Parameter(DenseElementsAttr)

    def print(self, printer: AttributePrinter) -> None:
        self.elements.print_listed(printer)


def _as_listed(item: object) -> Attribute | None:
    return _ListedBooleans(item) if isinstance(item, DenseElementsAttr) and item.prints_packed else None


def list_booleans(attribute: Attribute) -> Attribute:
    """The `respell` hook of JAX's dialects."""
    if isinstance(attribute, ArrayAttr | DictionaryAttr):
        return cast("Attribute", attribute.substitute(_as_listed))
    listed = _as_listed(attribute)
    return attribute if listed is None else listed


stablehlo = Dialect("stablehlo", pure=True)
stablehlo.respell = list_booleans

SIGNATURE = "attr-dict `:` functional-type(operands, results)"


def parse_types_of_signature(parser: Parser, operands: int) -> list[Type]:
    """The operand types and then the result type of `(a, b) -> c`."""
    start = parser.position
    inputs, results = parser.parse_signature()
    if len(inputs) != operands or len(results) != 1:
        raise parser.error(f"expected a function type with {counted(operands, 'input')} and one result", start)
    return inputs + results


def parse_same_type(parser: Parser, operands: int) -> list[Type]:
    """One type for all the operands and the result, or a function type."""
    return parse_types_of_signature(parser, operands) if parser.peek("(") else [parser.parse_type()] * (operands + 1)


def print_same_type(printer: Printer, *types: Type) -> None:
    """The types of the operands and the result: just one, if they are all the same."""
    _print_short_or_signature(printer, types, types[:1] if types.count(types[0]) == len(types) else None)


def _print_short_or_signature(printer: Printer, types: Sequence[Type], short: Sequence[Type] | None) -> None:
    if short is None:
        printer.print_signature(types[:-1], types[-1:])
    else:
        printer.print_list(short, printer.write)


def parse_elements(parser: Parser) -> Attribute:
    start = parser.position
    value = parser.parse_attribute()
    if not AnyElements.matches(value) or not hasattr(value, "type"):
        raise parser.error("expected elements with their type, such as dense<1.0> : tensor<f32>", start)
    return value


def print_elements(printer: Printer, value: Attribute) -> None:
    """The value of a constant, with long runs of booleans as JAX reads them."""
    if isinstance(value, DenseElementsAttr):
        value.print_unpacked(printer)
    else:
        printer.write(value)


def real_like(type: Type) -> Type:
    """`type` with complex elements replaced by their parts."""
    element = element_type_of(type)
    return with_element_type(type, element.element_type) if isinstance(element, ComplexType) else type


def _parse_complex_type(parser: Parser) -> tuple[Type, ...]:
    if parser.peek("("):
        return tuple(parse_types_of_signature(parser, 2))
    result = parser.parse_type()
    return real_like(result), real_like(result), result


def _print_complex_type(printer: Printer, lhs: Type, rhs: Type, result: Type) -> None:
    _print_short_or_signature(printer, (lhs, rhs, result), [result] if lhs is rhs is real_like(result) else None)


def _parse_select_type(parser: Parser) -> tuple[Type, ...]:
    if parser.peek("("):
        return tuple(parse_types_of_signature(parser, 3))
    pred = parser.parse_type()
    parser.expect(",")
    return pred, *[parser.parse_type()] * 3


def _print_select_type(printer: Printer, pred: Type, on_true: Type, on_false: Type, result: Type) -> None:
    short = [pred, result] if on_true is on_false is result else None
    _print_short_or_signature(printer, (pred, on_true, on_false, result), short)


def _parse_operands_and_comma(parser: Parser) -> list[OperandName]:
    operands = []
    while (operand := parser.parse_optional_operand()) is not None:
        operands.append(operand)
        parser.expect(",")
    if not operands:  # jaxlib prints the comma even then.
        parser.accept(",")
    return operands


stablehlo.directive("OperandsAndComma", _parse_operands_and_comma, lambda printer, values: printer.write(values, ","))
# A directive's parser is not told how many types it stands for, so each number of operands has a name.
stablehlo.directive("SameOperandsAndResultType", lambda parser: tuple(parse_same_type(parser, 1)), print_same_type)
stablehlo.directive("SameBinaryType", lambda parser: tuple(parse_same_type(parser, 2)), print_same_type)
stablehlo.directive("SameTernaryType", lambda parser: tuple(parse_same_type(parser, 3)), print_same_type)
stablehlo.directive("ComplexOpType", _parse_complex_type, _print_complex_type)
stablehlo.directive("SelectOpType", _parse_select_type, _print_select_type)
