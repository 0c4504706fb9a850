"""Calls the plugins that own sections of a file's `external_resources`, whatever the file's format."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from mlir_core import Diagnostic, MLIRError, Operation
from mlir_core.support import ResourceSections, ResourceValue, blaming


def read_sections(
    op: Operation, sections: ResourceSections, refuse: Callable[[str, str], MLIRError] | None = None
) -> None:
    """Hand each plugin its section of the file of `op`. `refuse(section, message)` locates an error."""
    for entry in op.context.plugins.entries("resource_sections"):
        if entry.name not in sections:
            continue
        section = entry.load()
        lead = f"cannot read the resource section '{entry.name}': "
        error = partial(refuse, entry.name) if refuse else partial(_error_at, op)
        with blaming(op.context, section, error, lead):
            try:
                section.read(op, dict(sections[entry.name]))
            except ValueError as problem:
                raise error(f"{lead}{problem}") from problem


def sections_to_write(op: Operation) -> ResourceSections:
    """What plugins write for a file that holds `op`, and the other sections as they were read."""
    sections = dict(op.document.external_resources) if op.document else {}
    for entry in op.context.plugins.entries("resource_sections"):
        section = entry.load()
        with blaming(op.context, section, lead=f"cannot write the resource section '{entry.name}': "):
            if (entries := section.write(op)) is not None:
                sections[entry.name] = _checked(entries)
    return {name: entries for name, entries in sections.items() if entries}


def _error_at(op: Operation, message: str) -> MLIRError:
    return MLIRError(Diagnostic(message, op.location))


def _checked(entries: Mapping[str, ResourceValue]) -> dict[str, ResourceValue]:
    for key, value in entries.items():
        if not (isinstance(key, str) and isinstance(value, ResourceValue)):
            raise TypeError(f"an entry maps a str to a Blob, str or bool, not {key!r} to {type(value).__name__}")
    return dict(entries)
