"""Lays out Python as ruff's formatter would leave it.

What does not fit on a line gets one item a line and a trailing comma, which the formatter respects.
"""

from __future__ import annotations

import keyword
import re
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeAlias

WIDTH = 120
INDENT = "    "


@dataclass(frozen=True)
class Call:
    """`head(arguments)`; without a head, a tuple."""

    head: str
    arguments: tuple[Code, ...] = ()
    prefix: str = ""

    def __str__(self) -> str:
        comma = "," if not self.head and len(self.arguments) == 1 else ""
        return f"{self.prefix}{self.head}({', '.join(map(str, self.arguments))}{comma})"


Code: TypeAlias = str | Call


def call(head: str, *arguments: Code, **keywords: Code | None) -> Call:
    """A call. Keywords that are `None` are left out."""
    given = [prefixed(f"{name}=", value) for name, value in keywords.items() if value is not None]
    return Call(head, (*arguments, *given))


def prefixed(prefix: str, code: Code) -> Code:
    return prefix + code if isinstance(code, str) else replace(code, prefix=prefix + code.prefix)


def lines_of(code: Code, indent: str = "", end: str = "") -> list[str]:
    line = f"{indent}{code}{end}"
    if len(line) <= WIDTH or isinstance(code, str):
        return [line]
    items = [line for argument in code.arguments for line in lines_of(argument, indent + INDENT, ",")]
    return [f"{indent}{code.prefix}{code.head}(", *items, f"{indent}){end}"]


def assignment(name: str, code: Code, indent: str = "") -> list[str]:
    return lines_of(prefixed(f"{name} = ", code), indent)


def quoted(text: str) -> str:
    quote = "'" if text.count('"') > text.count("'") else '"'
    return quote + text.encode("unicode_escape").decode().replace(quote, "\\" + quote) + quote


def string_assignment(name: str, text: str) -> list[str]:
    """A string in a class body, in several pieces if it is long."""
    line = f"{INDENT}{name} = {quoted(text)}"
    if len(line) <= WIDTH:
        return [line]
    pieces = [""]
    for word in re.findall(r" ?(?:`[^`]*`|[^ ])+", text):
        if pieces[-1] and len(2 * INDENT + quoted(pieces[-1] + word)) > WIDTH:
            pieces.append("")
        pieces[-1] += word
    return [f"{INDENT}{name} = (", *(2 * INDENT + quoted(piece) for piece in pieces), f"{INDENT})"]


def method(signature: str, result: Code, *decorators: str) -> list[str]:
    """A method that returns one expression."""
    body = lines_of(prefixed("return ", result), 2 * INDENT)
    return [*(f"{INDENT}@{decorator}" for decorator in decorators), f"{INDENT}def {signature}:", *body]


def comment(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(
        text, WIDTH, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}#   ", break_on_hyphens=False
    )


def import_lines(module: str, names: Iterable[str]) -> list[str]:
    def order(name: str) -> tuple[int, list[str]]:
        kind = 0 if name.isupper() and name[1:] else 1 if name[0].isupper() else 2
        return kind, [part.zfill(9) if part.isdigit() else part for part in re.split(r"(\d+)", name.lower())]

    ordered = sorted(names, key=order)
    line = f"from {module} import {', '.join(ordered)}"
    return [line] if len(line) <= WIDTH else [f"from {module} import (", *(f"{INDENT}{n}," for n in ordered), ")"]


def identifier(text: str) -> str:
    """The nearest name that Python allows."""
    name = re.sub(r"\W", "_", text, flags=re.ASCII)
    return f"{name}_" if keyword.iskeyword(name) else name if name.isidentifier() else f"n{name}"


def snake_case(name: str) -> str:
    return identifier(re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", "_", name).lower())


def pascal_case(name: str) -> str:
    return identifier("".join(word[0].upper() + word[1:] for word in re.findall(r"[A-Za-z0-9]+", name)))
