"""The bodies of unregistered types and attributes, kept as written."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from mlir_core.asm.scanner import BARE_NAME, STRING, SUFFIX_NAME
from mlir_core.dialect.parameters import Parameter
from mlir_core.dialect.plain_values import TupleOf
from mlir_core.ir.attributes import Spelled
from mlir_core.uniquer import Uniqued

if TYPE_CHECKING:
    from mlir_core.asm.attribute_parser import AttributeParser

_STRUCTURE = re.compile(rf'->|{STRING}|[<>()\[\]{{}}"\0]')
_POSSIBLE_REFERENCE = re.compile(rf"{STRING}|([#!]{SUFFIX_NAME})(?!<)|[#!%@^]{SUFFIX_NAME}|({BARE_NAME})")
_OPENERS = {">": "<", ")": "(", "]": "[", "}": "{"}


class AliasUse(Uniqued):
    """A use of an alias inside verbatim text. The printer defines the alias again."""

    name = Parameter(str)
    target = Parameter(Spelled)


class Verbatim(Uniqued):
    """Text that nobody here understands, with its references to the rest of the file picked out."""

    pieces = Parameter(TupleOf(object))
    """Strings, `AliasUse`s, and attributes whose spelling depends on the file."""

    def __str__(self) -> str:
        return "".join(str(piece.target if isinstance(piece, AliasUse) else piece) for piece in self.pieces)


def end_of_body(parser: AttributeParser, start: int) -> int:
    """The offset behind the `>` that closes the `<` at `start`."""
    open_brackets: list[str] = []
    for token in _STRUCTURE.finditer(parser.text, start):
        mark = token[0]
        if mark in ("<", "(", "[", "{"):
            open_brackets.append(mark)
        elif mark in _OPENERS:
            if (opened := open_brackets.pop()) != _OPENERS[mark]:
                raise parser.error(f"'{opened}' is closed by '{mark}' in this type or attribute", start)
            if not open_brackets:
                return token.end()
        elif mark == '"':
            raise parser.error("this string is not closed on its line", token.start())
        elif "\0" in mark:
            raise parser.error("a NUL character cannot stand in a type or attribute", token.start())
    raise parser.error(f"'{open_brackets[-1]}' is never closed in this type or attribute", start)


def read_verbatim(parser: AttributeParser, start: int, end: int) -> Verbatim:
    """The text between two offsets, with LF for CRLF. Leaves the parser's position anywhere."""
    text, keywords = parser.text, parser.core.file_scoped_keywords
    pieces: list[object] = []
    copied = start
    for token in _POSSIBLE_REFERENCE.finditer(text, start, end):
        if token.start() < copied:
            continue
        piece: object
        if token[1] in parser._aliases:
            piece, piece_end = AliasUse(token[1][1:], parser._aliases[token[1]]), token.end()
        elif token[2] in keywords and text[token.end()] in "<[" and token.start() > start:
            parser.seek(token.start())
            piece, piece_end = parser.parse_attribute(), parser._previous_end
        else:
            parser._impure_reads += token[1] is not None and "." not in token[1]  # It may become an alias.
            continue
        pieces += [text[copied : token.start()].replace("\r\n", "\n"), piece]
        copied = piece_end
    return Verbatim((*pieces, text[copied:end].replace("\r\n", "\n")))
