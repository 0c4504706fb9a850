"""TableGen's records, as `llvm-tblgen --dump-json` gives them."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mlir_core import MLIRError


class Record:
    """One `def`. A field that refers to another record gives that record."""

    def __init__(self, name: str, table: dict[str, Any]) -> None:
        self.name, self._table, self._fields = name, table, table[name]
        self.classes: list[str] = self._fields["!superclasses"]
        self.is_anonymous = bool(self._fields["!anonymous"])
        self.key = name, id(table)
        """Tells it from the records of other files, whose anonymous records have the same names."""

    def __getitem__(self, field: str) -> Any:
        """The field's value, or `None` if it is unset or absent. A dag gives its (value, name) pairs."""
        return self._resolved(self._fields.get(field))

    def _resolved(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._resolved(item) for item in value]
        if not isinstance(value, dict):
            return value
        if "args" in value:
            return [(self._resolved(item), name) for item, name in value["args"]]
        return Record(value["def"], self._table) if "def" in value else None

    def is_a(self, *classes: str) -> bool:
        return any(name in self.classes for name in classes)

    @property
    def place(self) -> tuple[str, int]:
        """The file and line of the definition."""
        file, _, line = (self._fields.get("!locs") or [":0"])[-1].rpartition(":")
        return file, int(line)


class Records:
    """The records of all input files. What several files include is there once for each."""

    def __init__(self, tables: Sequence[dict[str, Any]]) -> None:
        self._tables = tables

    def of(self, cls: str) -> list[Record]:
        """The instances of a class, in source order."""
        files = [[Record(name, table) for name in table["!instanceof"].get(cls, ())] for table in self._tables]
        return [record for records in files for record in sorted(records, key=lambda record: record.place)]


def load_table(text: str, path: str, includes: Sequence[str] = ()) -> dict[str, Any]:
    """The records in the text of the `.td` file at `path`, or in the JSON made from one."""
    # Records are ordered by their lines, which TableGen counts by line feeds alone.
    data = re.sub(r"\r\n?", "\n", text).encode("utf-8", "surrogateescape")
    if not (path.endswith(".json") or data.lstrip().startswith(b"{")):
        data = _run_tblgen(data, Path(path), includes)
    elif includes:
        raise MLIRError("-I has no effect on JSON, which has no includes")
    try:
        table = json.loads(data)
    except (ValueError, RecursionError) as problem:
        raise MLIRError(f"this is not valid JSON: {problem}") from None
    if not isinstance(table, dict) or not isinstance(table.get("!instanceof"), dict):
        raise MLIRError("this JSON is not the output of llvm-tblgen --dump-json")
    return table


def _find_tblgen() -> str:
    """Version 22 if it is there, or else the one without a version, or else the newest."""
    found = {path.name for folder in os.get_exec_path() for path in Path(folder).glob("llvm-tblgen-*")}
    versions = sorted((int(match[1]) for name in found if (match := re.search(r"-(\d+)(\.exe)?$", name))), reverse=True)
    for name in ("llvm-tblgen-22", "llvm-tblgen", *(f"llvm-tblgen-{version}" for version in versions)):
        if program := shutil.which(name):
            return program
    raise MLIRError(
        "reading a .td file needs llvm-tblgen, which is not on the PATH; install it (Debian: llvm-22),"
        " or give the output of llvm-tblgen --dump-json"
    )


def _run_tblgen(data: bytes, path: Path, includes: Sequence[str]) -> bytes:
    """TableGen gets a copy, as it reads only plain UTF-8 and a pipe can be read only once."""
    program = _find_tblgen()
    folders = [*includes, path.parent, Path(program).resolve().parents[1] / "include"]
    with TemporaryDirectory() as scratch:
        given = Path(scratch, path.name)
        given.write_bytes(data)
        command = [program, "--dump-json", *(f"-I={folder}" for folder in folders), "--", str(given)]
        done = subprocess.run(command, capture_output=True, check=False, stdin=subprocess.DEVNULL)
    if done.returncode:
        complaint = done.stderr.replace(bytes(given), bytes(path)).decode(errors="replace").rstrip()
        raise MLIRError(f"llvm-tblgen failed:\n{complaint}")
    return done.stdout
