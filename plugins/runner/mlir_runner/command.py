"""`mlir-core run`."""

from __future__ import annotations

import io
import sys
import warnings
from typing import Any

import numpy as np

from mlir_core import Context, MLIRError
from mlir_core.cli import CommandLine, add_input_flags, read_input, read_op, write_output
from mlir_core.support import spell_decimal
from mlir_runner.program import Program


def command(arguments: list[str], context: Context) -> int:
    line = CommandLine("run", "Run a function. What it prints comes first, and then each result.")
    line.add_argument("file", metavar="FILE", help="the input, or - for standard input")
    line.add_argument("--entry", default="main", metavar="NAME", help="the function to call; by default main")
    engines = ", ".join(entry.name for entry in context.plugins.entries("engines"))
    line.add_argument("--engine", default="numpy", metavar="NAME", help=f"one of {engines}; by default numpy")
    line.add_argument("--input", action="append", default=[], metavar="X.npy", help="the next argument")
    line.add_argument("--max-steps", type=int, metavar="N", help="stop with an error after N ops")
    line.add_argument("--max-memory", type=int, metavar="BYTES", help="stop with an error where more is in use")
    line.add_argument("--vscale", type=int, default=1, metavar="N", help="the factor of scalable vectors; by default 1")
    add_input_flags(line, context)
    flags = line.parse(arguments)
    module = read_op(flags.file, flags, context)
    inputs = [*map(_load, flags.input)]
    program = Program(
        module,
        flags.entry,
        engine=flags.engine,
        max_steps=flags.max_steps,
        max_memory=flags.max_memory,
        vscale=flags.vscale,
    )
    results = program(*inputs)
    with np.printoptions(threshold=sys.maxsize, floatmode="unique", formatter={"object": _spelled}):
        write_output("-", "".join(f"{_spelled(result)}\n" for result in results))
    return 0


def _spelled(value: Any) -> str:
    """Unlike `str`, it takes an integer of any length, and names the masked elements that NumPy shows as `--`."""
    return spell_decimal(value) if type(value) is int else str(value).replace("--", "poison")


def _load(path: str) -> Any:
    data, name = read_input(path)
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about its header, and meant for programmers.
            array = np.lib.format.read_array(io.BytesIO(data), allow_pickle=False)
    except Exception as problem:  # NumPy lets the errors of its header parser through, of many classes.
        raise MLIRError(f"cannot read '{name}' as a .npy file: {problem}") from None
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder("="))
