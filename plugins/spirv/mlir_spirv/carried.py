"""Any instruction as a name, ids and literals, by Khronos's grammar. This is how the carriers hold one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from mlir_builtin import IntegerAttr, StringAttr, i32
from mlir_core import Attribute
from mlir_spirv import enums
from mlir_spirv.binary.words import WORD_MASK, decode_string, encode_string
from mlir_spirv.enums import Opcode
from mlir_spirv.grammar import EXTENDED_SETS, OPERANDS, PARAMETERS

SPECIALIZED = "OpSpecConstantOp "
WITH_FORWARD_REFERENCES = "OpExtInstWithForwardRefsKHR "
TERMINATORS = frozenset(
    f"Op{name}"
    for name in ("TerminateInvocation", "IgnoreIntersectionKHR", "TerminateRayKHR", "EmitMeshTasksEXT", "AbortKHR")
) | {"OpUnreachable"}
MARKERS = {"OpLabel": "", "OpPhi": "type result id"}
"""A block and its arguments hold no attributes, so carriers of these names hold their names and decorations."""

# The writer makes these itself, from the shape of the IR.
_STRUCTURAL = frozenset(
    f"Op{name}"
    for name in """
    Function FunctionParameter FunctionEnd Branch BranchConditional Switch SelectionMerge LoopMerge Return ReturnValue
    Kill Capability MemoryModel ExtInst ExtInstWithForwardRefsKHR SpecConstantOp TypeForwardPointer
    """.split()  # noqa: SIM905
)


class Layout(NamedTuple):
    """The binary form of an instruction."""

    opcode: Opcode
    kinds: tuple[str, ...]
    """Those of the operands after the result, as `mlir_spirv.grammar` spells them."""
    has_type: bool
    has_result: bool
    extended_set: str | None = None
    number: int | None = None
    """Within the extended set, or the opcode that an `OpSpecConstantOp` computes."""

    def split(self, words: Sequence[int]) -> tuple[list[int], list[Attribute]]:
        """The ids and the literals among the operands. Raises `ValueError` or `IndexError` if they do not fit."""
        ids: list[int] = []
        literals: list[Attribute] = []
        at = 0
        kinds = _expanded(self.kinds, lambda kind: at < len(words), lambda: words[at - 1])
        for kind in kinds:
            if kind == "string":
                text, at = decode_string(words, at)
                literals.append(StringAttr(text))
                continue
            if kind == "id":
                ids.append(words[at])
            else:
                literals.append(IntegerAttr.from_bits(words[at], i32))
            at += 1
        if at < len(words):
            raise ValueError(f"the instruction has {len(words) - at} operand word(s) too many")
        return ids, literals

    def join(self, ids: Sequence[int], literals: Sequence[Attribute]) -> list[int]:
        """The operands that `split` took apart. Raises `ValueError` if the grammar asks for others."""
        words: list[int] = []
        inputs, rest = list(reversed(ids)), list(reversed(literals))
        kinds = _expanded(self.kinds, lambda kind: bool(inputs if kind == "id" else rest), lambda: words[-1])
        for kind in kinds:
            if not (inputs if kind == "id" else rest):
                raise ValueError(f"too few {'inputs' if kind == 'id' else 'literals'}")
            if kind == "id":
                words.append(inputs.pop())
            elif isinstance(literal := rest.pop(), StringAttr) and kind == "string":
                words += encode_string(literal.value)
            elif isinstance(literal, IntegerAttr) and kind != "string" and -(1 << 31) <= literal.value <= WORD_MASK:
                words.append(literal.value & WORD_MASK)
            else:
                raise ValueError(f"{literal} in place of a {'string' if kind == 'string' else '32-bit integer'}")
        if inputs or rest:
            raise ValueError(f"too many {'inputs' if inputs else 'literals'}")
        return words


def _expanded(kinds: Sequence[str], has_more: Callable[[str], bool], last_word: Callable[[], int]) -> Iterator[str]:
    """The kind of each operand in turn. The caller consumes one before it asks for the next."""
    for spelled in kinds:
        group = spelled.rstrip("?*").split(",")
        while spelled[-1] not in "?*" or has_more(group[0]):
            for kind in group:
                yield kind
                if kind in PARAMETERS:
                    yield from _expanded(parameters_of(kind, last_word()), has_more, last_word)
            if spelled[-1] != "*":
                break


def parameters_of(enumeration: str, value: int) -> list[str]:
    """The kinds of the operands that follow a case, or the bits of a mask. Raises `ValueError` for an unknown one."""
    table = PARAMETERS.get(enumeration, {})
    if enumeration in enums.__all__:
        getattr(enums, enumeration)(value)
    if enumeration in ("Decoration", "ExecutionMode"):
        return table.get(value, "").split()
    return [kind for bit, kinds in table.items() if bit & value for kind in kinds.split()]


def extended_name(extended_set: str, number: int) -> str:
    """`GLSL.std.450 Trunc`, or with the number if the grammar lacks the instruction."""
    return f"{extended_set} {EXTENDED_SETS.get(extended_set, {}).get(number, (number,))[0]}"


@lru_cache(maxsize=1024)
def layout_of(name: str) -> Layout:
    """Raises `ValueError` if no carrier can hold an instruction of this name."""
    if name.startswith(SPECIALIZED):
        computed = layout_of(name.removeprefix(SPECIALIZED))
        if computed.has_type and computed.number is None:
            return computed._replace(opcode=Opcode.OpSpecConstantOp, number=computed.opcode)
    elif " " in name:
        opcode = Opcode.OpExtInstWithForwardRefsKHR if name.startswith(WITH_FORWARD_REFERENCES) else Opcode.OpExtInst
        extended_set, _, member = name.removeprefix(WITH_FORWARD_REFERENCES).rpartition(" ")
        for number, (known, operands) in EXTENDED_SETS.get(extended_set, {}).items():
            if known == member:
                # Later revisions of a set without semantics may add operands, all of which are ids.
                operands = "id*" if extended_set.startswith("NonSemantic.") else operands
                return Layout(opcode, tuple(operands.split()), True, True, extended_set, number)
        if member.isdecimal() and int(member) <= WORD_MASK:
            return Layout(opcode, ("id*",), True, True, extended_set, int(member))
    elif name in Opcode.__members__ and name not in _STRUCTURAL and Opcode[name] in OPERANDS:
        kinds = MARKERS.get(name, OPERANDS[Opcode[name]]).split()
        rest = tuple(kind for kind in kinds if kind not in ("type", "result"))
        return Layout(Opcode[name], rest, "type" in kinds, "result" in kinds)
    raise ValueError(f"cannot stand for '{name}'")


def check_operands(name: str, id_count: int, literals: Sequence[Attribute]) -> Layout:
    """The layout of an instruction. Raises `ValueError` unless it takes that many ids, and these literals."""
    layout = layout_of(name)
    try:
        layout.join([0] * id_count, literals)
    except ValueError as problem:
        raise ValueError(f"does not fit '{name}': {problem}") from None
    return layout
