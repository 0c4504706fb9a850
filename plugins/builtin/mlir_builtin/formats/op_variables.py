"""How each kind of field of an op is spelled.

A value has the shape of its field: one item, an item or `None`, a list, or a list of lists for operand groups.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter, methodcaller
from typing import Any

from mlir_builtin.formats.steps import Variable, Write
from mlir_core import Block, ImplicitTerminator, OperandGroups, Operation, Parser, Printer, Region, SingleBlock, Type
from mlir_core.asm import Assembler, Field


def shaped_like(field: Field, items: Sequence[Any]) -> Any:
    """A value in the shape of `field` that holds these items."""
    if isinstance(field, OperandGroups):
        return [items]
    return items if field.is_variadic else next(iter(items), None)


def _write(printer: Printer, value: object) -> None:
    if value is not None:
        printer.write(value)


def _write_groups(printer: Printer, groups: Sequence[object]) -> None:
    printer.print_list(groups, lambda group: printer.write("(", group, ")"))


def _is_given(value: object) -> bool:
    return value is not None


def _list_variable(
    key: str, get: Callable[[Any], Any], opening: str, parse_item: Callable[[Parser], Any], print: Write | None = None
) -> Variable:
    """Any number of items that each start with `opening`."""

    def parse(parser: Parser) -> list[Any]:
        return parser.parse_list(partial(parse_item, parser)) if parser.peek(opening) else []

    return Variable(key, get, parse, print, lambda parser: parse(parser) or None, len, ())


def operand_variable(field: Field) -> Variable:
    name, get = field.name, attrgetter(field.name)
    if isinstance(field, OperandGroups):
        return _list_variable(name, get, "(", lambda parser: parser.parse_operands("("), _write_groups)
    if field.is_variadic:
        return _list_variable(name, get, "%", Parser.parse_operand)
    if field.is_optional:
        return Variable(name, get, Parser.parse_optional_operand, _write, Parser.parse_optional_operand, _is_given)
    return Variable(name, get, Parser.parse_operand)


def type_variable(field: Any, qualified: bool) -> Variable:
    key, values = Assembler.type_key(field.name), attrgetter(field.name)
    if isinstance(field, OperandGroups):

        def get_groups(op: Operation) -> list[list[object]]:
            return [[value.type for value in group] for group in values(op)]

        groups = _list_variable(key, get_groups, "(", lambda parser: parser.parse_types("("), _write_groups)
        return groups._replace(parse_optional=None)
    if field.is_variadic:
        return Variable(key, flat_types(field), Parser.parse_types, is_set=len, absent=())
    if field.is_optional:

        def get_optional(op: Operation) -> object:
            return None if (value := values(op)) is None else value.type

        return Variable(key, get_optional, Parser.parse_optional_type, _write, is_set=_is_given)

    get, constraint = attrgetter(f"{field.name}.type"), field.constraint
    storage: Any = constraint.storage
    if qualified or getattr(storage, "dialect", None) is None or storage.always_qualified:
        return Variable(key, get, Parser.parse_type)

    def parse_stripped(parser: Parser) -> object:
        return parser.parse_type() if parser.peek("!") else constraint.parse(parser)

    def print_stripped(printer: Printer, type: object) -> None:
        (constraint.print if isinstance(type, constraint.storage) else _write)(printer, type)

    return Variable(key, get, parse_stripped, print_stripped)


def flat_types(field: Field) -> Callable[[Operation], list[Type]]:
    """Gives the types of an op's field as one list, whatever its shape."""
    values = attrgetter(field.name)
    if isinstance(field, OperandGroups):
        return lambda op: [value.type for group in values(op) for value in group]
    if field.is_variadic:
        return lambda op: [value.type for value in values(op)]
    return lambda op: [] if (value := values(op)) is None else [value.type]


def property_variable(field: Any, qualified: bool) -> Variable:
    constraint, default = field.constraint, field.default
    implied_type = constraint.implied_type
    hides_absence = field.is_optional and default is not None

    def is_set(value: object) -> bool:
        return value is not None and value is not default

    def parse_qualified(parser: Parser) -> object:
        storage: Any = constraint.storage
        return parser.parse_attribute_of(storage, implied_type)

    def print(printer: Printer, value: Any) -> None:
        value = default if value is None else value
        if value is not None and qualified:
            printer.print_attribute(value, elide_type=implied_type is not None)
        elif value is not None:
            constraint.print(printer, value)

    return Variable(
        field.name,
        methodcaller("find_attribute", field.key) if hides_absence else attrgetter(field.name),
        parse_qualified if qualified else constraint.parse,
        print,
        (lambda parser: parser.parse_optional_attribute(implied_type)) if qualified else constraint.parse_optional,
        is_set if field.is_optional or default is not None else None,
        None if field.is_optional else default,
    )


def region_variable(cls: type[Operation], field: Field) -> Variable:
    has_implicit_terminator = cls.has_trait(ImplicitTerminator)
    has_single_block = cls.has_trait(SingleBlock)

    def complete(parser: Parser, region: Region) -> Region:
        if has_single_block and not region:
            region.append(Block())
        return parser.ensure_terminator(region) if has_implicit_terminator else region

    def parse(parser: Parser) -> Region:
        return complete(parser, parser.parse_region())

    def parse_optional(parser: Parser) -> Region | None:
        region = parser.parse_optional_region()
        return complete(parser, region) if region else None

    def print(printer: Printer, region: Region) -> None:
        printer.print_region(region, terminators=not has_implicit_terminator, empty_block=not has_single_block)

    def print_all(printer: Printer, regions: Sequence[Region]) -> None:
        printer.print_list(regions, lambda region: print(printer, region))

    if field.is_variadic:
        return _list_variable(field.name, attrgetter(field.name), "{", parse, print_all)
    return Variable(field.name, attrgetter(field.name), parse, print, parse_optional, len)


def successor_variable(field: Field) -> Variable:
    if field.is_variadic:
        return _list_variable(field.name, attrgetter(field.name), "^", Parser.parse_successor)
    return Variable(field.name, attrgetter(field.name), Parser.parse_successor)
