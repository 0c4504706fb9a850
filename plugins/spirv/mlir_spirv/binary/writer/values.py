"""Writes the ops that compute: all but control flow and the module's own."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

from mlir_builtin import unit
from mlir_core import Attribute, Block, NameProvider, Operation, Value
from mlir_spirv.binary.words import WORD_MASK
from mlir_spirv.binary.writer.constants import Constants
from mlir_spirv.binary.writer.output import Output, UnwritableError, emit, refuse_attributes
from mlir_spirv.binary.writer.regular import Template, compile_template
from mlir_spirv.binary.writer.types import TypeIds
from mlir_spirv.carried import layout_of
from mlir_spirv.enums import Opcode
from mlir_spirv.ops.carriers import InstructionOp, TerminatorOp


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


class ValueIds(dict[Value, int]):
    """The id of each value. Definitions are written before their uses, except in blocks that nothing reaches."""

    def __init__(self, output: Output, types: TypeIds) -> None:
        self._output = output
        self._types = types

    def __missing__(self, value: Value) -> int:
        return self._output.shared_value(Opcode.OpUndef, self._types[value.type])


class ValueWriter:
    """Appends instructions to `code`, and declares what they refer to."""

    def __init__(
        self,
        names: NameProvider | None,
        struct_names: Mapping[str, Sequence[Attribute]],
        with_lines: bool,
        files: Collection[str],
    ) -> None:
        """Lines are written for all ops, or just for those that come from one of `files`."""
        self.output = Output()
        self.types = TypeIds(self.output, struct_names)
        self.constants = Constants(self.output, self.types)
        self.ids = ValueIds(self.output, self.types)
        self.code: list[int] = []
        self.variables: list[int] = []
        """The current function's variables, which must open its first block."""
        self.with_lines = with_lines or bool(files)
        self._files = None if with_lines else files
        self.label = 0
        """That of the current block."""
        self.phis: set[int] = set()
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
            "spirv.mlir.terminator": self._carried,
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
            position = op.location.position
            is_wanted = position is not None and (self._files is None or position[0] in self._files)
            self.output.line(section, position if is_wanted else None)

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
        head, insertions, annotations = self._templates.get(op.fingerprint) or self._compile(op)
        for position, inserted in insertions:
            words[position:position] = inserted
        if section is None:
            section = self.code
        if self.with_lines:
            self.mark_line(section, op)
        section += head
        for result in op.results:
            id = self.ids[result] = self.output.new_id()
            section.append(id)
            if annotations:
                self.output.annotate(id, annotations)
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
        (first, type_id), insertions, annotations = self._compile(inner)
        for position, inserted in insertions:
            words[position:position] = inserted
        refuse_attributes(op.regions[0].entry[-1])
        annotations = annotations + self.output.annotations_of(op.attributes)
        declare = self.output.declare if annotations else self.output.shared_value
        id = declare(Opcode.OpSpecConstantOp, type_id, first & 0xFFFF, *words)
        self.output.annotate(id, annotations)
        self.define(op.result, id)

    def carried_operands(self, op: Operation, ids: Sequence[int]) -> list[int]:
        """The words after the result of the instruction that a carrier holds."""
        layout = layout_of(plain(op, "instruction"))
        literals: Any = op.find_attribute("literals")
        head = [self.output.extended_set(layout.extended_set)] if layout.extended_set else []
        return [*head, *([] if layout.number is None else [layout.number]), *layout.join(ids, list(literals or ()))]

    def _carried(self, op: Operation) -> None:
        output, opcode, ids = self.output, layout_of(plain(op, "instruction")).opcode, map(self._id_of, op.operands)
        assert isinstance(op, InstructionOp | TerminatorOp)
        words = self.carried_operands(op, [next(ids) if each is unit else output.id_of(each) for each in op.ids])
        annotations = output.annotations_of(op.attributes, ["ids"])
        if opcode == Opcode.OpLabel:
            output.annotate(self.label, annotations)
            return
        if opcode == Opcode.OpPhi and words[0] in self.phis:
            output.annotate(words[0], annotations)
            self.define(op.result, words[0])
            return
        # A pass may have replaced the phi, and the IR has one type for arrays that a binary declared twice.
        if opcode == Opcode.OpPhi or (opcode == Opcode.OpCopyLogical and op.operand_types == op.result_types):
            opcode = Opcode.OpCopyObject
        for result in op.results:
            words[:0] = self.types[result.type], output.new_id()
            output.annotate(words[1], annotations)
            self.define(result, words[1])
        if not op.results:
            refuse_attributes(op, ["ids"])
        is_variable = opcode in (Opcode.OpVariable, Opcode.OpUntypedVariableKHR)
        section = self.variables if is_variable else self.code
        self.mark_line(section, op)
        emit(section, opcode, *words)

    def _graph_constant(self, op: Operation) -> None:
        number = plain(op, "graph_constant_id") & WORD_MASK
        self._define_shared(op, self.output.declare(Opcode.OpGraphConstantARM, self.types[op.result.type], number))
