"""Lists of dimensions, and the attributes that say which part each dimension plays."""

from __future__ import annotations

from collections.abc import Container, Iterable
from typing import Any, Self

from mlir_builtin import DYNAMIC
from mlir_core import Attribute, AttributeParser, AttributePrinter, Parameter, TupleOf
from mlir_core.support import suggestion


def parse_size(parser: AttributeParser) -> int:
    """An integer, or `?` for `DYNAMIC`."""
    return DYNAMIC if parser.accept("?") else parser.parse_integer()


def spell_sizes(sizes: Iterable[int]) -> str:
    return ", ".join("?" if size == DYNAMIC else str(size) for size in sizes)


def entries(attribute: Any, count: int = 0, default: int = 1) -> list[int]:
    """The integers of an attribute in row-major order; `count` times the default if it is absent or empty."""
    return [*map(int, attribute.elements)] if attribute is not None and attribute.elements else [default] * count


def other_axes(rank: int, axes: Container[int]) -> list[int]:
    return [axis for axis in range(rank) if axis not in axes]


class _Dims(TupleOf[int]):
    """`[0, 2]`."""

    def parse(self, parser: AttributeParser) -> tuple[int, ...]:
        return tuple(parser.parse_list(lambda: parse_size(parser), "["))

    def print(self, printer: AttributePrinter, value: Any) -> None:
        printer.write("[", value, "]")


Dims = _Dims(int)


class SparseStruct(Attribute):
    """An attribute spelled `<name = value, ...>`, in any order and without the parameters that have their default."""

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        return cls.parse_entries(parser)

    @classmethod
    def parse_entries(cls, parser: AttributeParser) -> Self:
        """What follows the `<`. A comma may trail the last entry."""
        fields = cls._fields()
        values: dict[str, Any] = {}
        while not parser.accept(">"):
            start = parser.position
            name = parser.parse_keyword()
            if name not in fields:
                raise parser.error(f"{cls.__name__} has no parameter '{name}'{suggestion(name, fields)}", start)
            if name in values:
                raise parser.error(f"'{name}' appears twice", start)
            parser.expect("=")
            values[name] = fields[name].constraint.parse(parser)
            if not parser.peek(">"):
                parser.expect(",")
        return cls(**values)

    def print(self, printer: AttributePrinter) -> None:
        def print_entry(field: Parameter[Any]) -> None:
            printer.write(field.name, " = ")
            field.constraint.print(printer, getattr(self, field.name))

        printer.write("<")
        printer.print_list([f for f in self._fields().values() if getattr(self, f.name) != f.default], print_entry)
        printer.write(">")

    @classmethod
    def _fields(cls) -> dict[str, Parameter[Any]]:
        return {field.name: field for field in cls.declared_parameters if isinstance(field, Parameter)}
