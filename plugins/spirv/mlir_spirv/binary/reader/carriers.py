"""Reads any instruction by the grammar, into the carrier for its place."""

from __future__ import annotations

from typing import Any

from mlir_builtin import ArrayAttr, StringAttr, SymbolRefAttr, TypeAttr, unit, unknown_location
from mlir_core import Attribute, Operation, Type, with_stack_room
from mlir_spirv.binary.reader.state import Reader
from mlir_spirv.binary.reader.stream import Words, opcode_name
from mlir_spirv.carried import SPECIALIZED, TERMINATORS, Layout, layout_of
from mlir_spirv.enums import Opcode
from mlir_spirv.types import InstructionType

_POSITIONS = (" DebugScope", " DebugNoScope", " DebugLine", " DebugNoLine")
"""These say where the instructions after them come from. They may stand between blocks, and idly after the last."""


def carry(name: str, reader: Reader, words: Words) -> None:
    """Read the instruction `name`. `words` lack the set and the number of an extended instruction."""
    layout = _layout(name)
    if reader.open_body is not None and reader.block is None and name.endswith(_POSITIONS):
        reader.open_body.before_next_block.append(lambda: _carry_in_function(name, reader, words))
    elif reader.open_body is not None:
        _carry_in_function(name, reader, words)
    elif layout.has_type:
        _carry_declaration(name, reader, words)
    elif layout.has_result:
        reader.types[reader.define(words[0])] = carried_type(name, reader, words[1:])
    else:
        reader.postpone(lambda: declare_directive(name, reader, words))


def _layout(name: str) -> Layout:
    try:
        return layout_of(name)
    except ValueError:
        raise ValueError("the instruction is not known, or cannot stand here") from None


def _properties(name: str, literals: list[Attribute]) -> dict[str, Any]:
    return {"instruction": name, "literals": ArrayAttr(literals) if literals else None}


def _carry_in_function(name: str, reader: Reader, words: Words) -> None:
    layout = layout_of(name)
    if layout.has_result != layout.has_type:
        raise ValueError("the instruction must be outside functions")
    ids, literals = layout.split(words[2 * layout.has_result :])
    listed = [unit if _is_value(reader, id) else id_attribute(reader, id) for id in ids]
    operands = [reader.value(id) for id, each in zip(ids, listed, strict=True) if each is unit]
    properties = _properties(name, literals)
    attributes: dict[str, Attribute] = {"ids": ArrayAttr(listed)} if len(operands) < len(ids) else {}
    if name in TERMINATORS:
        reader.emit("spirv.mlir.terminator", operands, properties=properties, attributes=attributes)
        reader.block, reader.location = None, unknown_location
    elif layout.has_result:
        type, id = reader.types[words[0]], reader.define(words[1])
        attributes |= reader.attributes_of(id)
        op = reader.emit("spirv.mlir.instruction", operands, [type], properties=properties, attributes=attributes)
        reader.values[id] = op.results[0]
    else:
        reader.emit("spirv.mlir.instruction", operands, properties=properties, attributes=attributes)


def _is_value(reader: Reader, id: int) -> bool:
    return id in reader.values or id in reader.materializers


def _carry_declaration(name: str, reader: Reader, words: Words) -> None:
    layout, id = layout_of(name), words[1]
    if layout.extended_set is None:
        if not any(word in name for word in ("Constant", "Variable", "Undef", "Poison", "Asm")):
            raise ValueError("the instruction must be inside a function")
        symbol = _declare(name, reader, words)
        materialize_as(reader, id, "spirv.mlir.referenceof", reader.types[words[0]], spec_const=SymbolRefAttr(symbol))
        return
    # Debug information may refer to what comes later.
    ids, literals = layout.split(words[2:])
    properties = {**_properties(name, literals), "sym_name": reader.symbol(reader.define(id), "info"), "inputs": []}
    given = {key: value for key, value in properties.items() if value is not None}
    op = reader.declare("spirv.mlir.declaration", {**reader.attributes_of(id), **given, "type": reader.types[words[0]]})
    reader.debug_information.add(id)
    reader.postpone(lambda: op.properties.update(inputs=id_attributes(reader, ids)))


def _declare(name: str, reader: Reader, words: Words) -> str:
    id = words[1]
    ids, literals = _layout(name).split(words[2:])
    properties = {
        **_properties(name, literals),
        "inputs": id_attributes(reader, ids),
        "sym_name": reader.spec_constants.setdefault(id, reader.symbol(id, "const")),
        "type": TypeAttr(reader.data_type(words[0])),
    }
    cls, attributes = reader.op_class("spirv.mlir.declaration"), reader.attributes_of(id)
    op = cls.create((), (), properties=properties, attributes=attributes, location=reader.location)
    reader.origins[reader.top.insert(op, reader.open_body.op if reader.open_body else None)] = reader.offset
    return reader.spec_constants[id]


def declare_directive(name: str, reader: Reader, words: Words) -> None:
    ids, literals = _layout(name).split(words)
    given = {key: value for key, value in _properties(name, literals).items() if value is not None}
    reader.declare("spirv.mlir.directive", {**given, "inputs": id_attributes(reader, ids)})


def carried_type(name: str, reader: Reader, words: Words) -> Type:
    """`words` are those after the type's id."""
    reader.has_rare_types = True
    ids, literals = _layout(name).split(words)
    return InstructionType(name, id_attributes(reader, ids), ArrayAttr(literals))


def constant_symbol(reader: Reader, id: int) -> str:
    """The name of a constant. One that the dialect would only build where it is used gets a declaration now."""
    if id not in reader.spec_constants:
        opcode, words = reader.undeclared[id]
        name = opcode_name(opcode)
        if opcode == Opcode.OpSpecConstantOp:
            name, words = SPECIALIZED + opcode_name(words[2]), words[:2] + words[3:]
        _declare(name, reader, words)
    return reader.spec_constants[id]


def id_attribute(reader: Reader, id: int) -> Attribute:
    """What stands for an id that is defined outside functions."""
    if id in reader.constants and not isinstance(value := reader.constants[id].value, ArrayAttr):
        return value
    if id in reader.types:
        return TypeAttr(reader.types[id])
    if id in reader.strings:
        return StringAttr(reader.strings[id])
    if id in reader.spec_constants or id in reader.undeclared:
        return SymbolRefAttr(with_stack_room(constant_symbol, reader, id))
    if id in reader.variables or id in reader.debug_information or id in reader.stream.functions:
        return SymbolRefAttr(reader.symbol(id, "fn"))
    raise ValueError(f"%{id} is not a value or type defined earlier")


def id_attributes(reader: Reader, ids: Words) -> ArrayAttr:
    return ArrayAttr([id_attribute(reader, id) for id in ids])


def materialize_as(reader: Reader, id: int, name: str, type: Type, **properties: Any) -> None:
    """Make each use of `id` build an op without operands."""
    model: Operation | None = None

    def materialize() -> Operation:
        nonlocal model
        if model is None:
            model = reader.emit(name, (), (type,), properties=properties)
            return model
        op = reader.open_block.append(model.create_like([], reader.location))
        if reader.keeps_origins:
            reader.origins[op] = reader.offset
        return op

    reader.materializers[reader.define(id)] = materialize
