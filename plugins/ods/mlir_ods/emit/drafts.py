"""Builds drafts of the module, as the kernel is the judge of what works, and leaves out what it refuses."""

from __future__ import annotations

import re
import sys
import traceback
from collections.abc import Mapping
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from types import ModuleType
from typing import Any

from mlir_core import Attribute, AttributeParser, Context, DeclarationError, MLIRError, Operation, Type
from mlir_ods.emit.definitions import directives_in
from mlir_ods.emit.module import Output, Refusals, write_draft
from mlir_ods.emit.overlay import Overlay, facts_of
from mlir_ods.emit.rehearsal import rehearse
from mlir_ods.model import Definition, Dialect, Op

_DRAFT = "_imported_dialect"
_NOUNS = {"tablegen_class": "TableGen class", "trait": "trait", "calls": "C++ function"}


def write_module(dialect: Dialect, context: Context, path: Path, overlay: Overlay | None = None) -> Output:
    """The dialect as the source of a plugin that loads, once it is saved at `path`."""
    refusals = Refusals()
    while True:
        draft = write_draft(dialect, context, path, Overlay(), refusals)
        try:
            names, failures = rehearse(draft.code, draft.scope.imported())
        except SyntaxError as problem:
            raise MLIRError(f"the records make no valid dialect: {problem}") from None
        formats = _try_classes(draft, names, failures, context)
        if not failures:
            break
        _refuse(draft, failures, refusals)
    if overlay is not None:
        draft = write_draft(dialect, context, path, overlay, refusals)
        _check_references(dialect, draft, overlay)
        formats = _run(draft, overlay, context)
    refusals.formats = {draft.names[name]: f"syntax, as {_reason(problem)}" for name, problem in formats.items()}
    return write_draft(dialect, context, path, overlay or Overlay(), refusals) if formats else draft


def _reason(problem: Exception) -> str:
    return re.split(r"[;\n]", re.sub(r"^in [\w ]+: ", "", str(problem)))[0]


def _refuse(draft: Output, failures: Mapping[str, Exception], refusals: Refusals) -> None:
    """Take a step back for the classes that failed. What uses a failed class may well work once that is gone."""
    failed = {draft.names[name]: problem for name, problem in failures.items() if name in draft.names}
    enums = {key: problem for key, problem in failed.items() if "." not in key}
    definitions = {key: problem for key, problem in failed.items() if key[0] in "!#"}
    if not failed:
        raise MLIRError(f"the records make no valid dialect: {next(iter(failures.values()))}")
    cause = next(iter(failures.values()))
    for key, problem in (enums or dict(list(definitions.items())[:1]) or failed).items():
        is_last_step = key in refusals.declarations or key in enums
        lost = "class" if is_last_step else "parameters" if definitions else "constraints and syntax"
        refusals.declarations[key] = f"{lost}, as {_reason(cause if isinstance(problem, NameError) else problem)}"


def _try_classes(
    draft: Output, names: Mapping[str, Any], failures: dict[str, Exception], context: Context
) -> dict[str, Exception]:
    """Use each class, as the kernel checks one only then. Adds to `failures`, and gives the ops whose format fails."""
    formats: dict[str, Exception] = {}
    for name in draft.names:
        cls = names.get(name, object)
        try:
            if issubclass(cls, Type | Attribute) and (cls.syntax is not None or cls.grammar is not None):
                _compile_format(cls, context)
            definition = cls.definition if issubclass(cls, Operation) else None
        except DeclarationError as problem:
            failures[name] = problem
            continue
        try:
            _ = definition and definition.has_custom_form and definition.has_declarative_form
        except DeclarationError as problem:
            formats[name] = problem
    return formats


def _compile_format(cls: type[Type | Attribute], context: Context) -> None:
    """Start to read an empty text, for which the kernel first compiles the class's format."""
    with suppress(MLIRError, ValueError):
        cls.parse(AttributeParser(context, ""))


# With an overlay


def _check_references(dialect: Dialect, draft: Output, overlay: Overlay) -> None:
    """Raise an error if the overlay names what the records do not have."""
    scope = draft.scope
    titles = [dialect.name, *(title for title in draft.names.values() if "." in title)]
    subjects: list[Op | Definition] = [*dialect.ops, *dialect.definitions.values()]
    for extension, selected in scope.selected.items():
        for pattern in extension.patterns:
            if not any(fnmatchcase(title, pattern) for title in titles):
                overlay.check_exists(pattern, extension.line, "op, type or attribute", titles)
        for key, noun in _NOUNS.items():
            if key in extension.conditions:
                known = {name for subject in subjects for name in facts_of(subject)[key]}
                overlay.check_exists(extension.conditions[key], extension.line, noun, known)
        if not selected:
            raise overlay.error(extension.line, f"nothing meets all the conditions of {extension.name}")
    for name, (_, line) in overlay.replacements.items():
        overlay.check_exists(name, line, "generated constraint or type function", scope.replaceable)
    for name, line in overlay.generated_names.items():
        overlay.check_exists(name, line, "generated name", scope.own_names)
    used = {*directives_in(draft.code), *(name for subject in subjects for name in directives_in(subject.syntax))}
    for name, line in overlay.directives.items():
        overlay.check_exists(name, line, "format with the directive", used)


def _run(draft: Output, overlay: Overlay, context: Context) -> dict[str, Exception]:
    """Run the module, and give the ops whose format from the records fails. Any other failure is the overlay's."""
    module = sys.modules[_DRAFT] = ModuleType(_DRAFT)
    module.__file__ = str(draft.scope.path)
    try:
        exec(compile(draft.code, _DRAFT, "exec", dont_inherit=True), vars(module))
    except Exception as problem:
        lines, frames = draft.code.split("\n"), traceback.extract_tb(problem.__traceback__)
        numbers = [frame.lineno for frame in frames if frame.filename == _DRAFT and frame.lineno]
        line = next(filter(None, (overlay.line_of(lines[number - 1]) for number in reversed(numbers))), None)
        raise overlay.error(line, f"{type(problem).__name__}: {problem}") from None
    finally:
        del sys.modules[_DRAFT]
    failures: dict[str, Exception] = {}
    formats = _try_classes(draft, vars(module), failures, context)
    for name, failure in (failures | formats).items():
        for extension in reversed([each for each, names in draft.scope.selected.items() if draft.names[name] in names]):
            if name in failures or "syntax" in extension.supplies:
                raise overlay.error(extension.line, str(failure))
        if name in failures:
            raise overlay.error(None, str(failure))
    return formats
