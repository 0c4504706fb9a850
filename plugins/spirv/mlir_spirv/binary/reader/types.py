"""The `OpType...` instructions."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from mlir_builtin import (
    DYNAMIC,
    ArrayAttr,
    FloatType,
    FunctionType,
    IntegerAttr,
    IntegerType,
    Signedness,
    StringAttr,
    SymbolRefAttr,
    VectorType,
    bf16,
    i1,
    unit,
)
from mlir_core import Attribute, Type
from mlir_spirv import enums, types
from mlir_spirv.binary.reader.carriers import carried_type, constant_symbol
from mlir_spirv.binary.reader.state import VOID, Decorations, Reader, exactly, handles
from mlir_spirv.binary.reader.stream import Words
from mlir_spirv.constraints import VECTOR_LENGTHS
from mlir_spirv.enums import Decoration, Opcode
from mlir_spirv.syntax import as_component

Builder = Callable[[Reader, int, Words], Type]
"""Takes the type's id and the words after it."""

# By the width and the optional encoding.
_FLOATS = {(16,): "f16", (32,): "f32", (64,): "f64", (16, 0): "bf16"}
# Our writer and LLVM's, which mark every buffer as a `Block`.
_ADDING_BLOCK = (0, 22)
_IMAGE_FIELDS = (
    enums.Dim,
    enums.ImageDepthInfo,
    enums.ImageArrayedInfo,
    enums.ImageSamplingInfo,
    enums.ImageSamplerUseInfo,
    enums.ImageFormat,
)


def builds(opcode: Opcode, *, is_partial: bool = False) -> Callable[[Builder], Builder]:
    """Enter a builder. If the dialect's type `is_partial`, what that refuses is carried instead."""

    def enter(build: Builder) -> Builder:
        @handles(opcode)
        def read(reader: Reader, words: Words) -> None:
            id = reader.define(words[0])
            try:
                type = reader.types[id] = build(reader, id, words[1:])
                reader.has_rare_types |= _is_rare(type)
            except ValueError:
                if not is_partial:
                    raise
                reader.types[id] = carried_type(opcode.name, reader, words[1:])

        return build

    return enter


def _is_rare(type: Type) -> bool:
    if isinstance(type, types.PointerType):
        return type.storage_class is enums.StorageClass.PhysicalStorageBuffer
    if isinstance(type, VectorType):
        return type.element_count > 4
    return type is bf16 or isinstance(type, types.CooperativeMatrixType | types.TensorArmType | types.SpecArrayType)


def _without_operands(type: Type, reader: Reader, id: int, words: Words) -> Type:
    exactly(0, words)
    return type


builds(Opcode.OpTypeVoid)(partial(_without_operands, VOID))
builds(Opcode.OpTypeBool)(partial(_without_operands, i1))
builds(Opcode.OpTypeSampler)(partial(_without_operands, types.SamplerType()))


@builds(Opcode.OpTypeInt, is_partial=True)
def _integer(reader: Reader, id: int, words: Words) -> Type:
    """Signedness 0 means unsigned or signless; it is read as signless."""
    width, signed = exactly(2, words)
    if width not in (8, 16, 32, 64):
        raise ValueError(f"no integer type of the dialect has {width} bits")
    return IntegerType(width, Signedness.SIGNED if signed else Signedness.SIGNLESS)


@builds(Opcode.OpTypeFloat, is_partial=True)
def _float(reader: Reader, id: int, words: Words) -> Type:
    if tuple(words) not in _FLOATS:
        raise ValueError(f"no float type has {words[0]} bits" + (f" and the encoding {words[1]}" if words[1:] else ""))
    return FloatType(_FLOATS[tuple(words)])


@builds(Opcode.OpTypeVector, is_partial=True)
def _vector(reader: Reader, id: int, words: Words) -> Type:
    element, count = exactly(2, words)
    if count not in VECTOR_LENGTHS or not isinstance(scalar := reader.types[element], IntegerType | FloatType):
        raise ValueError("the dialect has no such vector")
    return VectorType([count], scalar)


@builds(Opcode.OpTypeMatrix)
def _matrix(reader: Reader, id: int, words: Words) -> Type:
    column, count = exactly(2, words)
    if not isinstance(column_type := reader.types[column], VectorType):
        raise ValueError(f"the column of a matrix must be a vector, but got {column_type}")
    return types.MatrixType(column_type, count)


def _stride(reader: Reader, id: int) -> int:
    stride = reader.take_decoration(id, Decoration.ArrayStride)
    return stride.unsigned_value if isinstance(stride, IntegerAttr) else 0


def _size(reader: Reader, id: int) -> int:
    if (size := reader.integer(id)) >> 32:
        raise ValueError(f"the size {size} does not fit in 32 bits")
    return size


@builds(Opcode.OpTypeArray, is_partial=True)
def _array(reader: Reader, id: int, words: Words) -> Type:
    element, count = exactly(2, words)
    if count not in reader.constants:
        length = SymbolRefAttr(constant_symbol(reader, count))
        return types.SpecArrayType(as_component(reader.data_type(element)), _stride(reader, id), length)
    return types.ArrayType(as_component(reader.data_type(element)), _size(reader, count), _stride(reader, id))


@builds(Opcode.OpTypeRuntimeArray, is_partial=True)
def _runtime_array(reader: Reader, id: int, words: Words) -> Type:
    return types.RuntimeArrayType(as_component(reader.data_type(*exactly(1, words))), _stride(reader, id))


@builds(Opcode.OpTypeCooperativeMatrixKHR, is_partial=True)
def _cooperative_matrix(reader: Reader, id: int, words: Words) -> Type:
    scope, rows, columns, use = [_size(reader, word) for word in exactly(5, words)[1:]]
    element = as_component(reader.data_type(words[0]))
    return types.CooperativeMatrixType(element, rows, columns, enums.Scope(scope), enums.CooperativeMatrixUseKHR(use))


@builds(Opcode.OpTypeTensorARM, is_partial=True)
def _tensor(reader: Reader, id: int, words: Words) -> Type:
    element, rank = as_component(reader.data_type(words[0])), reader.integer(words[1]) if words[1:] else 0
    reader.spend(rank)
    if len(words) < 3:
        return types.TensorArmType((DYNAMIC,) * rank, element)
    sizes = reader.constants[exactly(3, words)[2]].value
    shape = [size.value for size in sizes if isinstance(size, IntegerAttr)] if isinstance(sizes, ArrayAttr) else []
    if len(shape) != rank:
        raise ValueError(f"the shape must be an array of {rank} integer(s)")
    return types.TensorArmType(tuple(shape), element)


@builds(Opcode.OpTypeImage, is_partial=True)
def _image(reader: Reader, id: int, words: Words) -> Type:
    if len(words) == 8:
        raise ValueError("cannot represent the access qualifier of an image")
    fields = [enumeration(word) for enumeration, word in zip(_IMAGE_FIELDS, exactly(7, words)[1:], strict=True)]
    return types.ImageType(as_component(reader.types[words[0]]), *fields)


@builds(Opcode.OpTypeSampledImage, is_partial=True)
def _sampled_image(reader: Reader, id: int, words: Words) -> Type:
    if not isinstance(image := reader.types[exactly(1, words)[0]], types.ImageType):
        raise ValueError(f"expected an image type, but got {image}")
    return types.SampledImageType(image)


@builds(Opcode.OpTypeFunction)
def _function(reader: Reader, id: int, words: Words) -> Type:
    result = reader.types[words[0]]
    return FunctionType([reader.data_type(word) for word in words[1:]], [] if result is VOID else [result])


@builds(Opcode.OpTypeGraphARM)
def _graph(reader: Reader, id: int, words: Words) -> Type:
    count, listed = words[0], [reader.data_type(word) for word in words[1:]]
    if count > len(listed):
        raise ValueError(f"the graph has {count} inputs, but only {len(listed)} type(s) follow")
    return FunctionType(listed[:count], listed[count:])


@builds(Opcode.OpTypePointer, is_partial=True)
def _pointer(reader: Reader, id: int, words: Words) -> Type:
    storage, pointee = exactly(2, words)
    if id in reader.types:  # A forward pointer has announced it.
        return reader.types[id]
    parts = as_component(reader.types[pointee]), enums.StorageClass(storage)
    return types.StridedPointerType(*parts, stride) if (stride := _stride(reader, id)) else types.PointerType(*parts)


@handles(Opcode.OpTypeForwardPointer)
def _forward_pointer(reader: Reader, words: Words) -> None:
    """Looks ahead for the struct pointed to. As an identified struct it can exist before its members are known."""
    id, storage = exactly(2, words)
    if not reader.pointees:
        pointers = (found for _, opcode, found in reader.stream if opcode == Opcode.OpTypePointer)
        reader.pointees = {found[0]: found[2] for found in pointers if len(found) == 3}
    if id not in reader.pointees:
        raise ValueError(f"no OpTypePointer defines %{id}")
    pointee = reader.pointees[id]
    if pointee not in reader.types:
        name = _identifier(reader, pointee)
        reader.types[pointee] = reader.struct_names[name] = types.StructType.without_body(name, reader.stream.digest)
    reader.types[id] = _pointer(reader, id, [storage, pointee])


def _listed(decorations: Decorations) -> list[tuple[Decoration, Attribute | None]]:
    return [(decoration, None if value is unit else value) for decoration, value in decorations.items()]


def _llvm_order(entry: tuple[Decoration, object]) -> int:
    """An identified struct prints a member's decorations as given, and LLVM gives them in the order of a hash table."""
    return entry[0] * 37 % 64


@builds(Opcode.OpTypeStruct)
def _struct(reader: Reader, id: int, words: Words) -> Type:
    members = [reader.data_type(word) for word in words]
    decorated = reader.member_decorations.pop(id, {})
    if any(position >= len(members) for position in decorated):
        raise ValueError(f"member {max(decorated)} is decorated, but the struct has {len(members)}")
    by_member = [decorated.get(position, {}) for position in range(len(members))]
    is_laid_out = all(Decoration.Offset in own for own in by_member)
    placed = [own.pop(Decoration.Offset) for own in by_member] if is_laid_out else []
    offsets = [offset.unsigned_value for offset in placed if isinstance(offset, IntegerAttr)]
    if not members and reader.stream.generator in _ADDING_BLOCK:  # LLVM reads an empty struct without it.
        reader.take_decoration(id, Decoration.Block)
    decorations = _listed(reader.decorations_of(id))
    body = members, offsets, [sorted(_listed(own), key=_llvm_order) for own in by_member], decorations

    struct = types.StructType(*body)
    if isinstance(announced := reader.types.get(id), types.StructType):
        struct = announced
        struct.set_body(*body)
    elif id in reader.names or id in reader.member_names or struct in reader.structs:
        # Each declaration is a type of its own, and compilers give one name to several layouts.
        name = _identifier(reader, id)
        struct = reader.struct_names[name] = types.StructType.named(name, *body)
    reader.structs.add(struct)
    _keep_names(reader, id, struct)
    return struct


def _identifier(reader: Reader, id: int) -> str:
    name = reader.names.get(id) or f"spirv_struct_{id}"
    while name in reader.struct_names:
        name += f"_{id}"
    return name


def _keep_names(reader: Reader, id: int, struct: types.StructType) -> None:
    """Note the names of a struct and its members, with `unit` for none, unless its identifier says it all."""
    members = reader.member_names.pop(id, {})
    if any(position >= len(struct.members) for position in members):
        raise ValueError(f"member {max(members)} is named, but the struct has {len(struct.members)}")
    own = reader.names.pop(id, None)
    if struct.identifier and (members or own != struct.identifier):
        names = [own, *map(members.get, range(max(members, default=-1) + 1))]
        reader.struct_debug_names[struct.identifier] = ArrayAttr(unit if n is None else StringAttr(n) for n in names)
