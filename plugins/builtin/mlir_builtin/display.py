"""How an op shows itself: one line for `repr`, and highlighted text for a notebook."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

from mlir_core import MLIRError, Operation, Value
from mlir_core.interfaces import symbol_name_of
from mlir_core.support import shortened

_MAX_TYPES = 3
_MAX_OPS = 20_000
"""Printing takes time, so a larger op is shown as a list of the ops directly in it."""
_MAX_LINES = 200
_MAX_LINE_LENGTH = 400
_MAX_ELEMENTS = 64

_TOKENS = r"""(?xa)
    (?P<op>(?:^\ *|(?<=\ =\ ))(?:"[\w.$]+"(?=\()|[a-z_]\w*\.[\w.$]+)|^\ *[a-z_]\w*)
  | (?P<string>"(?:[^"\\]|\\.)*"?)
  | (?P<comment>//.*)
  | (?P<value>[%^][\w$.#-]+)
  | (?P<symbol>@[\w$.-]*)
  | (?P<type>[!#][\w$.-]+|\b(?:[su]?i\d+|[bt]?f\d\w*|index|none|tensor|memref|vector|complex|tuple)\b)
  | (?P<number>-?\b(?:0x[0-9A-F]+|\d+(?:\.\d*(?:[eE][-+]?\d+)?)?)\b)
  | \w+ | .
"""
# Mid tones, which can be read on a light page and on a dark one.
_COLOURS = {
    "op": "#a65fd9",
    "string": "#c7662f",
    "comment": "#808890",
    "value": "#3b82d9",
    "symbol": "#b38600",
    "type": "#1f9e89",
    "number": "#d9557a",
}


def summarize(op: Operation) -> str:
    """One line with the op's name, symbol, types and position. It looks at nothing inside the op."""
    words = [shortened(op.name)]
    if (symbol := symbol_name_of(op)) is not None:
        words.append(f"@{shortened(symbol)}")
    # While its result types are being inferred, an op has no results yet.
    results = getattr(op, "results", ())
    if op.operands or results:
        words.append(f": ({_types_of(op.operands)}) -> ({_types_of(results)})")
    if position := op.location.position:
        words.append(shortened("at {}:{}:{}".format(*position)))
    return _printable(f"<{' '.join(words)}>")


def _types_of(values: Sequence[Value]) -> str:
    # The `repr` of a type is `<ClassName text>`, with a text that is short even if the type is huge.
    texts = [repr(value.type).partition(" ")[2].removesuffix(">") for value in values[:_MAX_TYPES]]
    return ", ".join([*texts, f"and {len(values) - _MAX_TYPES} more"] if len(values) > _MAX_TYPES else texts)


def _printable(text: str) -> str:
    """`text` with escapes for line ends, control characters and stray bytes."""
    return "".join([character if character.isprintable() else ascii(character)[1:-1] for character in text])


def highlight(op: Operation) -> str:
    """A `<pre>` element with the first lines of the op's text. All text is escaped, and long lines are cut."""
    lines = _lines_of(op)
    shown = [_printable(shortened(line, _MAX_LINE_LENGTH)) for line in lines[:_MAX_LINES]]
    if len(lines) > _MAX_LINES:
        shown.append(f"// {len(lines) - _MAX_LINES} more lines; print(op) shows all")
    return "<pre>" + "\n".join([re.sub(_TOKENS, _mark_up, line) for line in shown]) + "</pre>"


def _lines_of(op: Operation) -> list[str]:
    reason = f"it holds more than {_MAX_OPS} ops; print(op) shows all"
    if next(islice(op.walk(), _MAX_OPS + 1, None), None) is None:
        try:
            return op.to_text(elide_elements_larger_than=_MAX_ELEMENTS, resources=False).rstrip("\n").split("\n")
        except MLIRError as error:
            reason = error.diagnostics[0].message
    inner = islice((each for region in op.regions for each in region.ops()), _MAX_LINES - 2)
    return [f"// Only an outline: {reason}", summarize(op), *[f"  {summarize(each)}" for each in inner]]


def _mark_up(token: re.Match[str]) -> str:
    from html import escape

    text = escape(token[0])
    return f'<span style="color:{_COLOURS[token.lastgroup]}">{text}</span>' if token.lastgroup else text
