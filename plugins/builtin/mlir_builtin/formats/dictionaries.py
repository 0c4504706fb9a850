"""`attr-dict` and `prop-dict`: the attributes and properties that the rest of an op's format does not spell."""

from __future__ import annotations

from mlir_builtin.formats.steps import Variable
from mlir_core import Attribute, Operation, Parser, Printer
from mlir_core.asm import Assembler
from mlir_core.support import suggestion

ATTRIBUTES, PROPERTIES = Assembler.ATTRIBUTES, Assembler.PROPERTIES


class Dictionaries:
    """The two dictionaries of one op class."""

    assembler: Assembler
    """It knows what the rest of the format spells, so it is set once all of that is compiled."""

    def __init__(self, cls: type[Operation]) -> None:
        self._definition = cls.definition

    def attributes(self, keyword: bool) -> Variable:
        """`attr-dict`, whose `print` takes the op. A custom directive gets all attributes and properties."""
        opening = "attributes" if keyword else "{"

        def parse(parser: Parser) -> dict[str, Attribute]:
            start = parser.position
            if not parser.text.startswith(opening, start):  # Most ops have none.
                return {}
            if entries := parser.parse_optional_attr_dict(keyword):
                self._check(parser, entries, start)
            return entries

        def print(printer: Printer, op: Operation) -> None:
            if entries := self.assembler.unspelled_attributes(op):
                printer.print_optional_attr_dict(entries, keyword=keyword)

        return Variable(ATTRIBUTES, lambda op: op.all_attributes, parse, print, absent={})

    def properties(self) -> Variable:
        """`prop-dict`, whose `print` takes the op. A custom directive gets all properties."""

        def print(printer: Printer, op: Operation) -> None:
            if entries := self.assembler.unspelled_properties(op):
                printer.write("<")
                printer.print_dictionary(entries.items())
                printer.write(">")

        return Variable(PROPERTIES, lambda op: dict(op.properties), self._parse_properties, print, absent={})

    def _parse_properties(self, parser: Parser) -> dict[str, Attribute]:
        entries: dict[str, Attribute] = {}
        if parser.accept("<"):
            start = parser.position
            given = parser.core.dictionary_entries(parser.parse_attribute())
            if given is None:
                raise parser.error("expected a dictionary of properties", start)
            entries.update(given)
            parser.expect(">")
        name, fields = self._definition.cls.name, {field.key: field for field in self.assembler.unspelled}
        for key in entries:
            if key not in fields:
                message = f"'{name}' op takes no property '{key}' in this dictionary{suggestion(key, fields)}"
                raise parser.error(message, parser.op_position)
        for key, field in fields.items():
            if key not in entries and not field.is_optional and field.default is None:
                raise parser.error(f"'{name}' op needs the property '{key}' in <{{...}}>", parser.op_position)
        self._check(parser, entries, parser.op_position)
        return entries

    def _check(self, parser: Parser, entries: dict[str, Attribute], position: int) -> None:
        definition = self._definition
        for key, value in entries.items():
            if key not in definition.property_index:
                continue
            field = definition.properties[definition.property_index[key]]
            if field.constraint.storage is tuple:
                allowed, description = parser.core.segment_sizes_of(value) is not None, "an array of i32"
            else:
                allowed, description = field.constraint.matches(value), field.constraint.description
            if not allowed:
                message = f"'{definition.cls.name}' op property '{key}' must be {description}, but got {value}"
                raise parser.error(message, position)
