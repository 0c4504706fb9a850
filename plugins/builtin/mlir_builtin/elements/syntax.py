"""Reads `dense`, `sparse`, `dense_resource` and `array`, from just behind the keyword.

A `ValueError` raised here becomes an error at the keyword.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, cast

from mlir_builtin.elements.arrays import DenseArrayAttr, array_codec
from mlir_builtin.elements.dense import (
    DenseAttr,
    DenseElementsAttr,
    DenseStringElementsAttr,
    from_hex_data,
    static_count,
)
from mlir_builtin.elements.layout import is_numeric, layout_of
from mlir_builtin.elements.literals import Literal
from mlir_builtin.elements.opaque import OpaqueElementsAttr
from mlir_builtin.elements.resources import DenseResourceAttr
from mlir_builtin.elements.scalars import BOOLEANS, scalar_codec
from mlir_builtin.elements.sparse import SparseElementsAttr
from mlir_builtin.shaped_types import RankedTensorType, ShapedType
from mlir_builtin.types import IntegerType, i64

if TYPE_CHECKING:
    from collections.abc import Callable

    from mlir_core import Attribute, AttributeParser, Type

_SHORT_ARRAY = re.compile(r"<[\w:,.+ -]{1,200}+>")


def parse_dense(parser: AttributeParser, type: Type | None) -> Attribute:
    start = parser.position
    parser.expect("<")
    literal = Literal(parser)
    if not parser.peek(">"):
        literal.read_nested()
    end, type = _parse_end(parser, type)
    if type.is_opaque:
        return OpaqueElementsAttr("dense" + parser.text[start:end], type)
    return _dense(literal, _as_static(type))


def parse_sparse(parser: AttributeParser, type: Type | None) -> Attribute:
    start = parser.position
    parser.expect("<")
    indices = values = Literal(parser)
    if not parser.peek(">"):
        indices.read_nested()
        parser.expect(",")
        values = Literal(parser).read_nested()
    end, type = _parse_end(parser, type)
    if type.is_opaque:
        return OpaqueElementsAttr("sparse" + parser.text[start:end], type)
    shaped = _as_static(type)
    if indices.string_indices:
        raise indices.error("sparse indices must be integers", indices.string_indices[0])
    index_shape = indices.shape or (len(indices.spellings), shaped.rank)

    def part(literal: Literal, shape: tuple[int, ...], element_type: Type) -> DenseAttr:
        try:
            return _dense(literal, RankedTensorType(shape, element_type))
        except ValueError as problem:
            raise parser.error(str(problem), literal.start) from None

    return SparseElementsAttr(
        cast("DenseElementsAttr", part(indices, index_shape, i64)),
        part(values, values.shape or index_shape[:1], shaped.element_type),
        shaped,
    )


def parse_dense_resource(parser: AttributeParser, type: Type | None) -> Attribute:
    parser.expect("<")
    resource = parser.parse_resource("builtin")
    parser.expect(">")
    colon = parser.position
    actual = parser.parse_colon_type() if type is None else type
    if not isinstance(actual, ShapedType):
        message = f"a dense resource needs a shaped type such as tensor<2xi32>, but got {actual}"
        raise parser.error(message, colon) if type is None else ValueError(message)
    return DenseResourceAttr(resource, actual)


def parse_array(parser: AttributeParser, type: Type | None) -> Attribute:
    # The same few short arrays recur throughout a file, as segment sizes, strides and permutations.
    short = _SHORT_ARRAY.match(parser.text, parser.position)
    if short is None:
        return _parse_array(parser)
    known: dict[str, Attribute] = parser.file_state.setdefault(DenseArrayAttr, {})
    if short[0] in known:
        parser.seek(short.end())
    else:
        known[short[0]] = _parse_array(parser)
    return known[short[0]]


def _parse_array(parser: AttributeParser) -> Attribute:
    parser.expect("<")
    start = parser.position
    element_type = parser.parse_type()
    try:
        codec = array_codec(element_type)
    except ValueError as problem:
        raise parser.error(str(problem), start) from None
    if parser.accept(">"):
        return DenseArrayAttr((), element_type)
    parser.expect(":")
    literal = Literal(parser).read_flat()
    if codec.width == 1:
        for index, spelling in enumerate(literal.spellings):
            if spelling not in BOOLEANS:
                raise literal.error(f"an element in an array of {element_type} must be true or false", index)
    data = literal.packed(codec, _lenient_reader(element_type))
    parser.expect(">")
    return DenseArrayAttr.intern(element_type, len(literal.spellings), data)


def _lenient_reader(element_type: Type) -> Callable[[str], int] | None:
    """Unlike dense elements, an array of unsigned integers takes negative numbers, by their two's complement."""
    is_unsigned = isinstance(element_type, IntegerType) and element_type.is_unsigned
    return scalar_codec(IntegerType(scalar_codec(element_type).width)).read if is_unsigned else None


def _parse_end(parser: AttributeParser, type: Type | None) -> tuple[int, Type]:
    """The offset behind the closing `>`, and the type that follows it unless it is given."""
    end = parser.position + 1
    parser.expect(">")
    return end, parser.parse_colon_type() if type is None else type


def _as_static(actual: Type) -> ShapedType:
    static_count(actual)
    return cast("ShapedType", actual)


def _dense(literal: Literal, type: ShapedType) -> DenseAttr:
    if literal.shape and literal.shape != type.shape:
        raise ValueError(f"the elements have shape {list(literal.shape)}, which is not that of {type}")
    if not literal.spellings and type.element_count:
        raise ValueError(f"{type} has {type.element_count} elements, but none are given")
    if not is_numeric(type.element_type):
        return _dense_strings(literal, type)
    if literal.string_indices and not literal.shape and not literal.pair_count:
        return from_hex_data(literal.hex_data(), type)
    layout = layout_of(type.element_type)
    if layout.is_complex and 2 * literal.pair_count != len(literal.spellings):
        raise ValueError(f"each element of {type} must be a pair: (real, imaginary)")
    if literal.pair_count and not layout.is_complex:
        raise ValueError(f"a pair is a complex number, which cannot be an element of {type}")
    return DenseElementsAttr.from_bytes(layout.from_scalars(literal.packed(layout.codec)), type)


def _dense_strings(literal: Literal, type: ShapedType) -> DenseAttr:
    if literal.pair_count or len(literal.string_indices) != len(literal.spellings):
        raise ValueError(f"each element of {type} must be a string")
    if len(literal.spellings) == 1:
        return DenseStringElementsAttr.splat(literal.spellings[0], type)
    return DenseStringElementsAttr(literal.spellings, type)
