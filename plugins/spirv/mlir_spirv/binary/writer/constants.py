"""Declares constants."""

from __future__ import annotations

from collections.abc import Sequence

from mlir_builtin import (
    ArrayAttr,
    DenseElementsAttr,
    FloatAttr,
    FloatType,
    IntegerAttr,
    IntegerType,
    VectorType,
)
from mlir_core import Attribute, Type, with_stack_room
from mlir_spirv.binary.words import encode_number
from mlir_spirv.binary.writer.output import Output, UnwritableError, first_word
from mlir_spirv.binary.writer.types import TypeIds
from mlir_spirv.enums import Opcode
from mlir_spirv.types import ArrayType, CooperativeMatrixType, MatrixType, StructType, TensorArmType

_SPECIALIZABLE = {
    Opcode.OpConstant: Opcode.OpSpecConstant,
    Opcode.OpConstantTrue: Opcode.OpSpecConstantTrue,
    Opcode.OpConstantFalse: Opcode.OpSpecConstantFalse,
}


class Constants:
    """Gives the ids of constants. Equal ones share an id."""

    def __init__(self, output: Output, types: TypeIds) -> None:
        self._output = output
        self._types = types

    def constant(self, type: Type, value: Attribute) -> int:
        if isinstance(value, DenseElementsAttr):
            if isinstance(type, TensorArmType) and _is_zero(value):
                return self._output.shared_value(Opcode.OpConstantNull, self._types[type])
            if isinstance(type, CooperativeMatrixType) and not value.is_splat:
                raise UnwritableError("all elements of a constant cooperative matrix must be equal")
            return self._splat(type, _splat_bits(value)) if value.is_splat else self._dense(type, value.element_bits)
        if isinstance(value, ArrayAttr):
            types = type.members if isinstance(type, StructType) else _part_types(type)
            if len(types) != len(value.elements):
                raise UnwritableError(f"{type} has {len(types)} parts, but {value} has {len(value.elements)}")
            return self._composite(
                type, [with_stack_room(self.constant, *pair) for pair in zip(types, value, strict=True)]
            )
        return self._scalar(type, _bits(value))

    def replicated(self, type: Type, value: Attribute) -> int:
        """A composite that repeats `value`, at whatever depth it fits."""
        if isinstance(type, TensorArmType) and _is_zero(value):
            return self._output.shared_value(Opcode.OpConstantNull, self._types[type])
        part = type.element_type if isinstance(type, TensorArmType) else _split(type)[0]
        part_id = with_stack_room(self.replicated if _is_deeper(part, value) else self.constant, part, value)
        return self._output.shared_value(Opcode.OpConstantCompositeReplicateEXT, self._types[type], part_id)

    def specializable(self, value: Attribute) -> int:
        """A new specialization constant with this default."""
        if not isinstance(value, IntegerAttr | FloatAttr):
            raise UnwritableError(f"the default {value} is no integer or float")
        opcode, words = _scalar_instruction(value.type, _bits(value))
        return self._output.declare(_SPECIALIZABLE[opcode], self._types[value.type], *words)

    def _scalar(self, type: Type, bits: int) -> int:
        opcode, words = _scalar_instruction(type, bits)
        return self._output.shared_value(opcode, self._types[type], *words)

    def _composite(self, type: Type, parts: Sequence[int]) -> int:
        return self._output.shared_value(Opcode.OpConstantComposite, self._types[type], *parts)

    def _splat(self, type: Type, bits: int) -> int:
        if isinstance(type, IntegerType | FloatType):
            return self._scalar(type, bits)
        parts = _part_types(type)
        return self._composite(type, [with_stack_room(self._splat, parts[0], bits)] * len(parts))

    def _dense(self, type: Type, bits: Sequence[int]) -> int:
        if isinstance(type, IntegerType | FloatType) and len(bits) == 1:
            return self._scalar(type, bits[0])
        parts = _part_types(type)
        size, spare = divmod(len(bits), len(parts))
        if spare:
            raise UnwritableError(f"{len(bits)} elements do not fill {type}")
        starts = range(0, len(bits), size)
        return self._composite(type, [with_stack_room(self._dense, parts[0], bits[at : at + size]) for at in starts])


def _scalar_instruction(type: Type, bits: int) -> tuple[Opcode, list[int]]:
    if not isinstance(type, IntegerType | FloatType):
        raise UnwritableError(f"a single number is no constant of {type}")
    if type.width == 1:
        return Opcode.OpConstantTrue if bits else Opcode.OpConstantFalse, []
    return Opcode.OpConstant, encode_number(bits, type.width, isinstance(type, IntegerType) and type.is_signed)


def _bits(value: Attribute | None) -> int:
    if isinstance(value, IntegerAttr):
        return value.unsigned_value
    if isinstance(value, FloatAttr):
        return value.bits
    raise UnwritableError(f"SPIR-V has no constant for {value}")


def _splat_bits(value: DenseElementsAttr) -> int:
    return _bits(value.splat_attribute)


def _is_zero(value: Attribute) -> bool:
    if isinstance(value, DenseElementsAttr):
        return value.is_splat and not _splat_bits(value)
    return isinstance(value, IntegerAttr | FloatAttr) and not _bits(value)


def _split(type: Type) -> tuple[Type, int]:
    """The type of a composite's first constituent, and how many constituents its constants list."""
    match type:
        case ArrayType():
            return type.element_type, type.count
        case VectorType():
            return type.element_type, type.shape[0]
        case MatrixType():
            return type.column_type, type.column_count
        case CooperativeMatrixType():
            return type.element_type, 1
        case TensorArmType() if type.shape and min(type.shape) > 0:
            count, *inner = type.shape
            return TensorArmType(inner, type.element_type) if inner else type.element_type, count
        case StructType() if type.members:
            return type.members[0], len(type.members)
    raise UnwritableError(f"{type} is no composite of a known size")


def _part_types(type: Type) -> Sequence[Type]:
    part, count = _split(type)
    first_word(Opcode.OpConstantComposite, count + 2)  # Refuses a huge count before it takes memory.
    return [part] * count


def _is_deeper(type: Type, value: Attribute) -> bool:
    """Whether `type` has more levels of composites than `value`."""
    depth = 0
    while isinstance(value, ArrayAttr) and value.elements:
        depth, value = depth + 1, value.elements[0]
    depth += len(value.shape) if isinstance(value, DenseElementsAttr) else 0
    while depth >= 0 and not isinstance(type, IntegerType | FloatType):
        depth, type = depth - 1, _split(type)[0]
    return depth < 0
