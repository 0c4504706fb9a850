"""`mlir-core import-ods`."""

from __future__ import annotations

import argparse
import os
import sys
from pathlib import Path

from mlir_core import Context, MLIRError
from mlir_ods.emit.module import Output, write_module
from mlir_ods.read.dialect import read_dialect
from mlir_ods.read.records import load_records


def command(arguments: list[str], context: Context) -> int:
    line = argparse.ArgumentParser(
        "mlir-core import-ods", description="Write a dialect in Python from its TableGen definition."
    )
    line.add_argument("input", metavar="FILE", help="a .td file, or the output of llvm-tblgen --dump-json")
    line.add_argument("-I", dest="includes", metavar="DIR", action="append", default=[], help="search DIR for includes")
    line.add_argument("--dialect", metavar="NAME", help="the dialect to write, if the input defines several")
    line.add_argument("-o", dest="output", metavar="OUT.py", required=True, help="the file to write; - for stdout")
    flags = line.parse_args(arguments)

    source, target = Path(flags.input), Path(flags.output)
    try:
        if flags.output != "-" and target.exists() and target.samefile(source):
            raise MLIRError("the output would replace the input; choose another name")
        output = write_module(read_dialect(load_records(source, flags.includes), flags.dialect), context)
    except MLIRError as error:
        raise MLIRError(f"{source}: {error.diagnostics[0].message}") from None
    if flags.output == "-":
        sys.stdout.write(output.code)
    else:
        _replace(target, output.code)
    print(_report(output), file=sys.stderr)
    return 0


def _report(output: Output) -> str:
    """Each gap, with the definitions that have it, and then the totals."""
    owners: dict[str, list[str]] = {}
    for owner, gap in output.gaps:
        owners.setdefault(gap, []).append(owner)
    lines = [f"not translated: {gap}: {', '.join(names)}" for gap, names in sorted(owners.items())]
    return "\n".join([*lines, output.summary])


def _replace(path: Path, text: str) -> None:
    """Write a file in one step, or not at all."""
    if path.exists() and not path.is_file():
        path.write_text(text, "utf-8")
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.urandom(8).hex()}.tmp")
    try:
        draft.write_text(text, "utf-8", newline="\n")
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
