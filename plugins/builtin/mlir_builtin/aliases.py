"""Reads and writes the definitions of aliases, `#name = ...` and `!name = ...`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import cache, cached_property

from mlir_builtin.deferred import deferred_function
from mlir_core import Attribute, AttributeParser, Parser, Type
from mlir_core.asm import SUFFIX_NAME, AliasState, PrintedForm
from mlir_core.support import encode_text, lazy_regex

_ALIAS = lazy_regex(rf"[#!]{SUFFIX_NAME}")
_DEFINITION = lazy_regex(rf"(?m)^[ \t]*({_ALIAS.pattern})[ \t]*=")
_LIKE_AN_ALIAS = lazy_regex(r"[#!][\w$.-]+")
_NOT_IN_STEM = lazy_regex(r"[^A-Za-z0-9$_-]")
spell_name: Callable[[str, str], str] = deferred_function("chosen_names:spell_name")


class _Definitions:
    """The definitions in one file. Each is read once, whether in its turn or ahead of it."""

    def __init__(self, parser: AttributeParser) -> None:
        self._parser = parser
        self._targets: dict[int, tuple[Type | Attribute, int]] = {}
        """What stands behind each `=`, and where it ends, by offset."""
        self._open: set[str] = set()
        self.looks_ahead = False

    @staticmethod
    def of(parser: AttributeParser) -> _Definitions:
        definitions: _Definitions = parser.file_state.setdefault(_Definitions, _Definitions(parser))
        return definitions

    def parse_target(self, name: str) -> Type | Attribute:
        parser = self._parser
        if (start := parser.position) not in self._targets:
            self._open.add(name)
            target = parser.parse_type() if name[0] == "!" else parser.parse_attribute()
            self._open.remove(name)
            self._targets[start] = target, parser.previous_end
        target, end = self._targets[start]
        parser.seek(end)
        return target

    @cached_property
    def _offsets(self) -> dict[str, int]:
        return {found[1]: found.end() for found in _DEFINITION.finditer(self._parser.source.text)}

    def look_ahead(self, name: str) -> Type | Attribute | None:
        if name in self._open or name not in self._offsets:
            return None
        resume, looked_ahead, self.looks_ahead = self._parser.previous_end, self.looks_ahead, True
        self._parser.seek(self._offsets[name])
        target = self.parse_target(name)
        self.looks_ahead = looked_ahead
        self._parser.seek(resume)
        return target


def parse_optional_definition(parser: Parser) -> bool:
    """Read the definition of an alias, if one starts here."""
    start = parser.position
    if (alias := parser.match(_ALIAS)) is None:
        return False
    name = alias[0]
    if name in parser.aliases:
        raise parser.error(f"the alias '{name}' is defined twice", start)
    if "." in name:
        raise parser.error("the name of an alias cannot have a '.', which marks a dialect's prefix", start)
    parser.expect("=")
    parser.define_alias(name, _Definitions.of(parser).parse_target(name), start)
    return True


def find_late_alias(parser: AttributeParser, name: str, in_verbatim: bool = False) -> Type | Attribute | None:
    """What an alias that is defined further down stands for.

    Only the text of an unregistered dialect may use such an alias, along with the definitions that this text needs.
    """
    if "." in name or not isinstance(parser, Parser):
        return None
    definitions = _Definitions.of(parser)
    return definitions.look_ahead(name) if in_verbatim or definitions.looks_ahead else None


def print_aliases(state: AliasState) -> tuple[str, str]:
    """Name the aliases of a print. Gives the definitions that go before the IR, and those that go after it."""
    early, pending = set(state.needed_early), list(state.needed_early)
    while pending:
        fresh = set(pending.pop().children) - early
        early |= fresh
        pending += fresh
    wishes = {form: _wish(form) for form in state.aliased}
    ordered = sorted(wishes, key=lambda form: (form.depth, form.item.sigil, wishes[form]))
    _give_names(state, {form: wishes[form] for form in ordered})
    before: list[str] = []
    after: list[str] = []
    for form in ordered:
        (before if form in early else after).append(f"{form.name} = {form.definition}\n")
    return "".join(before), "".join(after)


def _wish(form: PrintedForm) -> str:
    """The name that `form` asks for. A chosen one is made legal: a dot would mark a dialect's prefix."""
    assert form.alias is not None
    return spell_name(form.item.sigil, form.alias.replace(".", "_"))[1:] if form.name_is_exact else form.alias


def _give_names(state: AliasState, wishes: dict[PrintedForm, str]) -> None:
    taken: set[str] = set()
    for form, wish in wishes.items():
        if form.name_is_exact and (name := form.item.sigil + wish) not in taken:
            form.name = name
            taken.add(name)
    # What looks like an alias in the text of an unregistered dialect, and was none, must not become one.
    taken.update(*[_LIKE_AN_ALIAS.findall(form.body) for item, form in state.printed.items() if item.is_opaque])
    stem_of = cache(_stem)
    counts: Counter[str] = Counter()
    for form, wish in wishes.items():
        stem = stem_of(wish)
        while not form.name:
            name = f"{form.item.sigil}{stem}{counts[stem] or ''}"
            counts[stem] += 1
            if name not in taken:
                form.name = name
                taken.add(name)


def _stem(name: str) -> str:
    """`name` as a legal alias that a number can follow."""
    stem = _NOT_IN_STEM.sub(lambda bad: "_" if bad[0] == " " else encode_text(bad[0]).hex().upper(), name)
    return ("_" if stem[0].isdigit() else "") + stem + ("_" if stem[-1].isdigit() else "")
