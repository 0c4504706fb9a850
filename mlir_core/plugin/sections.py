"""What a plugin implements to own a section of a file's `external_resources`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.support.resources import ResourceValue


class ResourceSection:
    """Reads and writes one section, in every format. It serves all files, so state goes in `op.document.tables`."""

    def read(self, op: Operation, entries: Mapping[str, ResourceValue]) -> None:
        """Hook: the file of `op`, which is not yet verified, has this section. A `ValueError` refuses the file."""

    def write(self, op: Operation) -> Mapping[str, ResourceValue] | None:
        """Hook: the entries to write with the top-level `op`; `None` keeps those that were read."""
        return None
