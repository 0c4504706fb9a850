"""How each kind of field of an op is spelled.

A value has the shape of its field: one item, an item or `None`, a list, or a list of lists for operand groups.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from mlir_core.asm.formats.steps import Variable, Write
from mlir_core.dialect.fields import Field, OperandGroups, PropertyField, ValueField
from mlir_core.dialect.traits import ImplicitTerminator, SingleBlock
from mlir_core.ir.block import Block

if TYPE_CHECKING:
    from mlir_core.asm.parser.parser import Parser
    from mlir_core.asm.printer.printer import Printer
    from mlir_core.dialect.definition import OpDefinition
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.attributes import Type
    from mlir_core.ir.region import Region


class WholeList(Field):
    """`operands`, `results`, `regions` or `successors`: all fields of a kind, as if they were one."""

    is_variadic = True

    def __init__(self, kind: str) -> None:
        self.kind = self.name = kind


def type_key(name: str) -> str:
    """The key of the variable for a field's types."""
    return f"type({name})"


def flat(field: Field, value: Any) -> Sequence[Any]:
    """The items in a value that has the shape of `field`."""
    if isinstance(field, OperandGroups):
        return [item for group in value or () for item in group]
    if value is None:
        return ()
    return value if field.is_variadic or type(value) is list else [value]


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
    key: str, get: Callable[[Any], Any], opening: str, parse_item: Callable[[Parser], Any], print: Write = _write
) -> Variable:
    """Any number of items that each start with `opening`."""

    def parse(parser: Parser) -> list[Any]:
        return parser.parse_list(lambda: parse_item(parser)) if parser.peek(opening) else []

    return Variable(key, get, parse, print, lambda parser: parse(parser) or None, len, ())


def operand_variable(field: Field) -> Variable:
    name, get = field.name, attrgetter(field.name)
    if isinstance(field, OperandGroups):
        return _list_variable(name, get, "(", lambda parser: parser.parse_operands("("), _write_groups)
    if field.is_variadic:
        return _list_variable(name, get, "%", lambda parser: parser.parse_operand())
    if field.is_optional:
        return Variable(name, get, _parse_optional_operand, _write, _parse_optional_operand, _is_given)
    return Variable(name, get, lambda parser: parser.parse_operand(), _write)


def _parse_optional_operand(parser: Parser) -> object:
    return parser.parse_optional_operand()


def type_variable(field: Field, qualified: bool) -> Variable:
    key, values = type_key(field.name), attrgetter(field.name)
    if isinstance(field, OperandGroups):

        def get_groups(op: Operation) -> list[list[object]]:
            return [[value._type for value in group] for group in values(op)]

        groups = _list_variable(key, get_groups, "(", lambda parser: parser.parse_types("("), _write_groups)
        return groups._replace(parse_optional=None)
    if field.is_variadic:
        return Variable(key, flat_types(field), lambda parser: parser.parse_types(), _write, is_set=len, absent=())
    if field.is_optional:

        def get_optional(op: Operation) -> object:
            return None if (value := values(op)) is None else value._type

        return Variable(key, get_optional, lambda parser: parser.parse_optional_type(), _write, is_set=_is_given)

    assert isinstance(field, ValueField)
    get, constraint = attrgetter(f"{field.name}._type"), field.constraint
    storage: Any = constraint.storage
    if qualified or getattr(storage, "dialect", None) is None or storage.always_qualified:
        return Variable(key, get, lambda parser: parser.parse_type(), _write)

    def parse_stripped(parser: Parser) -> object:
        return parser.parse_type() if parser.peek("!") else constraint.parse(parser)

    def print_stripped(printer: Printer, type: object) -> None:
        (constraint.print if isinstance(type, constraint.storage) else _write)(printer, type)

    return Variable(key, get, parse_stripped, print_stripped)


def flat_types(field: Field) -> Callable[[Operation], list[Type]]:
    """Gives the types of an op's field as one list, whatever its shape."""
    values = attrgetter(field.name)
    return lambda op: [value._type for value in flat(field, values(op))]


def property_variable(definition: OpDefinition, field: PropertyField[Any], qualified: bool) -> Variable:
    index, constraint, default = definition._property_by_field[field.name], field.constraint, field.default
    implied_type = constraint.implied_type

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
        lambda op: op._properties[index],
        parse_qualified if qualified else constraint.parse,
        print,
        (lambda parser: parser.parse_optional_attribute(implied_type)) if qualified else constraint.parse_optional,
        is_set if field.is_optional or default is not None else None,
        definition._default_properties[index],
    )


def region_variable(definition: OpDefinition, field: Field) -> Variable:
    has_implicit_terminator = ImplicitTerminator in definition._trait_index
    has_single_block = SingleBlock in definition._trait_index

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
        return _list_variable(field.name, attrgetter(field.name), "^", lambda parser: parser.parse_successor())
    return Variable(field.name, attrgetter(field.name), lambda parser: parser.parse_successor(), _write)
