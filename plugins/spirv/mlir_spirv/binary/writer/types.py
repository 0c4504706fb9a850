"""Declares types."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from mlir_builtin import (
    FloatType,
    FunctionType,
    IntegerAttr,
    IntegerType,
    NoneType,
    StringAttr,
    VectorType,
    bf16,
    f16,
    f32,
    f64,
    i32,
    none,
)
from mlir_core import Attribute, Type, with_stack_room
from mlir_spirv.binary.decorations import kinds_of
from mlir_spirv.binary.words import WORD_MASK
from mlir_spirv.binary.writer.output import Output, UnwritableError, decoration_operands, emit, string
from mlir_spirv.carried import layout_of
from mlir_spirv.enums import Decoration, Opcode, StorageClass
from mlir_spirv.types import (
    ArrayType,
    CooperativeMatrixType,
    ImageType,
    InstructionType,
    MatrixType,
    PointerType,
    RuntimeArrayType,
    SampledImageType,
    SamplerType,
    SpecArrayType,
    StridedPointerType,
    StructType,
    TensorArmType,
)

# The width, and the encoding where it is not IEEE 754's.
_FLOATS: dict[Type, tuple[int, ...]] = {f16: (16,), f32: (32,), f64: (64,), bf16: (16, 0)}
_BLOCK_STORAGE = (
    StorageClass.PhysicalStorageBuffer,
    StorageClass.PushConstant,
    StorageClass.StorageBuffer,
    StorageClass.Uniform,
)


def _struct_decoration(decoration: Decoration, value: Attribute | None) -> list[list[int]]:
    """A struct type may spell any value as a number, also that of `BuiltIn`."""
    if kinds_of(decoration) == ["word"] and isinstance(value, IntegerAttr) and value.unsigned_value <= WORD_MASK:
        return [[decoration, value.unsigned_value]]
    return decoration_operands(decoration, value)


class TypeIds(dict[Type, int]):
    """The id of each type, which is declared when it is first looked up."""

    def __init__(self, output: Output, struct_names: Mapping[str, Sequence[Attribute]]) -> None:
        """`struct_names` has the debug names of a struct and of its members, by its identifier."""
        self._output = output
        self._struct_names = struct_names
        # The identified structs whose members are being declared, and the forward pointers that wait for a struct.
        self._open_structs: set[Type] = set()
        self._waiting: dict[Type, list[PointerType]] = {}
        self._buffer_structs: dict[StructType, None] = {}

    def __missing__(self, type: Type) -> int:
        id = self[type] = with_stack_room(self._declare, type)
        # Only a type may use a forward pointer, so none is left waiting once the outermost struct is complete.
        while self._waiting and not self._open_structs:
            self[next(iter(self._waiting))]
        return id

    def word_constant(self, value: int) -> int:
        """The id of a 32-bit integer constant, as which many instructions take their sizes and scopes."""
        return self._output.shared_value(Opcode.OpConstant, self[i32], value & WORD_MASK)

    def of_result(self, results: Sequence[Type]) -> int:
        """The id of what a function with these results returns."""
        if len(results) > 1:
            raise UnwritableError("a SPIR-V function has at most one result")
        return self[results[0] if results else none]

    def of_graph(self, type: FunctionType) -> int:
        ids = [self[each] for each in (*type.inputs, *type.results)]
        return self._output.shared_type(Opcode.OpTypeGraphARM, len(type.inputs), *ids)

    def _declare(self, type: Type) -> int:
        declare = self._output.shared_type
        match type:
            case NoneType():
                return declare(Opcode.OpTypeVoid)
            case IntegerType(width=1):
                return declare(Opcode.OpTypeBool)
            case IntegerType():
                return declare(Opcode.OpTypeInt, type.width, type.is_signed)
            case FloatType() if type in _FLOATS:
                return declare(Opcode.OpTypeFloat, *_FLOATS[type])
            case VectorType() if len(type.shape) == 1 and not type.is_scalable:
                return declare(Opcode.OpTypeVector, self[type.element_type], type.shape[0])
            case FunctionType():
                return declare(Opcode.OpTypeFunction, self.of_result(type.results), *[self[t] for t in type.inputs])
            case PointerType():
                return self._pointer(type)
            case StructType():
                return self._struct(type)
            case ArrayType():
                element = self[type.element_type]
                return declare(Opcode.OpTypeArray, element, self.word_constant(type.count), stride=type.stride)
            case SpecArrayType():
                element = self[type.element_type]
                return declare(Opcode.OpTypeArray, element, self._output.id_of(type.length), stride=type.stride)
            case InstructionType():
                layout, ids = layout_of(type.instruction), [self._output.id_of(each) for each in type.inputs]
                return declare(layout.opcode, *layout.join(ids, type.literals.elements))
            case SamplerType():
                return declare(Opcode.OpTypeSampler)
            case RuntimeArrayType():
                return declare(Opcode.OpTypeRuntimeArray, self[type.element_type], stride=type.stride)
            case MatrixType():
                return declare(Opcode.OpTypeMatrix, self[type.column_type], type.column_count)
            case ImageType():
                traits = (type.dim, type.depth, type.arrayed, type.sampling, type.sampler_use, type.format)
                return declare(Opcode.OpTypeImage, self[type.element_type], *traits)
            case SampledImageType():
                return declare(Opcode.OpTypeSampledImage, self[type.image_type])
            case CooperativeMatrixType():
                sizes = map(self.word_constant, (type.scope, type.rows, type.columns, type.use))
                return declare(Opcode.OpTypeCooperativeMatrixKHR, self[type.element_type], *sizes)
            case TensorArmType():
                return declare(Opcode.OpTypeTensorARM, self[type.element_type], *self._rank_and_shape(type.shape))
        raise UnwritableError(f"SPIR-V has no type for {type}")

    def _rank_and_shape(self, shape: Sequence[int]) -> list[int]:
        if not shape:
            return []
        rank = self.word_constant(len(shape))
        if min(shape) <= 0:
            return [rank]
        shape_type, sizes = self[ArrayType(i32, len(shape))], map(self.word_constant, shape)
        return [rank, self._output.shared_value(Opcode.OpConstantComposite, shape_type, *sizes)]

    def _pointer(self, type: PointerType) -> int:
        pointee, output = type.pointee, self._output
        if isinstance(pointee, StructType) and type.storage_class in _BLOCK_STORAGE:
            self._buffer_structs[pointee] = None
        stride = type.stride if isinstance(type, StridedPointerType) else 0
        if pointee in self._open_structs or self._may_hold_open_struct(type):
            id = output.new_id()
            emit(output.declarations, Opcode.OpTypeForwardPointer, id, type.storage_class)
            output.decorate(id, [[Decoration.ArrayStride, stride]] if stride else [])
            self._waiting.setdefault(pointee, []).append(type)
            return id
        pointee_id = self[pointee]
        # A recursive pointee has declared this pointer meanwhile.
        return self.get(type) or output.shared_type(Opcode.OpTypePointer, type.storage_class, pointee_id, stride=stride)

    def _may_hold_open_struct(self, pointer: PointerType) -> bool:
        """Whether the pointee has to wait until the structs that are being declared are complete."""
        pointee = pointer.pointee
        is_physical = pointer.storage_class is StorageClass.PhysicalStorageBuffer
        is_identified = isinstance(pointee, StructType) and bool(pointee.identifier)
        return is_physical and is_identified and bool(self._open_structs) and pointee not in self

    def _struct(self, type: StructType) -> int:
        output = self._output
        if type in self._open_structs:
            raise UnwritableError(f"the struct '{type.identifier}' holds itself other than by a pointer to it")
        if not type.has_body:
            raise UnwritableError(f"the members of the struct '{type.identifier}' are never given")
        if type.identifier:
            self._open_structs.add(type)
        members = [self[member] for member in type.members]
        self._open_structs.discard(type)
        if type in self:
            return self[type]
        id = output.new_id()
        emit(output.declarations, Opcode.OpTypeStruct, id, *members)
        for pointer in self._waiting.pop(type, ()):
            emit(output.declarations, Opcode.OpTypePointer, self[pointer], pointer.storage_class, id)
        if type.identifier:
            names = self._struct_names.get(type.identifier, [StringAttr(type.identifier)])
            for index, name in enumerate(names[: len(members) + 1], -1):
                if isinstance(name, StringAttr) and index < 0:
                    output.name(id, name.value)
                elif isinstance(name, StringAttr):
                    emit(output.member_names, Opcode.OpMemberName, id, index, *string(name.value))
        for index, offset in enumerate(type.offsets):
            emit(output.annotations, Opcode.OpMemberDecorate, id, index, Decoration.Offset, offset)
        for index, decorations in enumerate(type.member_decorations):
            for decoration, value in decorations:
                output.decorate(id, _struct_decoration(decoration, value), index)
        for decoration, value in type.decorations:
            output.decorate(id, _struct_decoration(decoration, value))
        return id

    def mark_blocks(self, held: Collection[Type]) -> None:
        """Add `Block` to the structs that buffers hold and that lack it. One block must not lie inside another.

        Where a module marks blocks itself, only those that are `held` by its variables can have been forgotten.
        """
        inner: set[Type] = set()
        pending = [member for struct in self._buffer_structs for member in struct.members]
        while pending:
            if (type := pending.pop()) not in inner:
                inner.add(type)
                if isinstance(type, StructType):
                    pending += type.members
                elif isinstance(type, ArrayType | RuntimeArrayType):
                    pending.append(type.element_type)
        marks = (Decoration.Block, Decoration.BufferBlock)
        marked = {struct for struct in self._buffer_structs if any(each in marks for each, _ in struct.decorations)}
        for struct in self._buffer_structs:
            if struct not in marked and struct not in inner and (struct in held or not marked):
                self._output.decorate(self[struct], [[Decoration.Block]])
