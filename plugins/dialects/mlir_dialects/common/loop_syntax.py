"""The syntax of the values that a loop carries from one iteration to the next."""

from collections.abc import Sequence

from mlir_core import Parser, Printer, Type, Value
from mlir_core.asm import Argument, OperandName
from mlir_core.support import counted

__all__ = ["parse_iter_args", "print_assignments", "with_types"]


def with_types(parser: Parser, arguments: list[Argument], types: Sequence[Type]) -> list[Argument]:
    """`arguments`, each given its type."""
    if len(arguments) != len(types):
        message = f"found {counted(len(arguments), 'initial value')}, but {counted(len(types), 'type')}"
        raise parser.error(message, parser.op_position)
    for argument, type in zip(arguments, types, strict=True):
        argument.type = type
    return arguments


def parse_iter_args(parser: Parser) -> tuple[list[Argument], list[OperandName], list[Type]]:
    """`iter_args(%argument = %initial, ...) -> (types)`, or nothing."""
    if not parser.accept("iter_args"):
        return [], [], []
    arguments, initial = parser.parse_assignments()
    parser.expect("->")
    types = parser.parse_result_types()
    return with_types(parser, arguments, types), initial, types


def print_assignments(printer: Printer, prefix: str, arguments: Sequence[Value], values: Sequence[Value]) -> None:
    """`prefix(%argument = %value, ...)`, or nothing if there are no values."""
    if values:
        printer.write(prefix, "(")
        printer.print_list(zip(arguments, values, strict=True), lambda pair: printer.write(pair[0], " = ", pair[1]))
        printer.write(")")
