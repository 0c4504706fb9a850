"""The bodies of unregistered types and attributes, kept as written."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import product
from typing import Any, Self
from weakref import WeakKeyDictionary

from mlir_builtin.aliases import find_late_alias
from mlir_core import Attribute, AttributeParser, AttributePrinter, Parameter, Resource, SymbolReference, TupleOf, Type
from mlir_core.asm import BARE_NAME, STRING, SUFFIX_NAME, AliasUse, with_dialect_prefix
from mlir_core.support import Uniqued, encode_text, lazy_regex

_FILE_SCOPED_KEYWORDS = ("distinct", "dense_resource")
"""They start attributes whose spelling depends on the file, and which cannot be copied as text."""
_POSSIBLE_REFERENCE = lazy_regex(rf"{STRING}|([#!]{SUFFIX_NAME})(?!<)|[#!%@^]{SUFFIX_NAME}|({BARE_NAME})")
_SYMBOL = lazy_regex(rf"@\s*+({BARE_NAME}|{STRING})")
_SYMBOL_PATH = lazy_regex(rf"{STRING}|(?P<path>{_SYMBOL.pattern}(?:\s*+::\s*+{_SYMBOL.pattern})*+)")
_ESCAPE = lazy_regex(rb"\\(?:([0-9A-Fa-f]{2})|(.))")
_KEY = lazy_regex(rf"{BARE_NAME}|{STRING}")
_METADATA_ENTRY = lazy_regex(rf'//.*|({_KEY.pattern})(?:\s*:\s*(?:(\{{)|("0x)[^"]*"))?')


_blob_keys: WeakKeyDictionary[AttributeParser, set[tuple[str, str]]] = WeakKeyDictionary()
"""Not in `file_state`, whose use would keep the parser from remembering unregistered types."""


class SpelledReference(SymbolReference):
    """A symbol reference that was found in verbatim text."""

    path = Parameter(TupleOf(str))

    def with_path(self, path: tuple[str, ...]) -> SpelledReference:
        return SpelledReference(path)

    def print(self, printer: AttributePrinter) -> None:
        printer.print_list(self.path, printer.print_symbol_name, "::")


class Verbatim(Uniqued):
    """Text that nobody here understands, with its references to the rest of the file picked out."""

    pieces: Parameter[tuple[Any, ...]] = Parameter(TupleOf(object))
    """Strings, `AliasUse`s, and attributes whose spelling depends on the file."""
    resources = Parameter(TupleOf(Resource), default=())
    """The blobs of unregistered dialects whose keys are in the text, so that they go where it goes."""

    def __str__(self) -> str:
        return "".join(str(piece.target if isinstance(piece, AliasUse) else piece) for piece in self.pieces)

    def print_as(self, printer: AttributePrinter, sigil: str, dialect: str) -> None:
        """Write the type (`!`) or attribute (`#`) of `dialect` that has this body."""
        printer.write(with_dialect_prefix(sigil, dialect, self.text_for(printer)))

    def text_for(self, printer: AttributePrinter) -> str:
        """The text as it is spelled in the file that `printer` writes."""
        printer.file_state.setdefault(Verbatim, {}).update(dict.fromkeys(self.resources))
        return "".join([piece if isinstance(piece, str) else printer.text_of(piece) for piece in self.pieces])

    @property
    def spelled_references(self) -> list[SymbolReference]:
        texts = [piece for piece in self.pieces if isinstance(piece, str) and "@" in piece]
        paths = [_path_of(token) for text in texts for token in _SYMBOL_PATH.finditer(text)]
        return [SpelledReference(path) for path in paths if path]

    def respelled(self, redirect: Callable[[tuple[str, ...]], tuple[str, ...]]) -> Self:
        """The same text, with the path that `redirect` gives for each symbol reference."""

        def respell(token: re.Match[str]) -> str:
            if not (old := _path_of(token)) or (new := redirect(old)) == old:
                return token[0]
            return str(SpelledReference(new))

        pieces = [_SYMBOL_PATH.sub(respell, p) if isinstance(p, str) else p for p in self.pieces]
        return self.intern(tuple(pieces), self.resources)


def _path_of(token: re.Match[str]) -> tuple[str, ...]:
    """The names in a match of `_SYMBOL_PATH`. Empty for a string."""
    return tuple([_name(spelling) for spelling in _SYMBOL.findall(token["path"] or "")])


def _name(spelling: str) -> str:
    """What a bare or quoted name stands for. Foreign text may have escapes of its own, so none is an error."""

    def unescape(escape: re.Match[bytes]) -> bytes:
        return bytes([int(escape[1], 16)]) if escape[1] else {b"n": b"\n", b"t": b"\t"}.get(escape[2], escape[2])

    if spelling[0] != '"':
        return spelling
    return _ESCAPE.sub(unescape, encode_text(spelling[1:-1])).decode("utf-8", "surrogateescape")


def _find_blob_keys(text: str) -> set[tuple[str, str]]:
    """The section and key of each blob in a file. They are needed before the metadata at its end is read."""
    keys, section = set(), ""
    start = text.find("dialect_resources")
    for entry in _METADATA_ENTRY.finditer(text, text.rfind("\n", 0, start) + 1) if start >= 0 else ():
        if entry[2]:
            section = entry[1].strip('"')
        elif entry[3]:
            keys.add((section, entry[1].strip('"')))
    return keys


def _resources_named(parser: AttributeParser, dialect: str, body: str) -> tuple[Resource, ...]:
    if parser not in _blob_keys:
        _blob_keys[parser] = _find_blob_keys(parser.source.text)
    if not (in_metadata := _blob_keys[parser]) and not parser.resources:
        return ()
    named = dict.fromkeys([dialect, *re.findall(r"[#!](\w+)[.<]", body)])
    dialects = [name for name in named if parser.context.keeps_unknown(name) or not parser.context.dialect(name)]
    words = dict.fromkeys([word.strip('"') for word in _KEY.findall(body)])
    keys = [key for key in product(dialects, words) if key in in_metadata or key in parser.resources]
    return tuple([parser.resource(*key) for key in keys])


def _find_alias(parser: AttributeParser, name: str) -> Type | Attribute | None:
    return parser.aliases[name] if name in parser.aliases else find_late_alias(parser, name, in_verbatim=True)


def read_verbatim(parser: AttributeParser, dialect: str, start: int, end: int) -> Verbatim:
    """The text between two offsets, with LF for CRLF. Leaves the parser's position anywhere."""
    text = parser.text
    pieces: list[object] = []
    copied = start
    for token in _POSSIBLE_REFERENCE.finditer(text, start, end):
        if token.start() < copied:
            continue
        piece: object
        if token[1] and (target := _find_alias(parser, token[1])) is not None:
            piece, piece_end = AliasUse(token[1][1:], target), token.end()
        elif token[2] in _FILE_SCOPED_KEYWORDS and text[token.end()] in "<[" and token.start() > start:
            parser.seek(token.start())
            piece, piece_end = parser.parse_attribute(), parser.previous_end
        else:
            continue
        pieces += [text[copied : token.start()].replace("\r\n", "\n"), piece]
        copied = piece_end
    resources = _resources_named(parser, dialect, text[start:end])
    return Verbatim((*pieces, text[copied:end].replace("\r\n", "\n")), resources)
