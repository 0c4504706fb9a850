"""Prints each type and attribute once per output, and decides on aliases.

An alias's name depends on all the other aliases, so the text first holds a placeholder, `NUL index NUL`, which
`finish` fills in. That saves a separate pass over the IR. Printed text has no NUL of its own: strings escape it.
Bulk data travels as a placeholder too, so that it is not copied into each text around it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING, Any, cast

from mlir_core.asm.printer.attribute_printer import AliasUse, AttributePrinter, Piece, PrintOptions
from mlir_core.asm.printer.repetition import Repetition
from mlir_core.ir.attributes import Attribute, AttrOrType, Location, SymbolReference, Type
from mlir_core.support.limits import MAX_NESTING, TOO_DEEP, LimitError, with_stack_room
from mlir_core.support.plugin_errors import blame, print_with_hook
from mlir_core.support.regexes import lazy_regex

if TYPE_CHECKING:
    from mlir_core.ir.names import NameProvider
    from mlir_core.support.resources import Resource

_MNEMONIC = lazy_regex(r"[A-Za-z][A-Za-z0-9._]*")
_DEEPEST_PRINT = MAX_NESTING + 100
"""A hook may print more levels than its parameters have, as that of a named struct does."""
_LONG_TEXT = 1000
"""Copies of texts longer than this are counted."""


def with_dialect_prefix(sigil: str, dialect: str, body: str) -> str:
    """`!dialect.body` if the body is a name with an optional `<...>`, and else `!dialect<body>`."""
    name = _MNEMONIC.match(body)
    if name and (name.end() == len(body) or (body[name.end()] == "<" and body[-1] == ">")):
        return f"{sigil}{dialect}.{body}"
    return f"{sigil}{dialect}<{body}>"


class PrintedForm:
    """The texts of one type or attribute."""

    alias: str | None = None
    """The name it asks for, if it is printed by alias."""
    name_is_exact = False
    """Whether that name was chosen for it, and so gets a number only if it is taken."""
    name = ""
    """The name it gets, with the sigil. `CoreSyntax.print_aliases` sets it."""
    placeholder = ""
    depth = 0
    """Above that of everything nested in it, if any of that has an alias. Shallow aliases are defined first."""
    bulk = 0
    """The length of the long pieces for which its text has placeholders."""
    is_recursive = False
    body = untyped = definition = reference = ""
    """What its hook wrote; that with its prefix; that with its `: type`; and that or else its alias."""

    def __init__(self, item: AttrOrType) -> None:
        self.item = item
        self.children: list[PrintedForm] = []


class AliasState:
    """The texts of the types and attributes of one output, with their aliases and the keys of their resources.

    A writer of another format makes one without arguments, and asks it for the `text_of` each item. Resource keys and
    serial numbers then mean the same in all those texts.
    """

    def __init__(
        self, options: PrintOptions | None = None, use_aliases: bool = False, provider: NameProvider | None = None
    ) -> None:
        self.options = options or PrintOptions()
        self.use_aliases = use_aliases
        self._provider = provider
        self.file_state: dict[object, Any] = {}
        self.resource_keys: dict[Resource, str] = {}
        self.repetition = Repetition()
        self.printed: dict[AttrOrType, PrintedForm] = {}
        self.plain_texts: dict[AttrOrType, str] = {}
        """The texts that can be used without a `visit`: those that are short, and have no alias or bulk in them."""
        self.aliased: list[PrintedForm] = []
        self.needed_early: set[PrintedForm] = set()
        """What ops refer to, other than by a trailing location. The aliases in these are defined ahead of the IR."""
        self._key_suffixes: dict[tuple[str, str], int] = {}
        """For each dialect and key that is taken, the highest number that was added to it."""
        self._in_progress: list[PrintedForm] = []
        self._deferred: list[Callable[[], Piece]] = []

    def text_of(self, item: AttrOrType) -> str:
        """The finished text of `item`."""
        return join_pieces(self.finish(self.visit(item).reference))

    def resource_key(self, resource: Resource) -> str:
        """The resource's key, with a number added if another resource here has the same."""
        if resource not in self.resource_keys:
            dialect, key, suffixes = resource.dialect, resource.key, self._key_suffixes
            while (dialect, key) in suffixes:
                suffixes[dialect, resource.key] += 1
                key = f"{resource.key}_{suffixes[dialect, resource.key]}"
            suffixes[dialect, key] = 0
            self.resource_keys[resource] = key
        return self.resource_keys[resource]

    def visit(self, item: AttrOrType, parent: PrintedForm | None = None, trailing: bool = False) -> PrintedForm:
        """The form of `item` inside `parent`. Only an op's `trailing` location may precede its definition."""
        form = self.printed.get(item)
        if form is None or (form.is_recursive and parent is not None):
            form = with_stack_room(self._print, item) if len(self._in_progress) > 4 else self._print(item)
        if len(form.reference) > _LONG_TEXT or (form.bulk and parent is None):
            self._count_copy(form, parent)
        if parent is not None:
            parent.children.append(form)
        elif form.depth and not trailing:
            self.needed_early.add(form)
        return form

    def _count_copy(self, form: PrintedForm, parent: PrintedForm | None) -> None:
        root = self._in_progress[0] if self._in_progress else form
        try:
            self.repetition.count_text(root.item, len(form.reference), 0 if parent else form.bulk)
        except LimitError:
            for form in self.printed.values():  # These are in cycles, so they would wait for the collector.
                form.body = form.untyped = form.definition = form.reference = ""
            self.printed.clear()
            self.plain_texts.clear()
            raise

    def _print(self, item: AttrOrType) -> PrintedForm:
        if len(self._in_progress) > _DEEPEST_PRINT:
            raise LimitError(f"a type or attribute {TOO_DEEP}")
        form = PrintedForm(item)
        if self.use_aliases:
            # Many forms take only `@name` where they show a symbol.
            provider = None if isinstance(item, SymbolReference) else self._provider
            chosen = provider and provider.alias_of(cast("Type | Attribute", item))
            try:
                name = chosen or item.alias
            except Exception as fault:
                blame(fault, type(item))
                raise
            if name:
                self._give_alias(form, name, exact=bool(chosen))
        self._in_progress.append(form)
        try:
            printer = AttributePrinter(self, form)
            print_with_hook(item, printer)
            text = form.body = "".join(printer._out)
            trailing_type = item.trailing_type if isinstance(item, Attribute) else None
            suffix = "" if trailing_type is None else " : " + self.visit(trailing_type, form).reference
        finally:
            self._in_progress.pop()
        if item.dialect is not None:
            text = form.untyped = with_dialect_prefix(item.sigil, item.dialect.name, item.mnemonic + text)
        else:
            text = form.untyped = f"loc({text})" if isinstance(item, Location) else text
        if len(text) > _LONG_TEXT:
            own_length = len(text) - sum([len(child.reference) for child in form.children])
            self.repetition.allow(max(own_length, 0))
        if form.alias and form.is_recursive and isinstance(item, Type) and self._in_progress:
            # Its text may name a type around it, so it cannot stand alone.
            self.aliased.remove(form)
            form.alias, form.placeholder, form.depth = None, "", 0
        form.definition = text + suffix
        form.reference = form.placeholder or form.definition
        for child in form.children:
            if child.bulk and not child.alias:
                form.bulk += child.bulk
            if child.depth and child.depth >= form.depth:
                form.depth = child.depth + 1
        if not (form.is_recursive and self._in_progress):
            self.printed[item] = form
            if not (form.depth or form.bulk or form.is_recursive) and len(form.reference) <= _LONG_TEXT:
                self.plain_texts[item] = form.reference
        return form

    def _give_alias(self, form: PrintedForm, name: str, exact: bool) -> None:
        form.alias, form.name_is_exact = name, exact
        form.depth = form.depth or 1
        self.plain_texts.pop(form.item, None)
        form.placeholder = self.defer(lambda: form.name)
        self.aliased.append(form)

    def force_alias(self, item: AttrOrType, name: str, parent: PrintedForm | None) -> str:
        """A reference to `item` by the alias `name` if at all possible: spelled out, shared parts could multiply."""
        form = self.visit(item, parent)
        if self.use_aliases and not form.alias:
            self._give_alias(form, name, exact=True)
        elif self.use_aliases and not form.name_is_exact:
            form.alias, form.name_is_exact = name, True
        return form.placeholder or form.reference

    def without_new_aliases(self, item: AttrOrType) -> str:
        """A reference to `item` from a place where LLVM uses aliases, but does not look for new ones."""
        if self.use_aliases and item not in self.printed:
            parts = list(item.walk())
            if any(getattr(part, "alias", None) for part in parts) and AliasUse not in map(type, parts):
                return self.defer(lambda: self.visit(item).reference)
        return self.visit(item).reference

    def is_recursing(self, item: AttrOrType) -> bool:
        if all(form.item is not item for form in self._in_progress[:-1]):
            return False
        for form in self._in_progress:
            form.is_recursive = True
        return True

    def defer(self, compute: Callable[[], Piece]) -> str:
        """A placeholder for text that is computed at the end, in the order of appearance."""
        self._deferred.append(compute)
        return f"\0{len(self._deferred) - 1}\0"

    def bulk(self, piece: Piece, parent: PrintedForm | None) -> str:
        """`piece` if it is short. Else a placeholder, so that it is not copied until it is written."""
        if isinstance(piece, str) and len(piece) <= _LONG_TEXT:
            return piece
        self.repetition.allow(len(piece))
        if parent is not None:
            parent.bulk += len(piece)
        return self.defer(lambda: piece)

    def finish(self, text: str) -> list[Piece]:
        """`text` with its placeholders filled in. Bulk data stays in pieces of its own."""
        if "\0" not in text:
            return [text]
        fill = cache(self._fill)
        pieces: list[Piece] = []
        first, *rest = text.split("\0")
        run = [first]
        for index, following in zip(rest[::2], rest[1::2], strict=True):
            for piece in fill(index):
                if isinstance(piece, str) and len(piece) <= _LONG_TEXT:
                    run.append(piece)
                else:
                    self.repetition.count_bulk(len(piece))
                    pieces += "".join(run), piece
                    run.clear()
            run.append(following)
        return [*pieces, "".join(run)]

    def _fill(self, index: str) -> list[Piece]:
        piece = self._deferred[int(index)]()
        return self.finish(piece) if isinstance(piece, str) else [piece]


def join_pieces(pieces: Iterable[Piece]) -> str:
    return "".join([piece if isinstance(piece, str) else b"".join(piece.encoded()).decode() for piece in pieces])


def spell_alone(item: AttrOrType) -> str:
    """The text of a type or attribute, without aliases. It never fails for its size, since messages are made of it."""
    try:
        return AliasState().text_of(item)
    except LimitError:
        return f"<<{type(item).__name__} too large to print>>"
