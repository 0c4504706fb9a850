"""Writes types, attributes and locations."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from mlir_core.asm.parser.lexer import BARE_NAME
from mlir_core.dialect.enums import BitEnum, KeywordEnum
from mlir_core.dialect.parameters import Parameter
from mlir_core.ir.attributes import Attribute, AttrOrType, Location, Type
from mlir_core.ir.block import Block
from mlir_core.ir.value import BlockArgument, OpResult, Value
from mlir_core.support import upcalls
from mlir_core.support.limits import spell_decimal
from mlir_core.support.regexes import lazy_regex
from mlir_core.support.source import encode_text
from mlir_core.support.uniquer import Uniqued

if TYPE_CHECKING:
    from mlir_core.asm.printer.alias_state import AliasState, PrintedForm
    from mlir_core.dialect.operation import Operation
    from mlir_core.support.resources import Resource

T = TypeVar("T")

_is_bare_name = re.compile(BARE_NAME).fullmatch
_NEEDS_ESCAPE = lazy_regex(r"[^ !#-\[\]-~]")
_NAMED = frozenset({OpResult, BlockArgument, Block})


class PrintOptions(NamedTuple):
    """Options for printing. Each field matches a flag of `mlir-core opt`."""

    generic: bool = False
    """Write every op in the generic form."""

    debug_info: bool = False
    """Write locations."""

    local_scope: bool = False
    """Define no aliases."""

    elide_elements_larger_than: int | None = None
    """Replace the data of larger constants by a placeholder."""

    use_nameloc_as_prefix: bool = False
    """Name values after their name locations."""

    def uses_custom_form(self, op: Operation) -> bool:
        """Whether `op` is written in a custom form, provided that this form loses nothing."""
        return not self.generic and op.definition._prints_custom_form


class BulkText(Protocol):
    """Long ASCII text that is made only as it is written, such as the hex digits of a constant."""

    def __len__(self) -> int: ...

    def encoded(self) -> Iterator[bytes]:
        """The text, some thousands of bytes at a time."""


Piece = str | BulkText


class AliasUse(Uniqued):
    """A type or attribute that is to be printed as the alias `name`, because text that cannot be edited has that."""

    name = Parameter(str)
    target = Parameter(AttrOrType)


def quote(text: str) -> str:
    """`text` as a string literal."""
    return f'"{_NEEDS_ESCAPE.sub(_escape, text)}"'


def _escape(character: re.Match[str]) -> str:
    return "\\\\" if character[0] == "\\" else "".join(f"\\{byte:02X}" for byte in encode_text(character[0]))


def keyword_or_string(name: str) -> str:
    """`name`, in quotes unless it is a bare identifier."""
    return name if _is_bare_name(name) else quote(name)


def _spell_scalar(item: object) -> str:
    if isinstance(item, bool):
        return "true" if item else "false"
    if isinstance(item, KeywordEnum | BitEnum):
        return item.keyword if isinstance(item, BitEnum) else keyword_or_string(item.keyword)
    if isinstance(item, int):
        return spell_decimal(item)
    if not isinstance(item, float):
        raise TypeError(f"cannot print {item!r}")
    return upcalls.current_context().core_syntax.spell_double(item)


class AttributePrinter:
    """What the `print` hook of a type or attribute writes with."""

    _names: dict[Value | Block, str]
    """Only the printer of ops has them. It is the one without a `parent`."""

    def __init__(self, state: AliasState, parent: PrintedForm | None = None) -> None:
        self.options = state.options
        self._state = state
        self._parent, self._plain = parent, state.plain_texts if parent is None else {}
        self._out: list[str] = []

    def write(self, *items: object) -> None:
        """Write strings as they are; types, attributes, numbers and enum cases in their syntax; lists with commas."""
        out = self._out
        for item in items:
            out.append(item if type(item) is str else self._spell(item))

    def _spell(self, item: Any) -> str:
        kind = type(item)
        if kind in _NAMED and self._parent is None:
            return self._names[item]
        if kind is list or kind is tuple:
            return ", ".join(map(self._spell, item))
        if isinstance(item, AttrOrType):
            return self._plain.get(item) or self._state.visit(item, self._parent).reference
        if kind is str or kind is int:
            return item if kind is str else spell_decimal(item)
        if isinstance(item, Iterable) and not isinstance(item, str | BitEnum):
            return ", ".join(map(self._spell, item))
        return _spell_scalar(item)

    def print_list(self, items: Iterable[T], print_item: Callable[[T], object], separator: str = ", ") -> None:
        """Call `print_item` on each item, with separators in between."""
        for index, item in enumerate(items):
            if index:
                self._out.append(separator)
            print_item(item)

    def print_attribute(self, attribute: Attribute, elide_type: bool = False) -> None:
        """An attribute, with its `: type` unless the context implies it."""
        form = self._state.visit(attribute, self._parent)
        self._out.append(form.untyped if elide_type and not form.alias else form.reference)

    def print_stripped(self, item: AttrOrType) -> None:
        """A dialect's type or attribute without prefix and mnemonic, as `parse_stripped` reads it."""
        form = self._state.visit(item, self._parent)
        has_end = form.body.startswith("<") if item.is_opaque else form.body
        self._out.append(form.body if item.dialect and has_end and not form.alias else form.reference)

    def print_location(self, location: Location) -> None:
        """A location inside another, or inside `loc(...)`."""
        form = self._state.visit(location, self._parent)
        self._out.append(form.reference if form.alias else form.body)

    def print_string(self, text: str) -> None:
        self._out.append(f'"{self._state.bulk(quote(text)[1:-1], self._parent)}"')

    def print_bulk(self, text: BulkText) -> None:
        """Write large text lazily: it is neither produced nor copied until the output is written."""
        self._out.append(self._state.bulk(text, self._parent))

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
            value = (spell or self._spell)(attribute)
            is_implied = attribute.is_unit and value == self._state.printed[attribute].definition
            pieces.append(keyword_or_string(name) if is_implied else f"{keyword_or_string(name)} = {value}")
        return f"{{{', '.join(pieces)}}}"

    def print_optional_attr_dict(
        self, attributes: Mapping[str, Attribute], elide: Collection[str] = (), keyword: bool = False
    ) -> None:
        """A space and a dictionary, sorted, unless nothing is left once the names in `elide` are taken out."""
        if attributes and (shown := [entry for entry in attributes.items() if entry[0] not in elide]):
            self._out.append(" attributes " if keyword else " ")
            self.print_dictionary(sorted(shown))

    def print_result_types(self, types: Sequence[Type]) -> None:
        """What follows an arrow: parentheses are left out around one type, unless it starts with one itself."""
        if len(types) == 1 and not (sole := self._state.visit(types[0], self._parent)).untyped.startswith("("):
            self._out.append(sole.reference)
        else:
            self._out.append(f"({self._spell_types(types)})")

    def _spell_types(self, types: Iterable[Type]) -> str:
        return ", ".join(map(self._spell, types))

    def print_optional_arrow_types(self, types: Sequence[Type]) -> None:
        """` -> types`, or nothing for an empty list."""
        if types:
            self._out.append(" -> ")
            self.print_result_types(types)

    def print_signature(self, inputs: Iterable[Type], results: Sequence[Type]) -> None:
        """`(inputs) -> results`."""
        self._out.append(f"({self._spell_types(inputs)}) -> ")
        self.print_result_types(results)

    def print_resource(self, resource: Resource) -> None:
        """The key of a resource, whose blob then goes into the metadata at the end of the file."""
        self.print_deferred(lambda: keyword_or_string(self._state.resource_key(resource)))

    def print_deferred(self, compute: Callable[[], str]) -> None:
        """Text that is computed last, in the order of the finished output, such as a serial number."""
        self._out.append(self._state.defer(compute))

    def text_of(self, item: AttrOrType | AliasUse) -> str:
        """The text that refers to `item` from here. It may hold placeholders, so it is good only for `write`."""
        if isinstance(item, AliasUse):
            return self._state.force_alias(item.target, item.name, self._parent)
        return self._state.visit(item, self._parent).reference

    @property
    def file_state(self) -> dict[object, Any]:
        """Storage for a plugin's state, under a key of its own. It lasts until the end of this print."""
        return self._state.file_state

    def is_recursing(self, item: AttrOrType) -> bool:
        """Whether this print of `item` is nested in another print of it, so that its hook must stop short."""
        return self._state.is_recursing(item)
