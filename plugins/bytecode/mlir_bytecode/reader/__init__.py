"""Reads bytecode of versions 0 to 6."""

from __future__ import annotations

from mlir_builtin import FileLineColLoc
from mlir_bytecode.reader.container import Container
from mlir_bytecode.reader.entries import Entries
from mlir_bytecode.reader.ops import OpReader
from mlir_bytecode.reader.properties import UndeclaredProperties
from mlir_core import Document, Operation

__all__ = ["read_bytecode"]


def read_bytecode(data: bytes | memoryview, document: Document, name: str) -> Operation:
    """The top-level op in `data`, upgraded but not yet verified. Its resources are read-only views of `data`."""
    container = Container(memoryview(data).cast("B").toreadonly(), name)
    entries = Entries(container, document)
    undeclared = UndeclaredProperties()
    block = OpReader(container, entries, undeclared).read_top_level()
    op = document.top_level_op(block, FileLineColLoc(name, 0, 0))
    op.document = document
    entries.upgrade(op)
    undeclared.refuse(op, container.file)
    return op
