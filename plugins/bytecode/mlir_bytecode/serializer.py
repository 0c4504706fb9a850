"""The bytecode format as a `Serializer`. Each direction loads only its own code."""

from __future__ import annotations

from mlir_bytecode.layout import PRODUCER, Piece, Since
from mlir_core import Document, Operation, Serializer


class BytecodeSerializer(Serializer):
    """Reads versions 0 to 6, and writes version 6."""

    def write(self, op: Operation, version: int = Since.NEWEST, producer: str = PRODUCER) -> bytes:
        """A format that is built on bytecode may ask for another `version`, except 5, and name its `producer`."""
        return b"".join(self.write_pieces(op, version, producer))

    def write_pieces(self, op: Operation, version: int = Since.NEWEST, producer: str = PRODUCER) -> list[Piece]:
        from mlir_bytecode.writer import write_bytecode

        return write_bytecode(op, version, producer)

    def read(self, data: memoryview, document: Document, name: str) -> Operation:
        from mlir_bytecode.reader import read_bytecode

        return read_bytecode(data, document, name)


serializer = BytecodeSerializer()
