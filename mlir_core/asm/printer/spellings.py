"""Spells each type and attribute once per print, and decides on aliases.

An alias's name depends on all the other aliases, so the text first holds a placeholder, `NUL index NUL`, which
`finish` fills in. That saves a separate pass over the IR. Printed text has no NUL of its own: strings escape it.
Bulk data travels as a placeholder too, so that it is not copied into each text around it.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from mlir_core.asm.printer.pieces import Piece, join_pieces
from mlir_core.asm.printer.repetition import Repetition
from mlir_core.asm.printer.used_resources import UsedResources
from mlir_core.asm.verbatim import AliasUse
from mlir_core.ir.attributes import Attribute, AttrOrType, Location
from mlir_core.support.blame import blame
from mlir_core.support.limits import MAX_NESTING, TOO_DEEP, LimitError, with_stack_room

if TYPE_CHECKING:
    from mlir_core.asm.printer.options import PrintOptions

_MNEMONIC = re.compile(r"[A-Za-z][A-Za-z0-9._]*")
_ALIAS = re.compile(r"[#!][\w$.-]+")
_NOT_IN_ALIAS = re.compile(r"[^A-Za-z0-9$_-]")
_DEEPEST_PRINT = MAX_NESTING + 100
"""A hook may print more levels than its parameters have, as that of a named struct does."""
LONG_TEXT = 1000
"""Copies of texts longer than this are counted."""


def with_dialect_prefix(sigil: str, dialect: str, body: str) -> str:
    """`!dialect.body` if the body is a name with an optional `<...>`, and else `!dialect<body>`."""
    name = _MNEMONIC.match(body)
    if name and (name.end() == len(body) or (body[name.end()] == "<" and body[-1] == ">")):
        return f"{sigil}{dialect}.{body}"
    return f"{sigil}{dialect}<{body}>"


def _alias_stem(name: str) -> str:
    """`name` as a legal alias that a number can follow."""
    stem = _NOT_IN_ALIAS.sub(lambda bad: "_" if bad[0] == " " else bad[0].encode().hex().upper(), name)
    return ("_" if stem[0].isdigit() else "") + stem + ("_" if stem[-1].isdigit() else "")


class Spelling:
    """The texts of one type or attribute."""

    alias: str | None = None
    """The name it asks for, if it is printed by alias."""
    name_is_exact = False
    placeholder = ""
    depth = 0
    """Above that of everything nested in it, if any of that has an alias. Shallow aliases are defined first."""
    bulk = 0
    """The length of the long pieces for which its text has placeholders."""
    is_recursive = False
    body = untyped = definition = reference = ""

    def __init__(self, item: AttrOrType) -> None:
        self.item = item
        self.children: list[Spelling] = []


class Spellings:
    """The memory of one print."""

    def __init__(self, options: PrintOptions, use_aliases: bool, spell_body: Callable[[AttrOrType, Spelling], str]):
        self.options = options
        self.use_aliases = use_aliases
        self.chosen_alias: Callable[[AttrOrType], str | None] | None = None
        self.serial_numbers: dict[object, int] = {}
        self.resources = UsedResources()
        self.repetition = Repetition()
        self._spell_body = spell_body
        self._known: dict[AttrOrType, Spelling] = {}
        self._aliased: list[Spelling] = []
        self._needed_early: set[Spelling] = set()
        self._in_progress: list[Spelling] = []
        self._late: list[Callable[[], Piece]] = []
        self._names: dict[Spelling, str] = {}

    def visit(self, item: AttrOrType, parent: Spelling | None = None, trailing: bool = False) -> Spelling:
        """The spelling of `item` inside `parent`. Only an op's `trailing` location may precede its definition."""
        spelling = self._known.get(item)
        if spelling is None or (spelling.is_recursive and parent is not None):
            spelling = with_stack_room(self._spell, item) if len(self._in_progress) > 2 else self._spell(item)
        if len(spelling.reference) > LONG_TEXT or (spelling.bulk and parent is None):
            self._count_copy(spelling, parent)
        if parent is not None:
            parent.children.append(spelling)
        elif spelling.depth and not trailing:
            self._needed_early.add(spelling)
        return spelling

    def _count_copy(self, spelling: Spelling, parent: Spelling | None) -> None:
        root = self._in_progress[0] if self._in_progress else spelling
        try:
            self.repetition.count_text(root.item, len(spelling.reference), 0 if parent else spelling.bulk)
        except LimitError:
            for spelling in self._known.values():  # These are in cycles, so they would wait for the collector.
                spelling.body = spelling.untyped = spelling.definition = spelling.reference = ""
            self._known.clear()
            raise

    def _spell(self, item: AttrOrType) -> Spelling:
        if len(self._in_progress) > _DEEPEST_PRINT:
            raise LimitError(f"a type or attribute {TOO_DEEP}")
        spelling = Spelling(item)
        if self.use_aliases:
            chosen = self.chosen_alias and self.chosen_alias(item)
            try:
                name = chosen or item.alias
            except Exception as fault:
                blame(fault, type(item))
                raise
            if name:
                self._give_alias(spelling, name, exact=bool(chosen))
        self._in_progress.append(spelling)
        try:
            text = spelling.body = self._spell_body(item, spelling)
            trailing_type = item.trailing_type if isinstance(item, Attribute) else None
            suffix = "" if trailing_type is None else " : " + self.visit(trailing_type, spelling).reference
        finally:
            self._in_progress.pop()
        if item.dialect is not None:
            text = spelling.untyped = with_dialect_prefix(item.sigil, item.dialect.name, item.mnemonic + text)
        else:
            text = spelling.untyped = f"loc({text})" if isinstance(item, Location) else text
        if len(text) > LONG_TEXT:
            own_length = len(text) - sum([len(child.reference) for child in spelling.children])
            self.repetition.allow(max(own_length, 0))
        spelling.definition = text + suffix
        spelling.reference = spelling.placeholder or spelling.definition
        for child in spelling.children:
            if child.bulk and not child.alias:
                spelling.bulk += child.bulk
            if child.depth and child.depth >= spelling.depth:
                spelling.depth = child.depth + 1
        if not (spelling.is_recursive and self._in_progress):
            self._known[item] = spelling
        return spelling

    def _give_alias(self, spelling: Spelling, name: str, exact: bool) -> None:
        spelling.name_is_exact = exact
        spelling.alias = name
        spelling.depth = spelling.depth or 1
        spelling.placeholder = self.late(lambda: self._names[spelling])
        self._aliased.append(spelling)

    def force_alias(self, item: AttrOrType, name: str, parent: Spelling | None) -> str:
        """A reference to `item` by the alias `name` if at all possible: spelled out, shared parts could multiply."""
        spelling = self.visit(item, parent)
        if self.use_aliases and not spelling.alias:
            self._give_alias(spelling, name, exact=True)
        elif self.use_aliases and not spelling.name_is_exact:
            spelling.alias, spelling.name_is_exact = name, True
        return spelling.placeholder or spelling.reference

    def without_new_aliases(self, item: AttrOrType) -> str:
        """A reference to `item` from a place where LLVM uses aliases, but does not look for new ones."""
        if self.use_aliases and item not in self._known:
            parts = list(item.walk())
            if any(getattr(part, "alias", None) for part in parts) and AliasUse not in map(type, parts):
                return self.late(lambda: self.visit(item).reference)
        return self.visit(item).reference

    def is_recursing(self, item: AttrOrType) -> bool:
        if all(spelling.item is not item for spelling in self._in_progress[:-1]):
            return False
        for spelling in self._in_progress:
            spelling.is_recursive = True
        return True

    def late(self, compute: Callable[[], Piece]) -> str:
        """A placeholder for text that is computed at the end, in the order of appearance."""
        self._late.append(compute)
        return f"\0{len(self._late) - 1}\0"

    def bulk(self, piece: Piece, parent: Spelling | None) -> str:
        """A placeholder for a long piece, which is then not copied until it is written."""
        self.repetition.allow(len(piece))
        if parent is not None:
            parent.bulk += len(piece)
        return self.late(lambda: piece)

    def alias_definitions(self) -> tuple[str, str]:
        """The definitions that go before the IR, and those that go after it. No alias is added from here on."""
        self.use_aliases = False
        early, pending = set(self._needed_early), list(self._needed_early)
        while pending:
            fresh = set(pending.pop().children) - early
            early |= fresh
            pending += fresh
        ordered = sorted(self._aliased, key=lambda s: (s.depth, s.item.sigil, s.alias))
        self._choose_names(ordered)
        before: list[str] = []
        after: list[str] = []
        for spelling in ordered:
            (before if spelling in early else after).append(f"{self._names[spelling]} = {spelling.definition}\n")
        return "".join(before), "".join(after)

    def _choose_names(self, ordered: list[Spelling]) -> None:
        taken: set[str] = set()
        for spelling in ordered:
            if spelling.name_is_exact and (name := f"{spelling.item.sigil}{spelling.alias}") not in taken:
                self._names[spelling] = name
                taken.add(name)
        # What looks like an alias in the text of an unregistered dialect, and was none, must not become one.
        taken.update(*[_ALIAS.findall(spelling.body) for item, spelling in self._known.items() if item.is_opaque])
        stem_of = cache(_alias_stem)
        counts: Counter[str] = Counter()
        for spelling in ordered:
            stem = stem_of(spelling.alias)
            while spelling not in self._names:
                name = f"{spelling.item.sigil}{stem}{counts[stem] or ''}"
                counts[stem] += 1
                if name not in taken:
                    self._names[spelling] = name
                    taken.add(name)

    def finish(self, text: str) -> str:
        """`text` with its placeholders filled in."""
        return join_pieces(self.finish_in_pieces(text))

    def finish_in_pieces(self, text: str) -> list[Piece]:
        """Like `finish`, but bulk data is not spelled out yet."""
        if "\0" not in text:
            return [text]
        fill = cache(self._fill)
        pieces: list[Piece] = []
        first, *rest = text.split("\0")
        run = [first]
        for index, following in zip(rest[::2], rest[1::2], strict=True):
            for piece in fill(index):
                if isinstance(piece, str) and len(piece) <= LONG_TEXT:
                    run.append(piece)
                else:
                    self.repetition.count_bulk(len(piece))
                    pieces += "".join(run), piece
                    run.clear()
            run.append(following)
        return [*pieces, "".join(run)]

    def _fill(self, index: str) -> list[Piece]:
        piece = self._late[int(index)]()
        return self.finish_in_pieces(piece) if isinstance(piece, str) else [piece]
