"""Flattens a function's blocks, selections and loops into labelled blocks, with `OpPhi` for block arguments."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from mlir_builtin import DenseElementsAttr, IntegerType
from mlir_core import Block, Operation, Region, with_stack_room
from mlir_spirv.binary.words import encode_number
from mlir_spirv.binary.writer.output import UnwritableError, emit, refuse_attributes
from mlir_spirv.binary.writer.values import ValueWriter, located, numbers, plain
from mlir_spirv.carried import parameters_of
from mlir_spirv.enums import Opcode

_CONSTRUCTS = ("spirv.mlir.selection", "spirv.mlir.loop")


class BodyWriter:
    """Writes function bodies. A block of the IR becomes several where it holds a selection or a loop."""

    def __init__(self, values: ValueWriter) -> None:
        self._values = values
        self._new_id = values.output.new_id
        self._labels: dict[Block, int] = {}
        # For each block, the label that each branch to it ends, with the ids that it passes.
        self._incoming: dict[Block, dict[int, list[int]]] = {}
        # The code is cut after each label of a block with arguments, as its branches may be still to come.
        self._pieces: list[list[int] | Block] = []
        # The merge instruction that the next branch must follow at once.
        self._merge: Sequence[int] = ()
        values.special |= {
            "spirv.mlir.selection": partial(with_stack_room, self._selection),
            "spirv.mlir.loop": partial(with_stack_room, self._loop),
            "spirv.Branch": self._branch,
            "spirv.BranchConditional": self._conditional,
            "spirv.Switch": self._switch,
        }

    def write(self, body: Region, section: list[int]) -> None:
        values, entry = self._values, body.entry
        values.code, values.variables = [], []
        self._pieces, self._labels, self._incoming = [values.variables, values.code], {}, {}
        self._values.label = self._label(entry)
        emit(section, Opcode.OpLabel, self._values.label)
        values.write_ops(entry)
        self._write_reachable(entry, {entry})
        for piece in self._pieces:
            if isinstance(piece, Block):
                self._write_phis(piece, section)
            else:
                section += piece

    def _write_phis(self, block: Block, section: list[int]) -> None:
        values, incoming = self._values, self._incoming.get(block, {})
        for index, argument in enumerate(block.arguments):
            pairs = [word for label, passed in incoming.items() for word in (passed[index], label)]
            emit(section, Opcode.OpPhi, values.types[argument.type], values.ids[argument], *pairs)

    # Blocks

    def _label(self, block: Block) -> int:
        if block not in self._labels:
            self._labels[block] = self._new_id()
            self._values.keep_name(block, self._labels[block])
        return self._labels[block]

    def _start(self, label: int) -> None:
        self._values.label = label
        emit(self._values.code, Opcode.OpLabel, label)

    def _open(self, block: Block) -> None:
        self._start(self._label(block))
        if block.arguments:
            for argument in block.arguments:
                self._values.phis.add(self._values.define(argument, self._new_id()))
            self._values.code = []
            self._pieces += (block, self._values.code)

    def _write_reachable(self, start: Block, seen: set[Block]) -> None:
        """The blocks that `start` leads to, depth first, so that each comes after those that dominate it."""
        pending = list(reversed(start.successors))
        while pending:
            if (block := pending.pop()) not in seen:
                seen.add(block)
                self._open(block)
                self._values.write_ops(block)
                pending += reversed(block.successors)

    # Structured constructs

    def _selection(self, op: Operation) -> None:
        if blocks := self._blocks_of(op):
            header, merge = blocks[0], blocks[-1]
            emit(self._values.code, Opcode.OpBranch, self._label(header))
            self._open(header)
            self._finish_header(header, (Opcode.OpSelectionMerge, self._label(merge), plain(op, "selection_control")))
            self._write_reachable(header, {header, merge})
            self._leave(op, merge)

    def _loop(self, op: Operation) -> None:
        if not (blocks := self._blocks_of(op)):
            return
        control, literals = plain(op, "loop_control"), numbers(op, "literals")
        if len(literals) != (count := len(parameters_of("LoopControl", control))):
            raise UnwritableError(
                f"the loop control {control.keyword} takes {count} number(s) in the attribute 'literals'"
            )
        entry, header, *_ = blocks
        *_, continuation, merge = blocks
        self._values.write_ops(entry)
        self._open(header)
        instruction = (Opcode.OpLoopMerge, self._label(merge), self._label(continuation), control, *literals)
        if any(each.name in _CONSTRUCTS for each in header):
            # The back edge must reach the block that holds OpLoopMerge, which a nested construct would end.
            rest = self._new_id()
            emit(self._values.code, *instruction)
            emit(self._values.code, Opcode.OpBranch, rest)
            self._start(rest)
            self._values.write_ops(header)
        else:
            self._finish_header(header, instruction)
        seen = {header, continuation, merge}
        self._write_reachable(header, seen)
        if continuation is not header:
            self._open(continuation)
            self._values.write_ops(continuation)
            self._write_reachable(continuation, seen)
        self._leave(op, merge)

    def _blocks_of(self, op: Operation) -> list[Block]:
        refuse_attributes(op, ["literals"] if op.name == "spirv.mlir.loop" else ())
        return list(op.regions[0])

    def _finish_header(self, header: Block, merge: Sequence[int]) -> None:
        *ops, terminator = header
        self._values.write_ops(ops)
        if not terminator.successors:
            raise located(terminator, UnwritableError("the header of a selection or loop must end in a branch"))
        self._merge = merge
        self._values.write_ops([terminator])

    def _leave(self, op: Operation, merge: Block) -> None:
        """The ops after a construct go on in its merge block."""
        self._open(merge)
        *ops, terminator = merge
        self._values.write_ops(ops)
        refuse_attributes(terminator)
        for result, value in zip(op.results, terminator.operands, strict=True):
            self._values.define(result, self._values.ids[value])

    # Branches

    def _branch(self, op: Operation) -> None:
        targets, detours = self._edges(op)
        self._terminate(op, detours, Opcode.OpBranch, *targets)

    def _conditional(self, op: Operation) -> None:
        targets, detours = self._edges(op)
        weights = numbers(op, "branch_weights")
        self._terminate(op, detours, Opcode.OpBranchConditional, self._values.ids[op.operands[0]], *targets, *weights)

    def _switch(self, op: Operation) -> None:
        (default, *targets), detours = self._edges(op)
        selector, literals = op.operands[0], op.find_attribute("literals")
        assert isinstance(selector.type, IntegerType)
        words = [self._values.ids[selector], default]
        cases = literals.element_bits if isinstance(literals, DenseElementsAttr) else ()
        for bits, target in zip(cases, targets, strict=True):
            words += (*encode_number(bits, selector.type.width, selector.type.is_signed), target)
        self._terminate(op, detours, Opcode.OpSwitch, *words)

    def _edges(self, op: Operation) -> tuple[list[int], dict[int, int]]:
        """The label to branch to for each successor, and where the detours among these lead.

        OpPhi has one value for each predecessor, so a second edge that passes other values takes a block of its own.
        """
        passed = [self._values.ids[value] for value in op.operands]
        start = len(passed) - sum(len(block.arguments) for block in op.successors)
        labels, detours = [], {}
        for block in op.successors:
            label, arguments = self._label(block), passed[start : start + len(block.arguments)]
            start += len(arguments)
            incoming = self._incoming.setdefault(block, {})
            if incoming.setdefault(self._values.label, arguments) != arguments:
                detour = self._new_id()
                incoming[detour], detours[detour], label = arguments, label, detour
            labels.append(label)
        return labels, detours

    def _terminate(self, op: Operation, detours: dict[int, int], opcode: Opcode, *operands: int) -> None:
        code = self._values.code
        self._values.mark_line(code, op)
        if self._merge:
            emit(code, *self._merge)
            self._merge = ()
        emit(code, opcode, *operands)
        refuse_attributes(op)
        for label, target in detours.items():
            self._start(label)
            emit(code, Opcode.OpBranch, target)
