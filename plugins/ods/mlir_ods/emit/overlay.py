"""Takes a hand-written overlay apart, as text, so that its parts can go into the generated module."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from textwrap import dedent, indent

from mlir_core import MLIRError
from mlir_core.support import suggestion
from mlir_ods.emit.layout import INDENT
from mlir_ods.emit.statements import Lines, declared_name
from mlir_ods.model import Definition, Op

_CONDITIONS = ("tablegen_class", "trait", "calls", "gap")
_PARAMETERS = ("Parameter", "OptionalParameter", "SelfType")


def facts_of(subject: Op | Definition) -> dict[str, Collection[str]]:
    """The values that each keyword of `extends` finds in a record."""
    return {
        "tablegen_class": subject.families,
        "trait": [trait.name for trait in subject.traits],
        "calls": subject.methods if isinstance(subject, Op) else (),
    }


class OverlayError(MLIRError):
    """A mistake in the overlay. The message starts with its file and line."""


@dataclass(frozen=True)
class Member:
    """A statement in a class body, with the comments above it."""

    name: str | None
    lines: Lines
    line: int
    called: str
    """The name that its value calls, such as `Operand`."""
    items: tuple[str, ...]
    """The items of its value, if that is a tuple."""


@dataclass(eq=False)
class Extension:
    """A class under `@extends`."""

    name: str
    line: int
    patterns: tuple[str, ...]
    conditions: dict[str, str]
    bases: list[str]
    docstring: Lines
    members: list[Member]
    comments: Lines
    supplies: set[str] = field(default_factory=set)
    """The names of its members and bases, inherited ones too."""
    has_parameters: bool = False

    @property
    def is_merged(self) -> bool:
        """Whether it names one class, and so merges with it. Otherwise it is a base of those that it selects."""
        return len(self.patterns) == 1 and not self.conditions and "*" not in self.patterns[0]

    def selects(self, name: str, subject: Op | Definition, gaps: Collection[str]) -> bool:
        found = facts_of(subject)
        root = "Operation" if isinstance(subject, Op) else subject.sort.title()
        return (
            (self.is_merged or root in self.supplies)
            and any(fnmatchcase(name, pattern) for pattern in self.patterns or "*")
            and all(
                any(wanted in gap for gap in gaps) if key == "gap" else wanted in found[key]
                for key, wanted in self.conditions.items()
            )
        )


class Overlay:
    """The parts of an overlay; by default, of an empty one. It imports from the output as one of `own_modules`."""

    def __init__(self, text: str = "", path: str = "", own_modules: Collection[str] = ()) -> None:
        self.path, self._own_modules = path, own_modules
        self._text = text.replace("\r\n", "\n").replace("\r", "\n")
        self._lines = self._text.split("\n")
        self.extensions: list[Extension] = []
        self.statements: list[Lines] = []
        """What is copied as it stands."""
        self.names: set[str] = set()
        """What it defines at the top level."""
        self.imports: list[tuple[str, str]] = []
        """The module and name of each import. The name is empty for a whole module."""
        self.generated_names: dict[str, int] = {}
        """What it imports from the output, with the line."""
        self.replacements: dict[str, tuple[Lines, int]] = {}
        self.directives: dict[str, int] = {}
        self._supplies: dict[str, set[str]] = {}
        try:
            body = ast.parse(self._text).body
        except (SyntaxError, ValueError) as problem:
            raise self.error(getattr(problem, "lineno", None), getattr(problem, "msg", str(problem))) from None
        for node, lines in self._with_comments(body, 0):
            self._read(node, lines)

    def error(self, line: int | None, message: str) -> OverlayError:
        return OverlayError(f"{self.path}:{line}: {message}" if line else f"{self.path}: {message}")

    def line_of(self, code: str) -> int | None:
        """The number of the overlay's line with this text, if it has just one."""
        numbers = [number for number, line in enumerate(self._lines, 1) if line.strip() == code.strip()]
        return numbers[0] if len(numbers) == 1 else None

    def check_exists(self, name: str, line: int, noun: str, existing: Collection[str]) -> None:
        if name not in existing:
            raise self.error(line, f"there is no {noun} '{name}'{suggestion(name, existing)}")

    def _with_comments(self, body: Sequence[ast.stmt], start: int) -> Iterator[tuple[ast.stmt, Lines]]:
        """Each statement with its lines and the comments above it, which come after line `start`."""
        for node in body:
            first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
            if first <= start:
                raise self.error(first, "give each statement a line of its own")
            comments = [line for line in self._lines[start : first - 1] if line.lstrip().startswith("#")]
            start = node.end_lineno or first
            yield node, comments + self._lines[first - 1 : start]

    def _source(self, node: ast.AST) -> str:
        return ast.get_source_segment(self._text, node) or ""

    def _read(self, node: ast.stmt, lines: Lines) -> None:
        match node:
            case ast.Expr(ast.Constant()) | ast.ImportFrom("mlir_ods" | "__future__"):
                pass
            case ast.ImportFrom(module, aliases, level) if module in self._own_modules:
                if any(alias.asname for alias in aliases):
                    raise self.error(node.lineno, "import a generated name as it is, without `as`")
                self.generated_names |= {alias.name: alias.lineno for alias in aliases}
            case ast.ImportFrom(module, aliases, level):
                self.imports += [("." * level + (module or ""), ast.unparse(alias)) for alias in aliases]
            case ast.Import(aliases):
                if own := [alias.name for alias in aliases if alias.name in self._own_modules]:
                    raise self.error(
                        node.lineno, f"write `from {own[0]} import ...`, as the overlay becomes part of it"
                    )
                self.imports += [(ast.unparse(alias), "") for alias in aliases]
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("replaces"), [value])):
                comments = [line for line in lines if line.startswith("#")]
                code = self._source(value)
                code = f"({code})" if "\n" in code and not isinstance(value, ast.Call) else code
                self.replacements[name] = [*comments, *f"{name} = {code}".split("\n")], node.lineno
            case ast.FunctionDef(name, decorator_list=[ast.Name("replaces")]):
                self.replacements[name] = [line for line in lines if not line.startswith("@")], node.lineno
            case ast.ClassDef():
                self._read_class(node, lines)
            case _:
                self.statements.append(lines)
                self.names.update(filter(None, [declared_name(node)]))
                for inner in ast.walk(node):
                    match inner:
                        case ast.Call(ast.Attribute(_, "directive"), [ast.Constant(str(name)), *_]):
                            self.directives[name] = inner.lineno

    def _read_class(self, node: ast.ClassDef, lines: Lines) -> None:
        self.names.add(node.name)
        bases = [self._source(base) for base in node.bases]
        header_end = max([node.lineno, *(base.end_lineno or 0 for base in node.bases)])
        members = [self._member(*pair) for pair in self._with_comments(node.body, header_end)]
        supplies = {*bases, *(each.name for each in members if each.name), *(each.called for each in members)}
        supplies = self._supplies[node.name] = supplies.union(*(self._supplies.get(base, ()) for base in bases))
        match node.decorator_list:
            case [ast.Call(ast.Name("extends")) as marker]:
                pass
            case decorators:
                if any(self._source(each).startswith("extends") for each in decorators):
                    raise self.error(node.lineno, "write @extends(...) once, as the class's only decorator")
                self.statements.append(lines)
                return
        patterns, conditions = self._selection(marker)
        docstring = members.pop(0).lines if ast.get_docstring(node) is not None else []
        members = [member for member in members if member.lines[-1].strip() not in ("pass", "...")]
        comments = lines[: len(lines) - 1 - (node.end_lineno or 0) + marker.lineno]
        extension = Extension(node.name, marker.lineno, patterns, conditions, bases, docstring, members, comments)
        extension.supplies, extension.has_parameters = supplies, not supplies.isdisjoint(_PARAMETERS)
        self.extensions.append(extension)
        if not extension.is_merged:
            if supplies.isdisjoint(("Operation", "Type", "Attribute")):
                raise self.error(node.lineno, f"{node.name} must inherit from Operation, Type or Attribute")
            self.statements.append(comments + self._lines[node.lineno - 1 : node.end_lineno])

    def _selection(self, marker: ast.Call) -> tuple[tuple[str, ...], dict[str, str]]:
        def text(node: ast.expr) -> str:
            if not (isinstance(node, ast.Constant) and isinstance(node.value, str)):
                raise self.error(node.lineno, "`extends` takes only plain strings, as the importer reads it unrun")
            return node.value

        for keyword in marker.keywords:
            self.check_exists(keyword.arg or "**", keyword.lineno, "keyword of `extends` called", _CONDITIONS)
        if not (marker.args or marker.keywords):
            raise self.error(marker.lineno, 'say what this extends, as in @extends("toy.add")')
        return tuple(map(text, marker.args)), {keyword.arg or "": text(keyword.value) for keyword in marker.keywords}

    def _member(self, node: ast.stmt, lines: Lines) -> Member:
        value = node.value if isinstance(node, ast.Assign | ast.AnnAssign) else None
        called = value.func.id if isinstance(value, ast.Call) and isinstance(value.func, ast.Name) else ""
        items = tuple(map(self._source, value.elts)) if isinstance(value, ast.Tuple | ast.List) else ()
        if node.col_offset != len(INDENT):
            lines = indent(dedent("\n".join(lines)), INDENT).split("\n")
        return Member(declared_name(node), lines, node.lineno, called, items)
