"""The lexical level: matches phrases at a position in the text, and makes no token objects."""

from __future__ import annotations

import re
import struct
from collections.abc import Callable
from typing import TypeVar

from mlir_core.dialect.enums import BitEnum, KeywordEnum
from mlir_core.support.diagnostics import Diagnostic, MLIRError
from mlir_core.support.limits import parse_decimal
from mlir_core.support.regexes import lazy_regex
from mlir_core.support.source import Source, encode_text

T = TypeVar("T")
E = TypeVar("E", bound=KeywordEnum | BitEnum)

# Entering a repeated group is slow, so a lookahead skips it where there is no comment.
SPACE = r"[ \t\r\n\0]*+(?:(?!//)|(?://[^\n\r]*+[ \t\r\n\0]*+)++)"
BARE_NAME = r"[A-Za-z_][A-Za-z0-9_$.]*+"
SUFFIX_NAME = r"(?:[0-9]++|[A-Za-z_$.-][A-Za-z0-9_$.-]*+)"
STRING = r'"(?:[^"\\\n\v\f]++|\\.)*+"'

_skip_space: Callable[[str, int], re.Match[str]] = re.compile(SPACE).match  # type: ignore[assignment]
_SPACE_START = frozenset(" \t\r\n\0/")
KEYWORD_START = frozenset("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_")
_KEYWORD_REST = KEYWORD_START | frozenset("0123456789$.")
_KEYWORD = re.compile(BARE_NAME)
_PLAIN_SYMBOL = re.compile(rf"@({BARE_NAME})")
_NUMBER = re.compile(rf"(-?){SPACE}(0x[0-9a-fA-F]++|[0-9]++(?:\.[0-9]*+(?:[eE][-+]?[0-9]++)?)?)")
_STRING = lazy_regex(STRING)
_ESCAPE = lazy_regex(rb'\\(?:([0-9a-fA-F]{2})|(["\\nt])|)')
_SIMPLE_ESCAPES = {b'"': b'"', b"\\": b"\\", b"n": b"\n", b"t": b"\t"}
_TOKEN_START = lazy_regex(r'(?a)[A-Za-z0-9_:,(){}\[\]<>=+*|/?@!^%"-]|#[\w$.-]|\.\.\.|\Z')
_WORD = lazy_regex(r"(?s)[%^#!@]?[\w$.]{1,40}|.")
_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_LONGER_TOKENS = {"-": "->", "{": "{-#"}
_PLAIN_MARKS = frozenset([*'%^#!@":,=()[]<>}*+?|', "->"])
"""The tokens that are there whenever the text starts with them."""


class Lexer:
    """A position in a text. It always rests on the first character of a token, past any space and comments.

    Each `parse_x` raises `MLIRError` if no `x` starts here; `parse_optional_x` gives `None` and consumes nothing.
    """

    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = source.text
        self.position = self._previous_end = 0
        self.seek(0)

    @property
    def previous_end(self) -> int:
        """The offset behind the last token read."""
        return self._previous_end

    def seek(self, offset: int) -> None:
        """Continue with the first token at or after `offset`."""
        self._previous_end = offset
        text = self.text
        try:  # Most tokens have one space after them, or none.
            if text[offset] == " ":
                offset += 1
            self.position = _skip_space(text, offset).end() if text[offset] in _SPACE_START else offset
        except IndexError:
            self.position = len(text)

    def error(self, message: str, at: int | None = None) -> MLIRError:
        """An error to raise, at an earlier `position` or else at the next token."""
        offset = max(min(self.position if at is None else at, len(self.source.text) - 1), 0)
        return MLIRError(Diagnostic(message, self.source.location(offset), source=self.source))

    def expected(self, what: str) -> MLIRError:
        """An error to raise because something is missing. It points just behind the last good token."""
        word = _WORD.match(self.text, self.position)
        if word and not _TOKEN_START.match(self.text, self.position):
            return self.error(f"unexpected character {word[0][0]!r}; expected {what}")
        found = f"'{word[0]}'" if word else "the end of the input"
        return self.error(f"expected {what}, but found {found}", self._previous_end or self.position)

    def at_end(self) -> bool:
        """Whether the text is used up."""
        return self.position >= len(self.text)

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Consume `pattern` if it matches here."""
        found = pattern.match(self.text, self.position)
        if found:
            self.seek(found.end())
        return found

    def peek(self, token: str) -> bool:
        """Whether a punctuation mark, a sigil or a whole keyword comes next."""
        return self.text.startswith(token, self.position) and (token in _PLAIN_MARKS or self._is_whole(token))

    def _is_whole(self, token: str) -> bool:
        """Whether `token`, which the text starts with here, is not the start of a longer one."""
        if token in _LONGER_TOKENS:
            return not self.text.startswith(_LONGER_TOKENS[token], self.position)
        end = self.position + len(token)
        return not (token[0] in KEYWORD_START and self.text[end : end + 1] in _KEYWORD_REST)

    def accept(self, token: str) -> bool:
        """Consume a punctuation mark or a keyword if it comes next."""
        if self.text.startswith(token, self.position) and (token in _PLAIN_MARKS or self._is_whole(token)):
            self.seek(self.position + len(token))
            return True
        return False

    def expect(self, *tokens: str) -> None:
        """Consume these punctuation marks or keywords, in order."""
        for token in tokens:
            if not (self.text.startswith(token, self.position) and (token in _PLAIN_MARKS or self._is_whole(token))):
                raise self.error(f"expected '{token}'") if token[0].isalpha() else self.expected(f"'{token}'")
            self.seek(self.position + len(token))

    def peek_keyword(self) -> str | None:
        """The bare identifier that comes next, if any."""
        found = _KEYWORD.match(self.text, self.position)
        return found[0] if found else None

    def parse_optional_keyword(self, *choices: str) -> str | None:
        """A bare identifier; one of `choices`, if any are given."""
        found = _KEYWORD.match(self.text, self.position)
        if found is None or (choices and found[0] not in choices):
            return None
        self.seek(found.end())
        return found[0]

    def parse_keyword(self, *choices: str) -> str:
        word = self.parse_optional_keyword(*choices)
        if word is None:
            raise self.error(f"expected {' or '.join(map(repr, choices)) or 'a keyword'}")
        return word

    def parse_optional_string(self) -> str | None:
        """A string literal. Bytes that are not UTF-8 become surrogates, as with `errors="surrogateescape"`."""
        start = self.position
        if not self.text.startswith('"', start):
            return None
        # `find` is many times faster than a pattern on the megabytes of a hex constant.
        end = self.text.find('"', start + 1)
        value = self.text[start + 1 : end]
        if end < 0 or "\\" in value or "\n" in value or "\v" in value or "\f" in value:
            literal = _STRING.match(self.text, start)
            if literal is None:
                raise self.error("this string is not closed on its line")
            end = literal.end() - 1
            value = _ESCAPE.sub(self._unescape, encode_text(literal[0][1:-1])).decode("utf-8", "surrogateescape")
        self.seek(end + 1)
        return value

    def _unescape(self, escape: re.Match[bytes]) -> bytes:
        if escape[1]:
            return bytes([int(escape[1], 16)])
        if escape[2]:
            return _SIMPLE_ESCAPES[escape[2]]
        raise self.error(r"unknown escape in a string; write \\, \", \n, \t or a backslash and two hex digits")

    def parse_string(self) -> str:
        return self._required(self.parse_optional_string(), "a string")

    def parse_optional_keyword_or_string(self) -> str | None:
        """A name, which needs quotes only if it is not a bare identifier."""
        return self.parse_optional_keyword() or self.parse_optional_string()

    def parse_keyword_or_string(self) -> str:
        return self._required(self.parse_optional_keyword_or_string(), "a name")

    def parse_optional_symbol_name(self) -> str | None:
        """`@name` or `@"name"`, without the `@`."""
        if plain := self.match(_PLAIN_SYMBOL):
            return plain[1]
        if not self.peek("@"):
            return None
        self.position += 1
        name = self.parse_optional_keyword_or_string()
        if name is None:
            raise self.error("a symbol name must follow '@' and start with a letter, '_' or '\"'")
        return name

    def parse_symbol_name(self) -> str:
        if (name := self.parse_optional_symbol_name()) is None:
            raise self.error("expected a symbol name such as @name")
        return name

    def parse_optional_number(self) -> str | None:
        """The spelling of a number with its sign: decimal, `0x` hex, or a float, which always has a `.`."""
        found = self.match(_NUMBER)
        return found[1] + found[2] if found else None

    def parse_optional_integer(self) -> int | None:
        found = _NUMBER.match(self.text, self.position)
        if found is None or "." in found[2]:
            return None
        self.seek(found.end())
        return integer_value(found[1] + found[2])

    def parse_integer(self) -> int:
        if (value := self.parse_optional_integer()) is None:
            raise self.error("expected an integer")
        return value

    def parse_optional_float(self) -> float | None:
        """A double, in decimal or as its bits in hex. It also takes a decimal integer."""
        start = self.position
        spelling = self.parse_optional_number()
        if spelling is None or "x" not in spelling:
            return None if spelling is None else float(spelling)
        if not 0 <= (bits := integer_value(spelling)) < 1 << 64:
            raise self.error("the bits of a double must be between 0 and 0xFFFFFFFFFFFFFFFF", start)
        value: float = struct.unpack("<d", bits.to_bytes(8, "little"))[0]
        return value

    def parse_float(self) -> float:
        """A double. As in LLVM, a decimal one needs its `.`."""
        if (found := _NUMBER.match(self.text, self.position)) and found[2].isdigit():
            raise self.error("expected a floating-point number, but this is an integer; add a '.' to it")
        return self._required(self.parse_optional_float(), "a floating-point number")

    def parse_enum(self, enumeration: type[E]) -> E:
        """A case of an enumeration, as a keyword or a string. Those of a bit enum may be joined by its separator."""
        start = self.position
        spelling = self.parse_optional_keyword_or_string()
        if spelling is None:
            raise self.error(f"expected a case of {enumeration.__name__}")
        if issubclass(enumeration, BitEnum) and self.text[start] != '"':
            separator = enumeration.__separator__.strip()
            while self.accept(separator):
                spelling += separator + self.parse_keyword()
        try:
            return enumeration.from_keyword(spelling)  # type: ignore[return-value]
        except ValueError as problem:
            raise self.error(str(problem), start) from None

    def parse_list(self, parse_element: Callable[[], T], bracket: str | None = None) -> list[T]:
        """Elements with commas between them: at least one, or any number inside an opening `bracket`."""
        elements = []
        if bracket:
            self.expect(bracket)
        if not bracket or self.text[self.position : self.position + 1] != _CLOSERS[bracket]:
            elements.append(parse_element())
            while (mark := self.text[self.position : self.position + 1]) == ",":
                self.seek(self.position + 1)
                elements.append(parse_element())
            if not bracket:
                return elements
            if mark != _CLOSERS[bracket]:
                raise self.expected(f"',' or '{_CLOSERS[bracket]}'")
        self.seek(self.position + 1)
        return elements

    def parse_optional_list(self, parse_element: Callable[[], T], bracket: str) -> list[T] | None:
        return self.parse_list(parse_element, bracket) if self.peek(bracket) else None

    def _required(self, value: T | None, what: str) -> T:
        if value is None:
            raise self.expected(what)
        return value


def integer_value(spelling: str) -> int:
    """The value of an integer as `parse_optional_number` spells it."""
    return int(spelling, 16) if "x" in spelling else int(spelling) if len(spelling) < 20 else parse_decimal(spelling)
