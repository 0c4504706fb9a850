"""Where each input of a batch is written."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from mlir_core.cli.arguments import PROGRAM, UsageError
from mlir_core.cli.files import STANDARD_STREAM

if TYPE_CHECKING:
    from mlir_core.context import Context


def plan_outputs(inputs: Iterable[str], folder: str, context: Context, format: str | None) -> dict[str, str]:
    """Each input's output, at its path below the folder that all inputs share. A repeated input counts once."""
    given: dict[str, str] = {}
    for path in inputs:
        if path == STANDARD_STREAM:
            raise _refusal("standard input has no name to take in the output folder")
        given.setdefault(os.path.abspath(path), path)
    try:
        shared = os.path.commonpath([os.path.dirname(path) for path in given]) if given else ""
    except ValueError:
        raise _refusal("the inputs must be on one drive") from None
    suffixes = {entry.name: entry.details.get("suffix") for entry in context.plugins.entries("serializers")}
    outputs = {}
    for absolute, path in given.items():
        stem, suffix = os.path.splitext(os.path.relpath(absolute, shared))
        if format:
            suffix = suffixes[format] or suffix
        elif suffix in suffixes.values():
            suffix = ".mlir"
        outputs[path] = os.path.join(folder, stem + suffix)
    _refuse_overwriting(outputs)
    return outputs


def _refuse_overwriting(outputs: dict[str, str]) -> None:
    readers: dict[str, list[str]] = {}
    for path in outputs:
        readers.setdefault(_identity(path), []).append(path)
    writers: dict[str, str] = {}
    for path, output in outputs.items():
        file = _identity(output)
        if writers.setdefault(file, path) != path:
            raise _refusal(f"{writers[file]} and {path} would both be written to {output}")
        for other in readers.get(file, ()):
            if other != path:
                raise _refusal(f"the output for {path} would overwrite the input {other}")


def _identity(path: str) -> str:
    """The same for all paths that lead to one file, whether or not it exists yet."""
    real = os.path.realpath(path)
    return real.casefold() if sys.platform in ("darwin", "win32") else real


def _refusal(message: str) -> UsageError:
    return UsageError(f"{PROGRAM} opt: error: {message}")
