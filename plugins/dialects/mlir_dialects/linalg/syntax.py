"""The part of their syntax that all structured ops share: `ins(...) outs(...)`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from mlir_core import Attribute, Operation, Parser, Printer, Region, Type, Value
from mlir_core.support import counted

Op = TypeVar("Op", bound=Operation)

SEGMENT_SIZES = "operandSegmentSizes"


def add_attributes(parser: Parser, attributes: dict[str, Attribute]) -> None:
    """Read another dictionary of the same op into `attributes`, if one follows."""
    at, more = parser.position, parser.parse_optional_attr_dict()
    if repeated := sorted(more.keys() & attributes.keys()):
        raise parser.error(f"the attribute '{repeated[0]}' is given twice", at)
    attributes.update(more)


def _parse_operands(parser: Parser, keyword: str) -> list[Value]:
    if not parser.accept(keyword):
        return []
    parser.expect("(")
    names = parser.parse_operands()
    parser.expect(":")
    values = parser.resolve_all(names, parser.parse_types())
    parser.expect(")")
    return values


@dataclass
class Clauses:
    """The attributes and operands of an op that is being read."""

    attributes: dict[str, Attribute]
    ins: list[Value]
    outs: list[Value]

    @classmethod
    def parse(cls, parser: Parser, owner: type[Operation], attributes: dict[str, Attribute]) -> "Clauses":
        """`<{properties}> {attributes} ins(...) outs(...)`, each part optional, after the `attributes` read so far."""
        if parser.accept("<"):
            add_attributes(parser, attributes)
            parser.expect(">")
            check_properties(parser, owner, attributes, parser.op_position)
        at = parser.position
        add_attributes(parser, attributes)
        check_properties(parser, owner, attributes, at)
        return cls(attributes, _parse_operands(parser, "ins"), _parse_operands(parser, "outs"))

    @property
    def operands(self) -> list[Value]:
        return self.ins + self.outs

    def expect_counts(self, parser: Parser, ins: int, outs: int, at: int) -> None:
        if (len(self.ins), len(self.outs)) != (ins, outs):
            wanted = f"{counted(ins, 'input')} and {counted(outs, 'output')}"
            raise parser.error(f"this op takes {wanted}, but has {len(self.ins)} and {len(self.outs)}", at)

    def create(self, cls: type[Op], result_types: Sequence[Type], body: Region) -> Op:
        sizes = {SEGMENT_SIZES: (len(self.ins), len(self.outs))}
        properties = sizes if SEGMENT_SIZES in cls.definition.property_index else None
        return cls.create(
            self.operands, result_types, properties=properties, attributes=self.attributes, regions=[body]
        )


def check_properties(parser: Parser, owner: type[Operation], attributes: dict[str, Attribute], at: int) -> None:
    """Refuse an attribute that names a property and does not suit it, before a payload is built from it."""
    for field in owner.definition.properties:
        if (value := attributes.get(field.key)) is not None and not field.constraint.matches(value):
            raise parser.error(f"'{field.key}' must be {field.constraint.description}, but is {value}", at)


def print_clauses(printer: Printer, ins: Sequence[Value], outs: Sequence[Value]) -> None:
    for opening, values in (" ins(", ins), (" outs(", outs):
        if values:
            printer.write(opening)
            printer.print_typed_operands(values)
            printer.write(")")
