"""Writes to whatever a path leads to: a file, a device, or a stream that is open already."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Iterable

from mlir_core.cli.files import write_stream
from mlir_core.cli.replacing import write_file
from mlir_core.cli.signals import unwinding_on_signals, writers
from mlir_core.support.files import naming_errors

_DESCRIPTOR = r"(?:/dev|/proc/(?P<process>\d+)(?:/task/\d+)?)/fd/(?P<number>\d{1,9})"


def write_to_path(path: str, pieces: Iterable[bytes], before_replacing: Callable[[], object] | None) -> None:
    """What `write_output` does with a path."""
    with naming_errors(path):
        descriptor = _descriptor_behind(path) if os.path.exists(path) else None
        if descriptor is None:
            with unwinding_on_signals(), writers.writing(pieces) as stoppable:
                write_file(path, stoppable, before_replacing)
        elif descriptor["process"] in (None, str(os.getpid())):
            _write_descriptor(int(descriptor["number"]), pieces)
        else:
            with open(path, "ab") as stream:
                stream.writelines(pieces)


def _descriptor_behind(path: str) -> re.Match[str] | None:
    """The open stream that an existing path leads to, even if the shell pointed that stream at a file."""
    while True:
        folder = os.path.realpath(os.path.dirname(path))
        path = os.path.join(folder, os.path.basename(path))
        if (found := re.fullmatch(_DESCRIPTOR, path)) or not os.path.islink(path):
            return found
        path = os.path.join(folder, os.readlink(path))


def _write_descriptor(number: int, pieces: Iterable[bytes]) -> None:
    # Opening the path again would give a position of its own, and the shell's next write would cover ours.
    if number in (1, 2):
        write_stream(sys.stdout if number == 1 else sys.stderr, pieces)
    else:
        with open(number, "wb", closefd=False) as stream:
            stream.writelines(pieces)
