"""Labels, phis, branches and merge instructions. Phis become block arguments."""

from __future__ import annotations

from collections.abc import Callable

from mlir_builtin import ArrayAttr, DenseElementsAttr, IntegerAttr, IntegerType, VectorType, i32, unknown_location
from mlir_core import Block, Value
from mlir_spirv.binary.reader.body import Branch, Phi
from mlir_spirv.binary.reader.state import Reader, exactly, handles
from mlir_spirv.binary.reader.stream import Words
from mlir_spirv.binary.structurize import Merge
from mlir_spirv.binary.words import decode_number
from mlir_spirv.carried import parameters_of
from mlir_spirv.enums import LoopControl, Opcode, SelectionControl


@handles(Opcode.OpLabel)
def _label(reader: Reader, words: Words) -> None:
    body, label = reader.body, reader.define(*exactly(1, words))
    if reader.block is not None:
        raise ValueError("the block before this one has no terminator")
    if not body.labelled:
        body.blocks[label] = body.region.entry
    body.labelled.add(label)
    body.label, reader.block = label, body.block(label)
    if given := reader.attributes_of(label):
        reader.emit("spirv.mlir.instruction", properties={"instruction": "OpLabel"}, attributes=given)
    for read in body.before_next_block:
        read()
    body.before_next_block.clear()


@handles(Opcode.OpPhi)
def _phi(reader: Reader, words: Words) -> None:
    body, block = reader.body, reader.open_block
    if block.is_entry:
        raise ValueError("the first block of a function cannot have a phi")
    if len(words) % 2:
        raise ValueError("expected pairs of a value and a label")
    value: Value = block.add_argument(reader.data_type(words[0]), reader.location)
    if given := reader.attributes_of(words[1]):
        marker = {"instruction": "OpPhi"}
        value = reader.emit("spirv.mlir.instruction", [value], [value.type], properties=marker, attributes=given).result
    reader.values[reader.define(words[1])] = value
    for label in words[3::2]:
        body.block(label)
    body.phis.setdefault(body.label, []).append(Phi(reader.offset, dict(zip(words[3::2], words[2::2], strict=True))))


@handles(Opcode.OpSelectionMerge)
def _selection_merge(reader: Reader, words: Words) -> None:
    merge, control = exactly(2, words)
    body = reader.body
    body.merges.append(Merge(reader.open_block, body.block(merge), None, SelectionControl(control), reader.location))


@handles(Opcode.OpLoopMerge)
def _loop_merge(reader: Reader, words: Words) -> None:
    exactly(3 + len(parameters_of("LoopControl", words[2])), words)
    literals = ArrayAttr([IntegerAttr.from_bits(word, i32) for word in words[3:]]) if words[3:] else None
    body = reader.body
    merge, continuing, control = body.block(words[0]), body.block(words[1]), LoopControl(words[2])
    body.merges.append(Merge(reader.open_block, merge, continuing, control, reader.location, literals))


def _end_block(reader: Reader, targets: Words, build: Callable[[list[Block], list[list[Value]]], object]) -> None:
    body = reader.body
    if reader.block is None:
        raise ValueError("the block already has a terminator")
    for label in targets:
        body.block(label)
    body.branches.append(Branch(reader.offset, reader.location, body.label, targets, build))
    reader.block, reader.location = None, unknown_location


@handles(Opcode.OpBranch)
def _branch(reader: Reader, words: Words) -> None:
    _end_block(reader, exactly(1, words), lambda to, passed: reader.emit("spirv.Branch", passed[0], successors=to))


@handles(Opcode.OpBranchConditional)
def _conditional_branch(reader: Reader, words: Words) -> None:
    if len(words) not in (3, 5):
        raise ValueError("expected a condition, two labels, and two weights or none")
    condition = reader.value(words[0])
    weights = ArrayAttr([IntegerAttr.from_bits(word, i32) for word in words[3:]]) if words[3:] else None

    def build(successors: list[Block], passed: list[list[Value]]) -> None:
        properties = {"branch_weights": weights, "operandSegmentSizes": (1, *map(len, passed))}
        operands = [condition, *passed[0], *passed[1]]
        reader.emit("spirv.BranchConditional", operands, properties=properties, successors=successors)

    _end_block(reader, words[1:3], build)


@handles(Opcode.OpSwitch)
def _switch(reader: Reader, words: Words) -> None:
    selector, default, cases = reader.value(words[0]), words[1], words[2:]
    type = selector.type
    if not isinstance(type, IntegerType):
        raise ValueError(f"the selector must be an integer, but has type {type}")
    size = (type.width + 31) // 32
    if size > 1 and (len(cases) % (size + 1) or not reader.stream.labels.issuperset(cases[size :: size + 1])):
        size = 1  # LLVM writes one word for each literal, however wide the selector is.
    if len(cases) % (size + 1):
        raise ValueError(f"expected pairs of a literal of type {type} and a label")
    bits = [decode_number(cases[start : start + size], type.width) for start in range(0, len(cases), size + 1)]
    literals = DenseElementsAttr.from_bits(bits, VectorType([len(bits)], type)) if bits else None

    def build(successors: list[Block], passed: list[list[Value]]) -> None:
        sizes = tuple(map(len, passed[1:]))
        properties = {
            "literals": literals,
            "case_operand_segments": sizes,
            "operandSegmentSizes": (1, len(passed[0]), sum(sizes)),
        }
        operands = [selector, *(value for group in passed for value in group)]
        reader.emit("spirv.Switch", operands, properties=properties, successors=successors)

    _end_block(reader, [default, *cases[size :: size + 1]], build)


def finish_blocks(reader: Reader) -> None:
    """Build the branches, now that every phi is known."""
    body, end = reader.body, reader.offset
    for label in body.blocks:
        if label not in body.labelled:
            raise ValueError(f"%{label} is used as a label, but is no block of this function")
    for branch in body.branches:
        reader.block, reader.location = body.blocks[branch.label], branch.location
        passed = [[_incoming(reader, phi, branch.label) for phi in body.phis.get(to, ())] for to in branch.targets]
        reader.offset = branch.offset
        branch.build([body.blocks[label] for label in branch.targets], passed)
    reader.offset = end


def _incoming(reader: Reader, phi: Phi, label: int) -> Value:
    reader.offset = phi.offset
    if label not in phi.sources:
        raise ValueError(f"no value is given for the branch from %{label}")
    return reader.value(phi.sources[label])
