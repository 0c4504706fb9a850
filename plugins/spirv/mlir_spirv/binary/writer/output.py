"""The binary in the making: its ids, and a list of words for each section."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import count

from mlir_builtin import ArrayAttr, StringAttr
from mlir_core import Attribute, Operation
from mlir_spirv.binary.decorations import DEBUG_NAME, DECORATIONS_BY_NAME, encode_decoration, kinds_of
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


def refuse_attributes(op: Operation, consumed: Collection[str] = ()) -> None:
    """For an op that has no id of its own, which they could decorate."""
    for name in op.attributes:
        if name not in consumed and not _is_for_the_compiler(name):
            raise UnwritableError(f"its attribute '{name}' has no place in a binary")


def _is_for_the_compiler(name: str) -> bool:
    """An attribute with a dialect's prefix is not meant for the binary."""
    return "." in name


Annotations = list[list[int]]
"""Instructions that decorate or name an id: of each the opcode, and the operands after the target."""


class Output:
    """The sections of a module, which may be filled in any order."""

    def __init__(self) -> None:
        self.new_id = count(1).__next__
        self.capabilities: list[int] = []
        self.extensions: list[int] = []
        self.memory_model: list[int] = []
        self.entry_points: list[int] = []
        self.execution_modes: list[int] = []
        self.source: list[int] = []
        self.member_names: list[int] = []
        self.processes: list[int] = []
        self.annotations: list[int] = []
        self.declarations: list[int] = []
        """Types, constants and global variables."""
        self.functions: list[int] = []
        self.graphs: list[int] = []
        self.trailer: list[int] = []
        """What has no semantics and follows the functions."""
        self.id_of: Callable[[Attribute], int]
        """The id for a constant, symbol, type or string. Set by whoever writes the module's symbols."""
        self._decorated: set[tuple[int, ...]] = set()
        self._claimed: set[int] = set()
        self._imports: dict[str, int] = {}
        self._strings: dict[str, int] = {}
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

    def claim_value(self, opcode: int, type_id: int, *operands: int) -> int:
        """The id of a constant that gets a name or decorations. It is the shared one, unless that has some."""
        if (id := self.shared_value(opcode, type_id, *operands)) in self._claimed:
            return self.declare(opcode, type_id, *operands)
        self._claimed.add(id)
        return id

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

    def string_id(self, text: str) -> int:
        return self._strings.get(text) or self._strings.setdefault(text, self.new_id())

    def annotations_of(self, attributes: Mapping[str, Attribute], consumed: Collection[str] = ()) -> Annotations:
        """What the attributes outside `consumed` stand for."""
        found: Annotations = []
        for name, value in attributes.items():
            if name in consumed or _is_for_the_compiler(name):
                continue
            if name == DEBUG_NAME and isinstance(value, StringAttr):
                found.append([Opcode.OpName, *string(value.value)])
            elif (decoration := DECORATIONS_BY_NAME.get(name)) is None:
                raise UnwritableError(f"its attribute '{name}' names no decoration")
            elif isinstance(value, ArrayAttr) and kinds_of(decoration) == ["id"] * len(value) != []:
                found.append([Opcode.OpDecorateId, decoration, *map(self.id_of, value)])
            else:
                found += [[Opcode.OpDecorate, *operands] for operands in decoration_operands(decoration, value)]
        return found

    def annotate(self, id: int, annotations: Iterable[Sequence[int]]) -> None:
        for opcode, *operands in annotations:
            if opcode == Opcode.OpName:
                emit(self._names.setdefault(id, []), opcode, id, *operands)
            elif opcode == Opcode.OpDecorateId:
                emit(self.annotations, opcode, id, *operands)
            else:
                self.decorate(id, [operands])

    def decorate(self, id: int, decorations: Iterable[Sequence[int]], member: int | None = None) -> None:
        for operands in decorations:
            words = (id, *operands) if member is None else (id, member, *operands)
            if set(kinds_of(Decoration(operands[0]))) == {"string"}:
                opcode = Opcode.OpDecorateString if member is None else Opcode.OpMemberDecorateString
            else:
                opcode = Opcode.OpDecorate if member is None else Opcode.OpMemberDecorate
            if (opcode, *words) not in self._decorated:
                self._decorated.add((opcode, *words))
                emit(self.annotations, opcode, *words)

    def section_of(self, opcode: int) -> list[int]:
        """Where an instruction goes that has no result and stands outside functions."""
        name = Opcode(opcode).name
        sections = {
            "Extension": self.source if "Source" in name else self.extensions,
            "EntryPoint": self.entry_points,
            "ExecutionMode": self.execution_modes,
            "OpSource": self.source,
            "Name": self.member_names,
            "ModuleProcessed": self.processes,
            "Decorate": self.annotations,
        }
        return next((section for part, section in sections.items() if part in name), self.declarations)

    def line(self, section: list[int], position: tuple[str, int, int] | None) -> None:
        """Say where the instructions that follow come from."""
        if position is None:
            emit(section, Opcode.OpNoLine)
            return
        file, line, column = position
        emit(section, Opcode.OpLine, self.string_id(file), line & WORD_MASK, column & WORD_MASK)

    def to_bytes(self, minor_version: int) -> bytes:
        words = [
            MAGIC,
            1 << 16 | minor_version << 8,
            _GENERATOR,
            self.new_id(),
            0,
            *self.capabilities,
            *self.extensions,
        ]
        for name, id in self._imports.items():
            emit(words, Opcode.OpExtInstImport, id, *string(name))
        words += self.memory_model + self.entry_points + self.execution_modes
        for file, id in self._strings.items():
            emit(words, Opcode.OpString, id, *string(file))
        debug = self.source, *self._names.values(), self.member_names, self.processes
        for section in (*debug, self.annotations, self.declarations, self.functions, self.graphs, self.trailer):
            words += section
        return words_to_bytes(words)
