"""Reads a SPIR-V binary into a `spirv.module`.

Each module here adds the handlers for one part of a binary to the table in `state`. `regular` reads all other ops.
"""

from __future__ import annotations

from mlir_core import Document, MLIRError, Operation
from mlir_spirv.binary.reader import constants, control_flow, functions, graphs, preamble, types  # noqa: F401
from mlir_spirv.binary.reader.regular import handler_for
from mlir_spirv.binary.reader.state import HANDLERS, Reader
from mlir_spirv.binary.reader.stream import Stream

__all__ = ["origin_of", "read_module"]


def read_module(data: bytes | memoryview, document: Document, name: str) -> Operation:
    """The module in `data`, not yet verified. `name` is the file's, for errors."""
    return _read(data, document, name).module


def origin_of(op: Operation, data: bytes | memoryview, name: str) -> str:
    """Which instruction of `data` gave `op`. The IR does not keep that, so the binary is read once more."""
    root = [op, *op.ancestors()][-1]
    reader = _read(data, Document(op.context), name, keeps_origins=True)
    twin = next(twin for original, twin in zip(root.walk(), reader.module.walk(), strict=True) if original is op)
    offsets = (reader.origins[near] for near in (twin, *twin.ancestors()) if near in reader.origins)
    return reader.stream.describe(next(offsets, 0))


def _read(data: bytes | memoryview, document: Document, name: str, keeps_origins: bool = False) -> Reader:
    stream = Stream(data, name)
    reader = Reader(stream, document, keeps_origins)
    try:
        for reader.offset, opcode, words in stream:
            (HANDLERS.get(opcode) or handler_for(opcode))(reader, words)
        preamble.finish_module(reader)
    except IndexError:
        raise stream.error(reader.offset, "the instruction has too few operands") from None
    except RecursionError:
        raise stream.error(reader.offset, "definitions are circular or nested too deeply") from None
    except ValueError as problem:
        raise stream.error(reader.offset, str(problem)) from None
    except MLIRError as problem:
        if problem.op is None:
            raise
        raise stream.error(reader.offset, problem.diagnostics[0].message) from None
    return reader
