"""Dropping locations."""

from __future__ import annotations

from mlir_builtin import unknown_location
from mlir_core import Operation


def strip_debuginfo(op: Operation) -> None:
    """Make the location of each op and block argument unknown."""
    for inner in op.walk():
        inner.location = unknown_location
        for region in inner.regions:
            for block in region:
                for argument in block.arguments:
                    argument.location = unknown_location
