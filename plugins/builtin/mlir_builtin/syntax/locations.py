"""Reads the builtin locations."""

from __future__ import annotations

import re

from mlir_builtin.locations import (
    MAX_COORDINATE,
    CallSiteLoc,
    FileLineColLoc,
    NameLoc,
    fuse_locations,
    unknown_location,
)
from mlir_core import AttributeParser, Location
from mlir_core.asm import integer_value

_COORDINATE = re.compile(r"0x[0-9a-fA-F]+|[0-9]+")


def parse_location(parser: AttributeParser) -> Location:
    name = parser.parse_optional_string()
    if name is not None:
        return _parse_place_in_file(parser, name) if parser.accept(":") else _parse_named(parser, name)
    match parser.parse_optional_keyword("unknown", "callsite", "fused"):
        case "unknown":
            return unknown_location
        case "callsite":
            return _parse_call_site(parser)
        case "fused":
            return _parse_fused(parser)
    raise parser.expected("a location")


def _parse_coordinate(parser: AttributeParser, what: str) -> int:
    digits = parser.match(_COORDINATE)
    if digits is None:
        raise parser.expected(f"a {what} number")
    value = integer_value(digits[0])
    if value > MAX_COORDINATE:
        raise parser.error(f"a {what} number can be at most {MAX_COORDINATE}", digits.start())
    return value


def _parse_place_in_file(parser: AttributeParser, file: str) -> Location:
    line = _parse_coordinate(parser, "line")
    if not parser.accept(":"):
        return FileLineColLoc(file, line)
    column = _parse_coordinate(parser, "column")
    if not parser.accept("to"):
        return FileLineColLoc(file, line, column)
    end_line = line if parser.peek(":") else _parse_coordinate(parser, "line")
    parser.expect(":")
    return FileLineColLoc(file, line, column, end_line, _parse_coordinate(parser, "column"))


def _parse_named(parser: AttributeParser, name: str) -> Location:
    if not parser.accept("("):
        return NameLoc(name)
    child = parser.parse_location()
    parser.expect(")")
    return NameLoc(name, child)


def _parse_call_site(parser: AttributeParser) -> Location:
    parser.expect("(")
    callee = parser.parse_location()
    if not parser.accept("at"):
        raise parser.expected("'at'")
    caller = parser.parse_location()
    parser.expect(")")
    return CallSiteLoc(callee, caller)


def _parse_fused(parser: AttributeParser) -> Location:
    metadata = None
    if parser.accept("<"):
        metadata = parser.parse_attribute()
        parser.expect(">")
    return fuse_locations(parser.parse_list(parser.parse_location, "["), metadata)
