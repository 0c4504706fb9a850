"""Reads what LLVM's dialect cannot express: into our carrier ops, or with casts that reconcile signedness."""

from __future__ import annotations

from functools import partial

from mlir_builtin import ArrayAttr, IntegerAttr, IntegerType, SymbolRefAttr, TypeAttr, VectorType, element_type_of, i32
from mlir_core import Attribute, Type, Value, with_stack_room
from mlir_spirv.binary.reader.state import Handler, Reader
from mlir_spirv.binary.reader.stream import Words, opcode_name
from mlir_spirv.carried import IN_FUNCTIONS, IN_MODULES, SPECIALIZED
from mlir_spirv.enums import Opcode
from mlir_spirv.instructions import INSTRUCTIONS

_NAMES = {(layout.extended_set, layout.opcode): name for name, layout in IN_FUNCTIONS.items()}


def _each(names: str, count: int) -> dict[str, int]:
    return {f"spirv.{name}": count for name in names.split()}


SAME_SIGNEDNESS = {
    **_each("SNegate Not BitCount ShiftLeftLogical ShiftRightLogical ShiftRightArithmetic", 1),
    **_each("GL.SAbs GL.SSign GL.FindILsb GL.FindSMsb GL.FindUMsb", 1),
    **_each("IAdd ISub IMul SDiv SRem SMod BitwiseAnd BitwiseOr BitwiseXor GL.SMin GL.SMax GL.UMin GL.UMax", 2),
    **_each("IEqual INotEqual SLessThan SLessThanEqual SGreaterThan SGreaterThanEqual", 2),
    **_each("ULessThan ULessThanEqual UGreaterThan UGreaterThanEqual", 2),
    **_each("GL.SClamp GL.UClamp", 3),
}
"""How many leading operands must agree with each other and an integer result in the dialect, but not in a binary."""
_AGREEING_BY_OPCODE = {
    INSTRUCTIONS[name].opcode: count for name, count in SAME_SIGNEDNESS.items() if not INSTRUCTIONS[name].extended_set
}


def is_signed(type: Type) -> bool:
    return isinstance(element := element_type_of(type), IntegerType) and element.is_signed


def _differ_in_signedness(a: Type, b: Type) -> bool:
    if isinstance(a, VectorType) and isinstance(b, VectorType) and a.shape == b.shape:
        a, b = a.element_type, b.element_type
    return a is not b and isinstance(a, IntegerType) and isinstance(b, IntegerType) and a.width == b.width


def match_signedness(reader: Reader, operands: list[Value], count: int, result: Type) -> None:
    """Cast the leading operands to the type of the result or, in a comparison, of the first."""
    for index in range(count):
        for wanted in (result, operands[0].type):
            if _differ_in_signedness(operands[index].type, wanted):
                operands[index] = reader.emit("spirv.Bitcast", [operands[index]], [wanted]).results[0]
                break


def mixes_signedness(reader: Reader, opcode: int, result: Type, ids: Words) -> bool:
    """Whether an instruction on constants would need casts, which a specialization constant cannot hold."""
    types = [reader.global_types.get(id, result) for id in ids[: _AGREEING_BY_OPCODE.get(opcode, 0)]]
    return any(_differ_in_signedness(type, wanted) for type in types for wanted in (result, types[0]))


def _literals(words: Words) -> dict[str, Attribute]:
    return {"literals": ArrayAttr([IntegerAttr.from_bits(word, i32) for word in words])} if words else {}


def carrier_handler(opcode: int, extended_set: str | None) -> Handler | None:
    name = _NAMES.get((extended_set, opcode))
    return None if name is None else partial(_carry, name)


def _carry(name: str, reader: Reader, words: Words) -> None:
    layout = IN_FUNCTIONS[name]
    ids, literals = layout.split(words[2:] if layout.has_result else words)
    operands, given = [reader.value(id) for id in ids], {"instruction": name, **_literals(literals)}
    if layout.has_result:
        type, id = reader.data_type(words[0]), reader.define(words[1])
        op = reader.emit("spirv.mlir.instruction", operands, [type], attributes={**reader.attributes_of(id), **given})
        reader.values[id] = op.results[0]
    else:
        reader.emit("spirv.mlir.instruction", operands, attributes=given)


def constant_symbol(reader: Reader, id: int) -> str:
    """The name of a constant. One that the dialect would only build where it is used gets a declaration now."""
    if id not in reader.spec_constants:
        opcode, words = reader.undeclared[id]
        name = opcode_name(opcode)
        if opcode == Opcode.OpSpecConstantOp:
            name, words = SPECIALIZED + opcode_name(words[2]), words[:2] + words[3:]
        if name not in IN_MODULES:
            raise ValueError(f"cannot represent {name} as a named constant")
        ids, literals = IN_MODULES[name].split(words[2:])
        properties = {
            "instruction": name,
            "inputs": ArrayAttr([_input(reader, input) for input in ids]),
            "sym_name": reader.spec_constants.setdefault(id, reader.symbol(id, "const")),
            "type": TypeAttr(reader.data_type(words[0])),
            **_literals(literals),
        }
        cls, attributes = reader.op_class("spirv.mlir.declaration"), reader.attributes_of(id)
        op = cls.create((), (), properties=properties, attributes=attributes, location=reader.location)
        reader.origins[reader.top.insert(op, reader.open_body.op if reader.open_body else None)] = reader.offset
    return reader.spec_constants[id]


def _input(reader: Reader, id: int) -> Attribute:
    if id in reader.constants and not isinstance(value := reader.constants[id].value, ArrayAttr):
        return value
    return SymbolRefAttr(with_stack_room(constant_symbol, reader, id))
