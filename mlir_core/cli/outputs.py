"""Where each input of a batch is written."""

from __future__ import annotations

import hashlib
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from mlir_core.cli.arguments import PROGRAM, UsageError
from mlir_core.cli.files import STANDARD_STREAM
from mlir_core.support.files import read_file

if TYPE_CHECKING:
    from mlir_core.cli.opt import Request


class Task(NamedTuple):
    """One file of a batch. If the output replaces the input, `digest` tells whether that has already happened."""

    input: str
    output: str
    digest: bytes | None = None


def digest_of(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def plan_tasks(inputs: Iterable[str], request: Request) -> list[Task]:
    """Each input's output, at its path below the folder that all inputs share. A repeated input counts once."""
    flags, context, format, _ = request
    given: dict[tuple[str, str], str] = {}
    for path in inputs:
        if path == STANDARD_STREAM:
            raise _refusal("standard input has no name to take in the output folder")
        # With a symbolic link before it, `..` makes paths that look alike lead to different files.
        given.setdefault((os.path.abspath(path), os.path.realpath(path)), path)
    try:
        shared = os.path.commonpath([os.path.dirname(path) for path, _ in given]) if given else ""
    except ValueError:
        raise _refusal("the inputs must be on one drive") from None
    suffixes = {entry.name: entry.details.get("suffix") for entry in context.plugins.entries("serializers")}
    outputs = {}
    for (absolute, _), path in given.items():
        stem, suffix = os.path.splitext(os.path.relpath(absolute, shared))
        if format:
            suffix = suffixes[format] or suffix
        elif suffix in suffixes.values():
            suffix = ".mlir"
        outputs[path] = os.path.join(flags.output_dir, stem + suffix)
    _refuse_overwriting(outputs)
    return [_task(path, output, request) for path, output in outputs.items()]


def _task(path: str, output: str, request: Request) -> Task:
    """An input may be replaced only by all of its IR, in the format that it has."""
    flags, context, format, _ = request
    if not (os.path.isfile(path) and _identity(path) == _identity(output)):
        return Task(path, output)
    try:
        data, _ = read_file(path)
    except OSError:
        return Task(path, output)  # It fails alone, in its worker.
    if flags.printer is not None or context.plugins.format_of(data) != format:
        raise _refusal(f"the input {path} would be replaced by another format; choose another --output-dir")
    if flags.verify_diagnostics:
        raise _refusal(f"the input {path} would lose what has an expected error; choose another --output-dir")
    return Task(path, output, digest_of(data))


def _refuse_overwriting(outputs: dict[str, str]) -> None:
    readers: dict[object, list[str]] = {}
    for path in outputs:
        readers.setdefault(_identity(path), []).append(path)
    writers: dict[object, str] = {}
    for path, output in outputs.items():
        file = _identity(output)
        if writers.setdefault(file, path) != path:
            raise _refusal(f"{writers[file]} and {path} would both be written to {output}")
        for other in readers.get(file, ()):
            if other != path:
                raise _refusal(f"the output for {path} would overwrite the input {other}")


def _identity(path: str) -> object:
    """The same for all paths that lead to one file, whether or not it exists yet."""
    real = os.path.realpath(path)
    with suppress(OSError):
        if (status := os.stat(real)).st_ino:
            return status.st_dev, status.st_ino
    return real.casefold() if sys.platform in ("darwin", "win32") else real


def _refusal(message: str) -> UsageError:
    return UsageError(f"{PROGRAM} opt: error: {message}")
