"""Claims the section of names. Every run loads this module, so the real work is imported on demand."""

from __future__ import annotations

from collections.abc import Mapping

from mlir_core import Blob, Operation, ResourceSection

NAMES_SECTION = "mlir_core_names"
NAMES_KEY = "names"


class NamesSection(ResourceSection):
    """Hands the names to whoever retains them, and never lets the section be copied to the output.

    The bytecode writer makes the section afresh, so it cannot go stale; text has the names in place.
    """

    def read(self, op: Operation, entries: Mapping[str, Blob | str | bool]) -> None:
        if op.document and (listeners := op.document.parser_listeners()):
            from mlir_bytecode.names import replay_names

            replay_names(op, entries.get(NAMES_KEY), listeners)

    def write(self, op: Operation) -> Mapping[str, Blob | str | bool]:
        return {}


names_section = NamesSection()
