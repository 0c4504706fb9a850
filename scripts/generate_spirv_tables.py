"""Write the spirv plugin's tables of enums, instructions and target needs. Run it with a Python that has ruff.

The facts come from LLVM's TableGen records (Debian: llvm-22, libmlir-22-dev) and from Khronos's grammar (conda-forge:
spirv-headers), whose folder `include/spirv/unified1` is the one argument. Where the grammar has a say on what a target
must offer, it is the authority.
"""

from __future__ import annotations

import json
import keyword
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parent.parent / "plugins/spirv/mlir_spirv"
NOTICE = "`python scripts/generate_spirv_tables.py` writes this file; do not edit it by hand."

Record = dict[str, Any]

FIRST_VENDOR_NUMBER = 4096
EXTENDED_SETS = {
    "GLSL.std.450": "glsl.std.450",
    "OpenCL.std": "opencl.std.100",
    "DebugInfo": "debuginfo",
    "OpenCL.DebugInfo.100": "opencl.debuginfo.100",
    "NonSemantic.Shader.DebugInfo.100": "nonsemantic.shader.debuginfo.100",
    "NonSemantic.DebugPrintf": "nonsemantic.debugprintf",
    "SPV_AMD_gcn_shader": "spv-amd-gcn-shader",
    "SPV_AMD_shader_ballot": "spv-amd-shader-ballot",
    "SPV_AMD_shader_explicit_vertex_parameter": "spv-amd-shader-explicit-vertex-parameter",
    "SPV_AMD_shader_trinary_minmax": "spv-amd-shader-trinary-minmax",
}
KINDS = {
    "IdResultType": "type",
    "IdResult": "result",
    "LiteralString": "string",
    "LiteralContextDependentNumber": "word*",
    "PairLiteralIntegerIdRef": "word,id",
    "PairIdRefLiteralInteger": "id,word",
    "PairIdRefIdRef": "id,id",
}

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
    core_since: Version | None = None
    """From this version on, none of the extensions is needed."""
'''


class Records:
    """The records of the SPIR-V dialect, with the enum cases that only the grammar has."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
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

    @cache  # noqa: B019
    def cases(self, enum: str) -> list[Record]:
        known = self.listed(self.enums[enum], "enumerants")
        return known + self.grammar.newer_cases(enum, known)


class Grammar:
    """Khronos's entries by number. A number has several where it has several names."""

    def __init__(self, folder: Path) -> None:
        def load(name: str) -> Any:
            return json.loads((folder / f"{name}.grammar.json").read_bytes())

        grammar = load("spirv.core")
        self.revision = "{major_version}.{minor_version}, revision {revision}".format(**grammar)
        self.extended = {name: load(f"extinst.{file}")["instructions"] for name, file in EXTENDED_SETS.items()}
        self.instructions: dict[int, list[Record]] = {}
        self.cases: dict[tuple[str, int], list[Record]] = {}
        for entry in grammar["instructions"]:
            self.instructions.setdefault(entry["opcode"], []).append(entry)
        for kind in grammar["operand_kinds"]:
            for entry in kind.get("enumerants", ()):
                self.cases.setdefault((kind["kind"], int(str(entry["value"]), 0)), []).append(entry)
        self.with_parameters = sorted({kind for (kind, _), found in self.cases.items() if "parameters" in found[0]})
        self.capabilities = {
            name: entry
            for (kind, _), entries in self.cases.items()
            if kind == "Capability"
            for entry in entries
            for name in (entry["enumerant"], *entry.get("aliases", ()))
        }

    def kinds(self, operands: Iterable[Record]) -> str:
        def spelled(kind: str) -> str:
            if kind in self.with_parameters:
                return kind
            return KINDS.get(kind, "id" if kind.startswith("Id") else "word")

        return " ".join(spelled(operand["kind"]) + operand.get("quantifier", "") for operand in operands)

    def newer_cases(self, enum: str, known: list[Record]) -> list[Record]:
        """The cases that LLVM lacks, as its records would give them."""
        if enum == "Extension":  # Only LLVM numbers these.
            entries = [entry for found in (*self.instructions.values(), *self.cases.values()) for entry in found]
            names = {name for entry in entries for name in entry.get("extensions", ())}
            first = max(case["value"] for case in known) + 1
            found = dict(enumerate(sorted(names - {case["symbol"] for case in known}), first))
        else:
            found = {value: entries[0]["enumerant"] for (kind, value), entries in self.cases.items() if kind == enum}
        taken = {case[key] for case in known for key in ("value", "symbol")}
        return [
            {"symbol": name, "str": name, "value": value}
            for value, name in found.items()
            if taken.isdisjoint((value, name))
        ]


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
        if name == "Opcode":
            yield '    """Every opcode, also those that no op stands for."""\n'
            yield from (f"    {symbol} = {value}" for symbol, value in all_opcodes(records).items())
            continue
        for case in records.cases(name):
            spelling = "" if case_name(case) == case["str"] else f", {case['str']!r}"
            yield f"    {case_name(case)} = {case['value']}{spelling}"


def all_opcodes(records: Records) -> dict[str, int]:
    """One name for each opcode: LLVM's, or else the first that the grammar gives."""
    names = {case["value"]: case["symbol"] for case in records.cases("Opcode")}
    for opcode, entries in records.grammar.instructions.items():
        names.setdefault(opcode, entries[0]["opname"])
    return {name: value for value, name in sorted(names.items())}


def instructions(records: Records) -> Iterator[str]:
    opcodes = all_opcodes(records)
    yield f'"""The instruction that stands for each op.\n\n{NOTICE}\n"""\n'
    yield "from typing import NamedTuple\n\nfrom mlir_spirv.enums import Opcode"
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


def operand_tables(records: Records) -> Iterator[str]:
    grammar = records.grammar
    yield f'''"""The operands of every instruction, from Khronos's grammar for SPIR-V {grammar.revision}.

An operand is the result's `type`, the `result`, an `id`, a literal `word` or `string`, or a case of an enumeration in
`PARAMETERS`. `?` marks one that is optional and `*` one that repeats; a comma joins a pair.

{NOTICE}
"""

# fmt: off
'''
    yield "# By opcode.\nOPERANDS: dict[int, str] = {"
    for opcode, (entry, *_) in grammar.instructions.items():
        yield f'    {opcode}: "{grammar.kinds(entry.get("operands", ()))}",  # {entry["opname"]}'
    yield "}\n\n# The name and the operands of each instruction in an extended set, by its number."
    yield "EXTENDED_SETS: dict[str, dict[int, tuple[str, str]]] = {"
    for name, entries in grammar.extended.items():
        yield f'    "{name}": {{'
        for entry in entries:
            yield f'        {entry["opcode"]}: ("{entry["opname"]}", "{grammar.kinds(entry.get("operands", ()))}"),'
        yield "    },"
    yield "}\n\n# The operands that follow a case or a bit, by the name of its enumeration."
    yield "PARAMETERS: dict[str, dict[int, str]] = {"
    for name in grammar.with_parameters:
        yield f'    "{name}": {{'
        for (kind, value), (entry, *_) in sorted(grammar.cases.items()):
            if kind == name and "parameters" in entry:
                yield f'        {value}: "{grammar.kinds(entry["parameters"])}",  # {entry["enumerant"]}'
        yield "    },"
    yield "}"


def llvm_needs(records: Records, record: Record) -> dict[str, str]:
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
    if "extensions" in fields:  # An extension serves older versions too.
        fields.pop("min_version", None)
    return fields


def khronos_needs(records: Records, grammar: Grammar, entries: list[Record], *, is_capability: bool) -> dict[str, str]:
    def first_version(entry: Record) -> str:
        """`None`, which sorts last, for what is in no core version."""
        number = int(str(entry.get("opcode", entry.get("value"))), 0)
        return str(entry.get("version", "None" if number >= FIRST_VENDOR_NUMBER else "1.0"))

    def spelled(version: str) -> str:
        return f"Version.V_{version.replace('.', '_')}"

    # The capabilities listed for a capability are those that it implies.
    listed = [] if is_capability else [grammar.capabilities[c] for e in entries for c in e.get("capabilities", ())]
    known = {case["value"]: case_name(case) for case in records.cases("Capability")}
    capabilities = dict.fromkeys(f"Capability.{known[each['value']]}" for each in listed if each["value"] in known)
    extensions = [case["symbol"] for case in records.cases("Extension")]
    extensions = [name for name in extensions if any(name in entry.get("extensions", ()) for entry in entries)]
    version, fields = min(map(first_version, entries)), {}
    # A capability that is as new speaks for itself, and an extension may bring it to older versions.
    is_covered = bool(listed) and all(first_version(each) >= version for each in listed)
    if version not in ("1.0", "None") and not (extensions or is_covered):
        fields["min_version"] = spelled(version)
    if "lastVersion" in entries[0]:
        fields["max_version"] = spelled(entries[0]["lastVersion"])
    if capabilities:
        fields["capabilities"] = tuple_of(capabilities)
    if extensions and version != "1.0" and not is_covered:
        fields["extensions"] = tuple_of(f"Extension.{name}" for name in extensions)
        if version != "None":
            fields["core_since"] = spelled(version)
    return fields


def needs_tables(records: Records) -> Iterator[str]:
    grammar, opcodes = records.grammar, all_opcodes(records)

    def rows(key: str, record: Record, entries: list[Record] | None, *, is_capability: bool = False) -> list[str]:
        """No row if any target will do."""
        if entries:
            fields = khronos_needs(records, grammar, entries, is_capability=is_capability)
        else:
            fields = llvm_needs(records, record)
        return [f"{key}: Needs({', '.join(map('='.join, fields.items()))}),"] if fields else []

    yield f'"""The versions, capabilities and extensions that ops and enum cases need.\n\n{NOTICE}\n"""\n'
    yield "from typing import NamedTuple\n\nfrom mlir_spirv import enums"
    yield "from mlir_spirv.enums import Capability, Extension, Version"
    yield NEEDS_CLASS
    yield "# By the name of an op, or of a carried instruction."
    yield "OP_NEEDS: dict[str, Needs] = {"
    for name, op in records.ops.items():
        opcode = -1 if "extendedInstOpcode" in op else opcodes.get(op["spirvOpName"], -1)
        yield from rows(f"'spirv.{name}'", op, grammar.instructions.get(opcode))
    for name, opcode in opcodes.items():
        if grammar.instructions.get(opcode, [{}])[0].get("class") not in ("@exclude", "Annotation", "Debug"):
            yield from rows(f"'{name}'", {}, grammar.instructions.get(opcode))
    yield "}\n\n# Keyed by class first, because cases of two enums are equal when their numbers are."
    yield "CASE_NEEDS: dict[type, dict[int, Needs]] = {"
    for name in records.enums:
        found = []
        for case in records.cases(name):
            entries = grammar.cases.get((name, case["value"]))
            found += rows(f"enums.{name}.{case_name(case)}", case, entries, is_capability=name == "Capability")
        if found:
            yield from (f"enums.{name}: {{", *found, "},")
    names = {case["value"]: case_name(case) for case in records.cases("Capability")}
    yield "}\n\nDIRECTLY_IMPLIED: dict[Capability, tuple[Capability, ...]] = {"
    for case in records.cases("Capability"):
        entry = grammar.capabilities.get(case["symbol"], {})
        implied = [case_name(each) for each in records.listed(case, "implies")]
        implied += [names[grammar.capabilities[each]["value"]] for each in entry.get("capabilities", ())]
        if implied:
            yield f"Capability.{case_name(case)}: {tuple_of(f'Capability.{it}' for it in dict.fromkeys(implied))},"
    yield "}"


def formatted(path: Path, text: str) -> str:
    command = [sys.executable, "-m", "ruff", "format", "--stdin-filename", str(path)]
    return subprocess.run(command, input=text, check=True, stdout=subprocess.PIPE, text=True).stdout


def render(headers: Path) -> dict[Path, str]:
    """The text of each generated file, before formatting."""
    records = Records(Grammar(headers))
    writers = {
        "enums.py": enums,
        "instructions.py": instructions,
        "needs.py": needs_tables,
        "grammar.py": operand_tables,
    }
    return {PACKAGE / name: "\n".join(write(records)) for name, write in writers.items()}


if __name__ == "__main__":
    for path, text in render(Path(sys.argv[1])).items():
        path.write_text(formatted(path, text), "utf-8", newline="\n")
