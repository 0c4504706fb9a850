"""The choices that shape printed text."""

from __future__ import annotations

from typing import NamedTuple


class PrintOptions(NamedTuple):
    """Each field matches a flag of `mlir-core opt`."""

    generic: bool = False
    """Write every op in the generic form."""

    debug_info: bool = False
    """Write locations."""

    local_scope: bool = False
    """Define no aliases."""

    elide_elements_larger_than: int | None = None
    """Replace the data of larger constants by a placeholder."""

    use_nameloc_as_prefix: bool = False
    """Name values after their name locations."""
