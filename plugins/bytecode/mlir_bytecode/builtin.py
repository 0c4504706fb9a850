"""The builtin dialect's encodings. Each starts with a code; affine structures and small floats are written as text."""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum
from typing import TYPE_CHECKING, Any

from mlir_builtin import (
    AffineMap,
    AffineMapAttr,
    ArrayAttr,
    CallSiteLoc,
    ComplexType,
    DenseArrayAttr,
    DenseElementsAttr,
    DenseResourceAttr,
    DenseStringElementsAttr,
    DictionaryAttr,
    DistinctAttr,
    FileLineColLoc,
    FloatAttr,
    FloatType,
    FunctionType,
    FusedLoc,
    IndexType,
    IntegerAttr,
    IntegerType,
    MemRefType,
    NameLoc,
    NoneType,
    RankedTensorType,
    ShapedType,
    Signedness,
    SparseElementsAttr,
    StringAttr,
    SymbolRefAttr,
    TupleType,
    TypeAttr,
    UnitAttr,
    UnknownLoc,
    UnrankedMemRefType,
    UnrankedTensorType,
    VectorType,
    index,
    none,
    unit,
    unknown_location,
)
from mlir_bytecode.encodings import DialectEncoding
from mlir_core import Attribute, Location, Type

if TYPE_CHECKING:
    from mlir_bytecode.encodings import EntryReader, EntryWriter


class AttributeCode(IntEnum):
    ARRAY = 0
    DICTIONARY = 1
    STRING = 2
    TYPED_STRING = 3
    FLAT_SYMBOL = 4
    NESTED_SYMBOL = 5
    TYPE = 6
    UNIT = 7
    INTEGER = 8
    FLOAT = 9
    CALL_SITE = 10
    FILE_POINT = 11
    FUSED = 12
    FUSED_WITH_METADATA = 13
    NAME = 14
    UNKNOWN = 15
    DENSE_RESOURCE = 16
    DENSE_ARRAY = 17
    DENSE_NUMBERS = 18
    DENSE_STRINGS = 19
    SPARSE = 20
    DISTINCT = 21
    FILE_RANGE = 22


class TypeCode(IntEnum):
    INTEGER = 0
    INDEX = 1
    FUNCTION = 2
    COMPLEX = 9
    MEMREF = 10
    MEMREF_IN_SPACE = 11
    NONE = 12
    TENSOR = 13
    ENCODED_TENSOR = 14
    TUPLE = 15
    UNRANKED_MEMREF = 16
    UNRANKED_MEMREF_IN_SPACE = 17
    UNRANKED_TENSOR = 18
    VECTOR = 19
    SCALABLE_VECTOR = 20


_FLOAT_CODES = {"bf16": 3, "f16": 4, "f32": 5, "f64": 6, "f80": 7, "f128": 8}
_SMALL_FLOATS = """tf32 f8E5M2 f8E4M3 f8E4M3FN f8E5M2FNUZ f8E4M3FNUZ f8E4M3B11FNUZ f8E3M4 f4E2M1FN f6E2M3FN f6E3M2FN
    f8E8M0FNU"""
"""Their codes, from 21 up, came after LLVM 22, and so are only read."""
_FLOAT_NAMES = {code: name for name, code in _FLOAT_CODES.items()} | dict(enumerate(_SMALL_FLOATS.split(), 21))
_SIGNEDNESSES = (Signedness.SIGNLESS, Signedness.SIGNED, Signedness.UNSIGNED)


class BuiltinEncoding(DialectEncoding):
    def read_attribute(self, reader: EntryReader) -> Attribute:
        code = reader.read_varint()
        if (read := _ATTRIBUTE_READERS.get(code)) is None:
            raise ValueError(f"no builtin attribute has the code {code}")
        return read(reader)

    def write_attribute(self, attribute: Attribute, writer: EntryWriter) -> bool:
        if isinstance(attribute, Location):
            return _write_location(attribute, writer)
        return _write_plain_attribute(attribute, writer) or _write_elements(attribute, writer)

    def read_type(self, reader: EntryReader) -> Type:
        code = reader.read_varint()
        if (read := _TYPE_READERS.get(code)) is not None:
            return read(reader)
        if code not in _FLOAT_NAMES:
            raise ValueError(f"no builtin type has the code {code}")
        return FloatType(_FLOAT_NAMES[code])

    def write_type(self, type: Type, writer: EntryWriter) -> bool:
        return _write_shaped_type(type, writer) if isinstance(type, ShapedType) else _write_plain_type(type, writer)


# Reading attributes


def _read_name(reader: EntryReader) -> str:
    return reader.read_attribute(StringAttr).value


def _read_nested_symbol(reader: EntryReader) -> Attribute:
    root, nested = _read_name(reader), reader.read_list(lambda: reader.read_attribute(SymbolRefAttr))
    if not all(reference.is_flat for reference in nested):
        raise ValueError("each part of a symbol reference must be a single name")
    return SymbolRefAttr(root, *(reference.root for reference in nested))


def _read_integer(reader: EntryReader) -> Attribute:
    type = reader.read_type()
    if not isinstance(type, IntegerType | IndexType):
        raise ValueError(f"an integer must have an integer or index type, but got {type}")
    return IntegerAttr.from_bits(reader.read_integer(type.width), type)


def _read_float(reader: EntryReader) -> Attribute:
    type = reader.read_type(FloatType)
    return FloatAttr.from_bits(reader.read_integer(type.width), type)


def _read_file_point(reader: EntryReader) -> Attribute:
    file, line, column = reader.read_attribute(StringAttr).value, reader.read_varint(), reader.read_varint()
    return FileLineColLoc.intern(file, line, column, line, column)


def _read_file_range(reader: EntryReader) -> Attribute:
    file = _read_name(reader)
    match reader.read_list(reader.read_varint):
        case []:
            return FileLineColLoc(file, 0)
        case [line, column, end_column]:
            return FileLineColLoc(file, line, column, line, end_column)
        case numbers if len(numbers) <= 4:
            return FileLineColLoc(file, *numbers)
    raise ValueError("a range in a file has at most 4 coordinates")


def _read_locations(reader: EntryReader) -> list[Location]:
    return reader.read_list(lambda: reader.read_attribute(Location))


def _read_dense_resource(reader: EntryReader) -> Attribute:
    type = reader.read_type(ShapedType)
    return DenseResourceAttr(reader.read_resource(), type)


def _read_dense_numbers(reader: EntryReader) -> Attribute:
    type = reader.read_type(ShapedType)
    return DenseElementsAttr.from_bytes(reader.read_blob(), type)


def _read_dense_strings(reader: EntryReader) -> Attribute:
    type = reader.read_type(ShapedType)
    if reader.read_varint():
        return DenseStringElementsAttr.splat(reader.read_string(), type)
    return DenseStringElementsAttr([reader.read_string() for _ in range(type.element_count)], type)


_ATTRIBUTE_READERS: dict[int, Callable[[EntryReader], Attribute]] = {
    AttributeCode.ARRAY: lambda r: ArrayAttr.intern(tuple(r.read_list(r.read_attribute))),
    AttributeCode.DICTIONARY: lambda r: DictionaryAttr(r.read_list(lambda: (_read_name(r), r.read_attribute()))),
    AttributeCode.STRING: lambda r: StringAttr.intern(r.read_string(), none),
    AttributeCode.TYPED_STRING: lambda r: StringAttr(r.read_string(), r.read_type()),
    AttributeCode.FLAT_SYMBOL: lambda r: SymbolRefAttr(_read_name(r)),
    AttributeCode.NESTED_SYMBOL: _read_nested_symbol,
    AttributeCode.TYPE: lambda r: TypeAttr.intern(r.read_type()),
    AttributeCode.UNIT: lambda r: unit,
    AttributeCode.INTEGER: _read_integer,
    AttributeCode.FLOAT: _read_float,
    AttributeCode.CALL_SITE: lambda r: CallSiteLoc(r.read_attribute(Location), r.read_attribute(Location)),
    AttributeCode.FILE_POINT: _read_file_point,
    AttributeCode.FUSED: lambda r: FusedLoc(_read_locations(r)),
    AttributeCode.FUSED_WITH_METADATA: lambda r: FusedLoc(_read_locations(r), r.read_attribute()),
    AttributeCode.NAME: lambda r: NameLoc(_read_name(r), r.read_attribute(Location)),
    AttributeCode.UNKNOWN: lambda r: unknown_location,
    AttributeCode.DENSE_RESOURCE: _read_dense_resource,
    AttributeCode.DENSE_ARRAY: lambda r: DenseArrayAttr.intern(r.read_type(), r.read_varint(), bytes(r.read_blob())),
    AttributeCode.DENSE_NUMBERS: _read_dense_numbers,
    AttributeCode.DENSE_STRINGS: _read_dense_strings,
    AttributeCode.SPARSE: lambda r: SparseElementsAttr.intern(r.read_type(), r.read_attribute(), r.read_attribute()),
    AttributeCode.DISTINCT: lambda r: DistinctAttr(r.read_attribute()),
    AttributeCode.FILE_RANGE: _read_file_range,
}


# Writing attributes


def _write_plain_attribute(attribute: Attribute, writer: EntryWriter) -> bool:
    match attribute:
        case StringAttr():
            writer.write_varint(AttributeCode.STRING if attribute.type is none else AttributeCode.TYPED_STRING)
            writer.write_string(attribute.value)
            if attribute.type is not none:
                writer.write_type(attribute.type)
        case IntegerAttr():
            writer.write_varint(AttributeCode.INTEGER)
            writer.write_type(attribute.type)
            writer.write_integer(attribute.value, attribute.type.width)
        case FloatAttr():
            writer.write_varint(AttributeCode.FLOAT)
            writer.write_type(attribute.type)
            writer.write_integer(attribute.bits, attribute.type.width)
        case ArrayAttr():
            writer.write_varint(AttributeCode.ARRAY)
            writer.write_list(attribute.elements, writer.write_attribute)
        case DictionaryAttr():
            writer.write_varint(AttributeCode.DICTIONARY)
            writer.write_varint(len(attribute))
            for name, value in attribute.entries:
                writer.write_attribute(StringAttr(name))
                writer.write_attribute(value)
        case SymbolRefAttr():
            writer.write_varint(AttributeCode.FLAT_SYMBOL if attribute.is_flat else AttributeCode.NESTED_SYMBOL)
            writer.write_attribute(StringAttr(attribute.root))
            if not attribute.is_flat:
                writer.write_list([SymbolRefAttr(name) for name in attribute.path[1:]], writer.write_attribute)
        case TypeAttr():
            writer.write_varint(AttributeCode.TYPE)
            writer.write_type(attribute.value)
        case UnitAttr():
            writer.write_varint(AttributeCode.UNIT)
        case DistinctAttr():
            writer.write_varint(AttributeCode.DISTINCT)
            writer.write_attribute(attribute.referenced)
        case _:
            return False
    return True


def _write_location(location: Location, writer: EntryWriter) -> bool:
    match location:
        case FileLineColLoc():
            numbers = [location.line, location.column]
            if location.end_line != location.line:
                numbers += location.end_line, location.end_column
            elif location.end_column != location.column:
                numbers.append(location.end_column)
            is_point = len(numbers) == 2
            writer.write_varint(AttributeCode.FILE_POINT if is_point else AttributeCode.FILE_RANGE)
            writer.write_attribute(StringAttr.intern(location.file, none))
            for number in numbers if is_point else (len(numbers), *numbers):
                writer.write_varint(number)
        case NameLoc():
            writer.write_varint(AttributeCode.NAME)
            writer.write_attribute(StringAttr(location.name))
            writer.write_attribute(location.child)
        case CallSiteLoc():
            writer.write_varint(AttributeCode.CALL_SITE)
            writer.write_attribute(location.callee)
            writer.write_attribute(location.caller)
        case FusedLoc():
            writer.write_varint(AttributeCode.FUSED if location.metadata is None else AttributeCode.FUSED_WITH_METADATA)
            writer.write_list(location.locations, writer.write_attribute)
            if location.metadata is not None:
                writer.write_attribute(location.metadata)
        case UnknownLoc():
            writer.write_varint(AttributeCode.UNKNOWN)
        case _:
            return False
    return True


def _write_elements(attribute: Attribute, writer: EntryWriter) -> bool:
    match attribute:
        case DenseElementsAttr():
            writer.write_varint(AttributeCode.DENSE_NUMBERS)
            writer.write_type(attribute.type)
            writer.write_blob(attribute.raw)
        case DenseArrayAttr():
            writer.write_varint(AttributeCode.DENSE_ARRAY)
            writer.write_type(attribute.element_type)
            writer.write_varint(attribute.size)
            writer.write_blob(attribute.data)
        case DenseResourceAttr():
            writer.write_varint(AttributeCode.DENSE_RESOURCE)
            writer.write_type(attribute.type)
            writer.write_resource(attribute.resource)
        case DenseStringElementsAttr():
            writer.write_varint(AttributeCode.DENSE_STRINGS)
            writer.write_type(attribute.type)
            writer.write_varint(attribute.is_splat)
            for string in attribute.strings:
                writer.write_string(string)
        case SparseElementsAttr():
            writer.write_varint(AttributeCode.SPARSE)
            writer.write_type(attribute.type)
            writer.write_attribute(attribute.indices)
            writer.write_attribute(attribute.stored)
        case _:
            return False
    return True


# Types


def _read_integer_type(reader: EntryReader) -> Type:
    width, signedness = divmod(reader.read_varint(), 4)
    if signedness >= len(_SIGNEDNESSES):
        raise ValueError(f"no signedness of an integer type has the code {signedness}")
    return IntegerType(width, _SIGNEDNESSES[signedness])


def _read_types(reader: EntryReader) -> list[Type]:
    return [reader.type_at(reader.read_varint()) for _ in range(reader.read_count())]


def _read_ranked(reader: EntryReader, cls: Callable[..., Type], *last: Any) -> Type:
    """A shape, an element type and, for a memref, a layout. The `last` parameter is stored before them."""
    shape, element_type = reader.read_list(reader.read_signed_varint), reader.type_at(reader.read_varint())
    return (
        cls(shape, element_type, reader.read_attribute(), *last)
        if cls is MemRefType
        else cls(shape, element_type, *last)
    )


def _read_unranked_memref(reader: EntryReader, space: Attribute | None = None) -> Type:
    return UnrankedMemRefType(reader.read_type(), space)


_TYPE_READERS: dict[int, Callable[[EntryReader], Type]] = {
    TypeCode.INTEGER: _read_integer_type,
    TypeCode.INDEX: lambda r: index,
    TypeCode.NONE: lambda r: none,
    TypeCode.FUNCTION: lambda r: FunctionType(_read_types(r), _read_types(r)),
    TypeCode.COMPLEX: lambda r: ComplexType(r.read_type()),
    TypeCode.TUPLE: lambda r: TupleType(_read_types(r)),
    TypeCode.TENSOR: lambda r: _read_ranked(r, RankedTensorType),
    TypeCode.ENCODED_TENSOR: lambda r: _read_ranked(r, RankedTensorType, r.read_attribute()),
    TypeCode.UNRANKED_TENSOR: lambda r: UnrankedTensorType(r.read_type()),
    TypeCode.MEMREF: lambda r: _read_ranked(r, MemRefType),
    TypeCode.MEMREF_IN_SPACE: lambda r: _read_ranked(r, MemRefType, r.read_attribute()),
    TypeCode.UNRANKED_MEMREF: _read_unranked_memref,
    TypeCode.UNRANKED_MEMREF_IN_SPACE: lambda r: _read_unranked_memref(r, r.read_attribute()),
    TypeCode.VECTOR: lambda r: _read_ranked(r, VectorType),
    TypeCode.SCALABLE_VECTOR: lambda r: _read_ranked(r, VectorType, r.read_list(r.read_bool)),
}


def _write_plain_type(type: Type, writer: EntryWriter) -> bool:
    match type:
        case IntegerType():
            writer.write_varint(TypeCode.INTEGER)
            writer.write_varint(type.width << 2 | _SIGNEDNESSES.index(type.signedness))
        case FloatType() if type.name in _FLOAT_CODES:
            writer.write_varint(_FLOAT_CODES[type.name])
        case IndexType():
            writer.write_varint(TypeCode.INDEX)
        case NoneType():
            writer.write_varint(TypeCode.NONE)
        case FunctionType():
            writer.write_varint(TypeCode.FUNCTION)
            writer.write_list(type.inputs, writer.write_type)
            writer.write_list(type.results, writer.write_type)
        case ComplexType():
            writer.write_varint(TypeCode.COMPLEX)
            writer.write_type(type.element_type)
        case TupleType():
            writer.write_varint(TypeCode.TUPLE)
            writer.write_list(type.types, writer.write_type)
        case _:
            return False
    return True


def _write_shaped_type(type: ShapedType, writer: EntryWriter) -> bool:
    def start(plain: TypeCode, extended: TypeCode, extra: Attribute | None) -> None:
        writer.write_varint(plain if extra is None else extended)
        if extra is not None:
            writer.write_attribute(extra)

    match type:
        case RankedTensorType():
            start(TypeCode.TENSOR, TypeCode.ENCODED_TENSOR, type.encoding)
        case UnrankedTensorType():
            writer.write_varint(TypeCode.UNRANKED_TENSOR)
        case MemRefType():
            start(TypeCode.MEMREF, TypeCode.MEMREF_IN_SPACE, type.memory_space)
        case UnrankedMemRefType():
            start(TypeCode.UNRANKED_MEMREF, TypeCode.UNRANKED_MEMREF_IN_SPACE, type.memory_space)
        case VectorType():
            writer.write_varint(TypeCode.SCALABLE_VECTOR if type.is_scalable else TypeCode.VECTOR)
            if type.is_scalable:
                writer.write_list(type.scalable, writer.write_bool)
        case _:
            return False
    if type.has_rank:
        writer.write_list(type.shape, writer.write_signed_varint)
    writer.write_type(type.element_type)
    if isinstance(type, MemRefType):
        writer.write_attribute(AffineMapAttr(AffineMap.identity(type.rank)) if type.layout is None else type.layout)
    return True


encoding = BuiltinEncoding()
