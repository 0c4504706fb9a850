"""Reads the builtin types."""

from __future__ import annotations

import re
from collections.abc import Callable

from mlir_builtin.dimensions import expect_separator, parse_dimension_list, parse_optional_dimension
from mlir_builtin.floats import FLOAT_FORMATS
from mlir_builtin.layouts import MemRefLayout
from mlir_builtin.shaped_types import MemRefType, RankedTensorType, UnrankedMemRefType, UnrankedTensorType, VectorType
from mlir_builtin.types import ComplexType, FloatType, FunctionType, IntegerType, Signedness, TupleType, index, none
from mlir_core import Attribute, AttributeParser, Type
from mlir_core.asm import integer_value

_INTEGER_TYPE = re.compile(r"([su]?i)([0-9]+)")


def parse_optional_type(parser: AttributeParser) -> Type | None:
    word = parser.peek_keyword()
    if word is None:
        return FunctionType(*parser.parse_signature()) if parser.peek("(") else None
    end = parser.position + len(word)
    if parse_parameters := _PARAMETRIC_TYPES.get(word):
        parser.seek(end)
        return parse_parameters(parser)
    named = _type_named(word)
    if named is not None:
        parser.seek(end)
    return named


def _type_named(word: str) -> Type | None:
    if integer := _INTEGER_TYPE.fullmatch(word):
        return IntegerType(integer_value(integer[2]), Signedness(integer[1]))
    return FloatType(word) if word in FLOAT_FORMATS else _KEYWORD_TYPES.get(word)


def _parse_complex(parser: AttributeParser) -> Type:
    parser.expect("<")
    element_type = parser.parse_type()
    parser.expect(">")
    return ComplexType(element_type)


def _parse_tuple(parser: AttributeParser) -> Type:
    return TupleType(parser.parse_types("<"))


def _parse_vector(parser: AttributeParser) -> Type:
    parser.expect("<")
    shape, scalable = [], []
    while True:
        scales = parser.accept("[")
        size = parse_optional_dimension(parser, allow_dynamic=False)
        if size is None:
            if scales:
                raise parser.error("expected the size of a scalable dimension")
            break
        if scales:
            parser.expect("]")
        expect_separator(parser)
        shape.append(size)
        scalable.append(scales)
    element_type = parser.parse_type()
    parser.expect(">")
    return VectorType(shape, element_type, scalable)


def _parse_shape(parser: AttributeParser) -> tuple[int, ...] | None:
    """`<4x?x`, or `<*x` for `None`."""
    parser.expect("<")
    if parser.accept("*"):
        expect_separator(parser)
        return None
    return parse_dimension_list(parser)


def _parse_tensor(parser: AttributeParser) -> Type:
    shape = _parse_shape(parser)
    element_type = parser.parse_type()
    encoding = parser.parse_optional_attribute() if parser.accept(",") else None
    parser.expect(">")
    if shape is not None:
        return RankedTensorType(shape, element_type, encoding)
    if encoding is not None:
        raise parser.error("a tensor without a rank cannot have an encoding")
    return UnrankedTensorType(element_type)


def _parse_memref(parser: AttributeParser) -> Type:
    shape = _parse_shape(parser)
    element_type = parser.parse_type()
    layout: Attribute | None = None
    memory_space: Attribute | None = None
    while parser.accept(","):
        attribute = parser.parse_attribute()
        # An unregistered attribute may be either, but only a layout can have something behind it.
        is_layout = (
            (layout is None and parser.peek(",")) if attribute.is_opaque else MemRefLayout.of(attribute) is not None
        )
        if memory_space is not None:
            problem = "have its layout behind its memory space" if is_layout else "be in two memory spaces"
            raise parser.error(f"a memref cannot {problem}")
        if not is_layout:
            memory_space = attribute
        elif shape is None:
            raise parser.error("a memref without a rank cannot have a layout")
        else:
            layout = attribute
    if not parser.accept(">"):
        raise parser.expected("',' or '>'")
    if shape is None:
        return UnrankedMemRefType(element_type, memory_space)
    return MemRefType(shape, element_type, layout, memory_space)


_KEYWORD_TYPES: dict[str, Type] = {"index": index, "none": none}
_PARAMETRIC_TYPES: dict[str, Callable[[AttributeParser], Type]] = {
    "complex": _parse_complex,
    "memref": _parse_memref,
    "tensor": _parse_tensor,
    "tuple": _parse_tuple,
    "vector": _parse_vector,
}
