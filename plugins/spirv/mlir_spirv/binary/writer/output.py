"""The binary in the making: its ids, and a list of words for each section."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import count

from mlir_core import Attribute, Operation
from mlir_spirv.binary.decorations import DECORATIONS_BY_NAME, encode_decoration
from mlir_spirv.binary.words import MAGIC, MAX_INSTRUCTION_WORDS, WORD_MASK, encode_string, words_to_bytes
from mlir_spirv.enums import Decoration, Opcode

# Khronos keeps this number for tools that have registered none.
_GENERATOR = 0


class UnwritableError(ValueError):
    """Something has no binary form. Whoever knows the op that is being written adds the location."""


def first_word(opcode: int, operand_count: int) -> int:
    if operand_count >= MAX_INSTRUCTION_WORDS:
        raise UnwritableError(
            f"{Opcode(opcode).name} would take {operand_count + 1} words, and the limit is {MAX_INSTRUCTION_WORDS}"
        )
    return operand_count + 1 << 16 | opcode


def emit(section: list[int], opcode: int, *operands: int) -> None:
    section.append(first_word(opcode, len(operands)))
    section += operands


def string(text: str) -> list[int]:
    try:
        return encode_string(text)
    except ValueError as problem:
        raise UnwritableError(str(problem)) from None


def decoration_operands(decoration: Decoration, value: Attribute | None) -> list[list[int]]:
    """What follows the target in each instruction that applies this decoration."""
    try:
        return [[decoration, *operands] for operands in encode_decoration(decoration, value)]
    except ValueError as problem:
        raise UnwritableError(str(problem)) from None


def decorations_of(op: Operation, consumed: Collection[str] = ()) -> list[list[int]]:
    """The decorations that the attributes outside `consumed` stand for."""
    found = []
    for name, value in op.all_attributes.items():
        if name in consumed or _is_for_the_compiler(name):
            continue
        if name not in DECORATIONS_BY_NAME:
            raise UnwritableError(f"its attribute '{name}' names no decoration")
        found += decoration_operands(DECORATIONS_BY_NAME[name], value)
    return found


def refuse_attributes(op: Operation) -> None:
    """For an op that has no id of its own, which they could decorate."""
    for name in op.attributes:
        if not _is_for_the_compiler(name):
            raise UnwritableError(f"its attribute '{name}' has no place in a binary")


def _is_for_the_compiler(name: str) -> bool:
    """An attribute with a dialect's prefix is not meant for the binary."""
    return "." in name


class Output:
    """The sections of a module, which may be filled in any order."""

    def __init__(self) -> None:
        self.new_id = count(1).__next__
        self.capabilities: list[int] = []
        self.memory_model: list[int] = []
        self.entry_points: list[int] = []
        self.execution_modes: list[int] = []
        self.annotations: list[int] = []
        self.declarations: list[int] = []
        """Types, constants and global variables."""
        self.functions: list[int] = []
        self.graphs: list[int] = []
        self._imports: dict[str, int] = {}
        self._files: dict[str, int] = {}
        self._names: dict[int, list[int]] = {}
        self._shared: dict[tuple[object, ...], int] = {}

    def shared_type(self, opcode: int, *operands: int, stride: int = 0) -> int:
        """The id of a type, which is declared on first use. SPIR-V forbids declaring most types twice."""
        key = (opcode, operands, stride)
        if key not in self._shared:
            id = self._shared[key] = self.new_id()
            emit(self.declarations, opcode, id, *operands)
            if stride:
                emit(self.annotations, Opcode.OpDecorate, id, Decoration.ArrayStride, stride)
        return self._shared[key]

    def shared_value(self, opcode: int, type_id: int, *operands: int) -> int:
        """The id of a constant, which is declared on first use."""
        key = (opcode, type_id, operands)
        if key not in self._shared:
            self._shared[key] = self.declare(opcode, type_id, *operands)
        return self._shared[key]

    def declare(self, opcode: int, type_id: int, *operands: int) -> int:
        """The id of a new value outside the functions."""
        id = self.new_id()
        emit(self.declarations, opcode, type_id, id, *operands)
        return id

    def extended_set(self, name: str) -> int:
        return self._imports.get(name) or self._imports.setdefault(name, self.new_id())

    def name(self, id: int, name: str) -> None:
        """Give `id` a name, unless it has one."""
        if id not in self._names:
            emit(self._names.setdefault(id, []), Opcode.OpName, id, *string(name))

    def decorate(self, id: int, decorations: Sequence[Sequence[int]]) -> None:
        for operands in decorations:
            emit(self.annotations, Opcode.OpDecorate, id, *operands)

    def line(self, section: list[int], op: Operation) -> None:
        """Say where the instructions that follow come from."""
        if (position := op.location.position) is None:
            emit(section, Opcode.OpNoLine)
            return
        file, line, column = position
        file_id = self._files.get(file) or self._files.setdefault(file, self.new_id())
        emit(section, Opcode.OpLine, file_id, line & WORD_MASK, column & WORD_MASK)

    def to_bytes(self, minor_version: int) -> bytes:
        words = [MAGIC, 1 << 16 | minor_version << 8, _GENERATOR, self.new_id(), 0, *self.capabilities]
        for name, id in self._imports.items():
            emit(words, Opcode.OpExtInstImport, id, *string(name))
        words += self.memory_model + self.entry_points + self.execution_modes
        for file, id in self._files.items():
            emit(words, Opcode.OpString, id, *string(file))
        for section in (*self._names.values(), self.annotations, self.declarations, self.functions, self.graphs):
            words += section
        return words_to_bytes(words)
