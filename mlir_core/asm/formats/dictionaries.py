"""`attr-dict` and `prop-dict`: the attributes and properties that the rest of an op's format does not spell."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from mlir_core.asm.formats.steps import Variable
from mlir_core.dialect.fields import OperandGroups, PropertyField, SegmentSizes
from mlir_core.support.diagnostics import suggestion

if TYPE_CHECKING:
    from mlir_core.asm.parser.parser import Parser
    from mlir_core.asm.printer.printer import Printer
    from mlir_core.dialect.definition import OpDefinition
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.attributes import Attribute

ATTRIBUTES, PROPERTIES = "attr-dict", "prop-dict"


class Dictionaries:
    """The two dictionaries of one op class. They are ready once `settle` has been told what else is spelled."""

    def __init__(self, definition: OpDefinition) -> None:
        self._definition = definition
        self._unspelled: list[tuple[int, PropertyField[Any]]] = []
        self._has_prop_dict = False

    def settle(self, bound: Collection[str]) -> None:
        """Take note of the keys of all variables in the format."""
        definition, spelled = self._definition, {*bound}
        spelled |= {f.sizes for f in definition.operands if isinstance(f, OperandGroups) and f.name in bound}
        if "operands" not in bound:
            spelled.add("operandSegmentSizes")
        if "type(results)" not in bound:
            spelled.add("resultSegmentSizes")
        self._unspelled = [(index, f) for index, f in enumerate(definition.properties) if f.name not in spelled]
        self._has_prop_dict = PROPERTIES in bound

    def attributes(self, keyword: bool) -> Variable:
        """`attr-dict`. A custom directive gets all attributes and properties, and picks for itself."""

        def parse(parser: Parser) -> dict[str, Attribute]:
            start = parser.position
            entries = parser.parse_optional_attr_dict(keyword)
            if entries:
                self._check(parser, entries, start)
            return entries

        def print(printer: Printer, entries: dict[str, Attribute]) -> None:
            if entries:
                printer.print_optional_attr_dict(entries, keyword=keyword)

        return Variable(ATTRIBUTES, lambda op: op.all_attributes, parse, print, absent={})

    def properties(self) -> Variable:
        """`prop-dict`. A custom directive gets all properties."""

        def print(printer: Printer, entries: dict[str, Attribute]) -> None:
            if entries:
                printer.write("<")
                printer.print_dictionary(entries.items())
                printer.write(">")

        return Variable(PROPERTIES, lambda op: dict(op.properties), self._parse_properties, print, absent={})

    def shown_attributes(self, op: Operation) -> dict[str, Attribute]:
        entries = self.shown_properties(op) if self._unspelled and not self._has_prop_dict else {}
        entries.update(op._attributes)
        return entries

    def shown_properties(self, op: Operation) -> dict[str, Attribute]:
        return {
            field.key: op.properties[field.key] if type(value) is tuple else value
            for index, field in self._unspelled
            if (value := op._properties[index]) is not None and value is not field.default
        }

    def _parse_properties(self, parser: Parser) -> dict[str, Attribute]:
        entries: dict[str, Attribute] = {}
        if parser.accept("<"):
            start = parser.position
            given = parser.core.dictionary_entries(parser.parse_attribute())
            if given is None:
                raise parser.error("expected a dictionary of properties", start)
            entries.update(given)
            parser.expect(">")
        name, fields = self._definition.cls.name, {field.key: field for _, field in self._unspelled}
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
            if isinstance(field, SegmentSizes):
                allowed, description = parser.core.segment_sizes_of(value) is not None, "an array of i32"
            else:
                allowed, description = field.constraint.matches(value), field.constraint.description
            if not allowed:
                message = f"'{definition.cls.name}' op property '{key}' must be {description}, but got {value}"
                raise parser.error(message, position)
