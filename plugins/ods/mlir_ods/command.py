"""`mlir-core import-ods`."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from mlir_core import Context, MLIRError
from mlir_core.cli import CommandLine, read_input, report, write_output
from mlir_core.support import decode_text
from mlir_ods.emit.drafts import write_module
from mlir_ods.emit.module import Output
from mlir_ods.emit.overlay import Overlay, OverlayError
from mlir_ods.read.dialect import read_dialect
from mlir_ods.read.records import Records, load_table

_LISTED = 8
_STAMP = "# import-ods replaces this file only while it has this checksum: "


def command(arguments: list[str], context: Context) -> int:
    line = CommandLine("import-ods", "Write a dialect in Python from its TableGen definition.")
    line.add_argument("inputs", metavar="FILE", nargs="+", help=".td files, or the output of llvm-tblgen --dump-json")
    line.add_prefix_flag(
        "-I", dest="includes", metavar="DIR", action="append", default=[], help="search DIR for includes"
    )
    line.add_argument("--dialect", metavar="NAME", help="the dialect to write, if the input defines several")
    line.add_argument("--overlay", metavar="FILE.py", help="hand-written code that supplies what C++ held")
    line.add_prefix_flag("-o", dest="output", metavar="OUT.py", required=True, help="the file to write; - for stdout")
    flags = line.parse(arguments)
    target = flags.output

    tables, names = [], []
    for path in flags.inputs:
        saved, name = read_input(path)
        text = decode_text(saved, name)
        with _errors_in(name):
            tables.append(load_table(text, path, flags.includes))
        names.append(name)
    with _errors_in(", ".join(names)):
        dialect = read_dialect(Records(tables), flags.dialect)
    overlay = None
    if flags.overlay is not None:
        saved, name = read_input(flags.overlay)
        overlay = Overlay(decode_text(saved, name), name, (dialect.name if target == "-" else Path(target).stem,))
    with _errors_in(", ".join(names)):
        output = write_module(dialect, context, Path(target), overlay)
    write_output(target, _stamped(output.code), before_replacing=partial(_check_untouched, target, output.code))
    report(_report(output))
    return 0


@contextmanager
def _errors_in(name: str) -> Iterator[None]:
    """Put the input's name before an error's message."""
    try:
        yield
    except OverlayError:
        raise
    except MLIRError as error:
        raise MLIRError(f"{name}: {error.diagnostics[0].message}") from None


def _report(output: Output) -> str:
    """Each gap, with the definitions that have it, and then the totals."""
    owners: dict[str, list[str]] = {}
    for owner, gap in output.gaps:
        owners.setdefault(gap, []).append(owner)
    lines = []
    for gap, names in sorted(owners.items()):
        more = f" and {len(names) - _LISTED} more" if names[_LISTED:] else ""
        lines.append(f"not translated: {gap}: {', '.join(names[:_LISTED])}{more}")
    return "\n".join([*lines, output.summary])


def _stamped(code: str) -> str:
    checksum = hashlib.sha256(code.encode("utf-8", "surrogateescape")).hexdigest()[:16]
    return f"{code}\n\n{_STAMP}{checksum}\n"


def _check_untouched(path: str, new_code: str) -> None:
    """Refuse to replace a file that holds anything but what the importer wrote. Git may have changed its line ends."""
    old = decode_text(*read_input(path)).replace("\r\n", "\n")
    if old not in ("", new_code, _stamped(old.rpartition(f"\n\n{_STAMP}")[0])):
        raise MLIRError(f"{path} was edited, or not written by import-ods; choose another name, or delete it first")
