"""Reads the resources of dialects and the external sections, without copying a blob."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from mlir_bytecode.layout import BOOL, STRING, Section
from mlir_bytecode.reader.container import Container, expect_end
from mlir_bytecode.streams import ByteReader
from mlir_core import Blob, Document, Resource


def read_resources(container: Container, document: Document) -> list[Resource]:
    """The handles that attributes refer to by number. What no loaded dialect owns goes into `document`."""
    if not container.sections.keys() & {Section.RESOURCES, Section.RESOURCE_SIZES}:
        return []
    index, data = container.require(Section.RESOURCE_SIZES), container.require(Section.RESOURCES)
    context = document.context
    external_keys, dialect_keys = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)

    def read_group(seen: set[str]) -> Iterator[tuple[str, Blob | str | bool | None]]:
        for _ in range(index.read_count()):
            key, body = container.read_string(index), data.split(index.read_varint())
            if key in seen:
                raise index.error(f"the resource key '{key}' is ambiguous, as the file has it twice")
            seen.add(key)
            kind = index.read_byte()
            if kind > STRING:
                raise index.error(f"no kind of resource has the code {kind}", index.position - 1)
            yield key, None if body.at_end() else _read_value(container, body, kind)
            expect_end(body, f"the resource '{key}'")

    for _ in range(index.read_count()):
        section = document.external_resources.setdefault(name := container.read_string(index), {})
        for key, value in read_group(external_keys[name]):
            if value is None:
                raise index.error(f"the external resource '{key}' has no value")
            section[key] = value

    handles = []
    while not index.at_end():
        dialect = container.read_dialect(index)
        is_known = context.dialect(dialect) is not None and not context.keeps_unknown(dialect)
        if not is_known and not context.allow_unregistered:
            raise index.error(context.unknown_dialect_message(dialect, "this group of resources"))
        for key, value in read_group(dialect_keys[dialect]):
            handles.append(context.resources.declare(key, dialect))
            if value is None:
                continue
            if not is_known:
                document.unclaimed_dialect_resources.setdefault(dialect, {})[key] = value
            if isinstance(value, Blob):
                handles[-1].blob = value
            elif is_known:
                raise index.error(f"the resource '{key}' of the dialect '{dialect}' must be a blob")
    expect_end(data, "the resources")
    return handles


def _read_value(container: Container, body: ByteReader, kind: int) -> Blob | str | bool:
    if kind == BOOL:
        return body.read_bool()
    if kind == STRING:
        return container.read_string(body)
    start, alignment, size = body.position, body.read_varint(), body.read_varint()
    body.align(alignment)
    try:
        return Blob(body.read_bytes(size), alignment)
    except ValueError as problem:
        raise body.error(str(problem), start) from None
