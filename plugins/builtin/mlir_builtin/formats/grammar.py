"""Reads the text of a format into a tree of elements.

Nearly every run reads formats, and importing a parser generator would take a third of a short one.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from mlir_core import DeclarationError
from mlir_core.support import suggestion

_CALLS = ("functional-type", "qualified", "ref", "struct", "type")
_WORDS = ("attr-dict-with-keyword", "attr-dict", "operands", "params", "prop-dict", "regions", "results", "successors")

_TOKEN = re.compile(
    rf"""\s*+(?:
        (?P<word>`[^`]*`|\$\w+|"(?:\\.|[^"\\])*"|(?:{"|".join(_WORDS)})(?![\w-]))
      | (?P<call>(?:{"|".join(_CALLS)})(?![\w-])|custom\s*<\s*\w+\s*>)
      | (?P<mark>oilist\b|[()^?:,|])
      | (?P<end>\Z)
      | (?P<stray>)
    )""",
    re.VERBOSE,
)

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
        if self.text not in _elements_by_text:
            _elements_by_text[self.text] = _Reader(self).read()
        return _elements_by_text[self.text]


_elements_by_text: dict[str, tuple[Element, ...]] = {}
"""Many ops inherit one format."""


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


class _Reader:
    """Recursive descent over the tokens of one format."""

    def __init__(self, source: FormatText) -> None:
        self._source = source
        self._matches = _TOKEN.finditer(source.text)
        self._advance()

    def read(self) -> tuple[Element, ...]:
        elements = self._sequence()
        if self._kind != "end":
            raise self._unexpected()
        return elements

    def _advance(self) -> None:
        found = next(self._matches)
        self._kind = kind = found.lastgroup or ""
        self._token, self._position = found[kind], found.start(kind)

    def _accept(self, mark: str) -> bool:
        if self._token != mark:
            return False
        self._advance()
        return True

    def _expect(self, mark: str) -> None:
        if not self._accept(mark):
            raise self._unexpected()

    def _unexpected(self) -> DeclarationError:
        if self._kind == "stray":
            return self._source.error(_describe_stray(self._source.text[self._position :]), self._position)
        found, at = ("the end", None) if self._kind == "end" else (f"'{self._token}'", self._position)
        return self._source.error(
            f"did not expect {found}; write a literal in backticks, a directive as type($x),"
            " and an optional group as (`word` $x^)?",
            at,
        )

    def _sequence(self) -> tuple[Element, ...]:
        elements = []
        while self._kind in ("word", "call") or self._token in ("oilist", "("):
            elements.append(self._element())
        return tuple(elements)

    def _element(self) -> Element:
        if self._kind == "word":
            element = self._word()
        elif self._kind == "call":
            element = self._call()
        else:
            element = self._oilist() if self._token == "oilist" else self._group()
        return element._replace(is_anchor=True) if self._accept("^") else element

    def _word(self) -> Element:
        token, position = self._token, self._position
        self._advance()
        if (kind := _KINDS.get(token[0])) is None:
            return Element(token, position=position)
        text = token[1:] if kind == "variable" else token[1:-1]
        if kind == "literal" and text in _WHITESPACE:
            return Element("space", _WHITESPACE[text], position)
        return Element(kind, text, position)

    def _call(self) -> Element:
        (kind, _, name), position = self._token.removesuffix(">").partition("<"), self._position
        self._advance()
        self._expect("(")
        arguments = [] if self._token == ")" else [self._element()]
        while self._accept(","):
            arguments.append(self._element())
        self._expect(")")
        return Element(kind.strip(), name.strip(), position, tuple(arguments))

    def _oilist(self) -> Element:
        position = self._position
        self._advance()
        self._expect("(")
        clauses = [self._sequence()]
        while self._accept("|"):
            clauses.append(self._sequence())
        self._expect(")")
        return Element("oilist", position=position, branches=tuple(clauses))

    def _group(self) -> Element:
        position = self._position
        then = self._branch()
        otherwise = self._branch() if self._accept(":") else ()
        self._expect("?")
        return Element("group", position=position, branches=(then, otherwise))

    def _branch(self) -> tuple[Element, ...]:
        self._expect("(")
        elements = self._sequence()
        self._expect(")")
        return elements
