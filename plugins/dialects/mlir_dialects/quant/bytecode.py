"""LLVM's bytecode encodings of the quantized types."""

from enum import IntEnum
from typing import Any

from mlir_builtin import DenseElementsAttr, FloatType, IntegerType, f64
from mlir_bytecode import DialectEncoding, EntryReader, EntryWriter
from mlir_core import Type, check_expansion
from mlir_dialects.quant.types import AnyQuantizedType, CalibratedQuantizedType
from mlir_dialects.quant.uniform import (
    UniformQuantizedPerAxisType,
    UniformQuantizedSubChannelType,
    UniformQuantizedType,
)


class _Code(IntEnum):
    ANY = 1
    ANY_WITH_EXPRESSED_TYPE = 2
    CALIBRATED = 3
    UNIFORM = 4
    PER_AXIS = 5
    SUB_CHANNEL = 6


_HEAD, _RANGE = ("is_signed", "storage_type", "expressed_type"), ("storage_min", "storage_max")
_LAYOUTS: dict[_Code, tuple[type[Type], tuple[str, ...]]] = {
    _Code.ANY: (AnyQuantizedType, ("is_signed", "storage_type", *_RANGE)),
    _Code.ANY_WITH_EXPRESSED_TYPE: (AnyQuantizedType, (*_HEAD, *_RANGE)),
    _Code.CALIBRATED: (CalibratedQuantizedType, ("expressed_type", "min", "max")),
    _Code.UNIFORM: (UniformQuantizedType, (*_HEAD, "scale", "zero_point", *_RANGE)),
    _Code.PER_AXIS: (UniformQuantizedPerAxisType, (*_HEAD, "quantized_dimension", *_RANGE, "scales", "zero_points")),
    _Code.SUB_CHANNEL: (
        UniformQuantizedSubChannelType,
        (*_HEAD, *_RANGE, "quantized_dimensions", "block_sizes", "scale_elements", "zero_point_elements"),
    ),
}
"""The class behind each code, and its fields in the order in which they are stored."""


def _write_field(writer: EntryWriter, name: str, value: Any) -> None:
    match value:
        case tuple():
            writer.write_list(value, lambda item: _write_field(writer, name, item))
        case Type():
            writer.write_type(value)
        case DenseElementsAttr():
            writer.write_attribute(value)
        case float():
            writer.write_integer(f64.format.from_number(value), 64)
        case _ if name in ("is_signed", "quantized_dimension"):
            writer.write_varint(int(value))
        case _:
            writer.write_signed_varint(value)


def _read_field(reader: EntryReader, name: str) -> Any:
    match name:
        case "is_signed" | "quantized_dimension":
            return reader.read_varint()
        case "storage_type" | "expressed_type":
            return reader.read_type(IntegerType if name == "storage_type" else FloatType)
        case "scale" | "min" | "max":
            return f64.format.to_float(reader.read_integer(64))
        case "scales":
            return reader.read_list(lambda: _read_field(reader, "scale"))
        case "zero_points" | "quantized_dimensions" | "block_sizes":
            return reader.read_list(reader.read_signed_varint)
        case "scale_elements" | "zero_point_elements":
            return reader.read_attribute(DenseElementsAttr)
    return reader.read_signed_varint()


def _sub_channel_type(
    scale_elements: DenseElementsAttr,
    zero_point_elements: DenseElementsAttr,
    quantized_dimensions: list[int],
    block_sizes: list[int],
    **fields: Any,
) -> Type:
    found = scale_elements.shaped_type.element_type, zero_point_elements.shaped_type.element_type
    if found != (fields["expressed_type"], fields["storage_type"]) or scale_elements.shape != zero_point_elements.shape:
        raise ValueError("the scales and zero points do not match each other, or the quantized type")
    if scale_elements.is_splat:
        check_expansion(64 * scale_elements.element_count, "the scales of a quantized type")
    return UniformQuantizedSubChannelType(
        scales=scale_elements.elements,
        zero_points=zero_point_elements.elements,
        blocks=list(zip(quantized_dimensions, block_sizes, strict=True)),
        shape=scale_elements.shape,
        **fields,
    )


class QuantEncoding(DialectEncoding):
    def write_type(self, type: Type, writer: EntryWriter) -> bool:
        code = next((code for code, (kind, _) in _LAYOUTS.items() if isinstance(type, kind)), None)
        if code is None:
            return False
        if isinstance(type, AnyQuantizedType) and type.expressed_type is not None:
            code = _Code.ANY_WITH_EXPRESSED_TYPE
        writer.write_varint(code)
        for name in _LAYOUTS[code][1]:
            _write_field(writer, name, getattr(type, name))
        return True

    def read_type(self, reader: EntryReader) -> Type:
        code = _Code(reader.read_varint())
        kind, names = _LAYOUTS[code]
        fields = {name: _read_field(reader, name) for name in names}
        if fields.get("is_signed", 0) > 1:
            raise ValueError(f"a quantized type has the unknown flags {fields['is_signed']}")
        return _sub_channel_type(**fields) if code is _Code.SUB_CHANNEL else kind(**fields)


encoding = QuantEncoding()
