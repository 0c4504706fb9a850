"""The codes of VHLO's types and attributes. Each is read as the plain one, and written from a wrapper around that."""

from __future__ import annotations

from operator import attrgetter
from typing import Any, TypeVar

from mlir_builtin import (
    ArrayAttr,
    ComplexType,
    DenseElementsAttr,
    DictionaryAttr,
    FloatAttr,
    FloatType,
    FunctionType,
    IntegerAttr,
    IntegerType,
    MemRefType,
    RankedTensorType,
    Signedness,
    StringAttr,
    SymbolRefAttr,
    TupleType,
    TypeAttr,
    UnrankedTensorType,
    false,
    i1,
    i32,
    index,
    none,
    true,
)
from mlir_bytecode import EntryReader, EntryWriter
from mlir_core import Attribute, Dialect, Parameter, Type
from mlir_dialects.quant import UniformQuantizedPerAxisType, UniformQuantizedType
from mlir_stablehlo.files import fields
from mlir_stablehlo.files.fields import DIMS, DOUBLE, SIGNED, STRING, UNSIGNED, Field, enum, listed, optional, record
from mlir_stablehlo.stablehlo import attributes as hlo
from mlir_stablehlo.stablehlo import enums
from mlir_stablehlo.stablehlo.types import FutureType, TokenType

T = TypeVar("T")

vhlo = Dialect("vhlo")


@vhlo.type("versioned")
class VersionedType(Type):
    """A type that is to be written in VHLO's encoding."""

    plain = Parameter(Type)


@vhlo.attribute("versioned")
class VersionedAttr(Attribute):
    """An attribute that is to be written in VHLO's encoding."""

    plain = Parameter(Attribute)


@vhlo.attribute("api_version")
class ApiVersionAttr(Attribute):
    """The `api_version` of a `custom_call`, which is a plain integer outside VHLO."""

    value = Parameter(enums.CustomCallApiVersion)


def versioned(attribute: Attribute) -> Attribute:
    """What to write for `attribute`. One that VHLO lacks is written in its own dialect."""
    return attribute if code_of(attribute) is None else VersionedAttr(attribute)


def expect(kind: type[T], found: object) -> T:
    if not isinstance(found, kind):
        raise ValueError(f"expected {kind.__name__}, but got {type(found).__name__}")
    return found


def _same(value: T) -> T:
    return value


_TYPE = fields.TYPE.converted(_same, VersionedType)
_ATTRIBUTE = fields.ATTRIBUTE.converted(_same, versioned)
_OPTIONAL_ATTRIBUTE = fields.OPTIONAL_ATTRIBUTE.converted(_same, lambda it: None if it is None else versioned(it))
_NAME = _ATTRIBUTE.converted(lambda name: expect(StringAttr, name).value, StringAttr)
_ARRAY = _ATTRIBUTE.converted(lambda array: expect(ArrayAttr, array).elements, ArrayAttr)
_MESH_OR_SYMBOL = _ATTRIBUTE.converted(
    lambda mesh: SymbolRefAttr(mesh.value) if isinstance(mesh, StringAttr) else mesh,
    lambda mesh: StringAttr(mesh.root) if isinstance(mesh, SymbolRefAttr) else mesh,
)


def _number(cls: type[IntegerAttr | FloatAttr], bits: str) -> Field:
    def read(reader: EntryReader) -> Attribute:
        type: Any = reader.read_type(FloatType if cls is FloatAttr else Type)
        if cls is IntegerAttr and type is not index:
            expect(IntegerType, type)
        return cls.from_bits(reader.read_integer(type.width), type)

    def write(writer: EntryWriter, number: Any) -> None:
        _TYPE.write(writer, number.type)
        writer.write_integer(getattr(number, bits), number.type.width)

    return Field(read, write)


def _read_tensor(reader: EntryReader) -> Attribute:
    type = reader.read_type(RankedTensorType)
    return DenseElementsAttr.from_bytes(reader.read_blob(), type)


def _write_tensor(writer: EntryWriter, tensor: DenseElementsAttr) -> None:
    _TYPE.write(writer, tensor.type)
    writer.write_blob(tensor.raw)


def _quantized(is_signed: int, storage: Any, expressed: Any, *rest: Any) -> Type:
    scale, zero_point, least, most = rest
    return UniformQuantizedType(
        storage, expressed, scale, zero_point, is_signed=is_signed & 1, storage_min=least, storage_max=most
    )


def _quantized_per_axis(is_signed: int, storage: Any, expressed: Any, *rest: Any) -> Type:
    axis, least, most, scales, zero_points = rest
    return UniformQuantizedPerAxisType(
        storage, expressed, scales, zero_points, axis, is_signed=is_signed & 1, storage_min=least, storage_max=most
    )


def _named(names: str) -> Any:
    """Splits an item into these of its properties."""
    return lambda item: [getattr(item, name) for name in names.split()]


_STORAGE, _RANGE = "is_signed storage_type expressed_type", "storage_min storage_max"
_BOOLEAN, _ENCODED_TENSOR = 2, 21

_ATTRIBUTES: dict[int, tuple[type[Attribute], Field]] = {
    1: (ArrayAttr, record(ArrayAttr, listed(_ATTRIBUTE))),
    5: (ApiVersionAttr, record(lambda case: IntegerAttr(case.value, i32), enum(enums.CustomCallApiVersion))),
    6: (DictionaryAttr, record(DictionaryAttr, listed(record(lambda *pair: pair, _NAME, _ATTRIBUTE, split=_same)))),
    8: (FloatAttr, _number(FloatAttr, "bits")),
    9: (IntegerAttr, _number(IntegerAttr, "value")),
    14: (StringAttr, STRING.converted(StringAttr, attrgetter("value"))),
    15: (DenseElementsAttr, Field(_read_tensor, _write_tensor)),
}
_PLAIN_ATTRIBUTES: dict[int, tuple[Any, ...]] = {
    3: (hlo.ComparisonDirectionAttr, enum(enums.ComparisonDirection)),
    4: (hlo.ComparisonTypeAttr, enum(enums.ComparisonType)),
    7: (hlo.FftTypeAttr, enum(enums.FftType)),
    10: (hlo.OutputOperandAliasAttr, DIMS, SIGNED, DIMS),
    11: (hlo.PrecisionAttr, enum(enums.Precision)),
    12: (hlo.RngAlgorithmAttr, enum(enums.RngAlgorithm)),
    13: (hlo.RngDistributionAttr, enum(enums.RngDistribution)),
    16: (hlo.TransposeAttr, enum(enums.Transpose)),
    17: (TypeAttr, _TYPE),
    18: (hlo.TypeExtensionsAttr, DIMS),
    19: (hlo.ResultAccuracyModeAttr, enum(enums.ResultAccuracyMode)),
    20: (hlo.ResultAccuracyAttr, DOUBLE, DOUBLE, SIGNED, _ATTRIBUTE),
    21: (hlo.SubAxisInfoAttr, SIGNED, SIGNED),
    22: (hlo.AxisRefAttr, _NAME, optional(UNSIGNED, _ATTRIBUTE)),
    23: (hlo.ReplicaGroupMeshAxesAttr, _MESH_OR_SYMBOL, _ATTRIBUTE),
    24: (hlo.MeshAxisAttr, _NAME, SIGNED),
    25: (hlo.MeshAttr, _ARRAY, _OPTIONAL_ATTRIBUTE),
}
"""Those whose fields are their parameters."""
_ATTRIBUTES |= {code: (row[0], record(*row)) for code, row in _PLAIN_ATTRIBUTES.items()}

_FLOATS = {
    2: "bf16", 3: "f16", 4: "f32", 5: "f64", 6: "f8E4M3FN", 7: "f8E5M2", 27: "f8E4M3FNUZ", 28: "f8E5M2FNUZ",
    29: "f8E4M3B11FNUZ", 34: "tf32", 35: "f8E4M3", 36: "f8E3M4", 37: "f4E2M1FN", 38: "f6E2M3FN", 39: "f6E3M2FN",
    40: "f8E8M0FNU",
}  # fmt: skip
_SCALARS: dict[int, Type] = {
    0: i1, 9: index, 22: TokenType(), 31: IntegerType(2), 32: IntegerType(2, Signedness.UNSIGNED), 33: none,
    **{code: FloatType(name) for code, name in _FLOATS.items()},
    **{10 + step: IntegerType(4 << step) for step in range(5)},
    **{15 + step: IntegerType(4 << step, Signedness.UNSIGNED) for step in range(5)},
}  # fmt: skip
_TYPES: dict[int, tuple[type[Type], Field]] = {
    1: (ComplexType, record(ComplexType, _TYPE)),
    8: (FunctionType, record(FunctionType, listed(_TYPE), listed(_TYPE))),
    20: (RankedTensorType, record(RankedTensorType, DIMS, _TYPE, split=_named("shape element_type"))),
    23: (TupleType, record(TupleType, listed(_TYPE))),
    24: (
        UniformQuantizedType,
        record(
            _quantized,
            *(UNSIGNED, _TYPE, _TYPE, DOUBLE, SIGNED, SIGNED, SIGNED),
            split=_named(f"{_STORAGE} scale zero_point {_RANGE}"),
        ),
    ),
    25: (UnrankedTensorType, record(UnrankedTensorType, _TYPE)),
    30: (
        UniformQuantizedPerAxisType,
        record(
            _quantized_per_axis,
            *(UNSIGNED, _TYPE, _TYPE, UNSIGNED, SIGNED, SIGNED, listed(DOUBLE), DIMS),
            split=_named(f"{_STORAGE} quantized_dimension {_RANGE} scales zero_points"),
        ),
    ),
    41: (MemRefType, record(MemRefType, DIMS, _TYPE, split=_named("shape element_type"))),
    42: (FutureType, record(FutureType, listed(_TYPE))),
}

ATTRIBUTE_FIELDS = {code: field for code, (_, field) in _ATTRIBUTES.items()}
ATTRIBUTE_FIELDS[_BOOLEAN] = UNSIGNED.converted(lambda bit: true if bit else false, lambda it: it is true)
TYPE_FIELDS = {code: field for code, (_, field) in _TYPES.items()}
TYPE_FIELDS |= {code: record(lambda it=scalar: it, split=lambda _: ()) for code, scalar in _SCALARS.items()}
TYPE_FIELDS[_ENCODED_TENSOR] = record(
    lambda encoding, shape, element_type: RankedTensorType(shape, element_type, encoding),
    *(_ATTRIBUTE, DIMS, _TYPE),
    split=_named("encoding shape element_type"),
)

_CODES: dict[object, int] = {
    **{cls: code for code, (cls, _) in [*_ATTRIBUTES.items(), *_TYPES.items()]},
    **{scalar: code for code, scalar in _SCALARS.items()},
    true: _BOOLEAN,
    false: _BOOLEAN,
}


def code_of(item: Attribute | Type) -> int | None:
    """`None` if VHLO has nothing like `item`. What `item` holds is not looked at."""
    match item:
        case RankedTensorType() if item.encoding is not None:
            return _ENCODED_TENSOR
        case MemRefType() if item.layout is not None or item.memory_space is not None:
            return None
        case StringAttr() if item.type is not none:
            return None
    return _CODES.get(item, _CODES.get(type(item)))
