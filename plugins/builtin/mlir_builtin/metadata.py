"""The `{-# ... #-}` block at the end of a file, which holds resources."""

from __future__ import annotations

from binascii import a2b_hex
from collections.abc import Iterator
from typing import Any

from mlir_builtin.hex_digits import HexDigits, hex_data
from mlir_builtin.verbatim import Verbatim
from mlir_core import Blob, Context, Document, IsolatedFromAbove, Operation, Parser
from mlir_core.asm import AliasState, Piece, keyword_or_string, quote
from mlir_core.support import ResourceSections, ResourceValue

__all__ = ["unclaimed_resources"]

_ALIGNMENT_BYTES = 4


def parse_metadata(parser: Parser) -> dict[str, int]:
    """Read what follows `{-#` into resources and the document. Gives the position of each external section."""
    section_starts: dict[str, int] = {}

    def parse_part() -> None:
        start = parser.position
        part = parser.parse_keyword()
        parser.expect(":")
        if part not in ("dialect_resources", "external_resources"):
            raise parser.error(
                f"the metadata can have 'dialect_resources' and 'external_resources', not '{part}'", start
            )
        parser.parse_list(lambda: _parse_section(parser, section_starts, of_dialect=part == "dialect_resources"), "{")

    if not parser.accept("#-}"):
        parser.parse_list(parse_part)
        parser.expect("#-}")
    return section_starts


def _parse_section(parser: Parser, section_starts: dict[str, int], of_dialect: bool) -> None:
    start = parser.position
    name = parser.parse_optional_keyword_or_string()
    if name is None:
        raise parser.error("expected the name of a section")
    parser.expect(":")
    claimed = of_dialect and parser.context.dialect(name) is not None and not parser.context.keeps_unknown(name)
    if of_dialect and not claimed and not parser.context.allow_unregistered:
        raise parser.error(parser.context.unknown_dialect_message(name, "this section"), start)
    if claimed and name != "builtin" and _is_bundled(parser.context, name):
        raise parser.error(f"the dialect '{name}' has no resources; those of dense_resource belong to 'builtin'", start)
    kept = parser.document.unclaimed_dialect_resources if of_dialect else parser.document.external_resources
    if claimed:  # Only to notice a key that is given twice.
        kept = parser.file_state.setdefault(parse_metadata, {})
    if not of_dialect:
        section_starts.setdefault(name, start)
        kept.setdefault(name, {})

    def parse_entry() -> None:
        key_start, key = parser.position, parser.parse_keyword_or_string()
        parser.expect(":")
        value = _parse_value(parser, key, must_be_blob=claimed)
        try:
            _add_entry(kept, name, key, value)
        except ValueError as problem:
            raise parser.error(str(problem), key_start) from None
        if of_dialect and isinstance(value, Blob) and (claimed or (name, key) in parser.resources):
            parser.resource(name, key).blob = kept[name][key] = value

    parser.parse_list(parse_entry, "{")


def _is_bundled(context: Context, dialect: str) -> bool:
    return all(entry.plugin.is_bundled for entry in context.plugins.named("dialects", dialect))


def _parse_value(parser: Parser, key: str, must_be_blob: bool) -> ResourceValue:
    start = parser.position
    if not must_be_blob and (word := parser.parse_optional_keyword("true", "false")):
        return word == "true"
    text = parser.parse_optional_string()
    try:
        if text is None or not parser.text.startswith('"0x', start):
            raise ValueError('expected a blob, written "0x" and hex digits')
        if len(header := a2b_hex(text[2 : 2 + 2 * _ALIGNMENT_BYTES])) < _ALIGNMENT_BYTES:
            raise ValueError("a blob starts with four bytes that hold its alignment")
        empty = Blob(b"", int.from_bytes(header, "little"))  # Only what is sure to be a blob may claim its data.
        return Blob(memoryview(hex_data(parser, text))[_ALIGNMENT_BYTES:], empty.alignment, mutable=True)
    except ValueError as problem:
        if must_be_blob or text is None:
            raise parser.error(f"the resource '{key}' is malformed: {problem}", start) from None
        return text


def _add_entry(sections: ResourceSections, section: str, key: str, value: ResourceValue) -> None:
    """Add `value` to a section. Raises `ValueError` if the key already has other data."""
    old = sections.setdefault(section, {}).setdefault(key, value)
    if old is not value and _content(old) != _content(value):
        raise ValueError(f"the resource key '{key}' of '{section}' is ambiguous, as it stands for different data")


def _content(value: ResourceValue) -> object:
    return (value.alignment, value.data) if isinstance(value, Blob) else value


def unclaimed_resources(op: Operation, state: AliasState, whole_file: bool) -> ResourceSections:
    """The resources of unregistered dialects that a print named; with `whole_file`, all those of its document.

    Their keys stand in text that cannot be edited, so a key with two meanings is an error at `op`.
    """
    kept = op.document.unclaimed_dialect_resources if whole_file and op.document else {}
    sections = {dialect: dict(entries) for dialect, entries in kept.items()}
    try:
        for resource in state.file_state.get(Verbatim, ()):
            if resource.blob is not None:
                _add_entry(sections, resource.dialect, resource.key, resource.blob)
        for resource, key in state.resource_keys.items():
            if key in sections.get(resource.dialect, ()):
                raise ValueError(f"the resource key '{key}' of '{resource.dialect}' is ambiguous")
    except ValueError as problem:
        raise op.error(f"cannot be written: {problem}") from None
    return sections


def print_metadata(op: Operation, state: AliasState) -> list[Piece]:
    """The metadata block that follows the finished text of `op`, or nothing if there are no resources."""
    if op.block is not None and not op.has_trait(IsolatedFromAbove):
        return []  # Such an op is a fragment, which cannot be read alone.
    by_dialect: ResourceSections = {}
    for resource, key in state.resource_keys.items():
        if resource.blob is not None:
            by_dialect.setdefault(resource.dialect, {})[key] = resource.blob
    for dialect, entries in unclaimed_resources(op, state, whole_file=op.block is None).items():
        by_dialect[dialect] = entries | by_dialect.get(dialect, {})
    external = Document.sections_to_write(op) if op.block is None else {}
    parts = {"dialect_resources": by_dialect, "external_resources": external}
    filled = {part: sections for part, sections in parts.items() if any(sections.values())}
    return ["\n{-#\n", *_spell_entries(filled, "  "), "\n#-}\n"] if filled else []


def _spell_entries(entries: dict[str, Any], indent: str) -> Iterator[Piece]:
    separator = ""
    for key, value in entries.items():
        if value == {}:
            continue
        yield f"{separator}{indent}{keyword_or_string(key)}: "
        separator = ",\n"
        if isinstance(value, dict):
            yield from ("{\n", *_spell_entries(value, indent + "  "), f"\n{indent}}}")
        elif isinstance(value, Blob):
            alignment = value.alignment.to_bytes(_ALIGNMENT_BYTES, "little")
            yield from ('"0x', alignment.hex().upper(), HexDigits(value.data), '"')
        elif isinstance(value, str):  # An escape keeps a string from being read as a blob.
            yield '"\\30' + quote(value)[2:] if value.startswith("0x") else quote(value)
        else:
            yield str(value).lower()
