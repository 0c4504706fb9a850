"""The one rule by which most ops become an instruction: the result's type and id, then the arguments."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from mlir_builtin import ArrayAttr, IntegerAttr, TypeAttr
from mlir_core import Attribute, Operation
from mlir_spirv.attributes import MemoryAccessAttr
from mlir_spirv.binary.words import WORD_MASK
from mlir_spirv.binary.writer.output import Annotations, Output, UnwritableError, first_word, refuse_attributes
from mlir_spirv.binary.writer.types import TypeIds
from mlir_spirv.carried import parameters_of
from mlir_spirv.enums import CooperativeMatrixLayoutKHR, MemoryAccess, MemorySemantics, Opcode, Scope
from mlir_spirv.instructions import INSTRUCTIONS
from mlir_spirv.types import PointerType

# An instruction takes these as the ids of constants, and every other enumeration as a literal.
_PASSED_BY_ID = (Scope, MemorySemantics, CooperativeMatrixLayoutKHR)
_SEGMENT_SIZES = ("operandSegmentSizes", "resultSegmentSizes")


class Template(NamedTuple):
    """All of an instruction but the ids of its result and operands. Ops of one signature share it."""

    head: tuple[int, ...]
    """The first word, and the result's type if there is one."""
    insertions: tuple[tuple[int, list[int]], ...]
    """The words that go before the operand at each index, last first."""
    annotations: Annotations


def compile_template(op: Operation, output: Output, types: TypeIds) -> Template:
    instruction = INSTRUCTIONS.get(op.name)
    if instruction is None or instruction.opcode is None:
        raise UnwritableError("no instruction stands for it here")
    opcode, insertions, position = instruction.opcode, [], 0
    if instruction.extended_set:
        insertions.append((0, [output.extended_set(instruction.extended_set), opcode]))
        opcode = Opcode.OpExtInst
    properties, group_sizes = dict(op.properties), iter(op.definition.operands.sizes(op))
    _check_memory_accesses(properties)
    for name in instruction.arguments:
        if name not in op.definition.property_index:
            position += next(group_sizes)
        elif name in properties:
            insertions.append((position, _encode(properties[name], types)))
        elif name == "memory_access" and "source_memory_access" in properties:
            insertions.append((position, [0]))
    if opcode == Opcode.OpGenericCastToPtrExplicit and isinstance(pointer := op.result.type, PointerType):
        insertions.append((position, [pointer.storage_class]))

    result_type = [types[result.type] for result in op.results]
    length = 2 * len(result_type) + position + sum(len(words) for _, words in insertions)
    annotations = (
        output.annotations_of(op.all_attributes, (*instruction.arguments, *_SEGMENT_SIZES)) if op.results else []
    )
    if not op.results:
        refuse_attributes(op)
    return Template((first_word(opcode, length), *result_type), tuple(reversed(insertions)), annotations)


def _check_memory_accesses(properties: dict[str, Attribute]) -> None:
    for prefix in ("", "source_"):
        given = properties.get(f"{prefix}memory_access") or properties.get(f"{prefix}memory_operand")
        mask = given.value if isinstance(given, MemoryAccessAttr) else MemoryAccess(0)
        if "id" in parameters_of("MemoryAccess", mask):
            raise UnwritableError(f"the dialect has no place for the operands of the memory access {mask.keyword}")
        if (MemoryAccess.Aligned in mask) != (f"{prefix}alignment" in properties):
            raise UnwritableError("an alignment and the memory access Aligned need each other")


def _encode(value: Attribute, types: TypeIds) -> list[int]:
    if isinstance(value, IntegerAttr):
        return [value.value & WORD_MASK]
    if isinstance(value, ArrayAttr):
        return [word for element in value for word in _encode(element, types)]
    if isinstance(value, TypeAttr):
        return [types[value.value]]
    case = getattr(value, "value", None)
    if not isinstance(case, Enum):
        raise UnwritableError(f"{value} is no operand of an instruction")
    return [types.word_constant(case.value) if isinstance(case, _PASSED_BY_ID) else case.value]
