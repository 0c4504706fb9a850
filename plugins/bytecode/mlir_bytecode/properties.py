"""The native form of an op's properties, which follows from its declaration.

Attributes come first, sorted by name, and then the native flags as declared. Version 6 ends with the operand and result
segment sizes as sparse arrays; version 5 has those among the attributes.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from mlir_builtin import NativeFlag, unit

if TYPE_CHECKING:
    from mlir_bytecode.encodings import EntryReader, EntryWriter
    from mlir_core import Operation

_NATIVE_SEGMENT_SIZES_VERSION = 6


class _Plan(NamedTuple):
    """The properties of an op class, in the order in which they are stored."""

    attributes: list[tuple[str, bool]]
    """Each name, and whether a file may lack it."""
    flags: list[str]
    segments: dict[str, Any]
    """For each property that holds segment sizes, the operands or results that it divides."""


@lru_cache(maxsize=4096)
def _plan(cls: type[Operation], has_native_segments: bool) -> _Plan:
    definition = cls.definition
    layouts = {"operandSegmentSizes": definition.operands, "resultSegmentSizes": definition.results}
    segments = {key: it for key, it in layouts.items() if has_native_segments and it.sizes_index is not None}
    flags = [field.key for field in definition.fields.values() if isinstance(field, NativeFlag)]
    attributes = [
        (field.key, field.is_optional or field.default is not None)
        for field in definition.properties
        if field.key not in segments and field.key not in flags
    ]
    return _Plan(attributes, flags, segments)


def has_properties(cls: type[Operation]) -> bool:
    """Whether ops of a registered class have an entry in the properties section."""
    return bool(cls.definition.properties)


def read_properties(cls: type[Operation], reader: EntryReader, version: int) -> dict[str, Any]:
    """The `properties` for `cls.create`, from a file of this bytecode `version`."""
    plan = _plan(cls, version >= _NATIVE_SEGMENT_SIZES_VERSION)
    properties: dict[str, Any] = {}
    for key, may_lack in plan.attributes:
        value = reader.read_optional_attribute() if may_lack else reader.read_attribute()
        if value is not None:
            properties[key] = value
    for key in plan.flags:
        properties[key] = reader.read_bool()
    for key, layout in plan.segments.items():
        properties[key] = reader.read_sparse_array(len(layout.fields))
    return properties


def write_properties(op: Operation, writer: EntryWriter) -> None:
    """Write the properties of a registered op, as version 6 has them."""
    plan = _plan(type(op), True)
    for key, may_lack in plan.attributes:
        value = op.find_attribute(key)
        if may_lack:
            writer.write_optional_attribute(value)
        elif value is None:
            raise op.error(f"needs the property '{key}'")
        else:
            writer.write_attribute(value)
    for key in plan.flags:
        writer.write_bool(op.find_attribute(key) is unit)
    for layout in plan.segments.values():
        writer.write_sparse_array(layout.sizes(op))
