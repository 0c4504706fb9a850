"""What a target must offer to run an op or hold a type: versions, capabilities and extensions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import cast

from mlir_builtin import (
    FloatType,
    FunctionType,
    IntegerAttr,
    IntegerType,
    StringAttr,
    VectorType,
    bf16,
    f16,
    f32,
    f64,
)
from mlir_core import Attribute, BitEnum, KeywordEnum, Operation, Type
from mlir_spirv.attributes import LinkageAttr
from mlir_spirv.binary.decorations import DECORATIONS_BY_NAME
from mlir_spirv.carried import layout_of
from mlir_spirv.enums import (
    BuiltIn,
    Capability,
    Decoration,
    Dim,
    Extension,
    ImageOperands,
    ImageSamplerUseInfo,
    MemorySemantics,
    StorageClass,
    Version,
)
from mlir_spirv.instructions import INSTRUCTIONS
from mlir_spirv.needs import CASE_NEEDS, DIRECTLY_IMPLIED, OP_NEEDS, Needs
from mlir_spirv.ops.carriers import Carrier
from mlir_spirv.ops.functions import FuncOp
from mlir_spirv.types import (
    ArrayType,
    CooperativeMatrixType,
    ImageType,
    InstructionType,
    MatrixType,
    PointerType,
    RuntimeArrayType,
    SampledImageType,
    SpecArrayType,
    StructType,
    TensorArmType,
)

__all__ = ["Needs", "needs_of_op", "needs_of_type"]

_INTEGER_DOT_PRODUCTS = frozenset(
    f"spirv.{signs}Dot{accumulation}" for signs in ("S", "U", "SU") for accumulation in ("", "AccSat")
)

_INTEGER_CAPABILITIES = {8: Capability.Int8, 16: Capability.Int16, 64: Capability.Int64}
_FLOAT_CAPABILITIES = {16: Capability.Float16, 64: Capability.Float64}
_NARROW_STORAGE = {
    (StorageClass.StorageBuffer, 8): Capability.StorageBuffer8BitAccess,
    (StorageClass.StorageBuffer, 16): Capability.StorageBuffer16BitAccess,
    (StorageClass.PhysicalStorageBuffer, 8): Capability.StorageBuffer8BitAccess,
    (StorageClass.PhysicalStorageBuffer, 16): Capability.StorageBuffer16BitAccess,
    (StorageClass.Uniform, 8): Capability.UniformAndStorageBuffer8BitAccess,
    (StorageClass.Uniform, 16): Capability.StorageUniform16,
    (StorageClass.PushConstant, 8): Capability.StoragePushConstant8,
    (StorageClass.PushConstant, 16): Capability.StoragePushConstant16,
    (StorageClass.Input, 16): Capability.StorageInputOutput16,
    (StorageClass.Output, 16): Capability.StorageInputOutput16,
}
_ATOMIC_ADDITIONS: dict[Type, Capability] = {
    f16: Capability.AtomicFloat16AddEXT,
    f32: Capability.AtomicFloat32AddEXT,
    f64: Capability.AtomicFloat64AddEXT,
}
_STORAGE_IMAGES = {Dim.Dim1D: Capability.Image1D, Dim.Rect: Capability.ImageRect, Dim.Buffer: Capability.ImageBuffer}
_BUILT_IN_MEMBERS = {case.value: case for case in BuiltIn if case not in (BuiltIn.ClipDistance, BuiltIn.CullDistance)}
"""The block of a vertex's outputs lists the two distances, whether or not they are used."""


def needs_of_case(case: KeywordEnum | BitEnum) -> list[Needs]:
    """All that an enum case needs. A combination of bits needs what each of them does."""
    table = CASE_NEEDS.get(type(case), {})
    if isinstance(case, MemorySemantics):  # A barrier may order atomic counters even where there can be none.
        case &= ~MemorySemantics.AtomicCounterMemory
    if isinstance(case, BitEnum):
        return [needs for bit, needs in table.items() if bit & case.value]
    return [table[case]] if case in table else []


def needs_of_op(op: Operation) -> list[Needs]:
    """All that an op needs, with its enum cases and decorations. Neither its types nor its regions count."""
    name = op.instruction.value if isinstance(op, Carrier) else op.name
    found = [OP_NEEDS[name]] if name in OP_NEEDS else []
    found += _needs_of_variant(op, name)
    declared = op.definition.property_index
    # A symbol's properties, such as its binding, are decorations; those of other ops are operands.
    operands = INSTRUCTIONS[name].arguments if name in INSTRUCTIONS and "sym_name" not in declared else ()
    for key, attribute in op.all_attributes.items():
        if key in DECORATIONS_BY_NAME and key not in operands:
            found += _needs_of_decoration(DECORATIONS_BY_NAME[key], attribute)
        elif key in declared:
            found += _needs_of_attribute(attribute)
    return found


def _needs_of_attribute(attribute: Attribute | None) -> list[Needs]:
    case = getattr(attribute.linkage_type if isinstance(attribute, LinkageAttr) else attribute, "value", None)
    return needs_of_case(case) if isinstance(case, (KeywordEnum, BitEnum)) else []


def _needs_of_decoration(decoration: Decoration, value: Attribute | None) -> list[Needs]:
    found = needs_of_case(decoration) + _needs_of_attribute(value)
    if decoration is Decoration.BuiltIn:
        if isinstance(value, StringAttr) and value.value in BuiltIn.__members__:
            found += needs_of_case(BuiltIn[value.value])
        elif isinstance(value, IntegerAttr) and value.value in _BUILT_IN_MEMBERS:
            found += needs_of_case(_BUILT_IN_MEMBERS[value.value])
    return found


def needs_of_type(type: Type) -> list[Needs]:
    """All that a value of this type needs, with the types inside it."""
    return needs_of_unseen_parts(type, set())


def needs_of_unseen_parts(type: Type, seen: set[tuple[Type, StorageClass | None]]) -> list[Needs]:
    """Like `needs_of_type`, without the parts in `seen`, to which the others are added."""
    found: list[Needs] = []
    parts: list[tuple[Type, StorageClass | None]] = [(type, None)]
    for part, storage in parts:
        if (part, storage) in seen:
            continue
        seen.add((part, storage))
        inner: Iterable[Type] = [part.element_type] if hasattr(part, "element_type") else []
        if isinstance(part, PointerType):
            storage, inner = part.storage_class, [part.pointee]
            found += needs_of_case(storage)
        elif isinstance(part, StructType):
            inner = part.members
            found += needs_of_case(Decoration.Offset) if part.offsets else ()
            for decoration, value in chain(part.decorations, *part.member_decorations):
                found += _needs_of_decoration(decoration, value)
                if decoration is Decoration.BufferBlock:
                    storage = StorageClass.StorageBuffer
        elif isinstance(part, FunctionType):
            inner = [*part.inputs, *part.results]
        elif isinstance(part, ImageType):
            found += [*needs_of_case(part.dim), *needs_of_case(part.format)]
        elif isinstance(part, SampledImageType):
            inner = [part.image_type]
        elif isinstance(part, InstructionType):
            found += [OP_NEEDS[part.instruction]] if part.instruction in OP_NEEDS else []
        elif isinstance(part, MatrixType):
            inner = [part.column_type]
        found += [Needs(capabilities=(capability,)) for capability in _capabilities_of(part, storage)]
        parts += [(each, storage) for each in inner]
    return found


def _capabilities_of(type: Type, storage: StorageClass | None) -> Iterator[Capability]:
    """What a type needs apart from those inside it, in memory of this class."""
    if isinstance(type, IntegerType | FloatType):
        by_width = _INTEGER_CAPABILITIES if isinstance(type, IntegerType) else _FLOAT_CAPABILITIES
        if type is bf16:
            yield Capability.BFloat16TypeKHR
        if storage is not None and (storage, type.width) in _NARROW_STORAGE:
            yield _NARROW_STORAGE[storage, type.width]
        elif type is not bf16 and type.width in by_width:
            yield by_width[type.width]
    elif isinstance(type, VectorType) and type.element_count > 4:
        yield Capability.Vector16
    elif isinstance(type, RuntimeArrayType) or (isinstance(type, ArrayType | SpecArrayType) and type.stride):
        yield Capability.Shader
    elif isinstance(type, ImageType):
        if type.sampler_use is ImageSamplerUseInfo.NoSampler and type.dim in _STORAGE_IMAGES:
            yield _STORAGE_IMAGES[type.dim]
    elif isinstance(type, MatrixType):
        yield Capability.Matrix
    elif isinstance(type, CooperativeMatrixType):
        yield Capability.CooperativeMatrixKHR
    elif isinstance(type, TensorArmType):
        yield Capability.TensorsARM


def _needs_of_variant(op: Operation, name: str) -> Iterator[Needs]:
    """A few ops need more for some operands than for others."""
    if name.startswith(("spirv.Atomic", "OpAtomic")):
        if any(isinstance(type, IntegerType) and type.width == 64 for type in op.result_types or op.operand_types):
            yield Needs(capabilities=(Capability.Int64Atomics,))
    elif name == "spirv.EXT.AtomicFAdd":
        yield Needs(capabilities=(_ATOMIC_ADDITIONS[op.result_types[0]],))
    elif name == "spirv.Select":
        condition, value, _ = op.operand_types
        if not isinstance(condition, VectorType) and not isinstance(value, IntegerType | FloatType | PointerType):
            yield Needs(min_version=Version.V_1_4)
    elif name == "spirv.CopyMemory":
        if "source_memory_access" in op.properties:
            yield Needs(min_version=Version.V_1_4)
    elif name in ("spirv.Variable", "spirv.GlobalVariable"):
        pointer = op.result_types[0] if op.results else getattr(op.properties["type"], "value", None)
        is_private = getattr(pointer, "storage_class", None) in (StorageClass.Function, StorageClass.Private)
        if is_private and "non_writable" in op.attributes:
            yield Needs(min_version=Version.V_1_4)
    elif isinstance(op, FuncOp):
        for decoration in op.argument_decorations:
            yield from () if decoration is None else needs_of_case(decoration)
    elif isinstance(op, Carrier):
        if any(kind.startswith("ImageOperands") for kind in layout_of(name).kinds):
            for mask in op.literals or ():
                yield from needs_of_case(ImageOperands(cast("IntegerAttr", mask).unsigned_value))
        elif name.startswith("GLSL.std.450 InterpolateAt"):
            yield Needs(capabilities=(Capability.InterpolationFunction,))
    elif name == "spirv.Dot":
        if op.result_types[0] is bf16:
            yield Needs(capabilities=(Capability.BFloat16DotProductKHR,), extensions=(Extension.SPV_KHR_bfloat16,))
    elif name in _INTEGER_DOT_PRODUCTS:
        yield Needs(capabilities=(Capability.DotProduct,), extensions=(Extension.SPV_KHR_integer_dot_product,))
        factor = op.operand_types[0]
        if not isinstance(factor, VectorType):
            yield Needs(capabilities=(Capability.DotProductInput4x8BitPacked,))
        elif isinstance(factor.element_type, IntegerType) and factor.element_type.width == 8:
            yield Needs(capabilities=(Capability.DotProductInput4x8Bit,))
        else:
            yield Needs(capabilities=(Capability.DotProductInputAll,))


def with_implied(capabilities: Iterable[Capability]) -> set[Capability]:
    """These capabilities, and all that declaring them declares too."""
    found: set[Capability] = set()
    pending = list(capabilities)
    while pending:
        if (capability := pending.pop()) not in found:
            found.add(capability)
            pending += DIRECTLY_IMPLIED.get(capability, ())
    return found
