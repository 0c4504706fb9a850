"""Lists of dimensions, such as the `4x?x` in `tensor<4x?xf32>`."""

from __future__ import annotations

from collections.abc import Iterable

from mlir_core import AttributeParser, AttributePrinter
from mlir_core.asm import integer_value
from mlir_core.support import lazy_regex

__all__ = ["parse_dimension_list", "print_dimension_list"]

DYNAMIC = -(1 << 63)
"""A size, stride or offset that is known only at run time."""

MAX_SIZE = (1 << 63) - 1

# Decimal only: `0x4` is a 0 and a 4.
_DIMENSION = lazy_regex(r"[0-9]+|\?")
_SEPARATOR = lazy_regex("x")
_USUAL_DIMENSIONS = lazy_regex(r"(?:(?:[0-9]{1,18}+|\?)x)++(?=[A-Za-z!])")


def spell_size(size: int) -> str:
    return "?" if size == DYNAMIC else str(size)


def parse_optional_dimension(parser: AttributeParser, allow_dynamic: bool) -> int | None:
    start = parser.position
    found = parser.match(_DIMENSION)
    if found is None:
        return None
    if found[0] == "?":
        if not allow_dynamic:
            raise parser.error("this shape must be static, so it cannot have a '?'", start)
        return DYNAMIC
    size = integer_value(found[0])
    if size > MAX_SIZE:
        raise parser.error(f"a dimension can be at most {MAX_SIZE}", start)
    return size


def expect_separator(parser: AttributeParser) -> None:
    """Consume the `x` behind a dimension, even if a name goes on after it."""
    if not parser.match(_SEPARATOR):
        raise parser.expected("'x' after the dimension")


def parse_dimension_list(
    parser: AttributeParser, *, allow_dynamic: bool = True, trailing_x: bool = True
) -> tuple[int, ...]:
    """Read `4x?x`, or `4x?` without `trailing_x`. The list may be empty, and a `?` gives `DYNAMIC`."""
    if trailing_x and allow_dynamic and (usual := parser.match(_USUAL_DIMENSIONS)):
        return tuple([DYNAMIC if size == "?" else int(size) for size in usual[0][:-1].split("x")])
    shape = []
    while (size := parse_optional_dimension(parser, allow_dynamic)) is not None:
        shape.append(size)
        if trailing_x:
            expect_separator(parser)
        elif not parser.match(_SEPARATOR):
            return tuple(shape)
    if shape and not trailing_x:
        raise parser.expected("a dimension after 'x'")
    return tuple(shape)


def print_dimension_list(printer: AttributePrinter, shape: Iterable[int], *, trailing_x: bool = True) -> None:
    """Write what `parse_dimension_list` reads."""
    text = "x".join(map(spell_size, shape))
    printer.write(text + "x" if text and trailing_x else text)
