"""Reads the builtin attributes."""

from __future__ import annotations

from collections.abc import Callable

from mlir_builtin.attributes import (
    ArrayAttr,
    DictionaryAttr,
    DistinctAttr,
    FloatAttr,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
    false,
    true,
    unit,
)
from mlir_builtin.deferred import deferred_function
from mlir_builtin.dimensions import DYNAMIC, MAX_SIZE
from mlir_builtin.layouts import StridedLayoutAttr
from mlir_builtin.types import FloatType, f64, i64
from mlir_core import Attribute, AttributeParser, Type
from mlir_core.asm import integer_value
from mlir_core.support import lazy_regex

_Parse = Callable[[AttributeParser, Type | None], Attribute | None]
_UNSIGNED = lazy_regex(r"0x[0-9a-fA-F]+|[0-9]+")
_TWO_COLONS = lazy_regex(r":(?:\s|//.*)*+:")  # They are separate tokens.


def parse_optional_attribute(parser: AttributeParser, type: Type | None) -> Attribute | None:
    start = parser.position
    if parse := _BY_FIRST_CHARACTER.get(parser.text[start : start + 1]):
        return parse(parser, type)
    word = parser.peek_keyword() or ""
    if parse := _BY_KEYWORD.get(word):
        parser.seek(start + len(word))
        return parse(parser, type)
    value = parser.parse_optional_type()
    return None if value is None else TypeAttr(value)


def _parse_number(parser: AttributeParser, type: Type | None) -> Attribute | None:
    spelling = parser.parse_optional_number()
    if spelling is None:
        if parser.accept("-"):
            raise parser.expected("a number after '-'")
        return None
    if type is None and parser.accept(":"):
        type = parser.parse_type()
    if "." in spelling:
        type = type or f64
        if not isinstance(type, FloatType):
            raise parser.error(f"a floating-point number cannot have the type {type}")
        return FloatAttr.from_bits(type.format.parse(spelling), type)
    value, is_negative = integer_value(spelling), spelling[0] == "-"
    if isinstance(type, FloatType):
        if "x" not in spelling:
            raise ValueError(f"a decimal number of type {type} needs a '.', as in 1.0")
        if is_negative:
            raise ValueError("the bits of a float in hex cannot have a minus sign")
        return FloatAttr.from_bits(value, type)
    if is_negative and not value:
        raise ValueError("an integer cannot be -0")
    return IntegerAttr(value, type or i64)


def _parse_string(parser: AttributeParser, type: Type | None) -> Attribute:
    value = parser.parse_string()
    return StringAttr(value, parser.parse_type() if type is None and parser.accept(":") else type)


def _parse_symbol_reference(parser: AttributeParser, type: Type | None) -> Attribute:
    path = [parser.parse_symbol_name()]
    while parser.match(_TWO_COLONS):
        path.append(parser.parse_symbol_name())
    return SymbolRefAttr(*path)


def _parse_distinct(parser: AttributeParser, type: Type | None) -> Attribute:
    parser.expect("[")
    digits = parser.match(_UNSIGNED)
    if digits is None:
        raise parser.expected("the number of the distinct attribute")
    number = integer_value(digits[0])
    if number >> 64:
        raise ValueError("the number of a distinct attribute must fit in 64 bits")
    parser.expect("]", "<")
    referenced = unit if parser.peek(">") else parser.parse_attribute(type)
    parser.expect(">")
    by_number: dict[int, DistinctAttr] = parser.file_state.setdefault(DistinctAttr, {})
    if number not in by_number:
        by_number[number] = DistinctAttr(referenced)
    elif by_number[number].referenced is not referenced:
        raise ValueError(f"distinct[{number}] already refers to {by_number[number].referenced}")
    return by_number[number]


def _parse_stride(parser: AttributeParser) -> int:
    if parser.accept("?"):
        return DYNAMIC
    start = parser.position
    value = parser.parse_optional_integer()
    if value is None or abs(value) > MAX_SIZE:
        raise parser.error("expected '?' or an integer that fits in 64 bits", start)
    return value


def _parse_strided(parser: AttributeParser, type: Type | None) -> Attribute:
    parser.expect("<")
    strides = parser.parse_list(lambda: _parse_stride(parser), "[")
    if parser.accept(">"):
        return StridedLayoutAttr(strides)
    parser.expect(",")
    if not parser.accept("offset"):
        raise parser.expected("'offset'")
    parser.expect(":")
    offset = _parse_stride(parser)
    parser.expect(">")
    return StridedLayoutAttr(strides, offset)


def _parse_location(parser: AttributeParser, type: Type | None) -> Attribute:
    parser.expect("(")
    location = parser.parse_location()
    parser.expect(")")
    return location


_BY_FIRST_CHARACTER: dict[str, _Parse] = {
    **dict.fromkeys("-0123456789", _parse_number),
    '"': _parse_string,
    "@": _parse_symbol_reference,
    "[": lambda parser, type: ArrayAttr.intern(tuple(parser.parse_list(parser.parse_attribute, "["))),
    "{": lambda parser, type: DictionaryAttr(parser.parse_dictionary()) if parser.peek("{") else None,
}
_BY_KEYWORD: dict[str, _Parse] = {
    "affine_map": deferred_function("affine.syntax:parse_affine_map_attr"),
    "affine_set": deferred_function("affine.syntax:parse_integer_set_attr"),
    "array": deferred_function("elements.syntax:parse_array"),
    "dense": deferred_function("elements.syntax:parse_dense"),
    "dense_resource": deferred_function("elements.syntax:parse_dense_resource"),
    "distinct": _parse_distinct,
    "false": lambda parser, type: false,
    "loc": _parse_location,
    "sparse": deferred_function("elements.syntax:parse_sparse"),
    "strided": _parse_strided,
    "true": lambda parser, type: true,
    "unit": lambda parser, type: unit,
}
