"""The contract of a binary format."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from mlir_core.support.diagnostics import MLIRError

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.document import Document


class Serializer:
    """Writes IR as bytes, reads it back, or both. Register an instance."""

    def write(self, op: Operation) -> bytes:
        """Hook: the bytes for `op`, which has been verified."""
        raise MLIRError("this format can be read but not written")

    def write_pieces(self, op: Operation) -> Iterable[bytes | bytearray | memoryview]:
        """Hook: the same bytes in pieces, for a format that can write large data without copying it."""
        return [self.write(op)]

    def read(self, data: memoryview, document: Document, name: str) -> Operation:
        """Hook: the op that `data`, from the file `name`, holds.

        The caller verifies it and attaches `document`. An op from `Context.parse` keeps the document that it has.
        """
        raise MLIRError("this format can be written but not read")

    def origin_of(self, op: Operation, data: memoryview, name: str) -> str | None:
        """Hook: where in `data` an invalid op from `read` came from. The verifier's error starts with this."""
        return None
