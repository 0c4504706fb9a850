"""Writes types, attributes and locations."""

from __future__ import annotations

import re
import struct
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from mlir_core.asm.parser.scanner import BARE_NAME
from mlir_core.asm.printer.options import PrintOptions
from mlir_core.asm.printer.pieces import HexDigits
from mlir_core.asm.printer.spellings import LONG_TEXT, Spelling, Spellings, with_dialect_prefix
from mlir_core.asm.verbatim import AliasUse, Verbatim
from mlir_core.dialect.enums import BitEnum, KeywordEnum
from mlir_core.ir.attributes import Attribute, AttrOrType, Location, Type
from mlir_core.support.blame import print_with_hook
from mlir_core.support.limits import LimitError, spell_decimal
from mlir_core.support.source import encode_text

if TYPE_CHECKING:
    from mlir_core.support.resources import Resource

T = TypeVar("T")

_is_bare_name = re.compile(BARE_NAME).fullmatch
_NEEDS_ESCAPE = re.compile(r"[^ !#-\[\]-~]")


def quote(text: str) -> str:
    """`text` as a string literal."""
    return f'"{_NEEDS_ESCAPE.sub(_escape, text)}"'


def _escape(character: re.Match[str]) -> str:
    return "\\\\" if character[0] == "\\" else "".join(f"\\{byte:02X}" for byte in encode_text(character[0]))


def keyword_or_string(name: str) -> str:
    """`name`, in quotes unless it is a bare identifier."""
    return name if _is_bare_name(name) else quote(name)


def _spell_double(value: float) -> str:
    if value - value != 0:
        return "0x" + struct.pack(">d", value).hex().upper()
    short = f"{value:.6e}"
    return short if float(short) == value else f"{value:#.17g}"


class AttributePrinter:
    """What the `print` hook of a type or attribute writes with."""

    def __init__(self, spellings: Spellings, parent: Spelling | None = None) -> None:
        self.options = spellings.options
        self._spellings = spellings
        self._parent = parent
        self._out: list[str] = []

    def write(self, *items: object) -> None:
        """Write strings as they are; types, attributes, numbers and enum cases in their syntax; lists with commas."""
        for item in items:
            if type(item) is str:
                self._out.append(item)
            else:
                self._write_object(item)

    def _write_object(self, item: object) -> None:
        if isinstance(item, AttrOrType):
            self._out.append(self._spellings.visit(item, self._parent).reference)
        elif type(item) is list or type(item) is tuple:
            for index, element in enumerate(item):
                if index:
                    self._out.append(", ")
                self.write(element)
        elif isinstance(item, bool):
            self._out.append("true" if item else "false")
        elif isinstance(item, KeywordEnum):
            self.print_keyword_or_string(item.keyword)
        elif isinstance(item, BitEnum):
            self._out.append(item.keyword)
        elif isinstance(item, int):
            self._out.append(spell_decimal(item))
        elif isinstance(item, float):
            self._out.append(_spell_double(item))
        elif isinstance(item, Iterable) and not isinstance(item, str):
            self.print_list(item, self.write)
        else:
            raise TypeError(f"cannot print {item!r}")

    def _spelling(self, item: AttrOrType) -> Spelling:
        return self._spellings.visit(item, self._parent)

    def print_list(self, items: Iterable[T], print_item: Callable[[T], object], separator: str = ", ") -> None:
        """Call `print_item` on each item, with separators in between."""
        for index, item in enumerate(items):
            if index:
                self._out.append(separator)
            print_item(item)

    def print_attribute(self, attribute: Attribute, elide_type: bool = False) -> None:
        """An attribute, with its `: type` unless the context implies it."""
        spelling = self._spelling(attribute)
        self._out.append(spelling.untyped if elide_type and not spelling.alias else spelling.reference)

    def print_stripped(self, item: AttrOrType) -> None:
        """A dialect's type or attribute without prefix and mnemonic, as `parse_stripped` reads it."""
        spelling = self._spelling(item)
        self._out.append(spelling.body if item.dialect and spelling.body and not spelling.alias else spelling.reference)

    def print_location(self, location: Location) -> None:
        """A location inside another, or inside `loc(...)`."""
        spelling = self._spelling(location)
        self._out.append(spelling.reference if spelling.alias else spelling.body)

    def print_string(self, text: str) -> None:
        quoted = quote(text)
        if len(quoted) > LONG_TEXT:
            quoted = f'"{self._spellings.bulk(quoted[1:-1], self._parent)}"'
        self._out.append(quoted)

    def print_hex(self, data: bytes | memoryview) -> None:
        """`data` as a string of hex digits, `"0x01AB"`. It is not copied until the output is written."""
        self._out += '"0x', self._spellings.bulk(HexDigits(data), self._parent), '"'

    def print_keyword_or_string(self, name: str) -> None:
        self._out.append(keyword_or_string(name))

    def print_symbol_name(self, name: str) -> None:
        self._out.append("@" + keyword_or_string(name))

    def print_dictionary(self, entries: Iterable[tuple[str, Attribute]]) -> None:
        """`{name = value, flag}`, in the order given."""
        self._out.append(self._spell_dictionary(entries))

    def _spell_dictionary(
        self, entries: Iterable[tuple[str, Attribute]], spell: Callable[[Attribute], str] | None = None
    ) -> str:
        pieces = []
        for name, attribute in entries:
            value = spell(attribute) if spell else self._spelling(attribute).reference
            pieces.append(keyword_or_string(name) if value == "unit" else f"{keyword_or_string(name)} = {value}")
        return f"{{{', '.join(pieces)}}}"

    def print_optional_attr_dict(
        self, attributes: Mapping[str, Attribute], elide: Collection[str] = (), keyword: bool = False
    ) -> None:
        """A space and a dictionary, sorted, unless nothing is left once the names in `elide` are taken out."""
        if entries := sorted([entry for entry in attributes.items() if entry[0] not in elide]):
            self._out.append(" attributes " if keyword else " ")
            self.print_dictionary(entries)

    def print_result_types(self, types: Sequence[Type]) -> None:
        """What follows an arrow: parentheses are left out around one type, unless it starts with one itself."""
        if len(types) == 1 and not (sole := self._spelling(types[0])).untyped.startswith("("):
            self._out.append(sole.reference)
        else:
            self._out.append(f"({self._spell_types(types)})")

    def _spell_types(self, types: Iterable[Type]) -> str:
        visit, parent = self._spellings.visit, self._parent
        return ", ".join([visit(type, parent).reference for type in types])

    def print_optional_arrow_types(self, types: Sequence[Type]) -> None:
        """` -> types`, or nothing for an empty list."""
        if types:
            self._out.append(" -> ")
            self.print_result_types(types)

    def print_signature(self, inputs: Iterable[Type], results: Sequence[Type]) -> None:
        """`(inputs) -> results`."""
        self._out.append(f"({self._spell_types(inputs)}) -> ")
        self.print_result_types(results)

    def print_opaque(self, sigil: str, dialect: str, body: Verbatim) -> None:
        """An unregistered type (`!`) or attribute (`#`), as it was written."""
        self._spellings.resources.named_verbatim.update(dict.fromkeys(body.resources))
        text = "".join([self._spell_piece(piece) for piece in body.pieces])
        self._out.append(with_dialect_prefix(sigil, dialect, text))

    def _spell_piece(self, piece: Any) -> str:
        if isinstance(piece, AliasUse):
            return self._spellings.force_alias(piece.target, piece.name, self._parent)
        return piece if isinstance(piece, str) else self._spelling(piece).reference

    def print_resource(self, resource: Resource) -> None:
        """The key of a resource, whose blob then goes into the metadata at the end of the file."""
        self._out.append(self._spellings.late(lambda: keyword_or_string(self._spellings.resources.key_of(resource))))

    def print_serial_number(self, item: object) -> None:
        """A number for `item`, counted from 0 in the order in which the items appear in the finished text."""
        numbers = self._spellings.serial_numbers
        self._out.append(self._spellings.late(lambda: str(numbers.setdefault(item, len(numbers)))))

    def is_recursing(self, item: AttrOrType) -> bool:
        """Whether this print of `item` is nested in another print of it, so that its hook must stop short."""
        return self._spellings.is_recursing(item)


def new_spellings(options: PrintOptions, use_aliases: bool) -> Spellings:
    """An empty memory of spellings, which fills itself through the `print` hooks."""

    def spell_body(item: AttrOrType, spelling: Spelling) -> str:
        printer = AttributePrinter(spellings, spelling)
        print_with_hook(item, printer)
        return "".join(printer._out)

    spellings = Spellings(options, use_aliases, spell_body)
    return spellings


class Speller:
    """Spells types and attributes one by one and without aliases, for a binary file that holds some as text.

    Resource keys and serial numbers mean the same in all the texts of one speller.
    """

    def __init__(self) -> None:
        self._spellings = new_spellings(PrintOptions(), use_aliases=False)
        self.resources = self._spellings.resources

    def spell(self, item: AttrOrType) -> str:
        return self._spellings.finish(self._spellings.visit(item).reference)

    @property
    def classes(self) -> list[Any]:
        """The classes of all types and attributes in the texts so far."""
        return list(dict.fromkeys(map(type, self._spellings._known)))

    @property
    def numbered(self) -> list[object]:
        """The items that have a serial number so far."""
        return list(self._spellings.serial_numbers)


def spell_alone(item: AttrOrType) -> str:
    """The text of a type or attribute, without aliases. It never fails for its size, since messages are made of it."""
    try:
        return Speller().spell(item)
    except LimitError:
        return f"<<{type(item).__name__} too large to print>>"
