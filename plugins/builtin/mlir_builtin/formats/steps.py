"""What a format compiles to: closures that read into a dictionary, and closures that write from an object."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby
from operator import methodcaller
from types import CodeType
from typing import Any, NamedTuple, cast

Found = dict[str, Any]
"""What has been read so far, by the keys of the variables."""
_UNUSED = "`"
"""A key that no variable has, for the steps that read nothing worth keeping."""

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
    direct: tuple[str, Callable[[Any], Any]] | None = None
    """If all that `read` does is to store what a function of the parser gives: the key and that function."""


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
        opens = try_read if parse_optional else None
        if may_be_missing:
            return Step(try_read, writes, opens, self.presence())
        return Step(read, writes, opens, self.presence(), (key, parse))


def literal_step(token: str, space: str) -> Step:
    """The step that spells a keyword or a punctuation mark after `space`."""
    expect = methodcaller("expect", token)
    return Step(
        lambda parser, _: expect(parser),
        [space + token],
        lambda parser, _: parser.accept(token),
        direct=(_UNUSED, expect),
    )


def reader(steps: Sequence[Step], finish: Callable[[Any, Found], Any] | None = None) -> Callable[..., Any]:
    """Read the steps in order, into a new dictionary unless one is given. Gives what `finish` makes of that."""
    reads: list[tuple[str | None, Any]] = [step.direct or (None, step.read) for step in steps if step.read]

    def read(parser: Any, found: Found | None = None) -> Any:
        found = {} if found is None else found
        for key, read_step in reads:
            if key is None:
                read_step(parser, found)
            else:
                found[key] = read_step(parser)
        return finish and finish(parser, found)

    return read


def writer(steps: Sequence[Step]) -> Write:
    """Write the steps in order, as straight-line code with one call of `printer.write` for each run of text and items.

    The source names the parts by number, so no text of a format is compiled.
    """
    parts = [part for step in steps for part in step.writes if part]
    if len(parts) <= 1 and all(map(callable, parts)):
        return cast("Write", parts[0] if parts else _write_nothing)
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


def _write_nothing(printer: Any, item: Any) -> None:
    pass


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
