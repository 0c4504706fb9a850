"""`mlir-core import-ods`."""

from __future__ import annotations

import hashlib
from functools import partial

from mlir_core import Context, MLIRError
from mlir_core.cli import CommandLine, read_input, report, write_output
from mlir_core.support import decode_text
from mlir_ods.emit.module import Output, write_module
from mlir_ods.read.dialect import read_dialect
from mlir_ods.read.records import load_records

_STAMP = "# import-ods replaces this file only while it has this checksum: "


def command(arguments: list[str], context: Context) -> int:
    line = CommandLine("import-ods", "Write a dialect in Python from its TableGen definition.")
    line.add_argument("input", metavar="FILE", help="a .td file, or the output of llvm-tblgen --dump-json")
    line.add_prefix_flag(
        "-I", dest="includes", metavar="DIR", action="append", default=[], help="search DIR for includes"
    )
    line.add_argument("--dialect", metavar="NAME", help="the dialect to write, if the input defines several")
    line.add_prefix_flag("-o", dest="output", metavar="OUT.py", required=True, help="the file to write; - for stdout")
    flags = line.parse(arguments)
    target = flags.output

    saved, name = read_input(flags.input)
    text = decode_text(saved, name)
    try:
        records = load_records(text, flags.input, flags.includes)
        output = write_module(read_dialect(records, flags.dialect), context)
    except MLIRError as error:
        raise MLIRError(f"{name}: {error.diagnostics[0].message}") from None
    write_output(target, _stamped(output.code), before_replacing=partial(_check_untouched, target, output.code))
    report(_report(output))
    return 0


def _report(output: Output) -> str:
    """Each gap, with the definitions that have it, and then the totals."""
    owners: dict[str, list[str]] = {}
    for owner, gap in output.gaps:
        owners.setdefault(gap, []).append(owner)
    lines = [f"not translated: {gap}: {', '.join(names)}" for gap, names in sorted(owners.items())]
    return "\n".join([*lines, output.summary])


def _stamped(code: str) -> str:
    checksum = hashlib.sha256(code.encode("utf-8", "surrogateescape")).hexdigest()[:16]
    return f"{code}\n\n{_STAMP}{checksum}\n"


def _check_untouched(path: str, new_code: str) -> None:
    """Refuse to replace a file that holds anything but what the importer wrote. Git may have changed its line ends."""
    old = decode_text(*read_input(path)).replace("\r\n", "\n")
    if old not in ("", new_code, _stamped(old.rpartition(f"\n\n{_STAMP}")[0])):
        raise MLIRError(f"{path} was edited, or not written by import-ods; choose another name, or delete it first")
