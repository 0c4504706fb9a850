"""Reads the text of a format into a tree of elements."""

from __future__ import annotations

import re
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from mlir_core import DeclarationError
from mlir_core.support import suggestion

if TYPE_CHECKING:
    from lark import Lark

_CALLS = ("functional-type", "qualified", "ref", "struct", "type")
_WORDS = ("attr-dict-with-keyword", "attr-dict", "operands", "params", "prop-dict", "regions", "results", "successors")

# Each run builds this grammar, so it has few terminals and no rule that lark would have to expand.
_GRAMMAR = rf"""
sequence: _elements
_elements: | _elements atom | _elements anchor
anchor: atom "^"
atom: WORD
    | CALL OPEN _arguments ")" -> call
    | CALL OPEN ")" -> call
    | OILIST OPEN _clauses ")" -> oilist
    | OPEN sequence ")" "?" -> group
    | OPEN sequence ")" ":" OPEN sequence ")" "?" -> group
_arguments: atom | anchor | _arguments "," atom | _arguments "," anchor
_clauses: sequence | _clauses "|" sequence
WORD: /`[^`]*`|\$\w+|"(\\.|[^"\\])*"|({"|".join(_WORDS)})(?![\w-])/
CALL: /({"|".join(_CALLS)})(?![\w-])|custom\s*<\s*\w+\s*>/
OILIST: /oilist\b/
OPEN: "("
%ignore /\s+/
"""

_KINDS = {"`": "literal", "$": "variable", '"': "string"}
_WHITESPACE = {"": "", " ": " ", "\n": "\n", "\\n": "\n"}


class Element(NamedTuple):
    """A part of a format."""

    kind: str
    """`literal`, `space`, `variable`, `string`, `custom`, `group`, or the name of a directive."""
    text: str = ""
    position: int = 0
    arguments: tuple[Element, ...] = ()
    branches: tuple[tuple[Element, ...], ...] = ()
    """The `then` and `else` parts of a group, or the clauses of an `oilist`."""
    is_anchor: bool = False


class FormatText(NamedTuple):
    """A format, with the class that declares it."""

    owner: type
    text: str

    def error(self, problem: str, at: Element | int | None = None) -> DeclarationError:
        """An error to raise, which shows the place in the format; by default its end."""
        offset = len(self.text.rstrip()) if at is None else at.position if isinstance(at, Element) else at
        before = self.text[:offset].rpartition("\n")[2].lstrip().expandtabs(1)
        after = self.text[offset:].partition("\n")[0]
        return DeclarationError(
            f"in the syntax of {self.owner.__name__}: {problem}\n  {before}{after}\n  {' ' * len(before)}^"
        )

    def elements(self) -> tuple[Element, ...]:
        """The top-level elements. Raises `DeclarationError` if the text is malformed."""
        from lark import UnexpectedCharacters, UnexpectedToken

        try:
            elements: Any = _parser().parse(self.text)
        except UnexpectedCharacters as failure:
            offset = failure.pos_in_stream or 0
            raise self.error(_describe_stray(self.text[offset:]), offset) from None
        except UnexpectedToken as failure:
            at_end = failure.token.type == "$END"
            found = "the end" if at_end else f"'{failure.token}'"
            raise self.error(
                f"did not expect {found}; write a literal in backticks, a directive as type($x),"
                " and an optional group as (`word` $x^)?",
                None if at_end else failure.token.start_pos,
            ) from None
        return tuple(elements)


def _describe_stray(rest: str) -> str:
    word = re.match(r"[A-Za-z_][\w-]*", rest)
    if word is None:
        if rest[0] in '`"':
            return f"this {rest[0]} is not closed; add another"
        return f"unexpected character {rest[0]!r}; a literal goes in backticks"
    if word[0] == "custom":
        return "a custom directive needs a name; write custom<Name>(...)"
    remedy = suggestion(word[0], (*_CALLS, *_WORDS, "oilist")) or f"; write `{word[0]}` for a keyword"
    return f"unknown directive '{word[0]}'{remedy}"


class _TreeBuilder:
    """Lark calls the method named after a rule with the rule's parts."""

    def sequence(self, parts: list[Element]) -> tuple[Element, ...]:
        return tuple(parts)

    def anchor(self, parts: list[Element]) -> Element:
        return parts[0]._replace(is_anchor=True)

    def atom(self, parts: list[Any]) -> Element:
        (token,) = parts
        if (kind := _KINDS.get(token[0])) is None:
            return Element(str(token), position=token.start_pos)
        text = token[1:] if kind == "variable" else token[1:-1]
        if kind == "literal" and text in _WHITESPACE:
            return Element("space", _WHITESPACE[text], token.start_pos)
        return Element(kind, text, token.start_pos)

    def call(self, parts: list[Any]) -> Element:
        head, _, *arguments = parts
        kind, _, name = head.removesuffix(">").partition("<")
        return Element(kind.strip(), name.strip(), head.start_pos, tuple(arguments))

    def oilist(self, parts: list[Any]) -> Element:
        return Element("oilist", position=parts[0].start_pos, branches=tuple(parts[2:]))

    def group(self, parts: list[Any]) -> Element:
        return Element("group", position=parts[0].start_pos, branches=(parts[1], parts[3] if parts[2:] else ()))


@cache
def _parser() -> Lark:
    from lark import Lark

    return Lark(_GRAMMAR, start="sequence", parser="lalr", lexer="basic", transformer=_TreeBuilder())
