"""What a target must offer to run an op or hold a type: versions, capabilities and extensions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from mlir_builtin import FloatType, FunctionType, IntegerType, VectorType, bf16, i64
from mlir_core import BitEnum, KeywordEnum, Operation, Type
from mlir_spirv.enums import Capability, Extension, StorageClass, Version
from mlir_spirv.needs import CASE_NEEDS, DIRECTLY_IMPLIED, OP_NEEDS, Needs
from mlir_spirv.types import (
    CooperativeMatrixType,
    ImageType,
    MatrixType,
    PointerType,
    SampledImageType,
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


def needs_of_case(case: KeywordEnum | BitEnum) -> list[Needs]:
    """All that an enum case needs. A combination of bits needs what each of them does."""
    table = CASE_NEEDS.get(type(case), {})
    if isinstance(case, BitEnum):
        return [needs for bit, needs in table.items() if bit & case.value]
    return [table[case]] if case in table else []


def needs_of_op(op: Operation) -> list[Needs]:
    """All that an op needs, with the enum cases in its properties. Neither its types nor its regions count."""
    found = [OP_NEEDS[op.name]] if op.name in OP_NEEDS else []
    found += _needs_of_variant(op)
    for attribute in op.properties.values():
        if isinstance(case := getattr(attribute, "value", None), KeywordEnum | BitEnum):
            found += needs_of_case(case)
    return found


def needs_of_type(type: Type) -> list[Needs]:
    """All that a value of this type needs, with the types inside it."""
    found: list[Needs] = []
    parts: list[tuple[Type, StorageClass | None]] = [(type, None)]
    for part, storage in parts:
        inner: Iterable[Type] = [part.element_type] if hasattr(part, "element_type") else []
        if isinstance(part, PointerType):
            storage, inner = part.storage_class, [part.pointee]
            found += needs_of_case(storage)
        elif isinstance(part, StructType):
            inner = part.members
        elif isinstance(part, FunctionType):
            inner = [*part.inputs, *part.results]
        elif isinstance(part, ImageType):
            found += [*needs_of_case(part.dim), *needs_of_case(part.format)]
        elif isinstance(part, SampledImageType):
            inner = [part.image_type]
        elif isinstance(part, MatrixType):
            inner = [part.column_type]
        found += [Needs(capabilities=(capability,)) for capability in _capabilities_of(part, storage)]
        parts += [(each, storage) for each in inner if (each, storage) not in parts]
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
    elif isinstance(type, MatrixType):
        yield Capability.Matrix
    elif isinstance(type, CooperativeMatrixType):
        yield Capability.CooperativeMatrixKHR
    elif isinstance(type, TensorArmType):
        yield Capability.TensorsARM


def _needs_of_variant(op: Operation) -> Iterator[Needs]:
    """A few ops need more for some operands than for others."""
    if op.name.startswith("spirv.Atomic"):
        if op.result_types == (i64,):
            yield Needs(capabilities=(Capability.Int64Atomics,))
    elif op.name == "spirv.Select":
        condition, value, _ = op.operand_types
        if isinstance(value, VectorType) and not isinstance(condition, VectorType):
            yield Needs(min_version=Version.V_1_4)
    elif op.name == "spirv.Dot":
        if op.result_types[0] is bf16:
            yield Needs(capabilities=(Capability.BFloat16DotProductKHR,), extensions=(Extension.SPV_KHR_bfloat16,))
    elif op.name in _INTEGER_DOT_PRODUCTS:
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
