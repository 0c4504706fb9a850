"""The native form of an op's properties, which follows from its declaration.

Attributes come first, sorted by name. Version 6 then has the operand and result segment sizes as sparse arrays;
version 5 has them among the attributes.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mlir_bytecode.encodings import EntryReader, EntryWriter
    from mlir_core import Operation

_NATIVE_SEGMENT_SIZES_VERSION = 6


def has_properties(cls: type[Operation]) -> bool:
    """Whether ops of a registered class have an entry in the properties section."""
    return bool(cls.definition.properties)


def _segment_counts(cls: type[Operation]) -> dict[str, int]:
    definition = cls.definition
    layouts = {"operandSegmentSizes": definition.operands, "resultSegmentSizes": definition.results}
    return {key: len(layout.fields) for key, layout in layouts.items() if layout.sizes_index is not None}


def read_properties(cls: type[Operation], reader: EntryReader, version: int) -> dict[str, Any]:
    """The `properties` for `cls.create`, from a file of this bytecode `version`."""
    segments = _segment_counts(cls) if version >= _NATIVE_SEGMENT_SIZES_VERSION else {}
    properties: dict[str, Any] = {}
    for field in cls.definition.properties:
        if field.key not in segments:
            is_optional = field.is_optional or field.default is not None
            value = reader.read_optional_attribute() if is_optional else reader.read_attribute()
            if value is not None:
                properties[field.key] = value
    for key, count in segments.items():
        properties[key] = reader.read_sparse_array(count)
    return properties


def write_properties(op: Operation, writer: EntryWriter) -> None:
    """Write the properties of a registered op, as version 6 has them."""
    definition, segments = op.definition, _segment_counts(type(op))
    for field in definition.properties:
        if field.key not in segments:
            value = op.find_attribute(field.key)
            if field.is_optional or field.default is not None:
                writer.write_optional_attribute(value)
            elif value is None:
                raise op.error(f"needs the property '{field.key}'")
            else:
                writer.write_attribute(value)
    for layout in (definition.operands, definition.results):
        if layout.sizes_index is not None:
            writer.write_sparse_array(layout.sizes(op))
