"""What a format compiles to: closures that read into a dictionary, and closures that write from an object."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby
from types import CodeType
from typing import Any, NamedTuple

Found = dict[str, Any]
"""What has been read so far, by the keys of the variables."""

Read = Callable[[Any, Found], object]
Write = Callable[[Any, Any], object]
Test = Callable[[Any], object]


class Item(NamedTuple):
    """Something of the object that `printer.write` spells as it is."""

    get: Callable[[Any], object]


class Step(NamedTuple):
    """A compiled element."""

    read: Read | None = None
    writes: Sequence[str | Item | Write] = ()
    """Fixed text, items, and closures that take the printer and the object."""
    try_read: Read | None = None
    """Like `read`, but says whether the element was there. An element that can open a group has one."""
    is_present: Test | None = None
    """Whether the object has something to show here. An element that can anchor a group has one."""


class Variable(NamedTuple):
    """Something of an op, type or attribute that a format can name, and how its value is spelled."""

    key: str
    get: Callable[[Any], Any]
    parse: Callable[[Any], Any]
    print: Write | None = None
    """`None` if `printer.write` will do."""
    parse_optional: Callable[[Any], Any] | None = None
    is_set: Test | None = None
    """Whether a value is worth showing, if it may be left out."""
    absent: Any = None
    """The value when the text does not give one."""

    def presence(self) -> Test | None:
        """Whether an object's value is worth showing, if it may be left out."""
        get, is_set = self.get, self.is_set
        return None if is_set is None else lambda item: is_set(get(item))

    def step(self, space: str = "", *, may_be_missing: bool = False) -> Step:
        """The step that spells the variable after `space`."""
        key, get, parse, print, parse_optional, _, _ = self

        def read(parser: Any, found: Found) -> None:
            found[key] = parse(parser)

        def try_read(parser: Any, found: Found) -> bool:
            assert parse_optional is not None
            if (value := parse_optional(parser)) is not None:
                found[key] = value
            return value is not None

        writes = (space, Item(get) if print is None else lambda printer, item: print(printer, get(item)))
        return Step(try_read if may_be_missing else read, writes, try_read if parse_optional else None, self.presence())


def reader(steps: Sequence[Step]) -> Read:
    """Read the steps in order."""
    reads = [step.read for step in steps if step.read is not None]

    def read(parser: Any, found: Found) -> None:
        for read_step in reads:
            read_step(parser, found)

    return reads[0] if len(reads) == 1 else read


def writer(steps: Sequence[Step]) -> Write:
    """Write the steps in order, as straight-line code with one call of `printer.write` for each run of text and items.

    The source names the parts by number, so no text of a format is compiled.
    """
    parts = [part for step in steps for part in step.writes if part]
    scope: dict[str, Any] = {}

    def name(constant: object) -> str:
        scope[key := f"part{len(scope)}"] = constant
        return key

    lines = ["def write(printer, item):", "pass"]
    for is_closure, run in groupby(parts, callable):
        if is_closure:
            lines += [f"{name(write)}(printer, item)" for write in run]
        else:
            items = [f"{name(part.get)}(item)" if isinstance(part, Item) else name(part) for part in run]
            lines.append(f"printer.write({', '.join(items)})")
    exec(_compile("\n    ".join(lines)), scope)
    write: Write = scope["write"]
    return write


@cache
def _compile(source: str) -> CodeType:
    return compile(source, "<generated printer>", "exec")


def only_if(condition: Test, *steps: Step) -> Write:
    """Write the steps for an object that meets the condition."""
    write = writer(steps)
    return lambda printer, item: condition(item) and write(printer, item)


def any_of(tests: Sequence[Test | None]) -> Test | None:
    """Whether one of the tests holds; no test if there are none."""
    given = [test for test in tests if test is not None]
    if len(given) <= 1:
        return given[0] if given else None
    return lambda item: any(test(item) for test in given)
