"""Small phrases that the dialect's types and attributes share."""

from __future__ import annotations

from typing import TypeVar

from mlir_builtin import FloatType, IntegerType, VectorType
from mlir_core import AttributeParser, KeywordEnum, Parameter, Type

E = TypeVar("E", bound=KeywordEnum)

_INTEGER = Parameter(int).constraint
Word = _INTEGER.where(lambda value: 0 <= value < 1 << 32, "an unsigned 32-bit integer")
SignedWord = _INTEGER.where(lambda value: -(1 << 31) <= value < 1 << 31, "a signed 32-bit integer")


def parse_word(parser: AttributeParser) -> int:
    """An unsigned 32-bit integer. A negative one stands for its two's complement."""
    start, value = parser.position, parser.parse_integer()
    if not -(1 << 31) <= value < 1 << 32:
        raise parser.error("this integer does not fit in 32 bits", start)
    return value & 0xFFFFFFFF


def parse_case(parser: AttributeParser, enumeration: type[E]) -> E:
    """A case of an enumeration, which may not stand in quotes."""
    if parser.peek_keyword() is None:
        raise parser.error(f"expected a case of {enumeration.__name__}")
    return parser.parse_enum(enumeration)


def as_component(type: Type) -> Type:
    """`type`, if it may stand inside one of the dialect's. Raises `ValueError`."""
    if isinstance(type, IntegerType):
        if type.width not in (1, 8, 16, 32, 64):
            raise ValueError(f"a SPIR-V integer has 1, 8, 16, 32 or 64 bits, but found {type}")
    elif isinstance(type, VectorType):
        if type.rank != 1 or type.shape[0] > 4:
            raise ValueError(f"a vector in a SPIR-V type has one dimension of at most 4, but found {type}")
    elif not isinstance(type, FloatType) and (type.dialect is None or type.dialect.name != "spirv"):
        raise ValueError(f"{type} cannot be part of a SPIR-V type")
    return type


def parse_component(parser: AttributeParser) -> Type:
    """A type that stands inside one of the dialect's."""
    start, type = parser.position, parser.parse_type()
    try:
        return as_component(type)
    except ValueError as problem:
        raise parser.error(str(problem), start) from None
