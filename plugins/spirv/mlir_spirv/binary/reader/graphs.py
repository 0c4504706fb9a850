"""The dataflow graphs of SPV_ARM_graph."""

from __future__ import annotations

from mlir_builtin import IntegerAttr, SymbolRefAttr, i1, i32
from mlir_spirv.binary.reader.carriers import materialize_as
from mlir_spirv.binary.reader.functions import announce_names, close_body, open_body
from mlir_spirv.binary.reader.preamble import interface_of
from mlir_spirv.binary.reader.state import Reader, exactly, handles
from mlir_spirv.binary.reader.stream import Words
from mlir_spirv.binary.words import decode_string
from mlir_spirv.enums import Opcode


@handles(Opcode.OpGraphConstantARM)
def _constant(reader: Reader, words: Words) -> None:
    type, id, number = exactly(3, words)
    number_attr = IntegerAttr(number, i32)
    materialize_as(reader, id, "spirv.ARM.GraphConstant", reader.data_type(type), graph_constant_id=number_attr)


@handles(Opcode.OpGraphEntryPointARM)
def _entry_point(reader: Reader, words: Words) -> None:
    id, (name, end) = words[0], decode_string(words, 1)
    if reader.symbol(id, "graph", name) != name:
        raise ValueError(f"cannot represent the entry point '{name}': names and graphs must match one to one")

    def declare() -> None:
        if (graph := reader.functions.get(id)) is None or "entry_point" not in graph.properties:
            raise ValueError(f"%{id} is not a graph")
        graph.properties["entry_point"] = IntegerAttr(True, i1)
        properties = {"fn": SymbolRefAttr(name), "interface": interface_of(reader, words[end:])}
        reader.declare("spirv.ARM.GraphEntryPoint", properties).move_before(graph)

    reader.postpone(declare)


@handles(Opcode.OpGraphARM)
def _graph(reader: Reader, words: Words) -> None:
    type, id = exactly(2, words)
    properties = {"sym_name": reader.symbol(id, "graph"), "entry_point": IntegerAttr(False, i1)}
    reader.block = open_body(reader, "spirv.ARM.Graph", id, type, properties).region.entry


def _position(reader: Reader, id: int, count: int) -> int:
    if (position := reader.integer(id)) >= count:
        raise ValueError(f"position {position} is out of range for the graph type {reader.body.type}")
    return position


@handles(Opcode.OpGraphInputARM)
def _input(reader: Reader, words: Words) -> None:
    _, id, position = exactly(3, words)
    inputs = reader.body.region.arguments
    reader.values[reader.define(id)] = inputs[_position(reader, position, len(inputs))]


@handles(Opcode.OpGraphSetOutputARM)
def _output(reader: Reader, words: Words) -> None:
    value, position = exactly(2, words)
    reader.body.outputs[_position(reader, position, len(reader.body.type.results))] = reader.value(value)


@handles(Opcode.OpGraphEndARM)
def _graph_end(reader: Reader, words: Words) -> None:
    outputs = reader.body.outputs
    if len(outputs) != len(reader.body.type.results):
        raise ValueError("the graph does not set all of its outputs")
    reader.emit("spirv.ARM.GraphOutputs", [outputs[position] for position in sorted(outputs)])
    announce_names(reader)
    close_body(reader)
