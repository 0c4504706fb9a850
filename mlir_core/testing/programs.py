"""Runs one program of a RUN line: `mlir-core` and `filecheck` in this process, which saves their start-up time."""

from __future__ import annotations

import io
import subprocess
import sys
from collections.abc import Callable

from mlir_core.cli import main


def run_program(words: list[str], given: bytes, merge_errors: bool) -> tuple[int, bytes, bytes]:
    """The exit status, output and error output of a command line. Raises `OSError` if it cannot start."""
    if words[0] not in _IN_PROCESS:
        errors_to = subprocess.STDOUT if merge_errors else subprocess.PIPE
        done = subprocess.run(words, input=given, stdout=subprocess.PIPE, stderr=errors_to)
        return done.returncode, done.stdout, done.stderr or b""
    output, errors = io.BytesIO(), io.BytesIO()
    buffers = (io.BytesIO(given), output, output if merge_errors else errors)
    streams = [io.TextIOWrapper(buffer, "utf-8", newline="\n", write_through=True) for buffer in buffers]
    saved = sys.stdin, sys.stdout, sys.stderr
    sys.stdin, sys.stdout, sys.stderr = streams
    try:
        status = _IN_PROCESS[words[0]](words[1:])
    finally:
        sys.stdin, sys.stdout, sys.stderr = saved
    return status, output.getvalue(), errors.getvalue()


def _filecheck(arguments: list[str]) -> int:
    try:
        from filecheck.matcher import Matcher
        from filecheck.options import parse_argv_options
    except ImportError:
        raise OSError("filecheck is not installed; run: pip install filecheck") from None
    try:
        options = parse_argv_options(["filecheck", *arguments])
    except RuntimeError as misuse:
        raise OSError(f"filecheck cannot start: {misuse}") from None
    return int(Matcher.from_opts(options).run())


_IN_PROCESS: dict[str, Callable[[list[str]], int]] = {
    "mlir-core": main,
    "filecheck": _filecheck,
    "FileCheck": _filecheck,
}
