"""Functions, their parameters and calls."""

from __future__ import annotations

from typing import Any

from mlir_builtin import ArrayAttr, DictionaryAttr, FunctionType, SymbolRefAttr, TypeAttr, unit, unknown_location
from mlir_core import Attribute, Block, Region, Type
from mlir_spirv import attributes, enums
from mlir_spirv.binary.decorations import ARGUMENT_ATTRIBUTES, ARGUMENT_DECORATION, ATTRIBUTE_NAMES
from mlir_spirv.binary.reader.body import Body
from mlir_spirv.binary.reader.control_flow import finish_blocks
from mlir_spirv.binary.reader.state import VOID, Reader, exactly, handles
from mlir_spirv.binary.reader.stream import Words
from mlir_spirv.binary.structurize import structurize
from mlir_spirv.enums import Opcode
from mlir_spirv.ops.functions import aliasing_choices


def open_body(reader: Reader, op_name: str, id: int, type_id: int, properties: dict[str, Any]) -> Body:
    """Start a function or a graph."""
    type = reader.types[type_id]
    if not isinstance(type, FunctionType):
        raise ValueError(f"%{type_id} is not a function type")
    reader.spend(len(type.inputs))
    entry = Block(type.inputs, [reader.location] * len(type.inputs))
    given = {**reader.attributes_of(reader.define(id)), "function_type": TypeAttr(type), **properties}
    op = reader.functions[id] = reader.declare(op_name, given, [Region([entry])])
    reader.open_body = Body(op, type)
    return reader.open_body


def close_body(reader: Reader) -> None:
    reader.open_body, reader.block, reader.values, reader.location = None, None, {}, unknown_location


def announce_names(reader: Reader) -> None:
    for listener in reader.listeners:
        for id, value in reader.values.items():
            if reader.names.get(id):
                listener.values_defined(reader.names[id], [value])
        for id, block in reader.body.blocks.items():
            if reader.names.get(id):
                listener.block_defined(reader.names[id], block)


@handles(Opcode.OpFunction)
def _function(reader: Reader, words: Words) -> None:
    result, id, control, type = exactly(4, words)
    properties = {
        "sym_name": reader.symbol(id, "fn"),
        "function_control": attributes.FunctionControlAttr(enums.FunctionControl(control)),
    }
    body = open_body(reader, "spirv.func", id, type, properties)
    if (body.type.results or (VOID,)) != (reader.types[result],):
        raise ValueError("the result type differs from that of the function type")


@handles(Opcode.OpFunctionParameter)
def _parameter(reader: Reader, words: Words) -> None:
    type, id = exactly(2, words)
    body = reader.body
    position = len(body.parameters)
    if position == len(body.type.inputs) or body.type.inputs[position] is not reader.types[type]:
        raise ValueError(f"the parameter does not fit the function type {body.type}")
    reader.values[reader.define(id)] = body.region.arguments[position]
    body.parameters.append(id)


def _argument_attributes(reader: Reader, id: int, type: Type) -> dict[str, Attribute]:
    """LLVM's attribute takes one decoration without a value, and ours takes the rest."""
    found: dict[str, Attribute] = {}
    rest, choices = reader.attributes_of(id), aliasing_choices(type)
    plain = [kind for kind, value in reader.decorations_of(id).items() if value is unit]
    if fitting := [kind for kind in plain if kind in choices or not choices]:
        found[ARGUMENT_DECORATION] = attributes.DecorationAttr(fitting[0])
        del rest[ATTRIBUTE_NAMES[fitting[0]]]
    if rest or (choices and not fitting):
        found[ARGUMENT_ATTRIBUTES] = DictionaryAttr(rest)
    return found


@handles(Opcode.OpFunctionEnd)
def _function_end(reader: Reader, words: Words) -> None:
    exactly(0, words)
    body = reader.body
    if reader.block is not None:
        raise ValueError("the last block has no terminator")
    if len(body.parameters) != len(body.type.inputs):
        raise ValueError(f"the function has {len(body.parameters)} parameter(s), but its type is {body.type}")
    entries = [_argument_attributes(reader, *pair) for pair in zip(body.parameters, body.type.inputs, strict=True)]
    if any(entries):
        body.op.properties["arg_attrs"] = ArrayAttr(map(DictionaryAttr, entries))
    if body.labelled:
        finish_blocks(reader)
        announce_names(reader)
        if body.merges:
            structurize(body.region, body.merges)
    else:
        body.region.clear()
    close_body(reader)


@handles(Opcode.OpFunctionCall)
def _call(reader: Reader, words: Words) -> None:
    type, id, callee = reader.types[words[0]], reader.define(words[1]), SymbolRefAttr(reader.symbol(words[2], "fn"))
    arguments, types = [reader.value(argument) for argument in words[3:]], () if type is VOID else (type,)
    given = {**reader.attributes_of(id), "callee": callee}
    for result in reader.emit("spirv.FunctionCall", arguments, types, attributes=given).results:
        reader.values[id] = result
