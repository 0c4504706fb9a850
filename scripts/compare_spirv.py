"""List what one valid SPIR-V binary says and another does not, up to ids and order: `compare_spirv.py BEFORE AFTER`.

Each instruction is a fact, with a description of each id in its place. Branches and phis are left out, as reading
rebuilds them; run the shaders to compare those.
"""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from struct import unpack
from typing import Any, cast

from mlir_spirv.binary.words import decode_string
from mlir_spirv.carried import SPECIALIZED, extended_name, layout_of
from mlir_spirv.enums import Opcode
from mlir_spirv.grammar import OPERANDS

# Regions are rebuilt from these, a group is applied to its members, and lines are compared apart.
REBUILT = {"OpBranch", "OpBranchConditional", "OpFunctionEnd", "OpTypeForwardPointer", "OpNop", "OpLine", "OpNoLine"}
REBUILT |= {"OpDecorationGroup", "OpGroupDecorate", "OpGroupMemberDecorate"}
# These count only where something uses, names or decorates them.
ON_DEMAND = ("OpType", "OpConstant", "OpUndef", "OpSpecConstantOp", "OpLabel", "OpPhi")


def instructions(binary: bytes) -> Iterator[tuple[str, list[int]]]:
    words, at = unpack(f"<{len(binary) // 4}I", binary), 5
    while at < len(words):
        yield Opcode(words[at] & 0xFFFF).name, list(words[at + 1 : at + (words[at] >> 16)])
        at += words[at] >> 16


def decoded(binary: bytes) -> Iterator[tuple[str, int | None, list[int], tuple[Any, ...]]]:
    """Of each instruction the name, the result, the ids with the result's type first, and the literals."""
    sets: dict[int | None, str] = {}
    for name, words in instructions(binary):
        kinds = OPERANDS[Opcode[name]].split()
        type = [words.pop(0)] if "type" in kinds else []
        result = words.pop(0) if "result" in kinds else None
        layout = layout_of("OpNop")._replace(kinds=tuple(kind for kind in kinds if kind not in ("type", "result")))
        if name == "OpExtInstImport":
            sets[result] = decode_string(words)[0]
        elif name in ("OpExtInst", "OpExtInstWithForwardRefsKHR"):
            name = extended_name(sets[words.pop(0)], words.pop(0))
            layout = layout_of(name)
        elif name == "OpSpecConstantOp":
            name = SPECIALIZED + Opcode(words.pop(0)).name
            layout = layout_of(name)
        elif name == "OpSwitch":
            name, words = f"OpSwitch of {len(words)} words", words[:2]
        elif name in ("OpPhi", "OpLabel"):
            words = []
        ids, literals = layout.split(words)
        yield name, result, type + ids, tuple(cast("Any", literal).value for literal in literals)


def facts(binary: bytes) -> Counter[Any]:
    """Each instruction, with the definition of each id in its place, counted."""
    # A binary may repeat these to no effect.
    repeatable = ("OpCapability", "OpExtension", "OpName", "OpMemberName", "OpDecorate", "OpMemberDecorate")
    unique = {repr(each) if each[0] in repeatable else at: each for at, each in enumerate(decoded(binary))}
    listed = list(unique.values())
    definitions = {result: (name, ids, literals) for name, result, ids, literals in listed}
    groups = {result for name, result, _, _ in listed if name == "OpDecorationGroup"}

    @cache
    def described(id: int, depth: int) -> Any:
        name, ids, literals = definitions[id]
        if name == "OpBitcast":  # Reading adds casts between signed and unsigned.
            return described(ids[1], depth)
        if name in ("OpPhi", "OpLabel") or not depth:
            return "..."
        if name == "OpConstantNull" or (name in ("OpConstant", "OpConstantFalse") and not any(literals)):
            return "zero"
        if name == "OpConstant":  # Sizes and scopes are written as unsigned.
            return sum((word & 0xFFFFFFFF) << 32 * at for at, word in enumerate(literals))
        if name == "OpConstantComposite" and all(described(part, 9) == "zero" for part in ids[1:]):
            return "zero"
        # A value in a function is known by its instruction and type: the instruction itself is a fact of its own.
        is_global = name.startswith(("OpType", "OpConstant", "OpSpecConstant"))
        return name, literals, *[described(each, depth - 1) for each in (ids if is_global else ids[:1])]

    found: Counter[Any] = Counter()
    for name, _, ids, literals in listed:
        if name not in REBUILT and not name.startswith(ON_DEMAND) and not groups.intersection(ids[:1]):
            found[name, literals, *[described(id, 4) for id in ids]] += 1
    return found


def dropped(before: bytes, after: bytes) -> list[Any]:
    """The facts of one binary that another lacks."""
    old, new = facts(before), facts(after)
    # Equal strings, imports, arrays and pointers are merged.
    merged = ("OpTypeArray", "OpTypeRuntimeArray", "OpTypePointer")
    once = ("OpString", "OpExtInstImport")
    return [
        fact
        for fact in old - new
        if not (new[fact] and (fact[0] in once or (fact[0] == "OpDecorate" and str(fact[2][0]).startswith(merged))))
    ]


if __name__ == "__main__":
    lost = dropped(*[Path(name).read_bytes() for name in sys.argv[1:]])
    sys.exit("\n".join(map(str, lost)) or 0)
