"""Write the spirv plugin's tables of enums, instructions and target needs. Run it with a Python that has ruff.

The facts come from LLVM's TableGen records (Debian: llvm-22, libmlir-22-dev). The names of the opcodes that LLVM has
no use for come from Khronos's grammar (Debian: spirv-headers).
"""

from __future__ import annotations

import json
import keyword
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parent.parent / "plugins/spirv/mlir_spirv"
GRAMMAR = Path("/usr/include/spirv/unified1/spirv.core.grammar.json")
NOTICE = "`python scripts/generate_spirv_tables.py` writes this file; do not edit it by hand."

Record = dict[str, Any]

INSTRUCTION_CLASS = '''
class Instruction(NamedTuple):
    """The binary form of an op."""

    opcode: int | None
    """An `Opcode`, or the number within the extended set. `None` if no one instruction stands for the op."""
    arguments: tuple[str, ...] = ()
    """The op's operands and properties, in the order of the binary."""
    extended_set: str | None = None
    is_regular: bool = True
    """Whether the instruction is just the result's type and id, then the arguments."""
'''

NEEDS_CLASS = '''
class Needs(NamedTuple):
    """What a target must offer: a version in the range, any one of the capabilities, any one of the extensions."""

    min_version: Version = Version.V_1_0
    max_version: Version | None = None
    capabilities: tuple[Capability, ...] = ()
    extensions: tuple[Extension, ...] = ()
'''


class Records:
    """The records of the SPIR-V dialect."""

    def __init__(self) -> None:
        tblgen = shutil.which("llvm-tblgen-22") or sys.exit("llvm-tblgen-22 is not on the PATH")
        include = Path(tblgen).resolve().parents[1] / "include"
        command = [tblgen, "--dump-json", f"-I{include}", str(include / "mlir/Dialect/SPIRV/IR/SPIRVOps.td")]
        self._records = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
        self.enums = self._instances("EnumInfo", "className")
        self.ops = self._instances("SPIRV_Op", "opName")

    def _instances(self, cls: str, key: str) -> dict[str, Record]:
        found = {self._records[name][key]: self._records[name] for name in self._records["!instanceof"][cls]}
        return dict(sorted(found.items()))

    def listed(self, record: Record, field: str) -> list[Record]:
        """The records that a field refers to."""
        return [self._records[reference["def"]] for reference in record.get(field, ())]

    def cases(self, enum: str) -> list[Record]:
        return self.listed(self.enums[enum], "enumerants")


def case_name(case: Record) -> str:
    return str(case["symbol"]) + "_" * keyword.iskeyword(case["symbol"])


def tuple_of(items: Iterable[str]) -> str:
    items = list(items)
    return f"({', '.join(items)}{',' * (len(items) == 1)})"


def enums(records: Records) -> Iterator[str]:
    yield f'"""The enumerations of SPIR-V.\n\n{NOTICE}\n"""\n'
    yield "from mlir_core import BitEnum, KeywordEnum"
    yield f"__all__ = {sorted(records.enums)}"
    for name, enum in records.enums.items():
        yield f"class {name}({'BitEnum' if 'BitEnumBase' in enum['!superclasses'] else 'KeywordEnum'}):"
        for case in records.cases(name):
            spelling = "" if case_name(case) == case["str"] else f", {case['str']!r}"
            yield f"    {case_name(case)} = {case['value']}{spelling}"


def all_opcodes(records: Records) -> dict[str, int]:
    """One name for each opcode: LLVM's, or else the first that the grammar gives."""
    names = {case["value"]: case["symbol"] for case in records.cases("Opcode")}
    for instruction in json.loads(GRAMMAR.read_bytes())["instructions"]:
        names.setdefault(instruction["opcode"], instruction["opname"])
    return {name: value for value, name in sorted(names.items())}


def instructions(records: Records) -> Iterator[str]:
    opcodes = all_opcodes(records)
    yield f'"""The opcodes of SPIR-V, and the instruction that stands for each op.\n\n{NOTICE}\n"""\n'
    yield "from enum import IntEnum\nfrom typing import NamedTuple"
    yield 'class Opcode(IntEnum):\n    """Every opcode, also those that no op stands for."""\n'
    yield from (f"    {name} = {value}" for name, value in opcodes.items())
    yield INSTRUCTION_CLASS
    yield "INSTRUCTIONS: dict[str, Instruction] = {"
    for name, op in records.ops.items():
        arguments = tuple_of(repr(argument) for _, argument in op["arguments"]["args"])
        if "extendedInstOpcode" in op:
            fields = [str(op["extendedInstOpcode"]), arguments, repr(op["extendedInstSetName"])]
        else:
            fields = [f"Opcode.{op['spirvOpName']}" if op["spirvOpName"] in opcodes else "None", arguments]
        if not op["autogenSerialization"]:
            fields.append("is_regular=False")
        yield f"'spirv.{name}': Instruction({', '.join(fields)}),"
    yield "}"


def needs(records: Records, record: Record) -> str:
    """The arguments of `Needs` for an op or an enum case; empty if any target will do."""
    newest = records.cases("Version")[-1]["symbol"]
    fields = {}
    for need in records.listed(record, "availability"):
        kind = need["!superclasses"][-1]
        if kind in ("MinVersion", "MaxVersion"):
            field, unbounded = ("min_version", "V_1_0") if kind == "MinVersion" else ("max_version", newest)
            if (version := need["instance"].rpartition("::")[2]) != unbounded:
                fields[field] = f"Version.{version}"
        elif choices := re.findall(rf"::{kind}::(\w+)", need["instancePreparation"]):
            field = {"Capability": "capabilities", "Extension": "extensions"}[kind]
            fields[field] = tuple_of(f"{kind}.{choice}" for choice in choices)
    return ", ".join(f"{field}={value}" for field, value in fields.items())


def needs_tables(records: Records) -> Iterator[str]:
    yield f'"""The versions, capabilities and extensions that ops and enum cases need.\n\n{NOTICE}\n"""\n'
    yield "from typing import NamedTuple\n\nfrom mlir_spirv import enums"
    yield "from mlir_spirv.enums import Capability, Extension, Version"
    yield NEEDS_CLASS
    yield "OP_NEEDS: dict[str, Needs] = {"
    yield from (f"'spirv.{name}': Needs({n})," for name, op in records.ops.items() if (n := needs(records, op)))
    yield "}\n\n# Keyed by class first, because cases of two enums are equal when their numbers are."
    yield "CASE_NEEDS: dict[type, dict[int, Needs]] = {"
    for name in records.enums:
        cases = [(case_name(case), needs(records, case)) for case in records.cases(name)]
        if rows := [f"enums.{name}.{case}: Needs({fields})," for case, fields in cases if fields]:
            yield from (f"enums.{name}: {{", *rows, "},")
    yield "}\n\nDIRECTLY_IMPLIED: dict[Capability, tuple[Capability, ...]] = {"
    for case in records.cases("Capability"):
        if implied := records.listed(case, "implies"):
            yield f"Capability.{case_name(case)}: {tuple_of(f'Capability.{case_name(it)}' for it in implied)},"
    yield "}"


def formatted(path: Path, text: str) -> str:
    command = [sys.executable, "-m", "ruff", "format", "--stdin-filename", str(path)]
    return subprocess.run(command, input=text, check=True, stdout=subprocess.PIPE, text=True).stdout


def render() -> dict[Path, str]:
    """The text of each generated file, before formatting."""
    records = Records()
    writers = {"enums.py": enums, "instructions.py": instructions, "needs.py": needs_tables}
    return {PACKAGE / name: "\n".join(write(records)) for name, write in writers.items()}


if __name__ == "__main__":
    for path, text in render().items():
        path.write_text(formatted(path, text), "utf-8", newline="\n")
