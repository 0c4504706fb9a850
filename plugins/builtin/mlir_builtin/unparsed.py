"""Types and attributes that a dialect declares, but whose syntax it does not know."""

from __future__ import annotations

import re
from typing import Self

from mlir_builtin.types import none
from mlir_builtin.verbatim import Verbatim, read_verbatim
from mlir_core import Attribute, AttributeParser, AttributePrinter, Parameter, SelfType, Type
from mlir_core.asm import STRING

__all__ = ["UnparsedAttr", "UnparsedType"]

_ANGLES = re.compile(rf"{STRING}|->|[<>]")
_NO_TEXT = Verbatim(())


class UnparsedType(Type):
    """A base for a type that keeps what follows its mnemonic as text. Two are equal if they are spelled alike."""

    is_opaque = True
    opening = "<"
    body = Parameter(Verbatim, default=_NO_TEXT)

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        return cls(_read_body(parser, cls))

    def print(self, printer: AttributePrinter) -> None:
        printer.write(self.body.text_for(printer))


class UnparsedAttr(Attribute):
    """A base for an attribute that keeps what follows its mnemonic as text, and any type after a colon."""

    is_opaque = True
    opening = "<"
    body = Parameter(Verbatim, default=_NO_TEXT)
    type = SelfType(default=none)

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        type = parser.self_type
        return cls(_read_body(parser, cls), type or none)

    @property
    def trailing_type(self) -> Type | None:
        return None if self.type is none else self.type

    def print(self, printer: AttributePrinter) -> None:
        printer.write(self.body.text_for(printer))


def _read_body(parser: AttributeParser, cls: type[Type | Attribute]) -> Verbatim:
    """`<...>`, or the rest of `!dialect<mnemonic ...>`."""
    assert cls.dialect is not None
    is_enclosed = parser.text.endswith(f"{cls.sigil}{cls.dialect.name}<{cls.mnemonic}", 0, parser.previous_end)
    if not (is_enclosed or parser.peek("<")):
        return _NO_TEXT
    start, depth = parser.previous_end if is_enclosed else parser.position, int(is_enclosed)
    for token in _ANGLES.finditer(parser.text, start):
        depth += (token[0] == "<") - (token[0] == ">")
        if not depth:
            end = token.end() - is_enclosed
            body = read_verbatim(parser, cls.dialect.name, start, end) if start < end else _NO_TEXT
            parser.seek(end)
            return body
    raise parser.error("'<' is never closed in this type or attribute", start)
