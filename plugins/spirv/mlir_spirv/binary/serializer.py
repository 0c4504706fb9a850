"""The `spirv` format. Each direction is imported only when it is used."""

from __future__ import annotations

from mlir_core import Document, Operation, Serializer


class SpirvSerializer(Serializer):
    """Writes a `spirv.module` as a SPIR-V binary, and reads one back."""

    def write(self, op: Operation) -> bytes:
        from mlir_spirv.binary.writer import write_module

        return write_module(op)

    def read(self, data: memoryview, document: Document, name: str) -> Operation:
        from mlir_spirv.binary.reader import read_module

        return read_module(data, document, name)

    def origin_of(self, op: Operation, data: memoryview, name: str) -> str:
        from mlir_spirv.binary.reader import origin_of

        return origin_of(op, data, name)


serializer = SpirvSerializer()
