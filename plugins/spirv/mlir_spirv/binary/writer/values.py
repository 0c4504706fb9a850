"""Writes the ops that compute: all but control flow and the module's own."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from mlir_core import Block, NameProvider, Operation, Value
from mlir_spirv.binary.parameters import parameters_of
from mlir_spirv.binary.words import WORD_MASK
from mlir_spirv.binary.writer.constants import Constants
from mlir_spirv.binary.writer.output import Output, UnwritableError, decorations_of, emit, refuse_attributes
from mlir_spirv.binary.writer.regular import Template, compile_template
from mlir_spirv.binary.writer.types import TypeIds
from mlir_spirv.carried import IN_FUNCTIONS
from mlir_spirv.enums import ImageOperands, Opcode
from mlir_spirv.instructions import CARRIED_OPERANDS


def plain(op: Operation, name: str) -> Any:
    """What a property holds: the string, number, type or case inside its attribute."""
    attribute: Any = op.find_attribute(name)
    return attribute.value


def numbers(op: Operation, name: str) -> list[int]:
    """The words for a property that is an array of integers, or absent."""
    array: Any = op.find_attribute(name)
    return [] if array is None else [element.value & WORD_MASK for element in array]


def located(op: Operation, problem: UnwritableError) -> Exception:
    return op.error(f"cannot be written as SPIR-V: {problem}")


def _check_carried_operands(name: str, id_count: int, literals: list[int]) -> None:
    kinds = list(CARRIED_OPERANDS[name])
    if kinds[-1].startswith("ImageOperands") and literals:
        if literals[0] & ~sum(bit.value for bit in ImageOperands):
            raise UnwritableError(f"{literals[0]} is no mask of image operands")
        kinds[-1:] = ["ImageOperands", *parameters_of(ImageOperands(literals[0]))]
    required = [kind for kind in kinds if kind[-1] not in "?*"]
    ids = sum(kind.startswith("Id") for kind in required)
    if len(literals) != len(required) - ids or id_count < ids or (id_count > ids and kinds[-1][-1] != "*"):
        raise UnwritableError(f"{name} takes {ids} input(s) and {len(required) - ids} literal(s) here")


class ValueIds(dict[Value, int]):
    """The id of each value. Definitions are written before their uses, except in blocks that nothing reaches."""

    def __init__(self, output: Output, types: TypeIds) -> None:
        self._output = output
        self._types = types

    def __missing__(self, value: Value) -> int:
        return self._output.shared_value(Opcode.OpUndef, self._types[value.type])


class ValueWriter:
    """Appends instructions to `code`, and declares what they refer to."""

    def __init__(self, names: NameProvider | None, with_lines: bool) -> None:
        self.output = Output()
        self.types = TypeIds(self.output)
        self.constants = Constants(self.output, self.types)
        self.ids = ValueIds(self.output, self.types)
        self.code: list[int] = []
        self.variables: list[int] = []
        """The current function's variables, which must open its first block."""
        self.with_lines = with_lines
        self._id_of = self.ids.__getitem__
        self._names = names
        self._templates: dict[object, Template] = {}
        self._constant_ids: dict[object, int] = {}
        self.special: dict[str, Callable[[Operation], None]] = {
            "spirv.Constant": self._constant,
            "spirv.EXT.ConstantCompositeReplicate": self._replicated,
            "spirv.Undef": self._undef,
            "spirv.Variable": self._variable,
            "spirv.SpecConstantOperation": self._spec_operation,
            "spirv.ARM.GraphConstant": self._graph_constant,
            "spirv.mlir.instruction": self._carried,
        }
        """How to write each op that does not follow the regular rule."""

    def write_ops(self, ops: Iterable[Operation]) -> None:
        special, regular = self.special, self._regular
        for op in ops:
            try:
                special.get(op.name, regular)(op)
            except UnwritableError as problem:
                raise located(op, problem) from None

    def mark_line(self, section: list[int], op: Operation) -> None:
        if self.with_lines:
            self.output.line(section, op)

    def keep_name(self, item: Value | Block, id: int) -> None:
        if self._names and (name := self._names.name_of(item)) and not name.isdigit():
            self.output.name(id, name)

    def define(self, value: Value, id: int) -> int:
        self.ids[value] = id
        self.keep_name(value, id)
        return id

    def _compile(self, op: Operation) -> Template:
        return self._templates.setdefault(op.fingerprint, compile_template(op, self.output, self.types))

    def _regular(self, op: Operation, section: list[int] | None = None) -> None:
        words = [*map(self._id_of, op.operands)]
        head, insertions, decorations = self._templates.get(op.fingerprint) or self._compile(op)
        for position, inserted in insertions:
            words[position:position] = inserted
        if section is None:
            section = self.code
        if self.with_lines:
            self.output.line(section, op)
        section += head
        for result in op.results:
            id = self.ids[result] = self.output.new_id()
            section.append(id)
            if decorations:
                self.output.decorate(id, decorations)
            if self._names:
                self.keep_name(result, id)
        section += words

    def _variable(self, op: Operation) -> None:
        self._regular(op, self.variables)

    def _constant(self, op: Operation) -> None:
        if (id := self._constant_ids.get(fingerprint := op.fingerprint)) is not None:
            self.define(op.results[0], id)
            return
        value: Any = op.find_attribute("value")
        id = self._constant_ids[fingerprint] = self.constants.constant(op.results[0].type, value)
        self._define_shared(op, id)

    def _replicated(self, op: Operation) -> None:
        self._define_shared(op, self.constants.replicated(op.result.type, op.properties["value"]))

    def _undef(self, op: Operation) -> None:
        self._define_shared(op, self.output.shared_value(Opcode.OpUndef, self.types[op.result.type]))

    def _define_shared(self, op: Operation, id: int) -> None:
        """Many ops may stand for this id, so none of them decorates it."""
        self.define(op.results[0], id)
        refuse_attributes(op)

    def _spec_operation(self, op: Operation) -> None:
        inner = op.regions[0].entry[0]
        words = [*map(self._id_of, inner.operands)]
        (first, type_id), insertions, decorations = self._compile(inner)
        for position, inserted in insertions:
            words[position:position] = inserted
        refuse_attributes(op.regions[0].entry[-1])
        id = self.output.declare(Opcode.OpSpecConstantOp, type_id, first & 0xFFFF, *words)
        self.output.decorate(self.define(op.result, id), decorations + decorations_of(op))

    def _carried(self, op: Operation) -> None:
        layout, output = IN_FUNCTIONS[plain(op, "instruction")], self.output
        opcode, words = layout.opcode, layout.join([self.ids[value] for value in op.operands], numbers(op, "literals"))
        _check_carried_operands(plain(op, "instruction"), len(op.operands), numbers(op, "literals"))
        if opcode == Opcode.OpCopyLogical and op.operand_types == op.result_types:
            opcode = Opcode.OpCopyObject  # The IR has one type for structs that a binary declared twice.
        if layout.extended_set:
            opcode, words = Opcode.OpExtInst, [output.extended_set(layout.extended_set), opcode, *words]
        for result in op.results:
            words[:0] = self.types[result.type], self.define(result, output.new_id())
            output.decorate(words[1], decorations_of(op, op.properties))
        if not op.results:
            refuse_attributes(op)
        self.mark_line(self.code, op)
        emit(self.code, opcode, *words)

    def _graph_constant(self, op: Operation) -> None:
        number = plain(op, "graph_constant_id") & WORD_MASK
        self._define_shared(op, self.output.declare(Opcode.OpGraphConstantARM, self.types[op.result.type], number))
