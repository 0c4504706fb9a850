"""Reads the text of a pipeline: `builtin.module(func.func(cse,canonicalize{max-iterations=3}))`."""

from __future__ import annotations

import re
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from mlir_core import MLIRError

if TYPE_CHECKING:
    from lark import Lark

_NAME = r"[\w.$-]+"
_GRAMMAR = rf"""
pipeline: (element ("," element)*)?
element: NAME "(" pipeline ")" | NAME ("{{" options "}}")?
options: option*
option: NAME | NAME EMPTY | NAME "=" item ("," item)*
?item: WORD | QUOTED | OPEN (TEXT | inner)* CLOSE -> braced
inner: OPEN (TEXT | inner)* CLOSE
NAME: /{_NAME}/
EMPTY.2: /=(?=[\s}}]|$)/
WORD: /[^\s,{{}}"']+/
QUOTED: /"[^"]*"|'[^']*'/
TEXT: /[^{{}}]+/
OPEN: "{{"
CLOSE: "}}"
%ignore /\s+/
"""

Settings: TypeAlias = list[tuple[str, list[str] | None]]
"""Options as written: each name, with the items after its `=` if it has one."""


class Element(NamedTuple):
    """A pass or named pipeline with its settings; or, with a `body`, the name of an op and what to run on it."""

    name: str
    settings: Settings
    body: list[Element] | None = None


def parse_elements(text: str) -> list[Element]:
    """The elements of a pipeline, as they are written."""
    text = text.removeprefix("\ufeff")  # `--pass-pipeline="$(cat FILE)"` keeps a byte-order mark.
    # A list of names is the common case, and loading lark takes longer than most passes.
    names = [name.strip() for name in text.split(",")]
    if all(re.fullmatch(_NAME, name) for name in names):
        return [Element(name, []) for name in names]
    return _elements(_parse(text, "pipeline"), text)


def parse_settings(text: str) -> Settings:
    """The options in `max-iterations=3 top-down`, as they follow a pass's own flag."""
    return _settings(_parse(text, "options"), text) if text.strip() else []


@cache
def _parser() -> Lark:
    from lark import Lark

    return Lark(_GRAMMAR, parser="lalr", start=["pipeline", "options"])


def _parse(text: str, start: str) -> Any:
    from lark import UnexpectedInput

    try:
        return _parser().parse(text, start)
    except UnexpectedInput as problem:
        at_end = getattr(getattr(problem, "token", None), "type", "") == "$END"
        offset = len(text) if at_end else problem.pos_in_stream or 0
        what = "the text ends too soon" if at_end else f"unexpected '{text[offset]}'"
        shown = re.sub(r"\s", " ", text)
        raise MLIRError(f"cannot read the {start}: {what}\n{shown}\n{' ' * offset}^") from None


def _elements(pipeline: Any, text: str) -> list[Element]:
    elements = []
    for name, *rest in (element.children for element in pipeline.children):
        if rest and rest[0].data == "pipeline":
            elements.append(Element(str(name), [], _elements(rest[0], text)))
        else:
            elements.append(Element(str(name), _settings(rest[0], text) if rest else []))
    return elements


def _settings(options: Any, text: str) -> Settings:
    return [
        (str(name), [_item(item, text) for item in items] if items else None)
        for name, *items in (option.children for option in options.children)
    ]


def _item(item: Any, text: str) -> str:
    if hasattr(item, "children"):
        return text[item.children[0].end_pos : item.children[-1].start_pos]
    return "" if item.type == "EMPTY" else str(item[1:-1] if item.type == "QUOTED" else item)
