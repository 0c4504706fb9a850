"""The one rule for most ops: result type, result id, and then the op's arguments in their order.

An instruction that has no op, or that its op cannot express, goes into a carrier.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple

from mlir_builtin import ArrayAttr, IntegerAttr, TypeAttr, i32, unknown_location
from mlir_core import Operation, Terminator, Value
from mlir_core.verify import is_valid
from mlir_spirv import enums
from mlir_spirv.binary.reader.carriers import carry
from mlir_spirv.binary.reader.signedness import SAME_SIGNEDNESS, match_signedness
from mlir_spirv.binary.reader.state import HANDLERS, Handler, Reader, handles
from mlir_spirv.binary.reader.stream import Words, opcode_name
from mlir_spirv.carried import WITH_FORWARD_REFERENCES, extended_name, parameters_of
from mlir_spirv.enums import Opcode
from mlir_spirv.instructions import INSTRUCTIONS

Step = Callable[[Reader, Words, int, list[Value], dict[str, Any]], int]
"""Reads one argument from a position into the operands or the properties, and returns the next position."""

# The enumeration of each property. Some are given by the id of a constant, and the others as a literal word.
_BY_ID = {
    "execution_scope": enums.Scope,
    "memory_scope": enums.Scope,
    "semantics": enums.MemorySemantics,
    "memory_semantics": enums.MemorySemantics,
    "equal_semantics": enums.MemorySemantics,
    "unequal_semantics": enums.MemorySemantics,
    "matrix_layout": enums.CooperativeMatrixLayoutKHR,
}
_LITERAL = {
    "format": enums.PackedVectorFormat,
    "group_operation": enums.GroupOperation,
    "image_operands": enums.ImageOperands,
    "matrix_operands": enums.CooperativeMatrixOperandsKHR,
    "memory_access": enums.MemoryAccess,
    "memory_operand": enums.MemoryAccess,
    "source_memory_access": enums.MemoryAccess,
    "storage_class": enums.StorageClass,
}
# Unless a binary has rare types, what the dialect refuses of these is invalid in SPIR-V too. So they need no trial.
_EXACT = frozenset(
    f"spirv.{name}"
    for name in (
        *("FAdd", "FSub", "FMul", "FDiv", "FNegate", "IAdd", "ISub", "IMul", "VectorTimesScalar", "MatrixTimesVector"),
        *("Load", "Store", "AccessChain", "Variable", "CompositeExtract", "VectorShuffle"),
    )
)


class _Rule(NamedTuple):
    """An op's arguments, digested. Most ops only have plain operands, and need no steps."""

    cls: type[Operation]
    start: int
    """Where the arguments start: 2 if there is a result, else 0."""
    fixed_end: int
    """Where the plain operands that lead the arguments end."""
    steps: list[Step]
    rest_is_optional: bool
    is_terminator: bool
    checks_context: bool
    """Whether its verifier looks at more than its signature."""


@cache
def _op_names() -> dict[tuple[str | None, int | None], str]:
    return {
        (instruction.extended_set, instruction.opcode): name
        for name, instruction in INSTRUCTIONS.items()
        if instruction.is_regular or name == "spirv.CopyMemory"
    }


def op_name_for(opcode: int, extended_set: str | None = None) -> str | None:
    return _op_names().get((extended_set, opcode))


def handler_for(opcode: int) -> Handler:
    """The handler for an opcode that the table lacks so far."""
    name = op_name_for(opcode)
    HANDLERS[opcode] = partial(carry, opcode_name(opcode)) if name is None else rule_for(name)
    return HANDLERS[opcode]


def _instruction_name(op_name: str) -> str:
    opcode, _, extended_set, _ = INSTRUCTIONS[op_name]
    assert opcode is not None
    return extended_name(extended_set, opcode) if extended_set else opcode_name(opcode)


def _is_expressed(reader: Reader, op: Operation) -> bool:
    """Whether `op` can stay. Some ops ask that their last operand is a constant, so its origin counts too."""
    operands, name = op.operands, op.name
    is_exact = name in _EXACT and not reader.has_rare_types and not (name == "spirv.Variable" and operands)
    if is_exact or name.startswith("spirv.Return"):
        return True
    key = op.fingerprint, operands[-1].defining_op.__class__ if operands else None
    if (verdict := reader.verdicts.get(key)) is None or name == "spirv.Unreachable":
        verdict = reader.verdicts[key] = is_valid(op)
    return verdict


@cache
def rule_for(name: str) -> Handler:
    """The handler for the op with this name, compiled on first use."""
    rule: _Rule | None = None
    agreeing = SAME_SIGNEDNESS.get(name, 0)

    def read(reader: Reader, words: Words) -> None:
        nonlocal rule
        if rule is None:
            rule = _compile(reader.op_class(name))
        cls, start, position, steps, rest_is_optional, is_terminator, checks_context = rule
        if (block := reader.block) is None:
            block = reader.open_block
        if (count := len(words)) < position:
            raise IndexError
        known, operands = reader.values, []
        for id in words[start:position]:
            operands.append(known.get(id) or reader.value(id))
        properties: dict[str, Any] = {}
        if position < count or not rest_is_optional:
            try:
                for step in steps:
                    position = step(reader, words, position, operands, properties)
            except ValueError:
                position = -1
            if position != count:
                carry(_instruction_name(name), reader, words)
                return
        if start and (words[1] in reader.decorations or words[1] in reader.names):
            properties = {**reader.attributes_of(words[1]), **properties}
        if agreeing:
            type = reader.types[words[0]]
            for operand in operands:
                if operand.type is not type:
                    match_signedness(reader, operands, agreeing, type)
                    break
        type_id = words[0] if start else None
        shape = (cls, type_id, *properties.items()) if properties else (cls, type_id)
        if (model := reader.models.get(shape)) is not None:
            op = block.append(model.create_like(operands, reader.location))
        else:
            types = (reader.data_type(words[0]),) if start else ()
            op = block.append(cls.create(operands, types, attributes=properties, location=reader.location))
        if model is None or checks_context or op.fingerprint is not model.fingerprint:
            if not _is_expressed(reader, op):
                op.erase()
                carry(_instruction_name(name), reader, words)
                return
            reader.models[shape] = op
        if start:
            known[reader.define(words[1])] = op.results[0]
        if reader.keeps_origins:
            reader.origins[op] = reader.offset
        if is_terminator:
            reader.block, reader.location = None, unknown_location

    return read


def _compile(cls: type[Operation]) -> _Rule:
    definition = cls.definition
    fields, properties = iter(definition.operands), {field.key: field for field in definition.properties}
    start = fixed_end = 2 if definition.results.fields else 0
    steps: list[Step] = []
    rest_is_optional = True
    for argument in INSTRUCTIONS[cls.name].arguments:
        if argument in properties:
            field: Any = properties[argument]
            step = _property(argument, field.convert)
        else:
            field = next(fields)
            if not (steps or field.is_variadic or field.is_optional):
                fixed_end += 1
                continue
            step = _remaining_operands if field.is_variadic else _operand
        steps.append(_if_present(step) if field.is_optional else step)
        rest_is_optional &= field.is_optional
    return _Rule(
        cls, start, fixed_end, steps, rest_is_optional, cls.has_trait(Terminator), cls.check is not Operation.check
    )


def _operand(reader: Reader, words: Words, at: int, operands: list[Value], properties: dict[str, Any]) -> int:
    operands.append(reader.value(words[at]))
    return at + 1


def _remaining_operands(
    reader: Reader, words: Words, at: int, operands: list[Value], properties: dict[str, Any]
) -> int:
    operands += map(reader.value, words[at:])
    return len(words)


def _if_present(step: Step) -> Step:
    def optional(reader: Reader, words: Words, at: int, operands: list[Value], properties: dict[str, Any]) -> int:
        return step(reader, words, at, operands, properties) if at < len(words) else at

    return optional


def _property(key: str, convert: Callable[[Any], Any]) -> Step:
    enumeration = _BY_ID.get(key) or _LITERAL.get(key)

    @cache
    def case(number: int) -> Any:
        assert enumeration is not None
        if enumeration is enums.MemoryAccess and "id" in parameters_of("MemoryAccess", number):
            raise ValueError("the op has no place for the operands of this memory access")
        return convert(enumeration(number))

    def step(reader: Reader, words: Words, at: int, operands: list[Value], properties: dict[str, Any]) -> int:
        if enumeration is not None:
            properties[key] = case(reader.integer(words[at]) if key in _BY_ID else words[at])
        elif key.endswith("alignment"):
            if not words[at - 1] & enums.MemoryAccess.Aligned.value:
                return at
            properties[key] = IntegerAttr.from_bits(words[at], i32)
        elif key.endswith("_type"):
            properties[key] = TypeAttr(reader.types[words[at]])
        else:
            properties[key] = ArrayAttr([IntegerAttr(word, i32) for word in words[at:]])
            return len(words)
        return at + 1

    return step


@handles(Opcode.OpExtInst)
def _extended(reader: Reader, words: Words) -> None:
    extended_set, number = reader.extended_sets[words[2]], words[3]
    name = op_name_for(number, extended_set)
    handler = partial(carry, extended_name(extended_set, number)) if name is None else rule_for(name)
    handler(reader, words[:2] + words[4:])


@handles(Opcode.OpExtInstWithForwardRefsKHR)
def _extended_with_forward_references(reader: Reader, words: Words) -> None:
    name = WITH_FORWARD_REFERENCES + extended_name(reader.extended_sets[words[2]], words[3])
    carry(name, reader, words[:2] + words[4:])


@handles(Opcode.OpGenericCastToPtrExplicit)
def _explicit_cast(reader: Reader, words: Words) -> None:
    """The last word repeats the storage class of the result type."""
    if getattr(reader.types[words[0]], "storage_class", None) != words[-1]:
        raise ValueError("the storage class differs from that of the result")
    rule_for("spirv.GenericCastToPtrExplicit")(reader, words[:-1])
